"""Runs measured against the mistake bound, for chapter 6."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from statistics import median
from typing import NamedTuple

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Convention, Examples, Unit, train
from perceptron.core.numbers import Vector
from perceptron.core.runs import Run
from perceptron.core.unit import Tie
from perceptron.data.datasets import iris, penguins
from perceptron.figures.theory import convergence as draw
from perceptron.tables.values import text
from perceptron.theory.capacity import separable_labellings
from perceptron.theory.convergence import broken_inequalities, doubling_family
from perceptron.theory.margins import Margin, best_margin
from perceptron.theory.preparation import centred, shuffled, standardised


class Orders(NamedTuple):
    """The updates that the same rows took in several orders, and the bound on all of them."""

    updates: list[int]
    bound: int

    @property
    def median(self) -> Fraction:
        """The middle count."""
        return Fraction(median(self.updates))

    def cells(self) -> tuple[str, Fraction, int]:
        """Return the range of the counts, their median and their bound."""
        return f"{text(min(self.updates))} to {text(max(self.updates))}", self.median, self.bound


def _margin(examples: Examples) -> Margin:
    margin = best_margin(examples)
    assert margin, "these rows have no separator"
    return margin


@cached
def checked_run(examples: Examples, convention: Convention | None = None) -> tuple[Run, Margin]:
    """Return a run and the rows' margin. Fail unless each update obeys the proof's inequalities."""
    run, margin = train(examples, convention), _margin(examples)
    assert run.status == "converged" and margin.best
    assert not list(broken_inequalities(run, margin))
    return run, margin


def updates_in_every_order(examples: Examples) -> set[int]:
    """Return the numbers of updates that the orders of a few rows lead to."""
    return {train(Examples(*zip(*order, strict=True))).updates for order in permutations(examples)}


def updates_at_every_rate(examples: Examples, rates: Iterable[Fraction], tie: Tie = "one") -> int:
    """Return the updates from zero. Fail unless all the rates take the same number."""
    (updates,) = {train(examples, Convention(rate=rate, tie=tie)).updates for rate in rates}
    return updates


def matching_rate(run: Run, scale: int) -> int:
    """Return the least whole rate that repeats the decisions of `run`, from a scaled-up start."""
    start, decisions = next(run.steps()).before.scaled(scale), [s.error for s in run.steps()]
    rules = {r: Convention(rate=r, weights=start.weights, bias=start.bias) for r in range(1, 9)}
    runs = {rate: train(run.examples, rule) for rate, rule in rules.items()}
    return next(r for r in runs if [s.error for s in runs[r].steps()] == decisions)


@cached
def largest_bound(points: Sequence[Vector]) -> int:
    """Return the largest mistake bound among the separable labellings of `points`."""
    labellings = separable_labellings(points)
    return max(_margin(Examples(points, labels)).bound for labels in labellings)


def _try_both_cures(given: Examples, seeds: Sequence[int]) -> dict[str, Orders]:
    """Train on the rows as given, centred and standardised, in one random order for each seed."""
    forms = {"as given": given, "centred": centred(given), "standardised": standardised(given)}
    return {name: _in_random_orders(examples, seeds) for name, examples in forms.items()}


@cached
def on_real_tasks(seeds: Sequence[int]) -> dict[str, dict[str, Orders]]:
    """Try both cures on the irises' sepals, and on the penguins' bills and flippers."""
    sepals = iris().examples("setosa", "versicolor", iris().features[:2])
    gentoos = penguins().examples("Gentoo", None, penguins().features[1:3])
    return {"iris": _try_both_cures(sepals, seeds), "penguins": _try_both_cures(gentoos, seeds)}


def _in_random_orders(examples: Examples, seeds: Iterable[int]) -> Orders:
    runs = [train(shuffled(examples, seed), max_epochs=5000) for seed in seeds]
    bound = _margin(examples).bound
    assert all(run.status == "converged" and run.updates <= bound for run in runs)
    return Orders([run.updates for run in runs], bound)


@cached
def slow_family(sizes: Sequence[int]) -> tuple[list[Run], list[int]]:
    """Return the run on the doubling family with each number of inputs, and the mistake bounds."""
    runs = [train(doubling_family(d), max_epochs=10**4) for d in sizes]
    bounds = [_margin(run.examples).bound for run in runs]
    for d, run, bound in zip(sizes, runs, bounds, strict=True):
        assert run.status == "converged" and 2 ** (d - 1) <= run.updates <= bound
        assert run.unit == Unit([2**j for j in range(d)], 0)
    return runs, bounds


@cached
def draw_zigzag(run: Run, margin: Margin) -> Axes:
    """Draw the chapter's first run in weight space, with each update's number clear of the path."""
    offsets = [(7, -2), (-7, -3), (7, 0), (-6, -6), (7, 3), (-7, -2), (-7, -4), (0, 9), (-7, -4)]
    return draw.weight_path(run, margin, (-3.5, 1), (-1.6, 2.9), offsets)


@cached
def draw_margin(examples: Examples, title: str = "") -> Axes:
    """Draw the radius and margin of rows with one input, among the augmented points."""
    return draw.augmented_plane(examples, _margin(examples), (-2.6, 2.6), title)


def draw_forms(forms: Mapping[str, Examples]) -> list[Axes]:
    """Draw the radius and margin of each form of the rows, under its name and bound."""
    return [
        draw_margin(rows, f"{name}: bound {_margin(rows).bound}") for name, rows in forms.items()
    ]


@cached
def draw_shadow() -> Axes:
    """Draw one update, and what it adds to the shadow on the best separator."""
    rows = Examples([[2], [-2]], [1, 0])
    update = next(train(rows, Convention(weights=[1], bias=-3)).steps())
    assert update.error and update.score < 0, "the corner is acute"
    return draw.one_update(update.before, update.after, _margin(rows), (-3.5, 1.7), (-0.5, 3.9))


@cached
def draw_squeeze(run: Run, margin: Margin) -> list[Axes]:
    """Draw the proof's floor and ceiling until they meet, and then close up on the run."""
    return [draw.squeeze(run, margin, end) for end in (1.15 * margin.bound, run.updates + 0.5)]


@cached
def draw_trials(trials: Mapping[str, Mapping[str, Orders]]) -> list[Axes]:
    """Draw, for each task, the updates that each form of its rows took beside their bound."""
    return [draw.runs_against_bounds(forms, task) for task, forms in trials.items()]


draw_costs = cached(draw.doubling_costs)
