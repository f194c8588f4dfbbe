"""A run taken one line of a table at a time, rightly or with a slip."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from perceptron.core.examples import Examples
from perceptron.core.numbers import Vector, vector
from perceptron.core.rule import sweep
from perceptron.practice.match.candidates import Candidate
from perceptron.practice.slips import Slip, update_slips

# What each line of the table stands for.
Pace: TypeAlias = Literal["update", "row presented", "epoch"]

# A slip is looked for in this many of the rows behind one line.
_ROWS_SUSPECTED = 24


class Place(NamedTuple):
    """Where a run has got to. Weights are in the trainer's scale.

    Attributes:
        opening: The weights that the epoch started with, which a batch scores by.
        done: How many of the epoch's rows are behind it.
        row: The row presented last, from 0.
    """

    w: Sequence[Any]
    opening: Sequence[Any]
    epoch: int = 1
    done: int = 0
    row: int = 0
    updated: bool = False


class Working:
    """The lines that a candidate gives at some pace.

    Attributes:
        work: How many rows it has presented.
        length: How many rows a whole epoch has.
    """

    def __init__(self, examples: Examples, candidate: Candidate):
        self.candidate, self.rule = candidate, candidate.convention
        self.trainer = candidate.trainer(examples)
        self.start = Place(self.trainer.w, self.trainer.w)
        self.work = 0
        self._epochs: list[tuple[Sequence[int], tuple[Any, ...]]] = []
        self.length = len(self._epoch(1)[0])

    def line(self, place: Place, pace: Pace) -> Place | None:
        """Return the end of the next line, or `None` if no update is left to make one."""
        for _ in range(2 * self.length):
            place = self._present(place)
            if self._ends_a_line(place, pace):
                return place
        return None

    def allowed_lines(self, place: Place, pace: Pace) -> Iterator[Place]:
        """Yield each right end of the next line: one, unless any wrong row may be chosen."""
        if self.rule.order == "random":
            epoch = place.epoch + place.updated  # Only an update ends an epoch of this order.
            for done in range(self.length):
                end = self._present(Place(place.w, place.w, epoch, done))
                if end.updated or pace == "row presented":
                    yield end
        if own := self.line(place, pace):
            yield own

    def slipped_lines(self, place: Place, pace: Pace) -> Iterator[tuple[Slip, int, Place]]:
        """Yield each slip that could be made in the next line, its row, and the line's end."""
        for _ in range(min(_ROWS_SUSPECTED, 2 * self.length)):
            before, place = place, self._present(place)
            for slip in update_slips(self.rule.rate):
                if slip.on_a_mistake == place.updated:
                    made = self._present(before, slip)
                    if end := made if self._ends_a_line(made, pace) else self.line(made, pace):
                        yield slip, made.row, end
            if self._ends_a_line(place, pace):
                return

    def carried_on(self, place: Place, shown: Vector) -> Place:
        """Return `place` with the weights in `shown`, as someone who trusts them would go on."""
        meant = vector(w * self.trainer.weight_scale for w in self.candidate.meant(shown))
        return place._replace(w=(*meant, *place.w[len(meant) :]))

    def _ends_a_line(self, place: Place, pace: Pace) -> bool:
        if pace == "epoch":
            return place.done == self.length
        return place.updated or pace != "update"

    def _present(self, place: Place, slip: Slip | None = None) -> Place:
        self.work += 1
        if place.done == self.length:
            place = Place(place.w, place.w, place.epoch + 1)
        rows, settings = self._epoch(place.epoch)
        X, y, row, w = self.trainer.X, self.trainer.y, rows[place.done], list(place.w)
        if slip:
            rate, x0, *_ = settings
            step = rate if y[row] else -rate
            w = slip.applied(w, [step * x for x in (*X[row], x0 * self.rule.bias_learns)])
            updated = bool(slip.weights or slip.bias)
        else:
            scoring = place.opening if self.rule.order == "batch" else place.w
            updated = bool(sweep(X, y, [row], scoring, w, *settings))
        done = self.length if updated and self.rule.restarts else place.done + 1
        return Place(w, place.opening, place.epoch, done, row, updated)

    def _epoch(self, number: int) -> tuple[Sequence[int], tuple[Any, ...]]:
        """Return the rows of an epoch, and the settings of its sweeps."""
        while len(self._epochs) < number:
            self._epochs.append((self.trainer.begin_epoch(), self.trainer.settings))
        return self._epochs[number - 1]
