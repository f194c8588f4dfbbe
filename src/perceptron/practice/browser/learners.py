"""The learners that the playground offers. Each yields what it holds after every presentation."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import log
from typing import Any, NamedTuple

from perceptron.core import runs
from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import Number
from perceptron.core.unit import Unit
from perceptron.learners.dual import dual_sweep
from perceptron.learners.kernels import Kernel, gaussian, polynomial
from perceptron.learners.variants.catalogue import train_variant

EPOCHS = 20


class Held(NamedTuple):
    """What a learner would answer with, if it were stopped here.

    Attributes:
        unit: The unit that predicts, unless a kernel does.
        working: The unit that is being trained, where that is another.
        counts: With a kernel, each row's updates, with the sign of its class.
        scores: With a kernel, each row's score.
    """

    updated: bool
    unit: Unit | None = None
    working: Unit | None = None
    counts: tuple[int, ...] = ()
    scores: tuple[Any, ...] = ()


class Learner(NamedTuple):
    """A rule, and the one setting that a reader may change.

    Attributes:
        run: Takes the rows and the setting. It yields the start, and then `EPOCHS` epochs.
        values: The choices for the setting, the usual one first.
        levels: Takes the setting, and gives the scores, besides zero, that are worth a line.
    """

    title: str
    summary: str
    run: Callable[[Examples, Number], Iterator[Held]]
    setting: str = ""
    values: Sequence[str] = ("1",)
    levels: Callable[[Number], Sequence[Number | float]] = lambda _: ()


def _banded(examples: Examples, band: Number | None) -> Iterator[Held]:
    yield Held(False, Unit([0] * examples.dimension))
    for step in runs.steps(examples, Convention(band=band), EPOCHS):
        yield Held(bool(step.error), step.after)


def _variant(name: str, result: str, examples: Examples, _: Number) -> Iterator[Held]:
    run = train_variant(name, examples, max_epochs=1)
    yield Held(False, Unit([0] * examples.dimension))
    for line in run.replay(run.task, EPOCHS):
        yield Held(line["updated"], line[result], None if result == "after" else line["after"])


def _dual(kernel: Kernel, examples: Examples) -> Iterator[Held]:
    X, y, ties = examples.points, examples.labels, Convention().tie_is_wrong
    z, counts = [0] * len(y), [0] * len(y)
    yield Held(False, counts=tuple(counts), scores=tuple(z))
    for i in [*range(len(y))] * EPOCHS:
        updated = bool([*dual_sweep(X, y, [i], kernel, z, ties)])
        counts[i] += updated * (1 if y[i] else -1)
        yield Held(updated, counts=tuple(counts), scores=tuple(z))


def _logistic(examples: Examples, rate: Number) -> Iterator[Held]:
    # Imported here, so that the other learners do not wait for NumPy.
    import numpy as np

    from perceptron.learners.descent import augment, descend
    from perceptron.learners.logistic import logistic_gradient

    X, y = augment(np.array(examples.points)), np.array(examples.labels)
    w = np.zeros(X.shape[1])
    yield Held(False, Unit(w[1:], w[0]))
    for i in [*range(len(y))] * EPOCHS:
        before, w = descend(logistic_gradient, w, X[[i]], y[[i]], float(rate), steps=1)
        yield Held(bool((w != before).any()), Unit(w[1:], w[0]))


LEARNERS = {
    "classic": Learner(
        "Classic", "Adds or subtracts each wrong row.", lambda e, _: _banded(e, None)
    ),
    "pocket": Learner(
        "Pocket",
        "The best unit so far. The latest is dashed.",
        partial(_variant, "pocket", "pocket"),
    ),
    "averaged": Learner(
        "Averaged",
        "The mean unit so far. The latest is dashed.",
        partial(_variant, "averaged", "mean"),
    ),
    "margin": Learner(
        "Margin",
        "Also updates on a row between the dotted lines.",
        _banded,
        "Band δ",
        ("10", "1", "3", "30"),
        lambda band: (-band, band),
    ),
    "passive-aggressive": Learner(
        "Passive-aggressive",
        "Steps until the row is on its dotted line, with a cap of 1.",
        partial(_variant, "passive-aggressive", "after"),
        levels=lambda _: (-1, 1),
    ),
    "polynomial": Learner(
        "Polynomial kernel",
        "Rows vote. A halo grows with each update on its row.",
        lambda examples, degree: _dual(polynomial(int(degree)), examples),
        "Degree",
        ("2", "1", "3", "5"),
    ),
    "gaussian": Learner(
        "Gaussian kernel",
        "Near rows vote. A halo grows with each update on its row.",
        lambda examples, width: _dual(gaussian(float(width)), examples),
        "Width ρ",
        ("1", "0.25", "0.5", "2", "4"),
    ),
    "logistic": Learner(
        "Logistic",
        "Learns from every row. Dotted: probabilities 0.1 and 0.9.",
        _logistic,
        "Rate η",
        ("0.1", "0.01", "1"),
        lambda _: (-log(9), log(9)),
    ),
}
