"""A table's cells, and the names by which messages refer to its rows and columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from perceptron.core.points import Points
from perceptron.data.selection import AS_HEADER, Remedy, TableError, skipping
from perceptron.data.values import DecimalMark
from perceptron.tables.words import counted

MAX_CELLS = 50_000_000
MAX_COLUMNS = 100_000
BLANKS = " "
"""The separator that stands for any run of spaces and tabs."""


class Row(NamedTuple):
    """The cells on one line of a file, or in one row of a workbook."""

    line: int
    cells: list[str]

    @property
    def width(self) -> int:
        """The number of cells, up to the last that is not empty."""
        return max((j for j, cell in enumerate(self.cells, start=1) if cell), default=0)

    def __str__(self) -> str:
        text = " ".join(filter(None, self.cells))
        return repr(text if len(text) <= 50 else text[:50] + "…")


@dataclass
class Grid:
    """A rectangle of cells, held by column. A column without a heading has the name `""`.

    `header_settled` is true if the first row is known to be an example. In a `sparse` table, a
    column that is absent is all zeros.
    """

    names: list[str]
    columns: list[Sequence[str]]
    lines: Sequence[int]
    separator: str = ","
    header_settled: bool = True
    sparse: bool = False
    notes: list[str] = field(default_factory=list)

    def cells(self, column: int, rows: Sequence[int]) -> Sequence[str]:
        """Return the cells of `column` in `rows`."""
        cells = self.columns[column]
        return cells if len(rows) == len(cells) else [cells[i] for i in rows]

    def telling(self, column: int) -> Sequence[str]:
        """Return enough cells of `column` to show how it is written: all, unless more is known."""
        return self.columns[column]

    def ready_points(
        self, inputs: Sequence[int], rows: Sequence[int], mark: DecimalMark
    ) -> Points | None:
        """Return the values in these columns and rows, if they are known already."""
        return None

    def row(self, index: int) -> str:
        """Name a row for a message."""
        return row_name(index, self.lines[index])

    def rows(self, indices: Sequence[int], sort: str) -> str:
        """Name several rows of one `sort` for a message."""
        listed = ", ".join(f"row {i + 1}" for i in indices[:10]) + ", …" * (len(indices) > 10)
        return f"{counted(len(indices), 'row')} {sort}: {listed}"

    def column(self, index: int) -> str:
        """Name a column for a message."""
        return f"column {index + 1}" + (f" ('{self.names[index]}')" if self.names[index] else "")

    def header_remedy(self, row: int) -> list[Remedy]:
        """Return the remedy for a fault in `row` that is open if that row could be the header."""
        return [] if row or self.header_settled else [AS_HEADER, skipping(self.lines[0])]

    def find(self, name: str) -> Sequence[int]:
        """Return the columns with this heading, or at this position or range of positions."""
        found = [i for i, heading in enumerate(self.names) if name and heading == name] or [
            i for i, heading in enumerate(self.names) if name and heading.lower() == name.lower()
        ]
        if len(found) > 1:
            raise TableError(f"{len(found)} columns are called '{name}'; give a position instead")
        if found:
            return found
        span = re.fullmatch(r"([1-9]\d{0,8})(?:[-–]([1-9]\d{0,8}))?", name)
        if span and int(span[1]) <= (last := int(span[2] or span[1])) <= len(self.names):
            return range(int(span[1]) - 1, last)
        headings = f", or one of: {', '.join(filter(None, self.names[:30]))}" * any(self.names)
        raise TableError(
            f"there is no column '{name}'; give a position from 1 to {len(self.names)}{headings}"
        )


def check_size(rows: int, columns: int) -> None:
    """Refuse a table that is beyond the limits."""
    if rows * columns > MAX_CELLS or columns > MAX_COLUMNS:
        limit = f"{MAX_COLUMNS:,} columns" if columns > MAX_COLUMNS else f"{MAX_CELLS:,} cells"
        raise TableError(f"the table is beyond the limit of {limit}; use a sample")


def row_name(index: int, line: int) -> str:
    """Name a row by its place among the data, and in the file if that differs."""
    return f"row {index + 1}" + (f" (line {line})" if line != index + 1 else "")
