"""Finding the table among the rows: its title, its header and its columns."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import chain, islice

from perceptron.data.grid import Grid, row_name
from perceptron.data.selection import Remedy, Selection, TableError, skipping
from perceptron.data.text.splitting import BLANKS, first_few
from perceptron.data.text.typed_rows import Row
from perceptron.data.values import (
    MISSING,
    Kind,
    could_name_rows,
    counts_rows,
    kind,
    numerals,
)
from perceptron.tables.words import counted, named_few

MAX_CELLS = 50_000_000
MAX_COLUMNS = 100_000
NO_ROWS = "there is a header but no rows; give one example on each line"

_FOOTER_ROWS = 4
_SUMMARY = re.compile(
    r"(?i)((grand|sub) ?)?(totals?|sum|summe|mean|average|avg|median|std|all):?|σ"
)


def arrange(rows: Iterable[Row], separator: str, selection: Selection) -> Grid:
    """Return the table in `rows`. A row that holds one of the selected names is its header."""
    rows = iter(rows)
    sample = first_few(rows, lambda row: len(row.cells))
    if not sample:
        raise TableError("there are no rows; give one example on each line, with its label")
    width = _usual_width(sample)
    check_size(len(sample), width)
    wanted = [str(name) for name in (selection.label, *(selection.features or ())) if name]
    header = selection.header
    start, has_header = _top(sample, width, separator, header, wanted)
    notes = [f"skipped {counted(selection.skip, 'line')} at the top"] if selection.skip else []
    notes += [_title_note(row, width) for row in sample[:start]]
    if (
        header is None
        and not has_header
        and _numbers_the_columns(sample[start:], separator, selection)
    ):
        has_header = True
        notes.append(f"line {sample[start].line} numbers the columns, and was read as the header")
    body = sample[start + has_header :]
    names = _names(sample[start], body, width, separator, header) if has_header else [""] * width
    cells, lines = _fill(chain(body, rows), len(names), has_header, notes, selection.skip_end)
    width = len(names)
    kept = [j for j in range(width) if names[j] or any(islice(cells, j, None, width))]
    columns: list[Sequence[str]] = [cells[j::width] for j in kept]
    settled = has_header or header is False
    return Grid([names[j] for j in kept], columns, lines, separator, settled, notes=notes)


def check_size(rows: int, columns: int) -> None:
    """Refuse a table that is beyond the limits."""
    if rows * columns > MAX_CELLS or columns > MAX_COLUMNS:
        limit = f"{MAX_COLUMNS:,} columns" if columns > MAX_COLUMNS else f"{MAX_CELLS:,} cells"
        raise TableError(f"the table is beyond the limit of {limit}; use a sample")


def _title_note(row: Row, width: int) -> str:
    """Say that a line above the table is skipped. One that holds a row never is."""
    if len(numerals(" ".join(row.cells))) >= max(width, 2) and not _is_comment(row, width):
        raise TableError(
            f"line {row.line} has numbers enough for a row, but does not read as one: "
            f"{_quoted(row)}; write it like the others",
            skipping(row.line),
        )
    return f"line {row.line} was skipped as a title: {_quoted(row)}"


def _names(top: Row, body: list[Row], width: int, separator: str, header: bool | None) -> list[str]:
    """Return a heading for each column, from the header `top`."""
    names, firsts = top.cells, [row.cells[0] for row in body]
    if separator == BLANKS and len(names) == width + 1 and names[0] == "#":
        names = names[1:]  # NumPy writes its header as a comment.
    could_lack_one = len(names) == width - 1 and len(set(firsts)) == len(firsts)
    if could_lack_one and (header or counts_rows(firsts)):
        names = ["", *names]  # R writes no heading over its row names.
    widest = max((_filled_width(row.cells) for row in body), default=0)
    width = max(_filled_width(names), min(width, widest, len(names)))
    if body and all(_filled_width(row.cells) > width for row in body):
        raise TableError(
            f"line {top.line} names {counted(width, 'column')}, but row 1 (line {body[0].line}) "
            f"has {counted(_filled_width(body[0].cells), 'cell')}: {_quoted(body[0])}",
            *[Remedy("each row starts with its name", header=True)] * could_lack_one,
            skipping(top.line),
        )
    return [" ".join(name.removeprefix("# ").split()) for name in [*names, *[""] * width][:width]]


def _numbers_the_columns(rows: list[Row], separator: str, selection: Selection) -> bool:
    """Return whether the first row is `0,1,2`, `,0,1,0` or `0,1,target`, as pandas writes."""
    top, body = rows[0], [row.cells for row in rows[1:]]
    if selection.headings is not None:
        return top.cells in (list(selection.headings), list(selection.headings[:-1]))
    indexed = top.cells[0] == ""
    *inputs, last = top.cells[indexed:]
    if len(body) < 2 or not inputs or inputs != list(map(str, range(len(inputs)))):
        return False
    if last not in ("0", str(len(inputs))) and (kind(last) == "number" or not inputs[1:]):
        return False
    labels = {cells[-1] for cells in body}
    two_classes = len(labels) == 2 and selection.positive is None and not selection.several_classes
    foreign = two_classes and last not in labels and top.cells != ["0", "0"]
    if (indexed and all(cells[0] for cells in body)) or (foreign and labels.isdisjoint(MISSING)):
        return True
    values = {cell for cells in body for cell in cells[:-1]}
    # A gate may well start with this row, and so may whole numbers on a line from 0.
    from_zero = top.cells == ["0", "0"] and not all("." in value for value in values)
    if (
        values | {last} <= {"0", "1"}
        or from_zero
        or separator in (BLANKS, "|")
        or kind(last) != "number"
    ):
        return False
    raise TableError(
        f"line {top.line} could be an example, or the column numbers that pandas writes: "
        f"{_quoted(top)}",
        Remedy("read it as the header", header=True),
        Remedy("read it as an example", header=False),
    )


def _fill(
    rows: Iterable[Row], width: int, has_header: bool, notes: list[str], skip_end: int | None
) -> tuple[list[str], list[int]]:
    """Return all the cells in one list, and the line of each row."""
    if skip_end:
        rows = list(rows)[:-skip_end]
        notes.append(f"left out the last {named_few(skip_end, 'row')}")
    flat: list[str] = []
    lines: list[int] = []
    rows = iter(rows)
    for row in rows:
        line, cells = row
        if cells[0].startswith(("#", "%")) and _is_comment(row, width):
            notes.append(f"line {line} was skipped as a comment: {_quoted(row)}")
            continue
        if len(cells) != width and (len(cells) < width or any(cells[width:])):
            raise _ragged(row, len(lines), rows, width, has_header)
        lines.append(line)
        flat += cells if len(cells) == width else cells[:width]
        check_size(len(lines), width)
    if not flat:
        raise TableError(NO_ROWS)
    return flat, lines


def _ragged(row: Row, index: int, rest: Iterable[Row], width: int, has_header: bool) -> TableError:
    to_end = 1 + len(list(islice(rest, _FOOTER_ROWS)))
    at_end, at_top = to_end <= min(index, _FOOTER_ROWS), not index and not has_header
    return TableError(
        f"{row_name(index, row.line)} has {counted(_filled_width(row.cells), 'cell')}, but "
        f"{'the header has' if has_header else 'most rows have'} {width}: {_quoted(row)}; "
        "mend the line or delete it",
        *[_ending(to_end)] * at_end,
        *[skipping(row.line)] * at_top,
    )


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


def _ending(rows: int) -> Remedy:
    return Remedy(f"leave out the last {named_few(rows, 'row')}", skip_end=rows)


def _is_comment(row: Row, width: int) -> bool:
    first = row.cells[0]
    return first[:2] in ("#", "# ", "%", "% ") or (
        first[:1] in "#%" and len(row.cells) < min(width, 2)
    )


def _usual_width(sample: list[Row]) -> int:
    data = [row for row in sample if "number" in map(kind, row.cells)] or sample
    widths = Counter(len(row.cells) for row in data)
    return max(widths, key=lambda width: (widths[width], width))


def _filled_width(cells: list[str]) -> int:
    return max((j for j, cell in enumerate(cells, start=1) if cell), default=0)


def _top(
    sample: list[Row], width: int, separator: str, header: bool | None, wanted: Collection[str]
) -> tuple[int, bool]:
    """Return how many title lines there are, and whether a header follows them."""
    full = [row.cells for row in sample if len(row.cells) >= width]
    kinds = [_usual_kind(cells[j] for cells in full[1:] or full) for j in range(width)]
    if len(sample) == 1:
        return 0, "number" not in kinds
    # Titles and the header are among the rows above the first that could be data.
    above = next((i for i, row in enumerate(sample) if _could_be_data(row.cells, kinds)), None)
    if above is None:
        above = 1 + (sum(map(bool, sample[0].cells)) == 1)
    filled = [sum(map(bool, row.cells)) for row in sample[:above]]
    candidates = [i for i in range(above) if filled[i] > 1 and len(sample[i].cells) >= width]
    if separator == BLANKS:
        # A title of the right length looks like a header, so the last such line is taken.
        spare = {"#": 1} if header is False else {"#": 1, "": -1}  # A comment, or row names.
        sizes = {i: filled[i] - spare.get(sample[i].cells[0], 0) for i in candidates}
        candidates = [i for i in candidates if sizes[i] == width][-1:]
    if candidates and header is not False:
        return min(candidates, key=lambda i: abs(filled[i] - width)), True
    if candidates:
        return candidates[0], False
    if above and filled[-1] > 1 and header is not False:
        # A short header is an error, unless blanks have split up the words of a title.
        last, firsts = sample[above - 1], [row.cells[0] for row in sample[above:]]
        one_short, comment = filled[-1] == width - 1, last.cells[0].startswith("#")
        if separator != BLANKS and not comment:
            return above - 1, True
        wordy = not comment and "number" not in map(kind, last.cells)
        if one_short and wordy and could_name_rows(firsts):
            if header:
                return above - 1, True
            raise TableError(
                f"line {last.line} has one word fewer than the rows have cells: {_quoted(last)}",
                Remedy("each row starts with its name", header=True),
                skipping(last.line),
            )
    if above == len(sample):
        return 0, False
    named = any(kind(cell) != "number" and cell in wanted for cell in sample[above].cells)
    return above, named if header is None else header


def _usual_kind(cells: Iterable[str]) -> Kind:
    kinds = Counter(map(kind, cells))
    del kinds["missing"]
    return max(kinds, key=lambda k: (kinds[k], k != "text"), default="missing")


def _could_be_data(cells: list[str], kinds: list[Kind]) -> bool:
    """Return whether skipping this row could lose an example, even a faulty one."""
    found = [kind(cell) for cell in cells]
    if found[0] == "number" and (len(cells) > 1 or kinds[0] == "number"):
        return True
    if len(cells) != len(kinds):
        fits = "number" in found and all(f == k for f, k in zip(found, kinds, strict=False))
        return cells[0][:1] != "#" and (fits or found.count("text") < found.count("number"))
    pairs = [(f, k, c) for f, k, c in zip(found, kinds, cells, strict=True) if c]
    valued = [(f, k, c) for f, k, c in pairs if k in ("number", "truth")]
    # A heading such as `y` is not a truth value, unless the rest of its row is data too.
    return any(f == k and (k == "number" or len(c) > 1) for f, k, c in valued) or (
        bool(valued) and all(f in (k, "missing") for f, k, _ in valued)
    )


def _quoted(row: Row) -> str:
    text = " ".join(filter(None, row.cells))
    return repr(text if len(text) <= 50 else text[:50] + "…")
