"""Single updates, runs in floats and a library's runs, for chapter 5."""

import warnings

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Convention, Examples, Unit
from perceptron.core.numbers import Vector
from perceptron.core.rule import sweep
from perceptron.core.runs import Run, Step, steps
from perceptron.figures.boundaries import after_update, classified
from perceptron.tables.values import text


def present(unit: Unit, point: Vector, label: int, *, use_bias: bool = True) -> Step:
    """Show one row to `unit` once, at rate 1."""
    rule = Convention(weights=unit.weights, bias=unit.bias, use_bias=use_bias)
    return next(steps(Examples([point], [label]), rule, 1))


def entries(unit: Unit) -> Vector:
    """Return the weights and then the bias, as a reader types them."""
    return (*unit.weights, unit.bias)


def reversed_update(step: Step) -> Unit:
    """Return the unit that a step would give with its error taken as output minus label."""
    pairs = zip(entries(step.before), entries(step.after), strict=True)
    *weights, bias = (old - (new - old) for old, new in pairs)
    return Unit(weights, bias)


def times_added(run: Run) -> list[int]:
    """Return how often each row was added to the weights, a subtraction counting as −1."""
    counts = [0] * len(run.examples)
    for step in run.steps():
        counts[step.row - 1] += step.error
    return counts


def sum_of_rows(examples: Examples, counts: list[int]) -> Unit:
    """Return the unit that results from adding each row so many times to the zero start."""
    columns = zip(*examples.points, strict=True)
    return Unit(map(Unit(counts).score, columns), sum(counts))


def run_in_floats(examples: Examples, rate: float, epochs: int) -> tuple[list[float], int]:
    """Run the package's loop on floats. Return the weights with the bias last, and the updates."""
    points, labels, rows = examples.points, examples.labels, range(len(examples))
    w = [0.0] * (examples.dimension + 1)
    updates = sum(
        sweep(points, labels, rows, w, w, rate, 1, 0, (True, False)) for _ in range(epochs)
    )
    return w, updates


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
