"""A second table, read with the columns and the classes of the one that was trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from perceptron.core.numbers import Vector
from perceptron.data.features import complete_rows, decimal_mark, points
from perceptron.data.grid import Grid
from perceptron.data.labels import Classes, is_missing, meaning
from perceptron.data.layout import question_totals
from perceptron.data.reading import Reading
from perceptron.data.selection import Selection, TableError
from perceptron.data.values import DecimalMark
from perceptron.tables.words import counted


@dataclass(frozen=True)
class HeldOut:
    """Rows to classify.

    Attributes:
        labels: For each output of the training table, the label of each row as that table spells
            it, or `None` where the row has none.
        classes: The same, as class 0 or class 1.
    """

    points: Sequence[Vector]
    row_numbers: Sequence[int]
    labels: tuple[Sequence[str | None], ...]
    classes: tuple[Sequence[int | None], ...]
    notes: tuple[str, ...] = ()


def for_second_table(selection: Selection, reading: Reading) -> Selection:
    """Return `selection` for a table like that of `reading`, whose titles may differ."""
    return replace(selection, header=None, skip=None, skip_end=None, headings=reading.headings)


def unlabelled(reading: Reading) -> HeldOut:
    """Return the rows of the training table itself that have no label."""
    nothing = ([None] * len(reading.unlabelled),) * len(reading.outputs)
    return HeldOut(list(reading.unlabelled.values()), list(reading.unlabelled), nothing, nothing)


def held_out(grid: Grid, reading: Reading, selection: Selection) -> HeldOut:
    """Read `grid`, which has the inputs of `reading`, and may have its labels."""
    question_totals(grid)
    inputs, label_columns = _matched(grid, reading)
    mark = selection.decimal or decimal_mark(grid, inputs, label_columns)
    rows = complete_rows(grid, inputs, selection)
    labels: list[Sequence[str | None]] = [[None] * len(grid.lines)] * len(reading.outputs)
    for k, j in enumerate(label_columns):
        labels[k] = _respelt(grid, j, reading.outputs[k].classes, mark, selection)
    # A label of neither class is one that the choice of class 0 left out of training too.
    for output, column in zip(reading.outputs, labels, strict=True):
        if selection.negative is not None and len(output.classes.ordered) > 1:
            kept = [i for i in rows if column[i] is None or column[i] in output.classes.of]
            if len(kept) < len(rows):
                grid.notes.append(
                    f"left out {counted(len(rows) - len(kept), 'row')} of other classes"
                )
            rows = kept
    spelt = tuple([column[i] for i in rows] for column in labels)
    classes = tuple(
        [None if label is None else output.classes.side(label) for label in column]
        for output, column in zip(reading.outputs, spelt, strict=True)
    )
    numbers = [i + 1 for i in rows]
    return HeldOut(
        list(points(grid, inputs, rows, mark)), numbers, spelt, classes, tuple(grid.notes)
    )


def _matched(grid: Grid, reading: Reading) -> tuple[list[int], list[int]]:
    """Find the inputs and the labels: by heading if both tables have them, else by position."""
    inputs = [j - 1 for j in reading.columns]
    labels = [output.column - 1 for output in reading.outputs]
    headings, width = reading.headings, len(grid.names)
    if any(grid.names) and all(headings[j] for j in inputs):
        if grid.sparse:
            absent = [headings[j] for j in inputs if headings[j] not in grid.names]
            grid.names += absent
            grid.columns += [["0"] * len(grid.lines)] * len(absent)
        present = {name.lower() for name in grid.names}
        if absent := [headings[j] for j in inputs if headings[j].lower() not in present]:
            raise TableError(f"there is no column '{absent[0]}', which is an input in training")
        if not all(headings[j].lower() in present for j in labels):
            labels = []
        found = [grid.find(headings[j])[0] for j in (*inputs, *labels)]
        return found[: len(inputs)], found[len(inputs) :]
    # The table may have every column, all but the labels, or only the inputs.
    whole = list(range(len(headings)))
    if width == len(whole):
        return inputs, labels
    if width == len(inputs):
        return list(range(width)), []
    if width == len(whole) - len(labels) and width != len(inputs) + len(labels):
        return [[j for j in whole if j not in labels].index(j) for j in inputs], []
    raise TableError(
        f"there are {counted(width, 'column')}; give the {len(whole)} of the training table, or "
        f"its {counted(len(inputs), 'input')} alone, or give both tables the same headings"
    )


def _respelt(
    grid: Grid, column: int, classes: Classes, mark: DecimalMark, selection: Selection
) -> list[str | None]:
    known = {meaning(label, mark): label for label in classes.ordered}
    cells = grid.columns[column]
    # Only where one class stands against the rest can a new label be placed.
    open_ended = len(known) == 1 or selection.negative or (selection.positive and len(known) > 2)
    spellings: dict[str, str | None] = {}
    for cell in dict.fromkeys(cells):
        if not (is_missing(cell) or open_ended or meaning(cell, mark) in known):
            raise TableError(
                f"{grid.row(cells.index(cell))} has the label '{cell}', which is not among those "
                f"in training: {', '.join(classes.ordered[:10])}"
            )
        spellings[cell] = None if is_missing(cell) else known.get(meaning(cell, mark), cell)
    return list(map(spellings.__getitem__, cells))
