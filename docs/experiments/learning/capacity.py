"""The census of threshold functions and the counts of labellings, for chapter 8."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product

from book.run.experiments import cached
from perceptron import Examples, Unit
from perceptron.core.gates import truth_table
from perceptron.core.numbers import Vector
from perceptron.theory.capacity import cover_share, separable_labellings, simulated_share
from perceptron.theory.census import Family, candidates, census
from perceptron.theory.separability import separability

FAMILY_NAMES = {
    Unit((0, 0, 0), 0): "always on",
    Unit((0, 0, 0), -1): "always off",
    Unit((1, 0, 0), -1): "$x_1$",
    Unit((1, 1, 0), -1): "$x_1$ or $x_2$",
    Unit((1, 1, 0), -2): "$x_1$ and $x_2$",
    Unit((1, 1, 1), -1): "any",
    Unit((1, 1, 1), -2): "majority",
    Unit((1, 1, 1), -3): "all",
    Unit((2, 1, 1), -2): "$x_1$ or ($x_2$ and $x_3$)",
    Unit((2, 1, 1), -3): "$x_1$ and ($x_2$ or $x_3$)",
}


@cached
def families_by_size(sizes: Sequence[int]) -> dict[int, list[Family]]:
    """Return the families of threshold functions for each number of inputs."""
    return {d: census(d) for d in sizes}


@cached
def count_candidates(inputs: int) -> int:
    """Return how many truth tables the census has to test."""
    return len(candidates(inputs))


def within_reach(families: Sequence[Family], limits: Sequence[int]) -> list[int | None]:
    """Count the functions that weights up to each limit compute, until all have been reached."""
    largest = max(family.largest_weight for family in families)
    return [
        sum(f.size for f in families if f.largest_weight <= limit) if limit <= largest else None
        for limit in limits
    ]


def function_of(unit: Unit) -> Examples:
    """Return the truth table that `unit` computes."""
    return truth_table(lambda *bits: unit.predict(bits), len(unit.weights))


def chow_parameters(rows: Examples) -> tuple[int, Vector]:
    """Return how many rows are in class 1, and their sum."""
    on = [x for x, y in rows if y]
    return len(on), tuple(sum(x[j] for x in on) for j in range(rows.dimension))


def two_chambers(seats: int) -> Examples:
    """Return the truth table of a bill that needs a majority in each of two chambers."""
    return truth_table(lambda *x: 2 * min(sum(x[:seats]), sum(x[seats:])) > seats, 2 * seats)


def place_values_compare(digits: int) -> bool:
    """Return whether the unit in the proof of Theorem 8.1 compares two numbers correctly."""
    places = [2**j for j in range(digits)]
    # With its highest digit first, a number compares as its tuple of digits does.
    rows = truth_table(lambda *x: x[:digits][::-1] >= x[digits:][::-1], 2 * digits)
    return Unit([*places, *(-place for place in places)], 0).errors(rows) == 0


@cached
def count_labellings(points: Sequence[Vector]) -> int:
    """Return how many labellings a unit with a bias can produce, by trying them all."""
    return len(separable_labellings(points))


@cached
def count_wedges(vectors: Sequence[Vector]) -> int:
    """Return how many labellings a unit can produce with no bias and no ties."""
    return sum(
        separability(Examples(vectors, labels), use_bias=False, tie="mistake").separable
        for labels in product((0, 1), repeat=len(vectors))
    )


@cached
def simulate_shares(
    plan: Mapping[int, Sequence[int]], trials: int
) -> dict[int, dict[int, Fraction]]:
    """Return the share of random labellings that prove separable, by weights and then by points."""
    return {
        m: {n: simulated_share(n, m, trials, seed=100 * m + n) for n in sizes}
        for m, sizes in plan.items()
    }


def agrees_with_cover(share: Fraction, points: int, weights: int, trials: int) -> bool:
    """Return whether a simulated share is within four standard errors, or a trial, of Cover's."""
    p = cover_share(points, weights)
    return (share - p) ** 2 <= 16 * p * (1 - p) / trials + Fraction(1, trials**2)


def corners_are_shattered(inputs: int) -> bool:
    """Return whether the units in the proof of Theorem 8.3 give its points the promised scores."""
    corners = [[int(i == j) for j in range(1, inputs + 1)] for i in range(inputs + 1)]
    return all(
        tuple(map(Unit([s - signs[0] for s in signs[1:]], signs[0]).score, corners)) == signs
        for signs in product((-1, 1), repeat=inputs + 1)
    )
