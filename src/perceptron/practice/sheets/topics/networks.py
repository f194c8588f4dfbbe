"""A problem on back-propagation. The forward pass is given, so that every answer is exact."""

from fractions import Fraction

from perceptron.core.numbers import exact
from perceptron.practice.sheets.draws import WEIGHTS, Draw
from perceptron.practice.sheets.parts import Ask, Problem
from perceptron.tables.formulas import tex_operand
from perceptron.tables.records import strings
from perceptron.tables.values import maths, tex

_OUTPUTS = [Fraction(tenths, 10) for tenths in (2, 4, 5, 6, 8)]


def backprop(draw: Draw) -> Problem | None:
    """Find the deltas of a network with two hidden units, and take one step of descent."""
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
        f"inputs ${maths(x)}$ the hidden units give $h = {maths(h)}$, and the output unit gives "
        f"$p = {tex(p)}$. The target is $t = {y}$, and the loss is the cross-entropy. The output "
        f"unit's weights are $v = {maths(v)}$, and the first hidden unit's are $u = {maths(w)}$. "
        "Find the slope of the loss with respect to each unit's score: "
        r"$\delta$ for the output, and $\delta_1$ and $\delta_2$. Then give $v$ and $u$ after one "
        rf"step of gradient descent with the rate $\eta = {tex(rate)}$."
    )
    hidden = (
        rf"$\delta_{k + 1} = {tex_operand(delta)} \cdot {tex_operand(v[k])} \cdot {tex(h[k])} "
        rf"\cdot {tex(1 - h[k])} = {tex(deltas[k])}$"
        for k in range(2)
    )
    solution = (
        "With the cross-entropy, the output's delta is its error: "
        rf"$\delta = p - t = {tex(p)} - {y} = {tex(delta)}$.",
        "A hidden unit's score reaches the loss through its sigmoid, whose slope is "
        r"$h_k (1 - h_k)$, and then through the weight $v_k$ as it was before the step. So "
        rf"$\delta_k = \delta v_k h_k (1 - h_k)$, which gives {' and '.join(hidden)}.",
        "A weight's slope is its unit's delta times the input on its wire, and descent subtracts "
        rf"$\eta$ times that. So $v = {maths(v)} - {tex_operand(rate * delta)} \cdot {maths(h)} = "
        rf"{maths(new_v)}$ and $u = {maths(w)} - {tex_operand(rate * deltas[0])} \cdot "
        f"{maths(x)} = {maths(new_w)}$.",
    )
    no_slope = {"The slope of the hidden sigmoid is missing.": tuple(delta * each for each in v)}
    givens = {"point": x, "hidden": h, "output_weights": v, "weights": w}
    answer = {"hidden_deltas": deltas, "output_weights": new_v, "weights": new_w}
    return Problem(
        "backprop",
        "One step of back-propagation",
        [question],
        solution,
        {name: strings(each) for name, each in givens.items()} | {"output": str(p), "label": y},
        {name: strings(each) for name, each in answer.items()} | {"delta": str(delta)},
        room=6,
        asks=[
            Ask(r"$\delta$", delta, slips={"The delta is the output less the target.": -delta}),
            Ask(r"$(\delta_1, \delta_2)$", deltas, slips=no_slope),
            Ask("New $v$", new_v),
            Ask("New $u$", new_w),
        ],
    )
