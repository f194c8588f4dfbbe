"""Changes to the data that keep it exact and keep it separable, yet alter a run."""

from fractions import Fraction
from random import Random
from statistics import pstdev

from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, exact
from perceptron.theory.generalisation import picked

# Only a column's shift and multiplier are rounded, never a point, so no separator is lost.
_FIGURES = 3


def centred(examples: Examples) -> Examples:
    """Subtract from each column its mean, rounded to three significant figures."""
    columns = zip(*examples.points, strict=True)
    means = [_short(Fraction(sum(column), len(examples))) for column in columns]
    points = [[x - m for x, m in zip(point, means, strict=True)] for point in examples.points]
    return Examples(points, examples.labels)


def standardised(examples: Examples) -> Examples:
    """Centre each column, and scale it so that its standard deviation is close to 1."""
    columns = zip(*examples.points, strict=True)
    factors = [_short(1 / (pstdev(column) or 1)) for column in columns]
    rows = centred(examples).points
    points = [[x * f for x, f in zip(point, factors, strict=True)] for point in rows]
    return Examples(points, examples.labels)


def shuffled(examples: Examples, seed: int) -> Examples:
    """Return the same rows in a random order."""
    return picked(examples, Random(seed).sample(range(len(examples)), len(examples)))


def held_out(examples: Examples, size: int, seed: int) -> tuple[Examples, Examples]:
    """Return the rows in a random order, as those to train on and `size` that are set aside."""
    if not 0 < size < len(examples):
        raise InputError(f"set aside between 1 and {len(examples) - 1} rows, not {size}")
    rows = shuffled(examples, seed)
    return picked(rows, range(size, len(rows))), picked(rows, range(size))


def _short(value: Fraction | float) -> Fraction:
    return Fraction(exact(f"{float(value):.{_FIGURES}g}"))
