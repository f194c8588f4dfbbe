"""A run in a few sentences. Each is true under every convention."""

from collections.abc import Iterator
from itertools import islice

from perceptron.core.conventions import Convention
from perceptron.core.notation import Notation
from perceptron.core.runs import Run
from perceptron.core.unit import Unit
from perceptron.tables.formats import render
from perceptron.tables.table import Table, trace_table
from perceptron.tables.values import plain
from perceptron.tables.words import counted

STEPS_IN_A_NOTEBOOK = 60

_ORDERS: dict[object, str] = {
    "batch": "Corrections add up in 'after', and take effect when the epoch ends.",
    "restart": "Each return to the first row starts a new epoch.",
    "shuffle": "The rows are shuffled once, with the seed {}.",
    "reshuffle": "The rows are shuffled before each epoch, with the seed {}.",
    "random": "Each epoch tries rows at random, with the seed {}, and ends at its first update.",
}


def work_done(updates: int, epochs: int) -> str:
    """Return `5 updates in 4 epochs`."""
    return f"{counted(updates, 'update')} in {counted(epochs, 'epoch')}"


def outcome(run: Run) -> str:
    """Return a sentence that starts with the status of `run`, and says what it means."""
    work = work_done(run.updates, run.epochs)
    if run.status == "converged":
        return f"converged: {work}, the last of them clean."
    rows = f"{run.errors:,} of {counted(len(run.examples), 'row')}"
    wrong = f"The last weights get {rows} wrong{' or undecided' * run.convention.undecided}"
    if not run.errors and not is_settled(run):
        wrong += ", but leave a score within the band"
    if run.status == "limit":
        return f"limit: stopped after {work}, without a clean one. {wrong}."
    return (
        f"cycle: after {work}, the weights are those that epoch {run.cycle_start} started with, "
        f"so the run repeats for ever. {wrong}."
    )


def is_settled(run: Run) -> bool:
    """Return whether another epoch would make no update."""
    band = run.convention.band
    if run.errors or band is None or run.status == "converged":
        return not run.errors
    return not any(-band <= run.unit.score(x) <= band for x, _ in run.examples)


def cycle_proves(rule: Convention) -> str:
    """Return what a cycle shows about the rows, by the convergence theorem."""
    if rule.bias_learns:
        return "The rows are not separable."
    proved = "No boundary through the origin has every row strictly on its own side."
    if rule.bias:
        return f"{proved} The rows may still be separable, since the bias was not free to move."
    return proved


def verdict(run: Run) -> list[str]:
    """Return how `run` ended, and what that alone proves."""
    return [outcome(run), *[cycle_proves(run.convention)] * (run.status == "cycle")]


def unit_in_words(unit: Unit, notation: Notation | None = None, use_bias: bool = True) -> str:
    """Return `weights (1, 1), bias -1`, or the same with a threshold."""
    written = notation or Notation()
    if not use_bias:
        return f"weights {plain(unit.weights)}, no bias"
    constant = f"{_constant(written)} {plain(written.constant(unit))}"
    folded = f"; as one vector, {plain(written.unit(unit))}" if written.fold else ""
    return f"weights {plain(unit.weights)}, {constant}{folded}"


def legend(rule: Convention, notation: Notation) -> Iterator[str]:
    """Explain how a trace is written, and the lines that would otherwise look like slips."""
    name = _constant(notation)
    if rule.use_bias and notation.fold:
        x0 = -1 if notation.threshold else 1
        yield f"The {name} is the {notation.fold} weight, on a constant input of {x0}."
    elif rule.use_bias:
        scored = ", and a score has the threshold taken away" * notation.threshold
        yield f"Units are written (weights; {name}){scored}."
    if rule.use_bias and rule.fixed_bias:
        yield f"The {name} is fixed, so no update moves it."
    if rule.band is not None:
        scores = f"A score from {plain(-rule.band)} to {plain(rule.band)}"
        if rule.undecided:
            mark = 0 if notation.signed_labels else "-"
            yield f"{scores} gives the output '{mark}', for undecided, and causes an update."
        else:
            yield f"{scores} causes an update, whatever the output."
    if rule.tie == "mistake" and not rule.undecided:
        yield "An output of '-' is a tie, which is an error in either class."
    if rule.doubled and not notation.explains(rule):
        yield "Each update is twice the rate times the row."
    if rule.order in _ORDERS:
        yield _ORDERS[rule.order].format(rule.seed)


def summary_table(*runs: Run) -> Table:
    """Return the outcome of each run on a line."""
    return Table(
        ["status", "weights", "bias", "updates", "epochs", "rows wrong"],
        [(run.status, run.weights, run.bias, run.updates, run.epochs, run.errors) for run in runs],
    )


def run_html(run: Run) -> str:
    """Return what a notebook shows for `run`: its summary, and its first steps on request."""
    steps = list(islice(run.steps(), STEPS_IN_A_NOTEBOOK + 1))
    shown = steps[:STEPS_IN_A_NOTEBOOK]
    title = f"{'All' if shown == steps else 'The first'} {counted(len(shown), 'step')}"
    return (
        f"{render(summary_table(run), 'html')}\n"
        f"<details><summary>{title}</summary>\n{render(trace_table(shown), 'html')}\n</details>"
    )


def _constant(notation: Notation) -> str:
    return "threshold" if notation.threshold else "bias"
