"""Networks with one hidden layer: their wiring, their hidden units' lines, and the hidden space."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures.boundaries import classified
from perceptron.figures.plane import (
    GATE_SPAN,
    Span,
    draw_boundary,
    draw_examples,
    legend_above,
    plane,
)
from perceptron.figures.regions import sample
from perceptron.figures.style import BLUE, GREEN, INK, MUTED, PAPER, PURPLE, RED
from perceptron.figures.wiring import canvas, draw_node, draw_wire
from perceptron.learners.threshold_network import ThresholdNetwork
from perceptron.tables.values import plain

_LINES = [(PURPLE, "-"), (GREEN, "--"), (RED, "-."), (INK, ":")]


def network_diagram(network: ThresholdNetwork, output: str = r"\hat y") -> Axes:
    """Return the wiring, with each weight on its wire and each bias beside its unit."""
    inputs, hidden = _column(0, len(network.hidden[0].weights)), _column(2.3, len(network.hidden))
    reach = max(inputs[0][1], hidden[0][1]) + 0.75
    axes = canvas((-0.4, 4.7), (-reach, reach))
    for j, at in enumerate(inputs, start=1):
        draw_node(axes, at, f"$x_{j}$")
    for k, (at, unit) in enumerate(zip(hidden, network.hidden, strict=True), start=1):
        _draw_unit(axes, at, f"$h_{k}$", unit, inputs)
    _draw_unit(axes, (4.1, 0), f"${output}$", network.output, hidden)
    return axes


def hidden_lines(network: ThresholdNetwork, examples: Examples, span: Span = GATE_SPAN) -> Axes:
    """Return each hidden unit's boundary, and a tint where the whole network gives 1."""
    axes = plane(span)

    def fires(units: Sequence[Unit], points: np.ndarray) -> np.ndarray:
        weights = np.array([(*unit.weights, unit.bias) for unit in units], dtype=float)
        return np.asarray(points @ weights[:, :-1].T + weights[:, -1] >= 0)

    outputs = sample(axes, lambda grid: fires([network.output], fires(network.hidden, grid)))
    axes.contourf(*outputs, [0.5, 1.5], colors=[BLUE], alpha=0.12)
    for k, unit in enumerate(network.hidden):
        colour, dashes = _LINES[k % len(_LINES)]
        draw_boundary(axes, unit, shade=False, color=colour, ls=dashes, label=f"$h_{k + 1}$")
    legend_above(axes, columns=4)
    draw_examples(axes, examples)
    return axes


def hidden_space(codes: ArrayLike, examples: Examples, output: Unit) -> Axes:
    """Return where two hidden units send each row, named by its bits, and the output's boundary."""
    points = np.asarray(codes, dtype=float)
    axes = classified(Examples(points, examples.labels), output)
    axes.set(xlabel="$h_1$", ylabel="$h_2$")
    names: dict[tuple[float, ...], list[str]] = {}
    for code, row in zip(points, examples.points, strict=True):
        names.setdefault(tuple(code.round()), []).append("".join(map(str, row)))
    for (h1, h2), rows in names.items():
        axes.text(h1, h2 + (0.18 if h2 else -0.18), ", ".join(rows), ha="center", va="center")
    return axes


def _column(x: float, count: int) -> list[Span]:
    return [(x, 1.6 * ((count - 1) / 2 - i)) for i in range(count)]


def _draw_unit(axes: Axes, at: Span, name: str, unit: Unit, sources: Sequence[Span]) -> None:
    draw_node(axes, at, name, BLUE)
    paper = {"facecolor": PAPER, "edgecolor": "none", "pad": 1.5}
    for source, weight in zip(sources, unit.weights, strict=True):
        draw_wire(axes, source, at)
        share = 0.32 if len(sources) > 1 and source[0] == 0 else 0.45
        x, y = source + share * np.subtract(at, source)
        if source[1] == at[1]:  # A level wire would read as a minus sign.
            y += 0.2 if y > 0 else -0.22
        axes.text(x, y, f"${plain(weight)}$", color=PURPLE, ha="center", va="center", bbox=paper)
    side = 0.52 if at[1] > 0 else -0.55
    bias = f"bias ${plain(unit.bias)}$"
    axes.text(at[0], at[1] + side, bias, color=MUTED, ha="center", va="center", size=9)
