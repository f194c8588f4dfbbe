"""`perceptron match`: which conventions give the result that I was shown?"""

import argparse
from collections.abc import Sequence

from perceptron.cli import options
from perceptron.cli.output import print_json, print_table, say, say_notes
from perceptron.cli.source import load
from perceptron.core.numbers import InputError
from perceptron.data.file_kinds import decode
from perceptron.data.files import read_bytes
from perceptron.practice.match.findings import Explanation
from perceptron.practice.match.results import match_result
from perceptron.practice.match.steps import match_steps
from perceptron.practice.solving.setting import stated, stated_layout
from perceptron.tables.values import plain


def add_to(commands: options.Commands) -> None:
    """Register the subcommand."""
    parser = commands.add_parser(
        "match",
        help="which conventions give the result that I was shown?",
        description="Search the usual conventions for those that give someone's result or steps. "
        "Give the rule options that the slides state. The start is zero unless it is given; every "
        "other choice is searched.",
    )
    options.add_data(parser)
    shown = parser.add_argument_group("what you were shown")
    either = shown.add_mutually_exclusive_group(required=True).add_argument
    either(
        "--result",
        metavar="W1,W2,B",
        help="the final weights; the bias or threshold may be last, first or left out",
    )
    either(
        "--steps",
        metavar="STEPS",
        help="a file, or '-', with the weights after each update, row or epoch on a line each",
    )
    add = shown.add_argument
    add("--updates", metavar="N", type=options.at_least(0), help="the result's count of updates")
    add("--epochs", metavar="N", type=options.at_least(1), help="the result's count of epochs")
    options.add_rule(parser)
    options.add_notation(parser, steps=False)
    options.add_max_epochs(parser, "100, or more on a table of a few rows")
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    """Print the explanations, or the first step that has none."""
    counts = {"updates": args.updates, "epochs": args.epochs, "max_epochs": args.max_epochs}
    if args.steps is not None and any(count is not None for count in counts.values()):
        raise InputError("--updates, --epochs and --max-epochs go with --result, not with --steps")
    if args.steps == args.file == "-":
        raise InputError("the data and the steps cannot both come from standard input")
    reading = load(args)
    known = stated(vars(args), reading.examples.dimension, reading)
    known |= stated_layout(vars(args))
    if args.steps is None:
        findings = match_result(reading.examples, args.result, **counts, **known)
    else:
        steps = decode(read_bytes(args.steps))
        findings = match_steps(reading.examples, steps, row_numbers=reading.row_numbers, **known)

    listed = findings.explanations or findings.near
    flags = [_flags(explanation, reading.row_numbers) for explanation in listed]
    if args.format == "json":
        record = findings.record()
        for entry, words in zip(record["matches"] or record["near"], flags, strict=True):
            entry["options"] = words
        print_json(record | {"rows": len(reading.examples)}, reading)
        return
    say_notes(args.format, reading)
    say(args.format, *findings.sentences())
    if args.format != "text":
        print_table(args.format, findings.table())
        return
    for explanation, words in zip(listed, flags, strict=True):
        print(f"\n{explanation.conventions}\n  {explanation.how}")
        for name, title in explanation.books.items():
            print(f"  as in {title} (--book {name})")
        lead = "the exact run, to compare" if explanation.candidate.floats else "trace it with"
        print(f"  {lead}: {' '.join(words) or 'no options'}")
    if findings and args.steps is None and args.updates is None:
        advice = "Only the likeliest are listed. To be surer, give --updates or --steps."
        say(args.format, "", advice)


def _flags(explanation: Explanation, row_numbers: Sequence[int]) -> list[str]:
    """Return the options that make `trace` follow `explanation`."""
    rule, notation = explanation.candidate.convention, explanation.candidate.notation
    order: object = rule.order
    if isinstance(rule.order, tuple):
        order = ",".join(str(row_numbers[row - 1]) for row in rule.order)
    needed = {
        f"--weights {','.join(map(plain, rule.weights or ()))}": rule.weights,
        f"--threshold {plain(-rule.bias)}": notation.threshold,
        f"--bias {plain(rule.bias)}": rule.bias and not notation.threshold,
        f"--rate {plain(rule.rate)}{'/t' * rule.decay}": rule.rate != 1 or rule.decay,
        f"--order {order}": order != "cycle",
        f"--tie {rule.tie}": rule.tie != "one",
        f"--band {plain(rule.band or 0)}": rule.band is not None,
        f"--seed {rule.seed}": rule.seed,
        f"--max-epochs {explanation.stopped_at}": explanation.stopped_at,
        "--doubled": rule.doubled,
        "--no-bias": not rule.use_bias,
        "--fixed-bias": rule.fixed_bias,
        "--undecided": rule.undecided,
        "--fold first": notation.bias_first,
    }
    return [word for option in needed if needed[option] for word in option.split()]
