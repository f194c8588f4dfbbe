"""A sheet's problem as a drill: its question, its boxes and its worked solution."""

import re
from collections.abc import Iterator, Sequence

from perceptron.core.examples import Examples
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.formats.as_html import block_html
from perceptron.practice.sheets.formats.html_maths import paragraph
from perceptron.practice.sheets.parts import REACH, Block, Plot
from perceptron.practice.sheets.sheet import Sheet
from perceptron.practice.tutor.marking import key
from perceptron.tables.records import Record, strings, unit_record
from perceptron.tables.values import text


def drill(sheet: Sheet) -> Record:
    """Return the one problem of `sheet`, with the key to its boxes."""
    ((topic, problem),), request = sheet.problems, sheet.request
    asks = [
        {
            **key(ask.value, ask.slips.items()),
            "label": paragraph(ask.label),
            "choices": [paragraph(re.sub("^-", "−", choice)) for choice in ask.choices],
            "values": ask.choices,
            "places": ask.places,
        }
        for ask in problem.asks
    ]
    # Where the sheet has squared paper, the page plots the points for the student.
    plots = [block.points for block in problem.solution if isinstance(block, Plot)]
    given = plots[0] if plots and "points" in problem.givens else ()
    choices = [choice for ask in problem.asks for choice in ask.choices]
    question = [Plot(given) if b == Plot() else b for b in problem.question if b not in choices]
    return {
        # A page stores work under the id, so it comes from the givens and no wording.
        "id": f"{request.seed}-{sheet.fingerprint}",
        "kind": "drill",
        "title": topic.title,
        "conventions": list(_blocks(sheet.conventions)),
        "question": list(_blocks(question)),
        "solution": list(_blocks(problem.solution)),
        "asks": asks,
        "fits": problem.fits and _to_fit(problem.fits, request.dialect),
    }


def _to_fit(rows: Examples, say: Dialect) -> Record:
    """Return each row with the `inputs` that the boxes multiply, in the order of the boxes."""
    return {
        "tie": say.rule.tie,
        "rows": [
            {"inputs": strings(say.augmented(x)), "label": y, "x": text(x), "y": text(say.label(y))}
            for x, y in rows
        ],
    }


def _blocks(blocks: Sequence[Block]) -> Iterator[Record]:
    for block in blocks:
        if not isinstance(block, Plot):
            yield {"html": block_html(block)}
        elif block != Plot():
            rows = [{"point": strings(x), "label": y} for x, y in block.points]
            yield {"rows": rows, "unit": block.unit and unit_record(block.unit), "reach": REACH}
