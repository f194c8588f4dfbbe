"""The boundary of a unit, and how far a point lies from it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import isqrt, sqrt

from perceptron.core.numbers import InputError, Number, NumberLike, Vector, dot, exact, vector
from perceptron.core.unit import Unit


def square_root(value: Number) -> Number | float:
    """Return the square root: exact when it is rational, and a float otherwise."""
    root = Fraction(isqrt(value.numerator), isqrt(value.denominator))
    return exact(root) if root * root == value else sqrt(value)


def norm(values: Iterable[NumberLike]) -> Number | float:
    """Return the length of a vector."""
    v = vector(values)
    return square_root(dot(v, v))


def slope_and_intercept(unit: Unit) -> tuple[Number, Number]:
    """Return m and c for the boundary x₂ = m x₁ + c of a unit with two inputs."""
    w1, w2 = unit.weights
    if w2 == 0:
        raise InputError("the second weight is zero, so the boundary has no slope")
    return exact(Fraction(-w1, w2)), exact(Fraction(-unit.bias, w2))


def signed_distance(unit: Unit, point: Iterable[NumberLike]) -> Number | float:
    """Return z/‖w‖: the distance to the boundary, positive on the class 1 side."""
    score = unit.score(point)
    distance = square_root(Fraction(score * score, _squared_norm(unit)))
    return distance if score >= 0 else -distance


def nearest_point(unit: Unit, point: Iterable[NumberLike]) -> Vector:
    """Return the point of the boundary that is closest to `point`."""
    x = vector(point)
    steps = Fraction(unit.score(x), _squared_norm(unit))
    return vector(xi - steps * wi for xi, wi in zip(x, unit.weights, strict=True))


def clipped(polygon: Sequence[Vector], unit: Unit) -> tuple[Vector, ...]:
    """Return the corners of the part of a convex polygon on which the score is at least zero."""
    scores, corners = list(map(unit.score, polygon)), []
    for i, corner in enumerate(polygon):
        if scores[i - 1] * scores[i] < 0:
            share = Fraction(scores[i - 1], scores[i - 1] - scores[i])
            edge = zip(polygon[i - 1], corner, strict=True)
            corners.append(vector(start + share * (end - start) for start, end in edge))
        if scores[i] >= 0:
            corners.append(corner)
    return tuple(corners)


def _squared_norm(unit: Unit) -> Number:
    if not any(unit.weights):
        raise InputError("every weight is zero, so the unit has no boundary")
    return dot(unit.weights, unit.weights)
