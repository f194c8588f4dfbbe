"""The sum behind a score, with numbers or with symbols for the inputs."""

from collections.abc import Iterable

from perceptron.core.notation import Notation
from perceptron.core.numbers import Number, NumberLike, Vector, vector
from perceptron.core.unit import Unit
from perceptron.tables.values import Written, joined, paren, tex

_TIMES, _MINUS = Written("*", "·", r" \cdot "), Written(" - ", " − ", " - ")


def tex_operand(value: Number) -> str:
    """Return `value` in TeX, in brackets if it is negative."""
    return f"({tex(value)})" if value < 0 else tex(value)


def score_sum(unit: Unit, point: Vector, notation: Notation, use_bias: bool = True) -> Written:
    """Return the sum behind a score, in the order in which `notation` writes its terms."""
    written = notation.unit(unit) if use_bias else unit.weights
    if isinstance(written, Unit):
        products = score_sum(unit, point, notation, use_bias=False)
        return joined([products, paren(written.bias)], _MINUS if notation.threshold else " + ")
    pairs = zip(written, notation.point(point) if use_bias else point, strict=True)
    return joined([joined(map(paren, pair), _TIMES) for pair in pairs], " + ")


def working(unit: Unit, point: Iterable[NumberLike]) -> str:
    r"""Return the sum behind a score, in TeX: `2 \cdot 1 + (-1) \cdot 3 + 0.5`."""
    return score_sum(unit, vector(point), Notation()).tex


def linear_form(unit: Unit, symbols: Iterable[str] | None = None) -> str:
    """Return a unit's score as a formula in TeX: `2x_{1} - x_{2} + 0.5`."""
    names = symbols or [f"x_{{{i}}}" for i in range(1, len(unit.weights) + 1)]
    terms = [
        ("- " if c < 0 else "+ ") + ("" if c in (1, -1) and name else tex(max(c, -c))) + name
        for c, name in [*zip(unit.weights, names, strict=True), (unit.bias, "")]
        if c
    ]
    return " ".join(terms).removeprefix("+ ") or "0"
