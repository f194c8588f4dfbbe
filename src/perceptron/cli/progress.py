"""A line on standard error that shows what a slow command is doing."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, repeat
from threading import Event, Thread, current_thread, main_thread
from time import monotonic

from perceptron.core.training import Progress

QUIET_SECONDS = 1.0


@contextmanager
def working(task: str | Callable[[], str]) -> Iterator[None]:
    """Show `task` if it lasts. A terminal's line is rewritten; a log gets a line at times."""
    if sys.stderr is not sys.__stderr__:  # The program that captured it wants only the words.
        yield
        return
    done = Event()
    ticker = Thread(target=_tick, args=(task, done), daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()


@contextmanager
def progress_line(max_epochs: int, updates: int = 0) -> Iterator[Progress]:
    """Give a callback for a run that has made `updates` so far, and show what it last heard."""
    epoch = 1

    def report(finished: int, made: int) -> None:
        nonlocal epoch, updates
        epoch, updates = min(finished + 1, max_epochs), updates + made

    with working(lambda: f"epoch {epoch:,} of at most {max_epochs:,}, {updates:,} updates"):
        yield report


@contextmanager
def solving(task: str) -> Iterator[None]:
    """Like `working`, for a solver's own code, in which Python would not notice Ctrl-C."""
    ours = signal.getsignal(signal.SIGINT) is signal.default_int_handler
    ours &= current_thread() is main_thread() and sys.stderr is sys.__stderr__
    sys.stdout.flush()
    if ours:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        with working(task):
            yield
    finally:
        if ours:
            signal.signal(signal.SIGINT, signal.default_int_handler)


def _tick(task: str | Callable[[], str], done: Event) -> None:
    terminal, start, shown = sys.stderr.isatty(), monotonic(), ""
    with suppress(OSError):
        for pause in chain([QUIET_SECONDS], repeat(0.2 if terminal else 5)):
            if done.wait(pause):
                break
            line = f"{task() if callable(task) else task} ({monotonic() - start:.0f} s)"
            shown = line.ljust(len(shown))
            print(shown, end="\r" if terminal else "\n", file=sys.stderr, flush=True)
        if terminal and shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
