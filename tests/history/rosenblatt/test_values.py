from fractions import Fraction
from random import Random

import pytest

from perceptron import InputError
from perceptron.history.rosenblatt.simulations import CardTrial, trial_and_error
from perceptron.history.rosenblatt.values import Responses, alpha, beta, gamma, winner

ACTIVITY = (1, 1, 0, 0, 0, 1, 0, 0, 0, 0)
HALF, FIFTH, LOSS = Fraction(1, 2), Fraction(1, 5), Fraction(-2, 3)


@pytest.mark.parametrize(
    ("system", "values"),
    [
        (alpha, [[1, 1, 0, 0, 0], [0] * 5]),
        (beta, [[HALF, HALF, 0, 0, 0], [FIFTH] * 5]),
        (gamma, [[1, 1, LOSS, LOSS, LOSS], [0] * 5]),
    ],
)
def test_a_forced_response_follows_table_1(system, values):
    responses = Responses(10, 2, system)
    responses.force(ACTIVITY, 0)
    assert responses.values == values


def test_beta_feeds_every_set_alike_and_gamma_conserves_value():
    chance = Random(0)
    fed, conserved = Responses(9, 3, beta), Responses(9, 3, gamma)
    for _ in range(200):
        activity, response = tuple(chance.choices((0, 1), k=9)), chance.randrange(3)
        fed.force(activity, response)
        conserved.force(activity, response)
    assert [sum(values) for values in fed.values] == [200] * 3
    assert [sum(values) for values in conserved.values] == [0] * 3


def test_only_active_values_are_summed():
    responses = Responses(10)
    responses.values = [[2, 2, 9, 9, 9], [3, 9, 9, 9, 9]]
    assert responses.sums(ACTIVITY) == [4, 3]


def test_a_shared_lead_has_no_winner():
    assert [winner(s) for s in ([1, 3, 2], [3, 3, 2])] == [1, None]


@pytest.mark.parametrize(("given", "reward"), [(0, True), (1, False)])
def test_rewarding_one_response_is_punishing_the_other(given, reward):
    responses = Responses(10)
    responses.reinforce(ACTIVITY, given, reward)
    assert responses.values == [[1, 1, 0, 0, 0], [-1, 0, 0, 0, 0]]


def test_unequal_source_sets_are_refused():
    with pytest.raises(InputError, match="equally"):
        Responses(7, 2)


@pytest.mark.parametrize("system", [alpha, beta, gamma])
@pytest.mark.parametrize("teach", [Responses.force, trial_and_error])
def test_fifty_cards_teach_left_from_right(system, teach):
    first, last = CardTrial(seed=7).curve(system, teach, (1, 50))
    assert first < 0.85 < last
