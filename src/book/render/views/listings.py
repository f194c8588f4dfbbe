"""Lists that are generated from the records: the ledger, the index and the glossary."""

import json
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

from book.records import LEVELS, Page
from book.render.links import published
from book.render.templating import render
from book.render.views.exercise import written_pin
from book.source.placement import Placed, chapter_of

BY_PAGE = "assets/exercises-by-page.js"


def short_answer(placed: Placed) -> str:
    """Return an exercise's pinned answers, and the points that its reasoning must make."""
    return render("practice/short-answer", exercise=placed.exercise, written_pin=written_pin)


def ledger(exercises: list[Placed], title: str = "Answers") -> str:
    """Return a closed table of answers, with the marks if there are any."""
    return render("practice/ledger", exercises=exercises, title=title, short_answer=short_answer)


def whole_ledger(exercises: Iterable[Placed], pages: dict[str, Page]) -> str:
    """Return one closed ledger for each page that has exercises."""
    by_page = groupby(exercises, key=lambda placed: placed.page)
    titles = {source: page.title for source, page in pages.items()}
    return "".join(ledger(list(group), titles.get(page, page)) for page, group in by_page)


def exercise_index(exercises: list[Placed]) -> str:
    """Return the table of every exercise, with its filters."""
    return render("practice/index", exercises=exercises, levels=LEVELS)


def glossary(pages: Iterable[Page]) -> str:
    """Return every chapter's terms in alphabetical order, each linked to its chapter."""
    entries = [(term, page.source) for page in pages for term in page.terms]
    entries.sort(key=lambda entry: entry[0].anchor)
    return render("glossary", entries=entries, chapter_of=chapter_of)


def exercises_by_page(exercises: Iterable[Placed]) -> bytes:
    """Return the script from which the menu learns the ids of each page's exercises."""
    ids = defaultdict(list)
    for placed in exercises:
        ids[published(placed.page)].append(placed.exercise.id)
    return f"document.currentScript.payload={json.dumps(ids)}".encode()
