"""The converted pages, joined by their exercises, lists, figures and links."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from book.faults import Fault
from book.project import Project
from book.records import Page, Record
from book.render.finishing import Finished, finished
from book.render.links import from_root, published, target_of
from book.render.origins import lines_of, references
from book.render.views import flashcards, listings
from book.render.views.colab import colab_link
from book.render.views.exercise import PRINT_BUTTONS, exercise_html, variants_path, version_html
from book.render.wheel import WHEEL, wheel, with_address
from book.source.placement import Placed


class Site:
    """Holds the `finished` pages by their sources, and the generated `files` by their paths."""

    def __init__(
        self, project: Project, pages: list[Page], exercises: dict[str, Placed], config: Any
    ):
        self.project, self.exercises, self.config = project, exercises, config
        self.pages = {page.source: page for page in pages}
        self.figures = {name: html for page in pages for name, html in page.figures.items()}
        self.aliases = (
            *((name, f"/{page.source}#{id}") for page in pages for name, id in page.named.items()),
            *((f"/{placed.exercise.source}", placed.address) for placed in exercises.values()),
        )
        self.finished = {page.source: self._finished(page) for page in pages}
        self.files = dict(self._files())

    def faults(self, others: set[str] | None) -> Iterator[Fault]:
        """Yield what is named twice or is not there. A draft does not know the `others` files."""
        stated = Counter(name for page in self.pages.values() for name in page.named)
        for page in self.pages.values():
            done = self.finished[page.source]
            yield from self._repeated(page, stated)
            missing = dict(done.unshown)
            if others is not None:
                missing |= done.unknown | dict(self._dead_links(done, others))
            yield from self._at_their_lines(page, missing)

    def _finished(self, page: Page) -> Finished:
        fillings = tuple((place, self._filling(place, page.source)) for place in page.places)
        return finished(page.html, page.source, self.aliases, fillings)

    def _filling(self, place: str, source: str) -> str | None:
        """Return what one of a page's places stands for, or nothing if it is just a comment."""
        everywhere = list(self.exercises.values())
        here = {id: placed for id, placed in self.exercises.items() if placed.page == source}
        match place.split():
            case ["exercises" | "exercises:", *ids] if {*ids} <= {*here}:
                ids = ids or list(here)
                is_first = ids[:1] == list(here)[:1]
                return PRINT_BUTTONS * is_first + "".join(exercise_html(here[id]) for id in ids)
            case ["ledger"]:
                return listings.ledger(list(here.values()))
            case ["whole-ledger"]:
                return listings.whole_ledger(everywhere, self.pages)
            case ["exercise-index"]:
                return listings.exercise_index(everywhere)
            case ["glossary"]:
                return listings.glossary(self.pages.values())
            case ["colab"]:
                return colab_link(source, self.config.site_url, self.config.extra.get("repository"))
        return self.figures.get(place)

    def _files(self) -> Iterator[tuple[str, bytes]]:
        for built in *self.pages.values(), *(placed.exercise for placed in self.exercises.values()):
            for path, content in built.record.files.items():
                if path.endswith(".ipynb"):
                    content = with_address(content.decode(), self.config.site_url).encode()
                yield path, content
        for id, placed in self.exercises.items():
            html = [version_html(placed.exercise, each) for each in placed.exercise.versions[1:]]
            if html := [finished(each, placed.page, self.aliases).html for each in html]:
                # A script, since it must load even from a folder.
                script = f"courseVariants[{json.dumps(id)}]={json.dumps(html)}"
                yield variants_path(placed.exercise), script.encode()
        yield listings.BY_PAGE, listings.exercises_by_page(self.exercises.values())
        yield flashcards.PATH, flashcards.flashcards(self.pages.values(), self.exercises.values())
        yield WHEEL, wheel(self.project)

    def _repeated(self, page: Page, stated: Counter[str]) -> Iterator[Fault]:
        ids = Counter(self.finished[page.source].ids)
        twice = {name: id for name, id in page.named.items() if max(stated[name], ids[id]) > 1}
        for name in twice:
            yield from self._on_lines(page.record, f'"{name}\\b', f"there is more than one {name}")
        for id in {id for id, count in ids.items() if count > 1} - {*twice.values()}:
            cause = f"the id '{id}' is used twice; is a term defined in two chapters?"
            yield from self._on_lines(page.record, rf'[#"]{re.escape(id)}\b', cause)

    def _on_lines(self, record: Record, pattern: str, cause: str) -> Iterator[Fault]:
        for line in lines_of(record, pattern) or [1]:
            yield Fault(self.project.shown(record.source), line, cause)

    def _dead_links(self, page: Finished, others: set[str]) -> Iterator[tuple[Any, str]]:
        ids = {published(source): each.ids for source, each in self.finished.items()}
        for link in page.links:
            if link.fragment and link.fragment not in ids.get(link.path, [link.fragment]):
                yield link, f"dead link: {link.path} has nothing with the id '{link.fragment}'"
            elif link.path not in others and link.path not in self.files:
                yield link, f"dead link: there is no file {link.path}"

    def _at_their_lines(self, page: Page, missing: dict[Any, str]) -> Iterator[Fault]:
        """Yield a fault wherever `page` or one of its exercises names something `missing`."""
        here = [each.exercise for each in self.exercises.values() if each.page == page.source]
        unplaced, aliases = dict(missing), dict(self.aliases)
        for built in [page, *here] if missing else []:
            for line, name in references(built.record):
                link = target_of(from_root(name, built.source), page.source, aliases)
                for key in missing.keys() & {name, link}:
                    yield Fault(self.project.shown(built.source), line, missing[key])
                    unplaced.pop(key, None)
        yield from (Fault(self.project.shown(page.source), 1, why) for why in unplaced.values())
