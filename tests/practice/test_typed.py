from fractions import Fraction

import pytest

from perceptron import InputError, Notation
from perceptron.practice.typed import Written, read_number, read_start, read_unit

FIFTH = Fraction(1, 5)


@pytest.mark.parametrize(
    "text",
    [
        *("0.2,1,-3", "[1/5 1 -3.]", "0,2; 1; -3", "<0.2,1,-3>", "⟨0.2, 1, – 3⟩", "[.2 1 -3]'"),
        *("$0.2$ & $1$ & $-3$", "w(4) = [0.2 1 -3]^T", "array([0.2, 1. , -3. ])", "0.2, 1, -3."),
        r"w^{(3)} = \begin{bmatrix} \frac{1}{5} \\ 1 \\ -3 \end{bmatrix}^\top",
    ],
)
def test_bare_numbers_leave_the_constant_open(text):
    assert read_unit(text, 2) == Written((FIFTH, 1, -3))


@pytest.mark.parametrize(
    ("text", "threshold"),
    [
        ("w1 = .2, w2 = 1, b = -3", False),
        ("b = -3, w2 = 1, w1 = 0.2", False),
        ("w₁ = 0,2, w₂ = 1 and b = −3", False),
        ("w = (0.2, 1)^T\nb = -3", False),
        ("w_{1}: 0.2, w_{2}: 1, Bias: -3", False),
        ("w[0]=0.2, w[1]=1, b=-3", False),
        ("w_new = (0.2, 1), b_new = -3", False),
        ("coef_ = [[0.2 1.]] intercept_ = [-3.]", False),
        (r"\theta = (0.2, 1), \theta_0 = -3", False),
        ("θ0 = -3, θ1 = 0.2, θ2 = 1", False),
        ("(0.2, 1), θ = -3", True),
        ("Threshold = -3; weights = 0.2, 1", True),
        ("w0 = -3, w1 = 0.2, w2 = 1", None),
        ("w = (0.2, 1), w0 = -3", None),
        ("w1 = 0.2, w2 = 1, w3 = -3", None),
        ("(0.2, 1; −3)", None),
    ],
)
def test_a_name_fixes_place_and_meaning(text, threshold):
    assert read_unit(text, 2) == Written((FIFTH, 1, -3), True, threshold)


def test_a_decimal_comma_is_not_taken_for_a_bias():
    assert read_unit("w1 = 0,2, w2 = 1", 2).values == (FIFTH, 1)


@pytest.mark.parametrize(
    "text", ["", "1", "1 2 3 4", "1 x 3", "w1 = 2, b = 1", "w1 = 1, w1 = 2", "w1=1, w3=2, b=0"]
)
def test_what_is_no_unit(text):
    with pytest.raises(InputError, match="write them like"):
        read_unit(text, 2)


def test_a_start_may_hold_its_bias():
    assert read_start("1, 2", 2, Notation()) == ((1, 2), None)
    for text in "(1, 2; −3)", "<1,2,-3>", "w = (1, 2), θ = 3":
        assert read_start(text, 2, Notation()) == ((1, 2), -3)
    folded = Notation(threshold=True, fold="first")
    assert read_start("3, 1, 2", 2, folded) == ((1, 2), -3)
    assert read_start("w = (1, 2), b = -3", 2, folded) == ((1, 2), -3)


def test_a_decimal_comma_is_read_unless_it_could_group_thousands():
    assert [read_number(text) for text in ("0,2", " 0,200", "1/5")] == [FIFTH] * 3
    with pytest.raises(InputError, match="decimals or thousands"):
        read_number("1,000")
