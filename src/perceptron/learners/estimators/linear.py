"""The estimators whose result is a unit, or one for each class."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from perceptron.core.numbers import exact
from perceptron.core.trainer import TIE_IS_WRONG
from perceptron.core.unit import Tie
from perceptron.learners import sweeps
from perceptron.learners.compiled.compiler import compiled
from perceptron.learners.compiled.epochs import Floats, Labels, units_made
from perceptron.learners.compiled.screening import finalists
from perceptron.learners.estimators.base import MORE_EPOCHS
from perceptron.learners.estimators.units import LinearClassifier, SweptClassifier
from perceptron.learners.estimators.validation import (
    check_above,
    check_values,
    check_weights,
    read_only,
)
from perceptron.learners.survivors import keep_best


@dataclass(kw_only=True, eq=False, repr=False)
class Perceptron(SweptClassifier):
    """The perceptron, trained by the same loop as an exact trace, compiled for float64.

    Training starts from zero and stops after the first clean epoch. If `max_epochs` run out
    first, `fit` gives a `ConvergenceWarning`.

    Args:
        rate: The learning rate η. It scales the weights, and changes no update or prediction.
        max_epochs: The most passes over the rows.
        tie: What a score of zero gives: class `"one"`, class `"zero"`, or always a
            `"mistake"`, as in scikit-learn.
        shuffle: Whether each epoch takes the rows in a new random order.
        random_state: The seed for shuffling.

    Attributes:
        coef_: The weights: one row for two classes, else one for each class against the rest.
        intercept_: The bias that goes with each row of `coef_`.
        classes_: The classes, in order.
        n_iter_: The number of epochs, the last clean one included.
        n_updates_: The number of updates.
        updates_per_epoch_: The number of updates in each epoch.
        converged_: Whether the last epoch was clean, and the result gets all its rows right.
    """

    rate: float = 1.0
    max_epochs: int = 1000
    tie: Tie = "one"
    shuffle: bool = False
    random_state: Any = None

    _sweep, _remedy = sweeps.classic_sweep, MORE_EPOCHS


@dataclass(kw_only=True, eq=False, repr=False)
class MarginPerceptron(SweptClassifier):
    """A perceptron that also updates on rows which are right, but too near the boundary.

    Args:
        band: Update whenever the signed score is at most this. Only its ratio to the rate
            changes the updates.

    The other parameters and the attributes are those of `Perceptron`.
    """

    band: float = 1.0
    rate: float = 1.0
    max_epochs: int = 1000
    shuffle: bool = False
    random_state: Any = None

    _sweep, _remedy = sweeps.classic_sweep, MORE_EPOCHS

    def _settings(self) -> Any:
        check_above("band", self.band, 0)
        band = min(Fraction(exact(self.band), exact(self._first_rate)), Fraction(10**308))
        return *super()._settings()[:2], float(band), (True, True), False


@dataclass(kw_only=True, eq=False, repr=False)
class AveragedPerceptron(SweptClassifier):
    """Runs the classic rule, and predicts with the mean of the weights after each presentation.

    The mean is over all `max_epochs` epochs, even if the rule has a clean one sooner, and leaves
    out the zero start. It can get a row wrong that the last weights get right, and `converged_`
    is then false. The parameters and attributes are those of `Perceptron`.
    """

    rate: float = 1.0
    max_epochs: int = 10
    tie: Tie = "one"
    shuffle: bool = False
    random_state: Any = None

    _sweep, _blends = sweeps.averaged_sweep, True

    def _start(self, problems: int, inputs: int) -> None:
        self._states = np.zeros((problems, 3, inputs + 1))

    def _finish(self, states: Floats, presentations: int) -> None:
        states[:, 2, 0] = presentations
        self._keep(sweeps.total_held(states[:, 0], states[:, 1], presentations), presentations)


@dataclass(kw_only=True, eq=False, repr=False)
class PocketPerceptron(LinearClassifier):
    """Runs the classic rule, and predicts with the first weights that had the fewest errors.

    After each update the errors are counted until they equal the pocket's. On noisy data the
    time therefore grows with the square of the number of rows. The parameters and attributes
    are those of `Perceptron`.
    """

    rate: float = 1.0
    max_epochs: int = 100
    tie: Tie = "one"
    shuffle: bool = False
    random_state: Any = None

    def _train(self, X: Floats, Y: Labels, epochs: int) -> list[int]:
        check_values(X)
        counts: dict[int, int] = {}
        for y, w in zip(Y, self._states, strict=True):
            blocks = units_made(X, y, w, self._settings(), self._orders(len(X), epochs), counts)
            run = chain([w.copy()], chain.from_iterable(check_weights(W) for W, _ in blocks))
            *_, last = keep_best(finalists(X, y, 1, run), partial(self._errors, X, y))
            w[:] = last.pocket
        self._keep(self._states)
        return list(counts.values())

    def _errors(self, X: Floats, y: Labels, w: Floats) -> int:
        rows, at_rate_zero = np.arange(len(X), dtype=np.uintp), (0.0, *self._settings()[1:])
        return int(compiled(sweeps.classic_sweep)(X, y, rows, w, at_rate_zero))


@dataclass(kw_only=True, eq=False, repr=False)
class PassiveAggressive(SweptClassifier):
    """The passive-aggressive classifier PA-I of Crammer and others (2006).

    The bias is the weight on a constant 1, which counts towards the length of a row.
    scikit-learn leaves it out of the length, so its steps are a little longer.

    Args:
        cap: The largest step, C. With `None` there is no limit.

    The other parameters and the attributes are those of `Perceptron`.
    """

    cap: float | None = 1.0
    max_epochs: int = 10
    shuffle: bool = False
    random_state: Any = None

    _sweep = sweeps.passive_aggressive_sweep

    def _settings(self) -> Any:
        if self.cap is not None:
            check_above("cap", self.cap, 0)
        return float(self.cap or np.inf)


@dataclass(kw_only=True, eq=False, repr=False)
class Winnow(SweptClassifier):
    """Winnow, with every weight starting at 1 and the threshold fixed at the number of inputs.

    An input is on when it is greater than zero, and its size is ignored. The weights stay
    positive, so an input can only count in favour: add its negation as a column if need be.

    Args:
        factor: What a mistake multiplies or divides a weight by.

    The other parameters and the attributes are those of `Perceptron`.
    """

    factor: float = 2.0
    max_epochs: int = 100
    tie: Tie = "one"
    shuffle: bool = False
    random_state: Any = None

    _sweep = sweeps.winnow_sweep
    _remedy = (
        "Its weights stay positive, so no number of epochs is enough if an input must count "
        "against a class: add its negation as a column. Otherwise try a factor nearer to 1."
    )

    def _start(self, problems: int, inputs: int) -> None:
        self._states = np.tile([*[1.0] * inputs, -inputs], (problems, 1))

    def _settings(self) -> Any:
        check_above("factor", self.factor, 1)
        return float(self.factor), TIE_IS_WRONG[self.tie]

    def _train(self, X: Floats, Y: Labels, epochs: int) -> list[int]:
        check_values(X)
        return super()._train(_switches(X), Y, epochs)

    def _scores(self, X: Floats) -> tuple[Floats, float]:
        return super()._scores(_switches(X))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # On measurements, which are not on or off.
        return tags


def _switches(X: Floats) -> Floats:
    return read_only((X > 0).astype(np.float64))


@dataclass(kw_only=True, eq=False, repr=False)
class MulticlassPerceptron(SweptClassifier):
    """Predicts the class with the highest score, and the earliest of them in a tie.

    With two classes, `coef_` has one row: the later class's weights less the earlier's. The
    parameters and attributes are those of `Perceptron`.
    """

    rate: float = 1.0
    max_epochs: int = 1000
    shuffle: bool = False
    random_state: Any = None

    _sweep, _remedy, tie = sweeps.multiclass_sweep, MORE_EPOCHS, "zero"

    def _start(self, problems: int, inputs: int) -> None:
        self._states = np.zeros((1, len(self.classes_), inputs + 1))

    def _settings(self) -> Any:
        return super()._settings()[:2]

    def _train(self, X: Floats, Y: Labels, epochs: int) -> list[int]:
        numbered = Y.astype(np.intp) if len(Y) == 1 else Y.argmax(axis=0, keepdims=True)
        return super()._train(X, numbered, epochs)

    def _finish(self, states: Floats, presentations: int) -> None:
        W = states[0]
        self._keep(W[1:] - W[:1] if len(W) == 2 else W)
