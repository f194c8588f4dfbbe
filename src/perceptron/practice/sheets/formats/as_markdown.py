"""A sheet or key as Markdown, with TeX between dollar signs. Markdown has no plots."""

from collections.abc import Iterable

from perceptron.practice.sheets.parts import Block, Document, Plot
from perceptron.tables.cells import markdown_cell, tex_cell
from perceptron.tables.formats import markdown_lines
from perceptron.tables.table import Table
from perceptron.tables.words import counted


def write(*documents: Document) -> str:
    """Return a whole file."""
    return "\n---\n\n".join(map(_document, documents))


def _document(document: Document) -> str:
    parts = [f"# {markdown_cell(document.title)}", " · ".join(map(markdown_cell, document.details))]
    for section in document.sections:
        marks = f" ({counted(section.marks, 'mark')})" if section.marks else ""
        parts += [f"## {section.heading}{marks}", blocks(section.blocks)]
        if section.solution:
            parts += ["### Solution", blocks(section.solution)]
    return "\n\n".join(parts) + "\n"


def blocks(content: Iterable[Block]) -> str:
    """Return paragraphs and tables."""
    shown = (block for block in content if not isinstance(block, Plot))
    return "\n\n".join(block if isinstance(block, str) else _table(block) for block in shown)


def _table(table: Table) -> str:
    return "\n".join(markdown_lines(table, tex_cell))
