from fractions import Fraction
from random import Random

import pytest
from helpers import random_examples, run_python, train_in_python

from perceptron import Convention, Examples, gate, train
from perceptron.learners.compiled import exact_sweep
from perceptron.learners.compiled.compiler import compiled
from perceptron.learners.exact import FastTrainer


@pytest.fixture
def eager(monkeypatch):
    monkeypatch.setattr("perceptron.learners.patience.WORTH_COMPILING", 0)


CONVENTIONS = [
    {},
    {"tie": "zero", "rate": "1/3"},
    {"tie": "mistake", "weights": (1, "-0.25", 0), "bias": 2},
    {"order": "restart"},
    {"order": "batch", "doubled": True},
    {"band": "0.7", "use_bias": False},
    {"order": "reshuffle", "bias": "-1/2", "fixed_bias": True},
    {"order": "random", "seed": 3},
    {"rate": "1/t"},
]


@pytest.mark.parametrize("options", CONVENTIONS)
@pytest.mark.parametrize("patience", [0, 1000])
@pytest.mark.parametrize("size", [9, 10**8, 2 * 10**8, 5 * 10**8, 10**10, 10**18])
def test_the_compiled_run_is_the_python_run(monkeypatch, options, patience, size):
    monkeypatch.setattr("perceptron.learners.patience.WORTH_COMPILING", patience)
    examples, rule = random_examples(size, range(-size, size + 1), (40, 3)), Convention(**options)
    run = train(examples, rule, max_epochs=30)
    assert run == train_in_python(examples, rule, max_epochs=30)
    assert run.errors == run.unit.errors(examples, rule.tie)


@pytest.fixture
def compiled_loops(monkeypatch):
    """The names of the loops that have run as machine code."""
    names = []
    monkeypatch.setattr(
        exact_sweep, "compiled", lambda loop: names.append(loop.__name__) or compiled(loop)
    )
    return names


def test_a_long_run_is_compiled_on_the_way(compiled_loops):
    trainer = FastTrainer(random_examples(0, range(-9, 10), (1000, 3)), Convention())
    trainer.epoch()
    assert not compiled_loops
    for _ in range(600):
        trainer.epoch()
    assert set(compiled_loops) == {"sweep_until"}


@pytest.mark.parametrize("order", ["cycle", "restart", "batch"])
def test_growing_weights_return_to_python_before_they_overflow(eager, compiled_loops, order):
    # The band keeps the weight growing until the score is just short of 2⁶³, and then past it.
    examples, band = Examples([(2**28,)], [1]), 2**63 - 1
    rule = Convention(band=band, order=order, use_bias=False)
    trainer = FastTrainer(examples, rule)
    trainer.epoch()
    assert set(compiled_loops) == {"sweep_until"}
    run = train(examples, rule)
    assert (run.status, run.updates, run.weights) == ("converged", 128, (2**35,))


@pytest.mark.parametrize("inputs", [16, 64])
def test_a_score_that_overflows_only_as_a_sum_stays_in_python(eager, inputs):
    # After one update each product fits in 64 bits, but their sum does not.
    size = 3600 * 10**6 // int(inputs**0.5)
    run = train(Examples([(size,) * inputs, (-size,) * inputs], [0, 1]))
    assert (run.status, run.updates, run.weights) == ("converged", 1, (-size,) * inputs)


def test_a_cycle_is_found_across_the_switch(monkeypatch):
    monkeypatch.setattr("perceptron.learners.patience.WORTH_COMPILING", 80)
    run = train(gate("xor"))
    assert (run.status, run.cycle_start, run.epochs) == ("cycle", 3, 3)


def test_progress_hears_of_every_epoch():
    heard = []
    train(gate("or"), progress=lambda *report: heard.append(report))
    assert heard == [(1, 2), (2, 2), (3, 1), (4, 0)]


def test_a_small_run_imports_nothing_heavy():
    code = """
import sys, perceptron, perceptron.learners.variants.catalogue
perceptron.train(perceptron.gate("xor"))
print(*{"numpy", "numba", "sklearn"} & set(sys.modules))
"""
    assert run_python(code).stdout.strip() == ""


def test_a_long_run_works_without_numba_or_numpy():
    code = """
import sys
sys.modules.update(numba=None, numpy=None)
from perceptron import Convention, Examples, train
from perceptron.learners import patience
patience.WORTH_COMPILING = 0
print(train(Examples([(10,), (11,)], [0, 1]), Convention(tie="mistake")).updates)
"""
    assert run_python(code).stdout.strip() == "445"


@pytest.mark.parametrize("options", CONVENTIONS)
def test_scores_that_floats_cannot_tell_from_zero_are_settled_exactly(eager, options):
    # Floats see only the small grid, on which ties abound. The last digits decide them.
    chance = Random(0)
    points = [
        [chance.randint(-2, 2) + Fraction(chance.randint(-1, 1), 10**25) for _ in range(3)]
        for _ in range(300)
    ]
    examples, rule = Examples(points, chance.choices([0, 1], k=300)), Convention(**options)
    assert train(examples, rule, max_epochs=6) == train_in_python(examples, rule, max_epochs=6)
