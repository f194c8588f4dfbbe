"""Building sources side by side in worker processes, each only when it has changed."""

import importlib
import multiprocessing
import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import as_completed
from typing import Any

from pebble import ProcessExpired, ProcessPool

from book.faults import Fault, FaultsFound, stop_on
from book.project import Project, digest
from book.records import Rendered

# A loop in compiled code cannot be interrupted, so a worker that overruns this much is killed.
_TIMEOUTS_BEFORE_KILL = 3
_MOST_WORKERS = 8


def build_source(project: Project, source: str, names: dict[str, Any]) -> Rendered:
    """Run and check one page, exercise or lab in this process."""
    from book.assemble import exercise, page

    if source.startswith("exercises/"):
        return exercise.build_exercise(project, source)
    if source.endswith(".ipynb"):
        from book.assemble import lab

        return lab.build_lab(project, source)
    return page.build_page(project, source, names)


def _job(project: Project, source: str, names: dict[str, Any], key: str) -> Rendered:
    return project.remember(key, lambda: build_source(project, source, names))


def _start_worker() -> None:
    # Workers already fill the cores, and one thread sums floats in one order.
    os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _load_tools() -> None:
    for module in "exercise", "page", "lab":
        importlib.import_module(f"book.assemble.{module}")
    for library in "numba", "scipy.optimize", "sklearn.datasets", "sklearn.svm":
        importlib.import_module(library)


def _worker_count() -> int:
    return int(os.environ.get("WORKERS", min(os.cpu_count() or 1, _MOST_WORKERS)))


class Workers:
    """Processes that stay warm for as long as the project's fingerprint holds."""

    def __init__(self, project: Project, report: Callable[[str], None]):
        self.project, self.report = project, report
        self.latest: dict[str, tuple[str, Rendered]] = {}
        self.pool: Any = None

    def build(self, sources: Iterable[str], **names: Any) -> list[Rendered]:
        """Return each source built, with `names` added to the pages' namespaces."""
        keys = self._keys(sources, names)
        # Labs take longest and exercises least, so they start first and last.
        stale = sorted(
            self._stale(keys), key=lambda s: (s.startswith("exercises/"), s.endswith(".md"))
        )
        running = {self._schedule(source, names, keys[source]): source for source in stale}
        faults = []
        for done, future in enumerate(as_completed(running), start=1):
            source = running[future]
            try:
                self.latest[source] = keys[source], future.result()
            except FaultsFound as found:
                faults += found.faults
            except (TimeoutError, ProcessExpired) as error:
                cause = "ran too long" if isinstance(error, TimeoutError) else "ended the process"
                faults.append(Fault(self.project.shown(source), 1, f"this file's code {cause}"))
            if not source.startswith("exercises/") or done % 20 == 0 or done == len(running):
                self.report(f"Checked {done} of {len(running)}: {source}")
        stop_on(faults)
        return [self.latest[source][1] for source in keys]

    def unbuilt(self) -> list[str]:
        """Return the sources that have no stored result."""
        return self._stale(self._keys(self.project.sources(), {}))

    def warm_up(self) -> None:
        """Start the processes, so that the first edit does not wait for their imports."""
        for _ in range(_worker_count()):
            self._started_pool().schedule(_load_tools)

    def close(self) -> None:
        """End the worker processes."""
        if self.pool:
            self.pool.stop()
            self.pool.join()
            self.pool = None

    def _keys(self, sources: Iterable[str], names: dict[str, Any]) -> dict[str, str]:
        texts = {source: self.project.read(source) for source in sources}
        return {s: digest(s, t, self.project.experiments_in(t), names) for s, t in texts.items()}

    def _stale(self, keys: dict[str, str]) -> list[str]:
        """Take in the stored results, and return the sources that have none."""
        for source, key in keys.items():
            if not self._has(source, key) and (stored := self.project.recall(key)):
                self.latest[source] = key, stored
        return [source for source, key in keys.items() if not self._has(source, key)]

    def _has(self, source: str, key: str) -> bool:
        return source in self.latest and self.latest[source][0] == key

    def _schedule(self, source: str, names: dict[str, Any], key: str) -> Any:
        timeout = 20 + _TIMEOUTS_BEFORE_KILL * self.project.timeout
        arguments = [self.project, source, names, key]
        return self._started_pool().schedule(_job, arguments, timeout=timeout)

    def _started_pool(self) -> Any:
        if self.pool is None:
            context: Any = multiprocessing.get_context("spawn")
            self.pool = ProcessPool(_worker_count(), initializer=_start_worker, context=context)
        return self.pool
