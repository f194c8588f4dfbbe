"""The one formatter: how any value is written in a terminal, in prose and in maths."""

import datetime
import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any, Literal, TypeAlias

from perceptron.core.numbers import InputError, Number, exact
from perceptron.core.unit import Unit

Form: TypeAlias = Literal["plain", "text", "tex"]

_SHORT_DECIMAL = 6
_FLOAT_DIGITS = 4
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Year(int):
    """A year, which takes no thousands separator."""


@dataclass(frozen=True)
class Written:
    """A value already written in each form.

    Attributes:
        plain: In ASCII, for a terminal or a program.
        text: For prose, where anything between dollar signs is TeX.
        tex: For maths.
    """

    plain: str
    text: str
    tex: str

    def __str__(self) -> str:
        return self.text


class Symbol(Written):
    """A piece of notation, which prose too shows as maths."""

    def __init__(self, plain: str, tex: str):
        super().__init__(plain, f"${tex}$", tex)


def plain(value: object) -> str:
    """Return `value` in ASCII: `-0.75`, `1/3`, `(0, 1)`, or `(2, 1; -3)` for a unit."""
    return _spell(value, "plain")


def text(value: object) -> str:
    """Return `value` as prose shows it."""
    return _spell(value, "text")


def maths(value: object) -> str:
    """Return `value` in TeX."""
    return _spell(value, "tex")


def tex(value: object) -> str:
    """Return `value` in TeX, with no commas between its thousands."""
    return _spell(value, "tex", grouped=False)


def write(value: object) -> Written:
    """Return `value` in each form."""
    return _each_form(lambda form: _spell(value, form))


def _spell(value: Any, form: Form, grouped: bool = True) -> str:
    """Return `value` in one form. Digits are `grouped` in thousands, except inside vectors."""
    match value:
        case Written():
            return str(getattr(value, form))
        case str() | Year():
            return str(value)
        case bool():
            word = "yes" if value else "no"
            return rf"\text{{{word}}}" if form == "tex" else word
        case int() | Rational():
            return _numeral(_digits(exact(value)), form, grouped)
        case tuple() | list() | range():
            return _bracketed(_join(value, ", ", form), form)
        case Unit():
            inner = _join([_join(value.weights, ", ", form), value.bias], "; ", form)
            return _bracketed(inner, form)
        case _ if hasattr(value, "_repr_latex_"):  # SymPy
            formula = value._repr_latex_()[1:-1].removeprefix("\\displaystyle ")
            return _spell(Symbol(str(value), formula), form)
        case Real() | Decimal():
            return _float(float(value), form, grouped)
        case datetime.date():
            return f"{value.day} {value:%B} {value.year}"
        case _ if hasattr(value, "tolist"):  # NumPy
            return _spell(value.tolist(), form, grouped)
    raise InputError(f"cannot show a value of type {type(value).__name__}")


def decimal(value: Number) -> str | None:
    """Return every digit of `value`, or `None` if they never end."""
    if value.denominator == 1:
        return str(value)
    places = value.denominator.bit_length()
    return None if pow(10, places, value.denominator) else _fixed(value, places).rstrip("0")


def frac(value: Any) -> Written:
    """Return a number or a vector with fractions in place of decimals."""
    if isinstance(value, tuple | list):
        return write([frac(entry) for entry in value])
    return _each_form(lambda form: _numeral(str(exact(value)), form, grouped=False))


def paren(value: object) -> Written:
    """Return `value` in brackets if it is negative."""
    if not maths(value).startswith("-"):
        return write(value)
    return _each_form(lambda form: _bracketed(_spell(value, form), form))


def joined(values: Iterable[object], separator: str | Written) -> Written:
    """Return `values` with `separator` between them."""
    parts = list(values)
    return _each_form(lambda form: _join(parts, _spell(separator, form), form))


def matrix(rows: Iterable[Iterable[object]]) -> Written:
    """Return a matrix."""
    body = joined([joined(row, " & ") for row in rows], r" \\ ")
    return Symbol(body.plain, rf"\begin{{pmatrix}} {body.tex} \end{{pmatrix}}")


def rounded(value: Any, places: int = 0) -> Written:
    """Return a number or a vector to `places` decimal places, with halves rounded away from 0."""
    if isinstance(value, tuple | list) or getattr(value, "ndim", False):
        return write([rounded(entry, places) for entry in value])
    return _each_form(lambda form: _numeral(_fixed(round_to(value, places), places), form))


def round_to(value: Any, places: int) -> Number:
    """Return `value` rounded as at school, exactly."""
    number = _exactly(value)
    scale = Fraction(10) ** places
    size = math.floor(max(number, -number) * scale + Fraction(1, 2)) / scale
    return exact(size if number >= 0 else -size)


def percent(value: Any, places: int = 0) -> Written:
    """Return a proportion as a percentage."""
    return joined([rounded(100 * _exactly(value), places), Written("%", "%", r"\%")], "")


def sci(value: Any, digits: int = 3) -> Written:
    """Return `value` in scientific notation."""
    number = _exactly(value)
    quotient = Decimal(number.numerator) / Decimal(number.denominator)
    mantissa, _, exponent = f"{quotient:.{digits - 1}e}".partition("e")
    power = str(int(exponent) if number else 0)
    return Written(
        f"{mantissa}e{power}",
        f"{_numeral(mantissa, 'text')}\u00a0×\u00a010{power.translate(_SUPERSCRIPTS)}",
        rf"{mantissa} \times 10^{{{power}}}",
    )


def _each_form(spell: Callable[[Form], str]) -> Written:
    return Written(spell("plain"), spell("text"), spell("tex"))


def _exactly(value: Any) -> Number:
    if isinstance(value, Rational):
        return exact(value)
    if not math.isfinite(value):
        raise InputError(f"the value is {value}")
    return exact(float(value))


def _float(value: float, form: Form, grouped: bool) -> str:
    number = _exactly(value)
    if number and not 1e-5 <= abs(value) < 1e12:
        return _spell(sci(number, _FLOAT_DIGITS), form)
    places = _FLOAT_DIGITS - 1 - math.floor(math.log10(abs(value) or 1))
    return _numeral(str(decimal(round_to(number, max(places, 0)))), form, grouped)


def _digits(value: Number) -> str:
    """Return a short decimal, or else the shorter of the decimal and the fraction: `1/128`."""
    digits = decimal(value)
    if digits and len(digits.partition(".")[2]) <= _SHORT_DECIMAL:
        return digits
    return min(filter(None, [digits, str(value)]), key=len)


def _fixed(value: Number, places: int) -> str:
    """Return a number that has no more than `places` decimal places, with just so many."""
    sign, digits, _ = Decimal(int(value * 10**places)).as_tuple()
    return f"{Decimal((sign, digits, -places)):f}"


def _numeral(digits: str, form: Form, grouped: bool = True) -> str:
    """Return a plain decimal or fraction in `form`."""
    if form == "plain":
        return digits
    if form == "tex" and "/" in digits:
        return re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", digits)
    if grouped and "/" not in digits:
        whole, point, decimals = digits.partition(".")
        digits = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole) + point + decimals
    return digits.replace("-", "−") if form == "text" else digits.replace(",", "{,}")


def _join(values: Iterable[object], separator: str, form: Form) -> str:
    return separator.join([_spell(value, form, grouped=False) for value in values])


def _bracketed(inner: str, form: Form) -> str:
    """Return `inner` in brackets that are as tall as it is."""
    if form == "tex" and r"\frac" in inner:
        return rf"\left({inner}\right)"
    if form == "text" and len(inner) < 25:
        # A short vector is read as one word, so it does not break across lines.
        inner = inner.replace(" ", "\u00a0")
    return f"({inner})"
