"""What someone was shown: a result, or the weights after each step."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from perceptron.core.numbers import InputError, NumberLike, Vector, vector
from perceptron.practice.typed import (
    Written,
    arranged,
    groups,
    names_a_part,
    read_unit,
    undecorated,
)

TOO_LARGE = "these numbers are too large to match; scale them down"

# Each line, by its place in the text.
_Lines: TypeAlias = dict[int, str]

_LEADING_NUMBER = re.compile(
    r"^[\s|$]*(?P<word>(?:[^\W\d]+ )?[^\W\d]{3,} ?|[knt] ?= ?)?(?P<n>\d{1,9})"
    r"(?P<mark>[:)]|\.?(?=[\s,;|$]))"
)
_NEXT_STEP = re.compile(r"->|→|(?<=[)\]])\s*[,;]\s*(?=[(\[])")
_COUNTER = re.compile(r"(?i)#|\b(?:step|epoch|update|row|iter\w*|[knt])\b")


@dataclass(frozen=True)
class Claim:
    """One or more sets of weights, written alike.

    Attributes:
        numbers: What each is called: its own number if it has one, or else its place from 1.
        notation: What the writing settles of `threshold` and `bias_first`.
    """

    lines: tuple[Vector, ...]
    numbers: tuple[int, ...]
    notation: dict[str, bool]

    def noise(self) -> float:
        """Return how far the numbers may be out, if they were copied from a program's output."""
        return 1e-10 * max(abs(float(value)) for line in self.lines for value in line)

    def rounding(self) -> float:
        """Return how far the numbers may be out, if they have digits enough to be rounded."""
        for places in range(10):
            if all((v * 10**places).denominator == 1 for line in self.lines for v in line):
                return 0.5 / 10.0**places if places > 1 else 0
        return 0


def claimed_steps(steps: str | Iterable[Iterable[NumberLike]], dimension: int) -> Claim:
    """Read a set of weights from each line, or from the columns that a heading names."""
    if not isinstance(steps, str):
        texts = (" ".join(map(str, vector(line))) for line in steps)
        return _claim([read_unit(text, dimension) for text in texts], [])
    chained = len(steps.strip().splitlines()) == 1
    heading, lines = _under_heading(_NEXT_STEP.sub("\n", steps) if chained else steps)
    starts = {place: s for place, line in lines.items() if (s := _LEADING_NUMBER.match(line))}
    numbers = [int(start["n"]) for start in starts.values()]
    if "after" in heading:
        # One of our own traces, whose last unit on each line is the one after the step.
        lines, heading = {n: lines[n][lines[n].rfind("(") :] for n in starts}, []
    elif heading and _COUNTER.fullmatch(heading[0]):
        lines, heading = _unnumbered(lines), heading[1:]
    elif any(map(_is_a_counter, starts.values())) or _count_the_lines(numbers, lines, dimension):
        lines = _unnumbered(lines)
    else:
        numbers = []
    units, lines = [], _whole_units(lines, dimension)
    for place, line in lines.items():
        try:
            units.append(_in_columns(line, heading, dimension) or read_unit(line, dimension))
        except InputError as error:
            where = f"line {place} of the steps: " * (len(lines) > 1)
            raise InputError(f"{where}{error}") from error
    return _claim(units, numbers)


def _claim(units: Sequence[Written], numbers: Sequence[int]) -> Claim:
    if not units:
        raise InputError("give the weights as numbers, like 2, -1, 0.5")
    if len({len(unit.values) for unit in units}) > 1:
        raise InputError("give the weights after each step, with as many numbers on every line")
    meanings = {unit.threshold for unit in units if unit.threshold is not None}
    if len(meanings) > 1:
        raise InputError("some steps name a bias and others a threshold; write them all alike")
    notation = {"threshold": meanings.pop()} if meanings else {}
    if any(unit.placed for unit in units):
        notation["bias_first"] = False
    if len(numbers) != len(units) or any(a >= b for a, b in pairwise(numbers)):
        numbers = range(1, len(units) + 1)
    return Claim(tuple(unit.values for unit in units), tuple(numbers), notation)


def _cells(line: str) -> list[str]:
    return [cell for _, cells in groups(undecorated(line)) for cell in cells]


def _under_heading(text: str) -> tuple[list[str], _Lines]:
    """Return the words of the last line above the numbers, and the lines that hold numbers."""
    heading: list[str] = []
    lines: _Lines = {}
    for place, line in enumerate(text.splitlines(), 1):
        cells = _cells(line)
        if {"before", "after"} <= set(cells):
            # A long table repeats its heading on each page.
            heading, lines = cells, lines if cells == heading else {}
        elif any(re.match(r"[-+.]*\d", cell) for cell in cells):
            lines[place] = line
        elif not lines and not line.lstrip().startswith("\\") and re.search(r"\w", line):
            heading = cells
    return heading, lines


def _is_a_counter(start: re.Match[str]) -> bool:
    return start["mark"] in (":", ")") or bool(_COUNTER.search(start["word"] or ""))


def _count_the_lines(numbers: list[int], lines: _Lines, dimension: int) -> bool:
    """Return whether `numbers`, which start the lines, count them and cannot be weights."""
    counts = numbers in (list(range(len(lines))), list(range(1, len(lines) + 1)))
    sizes = {len(_cells(line)) for line in lines.values()}
    return counts and len(lines) > 1 and sizes == {dimension + 2}


def _unnumbered(lines: _Lines) -> _Lines:
    def rest(line: str) -> str:
        line = _LEADING_NUMBER.sub("", line).lstrip(",")
        second = _LEADING_NUMBER.match(line)  # As in "Epoch 1, row 2:".
        return line[second.end() :] if second and second["word"] else line

    return {place: rest(line) for place, line in lines.items()}


def _whole_units(lines: _Lines, dimension: int) -> _Lines:
    """Join lines that make one unit between them, such as `w = (2, 1)` over `b = -3`."""
    whole: _Lines = {}
    above = 0
    for place, line in lines.items():
        both = f"{whole[above]} {line}" if above else ""
        names = {name for name, _ in groups(undecorated(both))}
        if 0 < len(_cells(both)) <= dimension + 1 and (dimension > 1 or len(names) > 1):
            whole[above] = both
        elif _cells(line):
            whole[place], above = line, place
    return whole


def _in_columns(line: str, heading: Sequence[str], dimension: int) -> Written | None:
    """Return the unit in the columns named for its parts; of two alike, the later counts."""
    cells = _cells(line)
    if len(cells) != len(heading):
        each = [f"w{j}" for j in range(1, dimension + 1)]
        heading = [n for name in heading for n in (each if name in ("w", "weights") else [name])]
    if len(cells) != len(heading):
        return None
    parts = {name: [cell] for name, cell in zip(heading, cells, strict=True) if names_a_part(name)}
    if len(parts) > dimension + 1:
        parts.pop("t", None)  # It is the target.
    whole = len(parts) == len(cells) or len(cells) > dimension + 1
    return arranged(list(parts.items()), dimension) if parts and whole else None
