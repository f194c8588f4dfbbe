"""A version's problems, set out as a sheet and its key."""

import json
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from perceptron.core.numbers import InputError
from perceptron.practice.sheets.parts import Document, Plot, Problem, Section
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.search import find_problems
from perceptron.practice.sheets.topics.catalogue import planned
from perceptron.practice.sheets.topics.topic import Topic
from perceptron.practice.sheets.versions import Version
from perceptron.tables.records import convention_record
from perceptron.tables.words import counted

_REDRAWS = 200
# What a sheet's code always depends on. Any other choice counts only when it is made.
_CODED = ("rate", "weights", "bias", "use_bias", "tie", "order", "band", "doubled")


@dataclass(frozen=True)
class Sheet:
    """The problems of one version, each with its topic."""

    request: Request
    version: Version
    problems: list[tuple[Topic, Problem]]

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the questions."""
        record, written = convention_record(self.request.convention), self.request.notation
        rule = [{name: record[name] for name in _CODED}, written.threshold]
        rule += ["signed labels"] * written.signed_labels
        rule += [name for name in ("fixed_bias", "undecided") if record[name]]
        rule += [written.fold] * bool(written.fold)
        givens = [(topic.name, problem.givens) for topic, problem in self.problems]
        return sha256(json.dumps([rule, givens]).encode()).hexdigest()

    @property
    def code(self) -> str:
        """What pairs a sheet with its key. The seed would let a student make the key."""
        return self.fingerprint[:6].upper()

    @property
    def marks(self) -> int:
        """What the whole sheet is worth."""
        return sum(topic.marks for topic, _ in self.problems)

    @property
    def conventions(self) -> list[str]:
        """The paragraphs that define all that the problems take for granted."""
        return self.request.dialect.conventions(any(topic.uses_rule for topic, _ in self.problems))

    def questions(self) -> Document:
        """Return what the student is given."""
        details = [f"Name: {self.version.name or '.' * 50}", *self._details()]
        sections = [Section("Conventions", self.conventions)]
        for number, (topic, problem) in enumerate(self.problems, start=1):
            heading = f"{number}. {topic.title}"
            sections.append(Section(heading, problem.question, topic.marks, room=problem.room))
        return Document(self.request.title, details, sections, f"Sheet {self.code}")

    def key(self) -> Document:
        """Return the questions again, each with its worked solution and its marks."""
        name = [f"Name: {self.version.name}"] if self.version.name else []
        details = [*name, *self._details(), f"Seed {self.request.seed}"]
        sections = [Section("Conventions", self.conventions)]
        for number, (topic, problem) in enumerate(self.problems, start=1):
            heading = f"{number}. {topic.title}"
            question = [block for block in problem.question if not isinstance(block, Plot)]
            sections.append(Section(heading, question, topic.marks, solution=topic.marked(problem)))
        return Document(f"{self.request.title} (key)", details, sections, f"Key {self.code}")

    def _details(self) -> list[str]:
        numbered = self.version.number and not self.version.name
        version = [f"Version {self.version.number}"] if numbered else []
        return [*version, counted(self.marks, "mark"), f"Sheet {self.code}"]


def make_sheets(request: Request) -> list[Sheet]:
    """Return a different sheet for each version.

    A sheet depends on its own name or number, and on no other, unless it would repeat one.
    """
    topics = planned(request)
    sheets: dict[str, Sheet] = {}
    for version in request.versions:
        for redraw in range(_REDRAWS):
            problems = find_problems(request, topics, version.name or version.number, redraw)
            sheet = Sheet(request, version, list(problems))
            if sheets.setdefault(sheet.fingerprint, sheet) is sheet:
                break
        else:
            raise InputError(
                f"only {len(sheets)} different sheets of this kind were found; ask for more "
                "problems or more topics"
            )
    return list(sheets.values())
