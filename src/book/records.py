"""What comes back from building one source. Nothing here imports anything heavy."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

LEVELS = ("Recognition", "Application", "Analysis", "Synthesis", "Mastery")


@dataclass(frozen=True)
class Prose:
    """Markdown that starts on `line`, or that the code on `line` has printed."""

    line: int
    text: str
    is_printed: bool = False

    def line_at(self, offset: int) -> int:
        """Return the line that holds the character at `offset`."""
        return self.line if self.is_printed else self.line + self.text.count("\n", 0, offset)


@dataclass
class Record:
    """Everything gathered while one source is run and rendered.

    Attributes:
        line: The line being run, which is blamed for what it prints.
        passages: All the Markdown so far, typed or printed.
        markup: HTML kept out of Markdown's way, by the token that stands for it.
        files: Files to publish, by their path in the site.
        escapes: Each use of the numeral gate's escape, as (text, reason).
        algebra: Each formula of symbols, as it is written, with the reason if it is unchecked.
        slips: Each known slip, as (line, message, the wrong answers by name).
    """

    source: str = ""
    line: int = 1
    passages: list[Prose] = field(default_factory=list)
    markup: dict[str, str] = field(default_factory=dict)
    files: dict[str, bytes] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    escapes: list[tuple[str, str]] = field(default_factory=list)
    algebra: list[tuple[str, str]] = field(default_factory=list)
    slips: list[tuple[int, str, dict[str, Any]]] = field(default_factory=list)

    def absorb(self, other: "Record") -> None:
        """Add what was gathered for another version of the same source."""
        self.passages += other.passages
        self.markup |= other.markup
        self.files |= other.files
        self.counts += other.counts
        self.escapes = self.escapes or other.escapes
        self.algebra = self.algebra or other.algebra


@dataclass(kw_only=True)
class Rendered:
    """Anything built from a source."""

    record: Record

    @property
    def source(self) -> str:
        """The file that it was built from."""
        return self.record.source


@dataclass(frozen=True)
class Term:
    """An entry under a chapter's "Terms". The name and the definition are HTML."""

    anchor: str
    name: str
    definition: str


@dataclass(kw_only=True)
class Draft(Rendered):
    """A page's Markdown with its results in place, for MkDocs to convert.

    A lab also has `code_cells`, the notebook that mkdocs-jupyter is to render.
    """

    markdown: str
    code_cells: bytes = b""


@dataclass(kw_only=True)
class Page(Rendered):
    """A converted page, whose exercises and links to other pages are still to be filled in.

    Attributes:
        named: The ids of its theorems and figures, by the names that a text can call them.
        figures: The HTML of its named figures, which slides can show.
        places: The comments and borrowed figures that stand for something from elsewhere.
    """

    html: str
    title: str
    terms: list[Term]
    named: dict[str, str]
    figures: dict[str, str]
    places: list[str]


@dataclass(frozen=True)
class Answer:
    """One pinned answer: a number, a vector, or one of `choices`. The label is HTML."""

    name: str
    label: str
    pin: tuple[str, ...]
    places: int | None
    choices: tuple[str, ...]


@dataclass(frozen=True)
class Bug:
    """A usual bug: what to tell the reader, as HTML, and the edits that plant it in a solution."""

    name: str
    message: str
    edits: dict[str, str]


@dataclass(frozen=True)
class CodeTask:
    """A function for the reader to write. Each test is a call and its result, in Python."""

    starter: str
    solution: str
    tests: tuple[tuple[str, str], ...]
    bugs: tuple[Bug, ...]

    @property
    def function(self) -> str:
        """The name of the function."""
        return self.tests[0][0].partition("(")[0]


@dataclass(frozen=True)
class Version:
    """An exercise with one set of numbers.

    Attributes:
        rows: When any separating unit is right, the points and labels that it must fit.
        slips: Known wrong answers, each with its `message` and its `answers` by name.
        task: The code to write, if any. `starter` is its highlighted starting code.
        table: The trace to fill in, if it asks for one.
    """

    question: str
    hint: str
    solution: str
    answers: tuple[Answer, ...]
    rows: tuple[dict[str, Any], ...]
    slips: tuple[dict[str, Any], ...]
    task: CodeTask | None = None
    starter: str = ""
    table: dict[str, Any] | None = None


@dataclass(kw_only=True)
class Exercise(Rendered):
    """An exercise. The first of its `versions` is on the page; the rest are "New numbers"."""

    id: str
    title: str
    chapter: int
    level: int
    kind: str
    topics: tuple[str, ...]
    number: str
    number_line: int
    marks: int
    points: tuple[str, ...]
    versions: tuple[Version, ...]
