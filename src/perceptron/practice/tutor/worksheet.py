"""A run as a table to fill in."""

from hashlib import sha256
from itertools import islice
from json import dumps

from perceptron.core.conventions import Convention
from perceptron.core.notation import Notation
from perceptron.core.runs import Run
from perceptron.practice.sheets.formats.html_maths import paragraph
from perceptron.practice.tutor.cells import Cells
from perceptron.tables.records import Record, strings, unit_record
from perceptron.tables.summary import cycle_proves, legend, work_done
from perceptron.tables.values import tex, text
from perceptron.tables.words import counted

MOST_LINES = 120


def worksheet(run: Run, notation: Notation | None = None) -> Record:
    """Return the first `MOST_LINES` lines of `run`, with the key to every cell."""
    rule, rows = run.convention, run.examples
    notation = notation or Notation(signed_labels=rule.doubled)
    cells, taken = Cells(rule, notation), list(islice(run.steps(), MOST_LINES + 1))
    lines = []
    for i, step in enumerate(taken[:MOST_LINES]):
        asked = cells.of(step, taken[i - 1] if i else None)
        is_last = i + 1 == len(taken)
        # A restart ends an epoch at every update, and a run cut at a limit has no choice to make.
        goes_on = not is_last and taken[i + 1].epoch > step.epoch and not rule.restarts
        if goes_on or (is_last and run.status != "limit"):
            asked["next"] = cells.ending(run, step.epoch)
        lines.append(
            {
                "epoch": step.epoch,
                "row": step.row,
                "updates": bool(step.error),
                "unit": text(cells.say.unit(step.before)),
                "before": unit_record(step.before),
                "after": unit_record(step.after),
                "cells": asked,
            }
        )
    rate = rf"$\eta = {tex(rule.rate)}$" + ", divided by the epoch $t$" * rule.decay
    return {
        "id": _identity(run, notation, len(lines)),
        "kind": "trace",
        "rows": [
            {
                "point": strings(x),
                "label": y,
                "x": text(cells.say.point(x)),
                "y": text(notation.label(y)),
            }
            for x, y in rows
        ],
        "tie": rule.tie,
        "rate": paragraph(rate),
        "legend": list(legend(rule, notation)),
        "columns": cells.columns(rows.dimension),
        "lines": lines,
        "ending": _ending(run, cells, len(taken) <= MOST_LINES),
    }


def _identity(run: Run, notation: Notation, lines: int) -> str:
    """A digest of the givens, under which a page stores work. No wording may enter it."""
    # A setting counts only where it is not the default, so that adding one changes no id.
    settings = {
        name: strings(value) if isinstance(value, tuple) else str(value)
        for chosen, usual in [(run.convention, Convention()), (notation, Notation())]
        for name, value in vars(chosen).items()
        if value != getattr(usual, name)
    }
    givens = [[(strings(x), y) for x, y in run.examples], settings, lines]
    return sha256(dumps(givens, sort_keys=True).encode()).hexdigest()[:12]


def _ending(run: Run, cells: Cells, is_whole: bool) -> str:
    if not is_whole:
        return f"The table stops after {counted(MOST_LINES, 'line')}. The solver shows the rest."
    end = f"{text(cells.say.unit(run.unit))}, after {work_done(run.updates, run.epochs)}"
    if run.status == "cycle":
        return f"The run comes back to {end}, so it never ends. {cycle_proves(run.convention)}"
    return f"The run converges at {end}." if run.status == "converged" else f"The unit is {end}."
