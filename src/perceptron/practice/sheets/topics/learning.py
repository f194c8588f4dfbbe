"""Problems on the learning rule: one update, and a whole run."""

from collections.abc import Sequence
from dataclasses import replace

from perceptron.core.examples import Examples
from perceptron.core.numbers import Number
from perceptron.core.runs import Run, Step, steps
from perceptron.core.unit import Unit
from perceptron.learners.exact import train
from perceptron.practice.sheets.dialect import Dialect, times
from perceptron.practice.sheets.draws import Draw, labelled_by, rows_record
from perceptron.practice.sheets.parts import Ask, Problem
from perceptron.practice.sheets.topics.topic import topic
from perceptron.practice.slips import slipped_updates
from perceptron.tables.formulas import tex_operand
from perceptron.tables.records import run_record, step_record, strings, unit_record
from perceptron.tables.table import OUTPUT, Table, trace_table
from perceptron.tables.values import Symbol, tex
from perceptron.tables.words import counted, listed

# What an epoch is, in each order that has a name.
_EPOCHS = {
    "cycle": "An epoch is one pass through the rows, from the top.",
    "restart": "An epoch goes through the rows from the top, but ends early at an update, so "
    "that the next begins again with row 1.",
    "random": "The rule may correct any wrong row, but here always take the first. So an epoch "
    "goes through the rows from the top, and ends early at an update.",
    "batch": "An epoch is one pass through the rows, all scored with the weights that it started "
    "with. Its corrections are added at its end, and each counts as one update.",
}


@topic(
    "One update",
    {"the first score": 1, "the new unit": 2, "the second test": 1},
    uses_rule=True,
    has_ties=True,
)
def update(draw: Draw) -> Problem | None:
    """Makes one update, and says whether it was enough."""
    say, y = draw.dialect, draw.chance.below(2)
    before, (x,) = draw.unit(), draw.points(1)
    rule = replace(say.rule, weights=before.weights, bias=before.bias, order="cycle")
    first, second = steps(Examples([x], [y]), rule, epochs=2)
    if not first.error or not any(x):
        return None
    if not draw.suits(_is_tie(say, first) or _is_tie(say, second)):
        return None
    after, change = first.after, first.error * rule.step_size
    start, again = f"A unit has {say.given(before)}.", "Would the same row cause another?"
    row = f"row $x = {tex(say.point(x))}$, $y = {say.label(y)}$ causes an update"
    moved = say.w(Unit(x, int(rule.bias_learns)))
    changes = f"$w = {tex(say.w(before))} + {times(change, moved)} = {tex(say.w(after))}$"
    if say.constant and rule.fixed_bias:
        changes += f", with ${say.constant}$ as it was"
    elif say.plus_constant:
        changes += (
            f" and ${say.constant} = {tex(say.value(before))}{say.minus}"
            f"{tex_operand(change)} = {tex(say.value(after))}$"
        )
    solution = (
        "An update moves the row's score towards the side that its label calls for. The size of "
        "the step does not depend on how wrong the score was, so one step may not be enough.",
        f"The score is $z = {say.score(before, x)}$. {_test(say, first)}, so there is an update.",
        f"The multiplier is ${say.factor} = {tex(change)}$, which gives {changes}.",
        f"The new score is $z = {say.score(after, x)}$. {_test(say, second)}, so the row would "
        f"{'cause another update' if second.error else 'now be left alone'}.",
    )
    givens = {**unit_record(before), "point": strings(x), "label": y}
    answer = {**unit_record(after), "score": str(second.score), "again": bool(second.error)}
    asks = [
        Ask("Score $z$ before the update", first.score),
        *say.asks(after, "New ", dict(slipped_updates(first, say.threshold))),
        Ask.yes_or_no("Another update?", bool(second.error)),
    ]
    question = f"{start} Show that the {row}, and make it. {again}"
    online = f"{start} The {row}. Make it. {again}"
    return Problem([question], solution, givens, answer, asks, online=[online])


@topic(
    "A run by hand",
    {"the steps": 5, "the last unit and the count": 2, "what the ending shows": 1},
    uses_rule=True,
    has_ties=True,
    non_separable="never",
)
def trace(draw: Draw) -> Problem | None:
    """Runs the rule until it converges or cycles."""
    say, request = draw.dialect, draw.request
    rows = _rows(draw)
    if rows is None:
        return None
    least, most = request.updates
    rule, givens = say.rule, rows_record(rows)
    if rule.order == "shuffle":
        givens["order"] = draw.chance.sample(range(1, len(rows) + 1), len(rows))
        rule = replace(rule, order=tuple(givens["order"]))
    # Every epoch but a clean one has an update, and only a restart cuts one short.
    epochs = most + 1 if rule.restarts else request.most_presentations // len(rows)
    run = train(rows, rule, max_epochs=epochs)
    ending = "converged" if draw.separable else "cycle"
    if run.status != ending or not least <= run.updates <= most:
        return None
    taken = list(run.steps())
    has_tie = any(_is_tie(say, step) for step in taken)
    if len(taken) > request.most_presentations or not draw.suits(has_tie):
        return None
    if isinstance(rule.order, tuple):
        order = ", ".join(map(str, rule.order))
        epoch = f"An epoch is one pass through the rows, in the order {order}."
    else:
        epoch = _EPOCHS[str(request.convention.order)]
    task = (
        f"Train a unit on these rows, starting from {say.given(taken[0].before)}. {epoch} Stop "
        "after an epoch with no update. Stop also if an epoch ends with the same "
        f"{say.whole_unit} as it or an earlier epoch started with. Give the last unit and the "
        "number of updates"
    )
    running = " The last column includes the epoch's corrections so far."
    solution = (
        "A correction for one row can spoil another, so no row is settled until a whole epoch "
        f"passes without an update. Each line is one presentation, and shows {say.whole_unit} "
        f"before and after it.{running * (say.rule.order == 'batch')}",
        _table(say, taken),
        _ending(say, run),
    )
    return Problem(
        [f"{task}, and say what the ending shows about the rows.", say.table(rows)],
        solution,
        givens,
        {**run_record(run), "steps": [step_record(step) for step in taken]},
        [*say.asks(run.unit, "Last "), Ask("Updates", run.updates)],
        room=min(request.most_presentations * 2 // 3, 28),
        online=[f"{task}.", say.table(rows)],
        for_marker=f"The run {'converges' if draw.separable else 'cycles'}.{_ties(say, taken)}",
    )


def _rows(draw: Draw) -> Examples | None:
    points = draw.points(draw.request.rows, draw.request.inputs)
    if draw.separable:
        return labelled_by(draw.unit(draw.request.inputs, halves=True), points)
    labels = [draw.chance.below(2) for _ in points]
    return Examples(points, labels) if len(set(labels)) == 2 else None


def _signed_score(step: Step) -> Number:
    return step.score if step.label else -step.score


def _is_tie(say: Dialect, step: Step) -> bool:
    """A zero start scores every row zero until the first update, so that does not count."""
    untouched = not any(step.before.weights) and not step.before.bias and step.epoch == 1
    return _signed_score(step) == say.edge and not untouched


def _test(say: Dialect, step: Step) -> str:
    if say.signed:
        relation = r"\le" if step.error else ">"
        return f"Then ${say.sign} z = {tex(_signed_score(step))} {relation} {tex(say.edge)}$"
    verdict = "is not" if step.error else "is"
    return rf"The output is $\hat y = {say.label(step.output)}$, which {verdict} the label"


def _table(say: Dialect, taken: Sequence[Step]) -> Table:
    """The usual trace, but with the test that the sheet states in place of output and error."""
    usual = trace_table(taken, say.notation)
    headings, rows = list(usual.headings), [list(row) for row in usual.rows]
    output = headings.index(OUTPUT)
    if say.signed:
        headings[output] = Symbol(f"{say.sign}z", f"{say.sign} z")
    for row, step in zip(rows, taken, strict=True):
        if say.signed:
            row[output] = _signed_score(step)
        if not say.by_error:
            row[output + 1] = "yes" if step.error else "no"
    return Table(headings, rows)


def _ending(say: Dialect, run: Run) -> str:
    result = f"The last unit has {say.given(run.unit)}, after {counted(run.updates, 'update')}."
    if run.status == "converged":
        return (
            f"{result} Epoch {run.epochs} has no update, so this unit gets every row right, and "
            "the rows are linearly separable."
        )
    result += (
        f" Epoch {run.epochs} ends on the unit that epoch {run.cycle_start} started from, so the "
        "updates repeat for ever."
    )
    if say.rule.fixed_bias and run.bias:
        return (
            f"{result} That proves nothing about the rows: the convergence theorem needs every "
            f"weight to learn, and ${say.constant}$ does not."
        )
    held = f"unit with ${say.constant} = 0$" if say.constant else "unit without a bias"
    line = "unit" if say.rule.bias_learns else held
    # With a bias, a separator that has ties can be shifted to one that has none.
    verdict = ", and the rows are not linearly separable" * say.rule.bias_learns
    return (
        f"{result} They would stop if some {line} had every row strictly on its own side, by the "
        f"convergence theorem. So there is no such unit{verdict}."
    )


def _ties(say: Dialect, taken: Sequence[Step]) -> str:
    """The ties of a zero start count here, since they are where a student first goes astray."""
    ties = [step.presentation for step in taken if _signed_score(step) == say.edge]
    if not ties:
        return ""
    what = f"${say.sign} z$ is exactly ${tex(say.edge)}$" if say.edge else "the score is zero"
    return f" A student may go astray where {what}, at step{'s' * (len(ties) > 1)} {listed(ties)}."
