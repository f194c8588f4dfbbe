import random
from fractions import Fraction

import pytest

from book.faults import CheckError
from book.render.formulas import checked
from perceptron.tables.values import maths, paren


def relations(tex):
    return checked(tex, True)[1]


@pytest.mark.parametrize(
    "tex",
    [
        "2(3) = 6",
        "0.1 + 0.2 = 0.3",
        "-2^2 = -4",
        r"\frac{8}{\sqrt{5}} = \frac{8\sqrt5}{5}",
        r"8/\sqrt{5} \approx 3.58",
        r"\tfrac{2}{3} \approx 66.7\%",
        r"14{,}123{,}000 \approx 1.41 \times 10^{7}",
        r"(1, 2) + 2(1, -1) = (3, 0)",
        r"(1, 2) \cdot (3, 4) = 11",
        r"(1, 2; -4) - (4, 4; 1) = (-3, -2; -5)",
        r"\|(3, 4)\|^2 = 25",
        r"|-3| \cdot |2| = 6",
        r"\binom{4}{2} + 3! = 12",
        r"1 + \log_2 8 = 4",
        r"\frac{1}{1 + e^{-1}} \approx 0.731",
        r"\max(0, 1 - 3) = 0",
        r"\lfloor 2.5 \rfloor \ne 3",
        r"3 = z < 4",
        r"[3 \ge 2]",
        r"3 \false{<} 2",
        r"\begin{pmatrix}1 & 2 \\ 3 & 4\end{pmatrix} \begin{pmatrix}1 \\ 1\end{pmatrix} = (3, 7)",
        r"\begin{aligned} z &= 1 + 2 \\ &\quad + 3 && \text{(sum)} \\ &= 6 \end{aligned}",
        r"\begin{aligned} a &= 1 + 2 \quad \text{by hand} \\ &= 3 \\ b &= 7 \end{aligned}",
        r"1 + 1 = 2 \tag{1}",
        r"\begin{align} z &= 1 + 2 \\ &= 3 \\ y &= 5 \end{align}",
        r"\begin{aligned} z &= 1 + \\ & 2 = 3 \end{aligned}",
        r"\begin{array}{rcl} z &=& 1 + 2 \\ &=& 3 \\ y &=& 5 \end{array}",
        r"(1, 2)^\top (3, 4) + 1 = 12",
        r"\|(3, 4)\|_2 = 5",
        r"1 + 2 \quad = \quad 3 \qquad y = 5",
        r"(1/3, 2000/3) \approx (0.33, 6.7 \times 10^{2})",
        r"\begin{pmatrix}1/3 \\ 2/3\end{pmatrix} \approx \begin{pmatrix}0.33 \\ 0.7\end{pmatrix}",
        r"||-3| - |10|| \, |2| = 14",
        r"\ln(e^3)^2 - \ln e^2 = 7",
        r"\left\{ 1 + 1 = \frac{4}{2} \right.",
    ],
)
def test_a_true_relation_is_counted(tex):
    assert relations(tex) == 1


@pytest.mark.parametrize(
    "tex",
    [
        "2(3) = 5",
        "1/3 = 0.3333",
        r"8/\sqrt{5} \approx 3.57",
        r"\sqrt{2} \approx 1.4140",
        r"\sqrt{2} = 1.4142135623730951",
        "2 < 2",
        "1 = x = 2",
        "x = 1, 2 + 2 = 5",
        r"\text{so } 2 + 2 = 5",
        r"(1, 2) + (1, 1) = (2, 4)",
        r"(1, 2) = (1, 2, 3)",
        r"2 \false{<} 3",
        r"x \false{<} 3",
        r"1 + \cdot 2 = 3",
        r"1/0 = 1",
        r"\begin{cases} 1 & 2 > 3 \end{cases}",
        r"\begin{aligned} z &= 1 + 2 \\ &= 4 \end{aligned}",
        r"\begin{gathered} z = 1 + 2 \\ = 4 \end{gathered}",
        r"50% = 1",
        r"\begin{array}{rcl} 1 + 2 &=& 4 \end{array}",
        r"\begin{aligned} 1 + 2 &=& 4 \end{aligned}",
        r"\begin{aligned} z = 1 + 2 \\ = 4 \end{aligned}",
        r"\begin{aligned} z &= 1 + 2 = \\ & 4 \end{aligned}",
        r"z = 1 + 2 \\ = 4",
        r"1/3 \cong 0.34",
        r"2\,3 = 6",
        r"(1 + 1 = 3",
        r"2 = (1 + 1",
    ],
)
def test_a_false_or_unreadable_relation_is_refused(tex):
    with pytest.raises(CheckError):
        relations(tex)


@pytest.mark.parametrize(
    "tex",
    [r"0 \le b < -w", r"x_1 = 1, \; x_2 = 2", r"\sum_{i=1}^{3} i = 6", r"y = \pm 1", "f(2) = 3"],
)
def test_a_relation_with_symbols_is_left_alone(tex):
    assert relations(tex) == 0


def test_random_sums_hold_exactly_and_fail_when_nudged():
    chance = random.Random(0)
    for _ in range(40):
        a, b, c = (Fraction(chance.randint(-9999, 9999), chance.randint(1, 12)) for _ in range(3))
        left = rf"{maths(a)} - {maths(paren(b))} \cdot {maths(paren(c))}"
        assert relations(f"{left} = {maths(a - b * c)}") == 1
        with pytest.raises(CheckError):
            relations(f"{left} = {maths(a - b * c + Fraction(1, 10**12))}")
