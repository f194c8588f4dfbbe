"""Runs for the widgets to play, from what a reader has put into their forms."""

from collections.abc import Iterable, Mapping
from typing import Any

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import NumberLike
from perceptron.learners.exact import train
from perceptron.practice.browser.page_tables import steps_table
from perceptron.practice.solving.setting import stated
from perceptron.tables.records import Record, run_record, step_record
from perceptron.tables.summary import verdict
from perceptron.tables.table import trace_table

MAX_STEPS = 2000


def play(
    points: Iterable[Iterable[NumberLike]],
    labels: Iterable[NumberLike],
    convention: Mapping[str, Any],
) -> Record:
    """Train for no longer than can be played to the end, and return the recording."""
    examples = Examples(points, labels)
    epochs = max(1, MAX_STEPS // len(examples))
    run = train(examples, Convention(**stated(convention, examples.dimension)), max_epochs=epochs)
    steps = list(run.steps())
    return {
        **run_record(run),
        "outcome": " ".join(verdict(run)),
        "steps": list(map(step_record, steps)),
        "table": steps_table(trace_table(steps), run.convention, [bool(s.error) for s in steps]),
    }
