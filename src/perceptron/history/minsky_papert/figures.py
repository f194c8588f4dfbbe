"""Pictures of figures, of masks, and of the polynomial that symmetry leaves."""

from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes

from perceptron.figures.marks import legend_above, plot, write
from perceptron.figures.retinas import Cell, Grid, titled_grids
from perceptron.figures.style import (
    BLUE,
    CLASS_COLOURS,
    CLASS_MARKERS,
    INK,
    MUTED,
    PANEL,
    PAPER,
    PURPLE,
    RED,
    canvas,
    panel,
)
from perceptron.figures.wiring import column, draw_node, draw_wire
from perceptron.history.minsky_papert.masks import Points


def gallery(
    figures: Mapping[str, Points],
    shape: Cell,
    across: int = 2,
    marks: Mapping[str, Iterable[Cell]] | None = None,
    window: range | None = None,
) -> Axes:
    """Return titled figures on retinas of one `shape`, `across` to a row.

    `marks` puts dots on points of the figures that it names; `window` frames columns of each.
    """
    axes, grids = titled_grids(list(figures), shape, across)
    for grid, (title, figure) in zip(grids, figures.items(), strict=True):
        grid.draw(axes, figure, BLUE)
        for cell in (marks or {}).get(title, ()):
            colour = PAPER if cell in figure else RED
            plot(axes, [grid.centre(cell)], "o", color=colour, ms=22 * grid.size)
        if window:
            grid.frame(axes, window, RED, 1.8)
    return axes


def machine(figure: Points, shape: Cell, supports: Sequence[Iterable[Cell]]) -> Axes:
    """Return a retina, tests wired to their supports, and the unit that weighs the answers."""
    rows, columns = shape
    width, top = columns + 9.6, rows / 2
    axes = canvas((0, width), (-top - 0.2, top + 1.2), PANEL[0] / width)
    retina = Grid(0.1, top, 1, *shape)
    retina.draw(axes, figure, BLUE)
    middle, last = columns + 2.2, columns + 6.4
    tests = column((middle, 0), len(supports), rows / len(supports))
    for j, (test, support) in enumerate(zip(tests, supports, strict=True), start=1):
        for point in map(retina.centre, support):
            plot(axes, [point], "o", mfc=PAPER, mec=INK, ms=4.5, zorder=4)
            draw_wire(axes, point, test, (0.15, 0.75))
        draw_node(axes, test, rf"$\varphi_{j}$", radius=0.75)
        draw_wire(axes, test, (last, 0), (0.75, 0.9))
        height = test[1] / 2 + (-0.65 if test[1] < 0 else 0.5)
        write(axes, ((middle + last) / 2, height), rf"$\alpha_{j}$", color=PURPLE)
    draw_node(axes, (last, 0), r"$\geq 0$", BLUE, 0.9)
    draw_wire(axes, (last, 0), (last + 2.1, 0), (0.9, 0))
    write(axes, (last + 2.5, 0), r"$\psi$", size=11)
    for x, name in (columns / 2, "retina"), (middle, "fixed tests"), (last + 0.4, "one unit"):
        write(axes, (x, top + 0.7), name, color=MUTED, size=9)
    return axes


def count_polynomial(polynomial: Callable[[float], float], labels: Sequence[int]) -> Axes:
    """Return a score against the number of lit points, marked with the answer wanted at each."""
    axes = panel("lit points, $t$", "score, $P(t)$", size=(PANEL[0], 2.8))
    along = np.linspace(-0.1, len(labels) - 0.9, 150)
    axes.axhline(0, color=MUTED, lw=0.8)
    axes.plot(along, [float(polynomial(t)) for t in along], color=INK, lw=1.4)
    for label, name in (1, "must accept"), (0, "must reject"):
        marks = [(t, polynomial(t)) for t, wanted in enumerate(labels) if wanted == label]
        colour, marker = CLASS_COLOURS[label], CLASS_MARKERS[label]
        plot(axes, marks, marker, ms=8, mec=colour, mfc=colour if label else PAPER, label=name)
    axes.set_xticks(range(len(labels)))
    legend_above(axes)
    return axes
