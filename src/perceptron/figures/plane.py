"""Examples and boundaries in the input plane."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from perceptron.core.examples import Examples
from perceptron.core.geometry import clipped
from perceptron.core.numbers import Vector, vector
from perceptron.core.unit import Unit
from perceptron.figures.marks import draw_rings, floats, plot, tint
from perceptron.figures.style import CLASS_COLOURS, CLASS_MARKERS, INK, MUTED, RED, panel

Span = tuple[float, float]

GATE_SPAN = (-0.5, 1.5)


def plane(
    x: Span, y: Span | None = None, xlabel: str = "$x_1$", ylabel: str = "$x_2$", **settings: Any
) -> Axes:
    """Return a plane with equal scales, so that right angles look right."""
    axes = panel(xlabel, ylabel, (3.5, 3.5), xlim=x, ylim=y or x, aspect="equal", **settings)
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(7, integer=True))
    return axes


def draw_examples(axes: Axes, examples: Examples, size: float = 70) -> None:
    """Draw class 1 as filled circles and class 0 as open squares, labelled for a legend."""
    points, labels = floats(examples.points), np.array(examples.labels)
    for label in sorted(set(examples.labels), reverse=True):
        colour = CLASS_COLOURS[label]
        axes.scatter(
            points[labels == label, 0],
            points[labels == label, 1],
            s=size,
            marker=CLASS_MARKERS[label],
            facecolors=colour if label else "none",
            edgecolors=colour,
            linewidths=min(1.8, size / 20),
            zorder=3,
            label=f"class {label}",
        )


def ring_mistakes(axes: Axes, examples: Examples, unit: Unit, **style: Any) -> None:
    """Draw a ring round each point that `unit` gets wrong."""
    if wrong := [examples.points[row - 1] for row in unit.wrong_rows(examples)]:
        draw_rings(axes, wrong, RED, label="wrong", **style)


def draw_boundary(axes: Axes, unit: Unit, **style: Any) -> None:
    """Draw the line z = 0 within the current limits, and tint its class 1 side."""
    if side := clipped(_window(axes), unit):
        tint(axes, side, CLASS_COLOURS[1], 0.12)
    draw_line(axes, unit, **style)


def draw_line(axes: Axes, unit: Unit, color: str = INK, **style: Any) -> None:
    """Draw the line z = 0 within the current limits."""
    if ends := chord(_window(axes), unit):
        plot(axes, ends, color=color, **style)


def draw_guide(axes: Axes, unit: Unit, **style: Any) -> None:
    """Draw a line of lesser importance: an old boundary, or a parallel to the present one."""
    draw_line(axes, unit, MUTED, ls="--", lw=1.2, **style)


def chord(polygon: list[Vector], unit: Unit) -> list[Vector]:
    """Return the points at which the boundary meets the edges of a convex polygon."""
    return [p for p in clipped(polygon, unit) if unit.score(p) == 0] if any(unit.weights) else []


def rectangle(x: Span, y: Span) -> list[Vector]:
    """Return the corners of a rectangle, anticlockwise."""
    (left, right), (bottom, top) = vector(x), vector(y)
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def _window(axes: Axes) -> list[Vector]:
    """Return the corners of the current limits, and keep them from growing with what is drawn."""
    corners = rectangle(axes.get_xlim(), axes.get_ylim())
    axes.autoscale(False)
    return corners
