"""What the estimators share: `fit`, `partial_fit`, their epochs and their predictions."""

import warnings
from collections.abc import Iterator
from itertools import repeat
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.exceptions import ConvergenceWarning
from sklearn.utils.validation import check_is_fitted, check_random_state, validate_data

from perceptron.core.numbers import InputError
from perceptron.core.trainer import TIE_IS_WRONG
from perceptron.core.unit import Tie
from perceptron.learners.compiled.epochs import Floats, Labels, Rows
from perceptron.learners.estimators import validation

MORE_EPOCHS = (
    "Centre and scale the columns, or raise max_epochs. If the classes overlap, no number of "
    "epochs is enough: try AveragedPerceptron or PocketPerceptron."
)


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """A scikit-learn classifier that learns row by row. A subclass is a dataclass of parameters.

    Two classes make one problem, in which the later class is class 1. More classes make one
    problem each, that class against the rest, and the highest score wins.
    """

    max_epochs: int
    shuffle: bool
    random_state: Any
    rate: float = 1.0
    tie: Tie = "one"
    # What to advise if `fit` ends on updates; nothing for a rule that is meant for noisy rows.
    _remedy: ClassVar[str] = ""
    # Whether the result blends earlier weights in, and so can be wrong after a clean epoch.
    _blends: ClassVar[bool] = False

    def fit(self, X: Any, y: Any) -> Self:
        """Learn from the rows of `X` and their classes `y`, from the start."""
        X, y = self._checked(X, y, reset=True)
        self._begin(validation.classes_in(y))
        self._go_on(X, y, self.max_epochs)
        if self._remedy and not self.converged_:
            still = f"{type(self).__name__} was still making updates after {self.n_iter_} epochs."
            warnings.warn(f"{still} {self._remedy}", ConvergenceWarning, stacklevel=2)
        return self

    def decision_function(self, X: Any) -> Floats:
        """Return the score of each row: one number for two classes, else one for each class.

        scikit-learn's wrappers take only a score above zero for class 1. So with two classes and
        `tie="one"`, a tie is reported as the smallest normal float, about 2·10⁻³⁰⁸.
        """
        scores, scale = self._scores(self._points(X))
        if scores.shape[1] > 1:
            return scores * scale
        tied = np.finfo(np.float64).smallest_normal * (self.tie == "one")
        return np.where(scores == 0, tied, scores * scale)[:, 0]

    def predict(self, X: Any) -> NDArray[Any]:
        """Return the class of each row. A score of zero gives class 1 only under `tie="one"`."""
        return self._classes_at(self._points(X))

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "converged_") or hasattr(self, "coef_")

    def _start(self, problems: int, inputs: int) -> None:
        """Set up the state from which training starts."""
        raise NotImplementedError

    def _train(self, X: Floats, Y: Labels, epochs: int) -> list[int]:
        """Go on for up to `epochs` epochs, and return the updates in each, in all problems."""
        raise NotImplementedError

    def _scores(self, X: Floats) -> tuple[Floats, float]:
        """Return a score for each row and problem, and a positive factor left out of them all."""
        raise NotImplementedError

    def _checked(self, X: Any, y: Any, reset: bool) -> tuple[Floats, NDArray[Any]]:
        validation.check_above("rate", self.rate, 0)
        validation.check_count("max_epochs", self.max_epochs)
        if self.tie not in tuple(TIE_IS_WRONG):
            raise InputError(f"tie must be one of {', '.join(TIE_IS_WRONG)}, not {self.tie!r}")
        if self.shuffle not in (False, True):
            raise InputError(f"shuffle must be True or False, not {self.shuffle!r}")
        return validation.training_arrays(self, X, y, reset)

    def _begin(self, classes: NDArray[Any]) -> None:
        for learned in "converged_", "coef_":
            self.__dict__.pop(learned, None)
        # Weights are held in units of the rate, so that it adds no rounding to move a tie.
        self._first_rate, self._presentations = float(self.rate), 0
        self.classes_, self.n_updates_ = classes, 0
        self.updates_per_epoch_: list[int] = []
        self._start(1 if len(classes) == 2 else len(classes), self.n_features_in_)

    def _go_on(self, X: Floats, y: NDArray[Any], epochs: int) -> None:
        counts = self._train(X, validation.one_against_the_rest(y, self.classes_), epochs)
        self._presentations += epochs * len(X)
        self.updates_per_epoch_ += counts
        self.n_iter_, self.n_updates_ = len(self.updates_per_epoch_), self.n_updates_ + sum(counts)
        self.converged_: bool = counts[-1] == 0 and (
            not self._blends or np.array_equal(self._classes_at(X), y)
        )

    def _settings(self) -> Any:
        """Return the settings of the sweep: by default, those of the classic rule."""
        return float(self.rate) / self._first_rate, 1.0, 0.0, TIE_IS_WRONG[self.tie], False

    def _orders(self, rows: int, epochs: int) -> Iterator[Rows]:
        order = np.arange(rows, dtype=np.uintp)
        if not self.shuffle:
            return repeat(order, epochs)
        seed = check_random_state(self.random_state).randint(2**31 - 1)
        random = np.random.default_rng(seed + self._presentations)
        return (random.permutation(order) for _ in range(epochs))

    def _points(self, X: Any) -> Floats:
        check_is_fitted(self)
        X = validate_data(self, X, dtype=np.float64, order="C", reset=False)
        return validation.read_only(X)

    def _classes_at(self, X: Floats) -> NDArray[Any]:
        scores, _ = self._scores(X)
        if scores.shape[1] > 1:
            return np.asarray(self.classes_[scores.argmax(axis=1)])
        return self.classes_.take(scores[:, 0] >= 0 if self.tie == "one" else scores[:, 0] > 0)


class OnlineClassifier(Classifier):
    """A classifier that can take its rows a few at a time."""

    def partial_fit(self, X: Any, y: Any, classes: Any = None) -> Self:
        """Present the rows of `X` once, going on from what has been learned.

        The first call needs `classes`: every class that will ever appear. Each call counts as an
        epoch, and one that is refused changes no weight.
        """
        first = not hasattr(self, "converged_")
        if first and classes is None:
            raise InputError("the first call of partial_fit needs classes, a list of them all")
        X, y = self._checked(X, y, reset=first)
        validation.check_values(X)
        known = self.classes_ if classes is None else validation.classes_in(np.asarray(classes))
        if not first and not np.array_equal(known, self.classes_):
            raise InputError(f"classes was {self.classes_.tolist()} before, and cannot change")
        if strangers := set(y.tolist()).difference(known.tolist()):
            raise InputError(f"y holds {min(strangers)!r}, which is not among {known.tolist()}")
        if first:
            self._begin(known)
        self._go_on(X, y, 1)
        return self
