"""Ready-made pictures of one unit in the input plane."""

from collections.abc import Iterable, Mapping
from math import ceil, floor
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from perceptron.core.examples import Examples
from perceptron.core.geometry import nearest_point
from perceptron.core.numbers import NumberLike, exact
from perceptron.core.runs import Step
from perceptron.core.unit import Unit
from perceptron.figures.marks import Point, draw_arrow, draw_label, draw_point, floats, plot, write
from perceptron.figures.plane import (
    GATE_SPAN,
    Span,
    draw_boundary,
    draw_examples,
    draw_guide,
    draw_line,
    plane,
    ring_mistakes,
)
from perceptron.figures.style import GREEN, MUTED, PURPLE
from perceptron.tables.values import plain


def classified(
    examples: Examples, unit: Unit | None = None, span: Span = GATE_SPAN, title: str = ""
) -> Axes:
    """Return the examples, and if a unit is given its boundary, with its errors ringed."""
    axes = plane(span, title=title)
    draw_examples(axes, examples)
    if unit is not None:
        draw_boundary(axes, unit)
        ring_mistakes(axes, examples, unit)
    return axes


def named_points(unit: Unit, span: Span, points: Mapping[str, Point], shade: bool = True) -> Axes:
    """Return a boundary on squared paper, with named points whose marks give no class away."""
    axes = plane(span, axisbelow=True)
    whole = range(ceil(span[0]), floor(span[1]) + 1)
    axes.set(xticks=whole, yticks=whole)
    axes.grid(linewidth=0.6)
    (draw_boundary if shade else draw_line)(axes, unit)
    for name, point in points.items():
        draw_point(axes, point, name, _away(unit, point))
    return axes


def draw_normal(axes: Axes, unit: Unit, near: Point) -> None:
    """Draw w at its true length, from the point of the boundary nearest to `near`."""
    foot, w = floats([nearest_point(unit, near), unit.weights])
    draw_arrow(axes, foot, foot + w)
    draw_label(axes, foot + w, "$w$", (-6, 6), GREEN)
    _right_angle(axes, foot, w)


def draw_distance(axes: Axes, unit: Unit, point: Point) -> None:
    """Draw the perpendicular from `point` to the boundary."""
    foot, top = floats([nearest_point(unit, point), point])
    plot(axes, [foot, top], "--", color=PURPLE)
    _right_angle(axes, foot, top - foot)


def draw_levels(axes: Axes, unit: Unit, scores: Iterable[NumberLike], near: Point) -> None:
    """Draw the line on which the unit gives each score, labelled where it passes `near`."""
    for score in map(exact, scores):
        _parallel(axes, Unit(unit.weights, unit.bias - score), f"$z = {plain(score)}$", near)


def draw_biases(axes: Axes, unit: Unit, biases: Iterable[NumberLike], near: Point) -> None:
    """Draw the boundary that each bias would give, labelled where it passes `near`."""
    for bias in map(exact, biases):
        _parallel(axes, Unit(unit.weights, bias), f"$b = {plain(bias)}$", near)


def update_picture(step: Step, span: Span) -> Axes:
    """Return one update of a unit without a bias, as a sum of arrows from the origin."""
    axes = plane(span)
    before, after = floats([step.before.weights, step.after.weights])
    draw_guide(axes, step.before)
    draw_boundary(axes, step.after)
    draw_examples(axes, Examples([step.point], [step.label]))
    draw_label(axes, step.point, "$x$", (9, -7))
    draw_arrow(axes, (0, 0), before, MUTED)
    draw_arrow(axes, before, after, PURPLE)
    draw_arrow(axes, (0, 0), after)
    for at, text, colour in (
        (before, "$w$", MUTED),
        (after, "$w'$", GREEN),
        ((before + after) / 2, r"$+\eta x$" if step.error > 0 else r"$-\eta x$", PURPLE),
    ):
        write(axes, at + 0.08 * np.ptp(span) * at / np.linalg.norm(at), text, color=colour)
    return axes


def after_update(examples: Examples, step: Step, span: Span, title: str) -> Axes:
    """Return the unit after `step`, with the old boundary dashed."""
    axes = classified(examples, step.after, span, title)
    draw_guide(axes, step.before)
    return axes


def _away(unit: Unit, point: Point) -> tuple[float, float]:
    """Return an offset that leads away from the boundary, or upwards from a point on it."""
    side = np.sign(float(unit.score(point) or unit.weights[1] or 1))
    dx, dy = (7.0 if side * float(w) >= 0 else -7.0 for w in unit.weights)
    return dx, dy


def _right_angle(axes: Axes, corner: np.ndarray, towards: np.ndarray) -> None:
    up = 0.04 * np.ptp(axes.get_xlim()) * towards / np.linalg.norm(towards)
    along = np.array([up[1], -up[0]])
    plot(axes, [corner + up, corner + up + along, corner + along], color=MUTED, lw=1)


def _parallel(axes: Axes, unit: Unit, text: str, near: Point) -> None:
    draw_guide(axes, unit, zorder=1.8)
    w1, w2 = map(float, unit.weights)
    angle = (np.degrees(np.arctan2(-w1, w2)) + 90) % 180 - 90
    x, y = map(float, nearest_point(unit, near))
    turned: dict[str, Any] = {"rotation": angle, "rotation_mode": "anchor", "ha": "center"}
    axes.annotate(text, (x, y), (0, 5), textcoords="offset points", **turned)
