"""Lines, tints, arrows, words and legends on any axes, from exact numbers or from arrays."""

from collections.abc import Iterable
from typing import Any, SupportsFloat

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from perceptron.figures.style import GREEN, INK

Point = Iterable[SupportsFloat]
Offset = tuple[float, float]  # In typographic points.


def floats(numbers: object) -> NDArray[np.float64]:
    """Return a point, or a sequence of points, as an array."""
    return np.array(numbers, dtype=float)


def plot(axes: Axes, points: Iterable[Point], *look: str, **style: Any) -> None:
    """Join or mark `points`. A `look` is a matplotlib format, such as `"--"` or `"o"`."""
    axes.plot(*floats(points).T, *look, **style)


def tint(axes: Axes, polygon: Iterable[Point], colour: str, alpha: float) -> None:
    """Fill a polygon, with no outline."""
    axes.fill(*floats(polygon).T, color=colour, alpha=alpha, linewidth=0)


def write(axes: Axes, at: Point, text: str, **style: Any) -> None:
    """Write `text` on a point: centred, unless `ha` or `va` says otherwise."""
    x, y = map(float, at)
    axes.text(x, y, text, **{"ha": "center", "va": "center", **style})


def draw_label(axes: Axes, at: Point, text: str, offset: Offset, colour: str = INK) -> None:
    """Write `text` beside a point."""
    x, y = map(float, at)
    align = "left" if offset[0] > 0 else "right" if offset[0] < 0 else "center"
    axes.annotate(
        text, (x, y), offset, textcoords="offset points", ha=align, va="center", color=colour
    )


def draw_point(axes: Axes, at: Point, name: str, offset: Offset, marker: str = "D") -> None:
    """Draw a named point, with a mark that gives no class away."""
    plot(axes, [at], marker, color=INK, ms=5, zorder=5)
    draw_label(axes, at, name, offset)


def draw_rings(axes: Axes, points: Iterable[Point], colour: str, **style: Any) -> None:
    """Draw a ring round each point."""
    plot(axes, points, "o", **{"ms": 17, "mew": 1.6, "mfc": "none", "mec": colour, **style})


def draw_arrow(
    axes: Axes, tail: Point, head: Point, colour: str = GREEN, width: float = 2, gap: float = 0
) -> None:
    """Draw an arrow, which stops `gap` typographic points short of each end."""
    start, end = floats([tail, head])
    style = {"arrowstyle": "-|>", "color": colour, "lw": width, "shrinkA": gap, "shrinkB": gap}
    axes.annotate("", end, start, arrowprops=style)


def legend_above(axes: Axes, columns: int = 3) -> None:
    """Put the legend above the axes, where it can cover nothing."""
    spacing = {"handletextpad": 0.4, "columnspacing": 1.2}
    axes.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=columns, **spacing)
