"""Times each estimator's whole `fit` beside scikit-learn's, and fails if a speed goal is missed.

The shapes are drawn afresh in each run, so that no loop can be tuned to them. Both sides use one
thread, the same data, the same order and the same number of epochs. The labels are noisy, so
neither can stop early. Times are CPU time, the best of several turns.
"""

import argparse
import platform
import sys
import warnings
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from random import randrange
from statistics import geometric_mean
from time import process_time
from typing import NamedTuple

import numpy as np
from sklearn import linear_model
from sklearn.exceptions import ConvergenceWarning
from threadpoolctl import threadpool_limits

from perceptron import AveragedPerceptron, PassiveAggressive, Perceptron

NOISE = 0.05
ROWS, COLUMNS, EPOCHS = (200, 10**6), (2, 1000), (1, 100)
# These keep the whole benchmark to about a minute.
MOST_VALUES, MOST_PRODUCTS = 2 * 10**7, 10**8


class Shape(NamedTuple):
    rows: int
    columns: int
    epochs: int
    classes: int = 2


class Contest(NamedTuple):
    ours: Callable
    theirs: Callable
    count: int
    classes: int
    mean_goal: float
    least_goal: float


_sgd = partial(linear_model.SGDClassifier, penalty=None, eta0=1.0)
_classic = partial(Perceptron, tie="mistake"), linear_model.Perceptron
CONTESTS = {
    "classic": Contest(*_classic, 40, 2, 4, 2),
    "ten classes": Contest(*_classic, 10, 10, 5, 5),
    "averaged": Contest(
        partial(AveragedPerceptron, tie="mistake"),
        partial(_sgd, loss="perceptron", learning_rate="constant", average=True),
        10,
        2,
        2,
        2,
    ),
    "passive-aggressive": Contest(
        PassiveAggressive, partial(_sgd, loss="hinge", learning_rate="pa1"), 10, 2, 2, 2
    ),
}


def draw_shapes(contest, random):
    """Draw each size evenly on a log scale. Columns come first, so that no width is left out."""

    def draw(low, high, share):
        return round(low * (max(low, high) / low) ** share)

    problems = 1 if contest.classes == 2 else contest.classes
    for k in range(contest.count):
        columns = draw(*COLUMNS, (k + random.random()) / contest.count)
        room = MOST_PRODUCTS / ((columns + 20) * problems)
        rows = draw(ROWS[0], min(ROWS[1], MOST_VALUES / columns, room), random.random())
        epochs = draw(EPOCHS[0], min(EPOCHS[1], room / rows), random.random())
        yield Shape(rows, columns, epochs, contest.classes)


def make_data(shape):
    """Return normal points labelled by a linear rule, a few of them wrongly."""
    random = np.random.default_rng(0)
    X = random.standard_normal((shape.rows, shape.columns))
    y = (X @ random.standard_normal((shape.columns, shape.classes))).argmax(axis=1)
    wrong = random.random(shape.rows) < NOISE
    y[wrong] = (y[wrong] + random.integers(1, shape.classes, wrong.sum())) % shape.classes
    # Few rows in many columns are separable whatever their labels, unless two contradict.
    X[1 : shape.classes], y[: shape.classes] = X[0], range(shape.classes)
    return X, y


def measure(contest, shape, seconds):
    """Return the best time of each side, taking turns for about `seconds`."""
    X, y = make_data(shape)
    models = (
        contest.ours(max_epochs=shape.epochs),
        contest.theirs(max_iter=shape.epochs, tol=None, shuffle=False),
    )
    best, turns, deadline = [np.inf, np.inf], 0, process_time() + seconds
    while turns < 3 or process_time() < deadline:
        turns += 1
        for side, model in enumerate(models):
            start = process_time()
            model.fit(X, y)
            best[side] = min(best[side], process_time() - start)
    if any(model.n_iter_ != shape.epochs for model in models):
        raise RuntimeError(f"one side stopped early on {shape}, so the times cannot be compared")
    return best


def run(name, contest, seed, quick):
    """Print one contest as a Markdown table, and return whether its goals are met."""
    print(f"\n## {name}\n\n| rows | columns | epochs | classes | ours, ms | theirs, ms | ratio |")
    print("|--:" * 7 + "|")
    ratios = []
    for shape in draw_shapes(contest, np.random.default_rng(seed)):
        if quick and shape.rows * shape.columns > 2_000_000:
            continue
        ours, theirs = measure(contest, shape, 0.02 if quick else 0.2)
        ratios.append(theirs / ours)
        cells = *shape, f"{1e3 * ours:.2f}", f"{1e3 * theirs:.2f}", f"{theirs / ours:.1f}"
        print("|", " | ".join(map(str, cells)), "|", flush=True)
    mean, least = geometric_mean(ratios), min(ratios)
    met = mean >= contest.mean_goal and least >= contest.least_goal
    print(
        f"\nGeometric mean {mean:.1f} (goal {contest.mean_goal}), "
        f"least {least:.1f} (goal {contest.least_goal}): {'met' if met else 'MISSED'}"
    )
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="small shapes only, and few turns")
    parser.add_argument("--only", choices=CONTESTS, help="run one contest")
    parser.add_argument("--seed", type=int, default=randrange(10**6), help="default: a new one")
    options = parser.parse_args()
    warnings.simplefilter("ignore", ConvergenceWarning)
    versions = {name: version(name) for name in ("scikit-learn", "numba", "numpy")}
    versions |= {"python": platform.python_version(), "machine": platform.machine()}
    print(", ".join(f"{name} {number}" for name, number in versions.items()))
    print(f"seed {options.seed}")
    with threadpool_limits(1):
        met = [
            run(name, contest, options.seed, options.quick)
            for name, contest in CONTESTS.items()
            if options.only in (None, name)
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
