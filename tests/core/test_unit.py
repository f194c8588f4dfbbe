from fractions import Fraction

import numpy as np
import pytest

from perceptron import Examples, InputError, Unit, exact, gate
from perceptron.core.geometry import clipped, nearest_point, signed_distance, slope_and_intercept


@pytest.mark.parametrize("spelling", [-0.1, "-0.1", "−1/10", " -1e-1 ", "-.1", Fraction(-1, 10)])
def test_a_number_is_what_it_spells(spelling):
    assert exact(spelling) == Fraction(-1, 10)


@pytest.mark.parametrize("text", ["", "nan", "1/0", "1e999999999", "9" * 5000, "1_0", "1,5"])
def test_what_is_not_a_usable_number_is_refused(text):
    with pytest.raises(InputError):
        exact(text)


def test_ties():
    unit, x = Unit((2, -1), 0.5), (1, 2.5)
    assert unit.score(x) == 0
    assert [unit.predict(x, tie) for tie in ("one", "zero", "mistake")] == [1, 0, None]


@pytest.mark.parametrize(("weights", "errors"), [((-1, -1), 3), ((1.5, 0), 1), ((0.45, 0.45), 3)])
def test_error_counts_on_or(weights, errors):
    assert Unit(weights, -1).errors(gate("or")) == errors


def test_geometry():
    unit = Unit((3, 4), -12)
    assert slope_and_intercept(unit) == (Fraction(-3, 4), 3)
    assert signed_distance(unit, (4, 4)) == Fraction(16, 5)
    assert signed_distance(unit, (0, 0)) == Fraction(-12, 5)
    assert nearest_point(unit, (0, 0)) == (Fraction(36, 25), Fraction(48, 25))
    assert signed_distance(Unit((1, 2), -4), (4, 4)) == pytest.approx(8 / 5**0.5)


@pytest.mark.parametrize(
    ("points", "labels", "cause"),
    [([], [], "no rows"), ([(1,), (1, 2)], [0, 1], "row 2"), ([(1,)], [-1], "labels are 0 and 1")],
)
def test_bad_examples_name_their_cause(points, labels, cause):
    with pytest.raises(InputError, match=cause):
        Examples(points, labels)


def test_a_numpy_comparison_serves_as_labels():
    points = np.array([[-1.5], [2.0]])
    assert Examples(points, points[:, 0] > 0).labels == (0, 1)


@pytest.mark.parametrize(
    ("unit", "corners"),
    [
        (Unit((1, 1), -3), ((2, 1), (2, 2), (1, 2))),
        (Unit((1, -1)), ((0, 0), (2, 0), (2, 2))),
        (Unit((-3, 0), 1), ((0, 0), (Fraction(1, 3), 0), (Fraction(1, 3), 2), (0, 2))),
        (Unit((1, 1), -4), ((2, 2),)),
        (Unit((1, 1), -5), ()),
    ],
)
def test_a_clipped_square_keeps_its_class_one_side(unit, corners):
    assert clipped([(0, 0), (2, 0), (2, 2), (0, 2)], unit) == corners
