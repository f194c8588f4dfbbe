"""The table that FILE names, and the problem that the options set on it."""

import argparse
import shlex
import sys
from contextlib import nullcontext
from dataclasses import fields
from pathlib import Path
from typing import Any

from perceptron.cli.progress import working
from perceptron.core.gates import GATES, gate
from perceptron.core.numbers import InputError
from perceptron.data.files import file_grid, read_file
from perceptron.data.held_out import HeldOut, for_second_table, held_out
from perceptron.data.reading import Reading, read_text
from perceptron.data.selection import Selection, TableError
from perceptron.practice.solving.problem import Problem
from perceptron.practice.solving.setting import setting
from perceptron.tables.formats import render
from perceptron.tables.table import examples_table

_PLACEHOLDERS = {"label": "COLUMN", "features": "A,B", "positive": "VALUE"}


def load(args: argparse.Namespace, several_outputs: bool = False) -> Reading:
    """Read the examples."""
    is_typed = args.file == "-" and sys.stdin.isatty()
    try:
        with nullcontext() if is_typed else working("reading the table"):
            reading = _read(args.file, _selection(args))
    except TableError as error:
        raise InputError(error.spelt(_option)) from error
    if len(reading.outputs) > 1 and not several_outputs:
        raise InputError("this takes one column of labels; give each to --label in turn")
    return reading


def load_problem(args: argparse.Namespace, several_outputs: bool = True) -> Problem:
    """Read all that `trace` or `train` is given, so that any fault in it stops before training."""
    for option, name in ("start", "multiclass"), ("degree", "kernel"), ("offset", "kernel"):
        if getattr(args, option) is not None and args.variant != name:
            raise InputError(f"--{option} goes with --variant {name}")
    reading = load(args, several_outputs and not args.variant)
    rules, notation = setting(vars(args), reading)
    if args.variant == "multiclass" and args.negative is not None and args.positive is None:
        raise InputError("with --variant multiclass, --negative needs --positive")
    return Problem(
        reading,
        rules,
        notation,
        test=None if args.test is None else _load_test(args, reading),
        variant=args.variant,
        book=args.book,
        starts=args.start or (),
        grouped=args.positive is not None,
        degree=args.degree,
        offset=args.offset,
    )


def _load_test(args: argparse.Namespace, reading: Reading) -> HeldOut:
    if args.test == args.file == "-":
        raise InputError("the two tables cannot both come from standard input")
    selection = for_second_table(_selection(args), reading)
    try:
        with working("reading the test rows"):
            return held_out(file_grid(args.test, selection), reading, selection)
    except TableError as error:
        shared = [r for r in error.remedies if r.choice.keys() <= {"drop_missing", "decimal"}]
        message = TableError(error.cause, *shared).spelt(_option)
        raise InputError(f"in '{args.test}', {message}") from error


def _selection(args: argparse.Namespace) -> Selection:
    given: dict[str, Any] = vars(args) | {"use_bias": args.use_bias is not False}
    given["several_classes"] = given.get("variant") == "multiclass"
    return Selection(**{f.name: given[f.name] for f in fields(Selection) if f.name in given})


def _option(field: str, value: Any) -> str:
    name = field.removeprefix("use_").replace("_", "-")
    if isinstance(value, bool):
        return f"--{name}" if value else f"--no-{name}"
    if value is None:
        return f"--{name} {_PLACEHOLDERS[field]}"
    text = ",".join(value) if isinstance(value, list) else str(value)
    return f"--{name}{'=' if text.startswith('-') else ' '}{shlex.quote(text)}"


def _read(name: str, selection: Selection) -> Reading:
    """A file that exists wins over a gate of the same name."""
    if name.lower() in GATES and not Path(name).is_file():
        return read_text(render(examples_table(gate(name)), "csv"), selection)
    try:
        if name != "-":
            Path(name).stat()
    except FileNotFoundError as error:
        raise InputError(
            f"there is no file '{name}'; give a path, '-' for standard input, "
            f"or a gate: {', '.join(GATES)}"
        ) from error
    except OSError as error:
        raise InputError(f"cannot read '{name}': {error.strerror}") from error
    return read_file(name, selection)
