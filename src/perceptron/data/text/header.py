"""Which row, if any, heads a table, and which heading belongs to each column."""

from collections import Counter
from collections.abc import Iterable

from perceptron.data.grid import BLANKS, Row
from perceptron.data.selection import AS_EXAMPLE, AS_HEADER, Remedy, Selection, TableError, skipping
from perceptron.data.values import MISSING, Kind, could_name_rows, counts_rows, kind
from perceptron.tables.words import counted

_NAMED_ROWS = Remedy("each row starts with its name", header=True)


def find_top(
    sample: list[Row], width: int, separator: str, selection: Selection
) -> tuple[int, bool]:
    """Return how many title lines there are, and whether a header follows them."""
    full = [row.cells for row in sample if len(row.cells) >= width]
    kinds = [_usual_kind(cells[j] for cells in full[1:] or full) for j in range(width)]
    if len(sample) == 1:
        return 0, "number" not in kinds
    # Titles and the header are among the rows above the first that could be data.
    data = (i for i, row in enumerate(sample) if _could_be_data(row.cells, kinds))
    above = next(data, 2 if _filled(sample[0]) == 1 else 1)
    wordy = {i: row for i, row in enumerate(sample[:above]) if _filled(row) > 1}
    wide = [i for i, row in wordy.items() if len(row.cells) >= width]
    header = selection.header
    if separator == BLANKS:
        # A title of the right length looks like a header, so the last such line is taken.
        spare = {"#": 1} if header is False else {"#": 1, "": -1}  # A comment, or row names.
        wide = [i for i in wide if _filled(wordy[i]) - spare.get(wordy[i].cells[0], 0) == width][
            -1:
        ]
    if wide and header is False:
        return wide[0], False
    if wide:
        return min(wide, key=lambda i: abs(_filled(wordy[i]) - width)), True
    last = None if header is False else wordy.get(above - 1)
    if last and _is_short_header(last, sample[above:], width, separator, selection):
        return above - 1, True
    if above == len(sample):
        return 0, False
    # A row that holds one of the selected names is the header, whatever else it holds.
    wanted = {str(name) for name in (selection.label, *(selection.features or ())) if name}
    named = any(kind(cell) != "number" for cell in wanted.intersection(sample[above].cells))
    return above, named if header is None else header


def headings(
    top: Row, body: list[Row], width: int, separator: str, selection: Selection
) -> list[str]:
    """Return a heading for each column, from the header `top`."""
    names, firsts = top.cells, [row.cells[0] for row in body]
    if separator == BLANKS and len(names) == width + 1 and names[0] == "#":
        names = names[1:]  # NumPy writes its header as a comment.
    could_lack_one = len(names) == width - 1 and len(set(firsts)) == len(firsts)
    if could_lack_one and (selection.header or counts_rows(firsts)):
        names = ["", *names]  # R writes no heading over its row names.
    widest = max((row.width for row in body), default=0)
    width = max(Row(top.line, names).width, min(width, widest, len(names)))
    if body and all(row.width > width for row in body):
        raise TableError(
            f"line {top.line} names {counted(width, 'column')}, but row 1 (line {body[0].line}) "
            f"has {counted(body[0].width, 'cell')}: {body[0]}",
            *[_NAMED_ROWS] * could_lack_one,
            skipping(top.line),
        )
    return [" ".join(name.removeprefix("# ").split()) for name in names[:width]]


def numbers_the_columns(top: Row, body: list[Row], separator: str, selection: Selection) -> bool:
    """Return whether `top` is `0,1,2`, `,0,1,0` or `0,1,target`, as pandas writes a header."""
    if selection.header is not None:
        return False
    if selection.headings is not None:
        return top.cells in (list(selection.headings), list(selection.headings[:-1]))
    indexed = top.cells[0] == ""
    *inputs, last = top.cells[indexed:]
    if len(body) < 2 or not inputs or inputs != list(map(str, range(len(inputs)))):
        return False
    if last not in ("0", str(len(inputs))) and (kind(last) == "number" or not inputs[1:]):
        return False
    labels = {row.cells[-1] for row in body}
    two_classes = len(labels) == 2 and selection.positive is None and not selection.several_classes
    foreign = two_classes and last not in labels and top.cells != ["0", "0"]
    if (indexed and all(row.cells[0] for row in body)) or (foreign and labels.isdisjoint(MISSING)):
        return True
    values = {cell for row in body for cell in row.cells[:-1]}
    # A gate may well start with this row, and so may whole numbers on a line from 0.
    gate = values | {last} <= {"0", "1"}
    from_zero = top.cells == ["0", "0"] and not all("." in value for value in values)
    if gate or from_zero or separator in (BLANKS, "|") or kind(last) != "number":
        return False
    cause = f"line {top.line} could be an example, or the column numbers that pandas writes: {top}"
    raise TableError(cause, AS_HEADER, AS_EXAMPLE)


def _is_short_header(
    row: Row, body: list[Row], width: int, separator: str, selection: Selection
) -> bool:
    """Return whether a short line is the header. Blanks may only have split up a title."""
    if row.cells[0].startswith("#"):
        return False
    if separator != BLANKS:
        return True
    one_short = _filled(row) == width - 1 and "number" not in map(kind, row.cells)
    if not (one_short and could_name_rows([below.cells[0] for below in body])):
        return False
    if not selection.header:
        cause = f"line {row.line} has one word fewer than the rows have cells: {row}"
        raise TableError(cause, _NAMED_ROWS, skipping(row.line))
    return True


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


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
    valued = [(c, k) for c, k in zip(cells, kinds, strict=True) if c and k in ("number", "truth")]
    # A heading such as `y` is not a truth value, unless the rest of its row is data too.
    return any(kind(c) == k and (k == "number" or len(c) > 1) for c, k in valued) or (
        bool(valued) and all(kind(c) in (k, "missing") for c, k in valued)
    )
