"""Building one lab: running it, and laying out its page around the cells for mkdocs-jupyter."""

import json
from collections.abc import Iterator
from itertools import islice
from textwrap import indent
from typing import Any

from markdown_exec import code_block
from nbformat import v4

from book.assemble.lab_editions import notebook_file, solved_edition, students_edition
from book.assemble.lab_tasks import Task, in_running_order, tasks_of
from book.faults import located
from book.page_tools.figures import figure_html
from book.page_tools.names import PAGE_TOOLS
from book.project import Project
from book.records import Draft, Prose
from book.render.markdown_to_html import to_html
from book.render.results_in_text import markdown_of, printed_markdown
from book.render.templating import render
from book.run.computation import compute
from book.run.drawings import compacted
from book.run.recording import current_file, recording, stash
from book.source.notebooks import Cell, cells
from book.source.segments import VALUE

_SVG = "image/svg+xml"


def build_lab(project: Project, source: str) -> Draft:
    """Run and check a notebook, and make its two editions."""
    file, text = project.shown(source), project.read(source)
    written = cells(file, text)
    tasks = tasks_of(file, written)
    run = list(in_running_order(written, tasks))
    computed = compute(project, source, [part for cell in run for part in cell.parts], PAGE_TOOLS)
    results = iter(computed.results)
    for cell in run:
        values = sum(len(VALUE.findall(p.text)) for p in cell.parts if isinstance(p, Prose))
        cell.results = next(results) if cell.block else list(islice(results, values))
    with recording(project, computed.record) as record:
        for task in tasks:
            task.check()
        installs = json.loads(text)["metadata"].get("installs", [])
        record.files[source] = students_edition(written, installs)
        layout = _Layout(tasks)
        markdown = "".join(map(layout.markdown, written))
        if any(cell.tagged("solution") for cell in written):
            solved = f"{source.removesuffix('.ipynb')}-solved.ipynb"
            record.files[solved] = solved_edition(written, installs)
            markdown += f"\n\n{stash(render('lab-solved', address=f'/{solved}'))}\n"
        markdown = f"{stash(render('lab-download', address=f'/{source}'))}\n\n{markdown}"
    return Draft(record=record, markdown=markdown, code_cells=notebook_file(layout.code_cells))


class _Layout:
    """Gives each cell's Markdown, and gathers the code cells whose places it holds."""

    def __init__(self, tasks: list[Task]):
        self.tasks = {task.starter.line: task for task in tasks}
        self.code_cells: list[Any] = []

    def markdown(self, cell: Cell) -> str:
        if cell.tagged("check", "verdict"):
            return ""
        with located(current_file(), cell.line):
            if not cell.block:
                text = markdown_of(cell.parts, iter(cell.results))
                text = _closed("Once you have done the task", text, cell.tagged("solution"))
            elif cell.tagged("starter"):
                text = _task(self.tasks[cell.line])
            elif cell.tagged("spoiler"):
                code, outputs = self._place(cell.code), "\n\n".join(self._outputs(cell, None))
                text = f"{code}\n\n{_closed('Output, which gives a task away', outputs)}"
            else:
                text = "\n\n".join(
                    [self._place(cell.code), *self._outputs(cell, self.code_cells[-1])]
                )
                text = _closed("Solution", text, cell.tagged("solution"))
        return f"\n{text}\n\n"

    def _place(self, code: str) -> str:
        self.code_cells.append(v4.new_code_cell(code))
        return stash(render("cell-place", id=f"cell-{len(self.code_cells)}"))

    def _outputs(self, cell: Cell, holder: Any) -> Iterator[str]:
        """Put the outputs in `holder`, but figures and formulas in the Markdown.

        There they get both themes and the checks. Any output after one needs a new holder.
        """
        for output in cell.results:
            data = output.get("data", {})
            text = "text/html" not in data and data.get("text/markdown", data.get("text/latex"))
            if 'id="figure_1"' in data.get(_SVG, ""):  # Matplotlib drew it.
                yield stash(figure_html(compacted(data[_SVG]), caption="", alt=cell.meta.alt))
                holder = None
            elif text:
                yield printed_markdown(cell.line, text)
                holder = None
            else:
                if holder is None:
                    yield self._place("")
                    holder = self.code_cells[-1]
                holder.outputs.append(output)


def _task(task: Task) -> str:
    starter = task.starter
    listing = to_html(code_block("python", starter.code))
    key = task.in_page() | {"number": str(task.number)}
    names = {"source": starter.code, "given": starter.meta.given, "listing": listing, "key": key}
    return stash(render("lab-task", **names))


def _closed(title: str, markdown: str, is_closed: bool = True) -> str:
    return f'??? solution "{title}"\n\n{indent(markdown, "    ")}' if is_closed else markdown
