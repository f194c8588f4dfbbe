"""The marker's table: a row for each student, and a column of answers for each problem."""

import re
from collections.abc import Sequence

from perceptron.practice.sheets.formats.html_maths import plain_words
from perceptron.practice.sheets.parts import Problem
from perceptron.practice.sheets.sheet import Sheet
from perceptron.tables.cells import text_cell
from perceptron.tables.formats import csv_lines
from perceptron.tables.table import Table
from perceptron.tables.words import counted

# What a spreadsheet would turn into a number, a date or a truth value, and show differently.
_RETYPED = re.compile(r"(?![1-9]\d{0,10}$)([-+($]*[\d.][\d\s.,:/e%)+-]*|true|false)", re.I)


def write(sheets: Sequence[Sheet]) -> str:
    """Return the whole file. The mark at its start makes Excel read it as UTF-8."""
    headings = [
        f"{number}. {topic.title} ({counted(topic.marks, 'mark')})"
        for number, (topic, _) in enumerate(sheets[0].problems, start=1)
    ]
    rows = [
        (
            sheet.version.number or 1,
            "'" * bool(_RETYPED.fullmatch(sheet.version.name)) + sheet.version.name,
            f"Sheet {sheet.code}",
            *(_answers(problem) for _, problem in sheet.problems),
            "",
        )
        for sheet in sheets
    ]
    table = Table(["Version", "Name", "Sheet", *headings, f"Mark out of {sheets[0].marks}"], rows)
    return "\ufeff" + "".join(f"{line}\r\n" for line in csv_lines(table))


def _answers(problem: Problem) -> str:
    parts = (f"{plain_words(ask.prompt)} {text_cell(ask.value)}" for ask in problem.asks)
    return f"{'; '.join(parts)}. {plain_words(problem.for_marker)}".strip()
