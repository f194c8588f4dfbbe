"""The graphs of Rosenblatt's paper recomputed, and its printed formulas tried, for chapter 9."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron.history.rosenblatt import predictions
from perceptron.history.rosenblatt.figures import charts, diagrams
from perceptron.history.rosenblatt.predictions import Classes, Curve
from perceptron.history.rosenblatt.simulations import random_recall
from perceptron.history.rosenblatt.wiring import Stimulus, Wiring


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


@cached
def recall(reading: Reading) -> Recall:
    """Return four values for one chance of recall."""
    _, curve, compared, n, height = reading
    simulated = random_recall(curve.Pa, curve.Ne, n)[compared]
    return Recall(height, curve.recall(n), predictions.mended(curve).recall(n), simulated)


@cached
def draw_machine() -> Axes:
    """Draw the three layers."""
    return diagrams.machine_diagram()


@cached
def draw_small_machine(wiring: Wiring, stimuli: Mapping[str, Stimulus]) -> list[Axes]:
    """Draw the origin points on a retina of three by three, and the stimuli."""
    pictures = list(stimuli.items())
    return [diagrams.origin_points(wiring, side=3), diagrams.gallery(pictures, side=3, across=3)]


@cached
def draw_firing(mixed: float, excitatory: float) -> list[Axes]:
    """Draw Fig. 4, with a height read off each of its first two panels."""
    return [
        charts.pa_against_size([(10 - y, y, 1) for y in (0, 3, 5, 7, 9)], [(0.5, mixed)]),
        charts.pa_against_size([(10, 0, t) for t in (1, 2, 3, 5, 7, 9)], [(0.5, excitatory)]),
    ]


@cached
def draw_firing_again(mixed: float, excitatory: float) -> list[Axes]:
    """Draw Fig. 5 and the solid curves of Fig. 6, with a height read off each."""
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


@cached
def draw_learning_of_classes(classes: Classes, sizes: Sequence[int]) -> Axes:
    """Draw Fig. 11 for source-sets of these sizes."""
    return charts.learning_of_classes(classes, sizes)
