"""Moodle XML: a category for each topic, of embedded-answer and multiple-choice questions."""

from collections.abc import Sequence
from html import escape
from xml.etree.ElementTree import Element

from perceptron.core.numbers import Number
from perceptron.practice.sheets.banks.markup import document, node
from perceptron.practice.sheets.banks.questions import PLACES, Pool, Question
from perceptron.tables.values import decimal, round_to

_DIGITS = 9


def write(title: str, pools: Sequence[Pool]) -> str:
    """Return the whole file."""
    quiz = node("quiz")
    for pool in pools:
        # A slash parts a category from its parent, unless it is doubled and has blanks beside it.
        path = f"$course$/top/{escape(title, quote=False).replace('/', ' // ')}/{pool.topic}"
        quiz.append(node("question", node("category", node("text", path)), type="category"))
        quiz.extend(_question(question, pool.marks) for question in pool.questions)
    return document(quiz)


def _question(question: Question, marks: int) -> Element:
    text = question.text if question.is_one_choice else question.with_blanks(_blank)
    common = [
        node("name", node("text", question.name)),
        _html("questiontext", text),
        _html("generalfeedback", question.feedback),
        node("defaultgrade", str(marks)),
    ]
    if not question.is_one_choice:
        return node("question", *common, type="cloze")
    (ask,) = question.asks
    return node(
        "question",
        *common,
        node("single", "true"),
        node("shuffleanswers", "false"),
        node("answernumbering", "none"),
        *(_html("answer", escape(c), fraction=100 * (c == ask.value)) for c in ask.choices),
        type="multichoice",
    )


def _blank(value: Number | str, choices: Sequence[str]) -> str:
    if isinstance(value, str):
        options = "~".join(f"{'=' * (choice == value)}{choice}" for choice in choices)
        return f"{{1:MULTICHOICE:{options}}}"
    tolerance = "0" if round_to(value, PLACES) == value else f"0.{'0' * PLACES}5"
    return f"{{1:NUMERICAL:={decimal(round_to(value, _DIGITS))}:{tolerance}}}"


def _html(tag: str, markup: str, **attributes: object) -> Element:
    return node(tag, node("text", markup), format="html", **attributes)
