"""`perceptron trace`: the table of steps, as one works it by hand."""

import argparse
import sys
from contextlib import nullcontext

from perceptron.cli import options, results
from perceptron.cli.output import print_json, print_table, say, say_notes
from perceptron.cli.progress import progress_line, working
from perceptron.cli.source import load_problem
from perceptron.practice.solving.problem import TRACED_STEPS
from perceptron.practice.solving.solution import solved


def add_to(commands: options.Commands) -> None:
    """Register the subcommand."""
    parser = commands.add_parser(
        "trace",
        help="the table of steps, as one works it by hand",
        description="Run the learning rule exactly, and print a line for each row presented.",
    )
    options.add_data(parser)
    options.add_rule(parser)
    options.add_max_epochs(parser, f"as many as make {TRACED_STEPS:,} steps")
    parser.add_argument(
        "--updates-only", action="store_true", help="leave out the steps that change nothing"
    )
    options.add_test(parser)
    options.add_notation(parser)
    options.add_variant(parser)
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    """Print the steps as they are taken, and then how the run ended."""
    format, problem = args.format, load_problem(args)
    solution = solved(problem, args.max_epochs or problem.trace_epochs, progress_line)
    if format == "json":
        record = results.record(solution, results.outlooks(solution))
        print_json(record, problem.reading, solution.step_records(args.updates_only))
        return
    say_notes(format, problem.reading)
    if format != "csv" and (gram := solution.gram_table):
        print_table(format, gram)
        print()
    # On a screen or in a pager, the lines themselves show progress.
    to_file = sys.stdout.seekable() and not sys.stdout.isatty()
    with working("writing the steps") if to_file else nullcontext():
        print_table(format, solution.step_table(args.updates_only))
    say(format, "", *solution.legend())
    results.say_results(format, solution)
    results.say_advice(format, solution, results.outlooks(solution))
    results.say_predictions(format, solution, as_table=False)
