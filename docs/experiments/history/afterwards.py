"""Blame in a small network, and MADALINE's runs, for chapter 11."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Examples, Unit, gate
from perceptron.core.numbers import Number, NumberLike, Vector
from perceptron.figures.learners.networks import hidden_lines, network_diagram
from perceptron.history.afterwards import figures
from perceptron.history.afterwards.madaline import blamed, corrected, train_madaline, vote
from perceptron.history.minsky_papert.coefficients import parity_perceptron
from perceptron.learners.threshold_network import ThresholdNetwork, parity_network
from perceptron.tables.values import text

XOR = gate("xor")

draw_years, draw_committee = cached(figures.working_years), cached(figures.committee_lines)


class Verdict(NamedTuple):
    """What a committee does with one row."""

    point: Vector
    label: int
    scores: list[Number]
    vote: int
    blamed: str


def network(
    first: NumberLike = "-0.5", second: NumberLike = "-2.5", last: NumberLike = "-0.5"
) -> ThresholdNetwork:
    """Return the network that nearly computes XOR, or the same with other biases."""
    return ThresholdNetwork((Unit((1, 1), first), Unit((1, 1), second)), Unit((1, -1), last))


def stepped_error(bias: float) -> int:
    """Return the network's error on XOR when its second hidden unit has this bias."""
    return network(second=bias).errors(XOR)


def smooth_error(bias: float, gain: float) -> float:
    """Return the same error with sigmoids in place of the steps."""
    return figures.smoothed_error(network(second=bias), XOR, gain)


def downhill_from(bias: float, gain: float, stride: float = 0.05) -> float:
    """Raise the bias for as long as the smooth error falls."""
    while smooth_error(bias + stride, gain) < smooth_error(bias, gain):
        bias += stride
    return bias


def madaline_epoch(units: Sequence[Unit], rows: Examples) -> tuple[list[Verdict], Sequence[Unit]]:
    """Return the verdict on each row, and the units at the end."""
    verdicts = []
    for x, y in rows:
        blame = blamed(units, x, y)
        name = f"unit {text(blame[0] + 1)}" if blame else "none"
        verdicts.append(Verdict(x, y, [unit.score(x) for unit in units], vote(units, x), name))
        units = corrected(units, x, y)
    return verdicts, units


@cached
def madaline_endings(sizes: Sequence[int], trials: int, reach: int) -> dict[int, Counter[str]]:
    """Count how three units end on parity of each size, from random weights up to `reach`."""
    solution = Unit((1, 1, 1), -1), Unit((-1, -1, -1), 1), Unit((1, 1, 1), -3)
    assert all(vote(solution, x) == y for x, y in gate("xor", 3)), "there is one to be found"
    chance = Random(0)

    def ending(d: int) -> str:
        numbers = [[chance.randint(-reach, reach) for _ in range(d + 1)] for _ in range(3)]
        return train_madaline(gate("xor", d), [Unit(w, b) for *w, b in numbers]).status

    return {d: Counter(ending(d) for _ in range(trials)) for d in sizes}


@cached
def costs_of_parity(n: int) -> tuple[int, Number, int, Number]:
    """Return the number of masks and their largest weight, then the same for hidden units."""
    masks, net = parity_perceptron(range(n)).weights, parity_network(n)
    assert net.errors(gate("xor", n)) == 0
    assert all(-n < unit.bias < n for unit in net.hidden)
    largest = _largest(w for unit in (*net.hidden, net.output) for w in unit.weights)
    return len(masks), _largest(masks.values()), len(net.hidden), largest


def _largest(weights: Iterable[Number]) -> Number:
    return max(max(w, -w) for w in weights)


@cached
def draw_faulty_network() -> list[Axes]:
    """Draw the network's wires, and its two hidden boundaries."""
    return [network_diagram(network()), hidden_lines(network(), XOR)]


@cached
def draw_errors(here: float, gain: float) -> list[Axes]:
    """Draw the stepped and the smooth error against the second hidden bias."""
    span = (-3.5, -0.5)
    return [
        figures.error_along_bias(stepped_error, span, here, "steps"),
        figures.error_along_bias(lambda bias: smooth_error(bias, gain), span, here, "sigmoids"),
    ]
