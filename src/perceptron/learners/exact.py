"""Exact training at any size: a run starts in Python, and is compiled once that pays."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.runs import Run, Status
from perceptron.core.trainer import Trainer
from perceptron.core.training import MAX_EPOCHS, Progress, Training
from perceptron.learners.patience import Patience, cost

if TYPE_CHECKING:
    from perceptron.learners.compiled.exact_sweep import ExactSweep


def train(
    examples: Examples,
    convention: Convention | None = None,
    *,
    max_epochs: int = MAX_EPOCHS,
    progress: Progress | None = None,
) -> Run:
    """Run the learning rule exactly, until it converges, cycles, or has used `max_epochs`.

    A long run is compiled on the way, which changes nothing but its speed.

    Args:
        examples: The rows, in the order in which they are presented.
        convention: The rate, start, tie rule and order; this course's by default.
        max_epochs: The most epochs to run.
        progress: Called after each epoch, with its number and the updates that it made.
    """
    return Training(FastTrainer, examples, convention or Convention()).until(max_epochs, progress)


class FastTrainer(Trainer):
    """A trainer that hands its rows to compiled code, once its patience has run out."""

    def __init__(self, examples: Examples, convention: Convention):
        super().__init__(examples, convention)
        self.examples, self.patience = examples, Patience()
        self.can_cycle = convention.epochs_are_alike
        if self.points.in_arrays:  # Numba has read them, so it is loaded already.
            self.patience.left = 0

    def advance(
        self, rows: Sequence[int], w: Any, new_w: Any, settings: tuple[Any, ...], most: int
    ) -> tuple[int, int]:
        # It takes `most` rows at the least, and any others are paid for afterwards.
        if self.patience.runs_out(cost(most, len(w))):
            return self._compiled.advance(rows, w, new_w, settings, most)
        seen, updates = super().advance(rows, w, new_w, settings, most)
        self.patience.left -= cost(seen - most, len(w))
        return seen, updates

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> Run:
        """Return the run that ends here, given the updates in each of its epochs."""
        status: Status = "cycle" if cycle_start else "limit" if counts[-1] else "converged"
        errors = self.errors(self.w) if counts[-1] else 0
        return Run(status, self.unit(), errors, self.examples, self.rule, counts, cycle_start)

    @cached_property
    def _compiled(self) -> "ExactSweep":
        from perceptron.learners.compiled.exact_sweep import ExactSweep

        # A decaying rate makes fractions of the weights.
        return ExactSweep(self.points, self.y, whole=not self.rule.decay)
