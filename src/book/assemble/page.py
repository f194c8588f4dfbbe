"""Running one Markdown page."""

from typing import Any

from book.checks.numerals import check_front_matter
from book.page_tools.checkpoints import answer
from book.page_tools.names import PAGE_TOOLS
from book.project import Project
from book.records import Draft, Prose
from book.render.results_in_text import markdown_of
from book.run.computation import compute
from book.run.recording import recording
from book.source.front_matter import PageFrontMatter
from book.source.segments import parse


def build_page(project: Project, source: str, extra_names: dict[str, Any]) -> Draft:
    """Run and check a page."""
    head, parts = parse(project.shown(source), project.read(source))
    for key, text in head.validated(PageFrontMatter):
        check_front_matter(head.file, Prose(head.line(key), text))
    tools = PAGE_TOOLS | {"answer": answer} | extra_names
    computed = compute(project, source, parts, tools, depends_on=extra_names)
    with recording(project, computed.record) as record:
        return Draft(record=record, markdown=markdown_of(parts, iter(computed.results)))
