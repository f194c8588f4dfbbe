"""A finished run, and the steps that it took."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal, TypeAlias

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import Number, Vector
from perceptron.core.trainer import Trainer
from perceptron.core.unit import Unit

Status: TypeAlias = Literal["converged", "cycle", "limit"]


@dataclass(frozen=True)
class Step:
    """One presentation of one row. Every count starts from 1.

    Attributes:
        output: The unit's class, or `None` if the score has none: a tie under `tie="mistake"`,
            or an undecided score.
        error: 1 if the point was added, −1 if it was subtracted, 0 if nothing changed.
        before: The unit that scored the row.
        after: The unit with this correction; in a batch, with the epoch's corrections so far.
        convention: The rule that took the step.
    """

    presentation: int
    epoch: int
    row: int
    point: Vector
    label: int
    score: Number
    output: int | None
    error: int
    before: Unit
    after: Unit
    convention: Convention = field(default=Convention(), repr=False)


def steps(examples: Examples, convention: Convention, epochs: int) -> Iterator[Step]:
    """Yield every step of `epochs` epochs, going on through clean passes and cycles."""
    trainer = Trainer(examples, convention)
    presentation = 0
    for epoch in range(1, epochs + 1):
        new_w = trainer.corrections()
        before = after = trainer.unit()
        for i in trainer.begin_epoch():
            presentation += 1
            point, label = examples.points[i], examples.labels[i]
            score = before.score(point)
            error = trainer.present((i,), new_w) * (1 if label else -1)
            if error:
                after = trainer.unit(new_w)
            seen = point, label, score, convention.output(score)
            yield Step(presentation, epoch, i + 1, *seen, error, before, after, convention)
            if error and convention.restarts:
                break
            if convention.order != "batch":
                before = after
        trainer.w = new_w


@dataclass(frozen=True)
class BaseRun:
    """What every finished run has, whether of the classic rule or of a variant."""

    status: Status
    unit: Unit | None
    errors: int
    examples: Examples = field(repr=False)
    convention: Convention = field(repr=False)
    updates_per_epoch: tuple[int, ...] = field(repr=False)
    cycle_start: int | None = None

    @property
    def updates(self) -> int:
        """How many presentations led to a correction."""
        return sum(self.updates_per_epoch)

    @property
    def epochs(self) -> int:
        """How many passes began, the last clean one included."""
        return len(self.updates_per_epoch)


@dataclass(frozen=True)
class Run(BaseRun):
    """The outcome of training, and why it stopped.

    Attributes:
        status: `"converged"` after a clean epoch, `"cycle"` when an epoch ends on weights that
            an epoch started from and the run must repeat for ever, or `"limit"`.
        errors: How many rows the final unit gets wrong.
        updates_per_epoch: The number of updates in each epoch, the clean one included.
        cycle_start: For a cycle, the epoch whose starting weights came back.
    """

    unit: Unit

    # How a notebook shows a run. Tables are built on runs, so the package's `__init__` sets it.
    _repr_html_: ClassVar[Callable[["Run"], str]]

    @property
    def weights(self) -> Vector:
        """The final weights."""
        return self.unit.weights

    @property
    def bias(self) -> Number:
        """The final bias."""
        return self.unit.bias

    def steps(self) -> Iterator[Step]:
        """Yield every step. They are replayed on demand, so a long run stores none."""
        return steps(self.examples, self.convention, self.epochs)
