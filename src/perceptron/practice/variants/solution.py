"""A variant on a table: its run in sentences, in tables and as JSON."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any

from perceptron.core.notation import Notation
from perceptron.core.numbers import Number
from perceptron.core.unit import Unit
from perceptron.learners.kernels import polynomial
from perceptron.learners.variants.catalogue import VARIANTS
from perceptron.learners.variants.runs import Line, VariantRun
from perceptron.practice.solving.problem import Problem, Result, Watch
from perceptron.practice.variants.report import SHOWN_DIGITS, shown, step_table
from perceptron.practice.variants.training import trained
from perceptron.tables.records import Record, unit_record
from perceptron.tables.summary import legend, unit_in_words, work_done
from perceptron.tables.table import Table
from perceptron.tables.values import Symbol, plain
from perceptron.tables.words import counted

_GRAM_ROWS, _MOST_ALPHAS = 12, 120
_COUNTS = "presentation", "epoch", "row", "errors", "pocket_errors", "votes"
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


class VariantSolution:
    """A variant's run. It is trained at once, so that a setting it refuses stops all output."""

    def __init__(self, problem: Problem, limit: int, watch: Watch):
        with watch(limit) as progress:
            run = trained(problem, limit, progress)
        self.problem, self.limit, self._run, self.runs = problem, limit, run, [run]
        name = run.task.name
        self.heading = [
            f"{name}: {VARIANTS[name].summary}" + f", {_kernel(run)}" * (name == "kernel")
        ]

    @cached_property
    def results(self) -> list[Result]:
        """The run in words."""
        run = self._run
        work = work_done(run.updates, run.epochs)
        repeat = (
            f" The run is back at the start of epoch {run.cycle_start}, so it repeats for ever."
        )
        wrong = f"The result gets {run.errors:,} of {counted(len(run.examples), 'row')} wrong."
        outcome = f"{run.status}: {work}.{repeat * bool(run.cycle_start)} {wrong}"
        ending = [*_weights(run, self.problem.notation), *_remarks(run)]
        return [Result("", run.status, outcome, ending)]

    def records(self) -> list[Record]:
        """Return the run for JSON."""
        run = self._run
        record: Record = {"variant": run.task.name, "status": run.status}
        record |= unit_record(run.unit) if run.unit else {"weights": None, "bias": None}
        if run.units:
            record["units"] = _json(run.units)
        if len(run.units) > 2:
            record["classes"] = list(run.units)
        if run.alpha:
            record |= _json({"alpha": run.alpha, "bias": run.dual_bias})
        if run.task.name == "adaline" and run.unit:
            record["squared_error"] = str(_squared_error(run, run.unit))
        record |= {"updates": run.updates, "epochs": run.epochs, "rows": len(run.examples)}
        return [record | {"errors": run.errors, "cycle_start": run.cycle_start, "exact": run.exact}]

    def summary_table(self) -> Table:
        """Return the run on a line."""
        run = self._run
        row = run.status, shown(run, run.unit), run.updates, run.epochs, run.errors
        return Table(["status", "unit", "updates", "epochs", "errors"], [row])

    @property
    def gram_table(self) -> Table | None:
        """The kernel's value for every pair of rows, for a dual form on a small table."""
        run, points = self._run, self._run.examples.points
        if not run.alpha or len(points) > _GRAM_ROWS:
            return None
        kernel = polynomial(run.task.degree, run.task.offset)
        rows = [(x, *(kernel(x, other) for other in points)) for x in points]
        return Table([Symbol("K", "K"), *points], rows)

    def legend(self) -> list[str]:
        """Return the sentences that explain the table of steps."""
        run, rule = self._run, self._run.convention
        if not run.alpha:
            return [
                *legend(rule, self.problem.notation),
                *filter(None, [_LEGENDS.get(run.task.name)]),
            ]
        bias = " and y times the rate to b" * rule.use_bias
        return [
            f"With y as +1 or -1, z is b plus the sum of alpha * y * K over the rows, where "
            f"K = {_kernel(run)}. A mistake adds the rate to its own row's alpha{bias}.",
            # The first is about units, and this table has none.
            *islice(legend(rule, Notation()), rule.use_bias, None),
        ]

    def step_table(self, updates_only: bool) -> Table:
        """Return the steps as one writes them by hand."""
        return step_table(self._run, self.problem.notation, self._steps(updates_only))

    def opening(self, lines: int) -> tuple[Table, list[bool]]:
        """Return the table's first lines, and whether each is an update."""
        first = list(islice(self._steps(False), lines))
        return step_table(self._run, self.problem.notation, first), [s["updated"] for s in first]

    def step_records(self, updates_only: bool) -> Iterator[Record]:
        """Yield the steps for JSON."""
        kept = (*_COUNTS, "label", "output", "updated")
        for line in self._steps(updates_only):
            yield {key: value if key in kept else _json(value) for key, value in line.items()}

    def _steps(self, updates_only: bool) -> Iterator[Line]:
        for line in self._run.steps():
            if line["updated"] or not updates_only:
                yield line | {"row": self.problem.reading.row_numbers[line["row"] - 1]}


def _kernel(run: VariantRun) -> str:
    n, c = run.task.degree, run.task.offset
    inner = f"x.x' + {plain(c)}" if c else "x.x'"
    return inner if n == 1 else f"({inner})^{n}"


def _weights(run: VariantRun, notation: Notation) -> Iterator[str]:
    use_bias = run.convention.use_bias
    if 0 < len(run.alpha) <= _MOST_ALPHAS:
        yield f"alpha {plain(run.alpha)}, b {plain(run.dual_bias)}"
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
        first, last = _squared_error(run, start), _squared_error(run, run.unit)
        yield (
            f"The targets are {task.targets[0]} and 1, so the classes part at a score of "
            f"{0 if task.signed else 0.5}. Over all the rows, the squared errors add up to "
            f"{plain(shown(run, last))}; at the start, to {plain(shown(run, first))}."
        )
        longest = max(sum(v * v for v in x) for x in run.examples.points) + task.rule.use_bias
        if last > first and task.rule.rate * longest > 1:
            safe = plain(float(Fraction(1, 2) / longest))
            yield f"The steps overshoot. At a rate of {safe} or less, none passes its target."
    if not run.exact:
        yield "Exact numbers would take too long here, so the run went on in floating point."
    if any(shown(run, unit) != unit for unit in (run.unit, *run.units.values())):
        yield f"Long numbers are shown to {SHOWN_DIGITS} digits."


def _squared_error(run: VariantRun, unit: Unit) -> Number:
    """Return the sum over the rows of (target − score)²."""
    return sum((run.task.targets[y] - unit.score(x)) ** 2 for x, y in run.examples)


def _json(value: Any) -> Any:
    if isinstance(value, Unit):
        return unit_record(value)
    if isinstance(value, Mapping):
        return {str(key): _json(entry) for key, entry in value.items()}
    return list(map(_json, value)) if isinstance(value, tuple) else str(value)
