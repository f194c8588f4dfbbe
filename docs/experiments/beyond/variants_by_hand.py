"""The variants' small worked examples and their pictures, for chapter 12."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Convention, Examples, Unit, train
from perceptron.core.runs import Run
from perceptron.figures.boundaries import classified
from perceptron.figures.learners import variants as draw
from perceptron.learners.sweeps import multiclass_sweep, winnow_sweep
from perceptron.learners.variants.catalogue import train_variant
from perceptron.tables.values import text
from perceptron.theory.margins import best_margin, margin_of

Row = tuple[object, ...]


@cached
def average(examples: Examples, epochs: int) -> Unit:
    """Return the averaged perceptron's unit."""
    unit = train_variant("averaged", examples, max_epochs=epochs).unit
    assert unit is not None
    return unit


def runs_around_a_stray(examples: Examples, stray: Examples) -> list[Run]:
    """Train to the end, go on with one epoch of `stray`, and train to the end again."""
    runs = [train(examples)]
    for rows, epochs in (stray, 1), (examples, 10**4):
        start = Convention(weights=runs[-1].weights, bias=runs[-1].bias)
        runs.append(train(rows, start, max_epochs=epochs))
    return runs


@cached
def banded_run(examples: Examples, band: int) -> tuple[int, Fraction, float, Fraction]:
    """Return the updates and their bound, then the share of the best margin and its guarantee."""
    best, run = best_margin(examples), train(examples, Convention(band=band))
    reached = margin_of(run.unit, examples)
    assert best is not None and reached is not None
    growth, share = Fraction(best.squared_radius + 2 * band), float(reached.gamma / best.gamma)
    return run.updates, growth / best.squared_margin, share, band / growth


def winnow_epoch(bits: Examples) -> tuple[list[Row], Unit]:
    """Return each row with its sum, its update and the new weights; and the last unit."""
    d, rows = bits.dimension, list[Row]()
    w: list[Any] = [Fraction(1)] * d + [-d]
    for i, (x, y) in enumerate(bits):
        total = Unit(w[:d]).score(x)
        updated = winnow_sweep(bits.points, bits.labels, [i], w, (2, Convention().tie_is_wrong))
        rows.append((x, y, total, ("promote" if y else "demote") if updated else "none", (*w[:d],)))
    return rows, Unit(w[:d], -d)


def multiclass_run(places: Mapping[str, int], epochs: int) -> tuple[list[Row], dict[str, Unit]]:
    """Return each update's row, scores and two new units; and the last units, by class."""
    names, points = list(places), [[x] for x in places.values()]
    W, rows = [[0, 0] for _ in names], list[Row]()

    def units() -> dict[str, Unit]:
        return {name: Unit([w], b) for name, (w, b) in zip(names, W, strict=True)}

    for i in list(range(len(names))) * epochs:
        scores = tuple(unit.score(points[i]) for unit in units().values())
        if multiclass_sweep(points, range(len(names)), [i], W, (1, 1)):
            changed = names[i], names[scores.index(max(scores))]
            rows.append((*points[i], scores, *(f"{c} to {text(units()[c])}" for c in changed)))
    return rows, units()


@cached
def draw_swarm(examples: Examples, units: Sequence[Unit], mean: Unit) -> Axes:
    """Draw every boundary of a run on standardised rows, and their average."""
    return draw.swarm(examples, units, mean, (-2.6, 2.6))


@cached
def draw_shortfalls(examples: Examples, rival: Unit, gamma: int) -> Axes:
    """Draw how far each row falls short of the rival's margin."""
    return draw.shortfall_picture(examples, rival, gamma, (-3.6, 3.6))


@cached
def draw_with_and_without_band(examples: Examples, classic: Unit, banded: Unit) -> list[Axes]:
    """Draw the boundaries that the classic rule and a band of 1 end at."""
    return [
        classified(examples, classic, title="classic"),
        classified(examples, banded, title=r"band $\delta = 1$"),
    ]


@cached
def draw_shortest_step(before: Unit, after: Unit, classic: Unit, x: int) -> Axes:
    """Draw the passive-aggressive and the classic step in weight space."""
    return draw.shortest_step(before, after, classic, x, (-2, 2.2))


@cached
def draw_highest_score(places: Sequence[int], units: Mapping[str, Unit]) -> Axes:
    """Draw each class's score along the line."""
    return draw.highest_score(places, units, (-3, 3))
