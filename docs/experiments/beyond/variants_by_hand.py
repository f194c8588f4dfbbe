"""The variants' small worked examples and their pictures, for chapter 12."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from book.run.experiments import cached
from perceptron import Convention, Examples, MulticlassPerceptron, Unit, train
from perceptron.core.runs import Run
from perceptron.data.datasets import iris
from perceptron.figures.boundaries import classified
from perceptron.figures.learners import variants as draw
from perceptron.learners.sweeps import multiclass_sweep, winnow_sweep
from perceptron.learners.variants.catalogue import train_variant
from perceptron.tables.values import text
from perceptron.theory.margins import best_margin, margin_of
from perceptron.theory.preparation import shuffled, standardised

Row = tuple[object, ...]

draw_rows, draw_swarm = cached(classified), cached(draw.swarm)
draw_shortfalls, draw_shortest_step = cached(draw.shortfall_picture), cached(draw.shortest_step)
draw_highest_score = cached(draw.highest_score)


@cached
def overlapping_irises() -> Examples:
    """Return two species' petals, standardised, in an order on which the rule stops badly."""
    petals = iris().examples("virginica", "versicolor", ("petal length", "petal width"))
    return shuffled(standardised(petals), 5)


@cached
def average(examples: Examples, epochs: int) -> Unit:
    """Return the averaged perceptron's unit."""
    unit = train_variant("averaged", examples, max_epochs=epochs).unit
    assert unit is not None
    return unit


@cached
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


@cached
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
    assert MulticlassPerceptron().fit(points, names).n_updates_ == len(rows)
    return rows, units()
