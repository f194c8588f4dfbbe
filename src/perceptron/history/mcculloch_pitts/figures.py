"""Diagrams of McCulloch-Pitts nets. The number in a neuron is its threshold."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes

from perceptron.figures.marks import write
from perceptron.figures.style import BLUE, MUTED, canvas
from perceptron.figures.wiring import RADIUS, Place, column, draw_node, draw_wire
from perceptron.history.mcculloch_pitts.neurons import Net, Neuron


def net_diagram(net: Net, places: Mapping[str, Place]) -> Axes:
    """Return a net without loops or repeated synapses, each name drawn at its place."""
    xs, ys = zip(*places.values(), strict=True)
    axes = canvas((min(xs) - 0.7, max(xs) + 0.8), (min(ys) - 0.45, max(ys) + 0.7))
    _draw_net(axes, net, places)
    return axes


def neuron_diagram(neuron: Neuron, inputs: Sequence[str], name: str = "") -> Axes:
    """Return one neuron, with its inputs in a column to its left."""
    return net_diagram({name: neuron}, _fan(inputs, name, (0, 0)))


def gallery(neurons: Mapping[str, Neuron], inputs: tuple[str, str]) -> Axes:
    """Return named neurons of two inputs, two to a line."""
    axes = canvas((-0.4, 5.2), (-1.5 * ((len(neurons) - 1) // 2) - 0.55, 0.75))
    for i, (name, neuron) in enumerate(neurons.items()):
        _draw_net(axes, {name: neuron}, _fan(inputs, name, (2.9 * (i % 2), -1.5 * (i // 2))))
    return axes


def _fan(inputs: Sequence[str], name: str, left: Place) -> dict[str, Place]:
    (x, y), places = left, dict(zip(inputs, column(left, len(inputs), 0.7), strict=True))
    return {**places, name: (x + 0.5 + 0.45 * len(inputs), y)}


def _draw_net(axes: Axes, net: Net, places: Mapping[str, Place]) -> None:
    for name, (x, y) in places.items():
        if name not in net:
            write(axes, (x + 0.1, y), name, ha="right")
    sources = {source for n in net.values() for source in (*n.excitatory, *n.inhibitory)}
    for name, neuron in net.items():
        x, y = places[name]
        draw_node(axes, (x, y), str(neuron.threshold), BLUE)
        write(axes, (x, y + RADIUS + 0.08), name, va="bottom", color=MUTED, size=9)
        for source in (*neuron.excitatory, *neuron.inhibitory):
            gaps = (RADIUS if source in net else 0.2, RADIUS)
            draw_wire(axes, places[source], (x, y), gaps, source in neuron.inhibitory)
        if name not in sources:
            draw_wire(axes, (x, y), (x + 0.75, y), (RADIUS, 0))
