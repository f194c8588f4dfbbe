"""Opening a table on disk or on standard input, in whichever format its content shows."""

import re
import sys
from os import PathLike
from pathlib import Path

from perceptron.core.numbers import InputError
from perceptron.data.file_kinds import decode, is_workbook
from perceptron.data.grid import Grid
from perceptron.data.reading import Reading, read_grid, text_grid
from perceptron.data.selection import Selection
from perceptron.data.workbooks import workbook_grid
from perceptron.learners.patience import can_compile

MAX_MEGABYTES = 500
# Python reads and trains on this many cells in about the time that Numba takes to load.
WORTH_SCANNING = 250_000
_PROBED = 100_000


def read_file(path: str | PathLike[str], selection: Selection | None = None) -> Reading:
    """Read a table in text, ARFF, LIBSVM or a workbook. The path `-` is standard input."""
    selection = selection or Selection()
    return read_grid(file_grid(path, selection), selection)


def file_grid(path: str | PathLike[str], selection: Selection) -> Grid:
    """Return the cells of the table in a file."""
    content = read_bytes(path)
    if is_workbook(content):
        return workbook_grid(content, selection)
    text = decode(content)
    start = text[:_PROBED]
    # A row costs Python about as much as three more cells.
    cells = len(re.findall(r"[^\s,;|]+", start)) + 3 * start.count("\n")
    if cells * len(text) > WORTH_SCANNING * len(start) and can_compile():
        from perceptron.data.large.scanned import scanned_grid

        if grid := scanned_grid(text, selection):
            return grid
    return text_grid(text, selection)


def read_bytes(path: str | PathLike[str]) -> bytes:
    """Return the content of a file, or of standard input for `-`."""
    limit = MAX_MEGABYTES * 10**6
    too_large = InputError(f"'{path}' is beyond the limit of {MAX_MEGABYTES} MB; use a sample")
    try:
        if path != "-" and Path(path).stat().st_size > limit:
            raise too_large
        if path == "-":
            content = sys.stdin.buffer.read(limit + 1)
        else:
            with Path(path).open("rb") as file:
                content = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read '{path}': {error.strerror}") from error
    if len(content) > limit:
        raise too_large
    return content
