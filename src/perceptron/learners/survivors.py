"""The weights that a run passes through, and two ways to choose among them: pocket and vote."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError
from perceptron.core.training import MAX_EPOCHS, Progress, check_epochs
from perceptron.core.unit import Unit
from perceptron.learners.exact import FastTrainer

_LOOK_AHEAD = 256


class Voter(NamedTuple):
    """A unit, and the number of presentations after which the run held it."""

    unit: Unit
    votes: int


class Stage(NamedTuple):
    """The errors of the current weights, and the best weights so far with theirs."""

    errors: int
    pocket: Any
    fewest: int


@dataclass(frozen=True)
class Pocketed:
    """The outcome of the pocket algorithm.

    Attributes:
        unit: The first unit of the run with the fewest errors.
        errors: How many rows it gets wrong.
        last: The unit that the run ended on.
        history: The errors of the current unit and of the pocket's, at the start and after
            each update.
    """

    unit: Unit
    errors: int
    last: Unit
    history: tuple[tuple[int, int], ...]


class Updates:
    """A run that pauses after each update, and ends with the last of `epochs` or a clean one.

    Iterating gives the trainer's scaled weights, at the start and after each update. `votes`
    then holds the presentations after which each of them stood, in all the epochs.
    """

    def __init__(
        self, examples: Examples, rule: Convention, epochs: int, progress: Progress | None = None
    ):
        check_epochs(epochs)
        if rule.order == "batch":
            raise InputError("this variant updates row by row; leave out the order 'batch'")
        self.trainer = FastTrainer(examples, rule)
        self.epochs, self.progress = epochs, progress
        self.per_epoch: list[int] = []
        self.votes = [0]

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        trainer = self.trainer
        yield trainer.state()
        for epoch in range(1, self.epochs + 1):
            rows, at, updates = trainer.begin_epoch(), 0, 0
            while ahead := rows[at : at + _LOOK_AHEAD]:
                seen, updated = trainer.advance(ahead, trainer.w, trainer.w, trainer.settings, 1)
                at, updates = at + seen, updates + updated
                self.votes[-1] += seen - updated
                if updated:
                    self.votes.append(1)
                    yield trainer.state()
                    if trainer.rule.restarts:
                        break
            self.per_epoch.append(updates)
            if self.progress:
                self.progress(epoch, updates)
            if not updates:
                self.votes[-1] += (self.epochs - epoch) * len(rows)
                return


def keep_best(run: Iterable[Any], count_errors: Callable[[Any], int]) -> Iterator[Stage]:
    """Go through the weights of a run, keeping the first with the fewest errors."""
    pocket, fewest = None, None
    for weights in run:
        errors = count_errors(weights)
        if fewest is None or errors < fewest:
            pocket, fewest = weights, errors
        yield Stage(errors, pocket, fewest)


def pocket(
    examples: Examples, convention: Convention | None = None, max_epochs: int = MAX_EPOCHS
) -> Pocketed:
    """Run the rule exactly, counting the errors after each update, and keep the best unit."""
    run = Updates(examples, convention or Convention(), max_epochs)
    stages = list(keep_best(run, run.trainer.errors))
    _, best, fewest = stages[-1]
    history = tuple((stage.errors, stage.fewest) for stage in stages)
    return Pocketed(run.trainer.unit(best), fewest, run.trainer.unit(), history)


def voters(
    examples: Examples, convention: Convention | None = None, epochs: int = 1
) -> list[Voter]:
    """Run the rule exactly for `epochs` epochs, and return each unit with its votes."""
    run = Updates(examples, convention or Convention(), epochs)
    units = list(map(run.trainer.unit, run))
    return [Voter(unit, votes) for unit, votes in zip(units, run.votes, strict=True) if votes]
