"""The error surface over the plane of two weights: as a map, in relief, and in section."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures.marks import draw_point, floats, plot, tint, write
from perceptron.figures.plane import Span, plane
from perceptron.figures.style import GREEN, MUTED, PAPER, PURPLE, blank_panel, panel
from perceptron.theory.error_surface import Plateau

# The relief is seen from beyond the corner where both weights are largest.
_ACROSS = np.array([-0.62, 0.78])
_TOWARDS_EYE = np.array([0.78, 0.62])
_TILT, _STOREY = 0.5, 0.17


def error_map(plateaus: Sequence[Plateau], counts: bool = True) -> Axes:
    """Return the surface seen from above, with each plateau's count, or as bare outlines."""
    axes = plane(_span(plateaus), xlabel="$w_1$", ylabel="$w_2$")
    for plateau in plateaus:
        colour, alpha = _colour(plateau.errors) if counts else (PAPER, 0)
        _paint(axes, floats(plateau.corners), colour, alpha)
        if counts:
            write(axes, plateau.centre, str(plateau.errors), size=11, weight="bold")
    return axes


def draw_weights(axes: Axes, units: Mapping[str, Unit]) -> None:
    """Mark named units on a map of weight space."""
    for name, unit in units.items():
        draw_point(axes, unit.weights, name, (5, -1) if unit.weights[0] > 1 else (-5, -1))


def error_relief(plateaus: Sequence[Plateau]) -> Axes:
    """Return the surface as a solid, with each plateau raised to its number of errors."""
    axes = blank_panel((3.7, 3.5))
    low, high = _span(plateaus)
    for plateau in _back_to_front(plateaus):
        corners = (floats(plateau.corners) - low) / (high - low)
        for start, end in pairwise([*corners, corners[0]]):
            outward = np.array([end[1] - start[1], start[0] - end[0]])
            if plateau.errors and outward @ _TOWARDS_EYE > 0:
                foot, top = _project([start, end], 0), _project([end, start], plateau.errors)
                _paint(axes, np.vstack([foot, top]), MUTED, 0.18 if outward[0] > 0 else 0.32)
        _paint(axes, _project(corners, plateau.errors), *_colour(plateau.errors))
    _relief_scales(axes, low, high, max(plateau.errors for plateau in plateaus))
    return axes


def error_section(examples: Examples, w2: float, bias: float, span: Span) -> Axes:
    """Return the number of errors as w₁ alone varies. A dot gives the value at each jump."""
    axes = panel("$w_1$", "errors", size=(3.7, 2.4))
    held = Unit((0, w2), bias)
    ties = {-held.score(x) / x[0] for x in examples.points if x[0]}
    jumps = sorted(float(tie) for tie in ties if span[0] < tie < span[1])

    def errors(w1: float) -> int:
        return Unit((w1, w2), bias).errors(examples)

    for left, right in pairwise([span[0], *jumps, span[1]]):
        height = errors((left + right) / 2)
        axes.plot([left, right], [height, height], color=PURPLE)
        for end in {left, right}.intersection(jumps):
            axes.plot(end, height, "o", mec=PURPLE, mfc=PURPLE if errors(end) == height else PAPER)
    axes.set(xlim=span, ylim=(-0.3, len(examples) + 0.3), yticks=range(len(examples) + 1))
    return axes


def _span(plateaus: Sequence[Plateau]) -> Span:
    values = [float(w) for plateau in plateaus for corner in plateau.corners for w in corner]
    return min(values), max(values)


def _colour(errors: int) -> tuple[str, float]:
    return (PURPLE, min(0.16 * errors, 0.8)) if errors else (GREEN, 0.35)


def _paint(axes: Axes, polygon: np.ndarray, colour: str, alpha: float) -> None:
    # Paper goes underneath, so that a tint hides what lies behind it.
    tint(axes, polygon, PAPER, 1)
    tint(axes, polygon, colour, alpha)
    axes.fill(*polygon.T, facecolor="none", edgecolor=MUTED, linewidth=0.7, joinstyle="round")


def _project(points: object, height: float) -> np.ndarray:
    flat = floats(points)
    return np.stack([flat @ _ACROSS, _STOREY * height - _TILT * flat @ _TOWARDS_EYE], axis=-1)


def _back_to_front(plateaus: Sequence[Plateau]) -> list[Plateau]:
    """Sort by how many edges' lines lie between a plateau and the eye: a sight line only loses."""
    edges = floats([edge for p in plateaus for edge in pairwise([*p.corners, p.corners[0]])])
    normals = [(np.array([b[1] - a[1], a[0] - b[0]]), a) for a, b in edges]

    def lines_in_front(plateau: Plateau) -> int:
        centre = floats(plateau.centre)
        return sum(bool((n @ (centre - a)) * (n @ _TOWARDS_EYE) < 0) for n, a in normals)

    return sorted(plateaus, key=lines_in_front, reverse=True)


def _relief_scales(axes: Axes, low: float, high: float, most: int) -> None:
    def number(at: tuple[float, float], height: float, value: float) -> None:
        write(axes, _project(at, height), f"{value:g}".replace("-", "−"), color=MUTED, size=9)

    ticks = MaxNLocator(4, integer=True).tick_values(low, high)
    for w in (tick for tick in ticks if low <= tick < high):
        share = (w - low) / (high - low)
        number((share, 1.09), 0, w)
        number((1.1, share), 0, w)
    write(axes, _project((0.5, 1.27), 0), "$w_1$")
    write(axes, _project((1.28, 0.5), 0), "$w_2$")
    plot(axes, [_project((1, 0), 0), _project((1, 0), most)], color=MUTED, lw=0.7)
    for height in range(1, most + 1):
        number((1.04, -0.05), height, height)
    write(axes, _project((1.02, -0.025), most + 0.6), "errors")
