"""The relatives of the classic rule, each one loop that Python runs exactly and Numba compiles.

A sweep presents `rows` in turn, changes its state in place, and returns the number of updates.
The last entry of a weight vector is the bias, the weight on the constant input `x0`.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from perceptron.core.rule import sweep

Sweep: TypeAlias = Callable[[Any, Any, Any, Any, Any], int]


def score(X: Any, i: int, w: Any, x0: Any = 1) -> Any:
    """Return the score of row `i`."""
    d = len(w) - 1
    z = 0
    for j in range(d):
        z += w[j] * X[i][j]
    return z + w[d] * x0


def add_row(X: Any, i: int, w: Any, amount: Any, x0: Any = 1) -> None:
    """Add `amount` times row `i`, with its constant input, to `w`."""
    d = len(w) - 1
    for j in range(d):
        w[j] += amount * X[i][j]
    w[d] += amount * x0


def classic_sweep(X: Any, y: Any, rows: Any, w: Any, settings: Any) -> int:
    """Run the classic rule."""
    return sweep(X, y, rows, w, w, *settings)


def averaged_sweep(X: Any, y: Any, rows: Any, state: Any, settings: Any) -> int:
    """Run the classic rule, and add to `missed` each correction times the steps before it."""
    w, missed, seen = state[0], state[1], state[2][0]
    rate, x0 = settings[0], settings[1]
    updates = 0
    for i in rows:
        if sweep(X, y, (i,), w, w, *settings):
            sign = 1 if y[i] == 1 else -1
            add_row(X, i, missed, seen * rate * sign, x0)
            updates += 1
        seen += 1
    state[2][0] = seen
    return updates


def total_held(w: Any, missed: Any, presentations: int) -> Any:
    """Return the sum of the values that a weight held after each presentation."""
    return presentations * w - missed


def passive_aggressive_sweep(X: Any, y: Any, rows: Any, w: Any, cap: Any) -> int:
    """Present `rows` in turn, and step by τ = shortfall / ‖x̃‖², but never by more than `cap`."""
    updates = 0
    for i in rows:
        sign = 1 if y[i] == 1 else -1
        shortfall = 1 - sign * score(X, i, w)
        if shortfall > 0:
            squared_length = 1
            for j in range(len(w) - 1):
                squared_length += X[i][j] * X[i][j]
            add_row(X, i, w, sign * min(cap, shortfall / squared_length))
            updates += 1
    return updates


def winnow_sweep(X: Any, y: Any, rows: Any, w: Any, settings: Any) -> int:
    """On each mistake, multiply or divide the weights of the inputs that are on."""
    factor, tie_is_wrong = settings
    updates = 0
    for i in rows:
        sign, z = 1 if y[i] == 1 else -1, score(X, i, w)
        if sign * z < 0 or (z == 0 and tie_is_wrong[y[i]]):
            for j in range(len(w) - 1):
                if X[i][j] == 1:
                    w[j] = w[j] * factor if y[i] == 1 else w[j] / factor
            updates += 1
    return updates


def multiclass_sweep(X: Any, y: Any, rows: Any, W: Any, settings: Any) -> int:
    """On each mistake, add the row to its own class's unit, and subtract it from the winner's."""
    rate, x0 = settings
    updates = 0
    for i in rows:
        winner, highest = 0, score(X, i, W[0], x0)
        for c in range(1, len(W)):
            z = score(X, i, W[c], x0)
            if z > highest:
                winner, highest = c, z
        if winner != y[i]:
            add_row(X, i, W[y[i]], rate, x0)
            add_row(X, i, W[winner], -rate, x0)
            updates += 1
    return updates


def hebb_sweep(X: Any, targets: Any, rows: Any, w: Any, settings: Any) -> int:
    """Add each row times its target, whether or not the unit has it right."""
    rate, x0 = settings
    updates = 0
    for i in rows:
        add_row(X, i, w, rate * targets[i], x0)
        updates += targets[i] != 0
    return updates


def adaline_sweep(X: Any, targets: Any, rows: Any, w: Any, settings: Any) -> int:
    """The Widrow-Hoff rule: add each row times the gap between its target and its score."""
    rate, x0 = settings
    updates = 0
    for i in rows:
        error = targets[i] - score(X, i, w, x0)
        add_row(X, i, w, rate * error, x0)
        updates += error != 0
    return updates
