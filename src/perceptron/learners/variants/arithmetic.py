"""The numbers in which a loop of `sweeps` runs: whole ones, fractions, or at last floats."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from itertools import chain
from math import isfinite
from typing import Any, ClassVar

from perceptron.core.numbers import InputError, vector
from perceptron.core.trainer import in_whole_numbers, unit_of
from perceptron.core.unit import Unit
from perceptron.learners.patience import cost
from perceptron.learners.sweeps import Sweep
from perceptron.learners.variants.learner import Learner
from perceptron.learners.variants.runs import Line, Task, VariantRun

_LONGEST, _LARGEST = 10**1000, 10**100
_SLOWNESS_OF_FRACTIONS = 100
_TOO_LARGE = "the numbers grew too large for floats; lower the rate, or scale the columns down"


class Swept(Learner):
    """Holds the arguments of a sweep. `W` has a row for each weight vector, times `scale`."""

    sweep: ClassVar[Sweep]
    X: Any
    y: Sequence[int]
    W: list[list[Any]]
    settings: Any
    scale = 1

    def present(self, rows: Sequence[int]) -> int:
        work = len(self.W) * cost(len(rows), len(self.W[0]))
        if self.patience.runs_out(work) and self._suits_arrays:
            updates = self._compiled(rows)
        else:
            updates = self._in_python(rows)
        if not self.exact and not all(isfinite(w * w) for w in self.state()):
            raise InputError(_TOO_LARGE)
        return updates

    def state(self) -> tuple[Any, ...]:
        return tuple(chain(*self.W))

    def step(self, line: Line) -> Line:
        before, updated = self.held, bool(self.present([line["row"] - 1]))
        if updated:
            del self.held
        return self.columns(line, before, updated)

    def columns(self, line: Line, before: list[Unit], updated: bool) -> Line:
        """Return the columns of a step from the units `before` to those that are now `held`."""
        answer = self.task.answer(before[0].score(line["point"]))
        return {"before": before[0], **answer, "updated": updated, "after": self.held[0]}

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> VariantRun:
        return self.task.finished(counts, cycle_start, self.replay, self.held[0], exact=self.exact)

    @cached_property
    def held(self) -> list[Unit]:
        """Each row of `W` in the data's own units, as of the last `step` or the end of training."""
        return [unit_of(vector(row), self.scale) for row in self.W]

    def use_floats(self) -> None:
        """Go on in float64."""
        self.X, self.W, self.settings = _floats((self.X, self.W, self.settings))
        self.exact = False

    @cached_property
    def _suits_arrays(self) -> bool:
        return True

    @cached_property
    def _arrays(self) -> tuple[Any, Any]:
        import numpy as np

        return np.asarray(self.X), np.asarray(self.y)

    def _in_python(self, rows: Sequence[int]) -> int:
        state = self.W if len(self.W) > 1 else self.W[0]
        return int(type(self).sweep(self.X, self.y, rows, state, self.settings))

    def _compiled(self, rows: Sequence[int]) -> int:
        import numpy as np

        from perceptron.learners.compiled.compiler import compiled, indices

        W, loop = np.array(self.W), compiled(type(self).sweep)
        updates = loop(*self._arrays, indices(rows), W if len(W) > 1 else W[0], self.settings)
        self.W = W.tolist()
        return int(updates)


class InFractions(Swept):
    """For a rule that divides, or feeds its score back, and so lengthens its fractions.

    Once they are unwieldy, or have taken long, it goes on in floats.
    """

    def __init__(self, task: Task):
        super().__init__(task)
        start = task.rule.start(task.examples.dimension)
        self.X, self.y = task.examples.points, task.labels
        self.W = [list(map(Fraction, (*start.weights, start.bias)))]

    def present(self, rows: Sequence[int]) -> int:
        updates = at = 0
        while at < len(rows) and self.exact:
            updates, at = updates + self._in_python([rows[at]]), at + 1
            self.patience.left -= _SLOWNESS_OF_FRACTIONS * cost(1, len(self.W[0]))
            unwieldy = any(w.denominator > _LONGEST or abs(w) > _LARGEST for w in self.W[0])
            if unwieldy or self.patience.left < 0:
                self.use_floats()
        return updates + super().present(rows[at:]) if at < len(rows) else updates


class InWholeNumbers(Swept):
    """For a rule that only adds rows. A long run is compiled if 64 bits are sure to suffice.

    If not, it goes on in floats when it `may_round`, and otherwise in Python's integers.
    """

    may_round = False

    def __init__(self, task: Task, starts: Sequence[Unit] = ()):
        super().__init__(task)
        self.points, self.y = task.examples.scaled, task.labels
        self.X, starts = self.points.rows, starts or [task.rule.start(task.examples.dimension)]
        self.W, self.scale, self.settings = in_whole_numbers(task.rule, starts, self.points.scale)

    @cached_property
    def _suits_arrays(self) -> bool:
        # An update moves a weight by at most rate · largest input. A score adds up d + 1 products,
        # and a running total adds up one weight for each presentation.
        rate, x0, *band = self.settings[:3]
        largest, presentations = max(1, x0, self.points.largest), self.task.presentations
        weight = max(map(abs, (*band, *self.state()))) + presentations * rate * largest
        fits = weight * max(len(self.W[0]) * largest, presentations) < 2**63
        if self.may_round and not fits:
            self.use_floats()
        return fits or self.may_round


def _floats(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return type(value)(map(_floats, value))
    try:
        return value if isinstance(value, bool) else float(value)
    except OverflowError:
        raise InputError(_TOO_LARGE) from None
