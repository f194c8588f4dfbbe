import numpy as np
import pytest

from perceptron import Convention, Examples, PocketPerceptron
from perceptron.learners.compiled import screening
from perceptron.learners.survivors import pocket
from perceptron.learners.variants.catalogue import train_variant


def noisy(seed, scale):
    random = np.random.default_rng(seed)
    X = random.integers(-4, 5, (200, 3))
    return X * scale, ((X @ [2, -1, 1] > 1) ^ (random.random(200) < 0.1)).astype(int)


@pytest.fixture(autouse=True)
def screen_small_tables(monkeypatch):
    monkeypatch.setattr(screening, "_UNITS_AT_ONCE", 16)
    monkeypatch.setattr(screening, "_FEWEST_ROWS", 16)
    monkeypatch.setattr("perceptron.learners.patience.WORTH_ARRAYS", 0)
    monkeypatch.setattr("perceptron.learners.patience.WORTH_COMPILING", 0)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("scale", [1, [1, 1000, 10**5]])
@pytest.mark.parametrize("tie", ["one", "zero", "mistake"])
def test_the_pocket_is_the_one_that_full_counts_choose(seed, scale, tie):
    X, y = noisy(seed, scale)
    for use_bias in False, True:
        rule = Convention(tie=tie, use_bias=use_bias)
        full = pocket(Examples(X, y), rule, 5)
        screened = train_variant("pocket", Examples(X, y), rule, max_epochs=5)
        assert (screened.unit, screened.errors) == (full.unit, full.errors)
    model = PocketPerceptron(tie=tie, max_epochs=5).fit(X, y)
    assert (*model.coef_[0], *model.intercept_) == (*full.unit.weights, full.unit.bias)


def test_numbers_beyond_floats_are_screened_too():
    X, y = noisy(0, 1)
    rows = Examples(X.astype(object) * 10**350, y)
    assert train_variant("pocket", rows, max_epochs=2).unit == pocket(rows, max_epochs=2).unit


def test_few_weights_reach_the_final():
    X, y = noisy(0, 1)
    run = np.random.default_rng(0).normal(size=(2000, 4))
    finalists = list(screening.finalists(X.astype(float), y, 1, run))
    best = run[((run[:, :3] @ X.T + run[:, 3:] > 0) != y).sum(axis=1).argmin()]
    assert len(finalists) < 5 and np.array_equal(finalists[0], best)
