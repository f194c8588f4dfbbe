"""Kernel perceptrons on made-up points and on handwritten digits, for chapter 13."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import sympy
from matplotlib.axes import Axes
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

from book.run.experiments import cached
from perceptron import Examples, Unit
from perceptron.core.numbers import Vector
from perceptron.core.runs import Run
from perceptron.data.datasets import digits
from perceptron.figures.learners import kernels as draw
from perceptron.figures.regions import regions
from perceptron.learners.descent import Array
from perceptron.learners.dual import DualRun, train_dual
from perceptron.learners.estimators.kernel import KernelPerceptron
from perceptron.learners.kernels import gaussian, gram
from perceptron.theory.margins import best_margin

ROOT = sympy.sqrt(2)

draw_street = cached(draw.street)


class Memorised(NamedTuple):
    """Noisy rows, a model that fits them all, and the errors of the true line and it on others."""

    X: Array
    y: Array
    model: KernelPerceptron
    wrong: tuple[float, float]


class DigitFits(NamedTuple):
    """For each split: two shares of rows wrong, the rows kept, and whether training converged."""

    held_out: Array
    training: Array
    kept: Array
    converged: Array


def phi(a: Any, b: Any) -> list[Any]:
    """Return the features of the kernel (x·x′ + 1)², exactly."""
    return [1, ROOT * a, ROOT * b, a**2, b**2, ROOT * a * b]


def weight_of_product(run: DualRun) -> Any:
    """Return the coefficient of x₁x₂ when a run's score under that kernel is multiplied out."""
    x = sympy.symbols("x1 x2")
    terms = zip(run.signed_counts, run.examples.points, strict=True)
    score = sum(count * ((sympy.Matrix(row).dot(x) + 1) ** 2 + 1) for count, row in terms)
    return sympy.expand(score).coeff(x[0] * x[1])


@cached
def widest_line(points: Sequence[Vector], labels: Sequence[int]) -> tuple[Array, dict[int, float]]:
    """Return scikit-learn's widest separator with its bias last, and α by row, counted from 1."""
    svm = SVC(kernel="linear", C=1e6).fit(points, labels)
    alpha = dict(sorted(zip(svm.support_ + 1, abs(svm.dual_coef_[0]), strict=True)))
    return np.r_[svm.coef_[0], svm.intercept_], alpha


@cached
def gaussian_runs(examples: Examples, widths: Sequence[float]) -> list[tuple[float, float, int]]:
    """Return each width, the margin in its feature space, and the updates that the rule needs."""
    results = []
    for width in widths:
        run = train_dual(examples, gaussian(width), max_epochs=10**5)
        # These short rows have the same dot products as the infinitely many features.
        features = np.linalg.cholesky(gram(gaussian(width), examples.points).astype(float))
        best = best_margin(Examples(features, examples.labels))
        assert best is not None and run.converged and len(run.updated) <= best.bound
        results.append((width, float(best.gamma), len(run.updated)))
    return results


def tally_lines(run: Run) -> list[tuple[object, ...]]:
    """Return a line for each update, which ends with the updates that each row has caused."""
    lines, tally = list[tuple[object, ...]](), [0] * len(run.examples)
    for step in (step for step in run.steps() if step.error):
        tally[step.row - 1] += 1
        lines.append((sum(tally), step.row, step.score, step.after, tuple(tally)))
    return lines


def scores_by_update(examples: Examples, K: Array, updated: Sequence[int]) -> Array:
    """Return all the rows' scores at the start, and after the update on each row of `updated`."""
    moves = [(2 * examples.labels[row - 1] - 1) * (K[row - 1] + 1) for row in updated]
    return np.cumsum([np.zeros(len(examples), int), *moves], axis=0)


@cached
def memorise(seen: int, fresh: int, flipped: float, seed: int) -> Memorised:
    """Fit a narrow Gaussian to rows that a line labels, with a share of the labels flipped."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(-2, 2, (seen + fresh, 2))
    truth = X.sum(axis=1) > 0
    y = (truth ^ (rng.random(len(X)) < flipped)).astype(int)
    model = KernelPerceptron(kernel="gaussian", width=0.3, max_epochs=1000).fit(X[:seen], y[:seen])
    assert model.converged_
    wrong = float(np.mean(truth[seen:] != y[seen:])), 1 - model.score(X[seen:], y[seen:])
    return Memorised(X[:seen], y[:seen], model, wrong)


def digit_split(seed: int) -> list[Array]:
    """Return training pixels, held-out pixels and their labels, with the ink scaled to 1."""
    X, y = digits().X, digits().y
    return list(train_test_split(X / X.max(), y, test_size=1 / 3, stratify=y, random_state=seed))


@cached
def digits_by_degree(degree: int, splits: int, epochs: int) -> DigitFits:
    """Fit the digits with a polynomial kernel, once for each split."""
    fits = []
    for X, X_new, y, y_new in map(digit_split, range(splits)):
        model = KernelPerceptron(degree=degree, max_epochs=epochs).fit(X, y)
        wrong = np.mean(model.predict(X_new) != y_new), np.mean(model.predict(X) != y)
        fits.append((*wrong, len(model.support_), model.converged_))
    return DigitFits(*np.transpose(fits))


@cached
def digits_by_machine(degree: int, splits: int) -> float:
    """Return a support vector machine's mean held-out error on the same splits."""
    machine = SVC(kernel="poly", degree=degree, gamma=1, coef0=1, C=1e6)
    parts = map(digit_split, range(splits))
    return float(np.mean([1 - machine.fit(X, y).score(new, y_new) for X, new, y, y_new in parts]))


@cached
def draw_parabola(examples: Examples, unit: Unit) -> list[Axes]:
    """Draw a unit on an input and its square: among those two, and along the input."""
    span = (-1.6, 3.4)
    return [draw.on_parabola(examples, unit, span), draw.score_along_line(examples, unit, span)]


@cached
def draw_lift(xor: Examples, lifted: Examples, unit: Unit) -> list[Axes]:
    """Draw a unit on two inputs and their product: among those three, and in the plane."""
    w, b = np.array(unit.weights, float), float(unit.bias)
    return [
        draw.lifted_square(lifted, unit),
        regions(xor, lambda X: np.c_[X, X.prod(axis=1)] @ w + b),
    ]


@cached
def draw_overfitting(seen: int, fresh: int, flipped: float) -> list[Axes]:
    """Draw the first seed's rows under the true line, and under what was learned."""
    X, y, model, _ = memorise(seen, fresh, flipped, 0)
    rows, span = Examples(X, y), (-2.2, 2.2)
    return [
        regions(rows, lambda grid: grid.sum(axis=1), span, "the line behind the labels"),
        regions(rows, model.decision_function, span, "what the kernel perceptron learns"),
    ]


@cached
def draw_digit_errors(fits: Mapping[int, DigitFits]) -> Axes:
    """Draw the held-out and training errors against the degree."""
    held_out = {n: list(fit.held_out) for n, fit in fits.items()}
    return draw.errors_by_degree(held_out, {n: list(fit.training) for n, fit in fits.items()})
