"""The census of threshold functions and the counts of labellings, for chapter 8."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Examples, Unit, gate
from perceptron.core.gates import truth_table
from perceptron.core.numbers import Vector
from perceptron.figures.theory import capacity as draw
from perceptron.figures.theory.no_line import hulls
from perceptron.theory.capacity import (
    cover_share,
    separable_labellings,
    simulated_share,
)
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


draw_labellings, draw_wedges = cached(draw.gallery), cached(draw.wedges)
draw_shares, tables_to_test = cached(draw.cover_curves), cached(candidates)


@cached
def families_of(inputs: int) -> list[Family]:
    """Return the families of threshold functions. Fail unless each has its own fingerprint."""
    families = census(inputs)
    fingerprints = {chow_parameters(function_of(family.unit)) for family in families}
    assert len(fingerprints) == len(families)
    assert all([*c] == sorted((max(cj, n - cj) for cj in c), reverse=True) for n, c in fingerprints)
    return families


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
def simulate_shares(plan: Mapping[int, range], trials: int) -> dict[int, dict[int, Fraction]]:
    """Return the share of random labellings that prove separable, by weights and then by points."""

    def share(n: int, m: int) -> Fraction:
        seen, p = simulated_share(n, m, trials, seed=100 * m + n), cover_share(n, m)
        allowed = 16 * p * (1 - p) / trials + Fraction(1, trials**2)
        assert (seen - p) ** 2 <= allowed, "within four standard errors, or a trial, of Cover's"
        return seen

    return {m: {n: share(n, m) for n in sizes} for m, sizes in plan.items()}


def corners_are_shattered(inputs: int) -> bool:
    """Return whether the units in the proof of Theorem 8.3 give its points the promised scores."""
    corners = [[int(i == j) for j in range(1, inputs + 1)] for i in range(inputs + 1)]
    return all(
        tuple(map(Unit([s - signs[0] for s in signs[1:]], signs[0]).score, corners)) == signs
        for signs in product((-1, 1), repeat=inputs + 1)
    )


@cached
def draw_cubes(casting: Unit) -> list[Axes]:
    """Draw majority, the function of `casting`, and parity, which no plane cuts out."""
    parity = gate("xor", 3)
    assert not separability(parity)
    middle = draw.cube(function_of(casting), FAMILY_NAMES[casting])
    return [draw.cube(gate("majority"), "majority"), middle, draw.cube(parity, "an odd number on")]


@cached
def draw_four_points() -> list[Axes]:
    """Draw a point inside a triangle of the other class, and two diagonals that cross."""
    inside = Examples([(0, 0), (4, 1), (1, 4), (2, 2)], [1, 1, 1, 0])
    crossed = Examples([(0, 1), (3, 0), (4, 3), (1, 4)], [1, 0, 1, 0])
    assert not separability(inside) and not separability(crossed)
    return [hulls(rows, (-0.6, 4.6)) for rows in (inside, crossed)]
