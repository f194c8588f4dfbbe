"""Seeded experiments that compare the perceptron's variants, for chapter 12."""

import warnings
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from math import log2
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray
from sklearn.base import clone
from sklearn.exceptions import ConvergenceWarning
from sklearn.model_selection import train_test_split

from book.run.experiments import cached
from perceptron import (
    AveragedPerceptron,
    Examples,
    MulticlassPerceptron,
    Perceptron,
    PocketPerceptron,
    Unit,
    VotedPerceptron,
    Winnow,
    train,
)
from perceptron.data.datasets import digits
from perceptron.figures.learners import variants as draw
from perceptron.learners.compiled.epochs import Floats
from perceptron.tables.values import percent
from perceptron.theory.shortfalls import hinge_bound, shortfall_bound, shortfalls

CHOICES: dict[str, Any] = {
    "last": Perceptron,
    "pocket": PocketPerceptron,
    "averaged": AveragedPerceptron,
    "voted": VotedPerceptron,
}


class Fit(NamedTuple):
    """How training ended, and how many training rows were then wrong."""

    converged: bool
    epochs: int
    wrong: int


class Contest(NamedTuple):
    """A run's counts, a rival's total hinge loss, and the two bounds that this rival gives."""

    shown: int
    updates: int
    loss: float
    hinge: float
    squared: float


def fit_quietly(model: Any, X: Any, y: Any) -> Any:
    """Fit `model` where it is known that it may not converge."""
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        return model.fit(X, y)


def error_rates(
    models: Mapping[str, Any], X: Floats, y: NDArray[Any], held_out: int, seeds: Iterable[int]
) -> dict[str, Floats]:
    """Return each model's error rates: on training rows, then on held-out rows, for each seed.

    The seed chooses the held-out rows and the order of training. Every model gets the same ones.
    """
    rates: dict[str, list[tuple[float, float]]] = {name: [] for name in models}
    for seed in seeds:
        X_seen, X_new, y_seen, y_new = train_test_split(X, y, test_size=held_out, random_state=seed)
        for name, model in models.items():
            seeded = clone(model).set_params(shuffle=True, random_state=seed)
            predict = fit_quietly(seeded, X_seen, y_seen).predict
            rates[name].append(
                (np.mean(predict(X_seen) != y_seen), np.mean(predict(X_new) != y_new))
            )
    return {name: np.transpose(pairs) for name, pairs in rates.items()}


def errors_along_a_run(
    X: Floats, y: NDArray[Any], held_out: int, epochs: int, seed: int
) -> tuple[Floats, Floats, Floats]:
    """Return the time in epochs before each update, and two error rates on held-out rows then.

    The first is that of the current weights, the second that of their average so far.
    """
    X_seen, X_new, y_seen, y_new = train_test_split(X, y, test_size=held_out, random_state=seed)
    model = VotedPerceptron(max_epochs=epochs, shuffle=True, random_state=seed).fit(X_seen, y_seen)
    W, votes = model.voters_[0], model.votes_[0]
    current, averaged = (
        np.mean((units[:, :-1] @ X_new.T + units[:, -1:] >= 0) != y_new, axis=1)
        for units in (W, np.cumsum(votes[:, np.newaxis] * W, axis=0))
    )
    return np.cumsum(votes) / len(X_seen), current, averaged


def hidden_or(rows: int, inputs: int, relevant: int, seed: int) -> tuple[Floats, NDArray[np.bool_]]:
    """Return random bits, labelled by the OR of the first `relevant`, which is 1 half the time."""
    chances = np.full(inputs, 0.5)
    chances[:relevant] = 1 - 0.5 ** (1 / relevant)
    bits = np.random.default_rng(seed).random((rows, inputs)) < chances
    return bits.astype(float), np.asarray(bits[:, :relevant].any(axis=1))


@cached
def odd_digit_errors(held_out: int, epochs: int, seeds: Sequence[int]) -> dict[str, Floats]:
    """Return the `error_rates` of four ways to choose weights, telling odd digits from even."""
    models = {name: kind(max_epochs=epochs) for name, kind in CHOICES.items()}
    return error_rates(models, digits().X, digits().y % 2, held_out, seeds)


def wins(rates: Mapping[str, Floats], one: str, other: str) -> int:
    """Return for how many seeds `one` has the lower error."""
    return int(np.sum(rates[one] < rates[other]))


def summary(seen: Floats, new: Floats) -> list[object]:
    """Return the mean error on training rows, then the mean, best and worst on held-out rows."""
    return [percent(rate, 1) for rate in (seen.mean(), new.mean(), new.min(), new.max())]


@cached
def with_flipped_labels(rival: Unit, gamma: int, rows: int, flips: int) -> tuple[int, int]:
    """Return one epoch's updates and their bound, on rows that clear `gamma` but for `flips`."""
    grid = [(Fraction(a, 4), Fraction(b, 4)) for a in range(-8, 9) for b in range(-8, 9)]
    clear = [x for x in grid if not -gamma < rival.score(x) < gamma]
    stream = [clear[i] for i in np.random.default_rng(0).integers(len(clear), size=rows)]
    flipped = set(np.random.default_rng(flips).choice(rows, flips, replace=False))
    labels = [int(rival.score(x) >= 0) ^ (i in flipped) for i, x in enumerate(stream)]
    noisy = Examples(stream, labels)
    return train(noisy, max_epochs=1).updates, int(shortfall_bound(noisy, rival, gamma))


@cached
def beside_a_rival(examples: Examples, rival: Unit, epochs: int) -> Contest:
    """Cycle through the rows from zero, and measure the run against `rival`."""
    stream = Examples(examples.points * epochs, examples.labels * epochs)
    losses = np.array(shortfalls(examples, rival, 1) * epochs, float)
    radius = np.linalg.norm([(1, *map(float, x)) for x in examples.points], axis=1).max()
    reach = radius * np.linalg.norm(np.array([*rival.weights, rival.bias], float))
    squared = float(reach + np.linalg.norm(losses)) ** 2
    updates = train(stream, max_epochs=1).updates
    return Contest(len(stream), updates, losses.sum(), hinge_bound(stream, rival), squared)


@cached
def updates_on_hidden_or(rows: int, inputs: int, relevant: int) -> tuple[int, int, float]:
    """Return the updates that the classic rule and Winnow need to converge, and Winnow's bound."""
    problem = hidden_or(rows, inputs, relevant, seed=0)
    classic, winnow = Perceptron().fit(*problem), Winnow().fit(*problem)
    bound = 3 * relevant * (1 + log2(inputs)) + 1
    assert classic.converged_ and winnow.converged_ and winnow.n_updates_ < bound
    return classic.n_updates_, winnow.n_updates_, bound


@cached
def all_digits(epochs: int) -> list[Fit]:
    """Fit all ten digits with the multiclass perceptron, and with one against the rest."""
    X, y = digits().X, digits().y
    models = MulticlassPerceptron(max_epochs=epochs), Perceptron(max_epochs=epochs)
    fitted = [fit_quietly(model, X, y) for model in models]
    return [Fit(m.converged_, m.n_iter_, int(np.sum(m.predict(X) != y))) for m in fitted]


@cached
def draw_errors(held_out: int, epochs: int, ends: Mapping[str, Floats]) -> list[Axes]:
    """Draw the held-out errors on odd digits along the first seed's run, and at all the `ends`."""
    time, current, so_far = errors_along_a_run(digits().X, digits().y % 2, held_out, epochs, 0)
    assert np.mean((so_far < current)[time > 1]) > 0.9, "the average settles below nearly all"
    return [draw.along_a_run(time, current, so_far), draw.spread(ends)]


draw_updates = cached(draw.updates_against_inputs)
