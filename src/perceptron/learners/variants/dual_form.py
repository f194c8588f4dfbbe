"""The dual form with a polynomial kernel, on exact examples."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any

from perceptron.core.numbers import InputError, Number, dot, exact, vector
from perceptron.core.unit import Unit, step
from perceptron.learners.dual import dual_score, dual_sweep
from perceptron.learners.kernels import polynomial
from perceptron.learners.patience import cost, needs_arrays
from perceptron.learners.sweeps import classic_sweep
from perceptron.learners.variants.arithmetic import Swept
from perceptron.learners.variants.learner import Learner
from perceptron.learners.variants.runs import Line, Task, VariantRun

_MOST_FEATURE_VALUES = 10**8


def train(task: Task) -> VariantRun:
    """Train on the kernel's features if the table is long and narrow, and else by counting."""
    size, features = len(task.examples), (task.examples.dimension + 1) ** task.degree
    narrow = features < size and size * features <= _MOST_FEATURE_VALUES
    if task.degree > 1 and task.offset == 1 and narrow and needs_arrays(task.examples, size // 100):
        return OnFeatures.train(task)
    return Dual.train(task)


class Dual(Learner):
    """Counts the updates on each row. Its scores are whole numbers, or floats in a long run."""

    def __init__(self, task: Task):
        super().__init__(task)
        points = task.examples.scaled
        self.X: Any = points.rows
        self.z: Any = [0] * len(points)
        self.counts = [0] * len(points)
        self._offset, self._scale = task.offset * points.scale**2, points.scale ** (2 * task.degree)

    def present(self, rows: Sequence[int]) -> int:
        task, remaining, updates = self.task, iter(rows), 0
        number = exact if self.exact else float
        power = polynomial(task.degree, number(self._offset))
        # The sweep adds 1 for the bias, which has to be scaled like the rest, or taken away.
        rest = number(self._scale * task.rule.use_bias - 1)
        kernel, ties = lambda X, x: power(X, x) + rest, task.rule.tie_is_wrong
        for i in dual_sweep(self.X, task.labels, remaining, kernel, self.z, ties):
            self.counts[i] += 1
            updates += 1
            work = cost(len(self.z), task.examples.dimension)
            if self.exact and self.patience.runs_out(work) and self._suits_floats:
                import numpy as np

                self.X, self.z, self.exact = np.array(self.X, float), np.array(self.z, float), False
                return updates + self.present(list(remaining))
        return updates

    def state(self) -> tuple[Any, ...]:
        return tuple(self.z)

    def step(self, line: Line) -> Line:
        i = line["row"] - 1
        score = exact(self.task.rule.rate * Fraction(exact(self.z[i]), self._scale))
        updated = bool(self.present([i]))
        alpha, _, bias = self._coefficients()
        return self.task.answer(score) | {"updated": updated, "alpha": alpha, "bias": bias}

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> VariantRun:
        task, points = self.task, self.task.examples.points
        (alpha, signed, bias), kernel = self._coefficients(), polynomial(task.degree, task.offset)
        support = [x for x, c in zip(points, signed, strict=True) if c], list(filter(None, signed))
        unused = bias - sum(signed)

        def predict(new: Iterable[Any]) -> list[Any]:
            scores = (dual_score(vector(x), *support, kernel) + unused for x in new)
            return [step(z, task.rule.tie) for z in (self.z if new is points else scores)]

        unit = None
        if (task.degree, task.offset) == (1, 0):  # The plain dot product gives weights.
            unit = Unit([dot(signed, column) for column in zip(*points, strict=True)], bias)
        details = {"exact": self.exact, "alpha": alpha, "dual_bias": bias}
        return task.finished(counts, cycle_start, self.replay, unit, predict, **details)

    def _coefficients(self) -> tuple[tuple[Number, ...], list[Number], Number]:
        """Return each row's α, the same with the sign of its class, and the bias."""
        alpha = vector(self.task.rule.rate * count for count in self.counts)
        signed = [a if y else -a for a, y in zip(alpha, self.task.labels, strict=True)]
        return alpha, signed, exact(sum(signed) * self.task.rule.use_bias)

    @cached_property
    def _suits_floats(self) -> bool:
        longest = max(dot(x, x) for x in self.X) + self._offset
        return bool(longest**self.task.degree + self._scale < 10**250)


class OnFeatures(Swept):
    """The classic rule on the kernel's features, in floats, in a time proportional to the rows."""

    sweep, exact = classic_sweep, False

    def __init__(self, task: Task):
        super().__init__(task)
        if max(dot(x, x) for x in task.examples.points) ** task.degree > 10**200:
            raise InputError("the numbers are too large for this kernel; scale the columns down")
        self.X, self.y = _features(task.examples.points, task.degree), task.labels
        self.W = [[0.0] * (self.X.shape[1] + 1)]
        self.settings = 1.0, float(task.rule.use_bias), 0.0, task.rule.tie_is_wrong, False

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> VariantRun:
        task, (*w, bias) = self.task, self.W[0]

        def predict(points: Iterable[Any]) -> list[Any]:
            return [step(z, task.rule.tie) for z in _features(points, task.degree) @ w + bias]

        return task.finished(counts, cycle_start, Dual.replay, None, predict, exact=False)


def _features(points: Iterable[Any], degree: int) -> Any:
    import numpy as np

    # Each product appears in every order, where a factor of √2 would spoil ties.
    X = F = np.array([(*x, 1) for x in points], float)
    for _ in range(degree - 1):
        F = (F[:, :, np.newaxis] * X[:, np.newaxis]).reshape(len(X), -1)
    return F
