"""Who the sheets are for, and the names of their files."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from perceptron.core.numbers import InputError

MAX_VERSIONS = 500
MAX_NAME = 100
_IN_A_FILE_NAME = 40


@dataclass(frozen=True)
class Version:
    """One of a set of sheets, counted from 1. A lone sheet has the number 0."""

    number: int = 0
    name: str = ""

    def file_name(self, kind: str, suffix: str) -> str:
        """Return a name such as `key-007-ada-lovelace.html`.

        Only letters and digits of a student's name are kept, so it cannot be a path. The number
        keeps apart names that differ only in the rest.
        """
        words = "-".join(re.findall(r"[^\W_]+", self.name.lower()))[:_IN_A_FILE_NAME].rstrip("-")
        parts = [kind, f"{self.number:03}" if self.number else "", words]
        return "-".join(filter(None, parts)) + suffix


def numbered(count: int) -> list[Version]:
    """Return `count` versions without names."""
    if not 1 <= count <= MAX_VERSIONS:
        raise InputError(f"there can be 1 to {MAX_VERSIONS} versions, not {count}")
    return [Version(number) for number in range(1, count + 1)]


def named(names: Iterable[str]) -> list[Version]:
    """Return a version for each name that is not blank."""
    kept = [one_line(name, "name") for name in names if name.strip()]
    for name, times in Counter(kept).items():
        if times > 1:
            raise InputError(f"'{name}' is listed twice; add an initial or a number to one")
    return [Version(v.number, name) for v, name in zip(numbered(len(kept)), kept, strict=True)]


def one_line(text: str, what: str) -> str:
    """Return a name or a title with its blanks and accents in one standard form."""
    line = unicodedata.normalize("NFC", " ".join(text.split()))
    if not 1 <= len(line) <= MAX_NAME:
        raise InputError(
            f"a {what} has 1 to {MAX_NAME} characters, but '{line[:20]}…' has {len(line)}"
        )
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in line):
        raise InputError(f"the {what} {line!a} holds a character that cannot be printed; retype it")
    return line
