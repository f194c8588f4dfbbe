"""The converted pages, joined by their exercises, lists, figures and links."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any
from urllib.parse import SplitResult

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

Missing = str | SplitResult  # The name of a theorem or figure, or the target of a link.
_UNKNOWN = "there is no {}; if it is another work's, put it between <cite> tags"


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
        self.variants = {
            id: [
                finished(version_html(placed.exercise, version), placed.page, self.aliases)
                for version in placed.exercise.versions[1:]
            ]
            for id, placed in exercises.items()
        }
        self.files = dict(self._files())

    def faults(self, others: set[str] | None) -> Iterator[Fault]:
        """Yield what is named twice or is not there. A draft does not know the `others` files."""
        stated = Counter(name for page in self.pages.values() for name in page.named)
        placed: set[Missing] = set()
        unplaced: dict[Missing, Fault] = {}
        for page in self.pages.values():
            yield from self._repeated(page, stated)
            if not (missing := self._missing(page.source, others)):
                continue
            for source, line, name, keys in self._references(page):
                for key in keys & missing.keys():
                    placed.add(key)
                    yield Fault(self.project.shown(source), line, missing[key].replace("{}", name))
            for key, cause in missing.items():
                name = key if isinstance(key, str) else key.geturl()
                unplaced[key] = Fault(self.project.shown(page.source), 1, cause.replace("{}", name))
        yield from (fault for key, fault in unplaced.items() if key not in placed)

    def _finished(self, page: Page) -> Finished:
        fillings = tuple((place, self._filling(place, page.source)) for place in page.places)
        return finished(page.html, page.source, self.aliases, fillings)

    def _filling(self, place: str, source: str) -> str | None:
        """Return what one of a page's places stands for, or nothing if it is just a comment."""
        everywhere = list(self.exercises.values())
        here = self._exercises_on(source)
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
            if html := [variant.html for variant in self.variants[id]]:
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

    def _missing(self, source: str, others: set[str] | None) -> dict[Missing, str]:
        """Return what a page or a variant on it names in vain, and causes with {} for the name."""
        missing: dict[Any, str] = dict(self.finished[source].unshown)
        if others is None:
            return missing
        ids = {published(source): each.ids for source, each in self.finished.items()}
        variants = [variant for id in self._exercises_on(source) for variant in self.variants[id]]
        for shown in self.finished[source], *variants:
            missing |= dict.fromkeys(shown.unknown, _UNKNOWN)
            for link in shown.links:
                if link.path not in others and link.path not in self.files:
                    missing[link] = "dead link: there is no file {}"
                elif link.fragment and link.path in ids and link.fragment not in ids[link.path]:
                    missing[link] = "dead link: nothing has the id in {}"
        return missing

    def _references(self, page: Page) -> Iterator[tuple[str, int, str, set[Any]]]:
        """Yield each source, line and name in a page or its exercises, and what that may mean."""
        aliases = dict(self.aliases)
        for built in page, *(each.exercise for each in self._exercises_on(page.source).values()):
            for line, name in references(built.record):
                link = target_of(from_root(name, built.source), page.source, aliases)
                yield built.source, line, name, {name, link}

    def _exercises_on(self, source: str) -> dict[str, Placed]:
        return {id: placed for id, placed in self.exercises.items() if placed.page == source}
