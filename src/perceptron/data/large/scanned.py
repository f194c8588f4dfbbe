"""The rest of a table whose first lines the general reader has laid out."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

import numpy as np

from perceptron.core.numbers import InputError
from perceptron.core.points import Points
from perceptron.data.grid import MAX_CELLS, Grid
from perceptron.data.large import loops
from perceptron.data.large.decimals import DecimalPoints
from perceptron.data.reading import text_grid
from perceptron.data.selection import Selection
from perceptron.data.text.splitting import SAMPLE_ROWS, cleaned
from perceptron.data.values import DecimalMark, revealed_mark
from perceptron.learners.compiled.compiler import compiled

_HEAD_BYTES, _HEAD_LINES = 40_000, 20
_MARKS = {"point": ord("."), "comma": ord(","), None: 0}


class Column(Sequence[str]):
    """The cells at `starts` in `data`, which become text only when they are asked for."""

    def __init__(self, data: Any, starts: Any, separator: int, scratch: Any):
        self.data, self.starts, self.separator, self.scratch = data, starts, separator, scratch

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, rows: Any) -> Any:
        """Return one cell, or those that a slice or a list of rows picks."""
        starts = np.array(self.starts[rows], ndmin=1)
        offsets, codes = np.zeros(len(starts) + 1, int), np.empty(len(starts), int)
        gather = compiled(loops.gather)
        size = gather(self.data, starts, self.separator, self.scratch, offsets, codes)
        lines = list(map(str.strip, self.scratch[:size].tobytes().decode().split("\n")))
        return lines[0] if isinstance(rows, int) else np.array(lines, object)[codes].tolist()

    def __iter__(self) -> Iterator[str]:
        # Most questions about a column are answered by its first cells.
        return chain.from_iterable(map(self.__getitem__, (slice(8), slice(8, None))))


class ScannedGrid(Grid):
    """Where each cell of `data` starts, and its digits, exponent and sign if it is plain.

    `head` is the top of the same table. If some line of `data` is not plain, there are no rows.
    """

    def __init__(self, data: Any, head: Grid, mark: DecimalMark | None):
        self.head, self.mark = head, mark
        width, separator = len(head.columns), ord(head.separator)
        most = min(int(np.count_nonzero(data == ord("\n"))), MAX_CELLS // width)
        lines = np.empty(most, np.int64)
        cells = tuple(np.empty((most, width), t) for t in (np.int32, np.uint64, np.int8, np.int8))
        self.odd, self.least, self.sizes = (np.zeros(width, t) for t in (int, int, float))
        powers = 10.0 ** np.arange(-loops.MOST_EXPONENT, loops.MOST_EXPONENT + 1)
        tally = (self.odd, self.least, self.sizes, powers)
        count = compiled(loops.scan)(data, separator, _MARKS[mark], cells, lines, tally)
        starts, self.digits, self.exponents, self.signs = (array[:count] for array in cells)
        scratch = np.empty_like(data)
        columns = [Column(data, starts[:, j], separator, scratch) for j in range(width)]
        numbers = (lines[:count] + head.lines[0] - 1).data
        super().__init__(head.names, list(columns), numbers, head.separator, head.header_settled)
        self.notes = head.notes

    def cells(self, column: int, rows: Any) -> Sequence[str]:
        cells = self.columns[column]
        if not isinstance(cells, Column):
            return super().cells(column, rows)
        return list(cells[slice(None) if len(rows) == len(cells) else rows])

    def telling(self, column: int) -> Sequence[str]:
        cells = self.columns[column]
        if not isinstance(cells, Column):
            return cells
        return [*self.head.columns[column], *cells[self._odd_rows(column)]]

    def ready_points(
        self, inputs: Sequence[int], rows: Sequence[int], mark: DecimalMark
    ) -> Points | None:
        if self.mark not in (mark, None) or not rows:
            return None
        chosen = np.arange(len(rows)) if len(rows) == len(self.lines) else np.array(rows)
        if np.isin(np.concatenate(list(map(self._odd_rows, inputs))), chosen).any():
            return None
        cells, columns = (self.digits, self.exponents, self.signs), np.array(inputs)
        least, size = int(self.least[columns].min()), float(self.sizes[columns].max())
        return DecimalPoints(cells, chosen, columns, least, size)

    def _odd_rows(self, column: int) -> Any:
        return np.flatnonzero(self.exponents[:, column] == loops.ODD if self.odd[column] else [])


def scanned_grid(text: str, selection: Selection) -> Grid | None:
    """Return the grid of `text`, or `None` if anything in it needs the general reader."""
    if selection.skip_end:
        return None
    skip, text = selection.skip or 0, cleaned(text)
    content = (text if text.endswith("\n") else text + "\n").encode()
    ends = [found.end() for found in islice(re.finditer(b"\n", content), skip + SAMPLE_ROWS)]
    below = ends[skip:] or ends
    end = max(at for k, at in enumerate(below) if k < _HEAD_LINES or at < below[0] + _HEAD_BYTES)
    try:
        head = text_grid(content[:end].decode(), selection)
    except InputError:
        return None
    above = content[:end].splitlines(keepends=True)[: head.lines[0] - 1]
    data = np.frombuffer(content, np.uint8, offset=sum(map(len, above)))
    mark = selection.decimal or revealed_mark(head.columns)
    if head.separator == ",":  # Then a decimal comma is in quotes, and is left as text.
        mark = None if mark == "comma" else "point"
    grid = ScannedGrid(data, head, mark)
    # Anything that the general reader strips or splits otherwise shows in the first rows.
    shown, pairs = min(len(head.lines), _HEAD_LINES), zip(grid.columns, head.columns, strict=True)
    return grid if all(a[:shown] == b[:shown] for a, b in pairs) else None
