"""The tasks of the lab on hidden layers."""

from typing import Any

import numpy as np

from perceptron.core.gates import gate
from perceptron.labs.functions import FunctionTask
from perceptron.labs.verdicts import NotYet, given, likely, numbers
from perceptron.learners import network
from perceptron.learners.descent import Array, numerical_gradient
from perceptron.learners.network import Network, backpropagate
from perceptron.practice.coding.bugs import BUGS


def wiring(by_hand: Any) -> str:
    """Check that a network of threshold units computes XOR, with no tie."""
    given("by_hand", by_hand)
    if not isinstance(by_hand, Network):
        raise NotYet("`by_hand` should be a `Network`.")
    units = (max(1, numbers("b", by_hand.b).size),)
    W, b, v, c = map(numbers, "Wbvc", by_hand, [(*units, 2), units, units, ()])
    xor = gate("xor")
    X, y = np.array(xor.points, dtype=float), np.array(xor.labels)
    hidden = (X @ W.T + b >= 0).astype(int)
    outputs = hidden @ v + c >= 0
    if (outputs != y).any():
        row = int(np.argmax(outputs != y))
        causes = {
            "The output is the wrong way round on every row.": (outputs != y).all(),
            BUGS["threshold-for-bias"]: (((X @ W.T - b >= 0) @ v - c >= 0) == y).all(),
            "Rows of different classes have the same hidden outputs, so no output unit can tell "
            "them apart.": {*map(tuple, hidden[y == 0])} & {*map(tuple, hidden[y == 1])},
        }
        raise NotYet(
            f"The row {X[row].astype(int).tolist()} has the hidden outputs {hidden[row].tolist()} "
            f"and gives {outputs[row]:d}, where XOR gives {y[row]}.",
            likely(causes),
        )
    if np.isclose(X @ W.T + b, 0).any() or np.isclose(hidden @ v + c, 0).any():
        raise NotYet("It computes XOR, but a score is a tie. Move that unit's bias a little.")
    return "It computes XOR, with no tie."


# Hidden units, inputs and rows differ in number, so nothing the wrong way round can fit.
_WIDE = (
    "Network(array([[1., -1], [.5, 2], [-1, 0]]), array([.5, -1, 1]), array([1., -2, .5]), .5), "
    "array([[0., 0], [0, 1], [1, 0], [1, 1]])"
)
_NARROW = (
    "Network(array([[1., 0, -1], [2, -.5, 1]]), array([-1., .5]), array([-1., 3]), -2.), "
    "array([[1., 2, 0], [-1, 0, 1], [0, 1, 3], [2, -1, 1], [1, 1, 1]])"
)
_LABELLED = f"{_WIDE}, array([0, 1, 1, 0])", f"{_NARROW}, array([1, 0, 0, 1, 1])"

forward = FunctionTask(
    "forward",
    network.forward,
    tests=[_WIDE, _NARROW],
    parts=("h", "z"),
    mistakes={
        "The hidden biases are left out.": {"W.T + b": "W.T"},
        "The hidden biases are added after the sigmoid.": {"W.T + b)": "W.T) + b"},
        "The hidden scores do not go through the sigmoid.": {"h = sigmoid": "h = "},
        "The hidden units are still steps.": {"h = sigmoid(X @ W.T + b": "h = (X @ W.T + b >= 0"},
        "The output unit's bias is left out.": {"v + c": "v"},
        "`z` has been through the sigmoid. Return the score.": {"h @ v + c": "sigmoid(h @ v + c)"},
    },
)


measure_slopes = FunctionTask(
    "measure_slopes",
    numerical_gradient,
    tests=[
        "lambda w: w[0] ** 2 * w[1], array([3., 5]), nudge=0.5",
        "lambda w: w[0] ** 3 - w[1] * w[2], array([1., 2, -3]), nudge=0.25",
        "lambda w: np.sin(w).sum(), array([0., 1, 2, 3])",
    ],
    mistakes={
        "The two points are twice the nudge apart.": {"(2 * nudge)": "nudge"},
        "That multiplies by the nudge. Are brackets missing?": {"(2 * nudge)": "2 * nudge"},
        "The entry is nudged only upwards.": {"(w - e)) / (2 * nudge)": "(w)) / nudge"},
        "The difference is the wrong way round.": {"nudges = nudge": "nudges = -nudge"},
        "Every entry is nudged at once.": {"np.eye(len(w))": "np.ones((len(w), len(w)))"},
        "The argument `nudge` is not used.": {"nudges =": "nudge = 1e-5; nudges ="},
    },
)

gradient = FunctionTask(
    "gradient",
    backpropagate,
    tests=_LABELLED,
    parts=Network._fields,
    kind=Network,
    mistakes={
        "The slopes are added over the rows, and not averaged.": {" / len(y)": ""},
        "The output's delta has the wrong sign: these slopes point downhill.": {
            "delta = (sigmoid": "delta = -(sigmoid"
        },
        "The output's delta uses the score z in place of p.": {"sigmoid(z) - y": "z - y"},
        "The output's delta has the sigmoid's slope in it. That belongs to the squared loss.": {
            "- y)": "- y) * sigmoid(z) * sigmoid(-z)"
        },
        "The hidden deltas leave out the sigmoid's slope.": {" * h * (1 - h)": ""},
        "The hidden deltas leave out the weights that carry them back.": {
            "network.v)": "np.ones(len(network.v)))"
        },
        "The sigmoid is applied to `h` again, but `h` has been through it already.": {
            "h * (1 - h)": "sigmoid(h) * sigmoid(-h)"
        },
    },
)


def _descend(network: Network, X: Array, y: Array, rate: float, steps: int) -> Network:
    for _ in range(steps):
        slopes = backpropagate(network, X, y)
        network = network.with_weights(network.flat() - rate * slopes.flat())
    return network


descend = FunctionTask(
    "descend",
    _descend,
    tests=[f"{_LABELLED[0]}, rate=0.5, steps=3", f"{_LABELLED[1]}, rate=2, steps=2"],
    parts=Network._fields,
    kind=Network,
    mistakes={
        "The steps go uphill.": {"- rate": "+ rate"},
        "The rate is left out.": {"rate * ": ""},
        "Only one step is taken. Is the `return` inside the loop, or does each step begin again "
        "from the start?": {"range(steps)": "range(1)"},
        "One step too few is taken.": {"range(steps)": "range(1, steps)"},
        "The gradient is found once. It changes as the weights move, so find it at every step.": {
            "    for _": "    start = network\n    for _",
            "backpropagate(network": "backpropagate(start",
        },
        "The output unit's bias never moves.": {"X, y)\n": "X, y)._replace(c=0)\n"},
    },
)

TASKS = wiring, forward, measure_slopes, gradient, descend
