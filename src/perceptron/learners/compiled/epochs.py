"""Whole epochs of a sweep on float64 arrays, with no return to Python between them."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import repeat
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from perceptron.core.rule import sweep
from perceptron.learners.compiled.compiler import compiled
from perceptron.learners.sweeps import Sweep, score

Floats: TypeAlias = NDArray[np.float64]
Labels: TypeAlias = NDArray[np.integer[Any]]
Rows: TypeAlias = NDArray[np.uintp]

# A block of rows with this many values stays in the cache while every problem sweeps it.
_BLOCK_VALUES = 2**14
# Compiled code cannot be interrupted, so it returns to Python after about this many products.
_PRODUCTS_PER_CALL = 10**8
# A loop compiled for one number of columns is quicker on narrow rows. Each width has to be
# compiled once, so only fits of several problems, with this many presentations an epoch, get one.
_NARROW, _WORTH_OWN_LOOP = 24, 10**5


def run_epochs(
    rule: Sweep,
    X: Floats,
    Y: Labels,
    states: Floats,
    settings: Any,
    epochs: int,
    shuffled: Iterator[Rows] | None,
) -> list[int]:
    """Run `rule` on each row of labels in `Y`, until it has a clean epoch or has used `epochs`.

    Returns the updates in each epoch, or none if the squares of `X` have no finite sum. That is
    found during the first epoch, which saves a pass over memory.
    """
    large = len(Y) > 1 and Y.size >= _WORTH_OWN_LOOP
    run = _epochs_of(rule, X.shape[1] if large and X.shape[1] <= _NARROW else 0)
    stride = 1 if shuffled else max(1, _PRODUCTS_PER_CALL // (states.size * (len(X) + 100)))
    last_update = np.full(len(Y), -1)
    counts: list[int] = []
    orders: Iterator[Rows | None] = repeat(None) if shuffled is None else shuffled
    for rows in orders:
        updates = np.zeros(min(stride, epochs - len(counts)), np.int64)
        done = run(X, X.ravel(), Y, rows, states, settings, len(counts), last_update, updates)
        counts += updates[:done].tolist()
        if not done or not counts[-1] or len(counts) == epochs:
            break
    return counts


@cache
def _epochs_of(rule: Sweep, width: int) -> Callable[..., int]:
    """Return a compiled loop that runs `rule` for as many epochs as `updates` has room to count.

    A `width` other than 0 fixes the number of columns. With `rows` as `None`, they go in order.
    """

    def run(
        X: Any,
        values: Any,
        Y: Any,
        rows: Any,
        states: Any,
        settings: Any,
        first: int,
        last_update: Any,
        updates: Any,
    ) -> int:
        N, d = X.shape
        # Past this test, the compiler knows the lengths of the inner loops.
        if states.shape[-1] != (width or d) + 1 or d != (width or d):
            raise ValueError("the weights do not match the columns")
        block, squares = 1 + _BLOCK_VALUES // d, 0.0
        for epoch in range(first, first + len(updates)):
            for start in range(0, N, block):
                stop = min(N, start + block)
                for c in range(len(Y)):
                    # A problem that had a clean epoch is finished.
                    if last_update[c] >= epoch - 1:
                        if rows is None:
                            in_order = range(np.uintp(start), np.uintp(stop))
                            made = rule(X, Y[c], in_order, states[c], settings)
                        else:
                            made = rule(X, Y[c], rows[start:stop], states[c], settings)
                        if made:
                            last_update[c] = epoch
                            updates[epoch - first] += made
                if epoch == 0:
                    squares += _sum_of_squares(values[start * d : stop * d])
                    if not squares < np.inf:
                        return 0
            if updates[epoch - first] == 0:
                return epoch - first + 1
        return len(updates)

    return compiled(run)


def _sum_of_squares(values: Any) -> float:
    total = 0.0
    for j in range(len(values)):
        total += values[j] * values[j]
    return total


def units_made(
    X: Floats, y: Labels, w: Floats, settings: Any, epochs: Iterator[Rows], counts: dict[int, int]
) -> Iterator[tuple[Floats, Floats]]:
    """Run the classic rule on `w`, and add the updates of each epoch to its entry in `counts`.

    Yields, in blocks, the weights after each update and the number of presentations before it.
    """
    block = 1 + 16 * _BLOCK_VALUES // len(w)
    W, times = np.empty((block, len(w))), np.empty(block)
    for epoch, rows in enumerate(epochs):
        earlier = counts.setdefault(epoch, 0)
        for start in range(0, len(X), block):
            made = compiled(_record)(X, y, rows[start : start + block], w, settings, W, times)
            counts[epoch] += made
            yield W[:made].copy(), times[:made] + (epoch * len(X) + start)
        if counts[epoch] == earlier:
            return


def _record(X: Any, y: Any, rows: Any, w: Any, settings: Any, W: Any, times: Any) -> int:
    made = 0
    for t in range(len(rows)):
        if sweep(X, y, (rows[t],), w, w, *settings):
            for j in range(len(w)):
                W[made][j] = w[j]
            times[made] = t
            made += 1
    return made


def scores(X: Floats, W: Floats) -> Floats:
    """Return the score of each row under each unit, rounded as it was in training."""
    Z = np.empty((len(X), len(W)))
    compiled(_score_all)(X, W, Z)
    return Z


def _score_all(X: Any, W: Any, Z: Any) -> None:
    # A matrix product may round in another way, and so break a tie differently.
    for i in range(len(X)):
        for c in range(len(W)):
            Z[i, c] = score(X, i, W[c])
