"""Numbers and units as people type them, or copy them from slides."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from perceptron.core.notation import Notation
from perceptron.core.numbers import InputError, Number, Vector, exact

# Each name, or "" for none, with the numerals that follow it.
Groups: TypeAlias = Sequence[tuple[str, Sequence[str]]]

_PLAIN = str.maketrans("₀₁₂₃₄₅₆₇₈₉–−，；", "0123456789--,;", "_$*")
_REWRITES = (
    (r"\\[dt]?frac\{(-?\d+)\}\{(\d+)\}", r"\1/\2"),
    (r"\\?(?i:theta)|[ϑΘ]", "θ"),
    (r"(?<=[)\]}])\s*(?:\^\{?(?:[Tt]|\\top)\}?|[Tᵀᵗ'])(?!\w)", ""),
    (r"\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+|\\[,; ]|\b(?:np\.)?(?:array|float64)(?=\()", " "),
    (r"(?<=[^\W\d])[\[{](\d+)[\]}]", r"\1"),
    # The count of steps in w(3) or w^{(3)}, and the mark of a new value.
    (r"(?<=\w)(?:\^\{?\(?\w+\)?\}?|\([\w+]+\)(?=\s*[=:])|\{?new\}?|')", ""),
    (r"(?<=[-+]) +(?=[\d.])", ""),
    # A bullet, or words that lead up to a name.
    (r"^\s*(?:[-•]\s+)?(?:(?:[^\W\d]+ ){1,9}(?=\w+\s*[=:]))?", ""),
    (r"[()\[\]{}<>⟨⟩\"&\\|]|\band\b|\.\s*$", " "),
)
_NAME = re.compile(r"(?<![\w.])([^\W\d]\w*)\s*[=:]")
_NAMES_THEN_VALUES = re.compile(r"[(\[]([^\W\d][\w\\,; ]*)[)\]]\s*=\s*[(\[]([^][()]*)[)\]]")
_BIAS = re.compile(r"b\d*|bias|intercept|offset|wb")
_THRESHOLD = re.compile(r"θ|t|th|thr\w*")
_WEIGHT = re.compile(r"(?:w|weights?|coef|θ)(\d{0,6})")


@dataclass(frozen=True)
class Written:
    """A unit as someone wrote it.

    Attributes:
        values: The weights, and perhaps a constant: the bias or the threshold.
        placed: Whether the writing showed which is the constant. If so, it has been put last.
        threshold: Whether the constant is a threshold, or `None` if no name says.
    """

    values: Vector
    placed: bool = False
    threshold: bool | None = None


def read_number(text: str) -> Number:
    """Read `-2`, `1/3`, `0.1` or `0,1`. In `1,000` the comma could be either mark."""
    text = text.strip().replace("–", "-").replace("−", "-")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise InputError(f"the comma in '{text}' could mark decimals or thousands")
    return exact(text.replace(",", ".") if re.fullmatch(r"[-+]?\d+,\d+", text) else text)


def read_unit(text: str, dimension: int) -> Written:
    """Read `2, 1, -3`, `(2, 1; -3)`, `w1 = 2, w2 = 1, b = -3` or `0,2; 0,1; -0,3`."""
    bare = undecorated(text)
    try:
        try:
            unit = arranged(groups(bare), dimension)
        except InputError as error:
            try:
                return arranged(groups(bare, decimal_commas=True), dimension)
            except InputError:
                raise error from None
    except InputError as error:
        example = ", ".join(["2", "-1", "0.5"][: dimension + 1]) + ", …" * (dimension > 2)
        raise InputError(f"{error}; write them like {example}") from error
    if not unit.placed and dimension > 1 and re.fullmatch(r"[^;]*;\s*[^;,\s]+\s*", bare):
        return Written(unit.values, placed=True)
    return unit


def read_start(text: str, dimension: int, notation: Notation) -> tuple[Vector, Number | None]:
    """Return the starting weights, and the bias if one is written with them.

    `notation` says how to take a constant that has no name.
    """
    unit = read_unit(text, dimension)
    if len(unit.values) == dimension:
        return unit.values, None
    threshold = notation.threshold if unit.threshold is None else unit.threshold
    written = Notation(threshold=threshold, fold="last" if unit.placed else notation.fold)
    *weights, bias = written.meant(unit.values)
    return tuple(weights), bias


def undecorated(text: str) -> str:
    """Return `text` without brackets, TeX and marks of transposition."""
    text = _NAMES_THEN_VALUES.sub(_paired, text.translate(_PLAIN))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return text


def _paired(found: re.Match[str]) -> str:
    """Write `(w1, b) = (2, 3)` as `w1=2, b=3`."""
    names, values = (re.findall(r"[^\s,;]+", part) for part in found.groups())
    pairs = (f"{name}={value}" for name, value in zip(names, values, strict=True))
    return ", ".join(pairs) if len(names) == len(values) > 1 else found[0]


def groups(bare: str, decimal_commas: bool = False) -> Groups:
    """Split undecorated text at its names."""
    parts = ["", *_NAME.split(bare)]
    numeral = r"[^\s,;]+(?:,\d+)?" if decimal_commas else r"[^\s,;]+"
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [(name, found) for name, part in pairs if (found := re.findall(numeral, part))]


def names_a_part(name: str) -> bool:
    """Return whether `name` is one for a weight, a bias or a threshold."""
    return any(kind.fullmatch(name.casefold()) for kind in (_WEIGHT, _BIAS, _THRESHOLD))


def arranged(named: Groups, dimension: int) -> Written:
    """Return the unit that these names and numerals make."""
    if sum(len(numerals) for _, numerals in named) > dimension + 1:
        # Other values, such as the score, may stand beside the unit's.
        named = [(n, values) for n, values in named if not n or names_a_part(n)] or named
    parts = [(name.casefold(), [read_number(n) for n in numerals]) for name, numerals in named]
    count = sum(len(values) for _, values in parts)
    if count not in (dimension, dimension + 1):
        raise InputError(
            f"expected {dimension + 1} numbers (the weights and the bias) or {dimension} "
            f"(the weights alone), but found {count}"
        )
    # Where θ is the vector of weights, θ0 is the bias.
    for kind, threshold in (_BIAS, False), (re.compile("θ0"), False), (_THRESHOLD, True):
        for i, (name, values) in enumerate(parts):
            if kind.fullmatch(name) and len(values) == 1:
                others = parts[:i] + parts[i + 1 :]
                weights, _ = _in_order(others)
                both = any(_THRESHOLD.fullmatch(n) and len(v) < dimension for n, v in others)
                if both or len(weights) != dimension:
                    raise InputError(f"expected {dimension} weights besides {name}")
                return Written((*weights, *values), True, threshold)
    weights, first = _in_order(parts)
    if first == 0 and count > dimension:
        # The constant input may be 1 or −1, so w0 may be the bias or the threshold.
        return Written((*weights[1:], weights[0]), placed=True)
    return Written(weights, placed=first is not None)


def _in_order(parts: Sequence[tuple[str, list[Number]]]) -> tuple[Vector, int | None]:
    """Return the numbers, sorted by their subscripts if they have any, and the first subscript."""
    found = [_WEIGHT.fullmatch(name) for name, _ in parts]
    subscripts = [int(name[1]) if name and name[1] else None for name in found]
    if len(parts) < 2 or set(subscripts) == {None}:
        return tuple(value for _, values in parts for value in values), None
    numbered: list[tuple[int, Number]] = []
    for subscript, (_, values) in zip(subscripts, parts, strict=True):
        numbered += enumerate(values, 1 if subscript is None else subscript)
    places, weights = zip(*sorted(numbered), strict=True)
    if places != tuple(range(min(places[0], 1), min(places[0], 1) + len(places))):
        raise InputError("each weight must be given once, numbered from 0 or from 1")
    return weights, places[0]
