"""A spreadsheet as a grid of cells. Its library is loaded only when it is needed."""

import io

from perceptron.core.numbers import InputError, exact
from perceptron.data.grid import Grid, Row, check_size
from perceptron.data.reading import text_grid
from perceptron.data.selection import Selection
from perceptron.data.text.layout import arrange


def workbook_grid(content: bytes, selection: Selection) -> Grid:
    """Return the first sheet that holds a table, in an `.xlsx`, `.xls` or `.ods` file."""
    from python_calamine import CalamineError, CalamineWorkbook

    rows: list[Row] = []
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            check_size(sheet.height, sheet.width)
            cells = (list(map(_cell_text, values)) for values in sheet.to_python())
            top = sheet.start[0] + 1 if sheet.start else 1
            found = [Row(line, row) for line, row in enumerate(cells, top) if any(row)]
            is_table = sum(sum(map(bool, row.cells)) > 1 for row in found) > 1
            if is_table or len(found) > len(rows):
                rows, title = found, name
            if is_table:
                break
    except CalamineError as error:
        raise InputError(f"cannot read the workbook ({error}); save it again, or as CSV") from error
    if all(len(row.cells) == 1 for row in rows):
        # A spreadsheet that expects another separator puts a whole CSV file in its first column.
        lines = {row.line: row.cells[0] for row in rows}
        text = "\n".join(lines.get(n, "") for n in range(1, max(lines, default=0) + 1))
        grid = text_grid(text, selection)
    else:
        grid = arrange((row for row in rows if row.line > (selection.skip or 0)), "\t", selection)
    if len(book.sheet_names) > 1:
        grid.notes.insert(0, f"only the sheet '{title}' was read")
    return grid


def _cell_text(value: object) -> str:
    # A spreadsheet shows 15 digits: its 0.1 + 0.2 is 0.3 to the person who typed it. Written as
    # a fraction, the value cannot be misread if text cells nearby have decimal commas.
    return str(exact(f"{value:.15g}")) if isinstance(value, float) else str(value).strip()
