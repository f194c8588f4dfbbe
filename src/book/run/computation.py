"""A source's results, in document order. An edit to its prose alone reuses the last ones."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from book.checks.algebra.check import check_algebra
from book.checks.layout import check_guillemets
from book.checks.numerals import check_numerals
from book.faults import Fault, FaultsFound, stop_on
from book.project import Project, digest
from book.records import Prose, Record
from book.run.recording import current_file, current_record, recording
from book.run.session import Session, clean_slate
from book.source.formulas import Formula, FormulaFinder
from book.source.segments import VALUE, Block, Segment
from book.source.values import filled

Work = Block | Formula | tuple[int, str]


@dataclass
class Computed:
    """The results of a source's blocks and values, in order, and what `inspect` returned."""

    results: list[Any]
    record: Record
    inspected: Any
    lines: list[int]  # Where each block, value and formula stood when it ran.


def compute(
    project: Project,
    source: str,
    parts: list[Segment],
    tools: dict[str, Any],
    inspect: Callable[[dict[str, Any]], Any] = lambda names: None,
    depends_on: object = None,
) -> Computed:
    """Gate and run a source. `inspect` is given its finished namespace."""
    file = project.shown(source)
    stop_on([*check_numerals(file, parts), *check_guillemets(file, parts)])
    work = list(_work(file, parts))
    lines = [item[0] if isinstance(item, tuple) else item.line for item in work]

    def run() -> Computed:
        with (
            recording(project, Record(source)) as record,
            _runner(project, source, tools) as runner,
        ):
            results: list[Any] = []
            faults: list[Fault] = []
            for item in work:
                if isinstance(item, Formula):
                    faults += _checked(project, item, results, runner.names)
                else:
                    results.append(
                        runner.run(item) if isinstance(item, Block) else runner.value(*item)
                    )
            stop_on(faults)
            return Computed(results, record, inspect(runner.names), lines)

    code = [_without_place(item) for item in work]
    key = digest("computed", source, code, project.experiments_in(str(code)), depends_on)
    computed = project.remember(key, run)
    moved, record = dict(zip(computed.lines, lines, strict=True)), computed.record
    record.passages = [replace(p, line=moved.get(p.line, p.line)) for p in record.passages]
    return computed


def _checked(
    project: Project, formula: Formula, results: list[Any], names: dict[str, Any]
) -> list[Fault]:
    """Check a formula, whose values are the latest of `results`, and return its faults."""
    file, values = current_file(), results[len(results) - formula.written.count("«") :]
    try:
        tex = filled(file, Prose(formula.line, formula.written), iter(values)).text
        if check_algebra(project, file, formula, tex.strip("$").strip(), names):
            current_record().algebra.append((formula.written, formula.reason))
    except FaultsFound as found:
        return found.faults
    return []


def _without_place(item: Work) -> object:
    if isinstance(item, Block):
        return item.code, item.options
    return item.identity if isinstance(item, Formula) else item[1]


def _work(file: str, parts: list[Segment]) -> Iterator[Work]:
    finder = FormulaFinder(file)
    for part in parts:
        if isinstance(part, Prose):
            by_end: dict[int, Work] = dict(finder.formulas(part))
            for value in VALUE.finditer(part.text):
                by_end[value.end()] = part.line_at(value.start()), value[1]
            yield from (by_end[end] for end in sorted(by_end))
        elif isinstance(part, Block) and part.runs:
            yield part


@contextmanager
def _runner(project: Project, source: str, tools: dict[str, Any]) -> Iterator[Any]:
    if source.endswith(".ipynb"):
        from book.run.kernel import kernel

        with kernel(source, tools) as running:
            yield running
    else:
        with clean_slate(project.docs.parent):
            yield Session(project.shown(source), tools)
