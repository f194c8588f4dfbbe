"""What is asked, in the command's options or the solver's form, and the words that answer it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from perceptron.core.conventions import Convention
from perceptron.core.notation import Notation
from perceptron.core.runs import Status
from perceptron.core.training import Progress
from perceptron.data.held_out import HeldOut, unlabelled
from perceptron.data.reading import Reading
from perceptron.learners.variants.catalogue import VARIANTS

TRACED_STEPS = 10_000

# Takes a limit on epochs, and gives the callback that a training reports to while it lasts.
Watch: TypeAlias = Callable[[int], AbstractContextManager[Progress | None]]


@dataclass(frozen=True)
class Problem:
    """A table, and how it is to be learned and written.

    Attributes:
        rules: One for each column of labels.
        test: The rows of a second table, to classify.
        variant: The name of a variant, if it is not the classic rule. The rest are for it alone.
        book: The book that the rule came from.
        starts: For `multiclass`, starting units, each typed like `b = (0, 0; 1)`.
        grouped: Whether `multiclass` takes the reading's two classes, and not each label.
    """

    reading: Reading
    rules: Sequence[Convention]
    notation: Notation
    test: HeldOut | None = None
    variant: str | None = None
    book: str | None = None
    starts: Sequence[str] = ()
    grouped: bool = False
    degree: int | None = None
    offset: str | None = None

    @property
    def new_rows(self) -> Mapping[str, HeldOut]:
        """The rows to classify, by their kind."""
        own = {"unlabelled": unlabelled(self.reading)} if self.reading.unlabelled else {}
        return own | ({"test": self.test} if self.test else {})

    @property
    def trace_epochs(self) -> int:
        """The limit on epochs for a trace that was given none."""
        epochs = max(1, TRACED_STEPS // len(self.reading.examples))
        return (
            min(epochs, VARIANTS[self.variant].max_epochs) if self.variant in VARIANTS else epochs
        )


class Result(NamedTuple):
    """A run in words: how it ended, where, and what that alone proves.

    Its `name` opens each sentence about it, and is empty if it is the only run.
    """

    name: str
    status: Status
    outcome: str
    ending: Sequence[str]
    proves: Sequence[str] = ()
