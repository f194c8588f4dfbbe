"""Tables as a widget shows them, with every cell already written."""

from collections.abc import Sequence

from perceptron.core.conventions import Convention
from perceptron.tables.cells import prose_cell, text_cell
from perceptron.tables.records import Record
from perceptron.tables.table import Table


def page_table(table: Table) -> Record:
    """Return `headings` by their plain names, and `rows` of text."""
    return {
        "headings": list(map(text_cell, table.headings)),
        "rows": [list(map(_cell, row)) for row in table.rows],
    }


def steps_table(table: Table, rule: Convention, updated: Sequence[bool]) -> Record:
    """Return a table of steps, with the lines that `updated`, and the columns a phone can spare."""
    # The unit before a step is the one after the last, unless a batch or another unit came between.
    follows = rule.order != "batch" and "unit" not in table.headings
    return page_table(table) | {"updated": updated, "spare": ["step", "row", *["before"] * follows]}


def _cell(cell: object) -> str:
    if cell is None or isinstance(cell, str):
        return prose_cell(cell)
    return text_cell(cell).replace("-", "−").replace("*", "·")
