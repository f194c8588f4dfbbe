"""Problems on the dual form, and on scoring a point with a kernel."""

from dataclasses import replace

from perceptron.core.examples import Examples
from perceptron.core.numbers import dot
from perceptron.core.training import train
from perceptron.core.unit import Unit
from perceptron.learners.kernels import polynomial
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.draws import (
    Draw,
    labelled_by,
    needs_every_weight_to_learn,
    rows_record,
)
from perceptron.practice.sheets.parts import Ask, Block, Problem
from perceptron.tables.formulas import tex_operand
from perceptron.tables.records import strings, unit_record
from perceptron.tables.table import SCORE, Table
from perceptron.tables.values import Symbol, maths, tex

_ROWS = 3
_MOST_EPOCHS = 5
_LARGEST_COUNT = 3
_LARGEST_PRODUCT = 8


@needs_every_weight_to_learn
def dual(draw: Draw) -> Problem | None:
    """Run the rule from a Gram matrix, and rebuild the unit from the counts."""
    say = draw.dialect
    rows = labelled_by(draw.unit(halves=True), draw.points(_ROWS))
    if rows is None:
        return None
    rule = replace(say.rule, weights=None, bias=0, order="cycle")
    run = train(rows, rule, max_epochs=_MOST_EPOCHS)
    updates = [step for step in run.steps() if step.error]
    numbers = range(1, _ROWS + 1)
    tallies = [
        tuple(sum(step.row == i for step in updates[: k + 1]) for i in numbers)
        for k in range(len(updates))
    ]
    if run.status != "converged" or len({step.row for step in updates}) < 2 or len(updates) < 3:
        return None
    alpha, gram = tallies[-1], [tuple(dot(x, other) for other in rows.points) for x in rows.points]
    times = rf"{tex(rule.step_size)} \cdot " * (rule.step_size != 1)
    question = (
        rf"The dual form keeps a count $\alpha_i$ of the updates that row $i$ has caused. Row $j$ "
        rf"then scores $z = {times}\sum_i \alpha_i {say.sign}_i {_lifted(say, 'G_{ij}')}$, where "
        f"$G_{{ij}}$ is the dot product of rows $i$ and $j$ as they are listed{_sign(say)}. Find "
        r"$G$. Start from zero counts, and go round the rows until an epoch has no update. Give "
        r"$\alpha$, and the unit that it stands for."
    )
    signed = [count * (2 * y - 1) for count, y in zip(alpha, rows.labels, strict=True)]
    terms = " + ".join(
        rf"{tex_operand(c * rule.step_size)} \cdot {maths(say.w(lifted))}"
        for c, lifted in zip(signed, (Unit(x, 1) for x in rows.points), strict=True)
    )
    rebuilt = f"$w = {terms} = {maths(say.w(run.unit))}$"
    if say.plus_constant:
        rebuilt += (
            f". The multiples add up to ${tex(run.bias)}$, so "
            f"${say.constant} = {tex(say.value(run.unit))}$"
        )
    solution: list[Block] = [
        "From a zero start the weights are a sum of rows, so a score needs only dot products "
        "between rows. The first table is $G$. The second lists the updates; no other "
        "presentation changes a count.",
        Table(
            [Symbol("G", "G"), *numbers], [(i, *row) for i, row in zip(numbers, gram, strict=True)]
        ),
        Table(
            ["epoch", "row", SCORE, Symbol("alpha", r"\alpha")],
            [(s.epoch, s.row, s.score, tally) for s, tally in zip(updates, tallies, strict=True)],
        ),
        f"Epoch {run.epochs} has no update. Each row was added or subtracted once for each of its "
        f"updates, so {rebuilt}.",
    ]
    return Problem(
        "dual",
        "The dual form",
        [question, say.table(rows)],
        solution,
        rows_record(rows),
        {"gram": list(map(strings, gram)), "alpha": list(alpha), **unit_record(run.unit)},
        room=10,
        asks=[
            *(Ask(f"Row {i} of $G$", row) for i, row in zip(numbers, gram, strict=True)),
            Ask(r"Counts $\alpha$", alpha),
            *say.asks(run.unit),
        ],
    )


@needs_every_weight_to_learn
def kernel(draw: Draw) -> Problem | None:
    """Score a new point from three rows, their counts and a quadratic kernel."""
    say, chance = draw.dialect, draw.chance
    *points, new = draw.points(_ROWS + 1)
    rows = Examples(points, chance.sample((0, 0, 1, 1), _ROWS))
    alpha = [chance.between(1, _LARGEST_COUNT) for _ in points]
    products = [dot(x, new) for x in points]
    values = [polynomial(2)(x, new) for x in points]
    signed = [count * (2 * y - 1) for count, y in zip(alpha, rows.labels, strict=True)]
    lifted = [value + say.rule.use_bias for value in values]
    z = dot(signed, lifted)
    if max(max(products), -min(products)) > _LARGEST_PRODUCT or z == 0:
        return None
    output = say.rule.output(z)
    question = (
        r"A kernel perceptron has stored these rows, each with a count $\alpha_i$. Its kernel is "
        r"$K(p, q) = (p \cdot q + 1)^2$. It gives a point $q$ the score "
        rf"$z = \sum_i \alpha_i {say.sign}_i {_lifted(say, 'K(p_i, q)')}$, where $p_i$ is row $i$ "
        f"as it is listed{_sign(say)}. For $q = {maths(new)}$, find the three values of the "
        "kernel, the score and the class."
    )
    listing = say.table(rows)
    stored = Table(
        [*listing.headings, Symbol("alpha", r"\alpha")],
        [(*row, count) for row, count in zip(listing.rows, alpha, strict=True)],
    )
    total = " + ".join(rf"{tex_operand(c)} \cdot {k}" for c, k in zip(signed, lifted, strict=True))
    solution: list[Block] = [
        "The kernel is the dot product of two points' quadratic features, found without listing "
        "them. Each stored row votes for its own class, by its count and its value of the kernel.",
        Table(
            ["row", Symbol("p.q", r"p \cdot q"), Symbol("K", "K(p, q)")],
            list(zip(range(1, _ROWS + 1), products, values, strict=True)),
        ),
        f"So $z = {total} = {tex(z)}$, and the point is in {say.class_name(output)}.",
    ]
    unlifted = {"Add $1$ to each value of the kernel, for the bias.": dot(signed, values)}
    return Problem(
        "kernel",
        "A score from a kernel",
        [question, stored],
        solution,
        {**rows_record(rows), "alpha": alpha, "point": strings(new)},
        {"kernel": strings(values), "score": str(z), "output": output},
        room=4,
        asks=[
            Ask("$K$ for rows 1, 2 and 3", tuple(values)),
            Ask("Score $z$", z, slips=unlifted),
            say.ask_class("Class", z),
        ],
    )


def _lifted(say: Dialect, product: str) -> str:
    """The constant input adds 1 to every dot product."""
    return f"({product} + 1)" if say.constant else product


def _sign(say: Dialect) -> str:
    return "" if say.signed_labels else ", and $s_i$ is $1$ for class $1$ and $-1$ otherwise"
