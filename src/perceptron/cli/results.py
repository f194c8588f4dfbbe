"""What `trace` and `train` both say of finished runs: the result, advice and predictions."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from perceptron.cli.outlook import Outlook
from perceptron.cli.output import print_aside, print_table, say
from perceptron.cli.progress import working
from perceptron.cli.variant_outlook import VariantOutlook
from perceptron.core.runs import Run
from perceptron.practice.solving.scoring import Predictions, classify
from perceptron.practice.solving.solution import Solution, joint_record
from perceptron.tables.records import Record

Outlooks: TypeAlias = Sequence[Outlook | VariantOutlook]

_LISTED_ROWS = 50


def outlooks(solution: Solution) -> Outlooks:
    """Return what more epochs would bring each run."""
    return [Outlook(run) if isinstance(run, Run) else VariantOutlook(run) for run in solution.runs]


def record(solution: Solution, outlooks: Outlooks) -> Record:
    """Return the runs and their predictions for JSON."""
    each = [own | ahead.record() for own, ahead in zip(solution.records(), outlooks, strict=True)]
    predictions = {kind: found.record() for kind, found in _predictions(solution)}
    return joint_record(each, solution.problem.reading) | predictions


def say_results(format: str, solution: Solution) -> None:
    """Print how each run ended, and where."""
    if format != "json":
        say(format, *solution.heading)
        for result in solution.results:
            say(format, result.name + result.outcome, *result.ending)


def say_advice(format: str, solution: Solution, outlooks: Outlooks) -> None:
    """Print what would help each run that has not converged."""
    for result, ahead in zip(solution.results, outlooks, strict=True):
        say(format, *(result.name + sentence for sentence in ahead.advice()))


def say_predictions(format: str, solution: Solution, as_table: bool) -> None:
    """Print the predictions. If `as_table`, those of the test rows are the command's one table."""
    for kind, found in _predictions(solution):
        notes = (f"note: {note}" for note in found.rows.notes)
        say(format, "", *notes, found.sentence(f"{kind} row"))
        if as_table and kind == "test" and format != "text":
            print_table(format, found.table())
        elif found.errors is None or len(found.labels) <= _LISTED_ROWS:
            print_aside(format, found.table())
        else:
            say(format, "'perceptron train' lists every prediction under --format csv or --json.")
        if found.errors is not None:
            say(format, "")
            print_aside(format, found.confusion())


def _predictions(solution: Solution) -> Iterator[tuple[str, Predictions]]:
    for kind, rows in solution.problem.new_rows.items():
        with working("classifying the rows"):
            found = classify(solution.runs, solution.problem.reading, rows)
        yield kind, found
