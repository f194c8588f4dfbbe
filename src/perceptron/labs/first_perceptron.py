"""The tasks of the first lab."""

from typing import Any

import numpy as np

from perceptron.labs import rule
from perceptron.labs.functions import FunctionTask
from perceptron.labs.verdicts import NotYet, likely, numbers
from perceptron.learners.descent import Array
from perceptron.practice.coding.bugs import BUGS


def _errors(w: Array, b: Any, X: Array, y: Array) -> int:
    return int(np.sum((X @ w + b >= 0) != y))


def _on_the_wrong_side(errors: int, y: Array) -> str:
    return f"{errors} of the {len(y)} flowers {'is' if errors == 1 else 'are'} on the wrong side."


def by_eye(w: Any, b: Any, X: Array, y: Array) -> str:
    """Check that a unit separates the flowers."""
    w, b = numbers("eye_w", w, (2,)), numbers("eye_b", b, ())
    if not (errors := _errors(w, b, X, y)):
        return "Every flower is on the correct side."
    outputs = X @ w + b >= 0
    causes = {
        "The classes are the wrong way round: versicolor is class 1.": errors == len(y),
        "With no weights, every flower has the same score.": not w.any(),
        BUGS["threshold-for-bias"]: not _errors(w, -b, X, y),
        "The weights are in the wrong order: length comes first.": not _errors(w[::-1], b, X, y),
        "Every flower is called versicolor, so the line misses the data.": outputs.all(),
        "Every flower is called setosa, so the line misses the data.": not outputs.any(),
        "The line cuts through the setosa flowers.": outputs[y == 1].all(),
        "The line cuts through the versicolor flowers.": not outputs[y == 0].any(),
    }
    raise NotYet(_on_the_wrong_side(errors, y), likely(causes))


fit = FunctionTask(
    "fit",
    rule.fit,
    tests=[
        f"{rule.OR}, max_epochs=1",
        *rule.SEPARABLE,
        f"{rule.SEPARABLE[1]}, rate=0.5",
        f"{rule.XOR}, max_epochs=5",
    ],
    parts=("w", "b", "history"),
    mistakes={
        **rule.MISTAKES,
        BUGS["rate-left-out"]: {"w + rate *": "w +", "b + rate *": "b +"},
        "The rate is missing from the update of the bias.": {"b + rate *": "b +"},
        "The rate is missing from the update of the weights.": {"w + rate *": "w +"},
        "The clean epoch is missing from `history`. Record an epoch before you decide to stop.": {
            "history.append(updates)": "history += [updates] if updates else []"
        },
        "The run goes on after a clean epoch.": {"if updates == 0": "if False"},
        "Errors of opposite signs cancel in the count. Count each update as 1.": {
            "int(error != 0)": "error"
        },
        "The count of updates is not set back to zero for each epoch.": {
            "updates = 0\n": "updates = sum(history[-1:])\n"
        },
        "Every row is counted as an update, even when its error is zero.": {"int(error != 0)": "1"},
        "The run makes one epoch too few.": {"range(max_epochs)": "range(1, max_epochs)"},
        "The run makes one epoch too many.": {"range(max_epochs)": "range(max_epochs + 1)"},
    },
)


def smaller_rate(updates_ratio: Any, weights_ratio: Any, X: Array, y: Array) -> str:
    """Check what a hundredth of the rate does to the updates and to the weights."""
    updates = numbers("updates_ratio", updates_ratio, ())
    weights = numbers("weights_ratio", weights_ratio, ())
    (w, _, history), (small_w, _, small_history) = rule.fit(X, y), rule.fit(X, y, rate=0.01)
    right_updates, right_weights = sum(small_history) / sum(history), small_w[0] / w[0]
    if not np.isclose(updates, right_updates):
        cause = "Shorter steps sound slower, but count them: run `fit` at both rates."
        raise NotYet("`updates_ratio` is wrong.", likely({cause: updates > right_updates}))
    if not np.isclose(weights, right_weights):
        causes = {
            "The ratio is upside down: divide new by old.": np.isclose(weights * right_weights, 1),
            "The same line need not have the same weights. Print both sets.": weights == 1,
        }
        raise NotYet("`updates_ratio` is right, but `weights_ratio` is not.", likely(causes))
    return "From a zero start the rate only rescales the unit, so the mistakes are the same."


def moved_origin(w: Any, b: Any, X: Array, y: Array) -> str:
    """Check that a unit is the one learned on centred rows, restated for the rows as they were."""
    w, b, mean = numbers("original_w", w, (2,)), numbers("original_b", b, ()), X.mean(axis=0)
    if np.allclose(mean, 0):
        raise NotYet("`sepals` has been changed. Load it afresh, and give the centred copy a name.")

    def learned_from(rows: Array) -> bool:
        learned = rule.fit(rows, y)[0]
        return bool(w.any()) and np.allclose(
            w / np.linalg.norm(w), learned / np.linalg.norm(learned), atol=1e-3
        )

    if not learned_from(X - mean):
        causes = {
            "One mean was taken of the whole table. Each column has its own.": learned_from(
                X - X.mean()
            ),
            "The rule was run on the measurements as they were.": learned_from(X),
        }
        raise NotYet("These weights do not come from the centred run.", likely(causes))
    if errors := _errors(w, b, X, y):
        causes = {
            "This is still the unit for the centred flowers. Write out its score for a flower "
            "`x` as measured, and gather the terms without `x`.": not _errors(w, b, X - mean, y),
            "The correction to the bias has the wrong sign.": not _errors(w, b, X - 2 * mean, y),
        }
        raise NotYet(f"The weights are right, but {_on_the_wrong_side(errors, y)}", likely(causes))
    return "The unit from the centred run makes no errors on the original measurements."


def twin(point: Any, X: Array, y: Array) -> str:
    """Check that a point is a flower of both species."""
    point = numbers("twin", point, (2,))

    def species_at(place: Array) -> set[int]:
        return set(y[np.isclose(X, place).all(axis=1)].tolist())

    if len(found := species_at(point)) == 2:
        return "Equal inputs get equal outputs, so every unit is wrong on one of these flowers."
    if found:
        raise NotYet(f"Only {('versicolor', 'virginica')[found.pop()]} has such a petal.")
    causes = {
        "The length comes first, and then the width.": species_at(point[::-1]),
        "These look like row numbers. Give the measurements.": point.max() > 2 * X.max(),
    }
    raise NotYet("No flower of these two species has such a petal.", likely(causes))


TASKS = by_eye, fit, smaller_rate, moved_origin, twin
