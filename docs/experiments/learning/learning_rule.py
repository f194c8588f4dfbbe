"""Single updates, runs in floats and a library's runs, for chapter 5."""

import warnings
from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Convention, Examples, Unit, train
from perceptron.core.numbers import Vector
from perceptron.core.rule import sweep
from perceptron.core.runs import Run, Step, steps
from perceptron.figures.boundaries import after_update, classified, update_picture
from perceptron.tables.values import text

Learn = Callable[..., tuple[list[Any], Any, str]]
"""The chapter's own program, from rows and a rate to weights, a bias and a status."""

draw_turn = cached(update_picture)


def present(unit: Unit, point: Vector, label: int, **settings: Any) -> Step:
    """Show one row to `unit` once, under a `Convention` with these settings."""
    rule = Convention(weights=unit.weights, bias=unit.bias, **settings)
    return next(steps(Examples([point], [label]), rule, 1))


def line_of(s: Step) -> tuple[object, ...]:
    """Return a step as a line of the chapter's full trace."""
    after = s.after if s.error else "same"
    return s.presentation, s.point, s.label, s.before, s.score, s.output, after


def entries(unit: Unit) -> Vector:
    """Return the weights and then the bias, as a reader types them."""
    return (*unit.weights, unit.bias)


def reversed_update(step: Step) -> Unit:
    """Return the unit that a step would give with its error taken as output minus label."""
    pairs = zip(entries(step.before), entries(step.after), strict=True)
    *weights, bias = (old - (new - old) for old, new in pairs)
    return Unit(weights, bias)


def times_added(run: Run) -> list[int]:
    """Return how often each row was added to the weights, less how often it was subtracted."""
    counts = [0] * len(run.examples)
    for step in run.steps():
        counts[step.row - 1] += step.error
    columns = zip(*run.examples.points, strict=True)
    assert Unit(map(Unit(counts).score, columns), sum(counts)) == run.unit
    return counts


def agrees(learn: Learn, examples: Examples, rate: Any) -> bool:
    """Return whether the chapter's program ends as the package's exact run does."""
    w, b, status = learn(list(examples), rate)
    run = train(examples, Convention(rate=rate))
    return (Unit(w, b), status) == (run.unit, run.status)


def run_in_floats(learn: Learn, examples: Examples, rate: float) -> tuple[Unit, list[float], int]:
    """Return where the program ends, rounded and as floats with the bias last; and its updates."""
    weights, bias, _ = learn(list(examples), rate)
    X, y, rows = examples.points, examples.labels, range(len(examples))
    w = [0.0] * (examples.dimension + 1)
    updates = sum(sweep(X, y, rows, w, w, rate, 1, 0, (True, False)) for _ in range(100))
    assert w == [*weights, bias], "the package's loop, which counts the updates, rounds alike"
    return Unit([round(weight, 9) for weight in weights], round(bias, 9)), w, updates


@cached
def library_fit(examples: Examples, **settings: object) -> tuple[Unit, float]:
    """Return the unit and accuracy of scikit-learn's perceptron. Fail if it gives a warning."""
    from sklearn.linear_model import Perceptron  # Slow to import, and not needed once cached.

    with warnings.catch_warnings(action="error"):
        fitted = Perceptron(**settings).fit(examples.points, examples.labels)
        accuracy = fitted.score(examples.points, examples.labels)
    return Unit(fitted.coef_[0], fitted.intercept_[0]), accuracy


@cached
def draw_updates(run: Run) -> list[Axes]:
    """Draw a run on a gate: its start, and the unit after each update."""
    rows, span = run.examples, (-0.6, 1.6)
    start = next(run.steps()).before
    return [classified(rows, start, span, f"start: {text(start)}")] + [
        after_update(rows, step, span, f"step {step.presentation}: {text(step.after)}")
        for step in run.steps()
        if step.error
    ]
