"""Gradient descent, with the two single units that it trains: ADALINE and logistic regression."""

from fractions import Fraction

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression, LogisticRegression, SGDClassifier, SGDRegressor
from sklearn.metrics import log_loss

from perceptron import Convention, Examples, InputError, gate
from perceptron.learners.adaline import largest_stable_rate, squared_gradient, squared_loss
from perceptron.learners.descent import augment, descend, descend_by_rows, numerical_gradient
from perceptron.learners.logistic import (
    cross_entropy,
    logistic_gradient,
    logistic_loss,
    logistic_regression,
    sigmoid,
)
from perceptron.learners.variants.catalogue import train_variant

PLAIN_SGD = {"penalty": None, "learning_rate": "constant", "shuffle": False, "tol": None}


def noisy_rows(seed):
    rng = np.random.default_rng(seed)
    points = rng.normal(size=(60, 3))
    return points, (points @ (1, -2, 0.5) + rng.normal(0.5, 2, 60) > 0).astype(int)


def weights_of(model):
    return np.append(model.intercept_, model.coef_)


def test_finite_differences_match_a_known_derivative():
    estimate = numerical_gradient(lambda w: w[0] ** 3 * w[1], np.array([2, 5]))
    assert estimate == pytest.approx([60, 8])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("loss", "gradient"), [(squared_loss, squared_gradient), (logistic_loss, logistic_gradient)]
)
def test_gradients_match_finite_differences(loss, gradient, seed):
    points, y = noisy_rows(seed)
    X, w = augment(points), np.random.default_rng(seed).normal(size=4)
    assert gradient(w, X, y) == pytest.approx(numerical_gradient(lambda w: loss(w, X, y), w))


def test_adaline_takes_scikit_learns_steps():
    points, y = noisy_rows(0)
    theirs = SGDRegressor(eta0=0.05, max_iter=7, **PLAIN_SGD).fit(points, y)
    path = descend_by_rows(squared_gradient, np.zeros(4), augment(points), y, 0.05, 7)
    assert path[-1] == pytest.approx(weights_of(theirs))


def test_logistic_descent_by_rows_takes_scikit_learns_steps():
    points, y = noisy_rows(0)
    theirs = SGDClassifier(loss="log_loss", eta0=0.05, max_iter=7, **PLAIN_SGD).fit(points, y)
    path = descend_by_rows(logistic_gradient, np.zeros(4), augment(points), y, 0.05, 7)
    assert path[-1] == pytest.approx(weights_of(theirs))


def test_descent_reaches_least_squares():
    points, y = noisy_rows(1)
    path = descend(squared_gradient, np.zeros(4), augment(points), y, 0.5, 300)
    assert path[-1] == pytest.approx(weights_of(LinearRegression().fit(points, y)))


def test_least_squares_on_and_must_be_cut_at_a_half():
    X, y = augment(gate("and").points), np.array(gate("and").labels)
    w = descend(squared_gradient, np.zeros(3), X, y, 1, 300)[-1]
    assert w == pytest.approx([-1 / 4, 1 / 2, 1 / 2])
    assert (X @ w >= 0).tolist() == [0, 1, 1, 1]
    assert (X @ w >= 0.5).tolist() == [0, 0, 0, 1]


def test_descent_is_exact_on_fractions():
    X, y, start = np.array([[1, 2]]), np.array([1]), np.array([Fraction(0)] * 2)
    path = descend_by_rows(squared_gradient, start, X, y, Fraction(1, 10), 2)
    assert (path * 20).tolist() == [[0, 0], [2, 4], [3, 6]]


@pytest.mark.parametrize("seed", range(3))
def test_the_largest_stable_rate_is_sharp(seed):
    points, y = noisy_rows(seed)
    X = augment(points)
    below, above = (
        descend(squared_gradient, np.zeros(4), X, y, factor * largest_stable_rate(X), 900)[-1]
        for factor in (0.99, 1.01)
    )
    assert np.abs(squared_gradient(below, X, y)).max() < 1e-6
    assert squared_loss(above, X, y) > 1e6


def test_logistic_regression_reaches_scikit_learns_minimum():
    points, y = noisy_rows(2)
    theirs = LogisticRegression(C=np.inf, tol=1e-10).fit(points, y)
    w = logistic_regression(augment(points), y, 2, 1000)
    assert w == pytest.approx(weights_of(theirs), abs=1e-5)
    expected = log_loss(y, theirs.predict_proba(points))
    assert logistic_loss(w, augment(points), y) == pytest.approx(expected)


@pytest.mark.filterwarnings("error")
def test_huge_scores_do_not_overflow():
    assert sigmoid([-1e4, 0, 1e4]).tolist() == [0, 0.5, 1]
    assert cross_entropy([-1e4, 1e4, 1e4], np.array([1, 1, 0], np.uint8)).tolist() == [1e4, 0, 1e4]


@pytest.mark.parametrize(
    ("y", "rate", "message"),
    [([[0], [1]], 1, "flat array"), ([0], 1, "flat array"), ([0, 1], 0, "greater than 0")],
)
def test_bad_input_is_refused(y, rate, message):
    with pytest.raises(InputError, match=message):
        logistic_regression(augment([[0], [1]]), np.array(y), rate, 1)


def test_logistic_regression_refuses_signed_labels():
    with pytest.raises(InputError, match="0 and 1"):
        logistic_regression(augment([[0], [1]]), np.array([-1, 1]), 1, 1)


def test_the_adaline_variant_is_descent_by_rows():
    points, y = noisy_rows(0)
    run = train_variant("adaline", Examples(points, y), Convention(rate=0.01), max_epochs=3)
    path = descend_by_rows(squared_gradient, np.zeros(4), augment(points), y, 0.01, 3)
    assert (run.bias, *run.weights) == pytest.approx(path[-1])
