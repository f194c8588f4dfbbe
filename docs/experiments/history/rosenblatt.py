"""The graphs of Rosenblatt's paper recomputed, and its printed formulas tried, for chapter 9."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from matplotlib.axes import Axes

from book.page_tools.facts import Facts
from book.run.experiments import cached
from perceptron.history.rosenblatt import pa, pc, predictions
from perceptron.history.rosenblatt.figures import charts, diagrams
from perceptron.history.rosenblatt.misprints import printed_pa, printed_pc
from perceptron.history.rosenblatt.predictions import Classes, Curve, printed_mean, printed_sum
from perceptron.history.rosenblatt.simulations import random_recall
from perceptron.history.rosenblatt.wiring import Stimulus, Wiring
from perceptron.tables.values import rounded, text

facts = Facts()


class Reading(NamedTuple):
    """A height read off one of the paper's graphs of recall, and the printed formula for it."""

    graph: str
    curve: Curve
    compared: str
    lessons: int
    height: float


class Recall(NamedTuple):
    """The chance of recall by the paper's graph, its formula, the mended one and simulation."""

    read: float
    printed: float
    mended: float
    simulated: float


READINGS = {
    "A": Reading("Fig. 7", printed_sum(0.005, 1000), "sum", 1000, facts.fig7_small),
    "B": Reading("Fig. 7", printed_sum(0.005, 10_000), "sum", 1000, facts.fig7_large),
    "C": Reading("Fig. 8", printed_mean(0.07, 100), "mean", 100, facts.fig8_small),
    "D": Reading("Fig. 8", printed_mean(0.07, 1000), "mean", 1000, facts.fig8_large),
    "E": Reading("Fig. 9", printed_mean(0.5, 1000), "mean", 1000, facts.fig9_middle),
}

_CHANCES = facts.fig11_pa, facts.fig11_pc_same, facts.fig11_pc_other
SQUARES_AND_CIRCLES = Classes(*map(float, (*_CHANCES, facts.fig11_sd_same, facts.fig11_sd_other)))

draw_machine, draw_classes = cached(diagrams.machine_diagram), cached(charts.learning_of_classes)


def net_inputs(wiring: Wiring, stimulus: Stimulus) -> list[object]:
    """Return each A-unit's e − i, in bold if it fires."""
    return [f"**{text(n)}**" if n >= wiring.theta else n for n in wiring.net_inputs(stimulus)]


def two_places(chances: Iterable[float]) -> list[object]:
    """Return chances as precisely as they can be read off a graph."""
    return [rounded(float(chance), 2) for chance in chances]


# What is summed, for which (x, y, θ), and then by the graph, by our limits and by the printed ones.
SUMS = [
    ("$P_a$", (7, 3, 1), facts.fig4_mixed, pa(0.5, 7, 3, 1), printed_pa(0.5, 7, 3, 1)),
    ("$P_a$", (10, 0, 5), facts.fig4_excitatory, pa(0.5, 10, 0, 5), printed_pa(0.5, 10, 0, 5)),
    ("$P_c$", (7, 3, 1), facts.fig5_mixed, pc(0.5, 1, 1, 7, 3, 1), printed_pc(0.5, 1, 1, 7, 3, 1)),
]


@cached
def recall(reading: Reading) -> Recall:
    """Return four values for one chance of recall."""
    _, curve, compared, n, height = reading
    simulated = random_recall(curve.Pa, curve.Ne, n)[compared]
    return Recall(height, curve.recall(n), predictions.mended(curve).recall(n), simulated)


@cached
def draw_small_machine(wiring: Wiring, stimuli: Mapping[str, Stimulus]) -> list[Axes]:
    """Draw the origin points on a retina of three by three, and the stimuli."""
    pictures = list(stimuli.items())
    return [diagrams.origin_points(wiring, side=3), diagrams.gallery(pictures, side=3, across=3)]


@cached
def draw_firing() -> list[Axes]:
    """Draw Fig. 4, with a height read off each of its first two panels."""
    mixed, excitatory = facts.fig4_mixed, facts.fig4_excitatory
    return [
        charts.pa_against_size([(10 - y, y, 1) for y in (0, 3, 5, 7, 9)], [(0.5, mixed)]),
        charts.pa_against_size([(10, 0, t) for t in (1, 2, 3, 5, 7, 9)], [(0.5, excitatory)]),
    ]


@cached
def draw_firing_again() -> list[Axes]:
    """Draw Fig. 5 and the solid curves of Fig. 6, with a height read off each."""
    mixed, excitatory = facts.fig5_mixed, facts.fig6_excitatory
    designs = [(10, 0, 1), (7, 3, 1), (7, 3, 2), (7, 3, 3), (5, 5, 1), (3, 7, 1)]
    return [
        charts.pc_against_size(designs, [(0.5, mixed)]),
        charts.pc_against_overlap(0.5, [(10, 0, t) for t in (3, 5, 7, 8, 10)], [(0, excitatory)]),
    ]


@cached
def draw_further_curves() -> list[Axes]:
    """Draw the last panel of Fig. 4 and the broken curves of Fig. 6."""
    balanced = [(50, 50, 1), (24, 25, 1), (5, 5, 1), (50, 50, 4), (5, 5, 2), (5, 5, 4)]
    return [
        charts.pa_against_size(balanced),
        charts.pc_against_overlap(0.2, [(10, 0, 3), (10, 0, 5)]),
    ]


@cached
def draw_recall(reading: Reading) -> Axes:
    """Draw the printed, mended and simulated curves that go with a reading."""
    _, curve, compared, n, height = reading
    return charts.recall_of_random_stimuli(curve, compared, [(n, height)])
