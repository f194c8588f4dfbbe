"""A training run in progress, scaled to whole numbers so that it is both exact and quick."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, get_args

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import Number
from perceptron.core.orders import epochs_of
from perceptron.core.rule import sweep, sweep_until
from perceptron.core.unit import Tie, Unit

# For each tie rule: is a score of zero wrong for a row of class 0, and for one of class 1?
TIE_IS_WRONG = {tie: Convention(tie=tie).tie_is_wrong for tie in get_args(Tie)}


def in_whole_numbers(
    rule: Convention, starts: Sequence[Unit], point_scale: int
) -> tuple[list[list[int]], int, tuple[Any, ...]]:
    """Return the weights of `starts` times a scale, that scale, and the settings of `sweep`.

    All of them are whole, and on points times `point_scale` they make the updates of `rule`.
    """
    W, band = [(*unit.weights, unit.bias) for unit in starts], rule.band or 0
    denominators = (w.denominator for row in W for w in row)
    scale = lcm(point_scale * rule.step_size.denominator, band.denominator, *denominators)
    settings = (
        int(rule.step_size * (scale // point_scale)),
        point_scale if rule.use_bias else 0,
        int(band * scale * point_scale),
        rule.tie_is_wrong,
        rule.fixed_bias,
    )
    return [[int(w * scale) for w in row] for row in W], scale, settings


def unit_of(scaled: Iterable[Number], scale: int) -> Unit:
    """Return the unit whose weights and bias, times `scale`, are `scaled`."""
    *weights, bias = (Fraction(w, scale) for w in scaled)
    return Unit(weights, bias)


class Trainer:
    """Turns a convention into the arguments of `sweep`, and holds the weights between sweeps."""

    w: Any

    def __init__(self, examples: Examples, convention: Convention):
        self.points, self.y, self.rule = examples.scaled, examples.labels, convention
        (self.w,), self.weight_scale, self.settings = in_whole_numbers(
            convention, [convention.start(examples.dimension)], self.points.scale
        )
        self._orders = enumerate(epochs_of(convention.order, len(examples), convention.seed))

    @cached_property
    def X(self) -> Any:
        """The points as whole numbers."""
        return self.points.rows

    def begin_epoch(self) -> Sequence[int]:
        """Move on to the next epoch, and return the positions of its rows in order."""
        done, rows = next(self._orders)
        if self.rule.decay and done:
            rate, *others = self.settings
            self.settings = (rate * Fraction(done, done + 1), *others)
        return rows

    def corrections(self) -> Any:
        """Return where an epoch's corrections go: a copy for a batch, else the live weights."""
        return self.w.copy() if self.rule.order == "batch" else self.w

    def present(self, rows: Sequence[int], new_w: Any) -> int:
        """Run the rule on `rows`, and return the number of updates."""
        return sweep(self.X, self.y, rows, self.w, new_w, *self.settings)

    def advance(
        self, rows: Sequence[int], w: Any, new_w: Any, settings: tuple[Any, ...], most: int
    ) -> tuple[int, int]:
        """Run `sweep_until` on the examples. A subclass may do the same by quicker means."""
        return sweep_until(self.X, self.y, rows, w, new_w, settings, most)

    def epoch(self) -> int:
        """Run one epoch, and return the number of updates."""
        rows, new_w = self.begin_epoch(), self.corrections()
        most = 1 if self.rule.restarts else len(rows)
        _, updates = self.advance(rows, self.w, new_w, self.settings, most)
        self.w = new_w
        return updates

    def errors(self, scaled: Sequence[Any]) -> int:
        """Return how many rows the weights in `scaled` do not put in their class."""
        _, x0, band, tie_is_wrong, fixed_bias = self.settings
        if not self.rule.undecided:
            band, tie_is_wrong = 0, TIE_IS_WRONG[self.rule.tie]
        # At a rate of 0, a sweep only counts.
        w, rows, settings = list(scaled), len(self.y), (0, x0, band, tie_is_wrong, fixed_bias)
        return self.advance(range(rows), w, w, settings, rows)[1]

    def state(self) -> tuple[Any, ...]:
        """Return the scaled weights, as a value that can be compared and hashed."""
        return tuple(self.w)

    def unit(self, scaled: Any = None) -> Unit:
        """Return the current weights, or those in `scaled`, in the data's own units."""
        return unit_of(map(Fraction, self.w if scaled is None else scaled), self.weight_scale)
