"""Several learners on the same rows, recorded on one clock so that they can play side by side."""

from collections.abc import Iterable, Sequence
from math import hypot

from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, NumberLike, exact
from perceptron.core.unit import Unit, step
from perceptron.learners.variants.runs import whole_scores
from perceptron.practice.browser.learners import EPOCHS, LEARNERS, Held
from perceptron.tables.records import Record


def compare(
    points: Iterable[Iterable[NumberLike]], labels: Iterable[NumberLike], learners: Sequence[str]
) -> list[Record]:
    """Return the track of each learner. One is named alone, or with its setting: `margin:3`."""
    examples = Examples(points, labels)
    return [track(examples, learner) for learner in learners]


def track(examples: Examples, learner: str) -> Record:
    """Return a frame for each step that changes anything, and the `last` step worth playing."""
    name, _, value = learner.partition(":")
    if name not in LEARNERS or value not in ("", *LEARNERS[name].values):
        raise InputError(f"the playground has no learner '{learner}'")
    rule = LEARNERS[name]
    setting = exact(value or rule.values[0])
    frames: list[Record] = []
    updates, shown = 0, None
    for t, held in enumerate(rule.run(examples, setting)):
        updates += held.updated
        if held.updated or held[1:] != shown:
            frames.append({"step": t, "updates": updates, **_frame(examples, held)})
        shown = held[1:]
    # A whole epoch that changes nothing is followed by others like it.
    n = len(examples)
    clean_epoch = -(-frames[-1]["step"] // n) + 1
    return {
        "name": name,
        "setting": float(setting),
        "levels": list(map(float, rule.levels(setting))),
        "frames": frames,
        "last": min(clean_epoch, EPOCHS) * n,
        "settled": clean_epoch <= EPOCHS,
    }


def menu() -> list[tuple[str, Record]]:
    """Return the name of each learner, in order, with what the widget says of it."""
    fields = "title", "summary", "setting", "values"
    return [(name, {f: getattr(rule, f) for f in fields}) for name, rule in LEARNERS.items()]


def _frame(examples: Examples, held: Held) -> Record:
    unit, points = held.unit, examples.points
    scores = [z for (z,) in whole_scores([unit], points)] if unit else held.scores
    wrong = [i for i, z in enumerate(scores) if step(z) != examples.labels[i]]
    if unit is None:
        return {"wrong": wrong, "counts": held.counts}
    frame: Record = {"wrong": wrong, "unit": _short(unit)}
    if tuple(map(exact, frame["unit"])) != (*unit.weights, unit.bias):
        frame["rounded"] = True
    if held.working:
        frame["working"] = _short(held.working)
    if not wrong and any(unit.weights):
        nearest = points[min(range(len(points)), key=lambda i: abs(scores[i]))]
        frame["room"] = float(f"{abs(float(unit.score(nearest))) / hypot(*unit.weights):.2g}")
    return frame


def _short(unit: Unit) -> list[float]:
    return [float(f"{float(value):.4g}") for value in (*unit.weights, unit.bias)]
