"""Searches among the units of two inputs, and the error surface of chapter 4."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Unit, gate
from perceptron.figures.boundaries import classified
from perceptron.figures.theory.error_surface import (
    draw_weights,
    error_map,
    error_relief,
    error_section,
)
from perceptron.tables.values import text
from perceptron.theory.error_surface import Plateau

Outputs = tuple[int | None, ...]

OR = gate("or")
NAMES = (
    *("always 0", "AND", "$x_1$ and not $x_2$", "$x_1$", "$x_2$ and not $x_1$", "$x_2$"),
    *("XOR", "OR", "NOR", "XNOR", "not $x_2$", "$x_2$ implies $x_1$", "not $x_1$"),
    *("$x_1$ implies $x_2$", "NAND", "always 1"),
)
NAMED_TABLES = dict(zip(NAMES, product((0, 1), repeat=len(OR)), strict=True))

draw_rows, draw_section = cached(classified), cached(error_section)


def outputs(unit: Unit) -> Outputs:
    """Return the column of the truth table that a unit of two inputs computes."""
    return tuple(map(unit.predict, OR.points))


def simplest_separators() -> dict[Outputs, Unit]:
    """Return a unit with small weights and no ties for each function that has one."""
    weights = sorted(product((0, 1, -1), repeat=2), key=lambda w: sum(map(abs, w)))
    found: dict[Outputs, Unit] = {}
    for w, bias in product(weights, (-0.5, 0.5, -1.5, 1.5)):
        found.setdefault(outputs(Unit(w, bias)), Unit(w, bias))
    return found


def functions_on_grid(grid: Iterable[int]) -> set[Outputs]:
    """Return every function that is computed with weights and a bias from `grid`."""
    return {outputs(Unit((w1, w2), b)) for w1, w2, b in product(grid, repeat=3)}


def guess_lines(guesses: Sequence[Unit]) -> list[tuple[object, ...]]:
    """Return a table of weights, scores and errors on OR, with a column for each guess."""
    weights = [(f"$w_{j + 1}$", *(u.weights[j] for u in guesses)) for j in (0, 1)]
    scores = [(f"score of {text(x)}", *(u.score(x) for u in guesses)) for x in OR.points]
    return [*weights, *scores, ("**errors**", *(f"**{text(u.errors(OR))}**" for u in guesses))]


@cached
def draw_surface(pieces: Sequence[Plateau], guesses: Mapping[str, Unit]) -> list[Axes]:
    """Draw the error surface as a map with the guesses marked, and in relief."""
    flat = error_map(pieces)
    draw_weights(flat, guesses)
    return [flat, error_relief(pieces)]
