"""Pictures of the perceptron's variants."""

from collections.abc import Mapping, Sequence
from itertools import cycle
from math import hypot
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator, PercentFormatter

from perceptron.core.examples import Examples
from perceptron.core.geometry import nearest_point
from perceptron.core.numbers import Number
from perceptron.core.unit import Unit
from perceptron.figures.marks import (
    Point,
    draw_arrow,
    draw_label,
    draw_point,
    floats,
    legend_above,
    plot,
)
from perceptron.figures.plane import (
    Span,
    draw_boundary,
    draw_examples,
    draw_guide,
    draw_line,
    plane,
)
from perceptron.figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, RED, panel


def swarm(examples: Examples, units: Sequence[Unit], mean: Unit, span: Span) -> Axes:
    """Return the boundaries that a run passed through, with the last and their average."""
    axes = plane(span)
    for unit in units:
        draw_line(axes, unit, MUTED, lw=0.7, alpha=0.4)
    draw_line(axes, units[-1], RED, ls="--", label="last", zorder=4)
    draw_line(axes, mean, GREEN, lw=2.4, label="average", zorder=4)
    legend_above(axes)
    draw_examples(axes, examples, size=14)
    return axes


def ballot(voters: Sequence[tuple[Unit, int]], points: Mapping[str, Point], span: Span) -> Axes:
    """Return each voter's boundary with an arrow to its class 1 side, and some named points."""
    axes = plane(span)
    styles = cycle([(BLUE, "-"), (ORANGE, "--"), (GREEN, ":")])
    for (unit, votes), (colour, dashes) in zip(voters, styles, strict=False):
        draw_line(axes, unit, colour, ls=dashes, label=f"{votes} votes")
        w = floats(unit.weights) / hypot(*unit.weights)
        foot = floats(nearest_point(unit, (0, 0))) + 0.75 * span[0] * floats([-w[1], w[0]])
        draw_arrow(axes, foot, foot + 0.12 * np.ptp(span) * w, colour)
    for name, point in points.items():
        draw_point(axes, point, name, (7, 7))
    legend_above(axes)
    return axes


def along_a_run(epochs: Any, current: Any, averaged: Any) -> Axes:
    """Return the held-out error of the current weights and of their average, through a run."""
    axes = panel("epochs", "held-out rows wrong")
    axes.plot(epochs, current, color=MUTED, lw=0.6, label="current weights")
    axes.plot(epochs, averaged, color=GREEN, lw=2.2, label="average so far")
    axes.set(xlim=(0, epochs[-1]), ylim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    legend_above(axes)
    return axes


def spread(rates: Mapping[str, Any]) -> Axes:
    """Return a column of error rates for each name, a dot for each seed, with a bar at the mean."""
    axes = panel("", "held-out rows wrong")
    for x, values in enumerate(rates.values()):
        across = x + np.linspace(-0.2, 0.2, len(values))
        axes.plot(across, values, "o", color=BLUE, ms=3.5, alpha=0.7, label=None if x else "a seed")
        axes.plot([x - 0.3, x + 0.3], [np.mean(values)] * 2, color=INK, label=None if x else "mean")
    axes.set_xticks(range(len(rates)), list(rates))
    axes.set_ylim(0, None)
    axes.locator_params("y", steps=[1, 5, 10])
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    legend_above(axes)
    return axes


def shortfall_picture(examples: Examples, u: Unit, gamma: Number, span: Span) -> Axes:
    """Return the boundary of `u`, its lines of score ±γ, and how far each row must move."""
    axes = plane(span)
    draw_boundary(axes, u)
    edges = Unit(u.weights, u.bias + gamma), Unit(u.weights, u.bias - gamma)
    for edge in edges:
        draw_guide(axes, edge)
    draw_examples(axes, examples, size=45)
    for row, (x, y) in enumerate(examples, start=1):
        if (2 * y - 1) * u.score(x) < gamma:
            draw_arrow(axes, x, nearest_point(edges[y], x), RED)
            draw_label(axes, x, rf"$\xi_{{{row}}}$", (9, 8) if y == 0 else (-8, -8), RED)
    legend_above(axes)
    return axes


def shortest_step(before: Unit, after: Unit, classic: Unit, x: Number, span: Span) -> Axes:
    """Return, for one input, the weights that score the class 1 row `x` at 1 or more, and steps."""
    axes = plane(span, xlabel="$w_1$", ylabel="$b$")
    draw_boundary(axes, Unit((x, 1), -1), label="$sz = 1$")
    draw_guide(axes, Unit((x, 1), 0), label="$sz = 0$")
    start, end, far = floats([(*unit.weights, unit.bias) for unit in (before, after, classic)])
    turn = np.linspace(0, 2 * np.pi, 90)
    circle = start + np.linalg.norm(end - start) * np.column_stack([np.cos(turn), np.sin(turn)])
    plot(axes, circle, ":", color=PURPLE, lw=1.2)
    draw_arrow(axes, start, end, PURPLE)
    draw_point(axes, start, r"$\tilde w$", (-6, -6), "o")
    draw_point(axes, end, r"$\tilde w'$", (9, -5), "o")
    draw_point(axes, far, "classic", (0, 11), "o")
    legend_above(axes)
    return axes


def updates_against_inputs(inputs: Sequence[int], classic: Any, winnow: Any, bound: Any) -> Axes:
    """Return the updates of the classic rule and of Winnow as inputs are added."""
    axes = panel("inputs, $d$", "updates")
    axes.loglog(inputs, classic, "s-", color=ORANGE, ms=5, label="classic")
    axes.loglog(inputs, winnow, "o-", color=BLUE, ms=5, label="Winnow")
    axes.loglog(inputs, bound, "--", color=BLUE, lw=1.2, label="its bound")
    axes.set_xticks(inputs, [str(d) for d in inputs])
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_formatter("{x:,.0f}")
    legend_above(axes)
    return axes


def highest_score(points: Sequence[Number], units: Mapping[str, Unit], span: Span) -> Axes:
    """Return each class's score along one input, thick where it is the highest."""
    axes = panel("$x$", "score")
    xs = np.linspace(*span, 400)
    scores = np.array([float(u.weights[0]) * xs + float(u.bias) for u in units.values()])
    styles = zip(units, points, (BLUE, ORANGE, GREEN), "os^", strict=True)
    for c, (name, x, colour, marker) in enumerate(styles):
        axes.plot(xs, scores[c], color=colour, lw=0.9)
        axes.plot(xs, np.where(scores.argmax(axis=0) == c, scores[c], np.nan), color=colour, lw=3.2)
        axes.plot(float(x), float(units[name].score([x])), marker, color=colour, ms=9, label=name)
    axes.set(xlim=span, xticks=[float(x) for x in points])
    legend_above(axes)
    return axes
