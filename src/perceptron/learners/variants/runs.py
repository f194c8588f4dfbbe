"""What a variant is asked to do, and the run that it gives."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import mul
from typing import Any, TypeAlias, cast

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, Number, Vector, vector, whole_rows
from perceptron.core.runs import BaseRun, Run
from perceptron.core.training import Progress
from perceptron.core.unit import Unit, step

Line: TypeAlias = dict[str, Any]
Predictor: TypeAlias = Callable[[Iterable[Any]], list[Any]]
# Yields every step of the given number of epochs.
Replay: TypeAlias = Callable[["Task", int], Iterator[Line]]


@dataclass(frozen=True, kw_only=True)
class Task:
    """The arguments of `train_variant`, with their defaults filled in.

    Attributes:
        labels: The class of each row: its own name for the multiclass rule, else 0 or 1.
    """

    name: str
    examples: Examples
    rule: Convention
    epochs: int
    progress: Progress | None
    labels: Sequence[Any]
    starts: Mapping[Any, Unit]
    signed: bool
    degree: int
    offset: Number

    @property
    def targets(self) -> tuple[int, int]:
        """What class 0 and class 1 are written as."""
        return -1 if self.signed else 0, 1

    @property
    def presentations(self) -> int:
        """How many rows are presented if no epoch is left out."""
        order = self.rule.order
        return self.epochs * len(order if isinstance(order, tuple) else self.examples)

    def to_the_limit(self, counts: Sequence[int]) -> tuple[int, ...]:
        """Add the epochs after a clean one, which change no weight but count in a mean or vote."""
        return *counts, *[0] * (self.epochs - len(counts))

    def opening(self, presentation: int, epoch: int, i: int) -> Line:
        """Return the columns with which every step begins."""
        point, label = self.examples.points[i], self.targets[self.examples.labels[i]]
        place = {"presentation": presentation, "epoch": epoch, "row": i + 1}
        return place | {"point": point, "label": label}

    def answer(self, score: Number) -> Line:
        """Return the columns for a score, and for the class that it gives."""
        output = self.rule.output(score)
        return {"score": score, "output": None if output is None else self.targets[output]}

    def predictor(self, unit: Unit) -> Predictor:
        """Return what gives the classes of many points under one unit."""
        if self.rule.undecided:  # The size of a score matters too.
            return lambda points: [self.rule.output(unit.score(x)) for x in points]
        return lambda points: [step(z, self.rule.tie) for (z,) in whole_scores([unit], points)]

    def finished(
        self,
        counts: Sequence[int],
        cycle_start: int | None,
        replay: Replay,
        unit: Unit | None,
        predict: Predictor | None = None,
        **details: Any,
    ) -> "VariantRun":
        """Return the run whose result is `predict`, or else `unit`, with any further fields."""
        predict = predict or self.predictor(cast(Unit, unit))
        answers = zip(predict(self.examples.points), self.labels, strict=True)
        errors = sum(answer != label for answer, label in answers)
        return VariantRun(
            status="cycle" if cycle_start else "limit" if counts[-1] or errors else "converged",
            unit=unit,
            errors=errors,
            examples=self.examples,
            convention=self.rule,
            updates_per_epoch=tuple(counts),
            cycle_start=cycle_start,
            task=self,
            replay=replay,
            predict=predict,
            **details,
        )


@dataclass(frozen=True, kw_only=True)
class VariantRun(BaseRun):
    """The outcome of a variant. It reads like a `Run`, but need not end in one unit.

    Attributes:
        status: As for a `Run`, but `"converged"` only if the result gets every row right.
        unit: The unit that predicts, or `None` if no single unit does.
        errors: How many rows the result gets wrong.
        predict: Takes points, and returns their classes.
        exact: Whether the arithmetic was exact to the end; if not, it went on in float64.
        units: For the multiclass rule, the unit of each class.
        alpha: For the dual form, the coefficient αᵢ of each row.
        dual_bias: The bias that goes with `alpha`.
    """

    task: Task = field(repr=False)
    replay: Replay = field(repr=False)
    predict: Predictor = field(repr=False)
    exact: bool = True
    units: Mapping[Any, Unit] = field(default_factory=dict)
    alpha: Sequence[Number] = field(default=(), repr=False)
    dual_bias: Number = field(default=0, repr=False)

    @property
    def weights(self) -> Vector | None:
        """The weights of `unit`, if there is one."""
        return self.unit.weights if self.unit else None

    @property
    def bias(self) -> Number | None:
        """The bias of `unit`, if there is one."""
        return self.unit.bias if self.unit else None

    def steps(self) -> Iterator[Line]:
        """Yield every step, as a dictionary with an entry for each column of its table."""
        return self.replay(self.task, self.epochs)


AnyRun: TypeAlias = Run | VariantRun


def change(before: Unit, after: Unit) -> Unit:
    """Return what must be added to `before` to give `after`."""
    pairs = zip(before.weights, after.weights, strict=True)
    return Unit([b - a for a, b in pairs], after.bias - before.bias)


def whole_scores(units: Sequence[Unit], points: Iterable[Any]) -> Iterator[list[int]]:
    """Yield each point's scores, times one positive factor that makes them all whole."""
    W, _ = whole_rows([(*unit.weights, unit.bias) for unit in units])
    for x in whole_rows([vector((*point, 1)) for point in points])[0]:
        if len(x) != len(W[0]):
            raise InputError(f"a point has {len(x) - 1} inputs, and the unit has {len(W[0]) - 1}")
        yield [sum(map(mul, w, x)) for w in W]
