"""The sum behind a score, with numbers or with symbols for the inputs."""

from collections.abc import Iterable

from perceptron.core.numbers import Number, NumberLike, vector
from perceptron.core.unit import Unit
from perceptron.tables.values import tex


def tex_operand(value: Number) -> str:
    """Return `value` in TeX, in brackets if it is negative."""
    return f"({tex(value)})" if value < 0 else tex(value)


def working(unit: Unit, point: Iterable[NumberLike]) -> str:
    r"""Return the sum behind a score, in TeX: `2 \cdot 1 + (-1) \cdot 3 + 0.5`."""
    pairs = zip(unit.weights, vector(point), strict=True)
    products = [rf"{tex_operand(w)} \cdot {tex_operand(x)}" for w, x in pairs]
    return " + ".join([*products, tex_operand(unit.bias)])


def linear_form(unit: Unit, symbols: Iterable[str] | None = None) -> str:
    """Return a unit's score as a formula in TeX: `2x_{1} - x_{2} + 0.5`."""
    names = symbols or [f"x_{{{i}}}" for i in range(1, len(unit.weights) + 1)]
    terms = [
        ("- " if c < 0 else "+ ") + ("" if c in (1, -1) and name else tex(max(c, -c))) + name
        for c, name in [*zip(unit.weights, names, strict=True), (unit.bias, "")]
        if c
    ]
    return " ".join(terms).removeprefix("+ ") or "0"
