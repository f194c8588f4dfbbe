"""Gradient descent on one unit with each loss, and the graphs of it, for chapter 14."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

from book.run.experiments import cached
from perceptron import Examples, Unit
from perceptron.core.numbers import Number, Vector
from perceptron.figures.boundaries import classified
from perceptron.figures.learners.losses import Curve, descent_path, fit_along_line, graphs, progress
from perceptron.learners.adaline import squared_gradient
from perceptron.learners.descent import Array, Gradient, augment, descend, descend_by_rows
from perceptron.learners.logistic import (
    cross_entropy,
    logistic_gradient,
    logistic_loss,
    logistic_regression,
    sigmoid,
)
from perceptron.theory.margins import best_margin


class Walk(NamedTuple):
    """Steps down the squared loss of some augmented rows, and the weights at its bottom."""

    X: Array
    y: Array
    rate: float
    path: Array
    bottom: Array

    @property
    def distance_left(self) -> float:
        """How far the last step is from the bottom."""
        return float(np.linalg.norm(self.path[-1] - self.bottom))


def arrays(examples: Examples) -> tuple[Array, Array]:
    """Return the augmented rows and their labels."""
    return augment(np.array(examples.points, float)), np.array(examples.labels)


def slope(z: Any) -> Any:
    """Return the sigmoid's slope."""
    return sigmoid(z) * sigmoid(-z)


def perceptron_gradient(w: Array, X: Array, y: Array) -> Array:
    """Return the gradient of the total perceptron loss, with a tie in class 1."""
    return np.asarray(((X @ w >= 0) - y) @ X)


def squashed_gradient(w: Array, X: Array, y: Array) -> Array:
    """Return the gradient of the squared loss on a sigmoid's output."""
    return np.asarray(((sigmoid(X @ w) - y) * slope(X @ w)) @ X / len(y))


def one_step(gradient: Gradient, unit: Unit, x: Vector, y: int, rate: Any) -> Unit:
    """Return the unit after one step of descent on one row."""
    start = np.array([unit.bias, *unit.weights])
    b, *w = descend_by_rows(gradient, start, np.array([(1, *x)]), np.array([y]), rate, 1)[-1]
    return Unit(w, b)


def walk_down(examples: Examples, rate: float, steps: int, centred: bool = False) -> Walk:
    """Descend the squared loss of rows with one input, from a start well off the bottom."""
    X, y = arrays(examples)
    X = X - (0, X[:, 1].mean()) if centred else X
    path = descend(squared_gradient, np.array([1.2, 0.9]), X, y, rate, steps)
    return Walk(X, y, rate, path, np.linalg.lstsq(X, y)[0])


def least_squares(examples: Examples) -> Array:
    """Return the augmented weights with the least squared loss."""
    return np.asarray(np.linalg.lstsq(*arrays(examples))[0])


@cached
def points_along_fisher(examples: Examples) -> bool:
    """Return whether the least-squares weights point along scikit-learn's Fisher discriminant."""
    X, y = arrays(examples)
    fisher = LinearDiscriminantAnalysis().fit(X[:, 1:], y).coef_[0]
    ratios = least_squares(examples)[1:] / fisher
    return bool(ratios[0] > 0 and np.allclose(ratios, ratios[0]))


class Runaway(NamedTuple):
    """Logistic regression on separable rows, after some steps."""

    steps: int
    length: float
    loss: float
    share_of_best_margin: float


@cached
def runaway(examples: Examples, marks: Sequence[int]) -> list[Runaway]:
    """Descend at rate 1. Fail unless each step lengthens the weights, and they fit at each mark."""
    X, y = arrays(examples)
    path, widest = from_zero(logistic_gradient, examples, 1, marks[-1]), best_margin(examples)
    lengths = np.linalg.norm(path, axis=1)
    assert widest and (np.diff(lengths) > 0).all()
    assert all(((X @ path[n] >= 0) == y).all() for n in marks)
    shares = np.min((2 * y - 1) * (path @ X.T), axis=1)[1:] / lengths[1:] / float(widest.gamma)
    return [Runaway(n, lengths[n], logistic_loss(path[n], X, y), shares[n - 1]) for n in marks]


@cached
def from_zero(gradient: Gradient, examples: Examples, rate: float, steps: int) -> Array:
    """Return the augmented weights at a zero start, and after each step of descent."""
    return descend(gradient, np.zeros(examples.dimension + 1), *arrays(examples), rate, steps)


def drift(touching: Examples, steps: int) -> float:
    """Return the weight that descent reaches when two of four rows coincide at 0."""
    path = from_zero(logistic_gradient, touching, 1, steps)
    assert (np.diff(path[:, 1]) > 0).all() and np.allclose(path[:, 0], 0), "only w moves, upwards"
    assert 0 < logistic_loss(path[-1], *arrays(touching)) - np.log(2) / 2 < 0.01
    return float(path[-1, 1])


@cached
def three_rules(
    examples: Examples,
    rates: Mapping[str, float],
    cuts: Sequence[tuple[str, Number]],
    held_out: int,
    epochs: int,
    splits: int,
) -> dict[tuple[str, Number], list[float]]:
    """Return the held-out error on each split, for each rule and the score at which it is cut."""
    rules: dict[str, Gradient] = {
        "perceptron": perceptron_gradient,
        "ADALINE": squared_gradient,
        "logistic": logistic_gradient,
    }
    points, labels = np.array(examples.points, dtype=float), np.array(examples.labels)
    wrong: dict[tuple[str, Number], list[float]] = {cut: [] for cut in cuts}
    for seed in range(splits):
        old, new, y, y_new = train_test_split(
            points, labels, test_size=held_out, stratify=labels, random_state=seed
        )
        X, X_new = (augment((part - old.mean(axis=0)) / old.std(axis=0)) for part in (old, new))
        ends = {
            name: descend_by_rows(rule, np.zeros(X.shape[1]), X, y, rates[name], epochs)[-1]
            for name, rule in rules.items()
        }
        for name, level in cuts:
            wrong[name, level].append(float(np.mean((X_new @ ends[name] >= float(level)) != y_new)))
    return wrong


@cached
def logistic_fit(examples: Examples) -> tuple[float, float]:
    """Return the best bias and weight for rows with one input, checked against scikit-learn."""
    X, y = arrays(examples)
    centre = X[:, 1].mean()
    b, w = logistic_regression(X - (0, centre), y, 4, 3000)
    theirs = LogisticRegression(C=np.inf, tol=1e-8).fit(X[:, 1:], y)
    assert np.allclose([b - w * centre, w], [theirs.intercept_[0], theirs.coef_[0, 0]], rtol=1e-3)
    return b - w * centre, w


@cached
def recoveries(score: float, steps: int) -> dict[str, Array]:
    """Return the output at each step under two losses, as a lone bias learns one class 1 row."""
    losses = {"cross-entropy": logistic_gradient, "squared loss": squashed_gradient}
    start, X, y = np.array([float(score)]), np.ones((1, 1)), np.array([1])
    return {name: sigmoid(descend(g, start, X, y, 1, steps)[:, 0]) for name, g in losses.items()}


@cached
def draw_losses() -> list[Axes]:
    """Draw what each loss charges a row of class 1."""
    cornered = {
        "error": lambda z: z < 0,
        "perceptron": lambda z: np.maximum(0, -z),
        "hinge": lambda z: np.maximum(0, 1 - z),
    }
    smooth = {"squared": lambda z: (z - 1) ** 2 / 2, "cross-entropy": lambda z: cross_entropy(z, 1)}
    return [graphs(losses, (-3, 3), (-0.2, 3), ylabel="loss") for losses in (cornered, smooth)]


@cached
def draw_walk(walk: Walk, inputs: str) -> Axes:
    """Draw a walk on the contours of its loss."""

    def loss(grid: Array) -> Array:
        return np.asarray(np.mean((grid @ walk.X.T - walk.y) ** 2, axis=1) / 2)

    title = rf"{inputs} inputs, $\eta = {walk.rate}$"
    return descent_path(loss, walk.path, walk.bottom, (-1, 1.6), (-1.3, 1.3), title)


@cached
def draw_cut(examples: Examples, fitted: Unit, level: Number) -> Axes:
    """Draw the classes that a fit gives when its score is cut at `level`."""
    unit = Unit(fitted.weights, fitted.bias - level)
    return classified(examples, unit, title=f"cut at $z = {level}$")


@cached
def draw_line_and_sigmoid(examples: Examples) -> list[Axes]:
    """Draw a least-squares and a logistic fit. Fail unless the second cuts between the classes."""
    b, w = least_squares(examples)
    (c, v), span = from_zero(logistic_gradient, examples, 0.2, 3000)[-1], (-1, 21)
    assert all(y == (x > -c / v) and x != -c / v for (x,), y in examples)
    return [
        fit_along_line(examples, "least squares", lambda x: w * x + b, (0.5 - b) / w, span),
        fit_along_line(examples, "sigmoid", lambda x: sigmoid(v * x + c), -c / v, span),
    ]


@cached
def draw_sigmoid() -> list[Axes]:
    """Draw the step beside two sigmoids, and the sigmoid's slope."""
    outputs = {
        "step": lambda z: z >= 0,
        r"$\sigma(z)$": sigmoid,
        r"$\sigma(4z)$": lambda z: sigmoid(4 * z),
    }
    return [
        graphs(outputs, (-6, 6), (-0.1, 1.1), ylabel="output"),
        graphs({r"$\sigma'(z)$": slope}, (-6, 6), (-0.03, 0.33), ylabel="slope"),
    ]


@cached
def draw_activations() -> Axes:
    """Draw the sigmoid, tanh and the ReLU."""
    outputs: dict[str, Curve] = {
        "sigmoid": sigmoid,
        "tanh": np.tanh,
        "ReLU": lambda z: np.maximum(0, z),
    }
    return graphs(outputs, (-3, 3), (-1.2, 2), ylabel="output")


@cached
def draw_petal_widths(widths: Examples, b: float, w: float) -> Axes:
    """Draw the fitted chance of virginica over the flowers' petal widths."""
    distinct = sorted(set(widths))
    marks = Examples([x for x, _ in distinct], [y for _, y in distinct])
    axes = fit_along_line(marks, "fit", lambda x: sigmoid(w * x + b), -b / w, (0.9, 2.6))
    axes.set(xlabel="petal width (cm)", ylabel="chance of virginica", xticks=(1, 1.5, 2, 2.5))
    return axes


draw_progress = cached(progress)
