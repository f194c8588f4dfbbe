"""Training a variant on a table as it was read, with its choices as they were typed."""

from dataclasses import replace

from perceptron.core.conventions import Convention
from perceptron.core.numbers import InputError
from perceptron.core.training import Progress
from perceptron.core.unit import Unit
from perceptron.learners.variants.catalogue import VARIANTS, train_variant
from perceptron.learners.variants.runs import VariantRun
from perceptron.practice.books import named_book
from perceptron.practice.solving.problem import Problem
from perceptron.practice.typed import read_start


def trained(problem: Problem, limit: int, progress: Progress | None) -> VariantRun:
    """Return the run of the variant that `problem` names."""
    name, reading, labels = str(problem.variant), problem.reading, problem.reading.labels
    classes = None
    if name == "multiclass":
        classes = (
            [reading.classes[y] for y in reading.examples.labels] if problem.grouped else labels
        )
    # Targets of 0 and 1 are taken as written, and any others stand for −1 and 1.
    needs_targets = name in ("hebb", "adaline") and not set(labels) <= {"0", "1", "0.0", "1.0"}
    return train_variant(
        name,
        reading.examples,
        _suited(problem.rules[0], name, problem.book),
        max_epochs=limit,
        signed=problem.notation.signed_labels or needs_targets,
        classes=classes,
        start=dict(_start(text, problem) for text in problem.starts if text.strip()) or None,
        degree=problem.degree,
        offset=problem.offset,
        progress=progress,
    )


def _suited(rule: Convention, name: str, book: str | None) -> Convention:
    """Return `rule` less the parts of a book's perceptron rule that the variant has no use for."""
    if not book or name not in VARIANTS:
        return rule
    theirs, usual, taken = named_book(book).convention, Convention(), VARIANTS[name].settings
    idle = [
        key for key in vars(rule) if key not in taken and getattr(rule, key) == getattr(theirs, key)
    ]
    if rule.order in taken:
        idle = [key for key in idle if key != "order"]
    return replace(rule, **{key: getattr(usual, key) for key in idle})


def _start(text: str, problem: Problem) -> tuple[str, Unit]:
    reading, notation = problem.reading, problem.notation
    name, mark, numbers = (part.strip() for part in text.partition("=" if "=" in text else ":"))
    if not (name and mark):
        raise InputError(f"write a start as CLASS=WEIGHTS,BIAS, such as b=0,0,1; not '{text}'")
    weights, bias = read_start(numbers, reading.examples.dimension, notation)
    spelt = {label.casefold(): label for label in set(reading.labels)}
    return spelt.get(name.casefold(), name), Unit(weights, bias or 0)
