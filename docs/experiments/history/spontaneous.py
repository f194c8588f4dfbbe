"""Machines with no teacher sort the cards of chapter 9."""

from collections.abc import Sequence
from copy import copy
from random import Random
from statistics import fmean
from typing import TypeAlias

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron.history.rosenblatt.figures import charts
from perceptron.history.rosenblatt.simulations import CardTrial
from perceptron.history.rosenblatt.spontaneous import Untaught, agreement
from perceptron.tables.values import percent

Sorted: TypeAlias = dict[float, dict[int, list[float]]]
"""By decay, and then by the number of cards seen: each machine's agreement with left and right."""


@cached
def left_alone(machines: int, decay: float, pauses: Sequence[int]) -> Sorted:
    """Show each machine the same cards with `decay` and without, and test it at the `pauses`."""
    found: Sorted = {rate: {seen: [] for seen in pauses} for rate in (decay, 0)}
    for seed in range(machines):
        deck, sides = zip(*CardTrial(seed).deck, strict=True)
        dealt = Random(seed).choices(range(len(deck)), k=pauses[-1])
        blank = Untaught(deck, decay)
        for rate, tests in found.items():
            machine = copy(blank)
            machine.decay = rate
            for start, end in zip((0, *pauses), pauses, strict=False):
                machine.watch(dealt[start:end])
                tests[end].append(agreement(machine.responses(), sides))
    return found


@cached
def draw_sorting(found: Sorted) -> Axes:
    """Draw the mean agreement as the cards go by."""
    curves = {
        f"{percent(rate)} decay" if rate else "no decay": [fmean(test) for test in tests.values()]
        for rate, tests in found.items()
    }
    axes = charts.accuracies("cards seen", list(found[0]), curves, guessing=1 / 2)
    axes.set_ylabel("cards sorted by side")
    return axes
