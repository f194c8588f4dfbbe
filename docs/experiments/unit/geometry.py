"""The pictures of one unit in chapter 3, all of the same part of the plane."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Unit
from perceptron.core.numbers import Vector
from perceptron.figures import boundaries
from perceptron.tables.values import text

SPAN = (-1.5, 5.5)


def arrow(start: Vector, end: Vector) -> Vector:
    """Return the vector that leads from `start` to `end`."""
    return tuple(q - p for p, q in zip(start, end, strict=True))


def crossing(unit: Unit, *others: int) -> Fraction:
    """Return the first input of the boundary's point that has these other inputs."""
    first = -Fraction(unit.score((0, *others)), unit.weights[0])
    assert unit.score((first, *others)) == 0
    return first


def draw_points(unit: Unit, points: Mapping[str, Vector]) -> Axes:
    """Draw the boundary, and the named points."""
    return boundaries.named_points(unit, SPAN, points)


@cached
def draw_titled(unit: Unit) -> Axes:
    """Draw the boundary, under the unit's numbers."""
    axes = draw_points(unit, {})
    axes.set_title(text(unit))
    return axes


@cached
def draw_normal(unit: Unit, points: Mapping[str, Vector], tail: Vector) -> Axes:
    """Draw the named points, and the weights as an arrow from `tail`."""
    axes = draw_points(unit, points)
    boundaries.draw_normal(axes, unit, tail)
    return axes


@cached
def draw_parallels(unit: Unit, biases: Sequence[int], scores: Sequence[int]) -> list[Axes]:
    """Draw the boundary at other biases, and beside it the lines of equal score."""
    by_bias, by_score = draw_points(unit, {}), draw_points(unit, {})
    boundaries.draw_biases(by_bias, unit, biases, near=(2.4, 0))
    boundaries.draw_levels(by_score, unit, scores, near=(2.4, 0))
    return [by_bias, by_score]


@cached
def draw_distances(unit: Unit, points: Mapping[str, Vector]) -> Axes:
    """Draw the shortest path from each named point to the boundary."""
    axes = draw_points(unit, points)
    for point in points.values():
        boundaries.draw_distance(axes, unit, point)
    return axes
