"""The variants whose whole rule is one of the loops in `sweeps`."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from perceptron.core.numbers import InputError, Number, exact
from perceptron.core.trainer import unit_of
from perceptron.core.unit import Unit
from perceptron.learners import sweeps
from perceptron.learners.variants.arithmetic import InFractions, InWholeNumbers
from perceptron.learners.variants.runs import Line, Task, VariantRun, change, whole_scores


class PassiveAggressive(InFractions):
    """PA-I, with a cap of 1."""

    sweep, settings = sweeps.passive_aggressive_sweep, 1


class Winnow(InFractions):
    """Doubles and halves."""

    sweep = sweeps.winnow_sweep

    def __init__(self, task: Task):
        super().__init__(task)
        for row, point in enumerate(self.X, start=1):
            if not {0, 1}.issuperset(point):
                raise InputError(f"Winnow needs inputs of 0 or 1, and row {row} has others")
        d = task.examples.dimension
        self.W, self.settings = [[*[Fraction(1)] * d, -d]], (2, task.rule.tie_is_wrong)


class Adaline(InFractions):
    """Its steps show each row's error, its square, and the sum of the epoch's squares so far."""

    sweep = sweeps.adaline_sweep

    def __init__(self, task: Task):
        super().__init__(task)
        self.y = [task.targets[y] for y in task.labels]
        self.settings = task.rule.rate, int(task.rule.use_bias)
        self._squares: dict[int, Number] = {}

    def columns(self, line: Line, before: list[Unit], updated: bool) -> Line:
        score = before[0].score(line["point"])
        error, epoch = line["label"] - score, line["epoch"]
        self._squares = {epoch: exact(error**2 + self._squares.get(epoch, 0))}
        return {
            "before": before[0],
            "score": score,
            "error": error,
            "squared_error": error**2,
            "epoch_squared_error": self._squares[epoch],
            "updated": updated,
            "after": self.held[0],
        }

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> VariantRun:
        # It fits the targets themselves, so its classes part halfway between them.
        unit, cut = self.held[0], Fraction(sum(self.task.targets), 2)
        predict = self.task.predictor(Unit(unit.weights, unit.bias - cut))
        return self.task.finished(counts, cycle_start, self.replay, unit, predict, exact=self.exact)


class Hebb(InWholeNumbers):
    """Never looks at a score."""

    sweep = sweeps.hebb_sweep

    def __init__(self, task: Task):
        super().__init__(task)
        self.y, self.settings = [task.targets[y] for y in task.labels], self.settings[:2]

    def columns(self, line: Line, before: list[Unit], updated: bool) -> Line:
        return {"before": before[0], "updated": updated, "after": self.held[0]}


class Averaged(InWholeNumbers):
    """`W` holds the weights, what they missed, and the steps seen."""

    sweep = sweeps.averaged_sweep

    def __init__(self, task: Task):
        super().__init__(task)
        self.W += [[0] * len(self.W[0]) for _ in range(2)]

    def total(self, presentations: int) -> Unit:
        """Return the sum of the units that were held after each presentation."""
        w, missed, _ = self.W
        sums = [sweeps.total_held(*pair, presentations) for pair in zip(w, missed, strict=True)]
        if self.task.rule.fixed_bias:
            sums[-1] = presentations * w[-1]
        return unit_of(sums, self.scale)

    def columns(self, line: Line, before: list[Unit], updated: bool) -> Line:
        total = self.total(line["presentation"])
        mean = total.scaled(Fraction(1, line["presentation"]))
        return super().columns(line, before, updated) | {"sum": total, "mean": mean}

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> VariantRun:
        task = self.task
        mean = self.total(task.presentations).scaled(Fraction(1, task.presentations))
        return task.finished(task.to_the_limit(counts), None, self.replay, mean)


class Multiclass(InWholeNumbers):
    """A unit for each class. With two, their difference is a unit that predicts alike."""

    sweep, may_round = sweeps.multiclass_sweep, True

    def __init__(self, task: Task):
        d, self.names = task.examples.dimension, sorted({*task.labels, *task.starts}, key=_rank)
        if len(task.labels) != len(task.examples):
            raise InputError(
                f"there are {len(task.examples)} points but {len(task.labels)} classes"
            )
        if len(self.names) < 2:
            raise InputError("there is only one class; give a start for each of the others")
        for name, unit in task.starts.items():
            if len(unit.weights) != d:
                raise InputError(f"class {name} has {len(unit.weights)} weights for {d} inputs")
            if unit.bias and not task.rule.use_bias:
                raise InputError("a unit without a bias cannot be given a starting bias")
        super().__init__(task, [task.starts.get(name, Unit([0] * d)) for name in self.names])
        codes = {name: code for code, name in enumerate(self.names)}
        self.y, self.settings = [codes[label] for label in task.labels], self.settings[:2]

    def columns(self, line: Line, before: list[Unit], updated: bool) -> Line:
        scores = {c: unit.score(line["point"]) for c, unit in zip(self.names, before, strict=True)}
        return {
            "label": self.task.labels[line["row"] - 1],
            "scores": scores,
            "output": max(scores, key=scores.__getitem__),
            "updated": updated,
            "units": dict(zip(self.names, self.held, strict=True)),
        }

    def finished(self, counts: tuple[int, ...], cycle_start: int | None) -> VariantRun:
        names, units = self.names, self.held

        def predict(points: Iterable[Any]) -> list[Any]:
            return [names[z.index(max(z))] for z in whole_scores(units, points)]

        unit = change(*units) if len(units) == 2 else None
        details = {"exact": self.exact, "units": dict(zip(names, units, strict=True))}
        return self.task.finished(counts, cycle_start, self.replay, unit, predict, **details)


def _rank(name: Any) -> tuple[bool, Any]:
    """Order numbers by size, even when they are spelt out, and then words by the alphabet."""
    try:
        return False, exact(name)
    except InputError:
        return True, str(name).casefold()
