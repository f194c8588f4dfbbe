"""Points lifted into a feature space, margins as streets, and errors against a kernel's degree."""

from collections.abc import Mapping
from typing import Any, cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures.boundaries import classified
from perceptron.figures.marks import draw_rings, floats, legend_above
from perceptron.figures.plane import Span, draw_boundary, draw_examples, draw_guide
from perceptron.figures.style import (
    CLASS_COLOURS,
    CLASS_MARKERS,
    GREEN,
    INK,
    MUTED,
    PAPER,
    PURPLE,
    panel,
    use_house_style,
)


def on_parabola(examples: Examples, unit: Unit, span: Span) -> Axes:
    """Return points of a line, raised to height x², and a boundary in the plane of (x, x²)."""
    axes = panel(r"$\phi_1 = x$", r"$\phi_2 = x^2$")
    xs = np.linspace(*span)
    axes.plot(xs, xs**2, color=MUTED, lw=1)
    axes.set(xlim=span, ylim=(-0.08 * max(xs**2), max(xs**2)))
    axes.locator_params(integer=True)
    draw_boundary(axes, unit)
    draw_examples(axes, Examples([(x, x * x) for (x,) in examples.points], examples.labels))
    return axes


def score_along_line(examples: Examples, unit: Unit, span: Span) -> Axes:
    """Return the score that a unit on (x, x²) gives to each x, above the points themselves."""
    axes = panel("$x$", "score $z$", xlim=span)
    xs = np.linspace(*span, 200)
    z = np.polyval(floats([*unit.weights[::-1], unit.bias]), xs)
    axes.axhline(0, color=MUTED, lw=1)
    axes.plot(xs, z, color=INK)
    axes.fill_between(xs, np.maximum(z, 0), color=CLASS_COLOURS[1], alpha=0.12, linewidth=0)
    draw_examples(axes, Examples([(x, 0) for (x,) in examples.points], examples.labels))
    axes.locator_params(integer=True)
    return axes


def lifted_square(lifted: Examples, unit: Unit) -> Axes:
    """Return the corners of the unit square, raised by a third feature, and a plane among them."""
    use_house_style()
    axes: Any = Figure(figsize=(3.7, 3.5)).add_subplot(projection="3d", computed_zorder=False)
    w1, w2, w3, b = floats([*unit.weights, unit.bias])
    x1, x2 = np.array([0, 1, 1, 0, 0]), np.array([0, 0, 1, 1, 0])

    def height(x1: Any, x2: Any) -> Any:
        return -(w1 * x1 + w2 * x2 + b) / w3

    sheet = height(x1, x2)
    axes.plot(x1, x2, 0 * x1, color=MUTED, lw=1)
    axes.plot_trisurf(x1[:4], x2[:4], sheet[:4], color=GREEN, alpha=0.18, shade=False, linewidth=0)
    axes.plot(x1, x2, sheet, color=GREEN, lw=1.4)
    for point, label in lifted:
        p, colour = floats(point), CLASS_COLOURS[label]
        axes.plot([p[0]] * 2, [p[1]] * 2, [height(*p[:2]), p[2]], ":", color=INK, lw=1.2)
        face = colour if label else PAPER
        axes.plot(*p, CLASS_MARKERS[label], ms=8.5, mec=colour, mfc=face, mew=1.8)
    axes.set(xticks=(0, 1), yticks=(0, 1), zticks=(0, 1))
    for axis, name in (axes.xaxis, "$x_1$"), (axes.yaxis, "$x_2$"), (axes.zaxis, "$x_1 x_2$"):
        axis.set_label_text(name)
        axis.labelpad = -6
        axis.pane.set_visible(False)
    axes.grid(False)
    axes.view_init(elev=16, azim=-66)
    axes.set_box_aspect((1, 1, 1), zoom=0.92)
    return cast(Axes, axes)


def street(examples: Examples, unit: Unit, span: Span, title: str = "") -> Axes:
    """Return a separator, the widest empty band centred on it, and rings on the nearest rows."""
    axes = classified(examples, unit, span, title)
    least = min(max(z, -z) for z in map(unit.score, examples.points))
    for edge in least, -least:
        draw_guide(axes, Unit(unit.weights, unit.bias + edge))
    draw_rings(axes, [x for x in examples.points if abs(unit.score(x)) == least], GREEN)
    return axes


def errors_by_degree(held_out: Mapping[int, ArrayLike], training: Mapping[int, ArrayLike]) -> Axes:
    """Return the share of rows wrong at each degree: a mark for each seed, and the mean."""
    axes = panel("degree of the kernel", "rows wrong (%)")
    for name, shares, colour, marker, shift in (
        ("held-out rows", held_out, PURPLE, "D", 0.07),
        ("training rows", training, GREEN, "^", -0.07),
    ):
        degrees, percents = np.array(list(shares)), 100 * np.array(list(shares.values()))
        axes.plot(degrees + shift, percents, marker, color=colour, ms=4, alpha=0.45, mew=0)
        axes.plot(degrees + shift, percents.mean(axis=1), color=colour)
        axes.plot([], [], marker=marker, color=colour, ms=4, label=name)
    axes.set_xticks(list(held_out))
    legend_above(axes)
    return axes
