"""The number of errors as a function of two weights, with the bias held fixed.

Each row is right on one side of a line in the plane of weights and wrong on the other. So the
count is constant on each piece into which those lines cut the plane, and can be found exactly.
"""

from dataclasses import dataclass
from fractions import Fraction

from perceptron.core.examples import Examples
from perceptron.core.geometry import clipped
from perceptron.core.numbers import InputError, NumberLike, Vector, exact, vector
from perceptron.core.unit import Unit

Polygon = tuple[Vector, ...]


@dataclass(frozen=True)
class Plateau:
    """A convex piece of the plane of weights, inside which the same rows are wrong.

    Attributes:
        corners: Its corners (w₁, w₂), anticlockwise.
        errors: How many rows are wrong inside it. On an edge, a row is a tie.
    """

    corners: Polygon
    errors: int

    @property
    def centre(self) -> Vector:
        """A point strictly inside: the mean of the corners."""
        return _mean(self.corners)


def plateaus(
    examples: Examples, bias: NumberLike, span: tuple[NumberLike, NumberLike]
) -> list[Plateau]:
    """Return the plateaus that tile the square in which both weights lie within `span`."""
    if examples.dimension != 2:
        raise InputError(f"an error surface needs 2 inputs, not {examples.dimension}")
    b, (low, high) = exact(bias), vector(span)
    if low >= high:
        raise InputError(f"the span must run from low to high, not from {low} to {high}")
    pieces: list[Polygon] = [((low, low), (high, low), (high, high), (low, high))]
    for point in examples.points:
        # In the plane of weights, a point plays the part that the weights play among points.
        pieces = [part for piece in pieces for part in _cut(piece, Unit(point, b))]
    return [Plateau(piece, Unit(_mean(piece), b).errors(examples)) for piece in pieces]


def _cut(polygon: Polygon, line: Unit) -> list[Polygon]:
    """Split a convex polygon along the boundary of `line`, if that crosses it."""
    scores = list(map(line.score, polygon))
    if min(scores) < 0 < max(scores):
        return [clipped(polygon, line), clipped(polygon, line.scaled(-1))]
    return [polygon]


def _mean(corners: Polygon) -> Vector:
    return vector(Fraction(sum(values), len(corners)) for values in zip(*corners, strict=True))
