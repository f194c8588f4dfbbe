"""Splitting a notebook into cells and segments, each with its line in the file."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

import nbformat
from pydantic import BaseModel, PositiveInt, ValidationError

from book.faults import CheckError, located
from book.records import Prose
from book.source.segments import Block, Segment, segments

# JSON parsers keep no positions. Jupyter saves each line of a cell on a line of the file.
_CELL_SOURCE = re.compile(r'(?<!\\)"source": ?(?:\[\s*?(?:\n|(?=["\]]))|(?="))')
_ATTACHED = re.compile(r"""attachment:((?:[^\s()>"']|'(?=\w)|\([^\s()]*\))+)""")
_TAGS = ("check", "starter", "solution", "verdict", "spoiler")


class Metadata(BaseModel):
    """What a cell's metadata can say.

    Attributes:
        needs: The tasks without whose answers the cell cannot run.
        given: On a starter, the names that the task can use in the page. With none, it needs
            more than the page's Python has.
    """

    tags: tuple[str, ...] = ()
    alt: str = ""
    needs: tuple[PositiveInt, ...] = ()
    given: tuple[str, ...] = ()


@dataclass
class Cell:
    """A cell. Once it has run, `results` holds a text's values, or the code's outputs."""

    parts: list[Segment]
    meta: Metadata
    results: list[Any] = field(default_factory=list)

    @property
    def block(self) -> Block | None:
        """The code, if this is a code cell."""
        first = self.parts[0]
        return first if isinstance(first, Block) and first.is_cell else None

    @property
    def code(self) -> str:
        """The code, or nothing for a text."""
        return self.block.code if self.block else ""

    @property
    def line(self) -> int:
        """Where the cell starts in the file."""
        return self.parts[0].line

    def tagged(self, *tags: str) -> bool:
        """Return whether the cell has any of `tags`."""
        return any(tag in self.meta.tags for tag in tags)


def cells(file: str, text: str) -> list[Cell]:
    """Return the cells that are not empty."""
    with located(file, 1):
        try:
            notebook = nbformat.reads(text, as_version=4)
        except (ValueError, AttributeError, nbformat.ValidationError) as error:
            raise CheckError(f"this is not a notebook: {error}") from None
    lines = [Prose(1, text).line_at(found.end()) for found in _CELL_SOURCE.finditer(text)]
    pairs = zip(notebook.cells, lines, strict=False)
    return [_cell(file, cell, line) for cell, line in pairs if cell.source.strip()]


def code_cell(line: int, code: str, meta: Metadata) -> Cell:
    """Return a cell that holds `code`."""
    return Cell([Block(line, code, options={"alt": meta.alt}, tags=meta.tags, is_cell=True)], meta)


def _cell(file: str, cell: Any, line: int) -> Cell:
    with located(file, line):
        try:
            meta = Metadata.model_validate(cell.metadata)
        except ValidationError as error:
            first = error.errors()[0]
            raise CheckError(f"the cell's `{first['loc'][0]}`: {first['msg']}") from None
        for tag in sorted({*meta.tags} - {*_TAGS}):
            if meant := difflib.get_close_matches(tag.lower(), _TAGS, cutoff=0.75):
                raise CheckError(f"unknown tag '{tag}'; is '{meant[0]}' meant?")
    if cell.cell_type == "code":
        return code_cell(line, cell.source, meta)
    pasted = {
        name: f"data:{kind};base64,{''.join(content.split())}"
        for name, forms in cell.get("attachments", {}).items()
        for kind, content in forms.items()
    }
    text = _ATTACHED.sub(lambda address: pasted.get(unquote(address[1]), address[0]), cell.source)
    return Cell(list(_text(file, text, line)), meta)


def _text(file: str, source: str, line: int) -> Iterator[Segment]:
    for part in segments(file, f"{source}\n", line):
        with located(file, part.line):
            if isinstance(part, Block) and part.runs:
                raise CheckError("in a notebook, code that runs goes in a code cell")
        yield part
