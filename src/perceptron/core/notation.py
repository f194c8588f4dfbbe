"""How a course writes a run down. Unlike a convention, notation changes no step."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, get_args

from perceptron.core.conventions import Convention
from perceptron.core.numbers import InputError, Number, Vector
from perceptron.core.unit import Unit

Fold: TypeAlias = Literal["first", "last"]


@dataclass(frozen=True)
class Notation:
    """The way that a trace is written. The defaults are this course's.

    Attributes:
        signed_labels: Whether the classes are −1 and 1, in place of 0 and 1.
        threshold: Whether a unit has a threshold θ = −b, in place of its bias.
        fold: Whether the bias is the `"first"` or the `"last"` weight, on a constant input of 1.
            With `threshold`, that weight is θ, and the input is −1.
        changes: Whether each step shows Δw, the change that it makes.
        sums: Whether each step shows the sum behind its score.
    """

    signed_labels: bool = False
    threshold: bool = False
    fold: Fold | None = None
    changes: bool = False
    sums: bool = False

    def __post_init__(self) -> None:
        if self.fold not in (None, *get_args(Fold)):
            raise InputError(f"the bias is folded in first or last, not '{self.fold}'")

    @property
    def bias_first(self) -> bool:
        """Whether the bias or the threshold comes before the weights."""
        return self.fold == "first"

    def explains(self, rule: Convention) -> bool:
        """Return whether each update of `rule` is η (y − ŷ) x, with y and ŷ written this way."""
        return rule.band is None and rule.tie != "mistake" and self.signed_labels == rule.doubled

    def label(self, y: int) -> int:
        """Return how the class `y` is written."""
        return 2 * y - 1 if self.signed_labels else y

    def constant(self, unit: Unit) -> Number:
        """Return the bias or the threshold, whichever is written."""
        return unit.threshold if self.threshold else unit.bias

    def point(self, point: Vector) -> Vector:
        """Return `point`, with its constant input if that is folded in."""
        return self.arranged(point, -1 if self.threshold else 1) if self.fold else point

    def unit(self, unit: Unit) -> Unit | Vector:
        """Return `unit` as it is written: one vector if folded, or else (weights; constant)."""
        return self.entries(unit) if self.fold else Unit(unit.weights, self.constant(unit))

    def entries(self, unit: Unit) -> Vector:
        """Return all the numbers of `unit`, in the order in which they are written."""
        return self.arranged(unit.weights, self.constant(unit))

    def meant(self, entries: Sequence[Any]) -> tuple[Any, ...]:
        """Return the weights and then the bias that `entries` stand for."""
        *weights, constant = (*entries[1:], entries[0]) if self.bias_first else entries
        return (*weights, -constant if self.threshold else constant)

    def arranged(self, values: Sequence[Any], constant: Any) -> tuple[Any, ...]:
        """Return `values`, one for each input, with `constant` in its place."""
        return (constant, *values) if self.bias_first else (*values, constant)
