"""How the machine of the 1958 paper responds and learns: by the values of its A-units."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import compress
from typing import TypeAlias

from perceptron.core.numbers import InputError, Number
from perceptron.history.rosenblatt.wiring import Activity

System: TypeAlias = Callable[[Activity], Sequence[Number]]
"""A column of the paper's Table 1: what each unit of a source-set gains, given which are active."""


def alpha(active: Activity) -> Sequence[Number]:
    """Uncompensated gain: each active unit gains 1."""
    return active


def beta(active: Activity) -> Sequence[Number]:
    """Constant feed: the active units share a gain of K = 1. If none is active, all share it."""
    sharing = active if any(active) else (1,) * len(active)
    share = Fraction(1, sum(sharing))
    return [share if shares else 0 for shares in sharing]


def gamma(active: Activity) -> Sequence[Number]:
    """Parasitic gain: each active unit gains 1, and the inactive units share the cost."""
    n, size = sum(active), len(active)
    if n in (0, size):  # Nobody gains, or nobody can pay.
        return [0] * size
    loss = Fraction(-n, size - n)
    return [1 if fires else loss for fires in active]


class Responses:
    """Rival responses, numbered from 0. They divide the A-units into equal source-sets, in order.

    Attributes:
        values: The value of each A-unit, source-set by source-set. All start at 0.
    """

    def __init__(self, units: int, responses: int = 2, system: System = alpha):
        if responses < 1 or units < responses or units % responses:
            raise InputError(f"{units} A-units cannot be shared equally by {responses} responses")
        self.system = system
        self.values: list[list[Number]] = [[0] * (units // responses) for _ in range(responses)]

    def sums(self, activity: Activity) -> list[Number]:
        """Return each source-set's total of active values: what the Σ-system compares."""
        pairs = zip(self.values, self._split(activity), strict=True)
        return [sum(compress(values, active)) for values, active in pairs]

    def force(self, activity: Activity, response: int) -> None:
        """Make `response` win, which silences the rival source-sets, and let the values change."""
        for r, active in enumerate(self._split(activity)):
            self._add(r, self.system(active if r == response else (0,) * len(active)))

    def reinforce(self, activity: Activity, response: int, reward: bool) -> None:
        """Reward or punish the `response` that the machine gave: the bivalent system."""
        for r, active in enumerate(self._split(activity)):
            sign = 1 if (r == response) == reward else -1
            self._add(r, [sign * gain for gain in self.system(active)])

    def _split(self, activity: Activity) -> list[Activity]:
        size = len(self.values[0])
        return [activity[start : start + size] for start in range(0, len(activity), size)]

    def _add(self, response: int, gains: Sequence[Number]) -> None:
        pairs = zip(self.values[response], gains, strict=True)
        self.values[response] = [value + gain if gain else value for value, gain in pairs]


def winner(strengths: Sequence[Number]) -> int | None:
    """Return the response with the strongest input, or `None` if the lead is shared."""
    strongest = max(strengths)
    return strengths.index(strongest) if strengths.count(strongest) == 1 else None
