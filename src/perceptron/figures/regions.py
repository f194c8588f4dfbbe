"""The two sides of a curved boundary, for any function that scores points of the plane."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from perceptron.core.examples import Examples
from perceptron.figures.marks import floats
from perceptron.figures.plane import GATE_SPAN, Span, draw_examples, plane
from perceptron.figures.style import CLASS_COLOURS, INK

Surface = Callable[[NDArray[np.float64]], Any]

# An even count keeps grid lines off the middle of the picture, where boundaries often cross.
_RESOLUTION = 120


def sample(axes: Axes, surface: Surface) -> tuple[Any, Any, Any]:
    """Return a grid over the current limits, with `surface` evaluated on all its points at once."""
    xs, ys = np.meshgrid(
        np.linspace(*axes.get_xlim(), _RESOLUTION), np.linspace(*axes.get_ylim(), _RESOLUTION)
    )
    values = surface(np.column_stack([xs.ravel(), ys.ravel()]))
    return xs, ys, floats(values).reshape(xs.shape)


def regions(examples: Examples, score: Surface, span: Span = GATE_SPAN, title: str = "") -> Axes:
    """Return the examples, the curve on which `score` is zero, and a tint on its class 1 side."""
    axes = plane(span, title=title)
    xs, ys, z = sample(axes, score)
    if z.max() > 0:
        axes.contourf(xs, ys, z, [0, z.max()], colors=[CLASS_COLOURS[1]], alpha=0.12)
    if z.min() < 0 < z.max():
        axes.contour(xs, ys, z, [0], colors=[INK], linewidths=1.6)
    draw_examples(axes, examples, size=70 if len(examples) < 20 else 20)
    return axes
