"""`perceptron separable`: a verdict, with its proof."""

import argparse
from typing import TYPE_CHECKING

from perceptron.cli import options
from perceptron.cli.output import print_json, print_table, say, say_notes
from perceptron.cli.progress import solving
from perceptron.cli.source import load
from perceptron.core.unit import Unit
from perceptron.data.reading import Reading
from perceptron.tables.cells import text_cell
from perceptron.tables.records import strings, unit_record
from perceptron.tables.summary import unit_in_words
from perceptron.tables.table import LABEL, POINT, Table
from perceptron.tables.values import Symbol
from perceptron.tables.words import counted

if TYPE_CHECKING:
    from perceptron.theory.separability import Witness

# A witness on wide data has weights of very many digits, which only JSON gives in full.
_READABLE_DENOMINATOR = 10**12
_READABLE_INPUTS = 8


def add_to(commands: options.Commands) -> None:
    """Register the subcommand."""
    parser = commands.add_parser(
        "separable",
        help="a verdict, with its proof",
        description="Decide whether one unit can get every row right. The proof is a separator, "
        "or a few rows whose convex hulls meet; either is checked in exact arithmetic.",
    )
    options.add_data(parser)
    parser.add_argument(
        "--no-bias",
        dest="use_bias",
        action="store_false",
        help="ask for a boundary through the origin, with no row on it",
    )
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    """Print the verdict and its proof."""
    reading = load(args)
    say_notes(args.format, reading)
    with solving("deciding whether the rows are separable"):
        from perceptron.theory.separability import separability

        verdict = separability(reading.examples, use_bias=args.use_bias, tie="mistake")
    if verdict.unit:
        _show_separator(args, reading, verdict.unit)
    elif verdict.witness:
        _show_witness(args, reading, verdict.witness)


def _show_separator(args: argparse.Namespace, reading: Reading, unit: Unit) -> None:
    examples, use_bias = reading.examples, args.use_bias
    rows = f"all {len(examples):,} rows" if len(examples) > 1 else "the row"
    say(args.format, f"separable: this unit gets {rows} right, with no tie.")
    say(args.format, unit_in_words(unit, use_bias=use_bias))
    with solving("looking for the widest margin"):
        from perceptron.theory.margins import best_margin, margin_of

        widest = best_margin(examples, unit, use_bias=use_bias)
        margin = widest or margin_of(unit, examples, use_bias=use_bias)
    radius, gamma = f"{margin.radius:.6g}", f"{margin.gamma:.6g}"
    if args.format == "json":
        record = {
            "separable": True,
            **unit_record(unit),
            "radius": radius,
            "margin": gamma,
            "bound": margin.bound,
            "squared_radius": str(margin.squared_radius),
            "squared_margin": str(margin.squared_margin),
            "margin_is_best": margin.best,
            "widest": unit_record(margin.unit),
        }
        print_json(record, reading)
        return
    say(
        args.format,
        f"{'With the constant 1 appended, the' if use_bias else 'The'} radius is R = {radius}, and "
        f"the widest margin {'of any separator' if margin.best else 'found'} is gamma = {gamma}. "
        f"So from zero, row by row at a steady rate and with no band, the rule makes at most "
        f"{counted(margin.bound, 'update')}: the whole part of (R/gamma)^2.",
    )
    if args.format != "text":
        row = (unit.weights, unit.bias, radius, gamma, margin.bound)
        print_table(args.format, Table(["weights", "bias", "radius", "margin", "bound"], [row]))


def _show_witness(args: argparse.Namespace, reading: Reading, witness: "Witness") -> None:
    examples, numbers = reading.examples, reading.row_numbers
    if args.format == "json":
        rows = [{"row": numbers[i - 1], "weight": str(w)} for i, w in witness.weights.items()]
        print_json({"separable": False, "witness": rows, "point": strings(witness.point)}, reading)
        return
    short = all(w.denominator < _READABLE_DENOMINATOR for w in witness.weights.values())
    narrow = examples.dimension <= _READABLE_INPUTS
    point = f", {text_cell(witness.point)}" if short and narrow else ""
    reason = (
        f"The weights of each class sum to 1, and both weighted averages are one point{point}. "
        "It lies in both convex hulls, so no boundary has the classes on opposite sides."
        if args.use_bias
        else f"The weighted sums of the two classes are one point{point}. Without a bias, "
        "one of these rows is therefore on the wrong side, or on the boundary itself."
    )
    say(
        args.format,
        f"not separable{'' if args.use_bias else ' without a bias'}: these rows prove it "
        f"({len(witness.weights)} of {len(examples):,}).",
    )
    lines = [
        (numbers[i - 1], examples.labels[i - 1], w if short else float(w), examples.points[i - 1])
        for i, w in sorted(witness.weights.items(), key=lambda row: examples.labels[row[0] - 1])
    ]
    width = 4 if narrow else 3
    headings: list[str | Symbol] = ["row", LABEL, "weight", POINT]
    print_table(args.format, Table(headings[:width], [line[:width] for line in lines]))
    say(args.format, reason + " These weights are rounded; --json has them exactly." * (not short))
