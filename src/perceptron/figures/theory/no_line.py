"""Convex hulls that meet or miss, and runs that never converge."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from scipy.spatial import ConvexHull

from perceptron.core.examples import Examples
from perceptron.core.geometry import norm
from perceptron.core.numbers import Vector, dot
from perceptron.core.runs import Run
from perceptron.core.unit import Unit
from perceptron.figures.marks import (
    draw_arrow,
    draw_label,
    draw_rings,
    floats,
    legend_above,
    plot,
    tint,
)
from perceptron.figures.plane import Span, draw_examples, draw_guide, draw_line, plane
from perceptron.figures.style import BLUE, CLASS_COLOURS, GREEN, INK, MUTED, PURPLE, RED, panel
from perceptron.figures.theory.convergence import draw_path, weight_plane
from perceptron.theory.separability import Witness


def hulls(examples: Examples, span: Span, title: str = "") -> Axes:
    """Return the examples, with the convex hull of each class."""
    axes = plane(span, title=title)
    for label in set(examples.labels):
        points = floats([x for x, y in examples if y == label])
        if np.linalg.matrix_rank(points - points[0]) == 2:
            points = points[ConvexHull(points).vertices]
        tint(axes, points, CLASS_COLOURS[label], 0.15)
        plot(axes, [*points, points[0]], color=CLASS_COLOURS[label], lw=1.2)
    draw_examples(axes, examples, size=50)
    return axes


def draw_witness(axes: Axes, examples: Examples, witness: Witness) -> None:
    """Ring the rows of `witness`, and mark the point that both classes can make."""
    draw_rings(axes, [examples.points[row - 1] for row in witness.weights], PURPLE, ms=15, mew=1.4)
    draw_cross(axes, witness.point)


def draw_cross(axes: Axes, point: Vector) -> None:
    """Mark a point that belongs to both hulls."""
    plot(axes, [point], "x", color=INK, ms=8, mew=2, zorder=5)


def draw_gap(axes: Axes, p: Vector, q: Vector) -> None:
    """Draw the arrow from q to p, the line that bisects it, and the parallels through its ends."""
    w = [a - b for a, b in zip(p, q, strict=True)]
    draw_line(axes, Unit([2 * a for a in w], -dot(w, p) - dot(w, q)))
    for end in p, q:
        draw_guide(axes, Unit(w, -dot(w, end)))
    draw_arrow(axes, q, p)
    dx, dy = 10 * floats(w) / float(norm(w))
    draw_label(axes, p, "$p$", (dx, dy))
    draw_label(axes, q, "$q$", (1.5 * dy - dx, -1.5 * dx - dy))  # Just behind the dashed line.


def cycle_path(run: Run, x: Span, y: Span) -> Axes:
    """Return the path of a one-input run that cycles, with the loop picked out."""
    axes = weight_plane(x, y)
    updates = [step for step in run.steps() if step.error]
    loop = [step for step in updates if step.epoch >= (run.cycle_start or 1)]
    draw_path(axes, [updates[0].before, *(s.after for s in updates[: -len(loop)])], MUTED)
    draw_path(axes, [loop[0].before, *(step.after for step in loop)], RED)
    draw_label(axes, (0, 0), "start", (5, -8))
    return axes


def growth(epochs: Sequence[int], lengths: Sequence[float]) -> Axes:
    """Return the length of the augmented weights against the epoch."""
    axes = panel("epoch", r"length $\|\tilde w\|$")
    axes.plot(epochs, lengths, color=BLUE, lw=1.2)
    axes.set(xlim=(0, epochs[-1]), ylim=(0, None))
    return axes


def pocket_history(history: Sequence[tuple[int, int]]) -> Axes:
    """Return the errors of the current weights and of the pocket's, after each update."""
    axes = panel("updates $k$", "rows wrong", size=(4.6, 3.2))
    current, kept = zip(*history, strict=True)
    axes.plot(current, "o", color=MUTED, ms=2, mew=0, label="current weights")
    axes.plot(kept, color=GREEN, lw=2.2, drawstyle="steps-post", label="pocket")
    axes.set(xlim=(0, len(history) - 1), ylim=(0, None))
    legend_above(axes)
    return axes
