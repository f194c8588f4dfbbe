"""The tasks of the lab on separability and scale."""

from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np

from perceptron.data.datasets import Dataset
from perceptron.labs.functions import FunctionTask
from perceptron.labs.verdicts import NotYet, given
from perceptron.learners.descent import Array


def separating_pairs(pairs: Any, birds: Dataset) -> str:
    """Check that these are all the pairs of measurements that set the Gentoos apart."""
    from perceptron.theory.separability import separability  # The page's Python has no SciPy.

    given("pairs", pairs)
    every = {frozenset(pair): pair for pair in combinations(birds.features, 2)}
    try:
        found = set(map(frozenset, pairs))
    except TypeError:
        found = {frozenset()}
    if not found <= every.keys():
        raise NotYet("`pairs` should be a list of pairs, each of two names from `birds.features`.")
    right = {key for key in every if separability(birds.examples("Gentoo", features=every[key]))}
    if wrong := len(found - right):
        raise NotYet(f"No line separates the Gentoos in {wrong} of your pairs.")
    if found != right:
        raise NotYet("At least one pair is missing. Have you tried them all?")
    return "Those are all the pairs that are enough."


def _radius_and_margin(X: Array, y: Array, v: Array) -> tuple[float, float]:
    rows = np.insert(X, 0, 1, axis=1)
    radius = np.linalg.norm(rows, axis=1).max()
    signed_scores = (2 * y - 1) * (rows @ v)
    return radius, signed_scores.min() / np.linalg.norm(v)


radius_and_margin = FunctionTask(
    "radius_and_margin",
    _radius_and_margin,
    tests=[
        "array([[2., 2], [0, 1], [1, 0]]), array([1, 0, 0]), array([-4., 2, 1])",
        "array([[1.], [4], [-2]]), array([1, 0, 1]), array([5., -2])",
        "array([[1., 0, 3], [-2, 1, 0], [0, 5, 1]]), array([1, 0, 0]), array([1., 2, -1, 1])",
    ],
    parts=("R", "gamma"),
    mistakes={
        "The radius leaves out the constant input.": {"norm(rows,": "norm(X,"},
        "The radius is squared.": {"axis=1).max()": "axis=1).max() ** 2"},
        "The lengths are those of columns, not of rows.": {"axis=1).max()": "axis=0).max()"},
        "That is the length of the whole table, not of a row.": {", axis=1).max()": ")"},
        "The constant input is put last, but `v` has the bias first.": {"X, 0,": "X, len(v) - 1,"},
        "The margin is a score, and not yet a distance.": {" / np.linalg.norm(v)": ""},
        "The length of `v` leaves out the bias, which counts here.": {"norm(v)": "norm(v[1:])"},
        "The labels are used as signs, but they are 0 and 1.": {"(2 * y - 1)": "y"},
        "The scores are not signed by their labels.": {"(2 * y - 1) * ": ""},
        "The margin is set by the nearest row, not the farthest.": {".min()": ".max()"},
    },
)


def _standardise(X: Array) -> Any:
    return (X - X.mean(axis=0)) / X.std(axis=0)


standardise = FunctionTask(
    "standardise",
    _standardise,
    tests=["array([[1., 10], [5, 70]])", "array([[1., 2, 30], [4, 0, 10], [7, 9, 50], [0, 1, 0]])"],
    also_right=[{"std(axis=0)": "std(axis=0, ddof=1)"}],
    mistakes={
        "The mean is not subtracted.": {"(X - X.mean(axis=0))": "X"},
        "The columns are centred, but not scaled.": {" / X.std(axis=0)": ""},
        "One mean is taken of the whole table. Each column has its own.": {
            "mean(axis=0)": "mean()"
        },
        "One deviation is taken of the whole table. Each column has its own.": {
            "std(axis=0)": "std()"
        },
        "That divides by the variance, which is the deviation squared.": {"X.std": "X.var"},
        "That standardises the rows, not the columns.": {"axis=0": "axis=1, keepdims=True"},
        "Only the mean is divided. Are brackets missing?": {"(X - X.mean": "X - (X.mean"},
    },
)


def _blend(shares: dict[int, Fraction], points: Any, labels: Any, label: int) -> Any:
    rows = [row for row in shares if labels[row - 1] == label]
    return sum(shares[row] * np.array(points[row - 1], dtype=object) for row in rows)


_WITNESS = (
    "{1: Fraction(1, 3), 2: Fraction(1, 2), 3: Fraction(2, 3), 4: Fraction(1, 2)}, "
    "[(0, 1), (5, 0), (4, 2), (2, 7), (9, 9)], [1, 0, 1, 0, 1]"
)
blend = FunctionTask(
    "blend",
    _blend,
    tests=[f"{_WITNESS}, 1", f"{_WITNESS}, 0"],
    exact=True,
    mistakes={
        "The witness counts its rows from 1, and Python from 0.": {"row - 1": "row"},
        "The rows of both classes are blended together.": {" if labels[row - 1] == label": ""},
        "The rows of the other class are used.": {"== label": "!= label"},
        "The points are added without their shares.": {"shares[row] * ": ""},
        "The shares already add up to 1, so there is no need to divide.": {
            "in rows)": "in rows) / len(rows)"
        },
    },
)

TASKS = separating_pairs, radius_and_margin, standardise, blend
