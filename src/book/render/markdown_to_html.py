"""What follows Markdown's conversion, for a page and for each piece that is converted apart."""

import re
from typing import Any

from book.faults import CheckError, FaultsFound
from book.records import Prose
from book.render.formulas import to_markdown
from book.render.links import ADDRESSES, rooted
from book.render.markdown_engine import convert
from book.render.origins import refuse
from book.render.trees import inner_html, parsed, without_paragraph, wrap
from book.run.recording import TOKEN, current_record, unstash

_RAW_AT_START = re.compile(r"(?:!!!|\?\?\?|```|\||=== |/// ).*")
_RAW = re.compile(r'(?:(?<=\n)(?:!!! |\?\?\?\+? |=== "|\||[-*] |\d+\. )|\*\*|\]\(|\[\^\w+\]).*')
_TEXTS = ".//text()[not(ancestor::pre or ancestor::code or ancestor::script or ancestor::style)]"


def checked(tree: Any) -> Any:
    """Return what Markdown has made, checked, and ready for the markup that was set aside."""
    for text in tree.xpath(_TEXTS):
        starts_paragraph = text.is_text and text.getparent().tag == "p"
        if raw := (starts_paragraph and _RAW_AT_START.match(text)) or _RAW.search(text):
            refuse(
                re.split(r"[^ -~]", raw[0])[0],  # Past this, Markdown has changed the text.
                f"this would be published as raw Markdown: {TOKEN.sub('…', raw[0])[:60]} "
                "(is a blank line, a closing mark or an extension missing?)",
            )
    for element in (value.getparent() for value in tree.xpath(".//@*") if TOKEN.search(value)):
        written = element.get("href") or element.get("src") or f"*[{element.text}]"
        cause = "a title or an image's text alternative cannot hold a formula"
        refuse(written.partition(".html")[0], cause)
    for address in tree.xpath(".//@src[starts-with(., 'attachment:')]"):
        refuse(address, f"this cell has no picture for {address}; paste it again")
    for table in tree.xpath(".//table[not(@class)]"):
        table.classes.add("values")
        wrap(table, "div", "scroll")
    for paragraph in tree.xpath(".//p[not(*)]"):
        if not current_record().markup.get(paragraph.text, "<span").startswith("<span"):
            paragraph.drop_tag()
    return tree


def to_html(markdown: str, id_prefix: str = "") -> str:
    """Return the HTML of what `to_markdown` gave, fit to be shown on any page."""
    tree = checked(parsed(convert(markdown, id_prefix)))
    return unstash(inner_html(rooted(tree, current_record().source)))


def inline(text: str) -> str:
    """Return the HTML of one line of Markdown, such as a caption or a label."""
    try:
        html = to_html(to_markdown(Prose(current_record().line, " ".join(text.split()))))
    except FaultsFound as found:
        raise CheckError(found.faults[0].cause) from None
    return without_paragraph(html)


def message(text: str) -> str:
    """Return the HTML of a line that a script shows, where no address is resolved or checked."""
    if parsed(html := inline(text)).xpath(ADDRESSES):
        raise CheckError("a message to the reader cannot hold a link")
    return html
