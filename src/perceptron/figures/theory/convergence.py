"""Pictures of the convergence proof, and of its bound beside real runs."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import hypot

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Circle

from perceptron.core.examples import Examples
from perceptron.core.runs import Run
from perceptron.core.unit import Unit
from perceptron.figures.marks import (
    Offset,
    draw_arrow,
    draw_label,
    floats,
    legend_above,
    plot,
    tint,
)
from perceptron.figures.plane import Span, draw_examples, draw_line, plane
from perceptron.figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, RED, panel
from perceptron.theory.convergence import augmented, progress
from perceptron.theory.margins import Margin


def augmented_plane(examples: Examples, margin: Margin, span: Span, title: str) -> Axes:
    """Return one-input examples as points (x₀ = 1, x₁), with their radius and a margin."""
    axes = plane(span, xlabel="constant input $x_0$", ylabel="input $x_1$", title=title)
    radius, gamma, u = float(margin.radius), float(margin.gamma), _direction(margin.unit)
    along = 2 * np.ptp(span) * np.array([u[1], -u[0]])
    corners = [along + gamma * u, gamma * u - along, -along - gamma * u, along - gamma * u]
    tint(axes, corners, GREEN, 0.18)
    draw_line(axes, Unit(u))
    axes.axvline(1, color=MUTED, lw=0.8, ls=":")
    axes.add_patch(Circle((0, 0), radius, fill=False, color=PURPLE, ls="--"))
    draw_examples(axes, Examples([(1, *x) for x in examples.points], examples.labels), size=50)
    spoke = radius * np.array([0.6, -0.8])
    plot(axes, [(0, 0), spoke], color=PURPLE, lw=1.2)
    draw_label(axes, 0.7 * spoke, "$R$", (-6, -4), PURPLE)
    draw_arrow(axes, (0, 0), u)
    draw_label(axes, u, "$u$", (-5, 12), GREEN)
    return axes


def weight_plane(x: Span, y: Span) -> Axes:
    """Return the plane of a one-input unit's augmented weights (b, w₁)."""
    axes = plane(x, y, xlabel="bias $b$", ylabel="weight $w_1$", axisbelow=True)
    axes.grid(linewidth=0.6)
    return axes


def draw_path(axes: Axes, units: Sequence[Unit], colour: str) -> None:
    """Draw an arrow from each one-input unit to the next."""
    places = list(map(augmented, units))
    for tail, head in pairwise(places):
        draw_arrow(axes, tail, head, colour, 1.2, gap=3)
    plot(axes, places, "o", color=colour, ms=4)


def weight_path(run: Run, margin: Margin, x: Span, y: Span, labels: Sequence[Offset]) -> Axes:
    """Return a run on a class 0 row and a class 1 row, and the wedge of their separators.

    `labels` gives the offset at which to write each number of updates.
    """
    axes = weight_plane(x, y)
    far = 10 * np.ptp(x)
    edges = [(-far * float(point[0]), far) for point in run.examples.points]
    tint(axes, [(0, 0), *edges], GREEN, 0.18)
    plot(axes, [(0, 0), far * _direction(margin.unit)], "--", color=GREEN, lw=1.2)
    states = progress(run, margin.unit)
    draw_path(axes, [state.unit for state in states], BLUE)
    for state, offset in zip(states, labels, strict=True):
        draw_label(axes, augmented(state.unit), str(state.k), offset)
    return axes


def one_update(before: Unit, after: Unit, margin: Margin, x: Span, y: Span) -> Axes:
    """Return an update as a triangle, with the shadows of its corners on the separator."""
    axes = weight_plane(x, y)
    u = _direction(margin.unit)
    old, new = floats([augmented(before), augmented(after)])
    shadows = (old @ u) * u, (new @ u) * u
    plot(axes, [(0, 0), 10 * u], "--", color=GREEN, lw=1.2)
    plot(axes, shadows, color=GREEN, lw=5, solid_capstyle="butt")
    for corner, shadow in zip((old, new), shadows, strict=True):
        plot(axes, [corner, shadow], ":", color=GREEN, lw=1.4)
    draw_arrow(axes, (0, 0), old, MUTED)
    draw_arrow(axes, old, new, PURPLE)
    draw_arrow(axes, (0, 0), new, BLUE)
    draw_label(axes, old / 2, "old", (-2, -10), MUTED)
    draw_label(axes, new / 2, "new", (6, 4), BLUE)
    draw_label(axes, (old + new) / 2, r"$s\,\tilde x$", (-7, 4), PURPLE)
    draw_label(axes, shadows[1], "direction $u$", (6, 12), GREEN)
    return axes


def squeeze(run: Run, margin: Margin, until: float) -> Axes:
    """Return the proof's floor and ceiling, and between them a run from zero at rate 1."""
    axes = panel("updates $k$", "length")
    radius, gamma = float(margin.radius), float(margin.gamma)
    crossing = (radius / gamma) ** 2
    k = np.linspace(0, np.sqrt(until), 60) ** 2
    axes.plot(k, radius * np.sqrt(k), color=RED, label=r"ceiling $R\sqrt{k}$")
    axes.plot(k, gamma * k, color=GREEN, label=r"floor $k\gamma$")
    room = np.linspace(0, np.sqrt(min(until, crossing)), 60) ** 2
    axes.fill_between(room, gamma * room, radius * np.sqrt(room), color=MUTED, alpha=0.12, lw=0)
    states = progress(run, margin.unit)
    length = hypot(*augmented(margin.unit))
    size = 4 if until < 30 else 0
    lengths = [float(state.squared_length) ** 0.5 for state in states]
    shadows = [float(state.overlap) / length for state in states]
    axes.plot(lengths, "o-", color=BLUE, ms=size, lw=1.2, label=r"length $\|\tilde w\|$")
    axes.plot(shadows, "s-", color=ORANGE, ms=size, lw=1.2, label=r"shadow $u\cdot\tilde w$")
    if crossing < until:
        axes.plot([crossing] * 2, [0, gamma * crossing], ":", color=INK, lw=1.2)
        draw_label(axes, (crossing, 0), r"$(R/\gamma)^2$", (-4, 12))
    axes.set(xlim=(0, until), ylim=(0, None))
    legend_above(axes, 2)
    return axes


def runs_against_bounds(trials: Mapping[str, tuple[Sequence[int], int]], title: str) -> Axes:
    """Return, for each named way to prepare the data, the updates of many runs and their bound."""
    axes = panel("updates", size=(3.7, 2.6))
    for height, (updates, bound) in enumerate(trials.values()):
        heights = height + np.linspace(-0.2, 0.2, len(updates))
        axes.plot(updates, heights, "o", color=BLUE, ms=3.5, alpha=0.6)
        axes.plot(bound, height, "|", color=RED, ms=22, mew=2.5)
    axes.set(xscale="log", xlim=(0.6, 2e6), ylim=(len(trials) - 0.5, -0.5), title=title)
    axes.set_yticks(range(len(trials)), list(trials))
    axes.minorticks_off()
    axes.grid(axis="x", linewidth=0.6)
    return axes


def doubling_costs(updates: Sequence[int], bounds: Sequence[int]) -> Axes:
    """Return the updates on the doubling family with 1, 2, … inputs, between their two bounds."""
    axes = panel("inputs $d$", "updates")
    inputs = np.arange(1, len(updates) + 1)
    axes.plot(inputs, bounds, "v--", color=RED, ms=4, label="upper bound")
    axes.plot(inputs, updates, "o-", color=BLUE, ms=4, label="actual")
    axes.plot(inputs, 2 ** (inputs - 1), "^--", color=GREEN, ms=4, label="lower bound")
    axes.set(yscale="log", xticks=inputs)
    axes.minorticks_off()
    axes.legend(loc="upper left")
    return axes


def _direction(unit: Unit) -> np.ndarray:
    return floats(augmented(unit)) / hypot(*augmented(unit))
