"""Witnesses, cycles and pockets on rows that have no separator, for chapter 7."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, combinations
from statistics import mean
from typing import NamedTuple

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Examples, Unit, train
from perceptron.core.numbers import Vector, dot
from perceptron.core.runs import Run, Step
from perceptron.figures.boundaries import classified
from perceptron.figures.theory import no_line as draw
from perceptron.learners.survivors import Pocketed, pocket
from perceptron.tables.values import frac, maths
from perceptron.theory.convergence import lengths_by_epoch
from perceptron.theory.generalisation import error_rate, picked
from perceptron.theory.preparation import held_out, shuffled
from perceptron.theory.separability import Witness, separability

draw_pocket = cached(draw.pocket_history)


class ErrorRates(NamedTuple):
    """The share of rows wrong: its mean in training, then its mean, best and worst on the rest."""

    seen: Fraction
    unseen: Fraction
    best: Fraction
    worst: Fraction


def blend(examples: Examples, witness: Witness, label: int) -> str:
    """Return, as TeX, the sum by which one class's rows make the witness's first coordinate."""
    rows = [row for row in witness.weights if examples.labels[row - 1] == label]
    shares, points = [witness.weights[r] for r in rows], [examples.points[r - 1] for r in rows]
    assert sum(shares) == 1
    assert tuple(dot(shares, column) for column in zip(*points, strict=True)) == witness.point
    terms = zip(shares, points, strict=True)
    return " + ".join(rf"{maths(frac(share))} \cdot {maths(x[0])}" for share, x in terms)


def cycle_steps(run: Run) -> list[Step]:
    """Return the steps that `run` would repeat for ever."""
    assert run.status == "cycle" and run.cycle_start is not None
    return [step for step in run.steps() if step.epoch >= run.cycle_start]


def updates_in_cycle(run: Run) -> Counter[int]:
    """Return how many updates each row causes in one turn of the cycle."""
    return Counter(step.row for step in cycle_steps(run) if step.error)


@cached
def long_run(examples: Examples, epochs: int) -> tuple[Run, list[float]]:
    """Return a run of up to `epochs` epochs, and the length of the weights after each of them."""
    return train(examples, max_epochs=epochs), lengths_by_epoch(examples, epochs)


def replacements(errors: Sequence[int]) -> int:
    """Return how often the pocket is replaced, in a run whose units make these errors."""
    return len(set(accumulate(errors, min))) - 1


@cached
def shuffled_pocket(examples: Examples, epochs: int) -> Pocketed:
    """Run the pocket algorithm on the rows in one random order."""
    return pocket(shuffled(examples, 0), max_epochs=epochs)


@cached
def last_against_pocket(
    examples: Examples, test_size: int, epochs: int, seeds: Sequence[int]
) -> tuple[ErrorRates, ErrorRates]:
    """Judge the last weights and the pocket's on one random split of the rows for each seed."""
    splits = [held_out(examples, test_size, seed) for seed in seeds]
    outcomes = [pocket(training, max_epochs=epochs) for training, _ in splits]
    return _rates([o.last for o in outcomes], splits), _rates([o.unit for o in outcomes], splits)


def _rates(units: Sequence[Unit], splits: Sequence[tuple[Examples, Examples]]) -> ErrorRates:
    pairs = list(zip(units, splits, strict=True))
    seen, unseen = ([error_rate(unit, split[part]) for unit, split in pairs] for part in (0, 1))
    return ErrorRates(mean(seen), mean(unseen), min(unseen), max(unseen))


def street_rows(junctions: int, streets: Sequence[tuple[int, int]]) -> Examples:
    """Return the table of Theorem 7.7: the junctions, the streets, then copies of the origin."""
    places = range(1, junctions + 1)
    inputs_on = [*((j,) for j in places), *streets, *[()] * junctions]
    points = [[int(j in on) for j in places] for on in inputs_on]
    return Examples(points, [int(len(on) == 1) for on in inputs_on])


@cached
def fewest_errors(examples: Examples) -> int:
    """Return how few rows must be left out to make the rest separable, by trying every choice."""
    for errors in range(len(examples)):
        for kept in combinations(range(len(examples)), len(examples) - errors):
            if separability(picked(examples, kept)):
                return errors
    return 0


@cached
def draw_diagonals(xor: Examples, centre: Vector, nearly: Unit) -> list[Axes]:
    """Draw the hulls of XOR's classes with a cross where they meet, and the line `nearly`."""
    axes = draw.hulls(xor, (-0.5, 1.5))
    draw.draw_cross(axes, centre)
    return [axes, classified(xor, nearly)]


@cached
def draw_hulls() -> list[Axes]:
    """Draw two hulls with a wall between their closest points, and two that share a point."""
    ones = [(3, 5), (5, 3), (6, 4), (6, 6), (4, 6), (5, 5)]
    zeros = [(0, 0), (2, 0), (2, 2), (0, 3), (1, 1)]
    p, q = (4, 4), (2, 2)
    along = Unit([a - c for a, c in zip(p, q, strict=True)]).score
    assert min(map(along, ones)) == along(p) and max(map(along, zeros)) == along(q)
    assert p == tuple(map(mean, zip(*ones[:2], strict=True)))
    miss = draw.hulls(Examples(ones + zeros, [1] * 6 + [0] * 5), (-0.7, 6.7), "the hulls miss")
    draw.draw_gap(miss, p, q)

    tangled = Examples([*ones[:5], *zeros, (5, 4.5)], [1] * 5 + [0] * 6)
    meet = draw.hulls(tangled, (-0.7, 6.7), "the hulls meet")
    witness = separability(tangled).witness
    assert witness
    draw.draw_witness(meet, tangled, witness)
    return [miss, meet]


@cached
def draw_cycles(short: Run, lengths: Sequence[float]) -> list[Axes]:
    """Draw the path of a short cycle, and the length of a long run's weights every ten epochs."""
    growth = draw.growth(range(0, len(lengths), 10), lengths[::10])
    return [draw.cycle_path(short, (-2.5, 1.5), (-1.5, 3.5)), growth]
