"""A page's headings, rules, pauses and notes, laid out as the slides that reveal.js shows."""

from collections.abc import Iterable, Iterator
from itertools import count, zip_longest
from typing import Any

from lxml.html import builder as tag

_PAUSE = ". . ."
_FORMULA_COLUMNS = (
    "descendant-or-self::*[@class='katex-display']//*[starts-with(@class, 'col-align-')]"
    "[count(ancestor::*[starts-with(@class, 'col-align-')]) = 0]/*/*[1]/*[1]"
)


def is_deck(page: str) -> bool:
    """Return whether a page, given by its source or its address, is shown as slides."""
    return page.startswith("slides/") and not page.startswith("slides/index.")


def lay_out_slides(tree: Any) -> None:
    """Replace what `tree` holds by a section for each heading."""
    for link in tree.xpath(".//a[@class='headerlink']"):
        link.drop_tree()
    for marker in tree.xpath(".//div[@data-given]"):
        marker.xpath("following::table")[0].set("data-given", marker.get("data-given"))
        marker.drop_tree()
    for widget in tree.xpath(".//*[@data-widget]"):
        widget.set("data-prevent-swipe", "")
    for image in tree.xpath(".//img[@loading]"):
        del image.attrib["loading"]  # Printing shows every slide at once.
    groups: list[list[Any]] = []
    for element in list(tree):
        if element.tag in ("h1", "h2") or not groups:
            groups.append([])
        groups[-1].append(element)
    tree.extend([_slide(*group) for group in groups])


def _slide(heading: Any, *content: Any) -> Any:
    kinds = ["title"] if heading.tag == "h1" else heading.attrib.pop("class", "").split()
    columns, notes = [tag.DIV(tag.CLASS("column"))], tag.ASIDE(tag.CLASS("notes"))
    presses, press = count(), None
    for element in content:
        if element.tag == "hr":
            columns.append(tag.DIV(tag.CLASS("column")))
            press = None
            element.drop_tree()
        elif element.tag == "p" and element.text_content() == _PAUSE:
            press = next(presses)
            element.drop_tree()
        elif element.get("class") == "admonition note":
            notes.extend(_without_styles(element)[1:])
            element.drop_tree()
        else:
            columns[-1].append(element)
            if press is not None:
                _hold_back([element], press)
            for step in _steps(element, "steps" in kinds):
                _hold_back(step, next(presses))
    face = tag.DIV(tag.CLASS("face"), heading, tag.DIV(tag.CLASS("body"), *columns))
    return tag.SECTION(face, notes, tag.CLASS(" ".join(kinds)), id=heading.attrib.pop("id", ""))


def _steps(element: Any, of_every_kind: bool) -> Iterator[list[Any]]:
    """Yield the parts of `element` that appear together, in their order."""
    for row in element.xpath(".//table[@data-given]/tbody/tr"):
        yield row[int(row.getparent().getparent().get("data-given")) :]
    if of_every_kind:
        parts = "self::ul/li | self::ol/li | .//table[not(@data-given)]/tbody/tr"
        yield from ([part] for part in element.xpath(parts))
        # KaTeX sets an aligned formula column by column. Its first line comes with the formula.
        _, *lines = [*zip_longest(*element.xpath(_FORMULA_COLUMNS))] or [()]
        yield from ([cell for cell in line if cell is not None] for line in lines)


def _hold_back(elements: Iterable[Any], press: int) -> None:
    for element in elements:
        element.classes.add("fragment")
        element.set("data-fragment-index", str(press))


def _without_styles(note: Any) -> Any:
    """Return `note` with plain MathML for its formulas: the speaker's window has no stylesheet."""
    for formula in note.xpath(".//span[@class='katex']"):
        formula.attrib.clear()
        formula[:] = formula.xpath(".//math")
    return note
