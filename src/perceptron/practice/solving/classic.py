"""The classic rule on a table, with a unit for each column of labels."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from heapq import merge
from itertools import islice, repeat, tee

from perceptron.core.runs import Run, Step, steps
from perceptron.core.training import Training
from perceptron.learners.exact import FastTrainer
from perceptron.practice.solving.problem import Problem, Result, Watch
from perceptron.tables.records import Record, run_record, step_record
from perceptron.tables.summary import legend, summary_table, unit_in_words, verdict
from perceptron.tables.table import Table, trace_table


class ClassicSolution:
    """Runs that are trained only when needed, so that a trace need not wait for their end."""

    heading, gram_table = (), None  # Only a variant has these.

    def __init__(self, problem: Problem, limit: int, watch: Watch):
        self.problem, self.limit, self._watch = problem, limit, watch
        self._outputs = problem.reading.outputs
        units = zip(self._outputs, problem.rules, strict=True)
        self.trainings = [Training(FastTrainer, output.examples, rule) for output, rule in units]

    @cached_property
    def runs(self) -> list[Run]:
        """The finished run of each unit."""
        runs = []
        for training in self.trainings:
            with self._watch(self.limit) as progress:
                runs.append(training.until(self.limit, progress))
        return runs

    @property
    def results(self) -> Iterator[Result]:
        """Each run in words."""
        for output, run in zip(self._outputs, self.runs, strict=True):
            name = f"[{output.name}] " * (len(self._outputs) > 1)
            outcome, *proves = verdict(run)
            unit = unit_in_words(run.unit, self.problem.notation, run.convention.use_bias)
            yield Result(name, run.status, outcome, [unit], proves)

    def records(self) -> list[Record]:
        """Return each run for JSON."""
        return list(map(run_record, self.runs))

    def summary_table(self) -> Table:
        """Return each run on a line."""
        return summary_table(*self.runs)

    def legend(self) -> list[str]:
        """Return the sentences that explain the table of steps."""
        return list(legend(self.problem.rules[0], self.problem.notation))

    def step_table(self, updates_only: bool) -> Table:
        """Return the steps as one writes them by hand, with a line for each unit at each."""
        return self._table(self._side_by_side(updates_only))

    def opening(self, lines: int) -> tuple[Table, list[bool]]:
        """Return the table's first lines, and whether each is an update."""
        first = list(islice(self._side_by_side(False), lines))
        return self._table(first), [bool(step.error) for _, step in first]

    def step_records(self, updates_only: bool) -> Iterator[Record]:
        """Yield the steps for JSON, one unit's after another's."""
        for k, output in enumerate(self._outputs):
            unit = {"unit": output.name} if len(self._outputs) > 1 else {}
            yield from (step_record(step) | unit for step in self._steps(k, updates_only))

    def _steps(self, k: int, updates_only: bool) -> Iterator[Step]:
        # Training keeps a little ahead of the steps, to learn where they end.
        ahead = self.trainings[k].until(1)
        for step in steps(ahead.examples, ahead.convention, self.limit):
            if step.epoch > ahead.epochs:
                if ahead.status != "limit":
                    return
                ahead = self.trainings[k].until(min(self.limit, 8 * ahead.epochs))
            if step.error or not updates_only:
                yield replace(step, row=self.problem.reading.row_numbers[step.row - 1])

    def _side_by_side(self, updates_only: bool) -> Iterable[tuple[str, Step]]:
        each = (
            zip(repeat(o.name), self._steps(k, updates_only)) for k, o in enumerate(self._outputs)
        )
        return merge(*each, key=lambda named: named[1].presentation)

    def _table(self, named: Iterable[tuple[str, Step]]) -> Table:
        if len(self._outputs) == 1:
            return trace_table((step for _, step in named), self.problem.notation)
        names, taken = tee(named)
        table = trace_table((step for _, step in taken), self.problem.notation)
        lines = zip(names, table.rows, strict=True)
        first, *others = table.headings
        return Table(
            [first, "unit", *others], ((t, name, *rest) for (name, _), (t, *rest) in lines)
        )
