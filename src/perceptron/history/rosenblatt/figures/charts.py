"""The paper's graphs, recomputed, and graphs of our own experiments."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from perceptron.figures.marks import draw_label, legend_above, plot
from perceptron.figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, RED, panel
from perceptron.history.rosenblatt.firing import Chance, lost_and_gained, pa, pc
from perceptron.history.rosenblatt.predictions import Classes, Curve, mended
from perceptron.history.rosenblatt.simulations import random_recall

Design = tuple[int, int, int]
"""An A-unit's x, y and θ."""

Readings = Sequence[tuple[float, float]]

_SIZES = np.linspace(0.002, 0.5, 36).tolist()
_OVERLAPS = np.linspace(0, 1, 31).tolist()


def pa_against_size(designs: Iterable[Design], readings: Readings = ()) -> Axes:
    """Return a panel of Fig. 4."""
    return _chances("lit fraction $R$", "$P_a$", _SIZES, pa, designs, readings)


def pc_against_size(designs: Iterable[Design], readings: Readings = ()) -> Axes:
    """Return Fig. 5: two stimuli that share no point."""

    def chance(R: float, *design: int) -> Chance:
        return pc(R, *lost_and_gained(R, 0), *design)

    return _chances("lit fraction $R$, no overlap", "$P_c$", _SIZES, chance, designs, readings)


def pc_against_overlap(R: float, designs: Iterable[Design], readings: Readings = ()) -> Axes:
    """Return the curves of Fig. 6 for stimuli of size `R`."""

    def chance(C: float, *design: int) -> Chance:
        return pc(R, *lost_and_gained(R, C), *design)

    return _chances(f"overlap $C$, with $R = {R}$", "$P_c$", _OVERLAPS, chance, designs, readings)


def recall_of_random_stimuli(printed: Curve, compared: str, readings: Readings) -> Axes:
    """Return one curve of Fig. 7 or 8 as printed and as mended, beside a simulation."""
    axes = _learning(f"$P_r$, {compared}s compared")
    counts, sampled = np.geomspace(10, 1e5, 60), [round(n) for n in np.geomspace(10, 1e5, 13)]
    simulated = [random_recall(printed.Pa, printed.Ne, n, 4000)[compared] for n in sampled]
    axes.plot(counts, [printed.recall(n) for n in counts], "--", color=RED, label="as printed")
    axes.plot(counts, [mended(printed).recall(n) for n in counts], color=BLUE, label="mended")
    axes.plot(sampled, simulated, "o", ms=4, color=GREEN, label="our simulation")
    _mark(axes, readings, "the paper’s graph")
    legend_above(axes, 2)
    return axes


def learning_of_classes(classes: Classes, sizes: Iterable[int]) -> Axes:
    """Return Fig. 11, for source-sets of the given `sizes`."""
    axes = _learning("chance of the right response")
    counts = np.geomspace(1, 1e4, 60)
    for Ne, colour in zip(sizes, cycle((BLUE, ORANGE, GREEN))):
        curve = classes.curve(Ne)
        axes.plot(counts, [curve.recall(n) for n in counts], "--", color=colour)
        axes.plot(counts, [curve.generalisation(n) for n in counts], color=colour)
        draw_label(axes, (1e4, curve.limit()), f"$N_e$ = {Ne}", (4, 0), colour)
    axes.plot([], [], "--", color=INK, label="taught, $P_r$")
    axes.plot([], [], color=INK, label="new, $P_g$")
    legend_above(axes, 2)
    return axes


def accuracies(
    xlabel: str, xs: Sequence[float], curves: Mapping[str, Sequence[float]], guessing: float
) -> Axes:
    """Return measured accuracies, above a dotted line for pure `guessing`."""
    axes = panel(xlabel, "right answers", size=(3.7, 2.9))
    styles = cycle(((BLUE, "o"), (ORANGE, "s"), (PURPLE, "^")))
    for (name, values), (colour, marker) in zip(curves.items(), styles, strict=False):
        axes.plot(xs, values, marker=marker, ms=4, color=colour, label=name)
    axes.axhline(guessing, color=MUTED, ls=":", lw=1)
    axes.set_ylim(max(0, guessing - 0.15), 1.03)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    if xs[0] > 0 and xs[-1] > 100 * xs[0]:
        _logarithmic(axes)
    if len(curves) > 1:
        legend_above(axes, 2)
    return axes


def _chances(
    xlabel: str,
    ylabel: str,
    xs: Sequence[float],
    chance: Callable[..., Chance],
    designs: Iterable[Design],
    readings: Readings,
) -> Axes:
    """Return a curve of `chance(x, *design)` for each design."""
    axes = panel(xlabel, ylabel, (3.7, 3.4), ylim=(-0.02, 1.03))
    axes.grid()
    _mark(axes, readings)
    for design, dashes in zip(designs, cycle(("-", "--", "-."))):
        plot(axes, [(x, chance(x, *design)) for x in xs], dashes, label=str(design))
    legend_above(axes)
    return axes


def _mark(axes: Axes, readings: Readings, label: str = "") -> None:
    if readings:
        plot(axes, readings, "x", ms=9, mew=2, color=INK, zorder=4, label=label)


def _learning(ylabel: str) -> Axes:
    axes = panel("stimuli taught to each response, $n$", ylabel, ylim=(0.45, 1.02))
    axes.axhline(0.5, color=MUTED, ls=":", lw=1)
    _logarithmic(axes)
    return axes


def _logarithmic(axes: Axes) -> None:
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:,.0f}")
    axes.minorticks_off()
