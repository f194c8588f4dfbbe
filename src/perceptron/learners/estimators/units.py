"""The bases of the estimators that learn one unit for each problem."""

from typing import Any, ClassVar

import numpy as np

from perceptron.core.numbers import InputError
from perceptron.learners.compiled.epochs import Floats, Labels, run_epochs, scores
from perceptron.learners.estimators.base import Classifier, OnlineClassifier
from perceptron.learners.estimators.validation import check_values, check_weights


class LinearClassifier(Classifier):
    """A classifier whose score is w·x + b."""

    def _start(self, problems: int, inputs: int) -> None:
        self._states: Floats = np.zeros((problems, inputs + 1))

    def _keep(self, W: Floats, divisor: int = 1) -> None:
        """Store the weights, given in units of the rate and with each bias last."""
        scale = self._first_rate / divisor
        self._kept = check_weights(W, scale), scale
        self.coef_, self.intercept_ = scale * W[:, :-1], scale * W[:, -1]

    def _scores(self, X: Floats) -> tuple[Floats, float]:
        given = self._set_by_hand(X)
        W, scale = self._kept if given is None else (given, 1)
        return scores(X, W), scale

    def _set_by_hand(self, X: Floats) -> Floats | None:
        """Return `coef_` and `intercept_`, if they are not those that were learned."""
        shown = np.column_stack([self.coef_, self.intercept_]).astype(np.float64, order="C")
        if shown.shape[1] != X.shape[1] + 1:
            raise InputError(f"coef_ has {shown.shape[1] - 1} columns, but X has {X.shape[1]}")
        learned = hasattr(self, "_kept") and np.array_equal(shown, self._kept[1] * self._kept[0])
        return None if learned else shown


class SweptClassifier(LinearClassifier, OnlineClassifier):
    """A linear classifier whose whole rule is one of the loops in `sweeps`."""

    _sweep: ClassVar[Any]

    def _train(self, X: Floats, Y: Labels, epochs: int) -> list[int]:
        shuffled = self._orders(len(X), epochs) if self.shuffle else None
        states, rule = self._states.copy(), type(self)._sweep
        if self._presentations and (given := self._set_by_hand(X)) is not None:
            if given.shape != states.shape:
                raise InputError(f"{type(self).__name__} cannot go on from weights set by hand")
            states = given / self._first_rate
        counts = run_epochs(rule, X, Y, states, self._settings(), epochs, shuffled)
        if not counts:
            check_values(X)
        self._finish(states, self._presentations + epochs * len(X))
        self._states = states
        return counts

    def _finish(self, states: Floats, presentations: int) -> None:
        self._keep(states)
