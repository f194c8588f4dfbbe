from pathlib import Path
from runpy import run_path

import numpy as np
import pytest
from sklearn.base import BaseEstimator

from perceptron import AveragedPerceptron, Perceptron
from perceptron.data.datasets import digits

SOURCE = Path(__file__).parents[2] / "docs/experiments/beyond/variants.py"
EXPERIMENTS = run_path(SOURCE, run_name="experiments.beyond.variants")
error_rates, errors_along_a_run, hidden_or = (
    EXPERIMENTS[name] for name in ("error_rates", "errors_along_a_run", "hidden_or")
)


class Memoriser(BaseEstimator):
    def __init__(self, shuffle=False, random_state=None):
        self.shuffle, self.random_state = shuffle, random_state

    def fit(self, X, y):
        self.known_ = dict(zip(X[:, 0], y, strict=True))
        return self

    def predict(self, X):
        return np.array([self.known_.get(x, -1) for x in X[:, 0]])


def test_held_out_rows_are_never_trained_on():
    X, y = np.arange(30.0)[:, np.newaxis], np.arange(30) % 2
    rates = error_rates({"memory": Memoriser()}, X, y, 10, range(3))
    assert rates["memory"].tolist() == [[0, 0, 0], [1, 1, 1]]


def test_the_curves_end_where_the_estimators_do():
    X, y = digits().X, digits().y % 2
    models = {"last": Perceptron(max_epochs=2), "mean": AveragedPerceptron(max_epochs=2)}
    rates = error_rates(models, X, y, 500, [4])
    ends = [curve[-1] for curve in errors_along_a_run(X, y, 500, epochs=2, seed=4)]
    assert ends == [2, rates["last"][1, 0], rates["mean"][1, 0]]


def test_the_hidden_or_is_balanced():
    X, y = hidden_or(4000, 20, 3, seed=0)
    assert np.array_equal(y, X[:, 0] + X[:, 1] + X[:, 2] > 0)
    assert y.mean() == pytest.approx(0.5, abs=0.03)
