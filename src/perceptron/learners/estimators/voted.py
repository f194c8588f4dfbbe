"""The voted perceptron of Freund and Schapire (1999) as a scikit-learn estimator."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from perceptron.core.unit import Tie
from perceptron.learners.compiled.ballot import count_votes
from perceptron.learners.compiled.epochs import Floats, Labels, units_made
from perceptron.learners.estimators.base import OnlineClassifier
from perceptron.learners.estimators.validation import check_values, check_weights


@dataclass(kw_only=True, eq=False, repr=False)
class VotedPerceptron(OnlineClassifier):
    """Runs the classic rule, keeps every unit of the run, and predicts by their weighted vote.

    A unit has one vote for each presentation after which the run held it, over all `max_epochs`
    epochs. The score of a row is the votes for class 1 less the votes against, so each prediction
    takes time in proportion to the updates. The parameters are those of `Perceptron`.

    Attributes:
        voters_: For each problem, an array with a row for each unit, its bias last.
        votes_: For each problem, the votes of each unit.
    """

    rate: float = 1.0
    max_epochs: int = 10
    tie: Tie = "one"
    shuffle: bool = False
    random_state: Any = None

    _blends = True

    @property
    def voters_(self) -> list[Floats]:
        return [self._first_rate * W for W in self._voters]

    def _start(self, problems: int, inputs: int) -> None:
        self._voters: list[Floats] = [np.zeros((1, inputs + 1))] * problems
        self.votes_: list[Floats] = [np.zeros(1)] * problems

    def _train(self, X: Floats, Y: Labels, epochs: int) -> list[int]:
        check_values(X)
        counts: dict[int, int] = {}
        voters, votes = [], []
        for y, W, earlier in zip(Y, self._voters, self.votes_, strict=True):
            orders = self._orders(len(X), epochs)
            made = units_made(X, y, W[-1].copy(), self._settings(), orders, counts)
            units, times = zip(*made, strict=True)
            lasted = np.diff(np.concatenate([[-earlier[-1]], *times, [epochs * len(X)]]))
            idle = int(lasted[0] == 0)  # The start has no vote if the first row changes it.
            voters.append(check_weights(np.concatenate([W[idle:], *units]), self._first_rate))
            votes.append(np.concatenate([earlier[:-1], lasted[idle:]]))
        self._voters, self.votes_ = voters, votes
        return list(counts.values())

    def _scores(self, X: Floats) -> tuple[Floats, float]:
        rows, ballots = np.insert(X, X.shape[1], 1, 1), zip(self._voters, self.votes_, strict=True)
        return np.column_stack([count_votes(rows, W, votes, self.tie) for W, votes in ballots]), 1
