"""How one cell of a table is written in each format. A user's text always stays text."""

import re
from html import escape

from perceptron.tables.values import plain, tex, text

_TEX_ESCAPES = str.maketrans(
    {
        **{character: "\\" + character for character in "&%$#_{}"},
        "\\": r"\textbackslash{}",
        "~": r"\textasciitilde{}",
        "^": r"\textasciicircum{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        # After the \\ that ends a row, these would be read as its options.
        "[": "{[}",
        "*": "{*}",
    }
)
_MARKDOWN = re.compile(r"[\\`*_{}\[\]<>&$#|~^@\n]|=(?==)|:(?! )")
_FORMULA = re.compile(r"[=@\t\r]|[-+](?![\d./]*$)")


def text_cell(cell: object) -> str:
    """Return a cell as plain text."""
    return "-" if cell is None else plain(cell)


def prose_cell(cell: object) -> str:
    """Return a cell as a page of the course shows it. Its text is the author's own Markdown."""
    return "–" if cell is None else text(cell)


def tex_cell(cell: object) -> str:
    """Return a cell for a LaTeX table: words as escaped text, and values as maths."""
    if cell is None or isinstance(cell, str):
        return text_cell(cell).translate(_TEX_ESCAPES)
    return f"${tex(cell)}$"


def markdown_cell(cell: object) -> str:
    """Return a cell for Markdown."""
    if not isinstance(cell, str):
        return text_cell(cell)
    # Dialects differ on what a backslash escapes, but all of them read character references.
    return _MARKDOWN.sub(lambda found: f"&#{ord(found[0])};", cell)


def html_cell(cell: object) -> str:
    """Return a cell for HTML."""
    return escape(text_cell(cell))


def csv_cell(cell: object) -> str:
    """Return a cell for a spreadsheet, which would run text that looks like a formula."""
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else text_cell(cell)
