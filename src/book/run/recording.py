"""What a page's code leaves behind besides text: markup, files, and counts of checks."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from book.project import Project, digest
from book.records import Record

TOKEN = re.compile("\ue000[0-9a-f]+\ue001")


_current: ContextVar[tuple[Project, Record]] = ContextVar("current")


@contextmanager
def recording(project: Project, record: Record) -> Iterator[Record]:
    """Direct all that is gathered inside to `record`."""
    token = _current.set((project, record))
    try:
        yield record
    finally:
        _current.reset(token)


def current_project() -> Project:
    """Return the course being built."""
    return _current.get()[0]


def current_record() -> Record:
    """Return the record of the source being built."""
    return _current.get()[1]


def current_file() -> str:
    """Return the source being built, as an error message names it."""
    return current_project().shown(current_record().source)


def stash(markup: str) -> str:
    """Return a token that passes through Markdown and then becomes `markup`."""
    token = f"\ue000{digest(markup)}\ue001"
    current_record().markup[token] = markup
    return token


def unstash(text: str) -> str:
    """Return `text` with each token replaced by its markup."""
    return TOKEN.sub(lambda token: unstash(current_record().markup[token[0]]), text)


def html(markup: str) -> None:
    """Print `markup` as a block of the page, untouched."""
    print(f"\n{stash(markup)}\n")


def attach(folder: str, suffix: str, content: bytes) -> str:
    """Publish `content` under a name made from it, and return the address to use in markup."""
    path = f"assets/{folder}/{digest(content)}{suffix}"
    current_record().files[path] = content
    return f"/{path}"
