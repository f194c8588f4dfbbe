"""Samples, learning curves and mistake trees."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes
from matplotlib.ticker import NullLocator, PercentFormatter

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures.marks import legend_above, plot, write
from perceptron.figures.plane import draw_boundary, draw_examples, plane
from perceptron.figures.style import CLASS_COLOURS, INK, MUTED, PAPER, RED, blank_panel, panel

Curves = Mapping[str, Sequence[float]]


def sample_in_bag(bag: Examples, drawn: Examples, unit: Unit) -> Axes:
    """Draw a bag in small marks, a sample from it in large ones, and a unit's boundary."""
    axes = plane((-5, 5))
    draw_examples(axes, bag, size=9)
    draw_examples(axes, drawn)
    draw_boundary(axes, unit)
    return axes


def learning_curves(
    sizes: Sequence[int], measured: Curves, limits: Curves, ylabel: str = "mean error"
) -> Axes:
    """Draw errors against the number of rows, with any limits on them as broken lines."""
    axes = panel("training rows $N$", ylabel, size=(3.7, 3.6))
    for (name, errors), marker in zip(measured.items(), "os^", strict=False):
        axes.plot(sizes, errors, marker=marker if len(sizes) < 20 else "", ms=4, label=name)
    styles = (RED, "--"), (MUTED, ":")
    for (name, errors), (colour, dashes) in zip(limits.items(), styles, strict=False):
        axes.plot(sizes, errors, color=colour, linestyle=dashes, label=name)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_ylim(bottom=0)
    legend_above(axes, columns=2)
    return axes


def on_log_scale(axes: Axes, lowest: float, highest: float) -> Axes:
    """Give learning curves a logarithmic scale of error."""
    axes.set_ylim(lowest, highest)
    axes.set_yscale("log")
    axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    axes.yaxis.set_minor_locator(NullLocator())
    return axes


def bisection_tree(depth: int) -> Axes:
    """Draw the mistake tree of the thresholds θ = 1, …, 2^depth, which say 1 when x ≥ θ."""
    axes, drop = blank_panel((4.2, 2.7)), 1.4
    clear = {"facecolor": PAPER, "edgecolor": "none", "pad": 1}

    def grow(low: int, high: int, level: int) -> tuple[float, float]:
        x, y = (low + high) / 2, -drop * level
        if low == high:
            write(axes, (x, y - 0.1), rf"$\theta={low}$", va="top", size=9)
            return x, y
        asked = (low + high) // 2
        for label, span in (1, (low, asked)), (0, (asked + 1, high)):
            to_x, to_y = grow(*span, level + 1)
            colour = CLASS_COLOURS[label]
            plot(axes, [(x, y), (to_x, to_y)], "-" if label else "--", color=colour)
            middle = (x + to_x) / 2, (y + to_y) / 2 - 0.05
            write(axes, middle, str(label), color=colour, bbox=clear)
        box = {"boxstyle": "round", "facecolor": PAPER, "edgecolor": INK}
        write(axes, (x, y), f"$x={asked}$", bbox=box)
        return x, y

    grow(1, 2**depth, 0)
    axes.set(xlim=(0.4, 2**depth + 0.6), ylim=(-drop * depth - 0.6, 0.4))
    return axes
