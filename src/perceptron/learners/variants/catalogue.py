"""The one list of the variants, and the door through which each is trained by name."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, NumberLike, exact
from perceptron.core.training import Progress
from perceptron.core.unit import Unit
from perceptron.learners.variants import classic, dual_form, swept
from perceptron.learners.variants.runs import Task, VariantRun

MOST_DEGREE = 20


@dataclass(frozen=True)
class Variant:
    """A variant's summary, its usual limit on epochs, and how it is trained.

    Attributes:
        settings: The fields of a `Convention`, and the options of `train_variant`, that it takes,
            and those that it takes of the orders which do not update row by row to the end.
    """

    summary: str
    max_epochs: int
    train: Callable[[Task], VariantRun]
    settings: tuple[str, ...]


_UNEVEN = "restart", "random", "batch"
_START = "rate", "weights", "bias", "use_bias"
_CLASSIC = *_START, "tie", "band", "doubled", "fixed_bias"
_DUAL = "rate", "use_bias", "tie"

VARIANTS = {
    "pocket": Variant(
        "keeps the weights with the fewest errors",
        100,
        classic.pocket,
        (*_CLASSIC, "decay", "restart", "random"),
    ),
    "averaged": Variant("takes the mean of the run's weights", 10, swept.Averaged.train, _CLASSIC),
    "voted": Variant("lets all of the run's weights vote", 10, classic.voted, (*_CLASSIC, "decay")),
    "margin": Variant(
        "updates within a band, 1 by default", 1000, classic.margin, (*vars(Convention()), *_UNEVEN)
    ),
    "passive-aggressive": Variant(
        "steps towards a signed score of 1, by at most the row itself",
        10,
        swept.PassiveAggressive.train,
        ("weights", "bias"),
    ),
    "winnow": Variant(
        "doubles and halves weights; for inputs of 0 and 1", 100, swept.Winnow.train, ("tie",)
    ),
    "multiclass": Variant(
        "trains a unit for each class, all together",
        1000,
        swept.Multiclass.train,
        ("rate", "use_bias", "classes", "start"),
    ),
    "dual": Variant(
        "counts the updates on each row, in place of weights", 100, dual_form.train, _DUAL
    ),
    "kernel": Variant(
        "the dual form with a polynomial kernel", 100, dual_form.train, (*_DUAL, "degree", "offset")
    ),
    "hebb": Variant(
        "adds each row times its target, with no test for stopping",
        1,
        swept.Hebb.train,
        (*_START, "tie"),
    ),
    "adaline": Variant(
        "fits the score to the target, row by row", 10, swept.Adaline.train, (*_START, "tie")
    ),
}


def train_variant(
    name: str,
    examples: Examples,
    convention: Convention | None = None,
    *,
    max_epochs: int | None = None,
    signed: bool = False,
    classes: Sequence[Any] | None = None,
    start: Mapping[Any, Unit] | None = None,
    degree: int | None = None,
    offset: NumberLike | None = None,
    progress: Progress | None = None,
) -> VariantRun:
    """Train the variant called `name`. A setting that it has no use for is refused.

    Args:
        name: A key of `VARIANTS`.
        examples: The rows, in the order in which they are presented.
        convention: The rate, start and tie rule; this course's by default.
        max_epochs: The most epochs to run; the variant's own limit by default.
        signed: Whether class 0 is written −1. For `hebb` and `adaline` that is its target.
        classes: For `multiclass`, the class of each row, in place of the labels.
        start: For `multiclass`, the starting unit of each class that does not start from zero.
        degree: For `kernel`, the n of (x·x′ + c)ⁿ; 2 by default.
        offset: For `kernel`, that c; 1 by default.
        progress: Called after each epoch, with its number and the updates that it made.
    """
    if name not in VARIANTS:
        raise InputError(f"there is no variant called '{name}'; choose from {', '.join(VARIANTS)}")
    variant, rule, usual = VARIANTS[name], convention or Convention(), vars(Convention())
    options = {"classes": classes, "start": start, "degree": degree, "offset": offset}
    if rule.order in _UNEVEN and rule.order not in variant.settings:
        raise InputError(f"the {name} variant cannot take the order '{rule.order}'")
    for setting, value in (vars(rule) | options).items():
        if (
            setting not in (*variant.settings, "order", "seed")
            and value is not None
            and value != usual.get(setting)
        ):
            remedy = "leave it out"
            if name == "multiclass" and setting in _START:
                remedy = "give each class its own start"
            raise InputError(f"the {name} variant has no setting '{setting}'; {remedy}")
    epochs = variant.max_epochs if max_epochs is None else max_epochs
    if name == "margin" and rule.band is None:
        rule = replace(rule, band=1)
    n, c = (2, 1) if name == "kernel" else (1, 0)
    power, constant = n if degree is None else degree, exact(c if offset is None else offset)
    if power not in range(1, MOST_DEGREE + 1) or constant < 0:
        raise InputError(f"a kernel needs a degree from 1 to {MOST_DEGREE}, and an offset from 0")
    task = Task(
        name=name,
        examples=examples,
        rule=rule,
        epochs=epochs,
        progress=progress,
        labels=examples.labels if classes is None else list(classes),
        starts=start or {},
        signed=signed,
        degree=power,
        offset=constant,
    )
    return variant.train(task)
