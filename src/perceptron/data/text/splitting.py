"""Text into rows of cells, whatever separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from perceptron.core.numbers import InputError
from perceptron.data.grid import BLANKS, Row
from perceptron.data.selection import Selection
from perceptron.data.text.printouts import printed_header, words
from perceptron.data.text.typed_rows import list_marks, typed_cells, typed_rows, without_latex
from perceptron.data.values import kind, numerals

# In order of preference: a comma beside semicolons or tabs is a decimal mark.
SEPARATORS = ("\t", ";", "|", ",", BLANKS)
SAMPLE_ROWS = 200
_FEWEST_ROWS, _SAMPLE_CELLS = 12, 2000
T = TypeVar("T")

# Text copied from a web page has odd blanks. One that could group thousands is left alone.
_ODD_BLANK = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000](?:(?<!\d.)|(?!\d{3}(?!\d)))")
_ANY_SEPARATOR = re.compile(r"[\t;|, ]+")
_PUNCTUATION = re.compile(r"[([>→⇒↦⟶|&:=]|;\s*$")
_PROGRAM = re.compile(r"[^\"#]*(?:=|<-|\w\()[\s\w.(]*\[|\s*\[[\[(]")
# A rule across the table, a Markdown fence, or the types under the headings of an R tibble.
_RULED_LINE = re.compile(
    r"(?=[-=+|: \t]*+$)(?=.*(?:---|===|:-|-:|\|-+\|))[-=+|: \t]*\n?"
    r"|```\w*\n?|(?: +(?:<\w+>|_+))+\s*"
)
_BARE_COMMA = re.compile(r"(?<=\d),(?=[-+−]?\d)(?!\d{3}(?!\d))")


def split(text: str, selection: Selection) -> tuple[Iterator[Row], str]:
    """Return the rows of `text` that are not empty, and the separator of their cells."""
    text = cleaned(text)
    # A line that is no part of the table is emptied, so that the rest keep their numbers.
    lines = [
        "\n" if index < (selection.skip or 0) or _RULED_LINE.fullmatch(line) else line
        for index, line in enumerate(io.StringIO(text, newline=None))
    ]
    if is_latex := "&" in text and "\\\\" in text:
        lines = list(map(without_latex, lines))
    if marks := list_marks(_sample(lines)):
        lines = [line[mark.end() :] if (mark := marks.match(line)) else line for line in lines]
    sample = _sample(lines)
    separator = max(SEPARATORS, key=lambda candidate: _fit(sample, candidate))
    if is_latex or _is_typed(sample, separator):
        if selection.decimal == "point" or any(map(_lists_with_commas, sample)):
            lines = [_BARE_COMMA.sub(", ", line) for line in lines]
        return iter(typed_rows(lines)), BLANKS
    if selection.decimal == "point" and separator != ",":
        lines = [_BARE_COMMA.sub(separator, line) for line in lines]
    single_quotes = any(line.rstrip().endswith("'") and line.count("'") > 1 for line in sample)
    found = _rows(lines, separator, "'" if single_quotes and '"' not in text else '"')
    if separator == BLANKS and (header := printed_header(sample)):
        place, headings = header
        top = list(islice(found, place.stop))
        found = chain(top[: place.start], [Row(top[place.start].line, headings)], found)
    return found, separator


def cleaned(text: str) -> str:
    """Return `text` without the invisible characters that editors and web pages add."""
    text = text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}").removesuffix("\x1a")
    if text.isascii():
        return text
    text = _ODD_BLANK.sub(" ", text.replace("\N{ZERO WIDTH SPACE}", ""))
    return re.sub("[─-╿]", "-", re.sub("[│┃║]", "|", text))


def first_few(rows: Iterator[T], cells: Callable[[T], int]) -> list[T]:
    """Take enough of `rows` to judge a table by: fewer if they are wide."""
    sample, size = [], 0
    for row in rows:
        sample.append(row)
        size += cells(row)
        if len(sample) == SAMPLE_ROWS or (size > _SAMPLE_CELLS and len(sample) >= _FEWEST_ROWS):
            break
    return sample


def _sample(lines: list[str]) -> list[str]:
    return first_few(filter(str.strip, lines), lambda line: len(line) // 4)


def _lists_with_commas(line: str) -> bool:
    """Return whether a comma in `line`, as in `1,-1` or `x1,x2`, cannot be a decimal mark."""
    joined = re.findall(r"[-+−\w.]+(?:,[-+−\w.]+)+", line)
    return any(kind(word) != "number" for word in joined)


def _rows(lines: Iterable[str], separator: str, quote: str = '"') -> Iterator[Row]:
    if separator == BLANKS:
        for number, line in enumerate(lines, start=1):
            if line.strip():
                yield Row(number, words(line))
        return
    reader = csv.reader(
        lines, delimiter=separator, quotechar=quote, skipinitialspace=True, strict=True
    )
    number = 1
    try:
        for record in reader:
            cells = list(map(str.strip, record))
            if any(cells):
                yield Row(number, cells)
            number = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"line {number} cannot be split into cells ({error}); look for a stray quotation mark"
        ) from error


def _cells(line: str, separator: str) -> list[str]:
    try:
        return [cell for row in _rows([line], separator) for cell in row.cells]
    except InputError:
        return []


def _fit(sample: list[str], separator: str) -> tuple[int, int]:
    """Count the rows of the commonest width: those that are fully split, and then all."""
    rows = [cells for line in sample if len(cells := _cells(line, separator)) > 1]
    clean = Counter(len(cells) for cells in rows if not any(map(_is_several, cells)))
    return max(clean.values(), default=0), max(Counter(map(len, rows)).values(), default=0)


def _is_typed(sample: list[str], separator: str) -> bool:
    """Return whether brackets or arrows stand between most lines and their numbers."""
    if any(_PROGRAM.match(line) and len(numerals(line)) != 1 for line in sample):
        return True
    if len(sample) == 1 and re.search(r"\d +[-+−\d.]+ *;", sample[0]):
        return True
    gains = 0
    for line in sample:
        if '"' not in line and _PUNCTUATION.search(line):
            before = list(map(kind, _cells(line, separator))).count("text")
            gains += list(map(kind, typed_cells(line))).count("text") < min(2, before)
    return 2 * gains >= sum(bool(numerals(line)) for line in sample) and gains > 0


def _is_several(cell: str) -> bool:
    first, *others = _ANY_SEPARATOR.split(cell, maxsplit=1)
    return bool(others) and kind(cell) == "text" and kind(first) in ("number", "truth")
