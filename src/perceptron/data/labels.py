"""Deciding which label is class 1, and which rows have no label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import filterfalse
from typing import Any, TypeAlias
from unicodedata import normalize

from perceptron.core.numbers import InputError, Number
from perceptron.data.grid import Grid
from perceptron.data.selection import AS_EXAMPLE, Remedy, Selection, TableError
from perceptron.data.values import MISSING, TRUTH, DecimalMark, kind, number
from perceptron.tables.words import counted, named_few

Meaning: TypeAlias = Number | str
"""What all the spellings of one label share, such as `Yes` and `yes`, or `1` and `1.0`."""

_LISTED = 6
_ASKED = re.compile(r"[?？]+")
_BLANK = re.compile(r"_+|-{2,}|\.+|[…—]")
# A table of one class is clear only if its label says which class that is.
_SAYS_CLASS: dict[object, int] = {1: 1, "+": 1, 0: 0, -1: 0, "-": 0}
_SAYS_CLASS.update(TRUTH.items())


@dataclass(frozen=True)
class Classes:
    """How the labels of one column become classes.

    Attributes:
        names: Those of class 0 and class 1.
        spellings: The first spelling of each label.
        sides: The class of one label, or of two.
        rest: The class of every other label, or `None` if their rows are left out.
    """

    names: tuple[str, str]
    spellings: dict[Meaning, str]
    sides: dict[Meaning, int]
    rest: int | None


def unlabelled_rows(grid: Grid, columns: Sequence[int], selection: Selection) -> set[int]:
    """Return the rows with no label. A question mark is meant; any other gap may be a slip."""
    rows: set[int] = set()
    for j in columns:
        cells = grid.columns[j]
        spellings = set(cells)
        gaps = set(filter(_is_missing, spellings))
        words = {cell for cell in spellings - gaps if kind(cell) != "number"}
        named = {str(selection.positive), str(selection.negative)}
        if len(words) == 1 and len(spellings - gaps) > 2 and not words & named:
            gaps |= words  # One word among numbers, such as `unknown`, is not a class.
        found = [i for i, cell in enumerate(cells) if cell in gaps] if gaps else []
        slip = next((i for i in found if not _ASKED.fullmatch(cells[i])), None)
        if len(found) == len(cells):
            raise TableError(
                f"no row has a label in {grid.column(j)}",
                Remedy("choose the column of labels", label=None),
            )
        if slip is not None and not selection.drop_missing:
            shown = repr(cells[slip]) if cells[slip] else "an empty cell"
            raise TableError(
                f"{grid.row(slip)}, {grid.column(j)}: the label is missing ({shown})",
                Remedy(f"train without the {named_few(len(found), 'row')}", drop_missing=True),
                *grid.header_remedy(slip),
                *_other_labels(grid, j),
            )
        rows.update(found)
    if rows:
        grid.notes.append(f"did not train on {grid.rows(sorted(rows), 'with a missing label')}")
    return rows


def classify(
    grid: Grid,
    column: int,
    rows: Sequence[int],
    meanings: dict[str, Meaning],
    mark: DecimalMark,
    selection: Selection,
) -> Classes:
    """Sort the labels of `rows` into two classes. A third needs a choice, or a learner for it."""
    place, cells = grid.column(column), grid.cells(column, rows)
    spellings: dict[Meaning, str] = {}
    for cell, meant in meanings.items():
        spellings.setdefault(meant, cell)
    if not spellings:
        raise TableError("no row has both a label and all of its inputs")
    found = _listed([repr(cell[:30]) for cell in spellings.values()])
    choices = selection.positive, selection.negative
    one, zero = (None if name is None else _meaning(str(name), mark) for name in choices)
    if one is not None and one == zero:
        raise TableError(f"'{selection.positive}' cannot be both class 1 and class 0")
    if len(spellings) == 1:
        return _one_class(grid, place, spellings, one, zero)
    for name, chosen in zip(choices, (one, zero), strict=True):
        if name is not None and chosen not in spellings:
            raise TableError(f"no row has the label '{name}'; {place} holds {found}")
    if len(spellings) > 2:
        if cells.count(cells[0]) == 1 and grid.header_remedy(0) and _heads(grid):
            cause = f"row 1 alone has the label '{cells[0]}', so it may be a header"
            raise TableError(cause, *grid.header_remedy(0), AS_EXAMPLE)
        if one is None and not selection.several_classes:
            third = rows[cells.index(list(spellings.values())[2])]
            few = list(spellings.values()) if len(spellings) <= _LISTED else [None]
            raise TableError(
                f"{place} holds {len(spellings):,} classes, not two: {found}. The third appears "
                f"in {grid.row(third)}",
                *grid.header_remedy(0) * (cells.count(cells[0]) == 1),
                *(Remedy(f"set {c or 'one class'} against the rest", positive=c) for c in few),
                *(_other_labels(grid, column) or [Remedy("choose other labels", label=None)]),
            )
    if one is None:
        one = max((meant for meant in spellings if meant != zero), key=_rank)
    rest = [meant for meant in spellings if meant != one] if zero is None else [zero]
    others = _listed([spellings[meant] for meant in rest])
    if (rest, one) != ([0], 1) and (len(rest) == 1 or selection.positive is not None):
        shown = f"the rest: {others}" if rest[1:] else f"'{others}'"
        grid.notes.append(f"class 1 is '{spellings[one]}' and class 0 is {shown}")
    if zero is None:
        return Classes((others, spellings[one]), spellings, {one: 1}, rest=0)
    return Classes((others, spellings[one]), spellings, {one: 1, zero: 0}, rest=None)


def read_labels(
    grid: Grid, units: dict[int, Classes], rows: Sequence[int], meant: dict[int, dict[str, Meaning]]
) -> tuple[Sequence[int], list[list[Any]], list[list[Any]]]:
    """Return `rows` less those of neither class, and each column's labels and classes in them.

    A label is spelt as its `Classes` spell it. If it is missing, it and its class are `None`.
    """
    kept, spelt, sides = rows, {}, {}
    for j, classes in units.items():
        spelt[j] = {cell: classes.spellings.get(m, cell) for cell, m in meant[j].items()}
        sides[j] = {cell: classes.sides.get(m, classes.rest) for cell, m in meant[j].items()}
        if others := {cell for cell, side in sides[j].items() if side is None}:
            kept = [i for i, c in zip(kept, grid.cells(j, kept), strict=True) if c not in others]
    if len(kept) < len(rows):
        grid.notes.append(f"left out {counted(len(rows) - len(kept), 'row')} of other classes")
    labels = [list(map(spelt[j].get, grid.cells(j, kept))) for j in units]
    return kept, labels, [list(map(sides[j].get, grid.cells(j, kept))) for j in units]


def meanings_in(
    grid: Grid, column: int, rows: Sequence[int], mark: DecimalMark
) -> dict[str, Meaning]:
    """Return the meaning of each label in `rows`, by its spelling."""
    cells, found = grid.cells(column, rows), {}
    for cell in filterfalse(_is_missing, dict.fromkeys(cells)):
        try:
            found[cell] = _meaning(cell, mark)
        except InputError as error:
            row = grid.row(rows[cells.index(cell)])
            raise TableError(f"{row}, {grid.column(column)}: {error}") from error
    return found


def _is_missing(label: str) -> bool:
    return label.lower() in MISSING or bool(_ASKED.fullmatch(label) or _BLANK.fullmatch(label))


def _meaning(label: str, mark: DecimalMark) -> Meaning:
    if "\n" in label:
        raise InputError("the label runs over several lines; look for a stray quotation mark")
    if kind(label) == "number":
        return number(label, mark)
    if label in ("\N{MINUS SIGN}", "\N{EN DASH}"):
        return "-"
    return " ".join(normalize("NFKD", label).casefold().split())


def _one_class(
    grid: Grid, place: str, spellings: dict[Meaning, str], one: object, zero: object
) -> Classes:
    ((meant, label),) = spellings.items()
    side = 1 if meant == one else 0 if meant == zero else _SAYS_CLASS.get(meant)
    if side is None or (zero, one)[side] not in (meant, None):
        raise TableError(
            f"{place} holds one class only, '{label}', which could be either",
            Remedy("take it as class 1", positive=label),
            Remedy("take it as class 0", negative=label),
            Remedy("choose other labels", label=None),
        )
    grid.notes.append(f"every row has the label '{label}', which is class {side}")
    return Classes(("0", label) if side else (label, "1"), spellings, {meant: side}, 1 - side)


def _heads(grid: Grid) -> bool:
    """Return whether the first row, like `2019,2020,kind`, has a word and repeats no cell."""
    first = [cells[0] for cells in grid.columns]
    plain = len(set(first)) == len(first) and all(map(str.isalnum, first))
    # With a row for each class, every label stands alone.
    odd_label = kind(first[-1]) == "text" and len(grid.lines) > len(set(grid.columns[-1]))
    return plain and (kind(first[0]) == "text" or (odd_label and len(first) > 2))


def _other_labels(grid: Grid, column: int) -> list[Remedy]:
    """Point to the column that could hold two classes, if only one could."""
    fitting = [j for j, cells in enumerate(grid.columns) if len(set(cells[:1000])) == 2]
    if len(fitting) != 1 or fitting == [column]:
        return []
    return [Remedy(f"take the labels from {grid.column(fitting[0])}", label=fitting[0] + 1)]


def _listed(names: Sequence[str]) -> str:
    return ", ".join(names[:_LISTED]) + ", …" * (len(names) > _LISTED)


def _rank(meant: Meaning) -> tuple[bool, bool, Meaning]:
    """Order numbers by size and words by the alphabet, with `+` above `-`."""
    return meant == "+", isinstance(meant, str), meant
