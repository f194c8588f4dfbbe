"""What a person may choose about a table, and the refusal that asks them to choose."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from perceptron.core.numbers import InputError
from perceptron.data.values import DecimalMark


@dataclass(frozen=True, kw_only=True)
class Selection:
    """Which parts of a table to use, and how to read them.

    Attributes:
        label: The column of classes, by name or by position from 1. When omitted, the one headed
            `label`, `class` or `target`, or else the last. `"A,B"` gives a unit for each.
        positive: The label of class 1. When omitted, the larger of two numbers, or the later of
            two words in alphabetical order.
        negative: The label of class 0; rows with any third label are left out.
        features: The columns of inputs: names, positions, or ranges such as `"2-5"`. All the
            others, when omitted.
        drop_missing: Whether to leave out rows with missing values, instead of refusing them.
        header: Whether the table has a header. Judged from its cells, when omitted.
        skip: How many lines lie above the table and its header.
        skip_end: How many rows at the end, such as totals, are not examples.
        decimal: `"point"` or `"comma"`. Judged from the numbers, when omitted.
        use_bias: Whether the learner has a bias. If not, a constant input raises no question.
        several_classes: Whether to accept three classes or more without `positive`, for a learner
            that uses `Reading.labels`.
        headings: Those of a table that this one follows. Only they can be a header of numbers.
    """

    label: str | int | None = None
    positive: str | int | None = None
    negative: str | int | None = None
    features: Sequence[str | int] | None = None
    drop_missing: bool = False
    header: bool | None = None
    skip: int | None = None
    skip_end: int | None = None
    decimal: DecimalMark | None = None
    use_bias: bool = True
    several_classes: bool = False
    headings: Sequence[str] | None = None


class Remedy:
    """One way past a refusal: `words` for it, and the fields of `Selection` that it sets.

    A field whose value is `None` is one that the person must fill in.
    """

    def __init__(self, words: str, **choice: Any):
        self.words, self.choice = words, choice


AS_HEADER = Remedy("read it as the header", header=True)
AS_EXAMPLE = Remedy("read it as an example", header=False)
ONE_EACH = "write one example on each line, with its label last"


def skipping(line: int) -> Remedy:
    """Return the remedy of starting below `line`."""
    return Remedy("skip it, as no part of the table", skip=line)


class TableError(InputError):
    """A table that cannot be read without a choice. Each front end offers `remedies` its way."""

    def __init__(self, cause: str, *remedies: Remedy):
        super().__init__(cause)
        self.cause, self.remedies = cause, remedies

    def spelt(self, spell: Callable[[str, Any], str]) -> str:
        """Return the cause and a line for each remedy, whose choices `spell` puts into words."""
        lines = [
            f"  {remedy.words}: {' '.join(spell(*item) for item in remedy.choice.items())}"
            for remedy in self.remedies
        ]
        return "\n".join([self.cause, *lines])

    def __str__(self) -> str:
        return self.spelt(lambda name, value: f"{name}={'...' if value is None else repr(value)}")
