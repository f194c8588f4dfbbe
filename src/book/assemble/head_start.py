"""Serving the home page at once, while the rest of a course that is not yet built is run."""

import re
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from threading import Thread
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from book.assemble.sources import run_sources
from book.assemble.workers import Workers
from book.faults import FaultsFound
from book.project import Project
from book.records import Draft, Record

HOME = "index.md"
# Fewer sources than this are built in a few seconds.
WORTH_A_HEAD_START = 20
_TITLE = re.compile(r'^(?:\s*")?# ([^\n"\\]+)', re.MULTILINE)  # In Markdown, or in a notebook.
_NOTICE = """!!! note "This page is on its way"
    Its numbers are being computed and checked, which takes a minute or two the first time.
    It will appear here by itself, and the terminal shows how far the work has got."""
_NO_CELLS = b'{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'


def needs_head_start(workers: Workers) -> bool:
    """Return whether a reader would wait long for the whole course."""
    return HOME in workers.project.sources() and len(workers.unbuilt()) >= WORTH_A_HEAD_START


def stand_ins(project: Project) -> dict[str, Draft]:
    """Return a notice under each page's title, so that the menu works."""
    drafts = {}
    for source in project.pages():
        title = _TITLE.search(project.read(source))
        drafts[source] = Draft(
            record=Record(source),
            markdown=f"# {title[1]}\n\n{_NOTICE}" if title else _NOTICE,
            code_cells=_NO_CELLS * source.endswith(".ipynb"),
        )
    return drafts


def build_the_rest(workers: Workers, server: Any, config: MkDocsConfig) -> Thread:
    """Run every source in the background, and then have `server` rebuild from the results.

    The server answers no request during a rebuild, which is why this is not left to one.
    """
    watched = workers.project.cache / "watched"
    watched.mkdir(parents=True, exist_ok=True)
    server.watch(str(watched))
    # Running the pages leaves bytecode in src/, which would start a rebuild too soon.
    watched_later, config.watch = config.watch, []

    def build() -> None:
        try:
            # The rebuild reports any fault, and the pool breaks when the server is stopped.
            with suppress(FaultsFound, BrokenProcessPool):
                run_sources(workers, only=[])
        finally:
            for path in watched_later:
                server.watch(path)
            (watched / "built").touch()

    thread = Thread(target=build, daemon=True)
    thread.start()
    return thread
