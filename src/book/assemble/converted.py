"""A page once Markdown has converted it: its checkpoints, numbers, terms and slides."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from lxml.etree import strip_tags

from book.assemble.workers import build_source
from book.project import Project
from book.records import Draft, Page, Rendered, Term
from book.render.markdown_engine import anchor, convert
from book.render.markdown_to_html import checked
from book.render.numbering import number
from book.render.origins import refuse
from book.render.trees import inner_html, outer_html, parsed, without_paragraph, words_of
from book.render.views.checkpoints import lay_out_checkpoints
from book.render.views.deck import is_deck, lay_out_slides
from book.render.views.lab import lay_out_lab
from book.run.recording import recording, unstash
from book.source.placement import chapter_of


def page_of(project: Project, draft: Draft, html: str, rendered_cells: str = "") -> Page:
    """Return the page whose Markdown has become `html`."""
    with recording(project, draft.record):
        tree = parsed(unstash(inner_html(checked(parsed(html)))))
        # mkdocstrings knows the targets of these only on the pages that it has just converted.
        for name in tree.xpath(".//autoref[not(@optional)]/@identifier"):
            refuse(f"[{name}]", f"'{name}' is not defined as a link; give its file and id")
        strip_tags(tree, "autoref")
        lay_out_checkpoints(tree)
    for link in tree.xpath(".//a[@download and @href]"):  # MkDocs has sent it to the lab's page.
        notebook = link.get("href").replace(".html", ".ipynb")
        if (project.docs / draft.source).parent.joinpath(notebook).is_file():
            link.set("href", notebook)
    named, terms = number(tree, chapter_of(draft.source)), list(_terms(tree, draft.source))
    title = "".join(map(words_of, tree.xpath("(.//h1)[1]")))
    if draft.code_cells:
        lay_out_lab(tree, rendered_cells)
    if is_deck(draft.source):
        lay_out_slides(tree)
    return Page(
        record=draft.record,
        html=inner_html(tree),
        title=title,
        terms=terms,
        named=named,
        figures={
            name: outer_html(tree.get_element_by_id(id), with_tail=False)
            for name, id in named.items()
            if name.startswith("figure:")
        },
        places=[
            *(comment.text.strip() for comment in tree.xpath(".//comment()")),
            *(src.partition("/")[0] for src in tree.xpath(".//@src[starts-with(., 'figure:')]")),
        ],
    )


def checked_alone(project: Project, source: str) -> Rendered:
    """Take one source through every check that needs no other, without MkDocs."""
    built = build_source(project, source, {})
    if not isinstance(built, Draft):
        return built
    with recording(project, built.record):
        return page_of(project, built, convert(built.markdown))


def _terms(tree: Any, source: str) -> Iterator[Term]:
    for name in tree.xpath("./dl[preceding-sibling::h2[1]/@id='terms']/dt"):
        entry = deepcopy(name.xpath("following-sibling::dd")[0])
        entry.make_links_absolute(f"/{source}")  # The glossary shows it too.
        definition = inner_html(entry).strip()
        name.set("id", f"term-{anchor(name.text_content())}")
        yield Term(anchor(name.text_content()), inner_html(name), without_paragraph(definition))
