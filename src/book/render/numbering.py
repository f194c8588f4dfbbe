"""Ids for theorems, definitions and figures, and links to them wherever they are named."""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import urlsplit

from lxml.html import builder

_BIBLIOGRAPHY = "bibliography."
_KINDS = ("Theorem", "Lemma", "Corollary", "Proposition", "Definition", "Figure")
_NUMBER = re.compile(r"\d+\.\d+(?!\.?\d)")
_TITLE = re.compile(rf"(?:{'|'.join(_KINDS)})\s{_NUMBER.pattern}")
_STEMS = {kind[1:].removesuffix("y"): kind for kind in _KINDS}
_MENTION = re.compile(
    rf"\b[A-Za-z](?P<stem>{'|'.join(_STEMS)})(?:y?\s{_NUMBER.pattern}"
    rf"|(?:s|ies)\s{_NUMBER.pattern}(?:(?:,\s|,?\s(?:and|or|to)\s|–){_NUMBER.pattern})*)"
)
# "their Theorem 0.8", "(Bishop 2006, Figure 4.7)", "Theorem 2.1 of the book".
_ANOTHERS_BEFORE = re.compile(
    r"(?:\b(?i:their|his|her|its)|(?<!chapter)(?<!course)(?<!\d)[’']s|\b\d{4}\)?,)\s$"
)
_ANOTHERS_AFTER = re.compile(
    r"\s(?:of|in)\s(?:(?:the|that|their|his|her|your)\s(?:\S+\s)?(?:paper|book|textbook|report)"
    r"|(?!Chapter|Section|Exercise)[A-Z])"
)
_NAMING = (
    f".//text()[{' or '.join(f'contains(., {stem!r})' for stem in _STEMS)}]"
    "[not(ancestor::pre or ancestor::code or ancestor::script or ancestor::cite)]"
)
_NO_PLACE_FOR_A_LINK = (
    "ancestor-or-self::*[self::a or self::summary or self::h1 or self::h2 or self::h3"
    " or @class='admonition-title' or @class='katex' or @class='figure-number']"
)


def number(tree: Any, chapter: int | None) -> dict[str, str]:
    """Give ids to a page's numbered boxes, and numbers to a chapter's figures.

    Returns the ids by name: "Theorem 6.2", "Figure 3.1", and "figure:NAME" for a named figure.
    """
    ids = {}
    for title in tree.xpath(".//p[@class='admonition-title'] | .//summary"):
        box, name = title.getparent(), _TITLE.match(title.text or "")
        if name and any(kind.lower() in box.classes for kind in _KINDS):
            ids[name[0]] = box.attrib["id"] = _id(name[0])
    captions = tree.xpath(".//figure[not(ancestor::*[@data-widget])]/figcaption") if chapter else []
    for position, caption in enumerate(captions, start=1):
        label, figure = f"Figure {chapter}.{position}", caption.getparent()
        caption.insert(0, builder.SPAN(builder.CLASS("figure-number"), f"{label}."))
        caption[0].tail, caption.text = f" {caption.text or ''}", None
        ids[label] = _id(label)
        figure.set("id", ids[label])
        if own := figure.attrib.pop("data-name", None):
            ids[f"figure:{own}"] = ids[label]
            figure.insert(0, builder.SPAN(id=f"figure-{own}"))
    return ids


def link_mentions(tree: Any, addresses: Mapping[str, str]) -> Iterator[str]:
    """Link each mention to its address, and yield the name of each that has none."""
    for link in tree.xpath(".//a[starts-with(@href, 'figure:')]"):
        if (name := link.get("href")) not in addresses:
            yield name
        elif not link.text_content():
            link.text = next(label for label, at in addresses.items() if at == addresses[name])
    for text in tree.xpath(_NAMING):
        node = text.getparent()
        holder = node.getparent() if text.is_tail else node
        # From the right, so that what is left of the text stays in place.
        for name, start, end in reversed(list(_in_text(text, holder))):
            if name not in addresses:
                yield name
            elif holder.tag == "a" and holder.text_content() == name:
                holder.set("href", addresses[name])
            elif not holder.xpath(_NO_PLACE_FOR_A_LINK):
                rest = node.tail if text.is_tail else node.text
                link = builder.A(rest[start:end], href=addresses[name])
                link.tail = rest[end:]
                setattr(node, "tail" if text.is_tail else "text", rest[:start])
                holder.insert(holder.index(node) + 1 if text.is_tail else 0, link)


def mentions(text: str, before: str = "", after: str = "") -> Iterator[tuple[str, int, int]]:
    """Yield the name and the extent of each mention in `text` that is not of another work."""
    for found in _MENTION.finditer(text):
        if not (
            _ANOTHERS_BEFORE.search(before + text[: found.start()])
            or _ANOTHERS_AFTER.match(text[found.end() :] + after)
        ):
            for place, each in enumerate(_NUMBER.finditer(text, *found.span())):
                start = each.start() if place else found.start()
                yield f"{_STEMS[found['stem']]} {each[0]}", start, each.end()


def _in_text(text: Any, holder: Any) -> Iterator[tuple[str, int, int]]:
    link = next(iter(holder.xpath("ancestor-or-self::a/@href")), "")
    if urlsplit(link).netloc or _BIBLIOGRAPHY in link:
        return
    node = text.getparent()
    following = node.getnext() if text.is_tail else next(iter(node), None)
    yield from mentions(text, _cited(node) * text.is_tail, _cited(following))


def _cited(element: Any) -> str:
    """Return a stand-in for a citation, which starts with a name and ends with a year."""
    return "Name 2000" * (element is not None and _BIBLIOGRAPHY in (element.get("href") or ""))


def _id(name: str) -> str:
    return re.sub(r"\W", "-", name.lower())
