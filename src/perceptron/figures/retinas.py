"""Grids of square cells, some of them lit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from math import ceil

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch, Rectangle
from matplotlib.path import Path

from perceptron.figures.marks import Point, floats, write
from perceptron.figures.style import FAINT, INK, MUTED, canvas

Cell = tuple[int, int]  # A row and a column.


@dataclass(frozen=True)
class Grid:
    """Cells of one `size`, counted from 0 at the top left corner."""

    left: float
    top: float
    size: float
    rows: int
    columns: int

    def cell(self, point: int) -> Cell:
        """Return the cell of a point that is numbered along the rows."""
        return divmod(point, self.columns)

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Return where a cell is drawn."""
        row, column = cell
        return self.left + (column + 0.5) * self.size, self.top - (row + 0.5) * self.size

    def draw(self, axes: Axes, lit: Iterable[Cell], colour: str = INK, ruled: bool = True) -> None:
        """Draw the grid in a frame, with the `lit` cells filled."""
        painted = squares(map(self.centre, sorted(lit)), self.size)
        axes.add_artist(PathPatch(painted, facecolor=colour, linewidth=0))
        if ruled:
            every = map(self.centre, product(range(self.rows), range(self.columns)))
            axes.add_artist(PathPatch(squares(every, self.size), fill=False, ec=FAINT, lw=0.8))
        self.frame(axes, range(self.columns))

    def frame(self, axes: Axes, columns: range, colour: str = MUTED, width: float = 0.8) -> None:
        """Draw a frame round some columns."""
        corner = self.left + columns.start * self.size, self.top
        across, down = len(columns) * self.size, self.rows * self.size
        axes.add_artist(Rectangle(corner, across, -down, fill=False, ec=colour, lw=width))

    def title(self, axes: Axes, text: str) -> None:
        """Write `text` above the grid."""
        middle = self.left + self.columns * self.size / 2
        write(axes, (middle, self.top + 0.06), text, va="bottom", size=9)


def titled_grids(titles: Sequence[str], shape: Cell, across: int) -> tuple[Axes, list[Grid]]:
    """Return a panel with a place for a grid under each title, `across` to a row."""
    # Every gallery is one panel wide, so that it is shown at the same scale as its neighbour.
    (rows, columns), width, gap = shape, 5.1, 0.15
    stride = width / across
    size = min(1.5 / rows, (stride - gap) / columns)
    drop = rows * size + (0.4 if any(titles) else gap)
    axes = canvas((0, width), (-drop * ceil(len(titles) / across) - 0.05, 0))
    grids = []
    for n, title in enumerate(titles):
        down, along = divmod(n, across)
        left, top = stride * (along + 0.5) - columns * size / 2, rows * size - drop * (down + 1)
        grids.append(Grid(left, top, size, rows, columns))
        grids[-1].title(axes, title)
    return axes, grids


def squares(centres: Iterable[Point], size: float) -> Path:
    """Return many squares as one shape, which keeps an SVG light."""
    corners = size / 2 * np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    return Path.make_compound_path_from_polys(floats(list(centres)).reshape(-1, 1, 2) + corners)
