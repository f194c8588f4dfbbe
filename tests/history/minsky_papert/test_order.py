from collections import Counter
from itertools import compress, groupby, product

import pytest

from perceptron import Unit
from perceptron.history.minsky_papert import order as order_module
from perceptron.history.minsky_papert.grids import connected, convex, grid
from perceptron.history.minsky_papert.masks import subsets
from perceptron.history.minsky_papert.order import Balance, least_order, try_order
from perceptron.history.minsky_papert.predicates import count_in, parity
from perceptron.theory.separability import Verdict, Witness


def pile(*figures):
    return Counter(map(frozenset, figures))


@pytest.mark.parametrize("n", range(1, 8))
def test_parity_needs_the_whole_retina(n):
    found = least_order(parity, range(n))
    assert found.order == found.perceptron.order == n
    # The only balance is every odd figure against every even one.
    assert found.balance.accepted == Counter(f for f in subsets(range(n)) if len(f) % 2)
    assert found.balance.rejected.total() == 2 ** (n - 1)


def test_the_census_of_three_points_matches_the_count_of_threshold_functions():
    figures = subsets(range(3))
    orders = Counter(
        least_order(set(compress(figures, answers)).__contains__, range(3)).order
        for answers in product((0, 1), repeat=8)
    )
    # OEIS A000609 gives 104 of order 0 or 1. Only parity and its negation have full order.
    assert orders == {0: 2, 1: 102, 2: 150, 3: 2}


@pytest.mark.parametrize("answers", list(product((0, 1), repeat=5)))
def test_a_counting_predicate_has_one_order_for_each_change_of_answer(answers):
    predicate = count_in(set(compress(range(5), answers)))
    changes = len(list(groupby(answers))) - 1
    assert least_order(predicate, range(4)).order == changes


def test_a_constant_has_nothing_to_refute():
    found = least_order(lambda figure: False, range(2))
    assert (found.order, found.balance) == (0, None)


@pytest.mark.parametrize(
    ("predicate", "shape", "order"), [(convex, (3, 3), 3), (connected, (1, 6), 2)]
)
def test_both_proofs_survive_a_recount(predicate, shape, order):
    found = least_order(predicate, grid(*shape))
    assert found.order == order
    for figure in subsets(grid(*shape)):
        score = sum(w for mask, w in found.perceptron.weights.items() if mask <= figure)
        assert (score >= 0) == predicate(figure)
    for mask in subsets(grid(*shape), order - 1):
        accepted, rejected = (
            sum(times for figure, times in side.items() if mask <= figure)
            for side in (found.balance.accepted, found.balance.rejected)
        )
        assert accepted == rejected


def test_a_false_balance_refutes_nothing():
    odd, even = pile({1}, {2}), pile((), {1, 2})
    assert Balance(odd, even).refutes(parity, 1)
    assert not Balance(odd, even).refutes(parity, 2)
    assert not Balance(odd, odd).refutes(parity, 1)
    assert not Balance(even, even).refutes(parity, 1)
    assert not Balance(odd, pile({1, 2})).refutes(parity, 1)
    assert not Balance(pile(), pile()).refutes(parity, 1)


@pytest.mark.parametrize(
    "verdict", [Verdict(Unit((1, 1), -1)), Verdict(witness=Witness({1: 1, 2: 1}, (0, 0)))]
)
def test_a_wrong_answer_from_the_solver_is_caught(monkeypatch, verdict):
    monkeypatch.setattr(order_module, "separability", lambda examples: verdict)
    with pytest.raises(ArithmeticError, match="failed its check"):
        try_order(parity, [1, 2], 1)
