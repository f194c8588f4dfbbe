"""A table whose cells are still values, so that each format can write them its own way."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import chain, islice

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.notation import Notation
from perceptron.core.runs import Step
from perceptron.core.unit import Unit
from perceptron.tables.formats import render
from perceptron.tables.formulas import score_sum
from perceptron.tables.values import Symbol


@dataclass(frozen=True)
class Table:
    """Headings and rows. A cell is a number, a vector, a `Unit`, a `Symbol`, text or `None`."""

    headings: Sequence[object]
    rows: Iterable[Sequence[object]]

    def _repr_html_(self) -> str:
        # Rows that come from a generator are kept, so that the table can be shown again.
        object.__setattr__(self, "rows", list(self.rows))
        return render(self, "html")


POINT, LABEL, SCORE = Symbol("x", "x"), Symbol("y", "y"), Symbol("z", "z")
OUTPUT, ERROR = Symbol("output", r"\hat y"), Symbol("error", r"y - \hat y")


def trace_table(steps: Iterable[Step], notation: Notation | None = None) -> Table:
    """Return the table that one writes when tracing the rule by hand.

    The column of y − ŷ is there only if that is what the update multiplies the row by. Under any
    other rule, a column says whether the row is added or subtracted.
    """
    rest = iter(steps)
    first = list(islice(rest, 1))
    rule = first[0].convention if first else Convention()
    columns = dict(_columns(rule, notation or Notation(signed_labels=rule.doubled)))
    return Table(
        list(columns), ([cell(s) for cell in columns.values()] for s in chain(first, rest))
    )


def _columns(rule: Convention, say: Notation) -> Iterator[tuple[object, Callable[[Step], object]]]:
    def unit(unit: Unit) -> object:
        return say.unit(unit) if rule.use_bias else unit.weights

    def change(s: Step) -> object:
        size = s.error * rule.step_size_in(s.epoch)
        return unit(Unit(s.point, int(rule.bias_learns)).scaled(size))

    no_class = 0 if rule.undecided and say.signed_labels else None
    yield "step", lambda s: s.presentation
    yield "epoch", lambda s: s.epoch
    yield "row", lambda s: s.row
    yield POINT, lambda s: say.point(s.point) if rule.use_bias else s.point
    yield LABEL, lambda s: say.label(s.label)
    yield "before", lambda s: unit(s.before)
    if say.sums:
        yield "sum", lambda s: score_sum(s.before, s.point, say, rule.use_bias)
    yield SCORE, lambda s: s.score
    yield OUTPUT, lambda s: no_class if s.output is None else say.label(s.output)
    if say.explains(rule):
        yield ERROR, lambda s: s.error * (1 + rule.doubled)
    else:
        yield "update", lambda s: ("none", "add", "subtract")[s.error]
    if rule.decay:
        yield Symbol("rate", r"\eta"), lambda s: Fraction(rule.rate, s.epoch)
    if say.changes:
        yield Symbol("change", r"\Delta w"), change
    yield "after", lambda s: unit(s.after)


def short_trace(steps: Iterable[Step]) -> Table:
    """Return a trace without the unit before each step, which is the one on the line above."""
    return Table(
        ["step", POINT, LABEL, SCORE, OUTPUT, "unit after"],
        [(s.presentation, s.point, s.label, s.score, s.output, s.after) for s in steps],
    )


def examples_table(examples: Examples, unit: Unit | None = None) -> Table:
    """Return the rows of `examples`, with the score and output of `unit` if one is given."""
    inputs = [Symbol(f"x{i}", f"x_{{{i}}}") for i in range(1, examples.dimension + 1)]
    if unit is None:
        return Table([*inputs, LABEL], [(*x, y) for x, y in examples])
    return Table(
        [*inputs, LABEL, SCORE, OUTPUT],
        [(*x, y, unit.score(x), unit.predict(x)) for x, y in examples],
    )
