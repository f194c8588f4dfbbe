"""The names that every page can use without importing them."""

import ast
import inspect
import traceback
from collections.abc import Iterable, Sequence
from fractions import Fraction
from textwrap import dedent
from typing import Any

from markdown_exec import code_block

import perceptron
from book.faults import CheckError
from book.page_tools import facts
from book.page_tools.figures import figure
from book.page_tools.signatures import without_any
from book.run.recording import current_file, current_record, html
from perceptron.practice.slips import SLIPS, training_slips
from perceptron.tables import values, words
from perceptron.tables.cells import prose_cell
from perceptron.tables.formats import markdown_lines
from perceptron.tables.formulas import linear_form, working
from perceptron.tables.table import Table, examples_table, trace_table


def table(headings: Table | Sequence[object], rows: Iterable[Iterable[object]] = ()) -> None:
    """Print a table. Columns of numbers are aligned to the right."""
    if isinstance(headings, Table):
        rows, headings = headings.rows, headings.headings
    body = [list(row) for row in rows]
    if not body or any(len(row) != len(headings) for row in body):
        raise CheckError(f"a table needs rows, each with {len(headings)} cells")
    print("", *markdown_lines(Table(headings, body), prose_cell), "", sep="\n")


def fill_in(headings: Sequence[object], rows: Iterable[Iterable[object]], *, given: int) -> None:
    """Print a table. A slide shows its first `given` columns, and fills in the rest by rows."""
    html(f'<div data-given="{given}"></div>')
    table(headings, rows)


def listing(definition: Any, docstring: bool = False) -> None:
    """Print the source of a function or class of the package."""
    definition = inspect.unwrap(getattr(definition, "py_func", definition))
    lines = dedent(inspect.getsource(definition)).splitlines()
    node = ast.parse("\n".join(lines)).body[0]
    if (
        not docstring
        and isinstance(node, ast.FunctionDef | ast.ClassDef)
        and ast.get_docstring(node)
    ):
        del lines[node.body[0].lineno - 1 : node.body[0].end_lineno]
    title = f"{definition.__module__.replace('.', '/')}.py"
    print("", code_block("python", without_any("\n".join(lines)), title=title), "", sep="\n")


def typed(written: str, *, why: str) -> str:
    """Let a typed numeral through the gate. Each use is listed in public, with its reason."""
    if len(why.split()) < 2:
        raise CheckError("the numeral gate's escape needs a reason, in a few words")
    current_record().escapes.append((written, why))
    return written


def slip(name: str, /, **answers: Any) -> None:
    """Record the wrong answers that a slip gives. `name` is a known slip, or a sentence."""
    frames = traceback.walk_stack(inspect.currentframe())
    line = next((n for frame, n in frames if frame.f_code.co_filename == current_file()), 1)
    current_record().slips.append((line, slip_message(name), answers))


def slip_message(name: str) -> str:
    """Return what to tell a reader who makes a slip. `name` is a known slip, or a sentence."""
    if name not in SLIPS and " " not in name:
        raise CheckError(f"unknown slip '{name}'; use {', '.join(SLIPS)}, or a sentence")
    return SLIPS.get(name, name)


def run_slips(
    examples: perceptron.Examples,
    convention: perceptron.Convention | None = None,
    epochs: int | None = None,
) -> None:
    """Record every slip of a training run whose answers are `w`, `b` and `updates`."""
    for name, answers in training_slips(examples, convention or perceptron.Convention(), epochs):
        slip(name, **answers)


_TOOLS: list[Any] = [
    *(values.text, values.maths, values.frac, values.paren, values.rounded, values.percent),
    *(values.sci, words.words, words.ordinal, words.listed, values.matrix),
    *(facts.cite, facts.citep, facts.year, working, linear_form, trace_table, examples_table),
    *(table, fill_in, figure, listing, typed),
]
_FOR_EXERCISES: list[Any] = [
    *(slip, run_slips, Fraction, perceptron.Unit, perceptron.Examples, perceptron.Convention),
    *(perceptron.gate, perceptron.train),
]
PAGE_TOOLS = {tool.__name__: tool for tool in _TOOLS} | {"facts": facts.Facts()}
EXERCISE_TOOLS = PAGE_TOOLS | {tool.__name__: tool for tool in _FOR_EXERCISES}
