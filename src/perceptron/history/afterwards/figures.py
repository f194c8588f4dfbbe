"""Pictures for the years between the perceptron and back-propagation."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures.marks import floats, legend_above, write
from perceptron.figures.plane import GATE_SPAN, Span, draw_boundary, draw_examples, plane
from perceptron.figures.style import BLUE, GREEN, INK, PANEL, PURPLE, RED, panel
from perceptron.learners.logistic import sigmoid
from perceptron.learners.network import Network, forward
from perceptron.learners.threshold_network import ThresholdNetwork


def working_years(spans: Mapping[str, tuple[int, int]], marker: int, name: str) -> Axes:
    """Return a bar for the years of each laboratory, and a named line at the year `marker`."""
    axes = panel(size=(PANEL[0], 2.3))
    for row, (laboratory, (first, last)) in enumerate(spans.items()):
        axes.barh(row, last - first, 0.3, first, color=BLUE)
        axes.text(first, row - 0.2, laboratory, va="bottom", size=9)
    axes.axvline(marker, color=RED, ls="--", lw=1.4)
    write(axes, (marker, -0.85), name, color=RED, va="bottom", style="italic")
    axes.set(ylim=(len(spans) - 0.5, -0.8), yticks=[])
    axes.use_sticky_edges = False
    axes.xaxis.set_major_locator(MaxNLocator(8, integer=True))
    axes.spines["left"].set_visible(False)
    return axes


def committee_lines(examples: Examples, units: Sequence[Unit]) -> Axes:
    """Return the boundaries of three voting units, each tinted on the side where it votes 1."""
    axes = plane(GATE_SPAN)
    styles = zip(units, (INK, GREEN, PURPLE), ("-", "--", ":"), strict=True)
    for number, (unit, colour, dashes) in enumerate(styles, start=1):
        draw_boundary(axes, unit, color=colour, linestyle=dashes, label=f"unit {number}")
    legend_above(axes)
    draw_examples(axes, examples)
    return axes


def smoothed_error(network: ThresholdNetwork, examples: Examples, gain: float) -> float:
    """Return the sum of (y − ŷ)² when every step is replaced by the sigmoid of `gain` times z."""
    smooth = Network(
        gain * floats([unit.weights for unit in network.hidden]),
        gain * floats([unit.bias for unit in network.hidden]),
        gain * floats(network.output.weights),
        gain * float(network.output.bias),
    )
    _, scores = forward(smooth, floats(examples.points))
    return float(np.sum((examples.labels - sigmoid(scores)) ** 2))


def error_along_bias(error: Callable[[float], float], span: Span, here: float, title: str) -> Axes:
    """Return a network's error as one hidden bias varies, with a dot at the bias `here`."""
    axes = panel("bias of the second hidden unit", "squared error", size=(PANEL[0], 2.6))
    biases = np.linspace(*span, 241)
    axes.plot(biases, [error(bias) for bias in biases])
    axes.plot(here, error(here), "o", color=RED)
    axes.set(title=title, ylim=(-0.1, 2.2))
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    return axes
