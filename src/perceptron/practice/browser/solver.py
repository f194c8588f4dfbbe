"""What the solver page asks of the package: the trace of a pasted table, or its convention."""

from collections.abc import Iterator
from contextlib import contextmanager

from perceptron.core.conventions import Convention
from perceptron.core.numbers import InputError
from perceptron.core.orders import RANDOM_ORDERS
from perceptron.practice.books import BOOKS, named_book
from perceptron.practice.browser.answers import page_answer
from perceptron.practice.browser.form import (
    bounded,
    bounded_count,
    epoch_limit,
    read_pasted,
    read_pasted_test,
    ticked,
    typed_fields,
)
from perceptron.practice.match.claims import claimed_steps
from perceptron.practice.match.results import match_result
from perceptron.practice.match.steps import match_steps
from perceptron.practice.solving.problem import Problem
from perceptron.practice.solving.setting import Fields, setting, stated, stated_layout, typed_count
from perceptron.practice.solving.solution import solved
from perceptron.tables.records import Record, convention_record

MOST_RUNS = 10_000


def books() -> Record:
    """Return the menu of textbooks, each with the fields that it sets."""
    return {
        name: {
            "title": book.title,
            "convention": convention_record(book.convention),
            "notation": vars(book.notation),
        }
        for name, book in BOOKS.items()
    }


def solve(
    table: str,
    selection: Fields,
    convention: Fields,
    max_epochs: str = "",
    notation: Fields | None = None,
    variant: Fields | None = None,
    test: str = "",
    book: str = "",
) -> Record:
    """Return the results of training on `table`, its steps, and whatever else the form asks for."""
    name = (variant or {}).get("name")
    with _blaming("table"):
        reading = read_pasted(table, selection, convention, several_classes=name == "multiclass")
        if name and len(reading.outputs) > 1:
            raise InputError("only the classic rule takes several columns of labels")
    with _blaming("max_epochs"):
        limit = epoch_limit(max_epochs)
    with _blaming("test"):
        test_rows = read_pasted_test(test, reading, selection) if test.strip() else None
    with _blaming("convention"):
        rules, written = setting({**typed_fields(convention), **ticked(notation or {})}, reading)
        grouped = bool(selection.get("positive", "").strip())
        own = _own_fields(variant) if variant else {}
        problem = Problem(reading, rules, written, test_rows, name, book, grouped=grouped, **own)
        repeats = rules[0].order in RANDOM_ORDERS and not name
        times = bounded_count(convention.get("runs", "") * repeats, "the number of runs", MOST_RUNS)
        return page_answer(solved(problem, limit or problem.trace_epochs), times or 1)


def _own_fields(variant: Fields) -> Fields:
    """Return the fields that the form shows for the chosen variant."""
    if variant["name"] == "kernel":
        degree = typed_count(variant["degree"], "the degree")
        return {"degree": degree, "offset": variant["offset"].strip() or None}
    return {"starts": variant["starts"].splitlines()} if variant["name"] == "multiclass" else {}


def match(
    table: str,
    selection: Fields,
    convention: Fields,
    shown: str,
    updates: str = "",
    epochs: str = "",
    notation: Fields | None = None,
    book: str = "",
) -> Record:
    """Find the conventions that give `shown`: a result, or a step on each line.

    Whatever the form changes from the course's, or `book` settles, is taken as stated.
    """
    reading = read_pasted(table, selection, convention)
    examples, usual = reading.examples, vars(Convention())
    fields = {**typed_fields(convention), **(notation or {})}
    rule = vars(Convention(**stated(fields, examples.dimension, reading)))
    settled = named_book(book).rule if book else {}
    known = {name: v for name, v in rule.items() if v != usual[name] or name in settled}
    # The form already holds the book's notation, and an empty choice there means "apart".
    known |= stated_layout({**fields, "book": book, "fold": fields.get("fold") or "none"})
    if len(claimed_steps(bounded(shown), examples.dimension).lines) > 1:
        findings = match_steps(examples, shown, row_numbers=reading.row_numbers, **known)
    else:
        findings = match_result(
            examples,
            shown,
            updates=typed_count(updates, "the number of updates"),
            epochs=typed_count(epochs, "the number of epochs"),
            **known,
        )
    return {**findings.record(), "notes": [reading.account, *reading.notes]}


@contextmanager
def _blaming(field: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        error.field = field
        raise
