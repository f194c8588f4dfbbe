"""Networks with one hidden layer: their wiring, their hidden units' lines, and the hidden space."""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures.boundaries import classified
from perceptron.figures.marks import floats, legend_above, write
from perceptron.figures.plane import GATE_SPAN, Span, draw_examples, draw_line, plane
from perceptron.figures.regions import sample
from perceptron.figures.style import BLUE, LINES, MUTED, PAPER, PURPLE, canvas
from perceptron.figures.wiring import Place, column, draw_node, draw_wire
from perceptron.learners.threshold_network import ThresholdNetwork
from perceptron.tables.values import plain


def network_diagram(network: ThresholdNetwork, output: str = r"\hat y") -> Axes:
    """Return the wiring, with each weight on its wire and each bias beside its unit."""
    inputs = column((0, 0), len(network.hidden[0].weights), 1.6)
    hidden = column((2.3, 0), len(network.hidden), 1.6)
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
        weights = floats([(*unit.weights, unit.bias) for unit in units])
        return np.asarray(points @ weights[:, :-1].T + weights[:, -1] >= 0)

    outputs = sample(axes, lambda grid: fires([network.output], fires(network.hidden, grid)))
    axes.contourf(*outputs, [0.5, 1.5], colors=[BLUE], alpha=0.12)
    for k, (unit, (colour, dashes)) in enumerate(zip(network.hidden, cycle(LINES)), start=1):
        draw_line(axes, unit, colour, ls=dashes, label=f"$h_{k}$")
    legend_above(axes, columns=4)
    draw_examples(axes, examples)
    return axes


def hidden_space(codes: ArrayLike, examples: Examples, output: Unit) -> Axes:
    """Return where two hidden units send each row, named by its bits, and the output's boundary."""
    points = floats(codes)
    axes = classified(Examples(points, examples.labels), output)
    axes.set(xlabel="$h_1$", ylabel="$h_2$")
    names: dict[tuple[float, ...], list[str]] = {}
    for code, row in zip(points, examples.points, strict=True):
        names.setdefault(tuple(code.round()), []).append("".join(map(str, row)))
    for (h1, h2), rows in names.items():
        write(axes, (h1, h2 + (0.18 if h2 else -0.18)), ", ".join(rows))
    return axes


def _draw_unit(axes: Axes, at: Place, name: str, unit: Unit, sources: Sequence[Place]) -> None:
    draw_node(axes, at, name, BLUE)
    paper = {"facecolor": PAPER, "edgecolor": "none", "pad": 1.5}
    for source, weight in zip(sources, unit.weights, strict=True):
        draw_wire(axes, source, at)
        share = 0.32 if len(sources) > 1 and source[0] == 0 else 0.45
        x, y = source + share * np.subtract(at, source)
        if source[1] == at[1]:  # A level wire would read as a minus sign.
            y += 0.2 if y > 0 else -0.22
        write(axes, (x, y), f"${plain(weight)}$", color=PURPLE, bbox=paper)
    side = 0.52 if at[1] > 0 else -0.55
    write(axes, (at[0], at[1] + side), f"bias ${plain(unit.bias)}$", color=MUTED, size=9)
