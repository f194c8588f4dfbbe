"""The cells of the columns of inputs, as exact numbers."""

import re
from collections.abc import Iterable, Sequence
from math import lcm

from perceptron.core.numbers import InputError, Number
from perceptron.core.points import Points
from perceptron.data.columns import without
from perceptron.data.grid import BLANKS, Grid
from perceptron.data.selection import ONE_EACH, Remedy, Selection, TableError
from perceptron.data.values import (
    MISSING_NUMBER,
    TRUTH,
    DecimalMark,
    kind,
    marked,
    marks_of,
    number,
    plain_numbers,
    revealed_mark,
)
from perceptron.tables.words import named_few

MAX_DENOMINATOR_DIGITS = 1000
_BITS = re.compile("[01]{2,}")
_LABEL_ROW = re.compile(r"(?i)[ytd]|labels?|class|target|output")
_PROBED_ROWS = 2000
# Those who write decimal commas separate cells by semicolons or tabs, so less is in doubt there.
_PAIR, _PAIR_OF_DIGITS = re.compile(r"[-+−–]?\d+,(0|[1-9]\d?)"), re.compile(r"[-+−–]?\d,\d")


def decimal_mark(grid: Grid, inputs: Sequence[int], labels: Sequence[int]) -> DecimalMark:
    """Return the decimal mark that the numbers use, and refuse to guess when it matters."""
    columns = [*inputs, *labels]
    lone, name = grid.columns[inputs[0]], grid.names[inputs[0]]
    could_be_two = len(grid.names) == 2 and grid.separator != "," and (not name or "," in name)
    pair = _PAIR if grid.separator == BLANKS else _PAIR_OF_DIGITS
    if could_be_two and all(map(pair.fullmatch, lone)):
        raise TableError(
            f"'{lone[-1]}' could be two inputs, or one number with a decimal comma",
            Remedy("read two inputs", decimal="point"),
            Remedy("read one number", decimal="comma"),
        )
    if all(map(_BITS.fullmatch, lone)) and any(cell[0] == "0" for cell in lone):
        raise TableError(f"'{lone[-1]}' seems to be several inputs; put a blank between the bits")
    if mark := revealed_mark(map(grid.telling, columns)):
        other = "," if mark == "point" else "."
        cells = (cell for j in columns for cell in marked(grid.telling(j), other))
        if grouped := next((cell for cell in cells if len(marks_of(cell)) == 2), None):
            whole = grouped.replace(other, "")
            grid.notes.append(f"'{grouped}' was read as {whole}: other cells use a decimal {mark}")
        return mark
    # Every numeral with a mark is now like 1.234.
    for j in columns:
        # Whoever writes 45.000 for 45 writes 950.000 too, and a comma-separated file has points.
        uneven = grid.separator != "," and any(map(str.isdecimal, grid.telling(j)))
        for cell in marked(grid.telling(j)):
            doubtful = "," in cell or grid.separator == ";" or (uneven and cell.endswith("0"))
            if doubtful and (marks := marks_of(cell)):
                raise TableError(
                    f"{grid.row(list(grid.columns[j]).index(cell))}, {grid.column(j)}: "
                    f"'{cell}' could have decimals or thousands",
                    *(Remedy(f"read it as {float(number(cell, m)):g}", decimal=m) for m in marks),
                )
    return "point"


def complete_rows(grid: Grid, inputs: Sequence[int], selection: Selection) -> Sequence[int]:
    """Return the rows that have all their inputs. To leave out others needs `drop_missing`."""
    gaps: dict[int, int] = {}
    for j in inputs:
        if not MISSING_NUMBER.isdisjoint(map(str.lower, set(grid.telling(j)))):
            cells = enumerate(map(str.lower, grid.columns[j]))
            gaps = {i: j for i, cell in cells if cell in MISSING_NUMBER} | gaps
    everything = range(len(grid.lines))
    if not gaps:
        return everything
    first = min(gaps)
    place = f"{grid.row(first)}, {grid.column(gaps[first])}"
    column_out = without(gaps[first], inputs, "leave out the column")
    if len(gaps) == len(everything):
        raise TableError(f"every row has a missing value, starting with {place}", column_out)
    if not selection.drop_missing:
        cell = grid.columns[gaps[first]][first]
        raise TableError(
            f"{place}: the value is missing ({repr(cell) if cell else 'an empty cell'})",
            Remedy(f"leave out the {named_few(len(gaps), 'incomplete row')}", drop_missing=True),
            *[column_out] * (2 * len(gaps) > len(everything)),
        )
    grid.notes.append(f"left out {grid.rows(sorted(gaps), 'with missing values')}")
    return [i for i in everything if i not in gaps]


def points(grid: Grid, inputs: Sequence[int], rows: Sequence[int], mark: DecimalMark) -> Points:
    """Return the inputs of `rows`. Yes and true are 1; no and false are 0."""
    if ready := grid.ready_points(inputs, rows, mark):
        return ready
    columns = [_values(grid, j, inputs, rows, mark) for j in inputs]
    scale = _common_denominator(denominator for _, denominator in columns)
    scaled = (
        values if own == scale else map((scale // own).__mul__, values) for values, own in columns
    )
    return Points(list(zip(*scaled, strict=True)), scale)


def _values(
    grid: Grid, column: int, inputs: Sequence[int], rows: Sequence[int], mark: DecimalMark
) -> tuple[list[int], int]:
    """Return the values of `column` in `rows` as whole numbers, and their denominator."""
    chosen = grid.cells(column, rows)
    # Equal cells share one value, unless so few repeat that looking them up would cost more.
    first = chosen[:_PROBED_ROWS]
    if len(set(first)) > 0.9 * len(first) and (plain := plain_numbers(chosen, mark)):
        return plain
    distinct = dict.fromkeys(chosen)
    if plain := plain_numbers(distinct, mark):
        wholes, scale = plain
    else:
        values: list[Number] = []
        for cell in distinct:
            try:
                values.append(TRUTH[cell.lower()] if cell.lower() in TRUTH else number(cell, mark))
            except InputError as error:
                raise _complaint(grid, column, inputs, rows[chosen.index(cell)], error) from error
        scale = _common_denominator(value.denominator for value in values)
        wholes = [value.numerator * (scale // value.denominator) for value in values]
    return list(map(dict(zip(distinct, wholes, strict=True)).__getitem__, chosen)), scale


def _common_denominator(denominators: Iterable[int]) -> int:
    """Refuse fractions so unlike that exact training would never finish."""
    common, limit = 1, 10**MAX_DENOMINATOR_DIGITS
    for denominator in set(denominators):
        common = lcm(common, denominator)
        if common >= limit:
            raise InputError(
                "the common denominator of the fractions is beyond the limit of "
                f"{MAX_DENOMINATOR_DIGITS:,} digits; write them as rounded decimals"
            )
    return common


def _complaint(
    grid: Grid, column: int, inputs: Sequence[int], row: int, error: InputError
) -> TableError:
    cells, place = grid.columns[column], grid.column(column)
    if kind(cells[row]) == "number":
        return TableError(f"{grid.row(row)}, {place}: {error}")
    shown, column_out = repr(cells[row][:30]), without(column, inputs, "leave out the column")
    if any(kind(cell) == "number" for cell in cells):
        cause = f"{grid.row(row)}, {place}: {shown} is not a number"
        return TableError(cause, *grid.header_remedy(row), column_out)
    if _LABEL_ROW.fullmatch(cells[-1]) and re.search(r"\d", cells[0]):
        return TableError(f"the table lies on its side, with the labels below; {ONE_EACH}")
    return TableError(
        f"{place} holds text, such as {shown} in {grid.row(row)}, and an input must be a number",
        column_out,
        Remedy("take the labels from it", label=column + 1),
    )
