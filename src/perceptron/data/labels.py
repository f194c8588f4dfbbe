"""Deciding which label is class 1, and which rows have no label."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from unicodedata import normalize

from perceptron.core.numbers import InputError, Number
from perceptron.data.grid import Grid
from perceptron.data.selection import Remedy, Selection, TableError
from perceptron.data.values import MISSING, TRUTH, DecimalMark, kind, number
from perceptron.tables.words import named_few

_LISTED = 6
_ASKED = re.compile(r"[?？]+")
_BLANK = re.compile(r"_+|-{2,}|\.+|[…—]")
# A table of one class is clear only if its label says which class that is.
_SAYS_CLASS: dict[object, int] = {1: 1, "+": 1, 0: 0, -1: 0, "-": 0}
_SAYS_CLASS.update(TRUTH.items())


@dataclass(frozen=True)
class Classes:
    """The class of each label as it is spelt, and the names of class 0 and class 1.

    A label that belongs to neither class is absent from `of`. `spelling` gives one spelling to
    labels that mean the same, such as `Yes` and `yes`, or `1` and `1.0`. `ordered` lists those
    spellings, numbers by size and words by the alphabet.
    """

    of: dict[str, int]
    spelling: dict[str, str]
    names: tuple[str, str]
    ordered: tuple[str, ...]

    def side(self, label: str) -> int:
        """Return the class of `label`. A new one is in the class that training lacked, or in 0."""
        return self.of.get(label, int(1 not in self.of.values()))


def is_missing(label: str) -> bool:
    """Return whether `label` stands for no class at all."""
    return label.lower() in MISSING or bool(_ASKED.fullmatch(label) or _BLANK.fullmatch(label))


def unlabelled_rows(grid: Grid, columns: Sequence[int], selection: Selection) -> set[int]:
    """Return the rows with no label. A question mark is meant; any other gap may be a slip."""
    rows: set[int] = set()
    for j in columns:
        cells = grid.columns[j]
        spellings = set(cells)
        gaps = set(filter(is_missing, spellings))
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
    grid: Grid, column: int, rows: Sequence[int], mark: DecimalMark, selection: Selection
) -> Classes:
    """Sort the labels of `rows` into two classes. A third needs a choice, or a learner for it."""
    place, cells = grid.column(column), grid.cells(column, rows)
    meanings: dict[str, Number | str] = {}
    spellings: dict[Number | str, str] = {}
    for cell in dict.fromkeys(cells):
        try:
            meanings[cell] = meaning(cell, mark)
        except InputError as error:
            raise TableError(f"{grid.row(rows[cells.index(cell)])}, {place}: {error}") from error
        spellings.setdefault(meanings[cell], cell)
    if not spellings:
        raise TableError("no row has both a label and all of its inputs")
    found = _listed([repr(cell[:30]) for cell in spellings.values()])
    one, zero = (
        None if name is None else meaning(str(name), mark)
        for name in (selection.positive, selection.negative)
    )
    if one is not None and one == zero:
        raise TableError(f"'{selection.positive}' cannot be both class 1 and class 0")
    if len(spellings) == 1:
        return _one_class(grid, place, meanings, one, zero)
    for name, meant in (selection.positive, one), (selection.negative, zero):
        if name is not None and meant not in spellings:
            raise TableError(f"no row has the label '{name}'; {place} holds {found}")
    if len(spellings) > 2:
        if cells.count(cells[0]) == 1 and grid.header_remedy(0) and _heads(grid):
            raise TableError(
                f"row 1 alone has the label '{cells[0]}', so it may be a header",
                *grid.header_remedy(0),
                Remedy("read it as an example", header=False),
            )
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
    chosen = one is not None
    if one is None:
        one = max((meant for meant in spellings if meant != zero), key=_rank)
    rest = [meant for meant in spellings if meant != one] if zero is None else [zero]
    others = _listed([spellings[meant] for meant in rest])
    if (rest, one) != ([0], 1) and (len(rest) == 1 or chosen):
        shown = f"the rest: {others}" if rest[1:] else f"'{others}'"
        grid.notes.append(f"class 1 is '{spellings[one]}' and class 0 is {shown}")
    kept = {one, *rest}
    return Classes(
        {cell: int(meant == one) for cell, meant in meanings.items() if meant in kept},
        {cell: spellings[meant] for cell, meant in meanings.items()},
        (others, spellings[one]),
        tuple(spellings[meant] for meant in sorted(spellings, key=_rank)),
    )


def meaning(label: str, mark: DecimalMark) -> Number | str:
    """Return a value that all the spellings of one label share."""
    if "\n" in label:
        raise InputError("the label runs over several lines; look for a stray quotation mark")
    if kind(label) == "number":
        return number(label, mark)
    if label in ("\N{MINUS SIGN}", "\N{EN DASH}"):
        return "-"
    return " ".join(normalize("NFKD", label).casefold().split())


def _one_class(
    grid: Grid, place: str, meanings: dict[str, Number | str], one: object, zero: object
) -> Classes:
    label, meant = next(iter(meanings.items()))
    side = 1 if meant == one else 0 if meant == zero else _SAYS_CLASS.get(meant)
    if side is None or (meant not in (one, zero) and (zero, one)[side] is not None):
        raise TableError(
            f"{place} holds one class only, '{label}', which could be either",
            Remedy("take it as class 1", positive=label),
            Remedy("take it as class 0", negative=label),
            Remedy("choose other labels", label=None),
        )
    grid.notes.append(f"every row has the label '{label}', which is class {side}")
    names = ("0" if side else label, label if side else "1")
    return Classes(dict.fromkeys(meanings, side), dict.fromkeys(meanings, label), names, (label,))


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


def _rank(meant: Number | str) -> tuple[bool, bool, Number | str]:
    """Order numbers by size and words by the alphabet, with `+` above `-`."""
    return meant == "+", isinstance(meant, str), meant
