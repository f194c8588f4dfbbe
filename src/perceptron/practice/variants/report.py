"""A variant's run as a table, in sentences and as JSON, alike in the command and the solver."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Context, Decimal
from fractions import Fraction
from functools import partial
from typing import Any

from perceptron.core.notation import Notation
from perceptron.core.numbers import Number
from perceptron.core.unit import Unit
from perceptron.learners.kernels import polynomial
from perceptron.learners.variants.catalogue import VARIANTS
from perceptron.learners.variants.runs import Line, VariantRun, change
from perceptron.tables.cells import text_cell
from perceptron.tables.records import Record, unit_record
from perceptron.tables.summary import legend as classic_legend
from perceptron.tables.summary import unit_in_words, work_done
from perceptron.tables.table import LABEL, OUTPUT, POINT, SCORE, Table, score_sum
from perceptron.tables.values import Symbol
from perceptron.tables.words import counted

SHOWN_DIGITS = 7
_GRAM_ROWS = 12
_COUNTS = "presentation", "epoch", "row", "errors", "pocket_errors", "votes"
_HEADINGS = {
    "presentation": "step",
    "point": POINT,
    "label": LABEL,
    "score": SCORE,
    "output": OUTPUT,
    "error": Symbol("y - z", "y - z"),
    "squared_error": Symbol("(y - z)^2", "(y - z)^2"),
    "epoch_squared_error": "epoch's sum",
    "pocket_errors": "its errors",
    "alpha": Symbol("alpha", r"\alpha"),
    "bias": Symbol("b", "b"),
    "scores": "z for {}",
    "units": "{} after",
}
_LEGENDS = {
    "pocket": "'errors' counts the rows that the unit gets wrong. The pocket starts with the "
    "starting unit, and changes only for a unit with fewer.",
    "averaged": "'sum' adds up the column 'after', which leaves out the start, and 'mean' divides "
    "it by the number of steps.",
    "voted": "A unit has one vote for each step after which it is held.",
    "multiclass": "The highest score wins, and the earliest class in a tie. On a mistake the row "
    "times the rate is added to its own class, and taken from the winner.",
    "hebb": "Each row adds rate * y times itself, right or wrong.",
    "adaline": 'Each row adds rate * (y - z) times itself. "Epoch\'s sum" adds up the squared '
    "errors met so far in the epoch; some books halve them.",
}


def step_table(
    run: VariantRun, notation: Notation | None = None, lines: Iterable[Line] | None = None
) -> Table:
    """Return the steps of `run`, or just `lines` of them, as one writes them by hand."""
    columns = partial(_columns, run, notation or Notation())
    rows = (
        [cell for _, cell in columns(line)] for line in (run.steps() if lines is None else lines)
    )
    return Table([heading for heading, _ in columns(next(run.steps()))], rows)


def _columns(run: VariantRun, notation: Notation, line: Line) -> Iterator[tuple[object, Any]]:
    use_bias = run.convention.use_bias

    def cell(value: Any) -> Any:
        value = shown(run, value)
        if not isinstance(value, Unit):
            return value
        return notation.unit(value) if use_bias else value.weights

    for key, value in line.items():
        heading = _HEADINGS.get(key, key)
        if key == "after" and (notation.changes or run.task.name == "hebb"):
            yield "change", cell(change(line["before"], value))
        if key == "score" and notation.sums and "before" in line:
            yield (
                "sum for z",
                score_sum(shown(run, line["before"]), line["point"], notation, use_bias),
            )
        if key == "point":
            yield heading, notation.point(value) if use_bias else value
        elif key == "bias":
            yield "threshold" if notation.threshold else heading, notation.constant(Unit((), value))
        elif isinstance(value, Mapping):
            yield from ((str(heading).format(name), cell(entry)) for name, entry in value.items())
        elif key not in ("updated", "before"):
            yield heading, cell(value)


def gram_table(run: VariantRun) -> Table | None:
    """Return the kernel's value for every pair of rows, for a dual form on a small table."""
    points, kernel = run.examples.points, polynomial(run.task.degree, run.task.offset)
    if not run.alpha or len(points) > _GRAM_ROWS:
        return None
    rows = [(x, *(kernel(x, other) for other in points)) for x in points]
    return Table([Symbol("K", "K"), *points], rows)


def shown(run: VariantRun, value: Any) -> Any:
    """Return `value` to `SHOWN_DIGITS` digits, if this run makes numbers too long to read."""
    if run.exact and run.task.name not in ("adaline", "passive-aggressive"):
        return value
    if isinstance(value, Unit):
        return Unit([shown(run, w) for w in value.weights], shown(run, value.bias))
    if isinstance(value, Fraction) and value.denominator > 1000:
        return Fraction(Context(SHOWN_DIGITS).divide(Decimal(value.numerator), value.denominator))
    return value


def legend(run: VariantRun, notation: Notation) -> list[str]:
    """Return the sentences that explain the table of steps."""
    task = run.task
    usual = list(classic_legend(task.rule, Notation() if run.alpha else notation))
    if not run.alpha:
        return [*usual, *filter(None, [_LEGENDS.get(task.name)])]
    bias = " and y times the rate to b" * task.rule.use_bias
    return [
        f"With y as +1 or -1, z is b plus the sum of alpha * y * K over the rows, where "
        f"K = {_kernel(run)}. A mistake adds the rate to its own row's alpha{bias}.",
        *usual[task.rule.use_bias :],  # The first is about units, and this table has none.
    ]


def _kernel(run: VariantRun) -> str:
    n, c = run.task.degree, run.task.offset
    inner = f"x.x' + {text_cell(c)}" if c else "x.x'"
    return inner if n == 1 else f"({inner})^{n}"


def sentences(run: VariantRun, notation: Notation) -> list[str]:
    """Return how `run` ended, and its result."""
    task, work = run.task, work_done(run.updates, run.epochs)
    summary = VARIANTS[task.name].summary + f", {_kernel(run)}" * (task.name == "kernel")
    repeat = f" The run is back at the start of epoch {run.cycle_start}, so it repeats for ever."
    wrong = f"The result gets {run.errors:,} of {counted(len(run.examples), 'row')} wrong."
    said = [
        f"{task.name}: {summary}",
        f"{run.status}: {work}.{repeat * bool(run.cycle_start)} {wrong}",
    ]
    return [*said, *_result(run, notation), *_remarks(run)]


def _result(run: VariantRun, notation: Notation) -> Iterator[str]:
    use_bias = run.convention.use_bias
    if 0 < len(run.alpha) <= 10 * _GRAM_ROWS:
        yield f"alpha {text_cell(run.alpha)}, b {text_cell(run.dual_bias)}"
    for name, unit in run.units.items():
        yield f"{name}: {unit_in_words(shown(run, unit), notation, use_bias)}"
    if run.unit and not run.units:
        yield unit_in_words(shown(run, run.unit), notation, use_bias)


def _remarks(run: VariantRun) -> Iterator[str]:
    task = run.task
    if task.name in ("averaged", "voted") and run.errors and not run.updates_per_epoch[-1]:
        yield (
            f"The classic rule underneath had a clean epoch {run.updates_per_epoch.index(0) + 1}, "
            "so its last weights get every row right. This result counts the earlier ones too."
        )
    if task.name == "hebb" and not task.signed:
        yield "A target of 0 teaches nothing. Most books write the labels as +1 and -1."
    if task.name == "adaline" and run.unit:
        start = task.rule.start(run.examples.dimension)
        first, last = squared_error(run, start), squared_error(run, run.unit)
        yield (
            f"The targets are {task.targets[0]} and 1, so the classes part at a score of "
            f"{0 if task.signed else 0.5}. Over all the rows, the squared errors add up to "
            f"{text_cell(shown(run, last))}; at the start, to {text_cell(shown(run, first))}."
        )
        longest = max(sum(v * v for v in x) for x in run.examples.points) + task.rule.use_bias
        if last > first and task.rule.rate * longest > 1:
            safe = text_cell(float(Fraction(1, 2) / longest))
            yield f"The steps overshoot. At a rate of {safe} or less, none passes its target."
    if not run.exact:
        yield "Exact numbers would take too long here, so the run went on in floating point."
    if any(shown(run, unit) != unit for unit in (run.unit, *run.units.values())):
        yield f"Long numbers are shown to {SHOWN_DIGITS} digits."


def squared_error(run: VariantRun, unit: Unit) -> Number:
    """Return the sum over the rows of (target − score)²."""
    return sum((run.task.targets[y] - unit.score(x)) ** 2 for x, y in run.examples)


def run_record(run: VariantRun) -> Record:
    """Return the outcome of `run`, without its steps."""
    record = {"variant": run.task.name, "status": run.status, "weights": None, "bias": None}
    extras: Record = {"units": run.units} if run.units else {}
    if run.alpha:
        extras |= {"alpha": run.alpha, "bias": run.dual_bias}
    if run.task.name == "adaline" and run.unit:
        extras |= {"squared_error": squared_error(run, run.unit)}
    counts = {"updates": run.updates, "epochs": run.epochs, "rows": len(run.examples)}
    rest = {"errors": run.errors, "cycle_start": run.cycle_start, "exact": run.exact}
    unit = unit_record(run.unit) if run.unit else {}
    return {**record, **_json(extras), **unit, **counts, **rest}


def step_record(line: Line) -> Record:
    """Return a step in the form that JSON can hold."""
    kept = (*_COUNTS, "label", "output", "updated")
    return {key: value if key in kept else _json(value) for key, value in line.items()}


def _json(value: Any) -> Any:
    if isinstance(value, Unit):
        return unit_record(value)
    if isinstance(value, Mapping):
        return {str(key): _json(entry) for key, entry in value.items()}
    return list(map(_json, value)) if isinstance(value, tuple) else str(value)
