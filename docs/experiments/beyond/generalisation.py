"""Errors on new rows, measured beside their bounds, for chapter 16."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, log, log2
from random import Random
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray
from scipy.stats import binom

from book.run.experiments import cached
from perceptron import Examples, Unit, train
from perceptron.core.numbers import Vector
from perceptron.figures.plane import draw_examples, draw_line, plane
from perceptron.figures.style import MUTED
from perceptron.figures.theory import generalisation as draw
from perceptron.learners.compiled.ballot import tallies
from perceptron.learners.survivors import Voter, pocket, voters
from perceptron.practice.browser.samples import EPOCHS
from perceptron.tables.values import rounded
from perceptron.theory.adversary import Rows, contradict, perpendicular_points
from perceptron.theory.capacity import separable_labellings
from perceptron.theory.families import (
    Family,
    halving,
    littlestone_dimension,
    most_mistakes,
    standard_optimal,
    vc_dimension,
)
from perceptron.theory.gaussians import Clouds
from perceptron.theory.generalisation import (
    error_rate,
    every_sample,
    hoeffding_gap,
    picked,
    sample,
    vc_gap,
)
from perceptron.theory.margins import best_margin

Floats = NDArray[np.float64]
CLOUDS = Clouds(((-1.2, -0.9), (1.2, 0.9)), spread=1.25)

draw_tree, draw_curves = cached(draw.bisection_tree), cached(draw.learning_curves)


def converged(rows: Examples) -> Unit:
    """Return the unit that the rule ends on."""
    run = train(rows)
    assert run.status == "converged"
    return run.unit


def mean_true_error(bag: Examples, size: int) -> Fraction:
    """Return the true error of the converged rule, averaged over every sample."""
    errors = [error_rate(converged(rows), bag) for rows in every_sample(bag, size)]
    return sum(errors, Fraction()) / len(errors)


def bags(size: int) -> dict[str, Examples]:
    """Return a bag with an empty band between its classes, and one in which they overlap."""
    drawn, best = CLOUDS.sample(3 * size, Random(1), places=1), CLOUDS.bayes_unit()
    inside = [i for i, x in enumerate(drawn.points) if np.linalg.norm(np.array(x, float)) < 4]
    clear = [i for i in inside if (2 * drawn.labels[i] - 1) * best.score(drawn.points[i]) > 1.4]
    return {"gap": picked(drawn, clear[:size]), "overlap": picked(drawn, inside[:size])}


def chance_of_gap(rows: int, error: Fraction, gap: Fraction) -> float:
    """Return the exact chance that a measured error is `gap` or more from the true one."""
    far = [wrong for wrong in range(rows + 1) if abs(Fraction(wrong, rows) - error) >= gap]
    return float(binom.pmf(far, rows, float(error)).sum())


def rows_to_measure(gap: Fraction, risk: Fraction) -> int:
    """Return the fewest test rows for which Hoeffding's inequality promises this gap."""
    rows = ceil(log(2 / risk) / (2 * gap**2))
    assert hoeffding_gap(rows, float(risk)) <= gap < hoeffding_gap(rows - 1, float(risk))
    return rows


def best_of_guessers(guessers: int, rows: int) -> float:
    """Return the mean of the least error among classifiers that each toss a coin for every row."""
    return float((binom.sf(np.arange(rows), rows, 0.5) ** guessers).sum() / rows)


def rows_for_vc_gap(gap: float, risk: float, dimension: int) -> int:
    """Return the first whole thousand of rows at which the VC bound is within `gap`."""
    return next(rows for rows in range(1000, 10**8, 1000) if vc_gap(rows, risk, dimension) <= gap)


def _tenths(rows: Sequence[Sequence[Any]]) -> Floats:
    """Return numbers with one decimal as whole ones, so that floats find every tie."""
    return np.asarray(np.rint(10 * np.array(rows, float)))


class _Scorer:
    """The true errors of many units on one bag."""

    def __init__(self, bag: Examples):
        self.points, self.labels = _tenths([(*x, 1) for x in bag.points]), np.array(bag.labels)

    def outputs(self, units: Sequence[Unit]) -> NDArray[np.bool_]:
        return _tenths([(*unit.weights, unit.bias) for unit in units]) @ self.points.T >= 0

    def error(self, outputs: NDArray[np.bool_]) -> Floats:
        return np.asarray((outputs != self.labels).mean(axis=-1))


@cached
def separable_curves(bag: Examples, sizes: Sequence[int], repeats: int) -> Floats:
    """Return the converged rule's mean true error, and its mean updates on one row more."""
    random, scorer = Random(0), _Scorer(bag)

    def trial(size: int) -> tuple[float, int]:
        rows = sample(bag, size + 1, random)
        unit = converged(picked(rows, range(size)))
        return scorer.error(scorer.outputs([unit]))[0], train(rows).updates

    return np.array([np.mean([trial(n) for _ in range(repeats)], axis=0) for n in sizes]).T


class OnePass(NamedTuple):
    """Means over many runs of one epoch. All but the first are true errors."""

    updates: float
    total: float
    last: float
    vote: float
    last_spread: float
    vote_spread: float


@cached
def one_pass(bag: Examples, size: int, repeats: int) -> OnePass:
    """Measure the two sides of the online-to-batch theorem, and the last unit and the vote."""
    random, scorer, found = Random(0), _Scorer(bag), []
    start = Unit([0] * bag.dimension)
    for _ in range(repeats):
        rows = sample(bag, size + 1, random)
        units, votes = zip(*voters(picked(rows, range(size))), strict=True)
        outputs = scorer.outputs(units)
        errors = scorer.error(outputs)
        total = float(scorer.error(scorer.outputs([start]))[0] + errors @ votes)
        vote = float(scorer.error(2 * (np.array(votes) @ outputs) >= size))
        found.append((train(rows, max_epochs=1).updates, total, errors[-1], vote))
    return OnePass(*np.mean(found, axis=0), *np.std(found, axis=0)[2:])


@cached
def pocket_curves(bag: Examples, sizes: Sequence[int], repeats: int) -> Floats:
    """Return the pocket's mean training error and mean true error at each size."""
    random, scorer = Random(0), _Scorer(bag)

    def trial(size: int) -> tuple[float, float]:
        best = pocket(sample(bag, size, random), max_epochs=EPOCHS)
        return best.errors / size, scorer.error(scorer.outputs([best.unit]))[0]

    return np.array([np.mean([trial(n) for _ in range(repeats)], axis=0) for n in sizes]).T


@cached
def labellings_of(points: Sequence[Sequence[int]]) -> Family:
    """Return the labellings that units give to the points."""
    return frozenset(separable_labellings(points))


@cached
def games(family: Family) -> tuple[object, ...]:
    """Return a family's size M, its two dimensions, the most mistakes of halving, and log₂ M."""
    size, depth = len(family), littlestone_dimension(family)
    assert most_mistakes(standard_optimal, family) == depth
    return size, vc_dimension(family), depth, most_mistakes(halving, family), rounded(log2(size), 1)


def thresholds(points: int) -> Family:
    """Return the labellings of 1, 2, … that say 1 from some point on, or nowhere."""
    return frozenset((0,) * k + (1,) * (points - k) for k in range(points + 1))


def _committee(seen: Rows, point: Vector) -> list[Voter]:
    start = Voter(Unit([0] * len(point)), 1)
    return voters(Examples(*zip(*seen, strict=True))) if seen else [start]


def _last(seen: Rows, point: Vector) -> int:
    return int(_committee(seen, point)[-1].unit.score(point) >= 0)


def _vote(seen: Rows, point: Vector) -> int:
    return int(tallies(_committee(seen, point), [point])[0] >= 0)


def _commonest(seen: Rows, _: Vector) -> int:
    return int(2 * sum(label for _, label in seen) >= len(seen))


@cached
def duels(radius: int) -> list[tuple[str, Examples, int]]:
    """Return each learner, the rows that contradict it, and the mistake bound of those rows."""
    learners = {"the rule": _last, "its vote": _vote, "commonest label so far": _commonest}
    found = []
    for name, predict in learners.items():
        rows = contradict(predict, perpendicular_points(radius))
        margin = best_margin(rows)
        assert margin and margin.best and margin.squared_margin == 1
        found.append((name, rows, margin.bound))
    return found


class Stream(NamedTuple):
    """One pass over fresh rows. The lists have an entry for each of the `times`."""

    times: list[int]
    units: list[Unit]
    current: list[float]
    averaged: list[float]
    updates: int
    longest: float


@cached
def stream(size: int) -> Stream:
    """Run the rule on rows from the two clouds, and follow its true error and its average's."""
    committee: list[Voter] = voters(CLOUDS.sample(size, Random(0)))
    weights = np.array([(*unit.weights, unit.bias) for unit, _ in committee], float)
    held = np.repeat(weights, [votes for _, votes in committee], axis=0)
    times = sorted({round(t) for t in np.geomspace(10, size, 250)})
    units, means = (
        [Unit(w[t - 1, :-1], w[t - 1, -1]) for t in times] for w in (held, held.cumsum(axis=0))
    )
    errors = (list(map(CLOUDS.error, some)) for some in (units, means))
    updates = int(np.diff(held[:, -1], prepend=0).astype(bool).sum())
    longest = float(np.linalg.norm(weights, axis=1).max())
    return Stream(times, units, next(errors), next(errors), updates, longest)


@cached
def draw_bounds(sizes: Sequence[int], measured: Floats, promised: Floats, counted: Floats) -> Axes:
    """Draw the mean true error under its bound, and under the same with the real updates."""
    limits = {"leave-one-out bound": list(promised), "with real updates": list(counted)}
    axes = draw.learning_curves(sizes, {"true error": list(measured)}, limits)
    return draw.on_log_scale(axes, 0.0005, 1)


@cached
def draw_stream(size: int, shown: int) -> list[Axes]:
    """Draw the last boundaries of a long run about the best one, and the run's true errors."""
    run, best = stream(size), CLOUDS.bayes_unit()
    left = plane((-5, 5))
    draw_examples(left, CLOUDS.sample(200, Random(0)), size=12)
    for unit in run.units[-shown:]:
        draw_line(left, unit, MUTED, alpha=0.5, linewidth=0.9)
    draw_line(left, best, linewidth=2.4)
    measured = {"current weights": run.current, "their average": run.averaged}
    floor = {"Bayes error": [CLOUDS.error(best)] * len(run.times)}
    right = draw.learning_curves(run.times, measured, floor, "true error")
    right.lines[0].set_linewidth(0.8)
    return [left, right]


def updating_rows(rows: Examples) -> set[int]:
    """Return the places of the rows that cause an update on the way to convergence."""
    return {step.row - 1 for step in train(rows).steps() if step.error}
