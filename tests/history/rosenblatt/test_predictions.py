from fractions import Fraction
from random import Random

import pytest

from perceptron.history.rosenblatt.predictions import Classes, mended, printed_mean, printed_sum
from perceptron.history.rosenblatt.simulations import random_recall
from perceptron.history.rosenblatt.values import Responses

SQUARES_AND_CIRCLES = Classes(Pa=0.05, same=0.09, other=0.06, sd_same=0.045, sd_other=0.03)


@pytest.mark.parametrize(("Ne", "printed"), [(500, 0.998), (200, 0.964)])
def test_two_limits_of_figure_11_are_reproduced(Ne, printed):
    curve = SQUARES_AND_CIRCLES.curve(Ne)
    assert round(curve.limit(), 3) == printed
    assert curve.recall(1e9) == pytest.approx(printed, abs=5e-4)
    assert curve.generalisation(1e9) == pytest.approx(printed, abs=5e-4)


def test_the_third_limit_is_not_the_printed_887():
    assert SQUARES_AND_CIRCLES.curve(100).limit() == pytest.approx(0.8920, abs=5e-5)


@pytest.mark.parametrize(
    ("Ne", "n", "reading"), [(500, 1, 0.66), (200, 1, 0.60), (100, 10, 0.70), (100, 100, 0.85)]
)
def test_generalisation_follows_the_curves_of_figure_11(Ne, n, reading):
    assert SQUARES_AND_CIRCLES.curve(Ne).generalisation(n) == pytest.approx(reading, abs=0.02)


@pytest.mark.parametrize(
    ("curve", "n", "reading"),
    [
        (printed_sum(0.005, 1000), 1000, 0.62),
        (printed_sum(0.005, 10_000), 1000, 0.84),
        (printed_mean(0.07, 100), 100, 0.755),
        (printed_mean(0.07, 1000), 1000, 0.76),
        (printed_mean(0.5, 1000), 1000, 0.69),
    ],
)
def test_figures_7_to_9_need_the_mended_constants(curve, n, reading):
    assert mended(curve).recall(n) == pytest.approx(reading, abs=0.02)
    assert curve.recall(n) > 0.99


def test_random_stimuli_give_nothing_to_generalise():
    curve = mended(printed_mean(0.07, 1000))
    assert curve.generalisation(50) == curve.limit() == pytest.approx(0.5)


def test_the_quick_simulation_agrees_with_teaching_a_machine():
    chance, Pa, Ne, n, machines = Random(0), 0.3, 40, 20, 150
    right = {"sum": 0.0, "mean": 0.0}
    for _ in range(machines):
        responses = Responses(2 * Ne)
        lessons = [
            (tuple(int(chance.random() < Pa) for _ in range(2 * Ne)), k % 2) for k in range(2 * n)
        ]
        for lesson in lessons:
            responses.force(*lesson)
        for activity, r in lessons:
            sums, counts = responses.sums(activity), (sum(activity[:Ne]), sum(activity[Ne:]))
            means = [Fraction(total, count or 1) for total, count in zip(sums, counts, strict=True)]
            for name, s in ("sum", sums), ("mean", means):
                right[name] += ((s[r] > s[1 - r]) + (s[r] >= s[1 - r])) / (4 * n * machines)
    assert random_recall(Pa, Ne, n) == pytest.approx(right, abs=0.02)
