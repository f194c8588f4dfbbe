"""Drawing small numbers at random: units, points and rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product

from perceptron.core.examples import Examples
from perceptron.core.numbers import Vector
from perceptron.core.unit import Unit
from perceptron.practice.sheets.chance import Chance
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.request import Request
from perceptron.tables.records import Record, strings

WEIGHTS = (-4, -3, -2, -1, 1, 2, 3, 4)
LARGEST_INPUT = 3


@dataclass(frozen=True)
class Draw:
    """The makings of one problem.

    Attributes:
        separable: Whether the rows are to have a separator, in topics that allow either.
        earlier: The givens of the problems on this topic that must not be set again.
    """

    chance: Chance
    request: Request
    separable: bool
    earlier: Sequence[Record] = ()

    @property
    def dialect(self) -> Dialect:
        """How the problem is to be written."""
        return self.request.dialect

    def suits(self, has_tie: bool) -> bool:
        """Return whether a problem with a tie, or without one, was asked for."""
        return self.request.ties in ("sometimes", "always" if has_tie else "never")

    def unit(self, inputs: int = 2, halves: bool = False) -> Unit:
        """Return a unit with small whole weights. With `halves`, its bias may end in .5."""
        weights = [self.chance.choice(WEIGHTS) for _ in range(inputs)]
        bias = self.chance.choice(WEIGHTS) + Fraction(self.chance.below(1 + halves), 2)
        return Unit(weights, bias * self.request.convention.use_bias)

    def points(self, count: int, inputs: int = 2) -> list[Vector]:
        """Return different points with small whole coordinates."""
        return self.chance.sample(_grid(inputs, self.request.convention.use_bias), count)


def labelled_by(unit: Unit, points: list[Vector]) -> Examples | None:
    """Return `points` with the classes that `unit` gives, if both occur and no point is a tie."""
    scores = [unit.score(x) for x in points]
    if 0 in scores or not min(scores) < 0 < max(scores):
        return None
    return Examples(points, [int(z > 0) for z in scores])


def is_balanced(rows: Examples) -> bool:
    """Return whether each class has two rows or more."""
    return min(map(rows.labels.count, (0, 1))) > 1


def rows_record(examples: Examples) -> Record:
    """Return `points` and `labels`."""
    return {"points": [strings(x) for x in examples.points], "labels": list(examples.labels)}


@cache
def _grid(inputs: int, with_origin: bool) -> list[Vector]:
    # A unit without a bias can learn nothing about the origin. One input needs a longer line.
    reach = LARGEST_INPUT + (inputs == 1)
    return [x for x in product(range(-reach, reach + 1), repeat=inputs) if with_origin or any(x)]
