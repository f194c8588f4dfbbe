"""What the solver page asks of the package: the trace of a pasted table, or its convention."""

from collections.abc import Iterator
from contextlib import contextmanager

from perceptron.core.conventions import Convention
from perceptron.core.numbers import InputError
from perceptron.core.orders import RANDOM_ORDERS
from perceptron.practice.books import BOOKS, named_book
from perceptron.practice.browser.answers import page_answer
from perceptron.practice.browser.pasted import bounded, read_pasted, read_pasted_test
from perceptron.practice.match.claims import claimed_steps
from perceptron.practice.match.results import match_result
from perceptron.practice.match.steps import match_steps
from perceptron.practice.solving.problem import Problem
from perceptron.practice.solving.setting import Fields, setting, stated, stated_layout, typed_count
from perceptron.practice.solving.solution import solved
from perceptron.tables.records import Record, convention_record

MOST_EPOCHS = 1_000_000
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
        use_bias = convention.get("use_bias", True)
        reading = read_pasted(
            table, selection, use_bias=use_bias, several_classes=name == "multiclass"
        )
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
        times = _count(convention.get("runs", "") * repeats, "the number of runs", MOST_RUNS)
        return page_answer(solved(problem, limit or problem.trace_epochs), times or 1)


def _own_fields(variant: Fields) -> Fields:
    """Return the fields that the form shows for the chosen variant."""
    if variant["name"] == "kernel":
        degree = typed_count(variant["degree"], "the degree")
        return {"degree": degree, "offset": variant["offset"].strip() or None}
    return {"starts": variant["starts"].splitlines()} if variant["name"] == "multiclass" else {}


def epoch_limit(typed: str) -> int | None:
    """Return the limit on epochs in the form, if it has one."""
    return _count(typed, "the limit on epochs", MOST_EPOCHS)


def ticked(notation: Fields) -> Fields:
    """Return the boxes that are ticked. Any other leaves things as the rule or table has them."""
    return {name: value for name, value in notation.items() if value}


def typed_fields(convention: Fields) -> Fields:
    """Return the fields as the command has them. One that the form hides has no say."""
    fields = dict(convention)
    if not fields.get("band", "").strip():
        fields["undecided"] = False
    if fields.get("order") not in RANDOM_ORDERS:
        fields["seed"] = ""
    if fields.get("order") == "given":
        fields["order"] = fields["rows"].strip()
        if not fields["order"]:
            raise InputError("give the order of the rows, such as 3, 1, 2")
    return fields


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
    reading = read_pasted(table, selection, use_bias=convention.get("use_bias", True))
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


def _count(text: str, meaning: str, most: int) -> int | None:
    count = typed_count(text, meaning)
    if count is not None and not 1 <= count <= most:
        raise InputError(f"{meaning} must be from 1 to {most:,} in this page")
    return count
