"""A problem on back-propagation. The forward pass is given, so that every answer is exact."""

from fractions import Fraction

from perceptron.core.numbers import Number, Vector, exact
from perceptron.practice.sheets.dialect import times
from perceptron.practice.sheets.draws import WEIGHTS, Draw
from perceptron.practice.sheets.parts import Ask, Problem
from perceptron.practice.sheets.topics.topic import topic
from perceptron.tables.records import Record, strings
from perceptron.tables.values import tex

_OUTPUTS = [Fraction(tenths, 10) for tenths in (2, 4, 5, 6, 8)]


@topic(
    "One step of back-propagation",
    {"the output's delta": 1, "the hidden deltas": 2, "the new weights": 2},
    stands_alone=True,
)
def backprop(draw: Draw) -> Problem | None:
    """Finds a small network's deltas, and takes one step of descent."""
    chance, rate, y = draw.chance, draw.request.convention.rate, draw.chance.below(2)
    (x,), w = draw.points(1), draw.unit().weights
    v, h = tuple(chance.sample(WEIGHTS, 2)), tuple(chance.sample(_OUTPUTS, 2))
    p = chance.choice(_OUTPUTS)
    if not all(x):
        return None
    delta = p - y
    deltas = tuple(exact(delta * v[k] * h[k] * (1 - h[k])) for k in range(2))
    new_v = tuple(exact(v[k] - rate * delta * h[k]) for k in range(2))
    new_w = tuple(exact(w[j] - rate * deltas[0] * x[j]) for j in range(2))
    question = (
        "A network has two hidden units and an output unit, all sigmoids with biases. On the "
        f"inputs ${tex(x)}$ the hidden units give $h = {tex(h)}$, and the output unit gives "
        f"$p = {tex(p)}$. The target is $t = {y}$, and the loss is the cross-entropy. The output "
        f"unit's weights are $v = {tex(v)}$, and the first hidden unit's are $u = {tex(w)}$. "
        "Find the slope of the loss with respect to each unit's score: "
        r"$\delta$ for the output, and $\delta_1$ and $\delta_2$. Then give $v$ and $u$ after one "
        rf"step of gradient descent with the rate $\eta = {tex(rate)}$."
    )
    hidden = (
        rf"$\delta_{k + 1} = {times(delta, v[k], h[k], 1 - h[k])} = {tex(deltas[k])}$"
        for k in range(2)
    )
    solution = (
        "With the cross-entropy, the output's delta is its error: "
        rf"$\delta = p - t = {tex(p)} - {y} = {tex(delta)}$.",
        "A hidden unit's score reaches the loss through its sigmoid, whose slope is "
        r"$h_k (1 - h_k)$, and then through the weight $v_k$ as it was before the step. So "
        rf"$\delta_k = \delta v_k h_k (1 - h_k)$, which gives {' and '.join(hidden)}.",
        "A weight's slope is its unit's delta times the input on its wire, and descent subtracts "
        rf"$\eta$ times that. So $v = {tex(v)} - {times(rate * delta, h)} = {tex(new_v)}$ and "
        f"$u = {tex(w)} - {times(rate * deltas[0], x)} = {tex(new_w)}$.",
    )
    no_slope = {"The slope of the hidden sigmoid is missing.": tuple(delta * each for each in v)}
    asks = [
        Ask(r"$\delta$", delta, slips={"The delta is the output less the target.": -delta}),
        Ask(r"$(\delta_1, \delta_2)$", deltas, slips=no_slope),
        Ask("New $v$", new_v),
        Ask("New $u$", new_w),
    ]
    givens = _record(point=x, hidden=h, output_weights=v, weights=w, output=p) | {"label": y}
    answer = _record(hidden_deltas=deltas, output_weights=new_v, weights=new_w, delta=delta)
    return Problem([question], solution, givens, answer, asks, room=6)


def _record(**values: Number | Vector) -> Record:
    return {name: strings(v) if isinstance(v, tuple) else str(v) for name, v in values.items()}
