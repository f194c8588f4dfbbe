"""Loading one exercise file into the record that every view of it is made from."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from markdown_exec import code_block

from book.assemble import code_task
from book.checks.numerals import check_front_matter
from book.checks.pins import check_pin, entries, pinned, rows_to_separate
from book.faults import CheckError, FaultsFound, located
from book.page_tools.names import EXERCISE_TOOLS
from book.project import Project
from book.records import Answer, Exercise, Prose, Record, Version
from book.render.markdown_to_html import inline, message, to_html
from book.render.results_in_text import markdown_of
from book.run.computation import compute
from book.run.recording import current_file, current_record, recording
from book.source.front_matter import ExerciseFrontMatter, Pin, Trace
from book.source.placement import chapter_of
from book.source.segments import Block, Segment, parse
from perceptron.core.runs import Run
from perceptron.practice.tutor.worksheet import worksheet

_PARTS = re.compile(r"^## (Hint|Solution)[ \t]*$", re.MULTILINE)


def build_exercise(project: Project, source: str) -> Exercise:
    """Run, check and render an exercise and each of its variants."""
    with recording(project, Record(source)) as record:
        loader = _Loader(project, source)
        meta = loader.meta
        return Exercise(
            id=loader.id,
            title=loader.words(meta.title, "title"),
            chapter=chapter_of(source) or 0,
            number_line=loader.head.line("number"),
            points=tuple(loader.words(text, "points", n) for n, text in enumerate(meta.points)),
            versions=(
                loader.version(loader.parts, {}),
                *map(loader.variant, range(len(meta.variants))),
            ),
            record=record,
            **meta.model_dump(include={"level", "kind", "topics", "number", "marks"}),
        )


class _Loader:
    def __init__(self, project: Project, source: str):
        self.project, self.source, self.id = project, source, PurePosixPath(source).stem
        text = project.read(source)
        self.last_line = text.count("\n")
        self.head, self.parts = parse(project.shown(source), text)
        self.meta = self.head.validated(ExerciseFrontMatter)
        self.task = None
        if self.meta.tests:
            with self.at("tests"):
                self.task, self.parts = code_task.read_task(
                    self.meta, self.parts, lambda text: self.words(text, "bugs", render=message)
                )

    def at(self, *path: str | int) -> Any:
        """Blame an entry of the front matter."""
        return located(self.head.file, self.head.line(*path))

    def words(self, text: str, *path: str | int, render: Callable[[str], str] = inline) -> str:
        """Gate and render a title, label or point of the front matter."""
        current_record().line = self.head.line(*path)
        check_front_matter(self.head.file, Prose(current_record().line, text))
        with self.at(*path):
            return render(text)

    def answer(self, name: str, pin: Pin | None) -> Answer:
        entry = self.meta.answers[name]
        label = self.words(entry.label, "answers", name)
        with self.at("answers", name):
            pin = entry.pin if pin is None else pin
            return pinned(name, label, pin, entry.places, entry.choices)

    def variant(self, index: int) -> Version:
        variant = self.meta.variants[index]
        first = next((p for p in self.parts if isinstance(p, Block) and p.runs), None)
        with self.at("variants", index):
            if variant.pins.keys() != self.meta.answers.keys():
                raise CheckError(f"a variant pins every answer: {', '.join(self.meta.answers)}")
            if first is None:
                raise CheckError("there is no block of givens for a variant to replace")
        givens = replace(
            first, line=self.head.line("variants", index, "givens"), code=variant.givens
        )
        try:
            return self.version([givens if p is first else p for p in self.parts], variant.pins)
        except FaultsFound as found:
            note = f" (in the variant on line {self.head.line('variants', index)})"
            raise FaultsFound(replace(f, cause=f.cause + note) for f in found.faults) from None

    def version(self, parts: list[Segment], pins: dict[str, Pin]) -> Version:
        answers = tuple(self.answer(name, pins.get(name)) for name in self.meta.answers)
        computed = compute(
            self.project,
            self.source,
            parts,
            EXERCISE_TOOLS,
            inspect=lambda names: self.inspect(answers, names),
            depends_on=(answers, self.meta.separates, self.meta.trace, self.task),
        )
        current_record().absorb(computed.record)
        question, *rest = _PARTS.split(markdown_of(parts, iter(computed.results)))
        with located(self.head.file, self.last_line):
            if rest[::2] != ["Hint", "Solution"] or not all(map(str.strip, [question, *rest])):
                raise CheckError('an exercise has a question, a "## Hint" and a "## Solution"')
        question, hint, solution = (
            to_html(part, f"{self.id}-{n}-") for n, part in enumerate([question, *rest[1::2]])
        )
        starter = to_html(code_block("python", self.task.starter)) if self.task else ""
        rows, slips, task, table = computed.inspected
        return Version(question, hint, solution, answers, rows, slips, task, starter, table)

    def inspect(self, answers: tuple[Answer, ...], names: dict[str, Any]) -> tuple[Any, ...]:
        """Check the pins against the finished namespace, and return what else the page needs."""
        with self.at("tests"):
            task = self.task and code_task.checked(self.task, names)
        for answer in answers:
            with self.at("answers", answer.name):
                check_pin(answer, names)
        current_record().counts["pins"] += len(answers)
        with self.at("separates"):
            name = self.meta.separates
            rows = rows_to_separate(names.get(name), answers) if name else ()
        with self.at("trace"):
            table = self.meta.trace and _table(self.meta.trace, answers, names)
        return rows, tuple(_slips(answers)), task, table


def _table(trace: Trace, answers: tuple[Answer, ...], names: dict[str, Any]) -> dict[str, Any]:
    """Return the `sheet` to fill in, and the answers that finishing it `gives`."""
    if not isinstance(run := names.get(trace.of), Run):
        raise CheckError(f"'{trace.of}' must be a run, as `train` returns it")
    gives = {answer.name: answer.pin for answer in answers if answer.name in trace.gives}
    return {"sheet": worksheet(run), "gives": gives}


def _slips(answers: tuple[Answer, ...]) -> Iterator[dict[str, Any]]:
    """Yield the recorded slips that lead to a wrong answer with these numbers."""
    record = current_record()
    while record.slips:
        record.line, text, values = record.slips.pop(0)
        with located(current_file(), record.line):
            asked = [answer for answer in answers if answer.name in values]
            if not asked:
                raise CheckError(f"this slip names none of the answers: {', '.join(values)}")
            given = {answer.name: entries(answer, values[answer.name]) for answer in asked}
            if any(given[answer.name] != answer.pin for answer in asked):
                yield {"message": message(text), "answers": given}
