"""From a table, as someone has it, to examples. Nothing is guessed, or left out without a note."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from perceptron.core.examples import Examples
from perceptron.core.numbers import Vector
from perceptron.data.collector import collector_paused
from perceptron.data.columns import input_columns, label_columns, ranges
from perceptron.data.features import complete_rows, decimal_mark, points
from perceptron.data.grid import Grid
from perceptron.data.labels import Classes, classify, meanings_in, read_labels, unlabelled_rows
from perceptron.data.selection import Selection as Selection
from perceptron.data.text.formats import declared_grid
from perceptron.data.text.layout import arrange, question_totals
from perceptron.data.text.splitting import split
from perceptron.data.values import kind
from perceptron.tables.words import counted


@dataclass(frozen=True)
class Output:
    """A column of labels: its `name`, its position from 1, and what its unit is trained on."""

    name: str
    column: int
    classes: Classes
    examples: Examples = field(repr=False)
    labels: Sequence[str] = field(repr=False)


@dataclass(frozen=True)
class Reading:
    """Examples, with an account of how they were read.

    Attributes:
        outputs: One for each column of labels. `examples`, `classes` and `labels` are the first's.
        features: The name of each input.
        columns: The position of each input in the table, from 1.
        headings: The heading of every column of the table, or `""` if it has none.
        row_numbers: Where each example is among the table's data rows, counted from 1.
        unlabelled: The point of each row that has no label, by its number.
        notes: Every choice made and every line left out. Show them to whoever gave the table.
    """

    outputs: tuple[Output, ...]
    features: tuple[str, ...]
    columns: tuple[int, ...]
    headings: tuple[str, ...] = field(repr=False)
    row_numbers: Sequence[int] = field(repr=False)
    unlabelled: Mapping[int, Vector] = field(repr=False)
    notes: tuple[str, ...]

    @property
    def examples(self) -> Examples:
        """The rows, each in class 0 or class 1."""
        return self.outputs[0].examples

    @property
    def classes(self) -> tuple[str, str]:
        """The labels that became class 0 and class 1."""
        return self.outputs[0].classes.names

    @property
    def labels(self) -> Sequence[str]:
        """The label of each example, as the table spells it."""
        return self.outputs[0].labels

    @property
    def account(self) -> str:
        """A sentence that says how many rows were used, and which columns for what."""
        inputs, labels = self.columns, [output.column for output in self.outputs]
        return (
            f"Read {counted(len(self.row_numbers), 'row')}. "
            f"{counted(len(inputs), 'input')}: {self._listed(inputs)}. "
            f"Label{'s' * (len(labels) > 1)}: {self._listed(labels)}."
        )

    def record(self) -> dict[str, Any]:
        """Return the account in the form that JSON can hold."""
        return {
            "rows": len(self.row_numbers),
            "features": self.features,
            "label": ",".join(output.name for output in self.outputs),
            "columns": {"inputs": self.columns, "labels": [o.column for o in self.outputs]},
            "classes": self.classes,
            "account": self.account,
            "notes": self.notes,
        }

    def _listed(self, columns: Sequence[int]) -> str:
        places = f"column{'s' * (len(columns) > 1)} {', '.join(ranges([j - 1 for j in columns]))}"
        names = [self.headings[j - 1] for j in columns]
        shown = names if len(names) <= 8 else [*names[:3], "...", names[-1]]
        return f"{', '.join(shown)} ({places})" if all(names) else places


def read_text(text: str, selection: Selection | None = None) -> Reading:
    """Read ARFF, LIBSVM, or cells separated by commas, semicolons, tabs, bars or blanks."""
    selection = selection or Selection()
    return read_grid(text_grid(text, selection), selection)


@collector_paused()
def text_grid(text: str, selection: Selection) -> Grid:
    """Return the cells of the table in `text`."""
    return declared_grid(text, selection) or arrange(*split(text, selection), selection)


@collector_paused()
def read_grid(grid: Grid, selection: Selection) -> Reading:
    """Read a table that is already split into cells."""
    if selection.skip_end is None:
        question_totals(grid)
    labels = label_columns(grid, selection)
    for j in labels:  # In a large table, these are the only cells that all become text.
        grid.columns[j] = list(grid.columns[j])
    inputs = input_columns(grid, labels, selection)
    mark = selection.decimal or decimal_mark(grid, inputs, labels)
    unlabelled = unlabelled_rows(grid, labels, selection)
    complete = complete_rows(grid, inputs, selection)
    labelled = [i for i in complete if i not in unlabelled] if unlabelled else complete
    meant = {j: meanings_in(grid, j, labelled, mark) for j in labels}
    units = {j: classify(grid, j, labelled, meant[j], mark, selection) for j in labels}
    used, spelt, sides = read_labels(grid, units, labelled, meant)
    rows = points(grid, inputs, used, mark)
    outputs = [
        Output(grid.names[j] or f"column {j + 1}", j + 1, units[j], Examples(rows, y), names)
        for j, names, y in zip(labels, spelt, sides, strict=True)
    ]
    # A row of units, say, has neither a label nor a point.
    asked = sorted(unlabelled)
    for j in inputs:
        kinds = map(kind, grid.cells(j, asked))
        asked = [i for i, k in zip(asked, kinds, strict=True) if k in ("number", "truth")]
    return Reading(
        tuple(outputs),
        tuple(grid.names[j] or f"x{j + (j < labels[0])}" for j in inputs),
        tuple(j + 1 for j in inputs),
        tuple(grid.names),
        range(1, len(used) + 1) if len(used) == len(grid.lines) else [i + 1 for i in used],
        dict(zip([i + 1 for i in asked], points(grid, inputs, asked, mark), strict=True)),
        tuple(dict.fromkeys(grid.notes)),
    )
