"""Printing an answer: words and a table for people, or JSON for programs."""

import json
import re
import sys
import textwrap
from collections.abc import Iterable
from typing import TextIO

from perceptron.data.reading import Reading
from perceptron.tables.formats import FORMATS
from perceptron.tables.records import Record
from perceptron.tables.table import Table

WIDTH = 80
_UNBROKEN, _GLUE = (
    re.compile(r"\([-\d.,;/ ]{1,60}\)|(?:bias|threshold) [-\d]"),
    "\N{NO-BREAK SPACE}",
)


def say(format: str, *paragraphs: str) -> None:
    """Print words, where they cannot spoil a table that is going to be pasted or parsed."""
    if format == "json":  # It stands alone.
        return
    for paragraph in paragraphs:
        glued = _UNBROKEN.sub(lambda found: found[0].replace(" ", _GLUE), paragraph)
        text = textwrap.fill(glued, WIDTH, break_long_words=False, break_on_hyphens=False)
        print(text.replace(_GLUE, " "), file=_for_words(format), flush=True)


def say_notes(format: str, reading: Reading) -> None:
    """Print what was read from the table, and what was decided or left out."""
    say(format, reading.account, *(f"note: {note}" for note in reading.notes))


def print_table(format: str, table: Table) -> None:
    """Print `table` line by line, so that a long one is never held whole."""
    for line in FORMATS[format](table):
        print(line)
    sys.stdout.flush()


def print_aside(format: str, table: Table) -> None:
    """Print `table` as text, among the words."""
    for line in FORMATS["text"](table):
        print(line, file=_for_words(format))


def print_json(record: Record, reading: Reading, steps: Iterable[Record] | None = None) -> None:
    """Print `record` with an account of the data, and then `steps`, one to a line."""
    entries = [
        f"  {json.dumps(k)}: {json.dumps(v)}" for k, v in (reading.record() | record).items()
    ]
    print("{\n" + ",\n".join(entries), end="")
    if steps is not None:
        print(',\n  "steps": [', end="")
        for index, step in enumerate(steps):
            print("," * bool(index) + "\n    " + json.dumps(step), end="")
        print("\n  ]", end="")
    print("\n}")


def _for_words(format: str) -> TextIO:
    return sys.stdout if format == "text" else sys.stderr
