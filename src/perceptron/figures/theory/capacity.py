"""Pictures for counting what one unit can do."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from math import ceil
from typing import SupportsFloat

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from perceptron.core.examples import Examples
from perceptron.core.numbers import Vector
from perceptron.figures.marks import draw_label, floats, plot, tint, write
from perceptron.figures.plane import chord, draw_examples, plane, rectangle
from perceptron.figures.style import (
    BLUE,
    FAINT,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    RED,
    blank_panel,
    panel,
)
from perceptron.theory.capacity import cover_share
from perceptron.theory.margins import best_margin

_FRAME, _PITCH, _COLUMNS = (-0.4, 1.4), 2, 4


def gallery(points: Sequence[Vector]) -> Axes:
    """Return every labelling of points in the unit square, with a separator or a red frame."""
    labellings = list(product((0, 1), repeat=len(points)))
    rows = ceil(len(labellings) / _COLUMNS)
    axes = blank_panel((3.9, 3.9 * rows / _COLUMNS))
    low, high = _FRAME
    marks: list[tuple[list[float], int]] = []
    for place, labels in enumerate(labellings):
        corner = _PITCH * np.array([place % _COLUMNS, -(place // _COLUMNS)])
        margin = best_margin(Examples(points, labels))
        frame = Rectangle(tuple(corner + low), high - low, high - low, fill=False)
        frame.set(color=FAINT if margin else RED, linewidth=1 if margin else 1.8)
        axes.add_patch(frame)
        if margin and len(set(labels)) == 2:
            ends = floats(chord(rectangle(_FRAME, _FRAME), margin.unit))
            plot(axes, ends + corner, color=INK, lw=1.3, solid_capstyle="butt")
        marks += zip((floats(points) + corner).tolist(), labels, strict=True)
    draw_examples(axes, Examples(*zip(*marks, strict=True)), size=32)
    axes.set(xlim=(-0.5, _PITCH * _COLUMNS - 0.5), ylim=(1.5 - _PITCH * rows, 1.5))
    return axes


def cube(examples: Examples, title: str = "") -> Axes:
    """Return a function of three inputs, drawn on the corners of a cube."""
    axes = blank_panel((3.3, 2.7), title=title, xlim=(-0.45, 1.9), ylim=(-0.25, 1.6))
    corners = floats(examples.points)
    flat = corners @ [(1, 0), (0, 1), (0.45, 0.35)]
    for i, j in combinations(range(len(corners)), 2):
        if np.abs(corners[i] - corners[j]).sum() == 1:
            plot(axes, flat[[i, j]], color=MUTED, lw=0.9)
    draw_examples(axes, Examples(flat.tolist(), examples.labels), size=60)
    for bits, place in zip(examples.points, flat, strict=True):
        offset = (6 if bits[0] else -6, 7 if bits[2] > bits[0] or all(bits[1:]) else -7)
        draw_label(axes, place, "".join(map(str, bits)), offset, MUTED)
    return axes


def wedges(points: Sequence[Vector], new: bool = False) -> Axes:
    """Return the weight plane cut by each point's line w·x = 0, and each wedge's outputs.

    With `new`, the last point's line and the wedges beside it are picked out.
    """
    axes = plane((-1, 1), xlabel="$w_1$", ylabel="$w_2$")
    axes.set(xticks=[0], yticks=[0])
    X = floats(points)
    angles = np.arctan2(X[:, 0], -X[:, 1]) % np.pi
    for i, angle in enumerate(angles):
        colour = PURPLE if new and i == len(X) - 1 else INK
        plot(axes, np.outer((-2, 2), _heading(angle)), color=colour, lw=1.4)
    rays = np.sort([*angles, *(angles + np.pi)])
    for start, end in zip(rays, [*rays[1:], rays[0] + 2 * np.pi], strict=True):
        w = 0.72 * _heading((start + end) / 2)
        write(axes, w, "".join(str(int(z > 0)) for z in X @ w))
        if new and np.isclose(np.sin(np.array([start, end]) - angles[-1]), 0).any():
            tint(axes, [(0, 0), 4 * _heading(start), 4 * _heading(end)], PURPLE, 0.13)
    return axes


def cover_curves(simulated: Mapping[int, Mapping[int, SupportsFloat]]) -> Axes:
    """Return Cover's share for each number of weights, with the simulated shares as dots."""
    axes = panel("points per weight, $N/m$", "share of labellings separable", size=(4.4, 3.3))
    for (weights, shares), colour, marker in zip(
        simulated.items(), (ORANGE, GREEN, BLUE), "s^o", strict=False
    ):
        sizes = range(1, 4 * weights + 1)
        curve = [float(cover_share(n, weights)) for n in sizes]
        axes.plot(np.array(sizes) / weights, curve, color=colour, lw=1.4)
        dots = [(n / weights, share) for n, share in shares.items()]
        plot(axes, dots, marker, color=colour, ms=4.5, label=f"$m = {weights}$")
    axes.plot([0, 2, 2], [0.5, 0.5, -0.03], ":", color=MUTED, lw=1)
    axes.set(xlim=(0, 4.1), ylim=(-0.03, 1.03), xticks=range(5))
    axes.legend(loc="upper right")
    return axes


def _heading(angle: float) -> np.ndarray:
    return np.array([np.cos(angle), np.sin(angle)])
