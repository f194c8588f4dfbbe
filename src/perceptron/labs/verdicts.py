"""What a check says, and the first look that every check takes at an answer."""

from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import fill
from typing import Any, Literal

import numpy as np

from perceptron.learners.descent import Array
from perceptron.tables.words import counted

RIGHT = "Right."


@dataclass(frozen=True)
class Verdict:
    """A `message` and likely `causes`, with code between backticks, and `details` in plain text."""

    state: Literal["waiting", "wrong", "right"]
    message: str
    causes: tuple[str, ...] = ()
    details: str = ""

    def __str__(self) -> str:
        causes = (f"Likely cause. {cause}" for cause in self.causes)
        # Jupyter would break a long line in the middle of a word.
        lines = [fill(sentences, 88) for sentences in (self.message, *causes)]
        return "\n".join(filter(None, [*lines, self.details]))


class NotYet(Exception):
    """Ends a check at the first thing that is wrong."""

    def __init__(self, message: str, causes: Iterable[str] = (), details: str = ""):
        self.verdict = Verdict("wrong", f"Not yet. {message}", tuple(causes), details)


class Waiting(NotYet):
    """Ends a check of an answer that has not been given."""

    def __init__(self, message: str):
        self.verdict = Verdict("waiting", f"Waiting for your answer. {message}")


def given(name: str, value: Any) -> None:
    """Wait, if `value` is still as a starter leaves it."""
    if value is None or value is ...:
        raise Waiting(f"`{name}` has no value yet.")


def is_numeric(value: Any) -> bool:
    """Return whether `value` is a finite number, or an array of them."""
    try:
        finite = np.isfinite(np.asarray(value, dtype=float)).all()
    except (TypeError, ValueError, OverflowError):
        return False
    return bool(finite) and np.asarray(value).dtype.kind not in "US"


def numbers(name: str, value: Any, shape: tuple[int, ...] | None = None) -> Array:
    """Return the answer `value` as floats, if it is made of numbers and has this shape."""
    given(name, value)
    if not is_numeric(value):
        wanted = "be a number" if shape == () else "be a list or array of numbers"
        raise NotYet(f"`{name}` should {wanted}.")
    array = np.asarray(value, dtype=float)
    if shape is not None and array.shape != shape:
        raise NotYet(f"`{name}` should be {in_words(shape)}, and it is {in_words(array.shape)}.")
    return array


def in_words(shape: tuple[int, ...]) -> str:
    """Return what an array of this shape is called."""
    match shape:
        case ():
            return "one number"
        case (length,):
            return f"a list of {counted(length, 'number')}"
    return f"an array of shape {shape}"


def likely(causes: dict[str, Any]) -> list[str]:
    """Return the first of `causes` whose sign is true, if any is."""
    return [cause for cause, shows in causes.items() if shows][:1]
