"""The learning rule on arrays, which two labs ask for, and the usual mistakes in it."""

import numpy as np

from perceptron.learners.descent import Array
from perceptron.practice.coding.bugs import BUGS


def fit(
    X: Array, y: Array, rate: float = 1, max_epochs: int = 100
) -> tuple[Array, float, list[int]]:
    """Return the weights, the bias, and the number of updates in each epoch."""
    w, b, history = np.zeros(X.shape[1]), 0.0, []
    for _ in range(max_epochs):
        updates = 0
        for x, label in zip(X, y, strict=True):
            z = w @ x + b
            error = label - int(z >= 0)
            w = w + rate * error * x
            b = b + rate * error
            updates += int(error != 0)
        history.append(updates)
        if updates == 0:
            break
    return w, b, history


# Whole numbers and halves keep the floats exact, so a right function meets the same ties.
OR = "array([[0., 0], [0, 1], [1, 0], [1, 1]]), array([0, 1, 1, 1])"
XOR = "array([[0., 0], [0, 1], [1, 0], [1, 1]]), array([0, 1, 1, 0])"
SEPARABLE = (
    OR,
    "array([[2., 1], [-1, 2], [1, -1], [0, -2]]), array([1, 0, 1, 0])",
    "array([[1., 0, 2], [0, 3, 1], [2, 2, 0], [1, 1, 1], [3, 0, 1]]), array([1, 0, 0, 1, 1])",
    "array([[1.], [2], [3], [4]]), array([1, 1, 0, 0])",
)

MISTAKES = {
    BUGS["tie-is-zero"]: {"z >= 0": "z > 0"},
    BUGS["tie-is-mistake"]: {"int(z >= 0)": "(int(z > 0) if z else 1 - label)"},
    BUGS["strict-test"]: {"int(z >= 0)": "(int(z > 0) if z else label)"},
    BUGS["forgotten-bias"]: {"b + rate * error": "b"},
    BUGS["bias-left-out"]: {"w @ x + b": "w @ x"},
    BUGS["bias-per-feature"]: {"b + rate": "b + len(x) * rate"},
    BUGS["threshold-for-bias"]: {"w @ x + b": "w @ x - b"},
    BUGS["threshold-updated"]: {"b = b +": "b = b -"},
    BUGS["reversed-error"]: {"error = label - ": "error = -label + "},
    BUGS["doubled-step"]: {"error = label - ": "error = 2 * label - 2 * "},
    BUGS["error-recomputed"]: {"* x\n": "* x; b += rate * (label - (w @ x + b >= 0) - error)\n"},
    "The weights move by the error alone. Each should move by the error times its own input.": {
        "error * x": "error"
    },
    "Every row of an epoch is scored with the weights that the epoch began with. Each row must "
    "meet the weights that the row before it left behind.": {
        "updates = 0\n": "updates = 0; scores = iter(X @ w + b)\n",
        "z = w @ x + b": "z = next(scores)",
    },
    "The run ends after one epoch. Is the `return` or the `break` inside the wrong loop?": {
        "if updates == 0": "if True"
    },
}
