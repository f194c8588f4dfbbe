"""What sheets and keys are made of, before they are written in any format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from perceptron.core.examples import Examples
from perceptron.core.numbers import Number, Vector
from perceptron.core.unit import Unit
from perceptron.tables.records import Record
from perceptron.tables.table import Table

# Both axes of every plot run from minus this to plus this.
REACH = 5
# The height of a line of room for working.
LINE_HEIGHT_MM = 5


@dataclass(frozen=True)
class Plot:
    """Squared paper, with class 1 points filled, class 0 points hollow, and a unit's boundary."""

    points: Sequence[tuple[Vector, int]] = ()
    unit: Unit | None = None

    @property
    def legend(self) -> str:
        """What is written under the plot."""
        return "Filled points are class 1." if self.points else ""

    def line(self) -> list[tuple[float, float]]:
        """Return the two ends of the boundary, or nothing if it does not cross the paper."""
        if self.unit is None:
            return []
        (w1, w2), b = self.unit.weights, self.unit.bias
        edges = (-REACH, REACH)
        crossings = [
            *((float(x), float(-(w1 * x + b) / w2)) for x in edges if w2),
            *((float(-(w2 * y + b) / w1), float(y)) for y in edges if w1),
        ]
        ends = sorted({(x, y) for x, y in crossings if max(abs(x), abs(y)) <= REACH})
        return [ends[0], ends[-1]] if len(ends) > 1 else []


# A string is a paragraph of plain words, with TeX between dollar signs.
Block: TypeAlias = str | Table | Plot
Value: TypeAlias = Number | Vector | str


@dataclass(frozen=True)
class Ask:
    """One part of an answer that a machine can mark, in the sheet's own notation.

    Attributes:
        label: What to call it, in words and TeX.
        value: An exact number, a vector of them, or one of the `choices`.
        slips: What each usual slip gives, by the sentence that names it. With these numbers, one
            may happen to give the right value.
        places: The decimal places that `value` is rounded to, if it is.
    """

    label: str
    value: Value
    choices: Sequence[str] = ()
    slips: Mapping[str, Value] = field(default_factory=dict)
    places: int | None = None

    @property
    def prompt(self) -> str:
        """The label as it stands before an answer."""
        return self.label if self.label.endswith("?") else f"{self.label}:"

    @classmethod
    def yes_or_no(cls, label: str, holds: bool) -> "Ask":
        """Return a question with those two choices."""
        return cls(label, "yes" if holds else "no", ("yes", "no"))


@dataclass(frozen=True)
class Problem:
    """A question and its worked solution, with the same facts as records for programs.

    Attributes:
        asks: The parts of the answer that a machine can mark.
        room: How many lines of working to leave space for.
        fits: If given, `asks` are just one unit of many, and any that fits these rows is right.
        online: The question for a platform that marks only `asks`, if it asks for more on paper.
        for_marker: What a marker needs to know besides `asks`.
    """

    question: Sequence[Block]
    solution: Sequence[Block]
    givens: Record
    answer: Record
    asks: Sequence[Ask]
    room: int = 4
    fits: Examples | None = None
    online: Sequence[Block] = ()
    for_marker: str = ""


@dataclass(frozen=True)
class Section:
    """A heading and what comes under it, followed by `room` blank lines or by a solution."""

    heading: str
    blocks: Sequence[Block]
    marks: int = 0
    room: int = 0
    solution: Sequence[Block] = ()

    @property
    def paragraphs(self) -> list[str]:
        """The words of a question."""
        return [block for block in self.blocks if isinstance(block, str)]

    @property
    def exhibits(self) -> list[Table | Plot]:
        """The tables and plots of a question, which stand beside its words to save paper."""
        return [block for block in self.blocks if not isinstance(block, str)]


@dataclass(frozen=True)
class Document:
    """A sheet or a key. `title` and `details` may be a user's words, and are never markup.

    Attributes:
        footer: Letters and digits that tell whose a loose page is.
    """

    title: str
    details: Sequence[str]
    sections: Sequence[Section]
    footer: str
