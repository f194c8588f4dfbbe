"""The course as a MkDocs plugin. Its events are in the order in which MkDocs calls them."""

import logging
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from threading import Thread
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache
from markdown.extensions.toc import nest_toc_tokens
from markupsafe import escape
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import CombinedEvent, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc
from mkdocs.utils import clean_directory, write_file

from book import records
from book.assemble.converted import page_of
from book.assemble.head_start import HOME, build_the_rest, needs_head_start, stand_ins
from book.assemble.sources import run_sources
from book.assemble.whole_site import Site
from book.assemble.workers import Workers
from book.faults import Fault, FaultsFound, stop_on
from book.finish.site_files import survey, write_site_files
from book.project import (
    Project,
    digest,
    digest_of_files,
    drop_unused_beside,
    files_under,
    fingerprint,
    markdown_settings,
)
from book.render.assets import bundle, install_packages
from book.render.markdown_engine import adapt
from book.render.views.deck import is_deck
from book.render.wheel import VERSION, with_address

log = logging.getLogger("mkdocs.plugins.course")

_UNPUBLISHED = (
    *("facts/", "experiments/", "symbols/"),
    *("assets/javascripts/lunr/", "assets/javascripts/workers/"),  # The theme's own search.
)


def project_of(config: MkDocsConfig, serves: bool) -> Project:
    """Return the course that `config` describes, as it is now."""
    docs, settings = Path(config.docs_dir), markdown_settings(config)
    rules = filter(None, [config.exclude_docs, None if serves else config.draft_docs])
    excluded = frozenset(
        name for rule in rules for name in rule.match_files(Project(docs, "").sources())
    )
    # An extension may read an excluded file into a page.
    state = digest(fingerprint(docs), settings, digest_of_files(docs / n for n in sorted(excluded)))
    return Project(docs, state, config.extra.get("timeout", 60), settings, excluded)


class Publisher:
    """Lasts, with its warm workers, for as long as the project's fingerprint holds."""

    def __init__(self, config: MkDocsConfig, serves: bool, may_start_early: bool):
        self.project = project_of(config, serves)
        self.serves, self.is_early = serves, may_start_early
        self.the_rest: Thread | None = None
        self.converted: dict[str, tuple[str, records.Page, Any]] = {}
        self.workers = Workers(self.project, log.info)
        # MkDocs empties the site before it converts a page, so it is given a folder inside it.
        self.site_dir, self.draft_dir = config.site_dir, Path(config.site_dir, ".draft")
        drop_unused_beside(self.project.cache)

    def is_current(self, config: MkDocsConfig) -> bool:
        """Return whether all but the sources and experiments is as it was."""
        return project_of(config, self.serves) == self.project

    def close(self) -> None:
        """End the workers, and clear up after a build that failed."""
        self.workers.close()
        shutil.rmtree(self.draft_dir, ignore_errors=True)

    def on_pre_build(self, config: MkDocsConfig) -> None:
        """Run and check every source, or for a head start the home page alone."""
        config.site_dir = str(self.draft_dir)
        adapt(config.mdx_configs)
        if self.the_rest:
            self.the_rest.join()
            self.is_early = False
        last_results = dict(self.workers.latest)
        if only := (config.extra.get("only") or "").split():
            config.nav = None
        for listed in _leaves(config.nav or []):
            if "://" not in listed and not (self.project.docs / listed).is_file():
                raise PluginError(f"mkdocs.yml: the nav lists {listed}, which is not a page")
        with _loudly(), ThreadPoolExecutor(1) as aside:
            self.is_early = self.is_early and not only and needs_head_start(self.workers)
            self.is_whole = not (only or self.is_early)
            install_packages()
            assets = aside.submit(bundle)  # No page waits for the scripts and styles.
            self.drafts, self.exercises = run_sources(self.workers, only or [HOME] * self.is_early)
            self.assets = assets.result()
        if self.workers.latest == last_results:
            self.converted.clear()  # The edit was to something that any page may use.
        if self.is_early:
            self.drafts = stand_ins(self.project) | self.drafts
        self.pages: dict[str, records.Page] = {}
        self.faults: list[Fault] = []

    @event_priority(-50)  # After mkdocs-jupyter has made pages of the notebooks.
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        """Return the files to publish. mkdocs-jupyter is handed each lab's executed code cells."""
        left_out = {*self.project.sources()} - {*self.drafts}
        kept = Files(
            file
            for file in files
            if not (file.src_uri in left_out or file.src_uri.startswith(_UNPUBLISHED))
            and not file.src_uri.endswith(".map")
        )
        for path in files_under(self.assets):
            name = f"assets/course/{path.relative_to(self.assets).as_posix()}"
            kept.append(File.generated(config, name, abs_src_path=str(path)))
        for source, draft in self.drafts.items():
            if draft.code_cells and (lab := kept.get_file_from_path(source)):
                lab.abs_src_path = str(self.project.cache / f"{digest(draft.code_cells)}.ipynb")
                write_file(draft.code_cells, lab.abs_src_path)
        config.theme.static_templates.clear()  # These need an address, and the course has none.
        return kept

    def on_nav(self, nav: Navigation, /, **_: Any) -> None:
        self.surveys: dict[str, Any] = dict.fromkeys(page.url for page in nav.pages)

    @event_priority(100)
    def _with_results(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """Give MkDocs and the other plugins the page with its results in place."""
        source = page.file.src_uri
        generated = records.Draft(record=records.Record(source), markdown=markdown)
        return self.drafts.setdefault(source, generated).markdown

    @event_priority(-100)
    def _unless_unchanged(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        """Under `serve`, spare MkDocs the pages that an edit to another has left as they were."""
        draft = self.drafts[page.file.src_uri]
        self.key = digest(markdown, draft.code_cells)
        if self.converted.get(draft.source, [""])[0] == self.key:
            return ""
        self.converted.pop(draft.source, None)
        return markdown

    on_page_markdown = CombinedEvent(_with_results, _unless_unchanged)

    @event_priority(100)
    def on_page_content(self, html: str, /, *, page: Page, config: Any, files: Files) -> str:
        """Check what Markdown made of a page, and put its formulas and figures back."""
        draft = self.drafts[page.file.src_uri]
        if draft.source not in self.converted:
            if draft.code_cells:  # `html` is mkdocs-jupyter's, and holds only the code cells.
                Page.render(page, config, files)
            try:
                checked = page_of(self.project, draft, page.content or "", rendered_cells=html)
            except FaultsFound as found:
                self.faults += found.faults
                return html
            self.converted[draft.source] = self.key, checked, page.toc
        _, checked, toc = self.converted[draft.source]
        self.pages[draft.source], page.toc = replace(checked, record=draft.record), deepcopy(toc)
        return checked.html

    def on_env(self, env: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        """Join the pages, now that all are converted, and tell the theme what each one needs."""
        shown = {file.src_uri: file.page for file in files if file.page}
        present = {file.dest_uri for file in files if file.page or file.inclusion.is_included()}
        pages = [replace(each, html=shown[at].content or "") for at, each in self.pages.items()]
        with _loudly():
            stop_on(self.faults)
            self.site = Site(self.project, pages, self.exercises, config)
            stop_on(self.site.faults(present if self.is_whole else None))
        deepest = int(str(config.mdx_configs["toc"].get("toc_depth", 6))[-1])
        for source, finished in self.site.finished.items():
            page = shown[source]
            headings: Any = [each | {"name": escape(each["name"])} for each in finished.headings]
            if headings:
                page.meta.setdefault("title", headings[0]["name"])
            if is_deck(source):
                page.meta["template"] = "slides.html"
            page.meta["scripts"] = finished.scripts
            headings = [each for each in headings if each["level"] <= deepest]
            page.toc = get_toc(nest_toc_tokens(headings))  # type: ignore[arg-type]
            page.content = with_address(finished.html, config.site_url)
        env.globals["course_version"] = VERSION
        env.bytecode_cache = FileSystemBytecodeCache(str(self.project.cache))

    @event_priority(-100)
    def on_post_page(self, output: str, /, *, page: Page, **_: Any) -> None:
        found = survey(page.url, output)
        is_hidden = (page.meta.get("search") or {}).get("exclude")
        self.surveys[page.url] = found._replace(passages=[]) if is_hidden else found

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        """Write the generated files, and put the new site in the place of the last."""
        for name, content in self.site.files.items():
            write_file(content, str(self.draft_dir / name))
        write_site_files(self.draft_dir, self.surveys, config.site_name, config.site_url or "")
        config.site_dir = self.site_dir
        clean_directory(self.site_dir)
        for path in list(self.draft_dir.iterdir()):
            path.replace(Path(self.site_dir, path.name))
        self.draft_dir.rmdir()
        log.info(f"The site is now in {self.site_dir}")

    def on_serve(self, server: Any, /, *, config: MkDocsConfig, **_: Any) -> None:
        """Get ready for the first edit, and build what a head start left out."""
        self.workers.warm_up()
        if self.is_early:
            self.the_rest = build_the_rest(self.workers, server, config)


@contextmanager
def _loudly() -> Iterator[None]:
    """Turn faults into the error that stops even a quiet build, without a traceback."""
    try:
        yield
    except FaultsFound as found:
        raise PluginError(f"The course cannot be published:\n{found}") from None


def _leaves(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav
    else:
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _leaves(entry)
