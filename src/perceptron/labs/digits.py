"""The tasks of the lab on handwritten digits."""

from typing import Any

import numpy as np

from perceptron.data.datasets import digits
from perceptron.labs import rule
from perceptron.labs.functions import FunctionTask
from perceptron.labs.verdicts import NotYet, likely, numbers
from perceptron.learners.descent import Array

learn = FunctionTask("learn", rule.fit, rule.SEPARABLE, parts=("w", "b"), mistakes=rule.MISTAKES)


def dead_pixels(columns: Any, P: Array) -> str:
    """Check that these are all the columns that no update can change."""
    listed = numbers("dead", list(columns) if isinstance(columns, set) else columns).ravel()
    found, inked = set(listed.tolist()), P.any(axis=0)
    right = set(np.flatnonzero(~inked).tolist())
    if found == right:
        return "An update adds or subtracts a row, so a pixel without ink keeps its zero."
    if len(listed) == P.shape[1] and found <= {0, 1}:
        raise NotYet("That is a yes or no for each pixel. Give the columns' numbers.")
    if found < right:
        raise NotYet("There are more.")
    causes = {
        "The columns are counted from 1. Count them from 0.": {c - 1 for c in found} == right,
        "Those are the pixels that can change.": found == set(np.flatnonzero(inked).tolist()),
        "Some are blank in most pictures, but one picture is enough.": found > right,
    }
    raise NotYet("Not all of those are columns whose weight can never change.", likely(causes))


def _name_digits(X: Array, W: Array, biases: Array) -> Any:
    return np.argmax(X @ W.T + biases, axis=1)


name_digits = FunctionTask(
    "name_digits",
    _name_digits,
    tests=[
        "array([[1., 0], [0, 2], [0, 0], [-3, 1]]), array([[2., 1], [1, 3], [-1, 0]]), "
        "array([0., -2, 1])",
        "array([[1., 2, 0], [3, 0, 1], [0, 0, 2]]), array([[1., 1, 0], [0, 2, 4]]), "
        "array([-9., -12])",
        "array([[1.], [-1], [4]]), array([[-4.], [-3], [-2], [-1], [0], [1], [2], [3], [4], [5]]), "
        "array([-9., 2, 0, 0, 0, 0, 0, 5, 0, -2])",
    ],
    mistakes={
        "The biases are left out of the scores.": {" + biases": ""},
        "The biases are subtracted, as thresholds would be.": {"+ biases": "- biases"},
        "That finds the best row for each unit, not the best unit for each row.": {"s=1": "s=0"},
        "That finds one best score in the whole table, not one for each row.": {", axis=1": ""},
        "That is the highest score, not the digit that has it.": {"argmax": "max"},
        "That is the first unit to fire. Several may fire, or none.": {"biases,": "biases >= 0,"},
    },
)


def _shift_right(X: Array) -> Array:
    moved = np.roll(X.reshape(-1, 8, 8), 1, axis=2)
    moved[:, :, 0] = 0
    return moved.reshape(X.shape)


shift_right = FunctionTask(
    "shift_right",
    _shift_right,
    tests=["np.arange(1., 65).reshape(1, 64)", "np.arange(192.).reshape(3, 64) % 17"],
    mistakes={
        "The last column comes round to the first, which should be blank.": {
            "moved[:, :, 0] = 0": "pass"
        },
        "The first column keeps its ink, and should be blank.": {"0] = 0": "0] = X[:, ::8]"},
        "The pictures move left.": {"1, axis=2": "-1, axis=2", ":, 0]": ":, -1]"},
        "The pictures move down.": {"axis=2": "axis=1", ":, :, 0": ":, 0"},
        "The ink at the end of each line spills into the next. Shift the grids, not the rows.": {
            "X.reshape(-1, 8, 8)": "X.reshape(-1, 1, 64)"
        },
        "These are still grids. Turn them back into rows.": {".reshape(X.shape)": ""},
    },
)


def _held_out_error(degree: int, seed: int) -> Any:
    from sklearn.model_selection import train_test_split  # The page's Python has only NumPy.

    from perceptron import KernelPerceptron

    data = digits()
    X, X_new, y, y_new = train_test_split(
        data.X, data.y, test_size=1 / 3, stratify=data.y, random_state=seed
    )
    most = data.X.max()
    model = KernelPerceptron(degree=degree, max_epochs=5).fit(X / most, y)
    return 1 - model.score(X_new / most, y_new)


held_out_error = FunctionTask(
    "held_out_error",
    _held_out_error,
    tests=["1, 7", "3, 5", "2, 11"],
    mistakes={
        "That is the share that are right.": {"1 - model": "model"},
        "The held-out pixels are not divided as the others are.": {"X_new / most": "X_new"},
        "The rows do not come from `split(seed)`.": {"random_state=seed": "random_state=0"},
        "That is the error on the training rows.": {
            "score(X_new / most, y_new": "score(X / most, y"
        },
    },
)

TASKS = learn, dead_pixels, name_digits, shift_right, held_out_error
