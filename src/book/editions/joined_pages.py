"""The built pages joined into one document for print, with the solutions moved to the back."""

from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import urljoin, urlsplit

import lxml.html
from lxml.html import builder as tag

from book.render.templating import render
from book.render.trees import outer_html
from book.render.views.deck import is_deck

_BACK = "Hints and solutions"
_SCREEN_ONLY = (
    ".//script | .//form[not(../@data-checkpoint)] | .//noscript[not(*)]"
    " | .//img[@class='only-dark']"
    " | .//a[@class='headerlink' or @download and contains(@class, 'md-button')]"
    " | .//*[contains(concat(' ', @class, ' '), ' interactive ')]"
    " | .//span[@class='katex-mathml']"
)


@dataclass
class Entry:
    """A line of the contents and a bookmark. A part has no `id` of its own."""

    title: str
    id: str = ""
    children: list["Entry"] = field(default_factory=list)


def joined_pages(site: Path) -> tuple[str, list[Entry]]:
    """Return the book's HTML, to be saved in `site`, and its contents."""
    home = lxml.html.parse(site / "index.html").getroot()
    contents, articles, solutions = [], [], []
    heads: list[tuple[str, str]] = []
    for part, paths in _navigation(home):
        entries = []
        for path in paths:
            article = _article(site, path)
            _number_index(article)
            entries.append(_entry(article))
            _run_under(heads, (part, entries[-1].title), [article])
            moved = _solutions(article, entries[-1])
            _run_under(heads, (_BACK, entries[-1].title), moved)
            solutions += moved
            articles.append(article)
        contents += [Entry(part, children=entries)] if part else entries
    title = tag.H1(_BACK, id="solutions", style=solutions[0].get("style") if solutions else "")
    back = tag.ARTICLE(title, *solutions)
    contents.append(_entry(back))
    html = render(
        "book",
        name=home.find_class("md-header__topic")[0].text_content().strip(),
        description=home.xpath("string(//meta[@name='description']/@content)"),
        styles=home.xpath("//link[@rel='stylesheet']/@href"),
        contents=contents,
        heads=heads,
        articles=[outer_html(each) for each in (*articles, back)],
    )
    return html, contents


def _run_under(heads: list[tuple[str, str]], head: tuple[str, str], elements: list[Any]) -> None:
    """Give `elements` a running head. Chromium can vary one only by the name of the page."""
    heads.append(head)
    for element in elements:
        element.set("style", f"page: head-{len(heads)}")


def _navigation(home: Any) -> list[tuple[str, list[str]]]:
    """Return each part's name and pages, as the site's menu has them."""
    parts = []
    for item in home.xpath("//nav[contains(@class, 'md-nav--primary')]/ul/li"):
        paths = [href for href in item.xpath(".//a/@href") if href.endswith(".html")]
        name = item.xpath("normalize-space(label)") if len(paths) > 1 else ""
        parts.append((name, paths))
    return parts


def _id_in_book(path: str, anchor: str = "") -> str:
    page = path.removesuffix(".html").replace("/", "-")
    return f"{page}--{anchor}" if anchor else page


def _article(site: Path, path: str) -> Any:
    """Return a page's content, with ids and links that work within the book."""
    article = lxml.html.parse(site / path).find(".//article")
    article.attrib.clear()
    for element in article.xpath(_SCREEN_ONLY):
        element.drop_tree()
    for element in article.xpath(".//*[@id]"):
        element.set("id", _id_in_book(path, element.get("id")))
    article.find(".//h1").set("id", _id_in_book(path))
    for image in article.xpath(".//img"):
        image.set("src", urljoin(path, image.get("src")))
    for link in article.xpath(".//a[@href]"):
        scheme, _, target, _, anchor = urlsplit(urljoin(path, link.get("href")))
        if scheme:
            continue
        if target.endswith(".html") and not is_deck(target):
            link.set("href", f"#{_id_in_book(target, anchor)}")
        else:
            link.drop_tag()
    return article


def _entry(article: Any) -> Entry:
    title, *sections = (
        Entry(" ".join(heading.text_content().split()), heading.get("id"))
        for heading in article.xpath(".//h1 | ./h2")
    )
    title.children = [section for section in sections if len(section.title) > 1]
    return title


def _solutions(article: Any, page: Entry) -> list[Any]:
    """Take the hints and solutions out of `article`, leaving links both ways."""
    moved = []
    for exercise in article.xpath(".//*[@data-exercise]"):
        heading = deepcopy(exercise.find("h3"))
        question = heading.get("id")
        heading.set("id", f"{question}-solution")
        back = tag.P(tag.CLASS("about"), _page_link("Question on page ", question))
        moved.append(tag.SECTION(heading, back, *exercise.xpath("./div/details")))
        exercise.append(
            tag.P(tag.CLASS("about"), _page_link("Solution on page ", heading.get("id")))
        )
    return [tag.H2(page.title, id=f"solutions-{page.id}"), *moved] if moved else []


def _page_link(text: str, target: str) -> Any:
    return tag.A(text, tag.SPAN(tag.CLASS("page-number"), "000"), href=f"#{target}")


def _number_index(article: Any) -> None:
    """On paper, the index of exercises gives each one's page and that of its solution."""
    for table in article.xpath(".//*[@class='exercise-index']//table"):
        for row in table.iter("tr"):
            row[-1].drop_tree()  # Whether it is done.
            if row.getparent().tag == "thead":
                row.extend([tag.TH("Page"), tag.TH("Solution")])
            else:
                question = row.xpath("string(.//a/@href)").removeprefix("#")
                row.extend(tag.TD(_page_link("", to)) for to in (question, f"{question}-solution"))
