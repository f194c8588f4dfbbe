"""Training until there is a reason to stop."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from perceptron.core.numbers import InputError

MAX_EPOCHS = 1000

Progress: TypeAlias = Callable[[int, int], object]
RunT = TypeVar("RunT", covariant=True)


class Trainable(Protocol[RunT]):
    """A run in progress, of any rule."""

    @property
    def can_cycle(self) -> bool:
        """Whether a state that comes back proves a cycle."""

    def epoch(self) -> int:
        """Run one epoch, and return the number of updates."""

    def state(self) -> tuple[Any, ...]:
        """Return the numbers that decide the rest of the run."""

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> RunT:
        """Return the run that ends here, given the updates in each of its epochs."""


def check_epochs(limit: int) -> None:
    """Refuse a limit that allows no epoch."""
    if limit < 1:
        raise InputError(f"the limit on epochs must be 1 or more, not {limit}")


class Training(Generic[RunT]):
    """The run of `kind(*arguments)`, which can be taken further with no epoch done twice."""

    def __init__(self, kind: Callable[..., Trainable[RunT]], *arguments: Any):
        self._start = partial(kind, *arguments)
        self._trainer = self._start()
        self._counts: list[int] = []
        self._cycle_start: int | None = None
        self._stopped = False
        # Only a fingerprint of each state is kept; a match is confirmed by replaying the run.
        self._seen = {self._fingerprint()}

    def until(self, max_epochs: int, progress: Progress | None = None) -> RunT:
        """Go on until the run has a clean epoch, cycles, or has used `max_epochs` in all."""
        check_epochs(max_epochs)
        trainer, counts = self._trainer, self._counts
        while len(counts) < max_epochs and not self._stopped:
            counts.append(trainer.epoch())
            if progress:
                progress(len(counts), counts[-1])
            if counts[-1] and trainer.can_cycle:
                self._cycle_start = self._earlier_epoch()
            self._stopped = counts[-1] == 0 or self._cycle_start is not None
        return trainer.finished(tuple(counts), self._cycle_start)

    def _earlier_epoch(self) -> int | None:
        """Return the epoch that started from the present state, if one did."""
        fingerprint = self._fingerprint()
        if fingerprint in self._seen:
            replay = self._start()
            for epoch in range(1, len(self._counts) + 1):
                if replay.state() == self._trainer.state():
                    return epoch
                replay.epoch()
        self._seen.add(fingerprint)
        return None

    def _fingerprint(self) -> int:
        # Doubled, since Python gives −1 and −2 the same hash.
        return hash(tuple([2 * w for w in self._trainer.state()]))
