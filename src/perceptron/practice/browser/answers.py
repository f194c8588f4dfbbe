"""The parts of what the solver shows: results, steps, repeats and predictions."""

from perceptron.core.numbers import InputError
from perceptron.practice.browser.page_tables import page_table, steps_table
from perceptron.practice.solving.repeats import repeat
from perceptron.practice.solving.scoring import classify
from perceptron.practice.solving.solution import Solution, joint_record
from perceptron.tables.formats import render
from perceptron.tables.records import Record
from perceptron.tables.table import Table

# A wide table shows fewer steps, so that the page stays light.
_INPUTS_SHOWN = 2000


def page_answer(solution: Solution, times: int) -> Record:
    """Return all that the page shows. If `times` is over 1, that includes repeats of the run."""
    reading = solution.problem.reading
    results = [
        {"name": name, "status": status, "outcome": " ".join([outcome, *proves]), "ending": ending}
        for name, status, outcome, ending, proves in solution.results
    ]
    extras = [_extra("K for each pair of rows:", gram)] if (gram := solution.gram_table) else []
    if times > 1:
        extras.append(_repeats(solution, times))
    for kind, rows in solution.problem.new_rows.items():
        found = classify(solution.runs, reading, rows)
        tables = [*[found.confusion()] * (found.errors is not None), found.table()]
        extras.append(_extra(found.sentence(f"{kind} row"), *tables) | {"notes": rows.notes})
    return {
        **joint_record(solution.records(), reading),
        **_opening(solution),
        "results": results,
        "legend": [*solution.heading, *solution.legend()],
        "extras": extras,
        "notes": [reading.account, *reading.notes],
    }


def _opening(solution: Solution) -> Record:
    """Return as many lines as the page holds, whether that is all, and their copies."""
    room = max(1, _INPUTS_SHOWN // (solution.problem.reading.examples.dimension + 2))
    table, updated = solution.opening(room + 1)
    shown = Table(table.headings, list(table.rows)[:room])
    return {
        "whole": len(updated) <= room,
        "copies": {format: render(shown, format) for format in ("markdown", "latex", "csv")},
        "table": steps_table(shown, solution.problem.rules[0], updated[:room]),
    }


def _repeats(solution: Solution, times: int) -> Record:
    run, *others = solution.runs
    if others:
        raise InputError("repeating takes one column of labels")
    found = repeat(run.examples, run.convention, times, max_epochs=solution.limit)
    return _extra(found.sentence(), found.table()) | {"bars": list(found.bars().values())}


def _extra(sentence: str, *tables: Table) -> Record:
    return {"sentence": sentence, "tables": list(map(page_table, tables))}
