"""Networks built by hand, a gradient check, and back-propagation on XOR, for chapter 15."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Unit, gate
from perceptron.figures.learners.losses import progress
from perceptron.figures.learners.networks import hidden_lines, hidden_space, network_diagram
from perceptron.figures.regions import regions
from perceptron.learners.descent import Array, numerical_gradient
from perceptron.learners.logistic import sigmoid
from perceptron.learners.network import (
    Network,
    backpropagate,
    forward,
    network_loss,
    random_network,
    train_network,
)
from perceptron.learners.threshold_network import ThresholdNetwork

XOR = gate("xor")
X, Y = np.array(XOR.points, float), np.array(XOR.labels)
NAMES = ("$W_{11}$", "$W_{12}$", "$W_{21}$", "$W_{22}$", "$b_1$", "$b_2$", "$v_1$", "$v_2$", "$c$")

draw_wires, draw_lines = cached(network_diagram), cached(hidden_lines)
draw_losses = cached(progress)


def smoothed(network: ThresholdNetwork) -> Network:
    """Return the network of sigmoids that has the same weights."""
    W = np.array([unit.weights for unit in network.hidden], float)
    b = np.array([unit.bias for unit in network.hidden], float)
    return Network(W, b, np.array(network.output.weights, float), float(network.output.bias))


def slopes_three_ways(seed: int) -> tuple[Array, Array, Array]:
    """Return a random network's slopes on XOR: measured, back-propagated, and without h(1 − h)."""
    probe = random_network(2, 2, seed).with_weights(np.random.default_rng(seed).normal(size=9))
    measured = numerical_gradient(lambda w: network_loss(probe.with_weights(w), X, Y), probe.flat())
    right = backpropagate(probe, X, Y)
    deltas = np.outer((outputs(probe) - Y) / len(Y), probe.v)
    return measured, right.flat(), right._replace(W=deltas.T @ X, b=deltas.sum(axis=0)).flat()


def outputs(network: Network, rows: Array = X) -> Array:
    """Return the probability that the network gives to each row."""
    return np.asarray(sigmoid(forward(network, rows)[1]))


@cached
def learn_xor(start: Network, rate: float, steps: int, every: int) -> tuple[Network, list[float]]:
    """Return the trained network, and its loss at the start and after `every` few steps."""
    run = train_network(start, X, Y, rate, steps, every)
    return run[-1], [network_loss(network, X, Y) for network in run]


@cached
def successes(hidden: int, seeds: Sequence[int], rate: float, steps: int, goal: float) -> int:
    """Count the random starts from which the loss on XOR falls below `goal`."""

    def succeeds(network: Network, stride: int = 50) -> bool:
        for _ in range(steps // stride):
            network = train_network(network, X, Y, rate, stride, stride)[-1]
            if network_loss(network, X, Y) < goal:
                return True
        return False

    return sum(succeeds(random_network(2, hidden, seed)) for seed in seeds)


@cached
def draw_two_spaces(network: ThresholdNetwork) -> list[Axes]:
    """Draw XOR among a threshold network's inputs, and among its hidden outputs."""
    codes = [network.code(x) for x in XOR.points]
    return [hidden_lines(network, XOR), hidden_space(codes, XOR, network.output)]


@cached
def draw_learned(network: Network) -> list[Axes]:
    """Draw XOR among a smooth network's inputs, and among its hidden outputs."""
    return [
        regions(XOR, lambda grid: forward(network, grid)[1]),
        hidden_space(forward(network, X)[0], XOR, Unit(network.v, network.c)),
    ]
