"""Wiring diagrams: circles joined by arrows."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from perceptron.figures.marks import draw_arrow, plot, write
from perceptron.figures.style import BLUE, INK, MUTED, PAPER, PURPLE, RED, canvas

Place = tuple[float, float]

RADIUS = 0.3


def column(middle: Place, count: int, spacing: float) -> list[Place]:
    """Return `count` places, one above another, from the top down."""
    x, y = middle
    return [(x, y + spacing * ((count - 1) / 2 - i)) for i in range(count)]


def draw_node(
    axes: Axes, at: Place, text: str, colour: str = MUTED, radius: float = RADIUS
) -> None:
    """Draw a tinted circle with `text` in it."""
    axes.add_patch(Circle(at, radius, facecolor=colour, alpha=0.14, linewidth=0))
    axes.add_patch(Circle(at, radius, fill=False, edgecolor=colour, linewidth=1.5))
    write(axes, at, text, size=11)


def draw_wire(
    axes: Axes,
    start: Place,
    end: Place,
    gaps: tuple[float, float] = (RADIUS, RADIUS),
    inhibits: bool = False,
) -> None:
    """Draw an arrow that stops `gaps` short of its ends. An inhibitory wire ends in a ring."""
    along = np.subtract(end, start) / np.hypot(*np.subtract(end, start))
    tail, head = start + gaps[0] * along, end - gaps[1] * along
    if inhibits:
        ring = head - 0.08 * along
        plot(axes, [tail, ring], color=RED, lw=1.2)
        axes.add_patch(Circle(tuple(ring), 0.07, fc=PAPER, ec=RED, lw=1.4, zorder=3))
    else:
        draw_arrow(axes, tail, head, INK, 1.2)


def unit_diagram(inputs: Sequence[str], weights: Sequence[str], test: str) -> Axes:
    """Return a unit: inputs, weighted wires, a sum, and a step that is captioned with `test`."""
    places = column((0, 0), len(inputs), 0.85)
    reach = max(places[0][1] + 0.4, 0.9)
    axes = canvas((-0.4, 4.7), (-reach, reach))
    for at, name, weight in zip(places, inputs, weights, strict=True):
        draw_node(axes, at, name)
        draw_wire(axes, at, (2.1, 0), (RADIUS, 0.38))
        # The frame keeps the wire from being read as a minus sign.
        frame = {"boxstyle": "round,pad=0.25", "fc": PAPER, "ec": PURPLE, "lw": 0.8}
        write(axes, (0.85, 0.595 * at[1]), weight, color=PURPLE, bbox=frame)
    draw_node(axes, (2.1, 0), r"$\Sigma$", BLUE, 0.38)
    draw_wire(axes, (2.1, 0), (3.35, 0), (0.38, 0.38))
    draw_node(axes, (3.35, 0), "", BLUE, 0.38)
    axes.plot([3.13, 3.35, 3.35, 3.57], [-0.15, -0.15, 0.15, 0.15], color=INK, lw=1.4)
    write(axes, (3.35, -0.5), test, va="top")
    draw_wire(axes, (3.35, 0), (4.4, 0), (0.38, 0.15))
    write(axes, (4.42, 0), r"$\hat y$", size=11)
    return axes
