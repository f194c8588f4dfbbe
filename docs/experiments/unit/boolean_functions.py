"""Searches among the units of two inputs, and the error surface of chapter 4."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import product

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Unit
from perceptron.figures.theory.error_surface import draw_weights, error_map, error_relief
from perceptron.theory.error_surface import Plateau

Outputs = tuple[int | None, ...]

ROWS = list(product((0, 1), repeat=2))
NAMES = (
    *("always 0", "AND", "$x_1$ and not $x_2$", "$x_1$", "$x_2$ and not $x_1$", "$x_2$"),
    *("XOR", "OR", "NOR", "XNOR", "not $x_2$", "$x_2$ implies $x_1$", "not $x_1$"),
    *("$x_1$ implies $x_2$", "NAND", "always 1"),
)
NAMED_TABLES = dict(zip(NAMES, product((0, 1), repeat=len(ROWS)), strict=True))


def outputs(unit: Unit) -> Outputs:
    """Return the column of the truth table that a unit of two inputs computes."""
    return tuple(map(unit.predict, ROWS))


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


@cached
def draw_surface(pieces: Sequence[Plateau], guesses: Mapping[str, Unit]) -> list[Axes]:
    """Draw the error surface as a map with the guesses marked, and in relief."""
    flat = error_map(pieces)
    draw_weights(flat, guesses)
    return [flat, error_relief(pieces)]
