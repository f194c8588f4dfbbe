"""Training until there is a reason to stop."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError
from perceptron.core.runs import Run, Status
from perceptron.core.trainer import Trainer

MAX_EPOCHS = 1000

Progress: TypeAlias = Callable[[int, int], object]


def check_epochs(limit: int) -> None:
    """Refuse a limit that allows no epoch."""
    if limit < 1:
        raise InputError(f"the limit on epochs must be 1 or more, not {limit}")


def train(
    examples: Examples,
    convention: Convention | None = None,
    *,
    max_epochs: int = MAX_EPOCHS,
    progress: Progress | None = None,
    make_trainer: Callable[[Examples, Convention], Trainer] = Trainer,
) -> Run:
    """Run the learning rule exactly until it converges, cycles, or has used `max_epochs`."""
    return Training(examples, convention or Convention(), make_trainer).until(max_epochs, progress)


class Training:
    """A run that has begun, and that can be taken further with no epoch done twice."""

    def __init__(
        self,
        examples: Examples,
        rule: Convention,
        make_trainer: Callable[[Examples, Convention], Trainer] = Trainer,
    ):
        self.examples, self.rule = examples, rule
        self._new_trainer = partial(make_trainer, examples, rule)
        self._trainer = self._new_trainer()
        self._counts: list[int] = []
        self._cycle_start: int | None = None
        self._status: Status = "limit"
        # Only a fingerprint of each state is kept; a match is confirmed by replaying the run.
        self._seen = {self._trainer.fingerprint()}

    def until(self, max_epochs: int, progress: Progress | None = None) -> Run:
        """Go on until the run converges, cycles, or has used `max_epochs` in all."""
        check_epochs(max_epochs)
        trainer, counts = self._trainer, self._counts
        while self._status == "limit" and len(counts) < max_epochs:
            counts.append(trainer.epoch())
            if progress:
                progress(len(counts), counts[-1])
            if counts[-1] == 0:
                self._status = "converged"
            elif self.rule.epochs_are_alike and (start := self._earlier_epoch()):
                self._status, self._cycle_start = "cycle", start
        errors = 0 if self._status == "converged" else trainer.errors()
        outcome = self._status, trainer.unit(), errors
        return Run(*outcome, self.examples, self.rule, tuple(counts), self._cycle_start)

    def _earlier_epoch(self) -> int | None:
        """Return the epoch that started from the present weights, if one did."""
        fingerprint = self._trainer.fingerprint()
        if fingerprint in self._seen:
            replay = self._new_trainer()
            for epoch in range(1, len(self._counts) + 1):
                if replay.state() == self._trainer.state():
                    return epoch
                replay.epoch()
        self._seen.add(fingerprint)
        return None
