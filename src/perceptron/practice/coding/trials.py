"""Running a reader's code on one test, with its printing caught and its length limited."""

import io
import reprlib
import sys
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from math import isclose
from numbers import Real
from types import FrameType
from typing import Any

from perceptron.practice.coding.programs import PROGRAM, readers_traceback

# Counted in lines, not seconds, so that a slow machine gives the same verdict as a fast one.
MOST_LINES = 100_000
ENDLESS = "is still running long after it should have finished. Does every loop end?"
_MOST_PRINTED = 2_000
_MOST_BITS = 1_000


class _Brief(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write a huge integer, and each version's `reprlib` reacts differently.
        if x.bit_length() > _MOST_BITS:
            return "<a number too long to show>"
        return super().repr_int(x, level)


_BRIEF = _Brief()
_BRIEF.maxlist = _BRIEF.maxtuple = 12
_BRIEF.maxother = _BRIEF.maxstring = 80


class _Endless(BaseException):
    """Not an `Exception`, so that the reader's own handlers let it through."""


@dataclass(frozen=True)
class Outcome:
    """What came of running some code: a value, or a traceback, or no end."""

    value: Any = None
    error: str = ""
    endless: bool = False
    printed: str = ""

    def agrees_with(self, other: "Outcome") -> bool:
        """Return whether both gave the same value, or neither ended. Errors agree with nothing."""
        if self.error or other.error or self.endless != other.endless:
            return False
        return same(self.value, other.value)

    def details(self, *above: str) -> str:
        """Return the lines `above`, and then what the code printed, and its traceback."""
        parts = [*above, self.printed and f"It printed:\n{self.printed}", self.error]
        return "\n".join(part.rstrip("\n") for part in parts if part)


def same(value: Any, expected: Any) -> bool:
    """Compare two results, overlooking rounding, and whether they are lists, tuples or arrays."""
    value, expected = (v.tolist() if hasattr(v, "tolist") else v for v in (value, expected))
    if isinstance(expected, list | tuple):
        return (
            isinstance(value, list | tuple)
            and len(value) == len(expected)
            and all(map(same, value, expected))
        )
    if isinstance(expected, Real) and isinstance(value, Real):
        try:
            return isclose(value, expected, rel_tol=1e-9, abs_tol=1e-9)
        except OverflowError:
            return False
    return bool(value == expected)


def shown(value: Any) -> str:
    """Return a result as Python writes it, cut short if it is long."""
    return _BRIEF.repr(value)


def _without_the_counter(error: BaseException) -> BaseException:
    """Endless recursion overflows inside the line counter, which is not the reader's code."""
    frames = error.__traceback__
    while frames and frames.tb_next:
        if frames.tb_next.tb_frame.f_code.co_qualname == "attempt.<locals>.count":
            frames.tb_next = None
        frames = frames.tb_next
    return error


def attempt(action: Callable[[], Any], file: str = PROGRAM) -> Outcome:
    """Call `action`, and give up once the reader's code, in `file`, has run `MOST_LINES` lines."""
    lines = 0

    def count(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal lines
        lines += event == "line"
        if lines > MOST_LINES:
            raise _Endless
        return count if frame.f_code.co_filename == file else None

    value, error, previous = None, "", sys.gettrace()
    with redirect_stdout(io.StringIO()) as printed, redirect_stderr(printed):
        sys.settrace(count)
        try:
            value = action()
        except _Endless:
            pass
        except (Exception, SystemExit) as raised:
            sys.settrace(previous)
            error = readers_traceback(_without_the_counter(raised), file)
        finally:
            sys.settrace(previous)
    return Outcome(value, error, lines > MOST_LINES, printed.getvalue()[:_MOST_PRINTED])
