"""The line of a source from which something in its HTML came. Markdown keeps no positions."""

import re
from collections.abc import Iterator
from typing import NoReturn

from book.faults import FaultsFound
from book.records import Record
from book.render.numbering import mentions
from book.run.recording import current_file, current_record
from book.source.segments import INLINE_CODE, blank

_NOT_PROSE = re.compile(f"{INLINE_CODE}|<!--.*?-->|<cite>.*?</cite>", re.DOTALL)
_ADDRESS = re.compile(
    r"""(?:\]\(\s*|^ *\[[^]^]+\]: +|\b(?:href|src)=["'])(<[^>]*>|(?:[^\s()>"']|\([^\s()]*\))+)""",
    re.MULTILINE,
)


def lines_of(record: Record, pattern: str) -> list[int]:
    """Return the lines whose Markdown matches `pattern`."""
    found = (
        (passage, at) for passage in record.passages for at in re.finditer(pattern, passage.text)
    )
    return sorted({passage.line_at(at.start()) for passage, at in found})


def references(record: Record) -> Iterator[tuple[int, str]]:
    """Yield each address, and each name of a theorem or figure, after its line."""
    for passage in record.passages:
        text = _NOT_PROSE.sub(blank, passage.text)
        for address in _ADDRESS.finditer(text):
            yield passage.line_at(address.start(1)), address[1].strip("<>")
        yield from ((passage.line_at(start), name) for name, start, _ in mentions(text))


def refuse(written: str, cause: str) -> NoReturn:
    """Blame the line of the source being built that has `written`, and name any other with it."""
    first, *others = lines_of(current_record(), re.escape(written)) or [1]
    also = f"; the same words are on line {', '.join(map(str, others))}" if others else ""
    raise FaultsFound.at(current_file(), first, cause + also)
