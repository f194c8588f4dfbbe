"""Sheets and their keys as one record, for programs."""

from collections.abc import Sequence

from perceptron.practice.sheets.formats.as_markdown import blocks
from perceptron.practice.sheets.sheet import Sheet
from perceptron.tables.records import Record, convention_record


def record(sheets: Sequence[Sheet]) -> Record:
    """Return a set of sheets. Words are Markdown; records always use a bias and labels 0 and 1."""
    first = sheets[0]
    return {
        "seed": first.request.seed,
        "convention": convention_record(first.request.dialect.rule),
        "instructions": blocks(first.conventions),
        "sheets": [_sheet(sheet) for sheet in sheets],
    }


def _sheet(sheet: Sheet) -> Record:
    problems = [
        {
            "topic": topic.name,
            "marks": topic.marks,
            "question": blocks(problem.question),
            "givens": problem.givens,
            "solution": blocks(topic.marked(problem)),
            "answer": problem.answer,
        }
        for topic, problem in sheet.problems
    ]
    version = sheet.version
    return {
        "version": version.number or 1,
        "name": version.name or None,
        "code": sheet.code,
        "problems": problems,
    }
