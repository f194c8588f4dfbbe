"""A `!!! checkpoint` box, laid out as its question, answer boxes and folded reason."""

import json
from typing import Any, NoReturn

from markupsafe import escape

from book.faults import FaultsFound
from book.records import Answer
from book.render.origins import lines_of
from book.render.trees import inner_html, outer_html, parsed
from book.render.views.exercise import checkpoint_html
from book.run.recording import current_file, current_record
from book.source.placement import chapter_of

_BOX = r"(?:!!!|\?\?\?\+?) ?checkpoint"
_SHAPE = "one paragraph in a `!!! checkpoint` box: the question, «answer(...)», then the reason"


def lay_out_checkpoints(tree: Any) -> None:
    """Replace each checkpoint's box in a page by its question, answer boxes and folded reason."""
    source = current_record().source
    page = chapter_of(source) or source.rpartition("/")[2].removesuffix(".md")
    for position, box in enumerate(tree.find_class("checkpoint")):
        question, reason = _around_the_answer(box) or _refuse(box, position)
        fields, labels, slips = json.loads(box.xpath("string(.//@data-answer)"))
        html = checkpoint_html(
            f"check-{page}-{fields['name']}", Answer(**fields), labels, slips, question, reason
        )
        box.getparent().replace(box, parsed(html)[0])
    for stray in tree.xpath(".//*[@data-answer]"):
        _refuse(stray)


def _around_the_answer(box: Any) -> list[str]:
    """Return the HTML of a checkpoint's question, and of its reason."""
    body, places = box.xpath("*[not(@class='admonition-title')]"), box.xpath(".//*[@data-answer]")
    if box.tag == "div" and len(body) == len(places) == 1:
        sides = inner_html(body[0]).split(outer_html(places[0], with_tail=False))
        if len(sides) == 2 and all(map(str.strip, sides)):
            return [side.strip() for side in sides]
    return []


def _refuse(element: Any, position: int = 0) -> NoReturn:
    """Blame the answer in `element`, or else the box that has this `position` in the page."""
    record, named = current_record(), element.xpath("string(descendant-or-self::*/@data-answer)")
    tokens = [token for token, html in record.markup.items() if named and escape(named) in html]
    lines = lines_of(record, tokens[0]) if tokens else lines_of(record, _BOX)[position:]
    raise FaultsFound.at(current_file(), min(lines, default=1), f"a checkpoint is {_SHAPE}")
