"""The last pass over a page, once every other page is known: links, and what the theme needs."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any
from urllib.parse import SplitResult

from book.render.links import ADDRESSES, target_of, url_of
from book.render.numbering import link_mentions
from book.render.trees import inner_html, parsed, words_of
from book.render.views.borrowed_figures import place_figures

_SCROLLERS = ".//div[starts-with(@class, 'scroll')] | .//span[@class='katex-display'] | .//pre/code"
_HEADINGS = (
    "(.//h1 | .//h2 | .//h3)[not(ancestor::*[@data-exercise or @data-widget or @class='unlisted'])]"
)
# The bundles of web/entries/, and what on a page calls for each.
_SCRIPTS = {
    "practice": ".//*[@data-exercise or @data-checkpoint or @class='exercise-index']",
    "exercise-table": ".//details[contains(@class, 'exercise-table')]",
    "code": ".//div[@class='runnable']",
}

Pairs = tuple[tuple[str, Any], ...]  # A mapping that a cache can take as a key.


@dataclass(frozen=True)
class Finished:
    """A page's content.

    Attributes:
        headings: The level, id and name of each, for the table of contents.
        links: The places in the site that it leads to.
        unknown: Each theorem or figure that is named but does not exist.
        unshown: Each borrowed figure that cannot be shown, with the reason.
    """

    html: str
    headings: list[dict[str, Any]]
    scripts: list[str]
    ids: list[str]
    links: set[SplitResult]
    unknown: set[str]
    unshown: dict[str, str]


@lru_cache(maxsize=1000)
def finished(html: str, page: str, aliases: Pairs, fillings: Pairs = ()) -> Finished:
    """Return `html` as `page` shows it.

    Args:
        aliases: The addresses of exercises, theorems and figures, by their files or names.
        fillings: The HTML that the page's comments and borrowed figures stand for.
    """
    tree, addresses, filling, links = parsed(html), dict(aliases), dict(fillings), set()
    for comment in tree.xpath(".//comment()"):
        if (content := filling.get(comment.text.strip())) is not None:
            comment.addprevious(holder := parsed(content))
            holder.drop_tag()
            comment.drop_tree()
    unshown = dict(place_figures(tree, filling))
    unknown = set(link_mentions(tree, addresses))
    for address in tree.xpath(ADDRESSES):
        link = address.getparent()
        if target := target_of(address, page, addresses, "download" in link.attrib):
            links.add(target)
            if not address.startswith("#"):
                link.set(address.attrname, url_of(target, page))
    for scroller in tree.xpath(_SCROLLERS):
        scroller.set("tabindex", "0")
    headings = [
        {"level": int(heading.tag[1]), "id": heading.get("id", ""), "name": words_of(heading)}
        for heading in tree.xpath(_HEADINGS)
    ]
    scripts = [name for name, sign in _SCRIPTS.items() if tree.xpath(sign)]
    scripts += sorted({f"widget-{name}" for name in tree.xpath(".//@data-widget")})
    ids = list(map(str, tree.xpath(".//@id")))
    return Finished(inner_html(tree), headings, scripts, ids, links, unknown, unshown)
