"""A lab as notebooks: the student's edition, and the solved one."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy
from textwrap import dedent, indent
from typing import Any

from markdown_exec import code_block
from nbformat import v4, writes

from book.records import Prose
from book.render.wheel import install_command
from book.run.recording import current_file
from book.source.notebooks import Cell
from book.source.segments import SPAN, Block
from book.source.values import filled

_KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
_BOX = re.compile(r'^(!!!|\?\?\?\+?) (\w+)(?: "(.*)")?\n((?:(?:    .*)?\n)*)', re.MULTILINE)
_COURSE_LINK = re.compile(
    rf"{SPAN.pattern}|(?<!!)\[(?P<words>[^\]]*)\]\((?!https?:|#)[^)]*\)", re.DOTALL
)


def students_edition(cells: list[Cell], installs: list[str]) -> bytes:
    """Return the notebook with starters, and with no answer in a cell, an output or a text."""

    def edition() -> Iterator[Any]:
        for cell in cells:
            if cell.tagged("check", "solution"):
                continue
            if cell.meta.needs:
                yield v4.new_code_cell(_waiting(cell))
            elif cell.tagged("starter", "verdict", "spoiler"):
                yield v4.new_code_cell(cell.code)
            else:
                yield _as_run(cell)

    return notebook_file([_install_cell(installs), *edition()])


def solved_edition(cells: list[Cell], installs: list[str]) -> bytes:
    """Return the notebook with solutions in place of starters, and every output."""
    kept = (_as_run(cell) for cell in cells if not cell.tagged("check", "starter"))
    return notebook_file([_install_cell(installs), *kept])


def notebook_file(cells: list[Any]) -> bytes:
    """Return a notebook's file, with ids that are the same on every build."""
    for number, cell in enumerate(cells, start=1):
        cell.id = f"cell-{number}"
        # No cell has run in the reader's kernel, and a count would say that it had.
        for output in cell.get("outputs", []):
            if "execution_count" in output:
                output.execution_count = None
    return str(writes(v4.new_notebook(cells=cells, metadata=_KERNEL))).encode()


def _install_cell(others: list[str]) -> Any:
    command = install_command(*others, "--quiet")
    return v4.new_code_cell(f"# This installs the course's package. Run it once.\n%{command}")


def _as_run(cell: Cell) -> Any:
    if not cell.block:
        return v4.new_markdown_cell(_for_jupyter(cell))
    outputs = deepcopy(cell.results)
    for data in (output.get("data", {}) for output in outputs):
        if "image/png" in data:
            # JupyterLab shows no SVG in a notebook that is not yet trusted.
            data.pop("image/svg+xml", None)
            data["text/plain"] = cell.meta.alt
    return v4.new_code_cell(cell.code, outputs=outputs)


def _waiting(cell: Cell) -> str:
    """Return a cell's code, made to do nothing until the tasks that it needs have passed."""
    lines = cell.code.splitlines()
    if cell.block and any(output.output_type == "execute_result" for output in cell.results):
        # Jupyter shows a cell's last value only if it is not inside an `if`.
        last = ast.parse(cell.block.python).body[-1]
        lines[last.lineno - 1 :] = [f"display({ast.get_source_segment(cell.block.python, last)})"]
    body = indent("\n".join(lines), "    ")
    return f"if lab.done({', '.join(map(str, cell.meta.needs))}):\n{body}"


def _for_jupyter(cell: Cell) -> str:
    """Return a text cell without the boxes and course links that only the site understands."""
    text, results = "", iter(cell.results)
    for part in cell.parts:
        if isinstance(part, Prose):
            prose = filled(current_file(), part, results).text
            text += _COURSE_LINK.sub(
                lambda at: at[0] if at["words"] is None else at["words"], prose
            )
        elif isinstance(part, Block):
            text += indent(f"{code_block(part.language, part.code)}\n", part.indent)

    def unbox(box: re.Match[str]) -> str:
        title, body = box[3] or box[2].capitalize(), dedent(box[4]).strip()
        if box[1] == "!!!":
            return f"**{title}**\n\n{body}\n\n"
        return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>\n\n"

    return re.sub(r"\\false\{(.*?)\}", r"\\overset{\\times}{\1}", _BOX.sub(unbox, text)).strip()
