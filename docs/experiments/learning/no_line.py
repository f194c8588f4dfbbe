"""Witnesses, cycles and pockets on rows that have no separator, for chapter 7."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import combinations
from statistics import mean
from typing import NamedTuple

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Examples, Unit, train
from perceptron.core.numbers import Number, Vector, dot
from perceptron.core.runs import Run, Step
from perceptron.figures.theory import no_line as draw
from perceptron.learners.survivors import Pocketed, pocket
from perceptron.tables.values import frac, maths
from perceptron.theory.convergence import lengths_by_epoch
from perceptron.theory.preparation import held_out, shuffled
from perceptron.theory.separability import Witness, separability


class Blend(NamedTuple):
    """The rows that one class gives to a witness, and their shares."""

    shares: list[Number]
    points: list[Vector]

    @property
    def point(self) -> Vector:
        """The sum of the points, each times its share."""
        return tuple(dot(self.shares, column) for column in zip(*self.points, strict=True))

    def working(self, j: int) -> str:
        """Return the sum behind coordinate `j` of that point, as TeX."""
        terms = zip(self.shares, self.points, strict=True)
        return " + ".join(rf"{maths(frac(share))} \cdot {maths(x[j])}" for share, x in terms)


class ErrorRates(NamedTuple):
    """The share of rows wrong: its mean in training, then its mean, best and worst on the rest."""

    seen: Fraction
    unseen: Fraction
    best: Fraction
    worst: Fraction


def blend(examples: Examples, witness: Witness, label: int) -> Blend:
    """Return the part of `witness` that is in one class."""
    rows = [row for row in witness.weights if examples.labels[row - 1] == label]
    return Blend([witness.weights[r] for r in rows], [examples.points[r - 1] for r in rows])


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
    seen, unseen = [], []
    for unit, (training, test) in zip(units, splits, strict=True):
        seen.append(Fraction(unit.errors(training), len(training)))
        unseen.append(Fraction(unit.errors(test), len(test)))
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
    rows = list(examples)
    for errors in range(len(rows)):
        for kept in combinations(rows, len(rows) - errors):
            if separability(Examples([x for x, _ in kept], [y for _, y in kept])):
                return errors
    return 0


@cached
def draw_diagonals(xor: Examples, centre: Vector) -> Axes:
    """Draw the hulls of XOR's classes, with a cross where they meet."""
    axes = draw.hulls(xor, (-0.5, 1.5))
    draw.draw_cross(axes, centre)
    return axes


@cached
def draw_hulls_that_miss(examples: Examples, p: Vector, q: Vector) -> Axes:
    """Draw two hulls, and the wall between their closest points `p` and `q`."""
    axes = draw.hulls(examples, (-0.7, 6.7), "the hulls miss")
    draw.draw_gap(axes, p, q)
    return axes


@cached
def draw_hulls_that_meet(examples: Examples, witness: Witness) -> Axes:
    """Draw two hulls, and the rows that make a point in both."""
    axes = draw.hulls(examples, (-0.7, 6.7), "the hulls meet")
    draw.draw_witness(axes, examples, witness)
    return axes
