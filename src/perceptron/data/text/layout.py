"""From rows to a grid: what lies above the table, what is no example, and what is ragged."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from perceptron.data.grid import Grid, Row, check_size, row_name
from perceptron.data.selection import Remedy, Selection, TableError, skipping
from perceptron.data.text.header import find_top, headings, numbers_the_columns
from perceptron.data.text.splitting import first_few
from perceptron.data.values import kind, numerals
from perceptron.tables.words import counted, named_few

_FOOTER_ROWS = 4
_SUMMARY = re.compile(
    r"(?i)((grand|sub) ?)?(totals?|sum|summe|mean|average|avg|median|std|all):?|σ"
)


def arrange(rows: Iterable[Row], separator: str, selection: Selection) -> Grid:
    """Return the table in `rows`, with a note on every line that is left out."""
    rows = iter(rows)
    sample = first_few(rows, lambda row: len(row.cells))
    if not sample:
        raise TableError("there are no rows; give one example on each line, with its label")
    numeric = [row for row in sample if "number" in map(kind, row.cells)]
    widths = Counter(len(row.cells) for row in numeric or sample)
    width = max(widths, key=lambda width: (widths[width], width))
    check_size(len(sample), width)
    start, has_header = find_top(sample, width, separator, selection)
    notes = [f"skipped {counted(selection.skip, 'line')} at the top"] if selection.skip else []
    notes += [_title_note(row, width) for row in sample[:start]]
    top, *body = sample[start:]
    if not has_header and numbers_the_columns(top, body, separator, selection):
        has_header = True
        notes.append(f"line {top.line} numbers the columns, and was read as the header")
    names = headings(top, body, width, separator, selection) if has_header else [""] * width
    examples = _uncommented(chain(body if has_header else [top, *body], rows), len(names), notes)
    grid = fill(names, examples, has_header, selection, notes)
    grid.separator, grid.header_settled = separator, has_header or selection.header is False
    return grid


def fill(
    names: list[str], rows: Iterable[Row], has_header: bool, selection: Selection, notes: list[str]
) -> Grid:
    """Return the grid of `rows`, without any column that has neither a heading nor a cell."""
    if selection.skip_end:
        rows = list(rows)[: -selection.skip_end]
        notes.append(f"left out the last {named_few(selection.skip_end, 'row')}")
    flat: list[str] = []
    lines: list[int] = []
    rows, width = iter(rows), len(names)
    for row in rows:
        line, cells = row
        if len(cells) != width and (len(cells) < width or any(cells[width:])):
            raise _ragged(row, len(lines), rows, width, has_header)
        lines.append(line)
        flat += cells if len(cells) == width else cells[:width]
        check_size(len(lines), width)
    if not lines:
        raise TableError("there is a header but no rows; give one example on each line")
    kept = [j for j in range(width) if names[j] or any(islice(flat, j, None, width))]
    return Grid([names[j] for j in kept], [flat[j::width] for j in kept], lines, notes=notes)


def question_totals(grid: Grid) -> None:
    """Refuse to take a last row with a name like `Total` for an example."""
    names, count = grid.columns[0], len(grid.lines)
    for i in range(max(1, count - _FOOTER_ROWS), count):
        if _SUMMARY.fullmatch(names[i]) and names.count(names[i]) == 1:
            raise TableError(
                f"{grid.row(i)} is named '{names[i]}', so it may sum up the others",
                _ending(count - i),
                Remedy("read it as an example", skip_end=0),
            )


def _title_note(row: Row, width: int) -> str:
    """Say that a line above the table is skipped. One that holds a row never is."""
    if len(numerals(" ".join(row.cells))) >= max(width, 2) and not _is_comment(row, width):
        raise TableError(
            f"line {row.line} has numbers enough for a row, but does not read as one: {row}; "
            "write it like the others",
            skipping(row.line),
        )
    return f"line {row.line} was skipped as a title: {row}"


def _uncommented(rows: Iterable[Row], width: int, notes: list[str]) -> Iterator[Row]:
    for row in rows:
        if row.cells[0].startswith(("#", "%")) and _is_comment(row, width):
            notes.append(f"line {row.line} was skipped as a comment: {row}")
        else:
            yield row


def _is_comment(row: Row, width: int) -> bool:
    first = row.cells[0]
    return first[:2] in ("#", "# ", "%", "% ") or (
        first[:1] in "#%" and len(row.cells) < min(width, 2)
    )


def _ragged(row: Row, index: int, rest: Iterable[Row], width: int, has_header: bool) -> TableError:
    to_end = 1 + len(list(islice(rest, _FOOTER_ROWS)))
    at_end, at_top = to_end <= min(index, _FOOTER_ROWS), not index and not has_header
    return TableError(
        f"{row_name(index, row.line)} has {counted(row.width, 'cell')}, but "
        f"{'the header has' if has_header else 'most rows have'} {width}: {row}; "
        "mend the line or delete it",
        *[_ending(to_end)] * at_end,
        *[skipping(row.line)] * at_top,
    )


def _ending(rows: int) -> Remedy:
    return Remedy(f"leave out the last {named_few(rows, 'row')}", skip_end=rows)
