"""A variant's steps as a table, with the columns that a textbook gives them."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Context, Decimal
from fractions import Fraction
from functools import partial
from typing import Any

from perceptron.core.notation import Notation
from perceptron.core.unit import Unit
from perceptron.learners.variants.runs import Line, VariantRun, change
from perceptron.tables.formulas import score_sum
from perceptron.tables.table import LABEL, OUTPUT, POINT, SCORE, Table
from perceptron.tables.values import Symbol

SHOWN_DIGITS = 7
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


def shown(run: VariantRun, value: Any) -> Any:
    """Return `value` to `SHOWN_DIGITS` digits, if this run makes numbers too long to read."""
    if run.exact and run.task.name not in ("adaline", "passive-aggressive"):
        return value
    if isinstance(value, Unit):
        return Unit([shown(run, w) for w in value.weights], shown(run, value.bias))
    if isinstance(value, Fraction) and value.denominator > 1000:
        return Fraction(Context(SHOWN_DIGITS).divide(Decimal(value.numerator), value.denominator))
    return value
