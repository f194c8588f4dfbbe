"""Kernel perceptrons on made-up points and on handwritten digits, for chapter 13."""

import warnings
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

from book.run.experiments import cached
from perceptron import Examples, Unit
from perceptron.data.datasets import digits
from perceptron.figures.learners import kernels as draw
from perceptron.figures.regions import regions
from perceptron.learners.descent import Array
from perceptron.learners.dual import train_dual
from perceptron.learners.estimators.kernel import KernelPerceptron
from perceptron.learners.kernels import gaussian, gram
from perceptron.theory.margins import best_margin


class Memorised(NamedTuple):
    """Noisy rows, a model that fits them all, and the errors of the true line and it on others."""

    X: Array
    y: Array
    model: KernelPerceptron
    wrong: tuple[float, float]


class DigitFits(NamedTuple):
    """For each split: two shares of rows wrong, the rows kept, and whether training converged."""

    held_out: list[float]
    training: list[float]
    kept: list[int]
    converged: list[bool]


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
    fits = DigitFits([], [], [], [])
    for X, X_new, y, y_new in map(digit_split, range(splits)):
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            model = KernelPerceptron(degree=degree, max_epochs=epochs).fit(X, y)
        fits.held_out.append(float(np.mean(model.predict(X_new) != y_new)))
        fits.training.append(float(np.mean(model.predict(X) != y)))
        fits.kept.append(len(model.support_))
        fits.converged.append(model.converged_)
    return fits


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
    held_out = {n: fit.held_out for n, fit in fits.items()}
    return draw.errors_by_degree(held_out, {n: fit.training for n, fit in fits.items()})


@cached
def draw_bands(examples: Examples, learned: Unit, widest: Unit) -> list[Axes]:
    """Draw the empty band round the perceptron's boundary, and round the best one."""
    return [
        draw.street(examples, learned, (-0.5, 5), "perceptron"),
        draw.street(examples, widest, (-0.5, 5), "support vector machine"),
    ]
