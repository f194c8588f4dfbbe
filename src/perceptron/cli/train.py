"""`perceptron train`: a summary of the run."""

import argparse

from perceptron.cli import options, plot, results
from perceptron.cli.outlook import Outlook, is_quick
from perceptron.cli.output import print_aside, print_json, print_table, say, say_notes
from perceptron.cli.progress import progress_line, working
from perceptron.cli.source import load_problem
from perceptron.core.numbers import InputError
from perceptron.core.training import MAX_EPOCHS
from perceptron.learners.variants.catalogue import VARIANTS
from perceptron.learners.variants.runs import AnyRun
from perceptron.practice.solving.classic import ClassicSolution
from perceptron.practice.solving.problem import Problem
from perceptron.practice.solving.repeats import Repeats, check_repeats, repeat
from perceptron.practice.solving.solution import solved

MOST_EPOCHS = 1_000_000
# Allowances of multiplications. Counting work, not seconds, gives every machine the same answer.
_FIRST_TRY, _SECOND_TRY = 10**9, 2 * 10**10
# A falling rate keeps a run in Python, on ever longer fractions.
_COST_OF_FRACTIONS = 1000


def add_to(commands: options.Commands) -> None:
    """Register the subcommand."""
    parser = commands.add_parser(
        "train",
        help="a summary of the run",
        description="Run the learning rule exactly, and say where it stopped and why.",
    )
    options.add_data(parser)
    options.add_rule(parser)
    options.add_max_epochs(
        parser,
        f"{MAX_EPOCHS:,}, or {MOST_EPOCHS:,} if the rows are separable by a margin that gives "
        "hope; fewer on a large table",
    )
    options.add_test(parser)
    parser.add_argument(
        "--repeat",
        metavar="N",
        type=options.at_least(1),
        help="train N times in random orders, and give the mean and the spread of the updates",
    )
    plot.add_options(parser)
    options.add_notation(parser, steps=False)
    options.add_variant(parser)
    options.add_output(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    """Train, and print the outcome."""
    plot.check(args)
    if args.repeat and args.variant:
        raise InputError("--repeat is for the classic rule; leave out --variant")
    format, problem = args.format, load_problem(args, not (args.repeat or args.plot))
    if args.repeat:
        check_repeats(problem.rules[0], args.repeat)
    solution = solved(problem, args.max_epochs or _first_limit(problem), progress_line)
    say_notes(format, problem.reading)
    outlooks: results.Outlooks
    if isinstance(solution, ClassicSolution) and not args.max_epochs:
        outlooks = _persist(format, solution)
    else:
        outlooks = results.outlooks(solution)
        results.say_results(format, solution)
    if format != "json":
        results.say_advice(format, solution, outlooks)
        results.say_predictions(format, solution, as_table=True)
    repeats = _repeats(args, problem, solution.runs[0]) if args.repeat else None
    if format == "json":
        more = repeats.record() if repeats else {}
        print_json(results.record(solution, outlooks) | more, problem.reading)
    elif repeats:
        say(format, "", f"That was the first run. {repeats.sentence()}")
        (print_aside if args.test else print_table)(format, repeats.table())
    elif format != "text" and not args.test:
        print_table(format, solution.summary_table())
    if args.plot:
        plot.save(args, problem.reading, repeats or solution.runs[0])


def _persist(format: str, solution: ClassicSolution) -> list[Outlook]:
    """Give a second try to each run that it could bring to an end, and print the results."""
    limit = _second_limit(solution.problem)
    # Whether a run goes on is settled before anything is said, unless settling it takes a while.
    if early := not is_quick(solution.problem.reading.examples):
        results.say_results(format, solution)
    outlooks = [Outlook(run, thorough=True) for run in solution.runs]
    going = [
        k for k, ahead in enumerate(outlooks) if ahead.is_promising and limit > ahead.run.epochs
    ]
    if early and going:
        say(format, "The rows are separable, so training goes on.")
    for k in going:
        with progress_line(limit, solution.runs[k].updates) as progress:
            outlooks[k].run = solution.runs[k] = solution.trainings[k].until(limit, progress)
    if going or not early:
        results.say_results(format, solution)
    return outlooks


def _affordable(problem: Problem, allowance: int) -> int:
    examples, rule = problem.reading.examples, problem.rules[0]
    epoch = len(examples) * (examples.dimension + 7) * (_COST_OF_FRACTIONS if rule.decay else 1)
    if rule.order in ("reshuffle", "random"):
        epoch += 500 * len(examples)
    return max(10, allowance // epoch)


def _first_limit(problem: Problem) -> int:
    if problem.variant:
        return VARIANTS[problem.variant].max_epochs
    return min(MAX_EPOCHS, _affordable(problem, _FIRST_TRY))


def _second_limit(problem: Problem) -> int:
    most = 10 * MAX_EPOCHS if problem.rules[0].decay else MOST_EPOCHS
    return min(most, _affordable(problem, _SECOND_TRY))


def _repeats(args: argparse.Namespace, problem: Problem, first: AnyRun) -> Repeats:
    examples, rule, begun = first.examples, first.convention, [0]
    # If one order converges under a bias that learns, every order does.
    sure = first.status == "converged" and rule.bias_learns
    usual = _second_limit(problem) if sure else max(first.epochs, _first_limit(problem))
    limit = args.max_epochs or usual
    with working(lambda: f"run {begun[-1]:,} of {args.repeat:,}"):
        return repeat(examples, rule, args.repeat, max_epochs=limit, progress=begun.append)
