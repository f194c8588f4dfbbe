"""The options that several subcommands share, and what they mean."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from typing import TypeAlias, get_args

from perceptron.core.gates import GATES
from perceptron.core.notation import Fold
from perceptron.core.numbers import InputError
from perceptron.core.unit import Tie
from perceptron.learners.variants.catalogue import VARIANTS
from perceptron.practice.books import BOOKS
from perceptron.practice.solving.setting import typed_count
from perceptron.tables.formats import FORMATS

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

# An option that a book may have set has a --no- form.
_SWITCH = argparse.BooleanOptionalAction


def add_data(parser: argparse.ArgumentParser) -> None:
    """Add the file, and the options that say how to read it."""
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"a table as text, ARFF, LIBSVM, .xlsx, .xls or .ods, "
        f"'-' for standard input, or a gate: {', '.join(GATES)}",
    )
    add = parser.add_argument_group("data").add_argument
    add(
        "--label",
        metavar="COLUMN",
        help="the column of classes, by name or by position from 1 (default: the one headed "
        "label, class or target, or else the last)",
    )
    add(
        "--positive",
        metavar="VALUE",
        help="the label of class 1, set against the rest (default: the larger of two numbers, "
        "or the later of two words in the alphabet)",
    )
    add("--negative", metavar="VALUE", help="the label of class 0; other classes are left out")
    add(
        "--features",
        metavar="A,B",
        type=lambda text: [name.strip() for name in text.split(",")],
        help="the columns of inputs, by name, position or range such as 2-5 (default: all but "
        "the label)",
    )
    add("--drop-missing", action="store_true", help="leave out rows that have missing values")
    add(
        "--header",
        action=argparse.BooleanOptionalAction,
        help="whether the first row holds names (default: judged from the cells)",
    )
    add("--skip", metavar="N", type=at_least(0), help="skip N lines above the table")
    add(
        "--skip-end",
        metavar="N",
        type=at_least(0),
        help="leave out the last N rows, such as totals",
    )
    add(
        "--decimal",
        choices=["point", "comma"],
        help="the decimal mark (default: judged from the numbers)",
    )


def add_rule(parser: argparse.ArgumentParser, for_sheet: bool = False) -> None:
    """Add an option for each part of a `Convention`. One that is not given is `None`."""
    group = parser.add_argument_group("rule")
    add = group.add_argument
    add(
        "--book",
        choices=list(BOOKS),
        metavar="NAME",
        help=f"take the rule and the notation of a book or course: {', '.join(BOOKS)}; any other "
        "option overrides it",
    )
    add(
        "--rate",
        metavar="R",
        help="the learning rate, or R/t to divide it by the epoch (default: 1)",
    )
    add("--weights", metavar="W1,W2", help="the starting weights (default: zeros)")
    constant = group.add_mutually_exclusive_group().add_argument
    constant("--bias", metavar="B", help="the starting bias (default: 0)")
    constant(
        "--threshold",
        metavar="T",
        help="the starting threshold, which is minus the bias; thresholds are then shown in "
        "place of biases",
    )
    constant("--no-bias", dest="use_bias", action="store_false", default=None, help="use no bias")
    add(
        "--tie",
        choices=get_args(Tie),
        help="a score of zero is class 1, class 0, or always a mistake (default: one)",
    )
    add(
        "--order",
        metavar="ORDER",
        help="cycle goes round the rows (the default); restart goes back to the first after each "
        "update; batch sums each epoch's corrections; shuffle cycles in one random order; "
        "reshuffle draws a new one for each epoch; random corrects a random wrong row each time; "
        "and a list such as 3,1,2 gives the rows of each epoch",
    )
    add("--band", metavar="D", help="update while the signed score is at most D")
    add(
        "--doubled", action=_SWITCH, help="put labels ±1 into (y - output), which doubles each step"
    )
    if not for_sheet:
        add("--fixed-bias", action=_SWITCH, help="keep the bias or threshold at its start")
        add("--undecided", action=_SWITCH, help="give no class to a score within the band")
        add("--seed", metavar="N", help="the number that fixes a random order (default: 0)")


def add_notation(parser: argparse.ArgumentParser, steps: bool = True) -> None:
    """Add an option for each part of a `Notation`, less those for `steps` if none are shown."""
    add = parser.add_argument_group("notation").add_argument
    add(
        "--signed-labels",
        action=_SWITCH,
        help="write the classes as -1 and 1 (default: if the table does)",
    )
    add(
        "--fold",
        choices=[*get_args(Fold), "none"],
        help="write the bias as the first or last weight, on a constant input",
    )
    if steps:
        add("--changes", action=_SWITCH, help="show the change that each step makes to the weights")
        add("--sums", action=_SWITCH, help="show the sum behind each score")


def add_variant(parser: argparse.ArgumentParser) -> None:
    """Add `--variant`, and the options that only a variant has."""
    add = parser.add_argument_group("variant").add_argument
    add(
        "--variant",
        choices=list(VARIANTS),
        metavar="NAME",
        help=f"use a relative of the classic rule: {', '.join(VARIANTS)}",
    )
    add(
        "--start",
        metavar="CLASS=W,B",
        action="append",
        help="for multiclass, one class's starting weights and bias, such as b=0,0,1; "
        "repeat it for each class that does not start from zero",
    )
    add("--degree", metavar="N", type=at_least(1), help="for kernel, its power (default: 2)")
    add("--offset", metavar="C", help="for kernel, what it adds to the dot product (default: 1)")


def add_test(parser: argparse.ArgumentParser) -> None:
    """Add the file of rows to classify."""
    parser.add_argument(
        "--test",
        metavar="FILE",
        help="classify the rows of a second table; if it has labels, count the errors too",
    )


def add_max_epochs(parser: argparse.ArgumentParser, default: str) -> None:
    """Add the limit on epochs; `default` says in words what happens without one."""
    help = f"stop after N epochs (default: {default})"
    parser.add_argument("--max-epochs", metavar="N", type=at_least(1), help=help)


def add_output(parser: argparse.ArgumentParser) -> None:
    """Add the choice between JSON and a table."""
    add = parser.add_argument_group("output").add_mutually_exclusive_group().add_argument
    add(
        "--format",
        choices=[*FORMATS, "json"],
        default="text",
        help="how to write the table; for all but text, the words go to standard error",
    )
    add(
        "--json",
        dest="format",
        action="store_const",
        const="json",
        help="print JSON, with exact numbers as strings",
    )


def at_least(least: int) -> Callable[[str], int]:
    """Return a reader of whole numbers from `least` up, which accepts `1e6` too."""

    def whole(text: str) -> int:
        with suppress(InputError):
            if (value := typed_count(text, "it")) is not None and value >= least:
                return value
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number from {least} up")

    return whole
