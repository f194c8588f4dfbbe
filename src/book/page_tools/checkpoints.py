"""Checkpoints: a question, its `answer` and the reason, in a `!!! checkpoint` box."""

import json
import re
from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from book.checks.pins import check_pin, entries, pinned
from book.faults import CheckError
from book.page_tools.names import slip_message
from book.render.markdown_to_html import inline, message
from book.render.templating import render
from book.run.recording import current_record, stash


def answer(
    name: str,
    value: Any,
    *,
    pin: Any,
    choices: Iterable[object] = (),
    labels: Iterable[str] = (),
    places: int | None = None,
    slips: dict[str, Any] | None = None,
) -> str:
    """Check `value` against its `pin`, and mark where a checkpoint's question ends."""
    if not re.fullmatch(r"[a-z0-9-]+", name):
        raise CheckError("an answer starts with its permanent name: small letters and hyphens")
    written = list(map(str, pin)) if isinstance(pin, list | tuple) else str(pin)
    asked = pinned(name, "", written, places, tuple(map(str, choices)))
    check_pin(asked, {name: value})
    names = [inline(label) for label in labels]
    if len(asked.pin) > 1 and len(names) != len(asked.pin):
        raise CheckError(f"an answer with {len(asked.pin)} boxes needs as many `labels`")
    known = []
    for slip, wrong in (slips or {}).items():
        if (given := entries(asked, wrong)) == asked.pin:
            raise CheckError(f"the slip '{slip}' gives the right answer; choose other numbers")
        known.append({"message": message(slip_message(slip)), "answers": {name: given}})
    current_record().counts.update(["pins", "checkpoints"])
    held = json.dumps([asdict(asked), names, known])
    return stash(render("practice/answer-place", answer=held))
