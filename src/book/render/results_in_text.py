"""A source's segments and their results, as one Markdown text."""

from collections.abc import Iterator
from dataclasses import replace
from textwrap import indent
from typing import Any
from urllib.parse import quote

from markdown_exec import code_block

from book.faults import FaultsFound, stop_on
from book.project import digest
from book.records import Prose
from book.render.formulas import to_markdown
from book.render.templating import render
from book.render.views.code import controls, opening
from book.run.in_browser import runs_in_browser
from book.run.recording import current_file, current_record, stash
from book.source.segments import Block, Segment, segments
from book.source.values import filled


def markdown_of(parts: list[Segment], results: Iterator[Any]) -> str:
    """Return the Markdown of `parts`, with results in place and formulas typeset and checked."""
    pieces, faults = [], []
    for part in parts:
        try:
            pieces.append(_markdown(part, results))
        except FaultsFound as found:
            faults += found.faults
    stop_on(faults)
    return "".join(pieces)


def printed_markdown(line: int, printed: str) -> str:
    """Return what the code on `line` has printed, checked like typed Markdown."""
    try:
        parts = list(segments(current_file(), printed))
    except FaultsFound as found:
        raise FaultsFound(replace(fault, line=line) for fault in found.faults) from None
    if any(isinstance(part, Block) and part.runs for part in parts):
        raise FaultsFound.at(current_file(), line, "a block cannot run in printed text")
    return "".join(
        to_markdown(Prose(line, part.text, is_printed=True))
        if isinstance(part, Prose)
        else _plain(part)
        for part in parts
    )


def _markdown(part: Segment, results: Iterator[Any]) -> str:
    if isinstance(part, Prose):
        return to_markdown(filled(current_file(), part, results))
    if not part.runs:
        return _plain(part)
    shown = _block(part, next(results))
    return f"\n{indent(shown, part.indent)}\n\n" if shown else ""


def _plain(part: Block) -> str:
    return f"{indent(code_block(part.header, part.code), part.indent)}\n"


def _block(block: Block, printed: str) -> str:
    """Return the block's fence for markdown-exec, with its checked output as one more option."""
    options, output = dict(block.options), printed.rstrip()
    location, result = options.get("source"), options.get("result")
    if not (output or location):
        return ""
    if output and result == "text" and location != "console":
        del options["result"]
        output = stash(render("printed", text=output))
    elif not result and location != "console":
        output = printed_markdown(block.line, output)
    is_plain = location in ("above", "below") and (result == "text" or not printed)
    runs = is_plain and runs_in_browser(block.code, printed)
    buttons = f"{stash(controls())}\n\n" if runs else ""
    output = buttons * (location == "above") + output
    if not options.get("id"):
        # markdown-exec's own prefix counts the blocks of every page that a process has converted.
        options.setdefault("idprefix", f"exec-{digest(current_record().source, block.code)[:6]}--")
    fence = code_block("python", block.code, **options, output=quote(output))
    if not runs:
        return fence
    below = buttons * (location == "below")
    return f"{stash(opening(block.code))}\n\n{fence}\n\n{below}{stash('</div>')}"
