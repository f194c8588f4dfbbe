"""Branch predictors. An outcome is 1 if the branch is taken, and 0 if it is not."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator

from perceptron.core.rule import sweep
from perceptron.learners.sweeps import score

Trace = Iterable[tuple[Hashable, int]]
History = tuple[int, ...]


class Counters:
    """A two-bit counter for each branch, or for each branch and each history of some `length`."""

    def __init__(self, length: int = 0) -> None:
        self.length = length
        self.counts: dict[Hashable, int] = defaultdict(lambda: 2)

    def predict(self, branch: Hashable, history: History) -> int:
        return int(self.counts[branch, history] >= 2)

    def learn(self, branch: Hashable, history: History, taken: int) -> None:
        count = self.counts[branch, history] + (1 if taken else -1)
        self.counts[branch, history] = min(3, max(0, count))


class Perceptrons:
    """A margin perceptron for each branch. Its inputs are the history, and its bias comes last."""

    def __init__(self, length: int, band: int = 0) -> None:
        self.length, self.band = length, band
        self.weights: dict[Hashable, list[int]] = defaultdict(lambda: [0] * (length + 1))

    def predict(self, branch: Hashable, history: History) -> int:
        return int(score([history], 0, self.weights[branch]) >= 0)

    def learn(self, branch: Hashable, history: History, taken: int) -> None:
        w = self.weights[branch]
        sweep([history], [taken], [0], w, w, 1, 1, self.band, tie_is_wrong=(True, True))


def misses(predictor: Counters | Perceptrons, trace: Trace) -> Iterator[bool]:
    """Guess each outcome, learn from it, and yield whether the guess was wrong.

    The history holds the signed outcomes of all the branches, the latest first.
    """
    history = (-1,) * predictor.length
    for branch, taken in trace:
        guess = predictor.predict(branch, history)
        predictor.learn(branch, history, taken)
        history = (2 * taken - 1, *history)[: predictor.length]
        yield guess != taken
