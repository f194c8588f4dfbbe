"""What each sign of a formula does to numbers, vectors and sets."""

import math
import operator
from decimal import Decimal
from functools import reduce
from numbers import Real
from typing import Any

import numpy as np
import sympy

from book.checks.formulas.statements import SIGNS_THAT_HOLD
from book.faults import CheckError

_NUMBERS = (Real, Decimal, np.bool_, sympy.Number)
_OF_SETS: dict[str, Any] = {
    "⊆": operator.le,
    "⊂": operator.lt,
    "⊇": operator.ge,
    "∈": lambda a, b: a in b,
}
# Loose enough for a slope that is measured by nudging.
_RELATIVE, _ABSOLUTE, _ROUGHLY = 1e-7, 1e-8, 1e-3


def as_value(given: Any) -> Any:
    """Return a number as a float, a list of them as an array, and anything else as it is."""
    if isinstance(given, np.ndarray):
        return given.astype(float, copy=False) if given.ndim else float(given)
    if isinstance(given, list | tuple) and all(isinstance(entry, _NUMBERS) for entry in given):
        return np.array(given, dtype=float)
    return float(given) if isinstance(given, _NUMBERS) else given


def signs(left: Any, right: Any, tolerance: float = _RELATIVE) -> set[int]:
    """Return the signs of the entries of `left` − `right`. The number 0 is also a vector."""
    a, b = np.ravel(left).tolist(), np.ravel(right).tolist()
    a, b = a * len(b) if a == [0] else a, b * len(a) if b == [0] else b
    if len(a) != len(b):
        raise CheckError("the sides have different lengths")
    if not all(map(math.isfinite, a + b)):
        raise CheckError("a side is not a number")
    return {
        0 if math.isclose(x, y, rel_tol=tolerance, abs_tol=_ABSOLUTE) else 1 if x > y else -1
        for x, y in zip(a, b, strict=True)
    }


def holds(left: Any, relation: str, right: Any) -> bool:
    """Return whether two values are so related, rounding apart."""
    if relation in _OF_SETS:
        return bool(_OF_SETS[relation](left, right))
    if relation == "≠":
        return not holds(left, "=", right)
    if relation == "≈":
        return signs(left, right, _ROUGHLY) == {0}
    return signs(left, right) <= SIGNS_THAT_HOLD[relation]


def _matrix(*rows: Any) -> Any:
    """Return a matrix, or a vector if it has one column."""
    return np.array([row if len(row) > 1 else row[0] for row in rows])


def _is_array(value: Any) -> bool:
    return isinstance(value, np.ndarray)


def _add(*terms: Any) -> Any:
    # An empty sum is the whole number 0, whatever its terms would have been.
    if len({getattr(term, "shape", ()) for term in terms if not isinstance(term, int)}) > 1:
        raise CheckError("the terms of a sum have different lengths")
    return sum(terms)


def _times(a: Any, b: Any) -> Any:
    if not (_is_array(a) and _is_array(b)):
        return a * b
    product = np.outer(a, b) if a.ndim == 1 and b.shape[:-1] == (1,) else a @ b
    return product.item() if _is_array(product) and product.size == 1 else product


def _number(value: Any) -> Any:
    if _is_array(value):
        raise CheckError("a vector stands where a number should be")
    return value


def _power(base: Any, exponent: Any) -> Any:
    if _is_array(base) and base.ndim == 2:
        return np.array(sympy.Matrix(base) ** sympy.Integer(exponent), dtype=base.dtype)
    return _number(base) ** _number(exponent)


def _size(value: Any) -> Any:
    return len(value) if isinstance(value, set | frozenset | list) else abs(_number(value))


def _joined(*entries: Any) -> Any:
    return np.array([number for entry in entries for number in np.ravel(entry)])


def _binomial(n: float, k: float) -> int:
    return math.comb(round(n), round(k)) if k >= 0 else 0


# The names are those of `grammar.lark`.
_SHARED: dict[str, Any] = {
    **dict.fromkeys(("sum", "∑"), _add),
    **dict.fromkeys(("times", "∏"), lambda *factors: reduce(_times, factors or [1])),
    "minus": operator.neg,
    "divide": lambda top, bottom: top / _number(bottom),
    "mod": operator.mod,
    "power": _power,
    "percent": lambda value: value / 100,
    "transpose": lambda value: value.T if value.ndim == 2 else value[np.newaxis],
    "tuple": _joined,
    "matrix": _matrix,
    "row": lambda *cells: cells,
    "set": lambda entries: set(np.ravel(entries)),
    "size": _size,
    r"\max": lambda *values: max(_joined(*values)),
    r"\min": lambda *values: min(_joined(*values)),
}
_IN_BOTH_FORMS: dict[str, tuple[Any, Any]] = {
    "number": (sympy.Rational, float),
    "π": (sympy.pi, math.pi),
    "e": (sympy.E, math.e),
    "∞": (sympy.oo, math.inf),
    "factorial": (sympy.factorial, lambda n: math.gamma(n + 1)),
    "binomial": (sympy.binomial, _binomial),
    "sqrt": (sympy.sqrt, math.sqrt),
    "root": (sympy.real_root, lambda value, n: math.pow(value, 1 / n)),
    r"\ln": (sympy.log, math.log),
    "log_to_base": (lambda base, x: sympy.log(x, base), lambda base, x: math.log(x, base)),
    "floor": (sympy.floor, math.floor),
    "ceiling": (sympy.ceiling, math.ceil),
    "norm": (lambda v: sympy.sqrt(_times(v, v)), lambda v: math.hypot(*np.ravel(v))),
    **{rf"\{f}": (getattr(sympy, f), getattr(math, f)) for f in "log exp tanh sin cos".split()},
}
EXACT = _SHARED | {sign: exact for sign, (exact, _) in _IN_BOTH_FORMS.items()}
FLOAT = _SHARED | {sign: rounded for sign, (_, rounded) in _IN_BOTH_FORMS.items()}
