"""Where a course's files are, and the cache of what has been computed from them."""

import hashlib
import importlib.metadata
import io
import os
import pickle
import shutil
import sys
import time
import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from book.faults import FaultsFound

T = TypeVar("T")

# mkdocs.yml names this folder under `hooks:`, so it is always part of a checkout.
REPOSITORY = Path(__file__).parents[2]
PACKAGE = REPOSITORY / "src" / "perceptron"
PYPROJECT = REPOSITORY / "pyproject.toml"
SOURCE_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd", ".ipynb")
_UNUSED_FOR_SECONDS = 3600


def digest(*parts: object) -> str:
    """Return a short hash of `parts`."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def files_under(folder: Path) -> list[Path]:
    """Return the files below `folder`, without caches and hidden files."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if name != "__pycache__" and name[0] != "."]
        found += [Path(parent, name) for name in names if name[0] != "."]
    return sorted(found)


def digest_of_files(paths: Iterable[Path]) -> str:
    """Return a hash of the names and contents of those `paths` that exist."""
    return digest(
        *((p.name, hashlib.sha256(p.read_bytes()).digest()) for p in paths if p.is_file())
    )


@cache
def _installed(site_packages: tuple[tuple[str, int], ...]) -> list[str]:
    found = importlib.metadata.distributions(path=[path for path, _ in site_packages])
    return sorted(f"{package.name} {package.version}" for package in found)


def fingerprint(docs: Path) -> str:
    """Return a hash of all that a page can depend on, its source and experiments apart."""
    own = set(docs.glob("experiments/**/*.py"))
    data = [p for p in files_under(docs) if p.suffix not in SOURCE_SUFFIXES and p not in own]
    pins = [REPOSITORY / "constraints.txt", REPOSITORY / "package-lock.json"]
    folders = [Path(path) for path in sys.path if path.endswith("-packages")]
    installed = _installed(tuple((str(p), p.stat().st_mtime_ns) for p in folders if p.exists()))
    project = Project(docs, "")
    symbols = "".join(project.read(f"symbols/{path.name}") for path in docs.glob("symbols/*.py"))
    files = digest_of_files([*files_under(PACKAGE.parent), *data, *pins])
    return digest(files, project.experiments_in(symbols), installed, sys.version)


@cache
def pyproject() -> dict[str, Any]:
    """Return the settings in `pyproject.toml`."""
    return tomllib.loads(PYPROJECT.read_text(encoding="utf-8"))


def markdown_settings(config: Any) -> bytes:
    """Return MkDocs' Markdown extensions and their options, in a form that a worker can be sent."""
    names = [name for name in config.markdown_extensions if isinstance(name, str)]
    options = {name: config.mdx_configs[name] for name in names if name in config.mdx_configs}
    _PathsAsText(pickled := io.BytesIO()).dump((names, options))
    return pickled.getvalue()


class _PathsAsText(pickle.Pickler):
    """A path written with `!relative` holds the whole of MkDocs' configuration."""

    def reducer_override(self, option: Any) -> Any:
        return (str, (os.fspath(option),)) if isinstance(option, os.PathLike) else NotImplemented


@dataclass(frozen=True)
class Project:
    """A course on disk. Sources are named by their path within `docs`."""

    docs: Path
    fingerprint: str
    timeout: float = 60
    markdown: bytes = b""  # From `markdown_settings`; if empty, those of the course's mkdocs.yml.
    excluded: frozenset[str] = frozenset()  # The sources that mkdocs.yml keeps out of the site.

    @property
    def cache(self) -> Path:
        """The folder of results that hold for this fingerprint."""
        return self.docs.parent / ".cache" / "course" / self.fingerprint

    def shown(self, source: str) -> str:
        """Return the name of `source` as an error message gives it."""
        return f"{self.docs.name}/{source}"

    def sources(self) -> list[str]:
        """Return every page, exercise and lab."""
        names = (path.relative_to(self.docs).as_posix() for path in files_under(self.docs))
        return [n for n in names if n.endswith(SOURCE_SUFFIXES) and n not in self.excluded]

    def pages(self) -> list[str]:
        """Return every page and lab."""
        return [source for source in self.sources() if not source.startswith("exercises/")]

    def read(self, source: str) -> str:
        """Return the text of `source`."""
        try:
            return (self.docs / source).read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object.count(b"\n", 0, error.start) + 1
            raise FaultsFound.at(self.shown(source), line, "save this as UTF-8") from None
        except OSError as error:
            raise FaultsFound.at(self.shown(source), 1, str(error.strerror)) from None

    def experiments_in(self, code: str) -> str:
        """Return a hash of the experiments that `code` may import, and of those that they may.

        An import of any form spells each part of a module's name, so that is all we look for.
        A chance mention costs a run, whereas a form that we failed to parse would go stale.
        """
        modules = self.docs.glob("experiments/**/*.py") if "experiments" in code else ()
        unused = {path.relative_to(self.docs) for path in modules}
        used: dict[str, str] = {}
        unread = [code]
        while unread:
            text = f"{unread.pop()} __init__"
            for path in [p for p in unused if all(n in text for n in p.with_suffix("").parts)]:
                unused.remove(path)
                used[path.as_posix()] = source = self.read(path.as_posix())
                unread.append(f"{path.parent} {source}")  # A relative import omits the folder.
        return digest(sorted(used.items()))

    def recall(self, key: str) -> Any:
        """Return the result stored under `key`, or `None`."""
        try:
            return pickle.loads((self.cache / key).read_bytes())
        except (FileNotFoundError, EOFError, pickle.UnpicklingError):
            return None

    def remember(self, key: str, compute: Callable[[], T]) -> T:
        """Return the result stored under `key`, computing it if there is none."""
        result: T | None = self.recall(key)
        if result is None:
            result = compute()
            self.cache.mkdir(parents=True, exist_ok=True)
            draft = self.cache / f"{key}.{os.getpid()}"
            draft.write_bytes(pickle.dumps(result))
            draft.replace(self.cache / key)
        return result


def drop_unused_beside(folder: Path) -> None:
    """Delete the cache folders beside `folder` that no recent build can be using."""
    for other in folder.parent.glob("*"):
        if other != folder and time.time() - other.stat().st_mtime > _UNUSED_FOR_SECONDS:
            shutil.rmtree(other, ignore_errors=True)
