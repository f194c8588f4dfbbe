"""The dual rule as a scikit-learn estimator."""

from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal

import numpy as np

from perceptron.core.numbers import InputError
from perceptron.core.trainer import TIE_IS_WRONG
from perceptron.core.unit import Tie
from perceptron.learners.compiled.epochs import Floats, Labels, Rows
from perceptron.learners.dual import dual_score, dual_sweep
from perceptron.learners.estimators.base import MORE_EPOCHS, OnlineClassifier
from perceptron.learners.estimators.validation import check_above, check_count, check_values
from perceptron.learners.kernels import Kernel, gaussian, linear, polynomial


@dataclass(kw_only=True, eq=False, repr=False)
class KernelPerceptron(OnlineClassifier):
    """A perceptron whose score is Σ αᵢsᵢK(xᵢ, x) + b, where αᵢ counts the updates on row i.

    Memory grows in proportion to the number of rows. So does the time of each update, which makes
    this estimator slow on many thousands of rows whose classes overlap.

    Args:
        kernel: `"polynomial"`, (x·x′ + offset)^degree; `"gaussian"`, exp(−‖x − x′‖²/2 width²);
            or `"linear"`, x·x′.
        degree: The degree of the polynomial kernel.
        offset: The constant in the polynomial kernel.
        width: The width of the Gaussian kernel.

    Attributes:
        alpha_: The updates on each training row: one row of counts for two classes, else one for
            each class against the rest.
        support_: The indices of the training rows that caused an update.
        support_vectors_: Those rows.
        dual_coef_: αᵢsᵢ for those rows.
        intercept_: The bias of each problem.

    The other parameters and attributes are those of `Perceptron`.
    """

    kernel: Literal["polynomial", "gaussian", "linear"] = "polynomial"
    degree: int = 2
    offset: float = 1.0
    width: float = 1.0
    max_epochs: int = 100
    tie: Tie = "one"
    shuffle: bool = False
    random_state: Any = None

    _remedy = MORE_EPOCHS

    def _start(self, problems: int, inputs: int) -> None:
        self.alpha_ = self.dual_coef_ = np.zeros((problems, 0), np.int64)
        self.support_vectors_: Floats = np.zeros((0, inputs))

    def _train(self, X: Floats, Y: Labels, epochs: int) -> list[int]:
        check_values(X)
        alpha, counts = np.zeros(Y.shape, np.int64), []
        Z = self._expand(X, self.support_vectors_, self.dual_coef_)
        for rows in self._orders(len(X), epochs):
            updates = self._epoch(X, Y, Z, rows, alpha)
            if not updates:
                # Running totals round differently from `predict`, so confirm with its scores.
                Z = self._expand(X, *self._support(X, Y, alpha))
                updates = self._epoch(X, Y, Z, rows, alpha)
            counts.append(updates)
            if not updates:
                break
        self.support_vectors_, self.dual_coef_ = self._support(X, Y, alpha)
        self.alpha_, self.intercept_ = np.hstack([self.alpha_, alpha]), self.dual_coef_.sum(axis=1)
        self.support_ = np.flatnonzero(self.alpha_.any(axis=0))
        return counts

    def _epoch(self, X: Floats, Y: Labels, Z: Floats, rows: Rows, alpha: Labels) -> int:
        kernel, order, updates = self._kernel(), rows.tolist(), 0
        with np.errstate(over="ignore", invalid="ignore"):
            for counts, y, z in zip(alpha, Y, Z, strict=True):
                for i in dual_sweep(X, y.tolist(), order, kernel, z, TIE_IS_WRONG[self.tie]):
                    counts[i] += 1
                    updates += 1
        _check_finite(Z)
        return updates

    def _support(self, X: Floats, Y: Labels, alpha: Labels) -> tuple[Floats, Any]:
        """Return the support vectors and their signed counts, with those of these rows added."""
        used = alpha.any(axis=0)
        signed = np.where(Y, alpha, -alpha)[:, used]
        return np.vstack([self.support_vectors_, X[used]]), np.hstack([self.dual_coef_, signed])

    def _expand(self, X: Floats, vectors: Floats, signed: Labels) -> Floats:
        Z = np.zeros((len(signed), len(X)))
        with np.errstate(over="ignore", invalid="ignore"):
            Z += dual_score(X, vectors, signed.T[:, :, np.newaxis], self._kernel())
        _check_finite(Z)
        return Z

    def _scores(self, X: Floats) -> tuple[Floats, float]:
        return self._expand(X, self.support_vectors_, self.dual_coef_).T, 1

    def _kernel(self) -> Kernel:
        check_count("degree", self.degree)
        check_above("width", self.width, 0)
        if not isinstance(self.offset, Real) or not 0 <= float(self.offset) < np.inf:
            raise InputError(f"offset must be a finite number, 0 or more, not {self.offset!r}")
        kernels = {
            "polynomial": polynomial(self.degree, float(self.offset)),
            "gaussian": gaussian(float(self.width)),
            "linear": linear,
        }
        if self.kernel not in tuple(kernels):
            raise InputError(f"kernel must be one of {', '.join(kernels)}, not {self.kernel!r}")
        return kernels[self.kernel]


def _check_finite(scores: Floats) -> None:
    if not np.isfinite(scores).all():
        raise InputError("the scores grew too large for floats; scale X or lower the degree")
