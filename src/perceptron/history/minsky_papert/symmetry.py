"""Group invariance: averaging a perceptron over the symmetries of its predicate."""

from collections.abc import Collection, Iterable, Mapping
from fractions import Fraction
from itertools import permutations
from typing import Any, TypeAlias

from perceptron.history.minsky_papert.masks import MaskPerceptron, Points, Retina

Permutation: TypeAlias = Mapping[Any, Any]


def all_permutations(retina: Retina) -> list[Permutation]:
    """Return the group of every rearrangement of the points."""
    return [dict(zip(retina, image, strict=True)) for image in permutations(retina)]


def rotations(ring: Retina) -> list[Permutation]:
    """Return the group of turns of points that stand in a ring, in the order given."""
    points = list(ring)
    return [dict(zip(points, points[i:] + points[:i], strict=True)) for i in range(len(points))]


def moved(points: Iterable[Any], permutation: Permutation) -> Points:
    """Return where `permutation` sends a figure or a mask."""
    return frozenset(permutation[point] for point in points)


def orbit(mask: Iterable[Any], group: Collection[Permutation]) -> frozenset[Points]:
    """Return every mask to which the group can move `mask`."""
    points = frozenset(mask)
    return frozenset(moved(points, permutation) for permutation in group)


def symmetrise(perceptron: MaskPerceptron, group: Collection[Permutation]) -> MaskPerceptron:
    """Return the average of the copies of `perceptron` that the group makes."""
    return MaskPerceptron(
        (moved(mask, permutation), Fraction(weight, len(group)))
        for mask, weight in perceptron.weights.items()
        for permutation in group
    )
