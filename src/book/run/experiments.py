"""The modules of `docs/experiments/`, which pages import, and the cache of their results."""

import io
import pickle
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import wraps
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any, ParamSpec, TypeVar

import joblib
import numpy as np

from book.checks.numerals import check_numerals
from book.checks.python import compiled
from book.faults import CheckError, stop_on
from book.records import Record
from book.run.drawings import Drawing, svg_of
from book.run.recording import current_project, current_record, recording
from book.source.segments import Block

P = ParamSpec("P")
T = TypeVar("T")


def cached(function: Callable[P, T]) -> Callable[P, T]:
    """Keep a function's results until its arguments, its module, the facts or `src/` change."""
    is_watched = function.__module__.startswith(("experiments.", "perceptron."))
    if not is_watched or "<" in function.__qualname__:
        raise CheckError("`cached` is for top-level functions of docs/experiments/ or the package")

    @wraps(function)
    def recalled(*args: P.args, **kwargs: P.kwargs) -> T:
        project = current_project()
        # An argument may itself come from another experiment, whose name its pickle holds.
        code = project.experiments_in(f"{function.__module__} {pickle.dumps((args, kwargs))!r}")
        key = function.__module__, function.__qualname__, code, args, kwargs
        stored = joblib.Memory(project.cache, verbose=0).cache(_alone, ignore=["call"])
        result: T
        result, counts = stored(key, lambda: function(*args, **kwargs))
        current_record().counts.update(counts)
        return result

    return recalled


def _alone(key: object, call: Callable[[], T]) -> tuple[T, dict[str, int]]:
    """Call so that the page cannot tell whether the result came from the cache."""
    states = random.getstate(), np.random.get_state()
    random.seed(0)
    np.random.seed(0)
    with recording(current_project(), Record()) as record, redirect_stdout(io.StringIO()) as out:
        result = _finished(call())
    random.setstate(states[0])
    np.random.set_state(states[1])
    if out.getvalue() or record != Record(counts=record.counts):
        raise CheckError("a cached experiment only returns data or drawings; print them outside")
    return result, record.counts


def _finished(result: Any) -> Any:
    """Return `result` with its drawings as SVG, since drawing takes longer than most sums."""
    if isinstance(result, Drawing):
        return svg_of(result, with_text=True)  # A chapter may be the next to ask for it.
    return type(result)(map(_finished, result)) if type(result) in (list, tuple) else result


class _Loader(SourceFileLoader):
    """Checks a module like a page's block, and keeps no bytecode that could go stale."""

    def get_code(self, fullname: str) -> CodeType:
        project = current_project()
        source = Path(self.path).relative_to(project.docs).as_posix()
        block = Block(1, project.read(source), options={"exec": "on"})
        stop_on(check_numerals(project.shown(source), [block]))
        return compiled(project.shown(source), block, current_record().counts)


class _Finder:
    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        parts = name.split(".")
        if parts[0] != "experiments":
            return None
        folder = current_project().docs.joinpath(*parts[:-1])
        return FileFinder(str(folder), (_Loader, [".py"])).find_spec(name)


@contextmanager
def importable() -> Iterator[None]:
    """Let one source import the experiments afresh."""
    sys.meta_path.insert(0, finder := _Finder())
    try:
        yield
    finally:
        sys.meta_path.remove(finder)
        for name in [name for name in sys.modules if name.partition(".")[0] == "experiments"]:
            del sys.modules[name]
