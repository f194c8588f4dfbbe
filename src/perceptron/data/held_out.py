"""A second table, read with the columns and the classes of the one that was trained on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from perceptron.core.numbers import Vector
from perceptron.data.features import complete_rows, decimal_mark, points
from perceptron.data.grid import Grid
from perceptron.data.labels import Classes, meanings_in, read_labels
from perceptron.data.reading import Reading
from perceptron.data.selection import Selection, TableError
from perceptron.data.text.layout import question_totals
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
    by_heading = any(grid.names) and all(reading.headings[j - 1] for j in reading.columns)
    inputs, labels = (_by_heading if by_heading else _by_position)(grid, reading)
    mark = selection.decimal or decimal_mark(grid, inputs, labels)
    rows = complete_rows(grid, inputs, selection)
    labels = labels or [_added(grid, "", "?") for _ in reading.outputs]
    units = {j: output.classes for j, output in zip(labels, reading.outputs, strict=True)}
    meant = {j: meanings_in(grid, j, range(len(grid.lines)), mark) for j in labels}
    for j, classes in units.items():
        new = [cell for cell, meaning in meant[j].items() if meaning not in classes.spellings]
        if new and not _places_new_labels(classes, selection):
            raise TableError(
                f"{grid.row(list(grid.columns[j]).index(new[0]))} has the label '{new[0]}', which "
                f"is not among those in training: {', '.join([*classes.spellings.values()][:10])}"
            )
    rows, spelt, sides = read_labels(grid, units, rows, meant)
    found = list(points(grid, inputs, rows, mark))
    return HeldOut(found, [i + 1 for i in rows], tuple(spelt), tuple(sides), tuple(grid.notes))


def _by_heading(grid: Grid, reading: Reading) -> tuple[list[int], list[int]]:
    """Find the inputs, and the labels if all are there."""
    present = {name.lower() for name in grid.names}
    for name in reading.features:
        if name.lower() not in present:
            if not grid.sparse:
                raise TableError(f"there is no column '{name}', which is an input in training")
            _added(grid, name, "0")
    labels = [reading.headings[output.column - 1] for output in reading.outputs]
    if not all(name.lower() in present for name in labels):
        labels = []
    return [grid.find(n)[0] for n in reading.features], [grid.find(n)[0] for n in labels]


def _by_position(grid: Grid, reading: Reading) -> tuple[list[int], list[int]]:
    """The table may have every column, only the inputs, or all but the labels."""
    inputs, labels = reading.columns, [output.column for output in reading.outputs]
    whole, width = range(1, len(reading.headings) + 1), len(grid.names)
    layouts: list[Sequence[int]] = [whole, inputs]
    if width != len(inputs) + len(labels):  # Or it could as well be the inputs and the labels.
        layouts.append([j for j in whole if j not in labels])
    for layout in layouts:
        if len(layout) == width:
            place = {j: k for k, j in enumerate(layout)}
            return [place[j] for j in inputs], [place[j] for j in labels if j in place]
    raise TableError(
        f"there are {counted(width, 'column')}; give the {len(whole)} of the training table, or "
        f"its {counted(len(inputs), 'input')} alone, or give both tables the same headings"
    )


def _added(grid: Grid, name: str, cell: str) -> int:
    """Add a column that the table lacks, with `cell` on every row."""
    grid.names.append(name)
    grid.columns.append([cell] * len(grid.lines))
    return len(grid.names) - 1


def _places_new_labels(classes: Classes, selection: Selection) -> bool:
    """Return whether other labels are left out, or one class stands against the rest."""
    count = len(classes.spellings)
    return classes.rest is None or count == 1 or (selection.positive is not None and count > 2)
