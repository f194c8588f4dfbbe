"""The nerve cell and the nets of chapter 1, and where their parts are drawn."""

from collections.abc import Iterable, Sequence

import numpy as np
from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Examples, gate
from perceptron.core.numbers import Number
from perceptron.figures.style import BLUE, GREEN, INK, MUTED, ORANGE, PURPLE, canvas
from perceptron.figures.wiring import draw_node
from perceptron.history.mcculloch_pitts.figures import gallery, net_diagram, neuron_diagram
from perceptron.history.mcculloch_pitts.neurons import (
    HEAT_ILLUSION,
    Net,
    Neuron,
    row_detectors,
    simulate,
)
from perceptron.learners.sweeps import hebb_sweep

Row = tuple[Sequence[Number], int]

INPUTS = ("$x_1$", "$x_2$")
_second, _first = row_detectors(gate("xor"), INPUTS)
XOR_NET: Net = {"first": _first, "second": _second, "XOR": Neuron(1, ("first", "second"))}

draw_neuron, draw_gates = cached(neuron_diagram), cached(gallery)


def column(neuron: Neuron) -> tuple[int, ...]:
    """Return the outputs of a neuron of two inputs, in the order of a truth table."""
    return neuron.truth_table(INPUTS).labels


def settled(point: Sequence[int]) -> list[int]:
    """Return the output of each neuron of the XOR net, with `point` held on its inputs."""
    held = {name: [bit] * len(XOR_NET) for name, bit in zip(INPUTS, point, strict=True)}
    return [ticks[-1] for ticks in simulate(XOR_NET, held).values()]


def feel(cold: Sequence[int]) -> dict[str, tuple[int, ...]]:
    """Return each neuron of the heat illusion, tick by tick, when there is cold and no heat."""
    return simulate(HEAT_ILLUSION, {"heat": [0] * len(cold), "cold": cold})


def bipolar(examples: Examples) -> list[Row]:
    """Return the rows with −1 in place of 0, in the inputs and the labels."""
    return [([2 * bit - 1 for bit in x], 2 * y - 1) for x, y in examples]


def hebb_net(rows: Iterable[Row]) -> list[tuple[int, ...]]:
    """Return the weights, and then the bias, after each row of one pass from zero."""
    points, targets = zip(*rows, strict=True)
    w, after = [0] * (len(points[0]) + 1), []
    for i in range(len(points)):
        hebb_sweep(points, targets, [i], w, (1, 1))
        after.append(tuple(w))
    return after


@cached
def draw_xor_net() -> Axes:
    """Draw the inputs, the two detectors and the output from left to right."""
    places = [(0, 1.4), (0, 0), (2.3, 1.4), (2.3, 0), (3.7, 0.7)]
    return net_diagram(XOR_NET, dict(zip([*INPUTS, *XOR_NET], places, strict=True)))


@cached
def draw_heat_illusion() -> Axes:
    """Draw the net, with its sensors on the left and its feelings on the right."""
    sensors = {"heat": (0, 2.7), "cold": (0, 0)}
    delays = {"late": (1.3, 0), "ended": (2.7, 1.75)}
    feelings = {"feel hot": (4, 2.7), "feel cold": (3.6, -1.3)}
    return net_diagram(HEAT_ILLUSION, {**sensors, **delays, **feelings})


@cached
def draw_nerve_cell() -> Axes:
    """Draw a cell, each part named above the part of the model that stands for it."""
    axes = canvas((-1.75, 4.05), (-2.2, 1.45))
    draw_node(axes, (0, 0), "", BLUE, radius=0.45)
    draw_node(axes, (0, 0), "", BLUE, radius=0.13)
    for degrees in 95, 140, 185, 230:
        _branch(axes, 0.45 * np.exp(1j * np.radians(degrees)), degrees, 0.45, GREEN, forks=2)
    along = np.linspace(0.45, 2.75, 40)
    axes.plot(along, 0.07 * np.sin(np.linspace(0, 2 * np.pi, 40)), color=ORANGE, lw=2.6)
    for degrees in -50, 0, 50:
        tip = _branch(axes, 2.75, degrees, 0.65, ORANGE, forks=0)
        axes.plot(tip.real, tip.imag, "o", ms=7, color=PURPLE)
    arrow = {"arrowstyle": "-|>", "color": INK, "lw": 1}
    axes.annotate("", (2.2, 0.35), (1.1, 0.35), arrowprops=arrow)
    axes.text(1.6, 0.5, "pulse", ha="center", size=9)
    for x, part, role, colour in (
        (-1.15, "dendrites", "inputs", GREEN),
        (0.3, "soma", "count and\nthreshold", BLUE),
        (1.7, "axon", "output", ORANGE),
        (3.2, "synapses", "wires to\nother cells", PURPLE),
    ):
        axes.text(x, -1.5, part, ha="center", color=colour, weight="bold", size=10)
        axes.text(x, -1.62, role, ha="center", va="top", color=MUTED, size=9)
    return axes


def _branch(
    axes: Axes, start: complex, degrees: float, length: float, colour: str, forks: int
) -> complex:
    end = complex(start + length * np.exp(1j * np.radians(degrees)))
    axes.plot([start.real, end.real], [start.imag, end.imag], color=colour, lw=1.1 + 0.6 * forks)
    for turn in (-24, 22) if forks else ():
        _branch(axes, end, degrees + turn, 0.62 * length, colour, forks - 1)
    return end
