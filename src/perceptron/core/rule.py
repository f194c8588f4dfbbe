"""The perceptron learning rule. Python runs this loop exactly, and Numba compiles it."""

from collections.abc import Iterable
from typing import Any


def sweep(
    X: Any,
    y: Any,
    rows: Iterable[int],
    w: Any,
    new_w: Any,
    rate: Any,
    x0: Any,
    band: Any,
    tie_is_wrong: tuple[bool, bool],
    fixed_bias: bool = False,
) -> int:
    """Present `rows` in turn, correct the weights on each mistake, and count the updates.

    The last entry of `w` is the bias, the weight on the constant input `x0`. Corrections go to
    `new_w`, which is `w` itself unless they are being saved up for a batch.
    """
    d = len(w) - 1
    updates = 0
    for i in rows:
        z = 0
        for j in range(d):
            z += w[j] * X[i][j]
        z += w[d] * x0
        sign = 1 if y[i] == 1 else -1
        if sign * z < band or (sign * z == band and tie_is_wrong[y[i]]):
            for j in range(d):
                new_w[j] += rate * sign * X[i][j]
            if not fixed_bias:
                new_w[d] += rate * sign * x0
            updates += 1
    return updates


def sweep_until(
    X: Any, y: Any, rows: Any, w: Any, new_w: Any, settings: Any, most: int
) -> tuple[int, int]:
    """Run `sweep` until it has made `most` updates. Return the rows presented, and the updates."""
    if most >= len(rows):
        return len(rows), sweep(X, y, rows, w, new_w, *settings)
    updates = 0
    for k in range(len(rows)):
        updates += sweep(X, y, (rows[k],), w, new_w, *settings)
        if updates == most:
            return k + 1, updates
    return len(rows), updates
