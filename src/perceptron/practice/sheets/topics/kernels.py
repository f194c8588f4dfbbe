"""Problems on the dual form, and on scoring a point with a kernel."""

from collections.abc import Sequence
from dataclasses import replace

from perceptron.core.examples import Examples
from perceptron.core.numbers import dot
from perceptron.core.unit import Unit
from perceptron.learners.exact import train
from perceptron.learners.kernels import polynomial
from perceptron.practice.sheets.dialect import Dialect, by_row, times
from perceptron.practice.sheets.draws import Draw, labelled_by, rows_record
from perceptron.practice.sheets.parts import Ask, Block, Problem
from perceptron.practice.sheets.topics.topic import needs_every_weight_to_learn, topic
from perceptron.tables.records import strings, unit_record
from perceptron.tables.table import SCORE, Table
from perceptron.tables.values import Symbol, tex

_ROWS = 3
_MOST_EPOCHS = 5
_LARGEST_COUNT = 3
_LARGEST_PRODUCT = 8
_ALPHA = Symbol("alpha", r"\alpha")


@topic("The dual form", {"the matrix": 2, "the counts": 3, "the unit": 1}, uses_rule=True)
@needs_every_weight_to_learn
def dual(draw: Draw) -> Problem | None:
    """Runs the dual form from a Gram matrix, and rebuilds the unit."""
    say = draw.dialect
    rows = labelled_by(draw.unit(halves=True), draw.points(_ROWS))
    if rows is None:
        return None
    rule = replace(say.rule, weights=None, bias=0, order="cycle")
    run = train(rows, rule, max_epochs=_MOST_EPOCHS)
    updates = [step for step in run.steps() if step.error]
    culprits, numbers = [step.row for step in updates], range(1, _ROWS + 1)
    if run.status != "converged" or len(set(culprits)) < 2 or len(updates) < 3:
        return None
    tallies = [tuple(map(culprits[: k + 1].count, numbers)) for k in range(len(updates))]
    alpha = tallies[-1]
    gram = {i: tuple(dot(x, q) for q in rows.points) for i, x in enumerate(rows.points, start=1)}
    scale = rf"{tex(rule.step_size)} \cdot " * (rule.step_size != 1)
    question = (
        rf"The dual form keeps a count $\alpha_i$ of the updates that row $i$ has caused. Row $j$ "
        rf"then scores $z = {scale}\sum_i \alpha_i {say.sign}_i {_lifted(say, 'G_{ij}')}$, where "
        f"$G_{{ij}}$ is the dot product of rows $i$ and $j$ as they are listed{_sign(say)}. Find "
        r"$G$. Start from zero counts, and go round the rows until an epoch has no update. Give "
        r"$\alpha$, and the unit that it stands for."
    )
    terms = " + ".join(
        times(c * rule.step_size, say.w(Unit(x, 1)))
        for c, x in zip(_signed(alpha, rows), rows.points, strict=True)
    )
    rebuilt = f"$w = {terms} = {tex(say.w(run.unit))}$"
    if say.plus_constant:
        rebuilt += (
            f". The multiples add up to ${tex(run.bias)}$, so "
            f"${say.constant} = {tex(say.value(run.unit))}$"
        )
    solution: list[Block] = [
        "From a zero start the weights are a sum of rows, so a score needs only dot products "
        "between rows. The first table is $G$. The second lists the updates; no other "
        "presentation changes a count.",
        Table([Symbol("G", "G"), *gram], [(i, *row) for i, row in gram.items()]),
        Table(
            ["epoch", "row", SCORE, _ALPHA],
            [(s.epoch, s.row, s.score, tally) for s, tally in zip(updates, tallies, strict=True)],
        ),
        f"Epoch {run.epochs} has no update. Each row was added or subtracted once for each of its "
        f"updates, so {rebuilt}.",
    ]
    answer = {"gram": [*map(strings, gram.values())], "alpha": [*alpha], **unit_record(run.unit)}
    asks = [Ask(f"Row {i} of $G$", row) for i, row in gram.items()]
    asks += [Ask(r"Counts $\alpha$", alpha), *say.asks(run.unit)]
    return Problem([question, say.table(rows)], solution, rows_record(rows), answer, asks, room=10)


@topic("A score from a kernel", {"the values of the kernel": 2, "the score": 1, "the class": 1})
@needs_every_weight_to_learn
def kernel(draw: Draw) -> Problem | None:
    """Scores a new point with a quadratic kernel."""
    say, chance = draw.dialect, draw.chance
    *points, new = draw.points(_ROWS + 1)
    rows = Examples(points, chance.sample((0, 0, 1, 1), _ROWS))
    alpha = [chance.between(1, _LARGEST_COUNT) for _ in points]
    products = [dot(x, new) for x in points]
    values = [polynomial(2)(x, new) for x in points]
    signed = _signed(alpha, rows)
    lifted = [value + say.rule.use_bias for value in values]
    z = dot(signed, lifted)
    if max(max(products), -min(products)) > _LARGEST_PRODUCT or z == 0:
        return None
    output = say.rule.output(z)
    question = (
        r"A kernel perceptron has stored these rows, each with a count $\alpha_i$. Its kernel is "
        r"$K(p, q) = (p \cdot q + 1)^2$. It gives a point $q$ the score "
        rf"$z = \sum_i \alpha_i {say.sign}_i {_lifted(say, 'K(p_i, q)')}$, where $p_i$ is row $i$ "
        f"as it is listed{_sign(say)}. For $q = {tex(new)}$, find the three values of the "
        "kernel, the score and the class."
    )
    total = " + ".join(map(times, signed, lifted))
    solution: list[Block] = [
        "The kernel is the dot product of two points' quadratic features, found without listing "
        "them. Each stored row votes for its own class, by its count and its value of the kernel.",
        by_row({Symbol("p.q", r"p \cdot q"): products, Symbol("K", "K(p, q)"): values}),
        f"So $z = {total} = {tex(z)}$, and the point is in {say.class_name(output)}.",
    ]
    unlifted = {"Add $1$ to each value of the kernel, for the bias.": dot(signed, values)}
    asks = [
        Ask("$K$ for rows 1, 2 and 3", tuple(values)),
        Ask("Score $z$", z, slips=unlifted),
        say.ask_class("Class", z),
    ]
    givens = {**rows_record(rows), "alpha": alpha, "point": strings(new)}
    answer = {"kernel": strings(values), "score": str(z), "output": output}
    return Problem([question, say.table(rows, {_ALPHA: alpha})], solution, givens, answer, asks)


def _signed(counts: Sequence[int], rows: Examples) -> list[int]:
    return [count if y else -count for count, y in zip(counts, rows.labels, strict=True)]


def _lifted(say: Dialect, product: str) -> str:
    """The constant input adds 1 to every dot product."""
    return f"({product} + 1)" if say.constant else product


def _sign(say: Dialect) -> str:
    return "" if say.signed_labels else ", and $s_i$ is $1$ for class $1$ and $-1$ otherwise"
