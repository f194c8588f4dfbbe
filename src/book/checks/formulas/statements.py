"""A formula in one line of words, and its statements: chains of sides, joined by relations.

Words stand between spaces. A symbol is spelt as in Python, and a function as in TeX. What is not
on the line is a group, as in `frac‹ eta ¦ 2 ›` and `w_tilde _‹ j › ^‹ 2 ›`. These marks, like
that of a break, are ones that no formula can hold.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

BREAK = "↵"
FALSE = "⨉"  # It follows a relation that is shown because it fails.
FUNCTIONS = "ln log exp max min tanh sin cos".split()

# The signs that the left side minus the right may have.
SIGNS_THAT_HOLD = {
    **{"=": {0}, "≠": {-1, 1}, "<": {-1}, ">": {1}, "≤": {-1, 0}, "≥": {0, 1}},
    **{"≮": {0, 1}, "≯": {-1, 0}, "≰": {1}, "≱": {-1}, "≪": {-1}, "≫": {1}},
}
RELATIONS = {sign + mark for sign in (*SIGNS_THAT_HOLD, *"≈←∈⊆⊇⊂") for mark in ("", FALSE)}

_OPENERS, _CLOSERS = "([{⌊⌈⟨‹", ")]}⌋⌉⟩›"
_NUMBER = re.compile(r"[\d.][\d.,]*")
_OF_ARITHMETIC = {
    *"+−⋅×/!%±∓∣∥,;π([⌊⌈‹¦",
    *_CLOSERS,
    *r"^‹ ^⊤ frac‹ binom‹ sqrt‹ root‹ log‹ matrix‹ \mod".split(),
    *(f"\\{name}" for name in FUNCTIONS),
}


class Statement(NamedTuple):
    """A chain such as a = b ≤ c, or one expression alone."""

    sides: list[str]
    relations: list[str]


def group(name: str, *parts: list[str]) -> str:
    """Return a fraction, root or script, with the words of each of its parts."""
    return f"{name}‹ {' ¦ '.join(' '.join(part) or '□' for part in parts)} ›"


def pieces(text: str) -> list[str]:
    """Return the words of `text`, but with a bracket or group and all that it holds as one."""
    found, depth = list[str](), 0
    for word in text.split():
        found.append(f"{found.pop()} {word}" if depth else word)
        depth = max(0, depth + (word[-1] in _OPENERS) - (word in _CLOSERS))
    return found


def inside(piece: str) -> str:
    """Return what a bracket or group holds, or nothing for a word."""
    return " ".join(each for each in pieces(piece.partition(" ")[2]) if each not in _CLOSERS)


def statements(formula: str) -> list[Statement]:
    """Return the statements that stand side by side in `formula`."""
    found = [Statement([""], [])]
    for piece in pieces(formula):
        sides, relations = found[-1]
        if piece in RELATIONS:
            relations.append(piece)
            sides.append("")
        elif piece in (BREAK, ",", ";", "¦"):
            found.append(Statement([""], []))
        else:
            sides[-1] = f"{sides[-1]} {piece}".lstrip()
    return [statement for statement in found if statement.relations or statement.sides[0]]


def all_statements(formula: str) -> Iterator[Statement]:
    """Yield the statements of `formula`, those inside brackets and groups included."""
    yield from statements(formula)
    for held in filter(None, map(inside, pieces(formula))):
        yield from all_statements(held)


def is_numeric(side: str) -> bool:
    """Return whether `side` holds no symbol. An e with a power is Euler's number."""
    words = re.sub(r"\be (?=\^‹)", "", side).split()
    return bool(words) and all(word in _OF_ARITHMETIC or _NUMBER.fullmatch(word) for word in words)


def spelled(side: str) -> str:
    """Return `side` for a message, with ordinary brackets and only the spaces that it needs."""
    tight = re.sub(r"(?<![\w,;¦]) |(?<![,;¦]) (?!\\?[^\W_])", "", side)
    return tight.translate(str.maketrans("‹›¦", "(),", f"\\□{BREAK}"))
