"""Graphs of losses and activation functions, and the paths that gradient descent takes."""

from collections.abc import Callable, Mapping
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures.marks import Point, floats, legend_above, plot
from perceptron.figures.plane import Span, draw_examples, ring_mistakes
from perceptron.figures.regions import Surface, sample
from perceptron.figures.style import FAINT, GREEN, INK, LINES, MUTED, PURPLE, panel

Curve = Callable[[Any], Any]

_JUMP = 0.5


def graphs(
    curves: Mapping[str, Curve], x: Span, y: Span, xlabel: str = "score $z$", ylabel: str = ""
) -> Axes:
    """Return the graphs of named functions. A jump is left as a gap."""
    axes = panel(xlabel, ylabel, xlim=x, ylim=y)
    axes.axhline(0, color=FAINT, lw=1, zorder=0)
    axes.axvline(0, color=FAINT, lw=1, zorder=0)
    xs = np.linspace(*x, 400)
    for (name, curve), (colour, dashes) in zip(curves.items(), cycle(LINES)):
        ys = floats(curve(xs))
        ys[1:][np.abs(np.diff(ys)) > _JUMP] = np.nan
        axes.plot(xs, ys, dashes, color=colour, label=name)
    legend_above(axes, columns=2 if len(curves) == 4 else 3)
    return axes


def fit_along_line(examples: Examples, name: str, fit: Curve, cut: float, span: Span) -> Axes:
    """Return labels against one input, a curve fitted to them, and the cut where class 1 begins."""
    axes = graphs({name: fit}, span, (-0.3, 1.4), "$x$", "label and fit")
    axes.plot([span[0], cut, cut], [0.5, 0.5, -0.3], ":", color=INK, lw=1.2)
    marks = Examples([(x, y) for (x,), y in examples], examples.labels)
    draw_examples(axes, marks, size=16)
    # At full size, the rings would cover their neighbours.
    ring_mistakes(axes, marks, Unit((1, 0), -cut), ms=9.5, mew=1.1)
    axes.set_yticks((0, 0.5, 1))
    axes.locator_params(axis="x", integer=True)
    return axes


def descent_path(
    loss: Surface, path: np.ndarray, bottom: Point, b: Span, w: Span, title: str
) -> Axes:
    """Return the contours of a loss over (bias, weight), steps across them, and the minimum."""
    axes = panel("bias $b$", "weight $w$", (3.5, 3.5), xlim=b, ylim=w, aspect="equal", title=title)
    bs, ws, heights = sample(axes, loss)
    levels = heights.min() + np.ptp(heights) * np.linspace(0.03, 0.9, 9) ** 2
    axes.contour(bs, ws, heights, levels, colors=[MUTED], linewidths=0.7, alpha=0.7)
    plot(axes, path, "o-", color=PURPLE, ms=3, lw=1.2)
    plot(axes, path[:1], "o", color=INK, ms=6)
    plot(axes, [bottom], "x", color=GREEN, ms=9, mew=2)
    axes.locator_params(nbins=5)
    return axes


def progress(
    curves: Mapping[str, ArrayLike], ylabel: str = "loss", every: int = 1, log: bool = False
) -> Axes:
    """Return named quantities against the steps of descent, given one value `every` few steps."""
    axes = panel("step", ylabel)
    for (name, curve), (colour, dashes) in zip(curves.items(), cycle(LINES)):
        values = np.asarray(curve)
        axes.plot(every * np.arange(len(values)), values, dashes, color=colour, label=name)
    if log:
        axes.set_yscale("log")
    else:
        axes.set_ylim(bottom=0)
    axes.locator_params(axis="x", integer=True, nbins=6)
    legend_above(axes)
    return axes
