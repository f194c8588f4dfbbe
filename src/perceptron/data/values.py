"""What a cell of a table means: a number, a truth value, a gap or text."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import repeat
from math import gcd
from typing import Literal, TypeAlias

from perceptron.core.numbers import InputError, Number, exact

Kind: TypeAlias = Literal["number", "truth", "missing", "text"]
DecimalMark: TypeAlias = Literal["point", "comma"]

MISSING = frozenset({"", "?", "na", "n/a", "#n/a", "<na>", "nan", "null"})
# These are gaps among numbers, but could be the name of a class.
MISSING_NUMBER = MISSING | {"none", "-", "–", "—", "."}
TRUTH = dict.fromkeys(("yes", "y", "true", "t"), 1) | dict.fromkeys(("no", "n", "false", "f"), 0)

_SPACERS = "'’\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}"
_MARKS: dict[DecimalMark, tuple[str, str]] = {"point": (".", ","), "comma": (",", ".")}
# A fraction, a number with its thousands grouped, or a decimal. Any may be a percentage.
_NUMERAL = {
    mark: re.compile(
        rf"[-+−–]?(?:\d+/\d+|[1-9]\d{{0,2}}(?:[{other}{_SPACERS}]\d{{3}})+(?:[{own}]\d+)?"
        rf"|(?:\d+(?:[{own}]\d*)?|[{own}]\d+)(?:[eE][-+−–]?\d+)?)(?: ?%)?",
        re.ASCII,
    )
    for mark, (own, other) in _MARKS.items()
}
_PLAIN = {
    mark: re.compile(rf"(?a)(?:[-+]?\d{{1,30}}+(?:[{own}]\d{{1,30}}+)?+(?:e[-+]?\d\d?)?+\n)*+")
    for mark, (own, _) in _MARKS.items()
}
_TO_PLAIN = {
    mark: str.maketrans(f"{own}–", ".-", f"{other}{_SPACERS} %")
    for mark, (own, other) in _MARKS.items()
}
_TENS = [10**places for places in range(230)]
_WHOLE = re.compile(r"([-+−–]?)(\d{1,18})(?:[.,]0*(?:[eE][-+]?0+)?)?", re.ASCII)


@lru_cache(maxsize=4096)
def kind(cell: str) -> Kind:
    """Return what `cell` looks like, whichever decimal mark it uses."""
    if marks_of(cell):
        return "number"
    word = cell.casefold()
    return "truth" if word in TRUTH else "missing" if word in MISSING_NUMBER else "text"


def marks_of(cell: str) -> list[DecimalMark]:
    """Return the decimal marks under which `cell` is a numeral. `1,234` has both."""
    if cell.endswith(","):  # It is more likely an item of a list.
        return []
    return [mark for mark, numeral in _NUMERAL.items() if numeral.fullmatch(cell)]


def marked(cells: Collection[str], marks: str = ".,") -> Iterator[str]:
    """Yield the cells that hold one of `marks`. In a column of whole numbers, quickly none."""
    text = "".join(cells)
    if any(mark in text for mark in marks):
        yield from filter(re.compile(f"[{marks}]").search, cells)


def revealed_mark(columns: Iterable[Collection[str]]) -> DecimalMark | None:
    """Return the decimal mark of the first numeral that can be read in only one way."""
    choices = (marks_of(cell) for cells in columns for cell in marked(cells))
    return next((marks[0] for marks in choices if len(marks) == 1), None)


def number(cell: str, mark: DecimalMark) -> Number:
    """Return the exact value of a numeral, which may have its thousands grouped."""
    if not _NUMERAL[mark].fullmatch(cell):
        raise InputError(
            f"'{cell}' does not use a decimal {mark}, as the rest of the table is taken to; "
            "write every number in one way"
        )
    value = exact(cell.translate(_TO_PLAIN[mark]))
    return exact(Fraction(value, 100)) if cell.endswith("%") else value


def plain_numbers(cells: Collection[str], mark: DecimalMark) -> tuple[list[int], int] | None:
    """If all `cells` are like `-12.5` or `1.5e-07`, return whole numbers and their denominator."""
    text = "\n".join(cells) + "\n"
    if not _PLAIN[mark].fullmatch(text) or text.count("\n") != len(cells):
        return None
    digits, places = [], []
    for whole, _, rest in map(str.partition, cells, repeat(_MARKS[mark][0])):
        if "e" in rest or "e" in whole:
            start, _, exponent = (whole + rest).partition("e")
            digits.append(int(start))
            places.append(max(0, len(start) - len(whole)) - int(exponent))
        else:
            digits.append(int(whole + rest))
            places.append(len(rest))
    most = max(0, *places)
    wholes = [x * _TENS[most - own] for x, own in zip(digits, places, strict=True)]
    common = gcd(_TENS[most], *wholes)
    return [x // common for x in wholes] if common > 1 else wholes, _TENS[most] // common


def numerals(line: str) -> list[str]:
    """Return the numerals that stand by themselves in `line`, whatever separates them."""
    return [word for word in re.split(r"[][(){}\s,;:|&=\\]+|-*>", line) if kind(word) == "number"]


def whole(cell: str) -> int | None:
    """Return the value of a cell such as `-1` or `3.0`, or `None` if it is not a whole number."""
    found = _WHOLE.fullmatch(cell)
    return int(found[2]) * (1 if found[1] in "+" else -1) if found else None


def could_name_rows(cells: Sequence[str]) -> bool:
    """Return whether `cells` are different whole numbers, as in a sorted or filtered frame."""
    return all(map(str.isdecimal, cells)) and len(set(cells)) == len(cells) > 1


def counts_rows(cells: Sequence[str], least: int = 3) -> bool:
    """Return whether `cells` count in ones, for longer than a measurement would by chance."""
    values = []
    for cell in cells:
        if (value := whole(cell)) is None or value < 0:
            return False
        values.append(value)
    first = min(values, default=0)
    count = list(range(first, first + len(values)))
    shuffled = len(values) > 2 * least and sorted(values) == count
    backwards = len(values) > least and values[::-1] == count
    return shuffled or backwards or (values == count and len(values) >= least + (first > 1))
