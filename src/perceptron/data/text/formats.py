"""ARFF and LIBSVM, the two formats of text that declare their own columns."""

import re
from collections.abc import Iterable
from itertools import starmap

from perceptron.core.numbers import InputError
from perceptron.data.grid import Grid, Row, check_size
from perceptron.data.selection import Selection
from perceptron.data.text.layout import fill

_ARFF = re.compile(r"(?im)^[ \t]*@attribute\s")
_ATTRIBUTE_TYPE = re.compile(r"(?im)^( *@attribute\s.*\s)(?:numeric|real|integer|date)\b[^{}\n]*$")
_LIBSVM = re.compile(r"(?m)^ *[-+]?[\d.]+(?:[ \t]+(?:qid|[1-9]\d*|0):[-+.\de]+)+[ \t]*(?:#.*)?\r?$")
_PAIR = re.compile(r"(\d{1,9}):(\S+)", re.ASCII)
_PROBED = 200_000


def declared_grid(text: str, selection: Selection) -> Grid | None:
    """Return the grid of `text`, unless it is a plain table."""
    start = text[:_PROBED].split("\n", selection.skip or 0)[-1]
    if "@" in start and _ARFF.search(start):
        return _arff_grid(text, selection)
    return _libsvm_grid(text, selection) if ":" in start and _LIBSVM.search(start) else None


def _arff_grid(text: str, selection: Selection) -> Grid:
    import arff

    try:
        # Declared as strings, the numbers keep every digit that was written.
        table = arff.loads(_ATTRIBUTE_TYPE.sub(r"\1string", text.replace("\t", " ")))
    except (arff.ArffException, ValueError, IndexError) as error:
        raise InputError(f"the file is ARFF, but cannot be read: {error}") from error
    names = [name for name, _ in table["attributes"]]
    rows = (["?" if cell is None else str(cell) for cell in row] for row in table["data"])
    return _headed(names, rows, selection)


def _libsvm_grid(text: str, selection: Selection) -> Grid:
    # scikit-learn's reader rounds to floats, and does not run in the browser.
    rows: list[tuple[str, dict[int, str]]] = []
    for number, line in list(enumerate(text.splitlines(), 1))[selection.skip :]:
        if words := [word for word in line.partition("#")[0].split() if word[:4] != "qid:"]:
            pairs = [(int(pair[1]), pair[2]) for pair in map(_PAIR.fullmatch, words[1:]) if pair]
            row = dict(sorted(pairs))
            if ":" in words[0] or len(row) < len(words) - 1 or list(row.items()) != pairs:
                raise InputError(
                    f"the file is LIBSVM, but line {number} is not a label and then "
                    "index:value pairs, with rising indices"
                )
            rows.append((words[0], row))
    used = {j for _, row in rows for j in row}
    indices = range(0 not in used, max(used, default=0) + 1)
    check_size(len(rows), len(indices))
    dense = ([*(row.get(j, "0") for j in indices), label] for label, row in rows)
    grid = _headed([*(f"x{j}" for j in indices), "label"], dense, selection)
    grid.sparse = True
    return grid


def _headed(names: list[str], rows: Iterable[list[str]], selection: Selection) -> Grid:
    return fill(names, starmap(Row, enumerate(rows, start=1)), True, selection, notes=[])
