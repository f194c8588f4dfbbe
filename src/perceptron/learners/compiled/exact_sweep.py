"""The exact rule at the speed of machine numbers: 64-bit integers, or floats that are sure.

Numbers too long for 64 bits go into floats, with a bound on their rounding error. A score further
from the band than that bound has the sign of the exact score, so the exact run makes the same
choice. Any other row is settled in Python's integers, and the exact weights are summed from the
rows that were used.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from perceptron.core.points import Points
from perceptron.core.rule import sweep, sweep_until
from perceptron.learners.compiled.compiler import compiled, indices
from perceptron.learners.patience import cost

_LARGEST_INTEGER = 2**63 - 1
# Products of three such numbers stay far from a float's limit.
_LARGEST_FLOAT = 10**90
_TWO_ROUNDINGS = 2.0**-52
_FEWEST_UPDATES = 8
# Fewer multiplications than this take less time than a round trip to floats.
_WORTH_FLOATS = 1000


class ExactSweep:
    """Does what `sweep_until` does to lists of exact weights, on one set of points.

    Unless the weights and the rate are `whole`, 64-bit integers are not tried.
    """

    def __init__(self, points: Points, labels: Sequence[int], whole: bool):
        self.points, self.labels, self.whole = points, labels, whole
        self.y = np.frombuffer(bytearray(labels), np.uint8)
        self._X = lru_cache(1)(lambda dtype: np.asarray(points.as_array(dtype), dtype))

    def advance(
        self, rows: Sequence[int], w: Any, new_w: Any, settings: tuple[Any, ...], most: int
    ) -> tuple[int, int]:
        """Present `rows` until `most` updates are made. Return the rows seen, and the updates."""
        order, (rate, x0, band, _, _) = indices(rows), settings
        largest_input, seen, updates = max(1, x0, self.points.largest), 0, 0
        while seen < len(rows) and updates < most:
            # No partial sum of a score exceeds (d + 1) · largest input · largest weight, and an
            # update moves a weight by at most rate · largest input.
            largest_weight = max(map(abs, w if new_w is w else w + new_w))
            spare = _LARGEST_INTEGER // (len(w) * largest_input) - largest_weight
            safe, wanted = spare // (max(1, rate) * largest_input), most - updates
            self.whole &= safe >= _FEWEST_UPDATES and band <= _LARGEST_INTEGER
            if self.whole:
                done = self._in_integers(order[seen:], w, new_w, settings, min(safe, wanted))
            elif self._suits_floats(rows, w, max(largest_input, largest_weight, rate, band)):
                done = self._in_floats(order[seen:], w, new_w, settings, wanted)
            else:
                X, y = self.points.rows, self.labels
                done = sweep_until(X, y, rows[seen:], w, new_w, settings, wanted)
            seen, updates = seen + done[0], updates + done[1]
        return seen, updates

    def _suits_floats(self, rows: Sequence[int], w: Any, largest: Any) -> bool:
        many = cost(len(rows), len(w)) > _WORTH_FLOATS or self.points.in_arrays
        return many and largest < _LARGEST_FLOAT

    def _in_integers(
        self, rows: Any, w: Any, new_w: Any, settings: tuple[Any, ...], most: int
    ) -> tuple[int, int]:
        X, old = self._X(np.int64), np.array(w, np.int64)
        new = old if new_w is w else np.array(new_w, np.int64)
        seen, updates = compiled(sweep_until)(X, self.y, rows, old, new, settings, most)
        new_w[:] = new.tolist()
        return seen, updates

    def _in_floats(
        self, rows: Any, w: Any, new_w: Any, settings: tuple[Any, ...], most: int
    ) -> tuple[int, int]:
        """Go as far as the first row that is in doubt, and settle it."""
        rate, x0, band, _, fixed_bias = settings
        old, updated = np.array(w, np.float64), np.empty(most, np.uintp)
        largest = float(max(x0, self.points.largest))
        seen, updates = compiled(_sure_rows)(
            *(self._X(np.float64), self.y, rows, old, old if new_w is w else old.copy()),
            (float(rate), float(x0), float(band), fixed_bias),
            (largest * float(np.abs(old).sum()), float(rate) * largest**2 * len(w)),
            updated,
        )
        if rate and updates:
            # The corrections are made at once, as one that is sure to be needed.
            total = self.points.signed_sum(updated[:updates].data, self.labels)
            balance = 2 * int(np.count_nonzero(self.y[updated[:updates]])) - updates
            zeros = [0] * len(w)
            sweep([total], [1], [0], zeros, new_w, rate, x0 * balance, 0, (True, True), fixed_bias)
        if seen < len(rows) and updates < most:
            i = int(rows[seen])
            updates += sweep([self.points.whole(i)], [self.labels[i]], [0], w, new_w, *settings)
            seen += 1
        return seen, updates


def _sure_rows(
    X: Any, y: Any, rows: Any, w: Any, new_w: Any, settings: Any, sizes: Any, updated: Any
) -> tuple[int, int]:
    """Present `rows` until one is in doubt or `updated` is full, and count rows and updates."""
    rate, x0, band, fixed_bias = settings
    start, growth = sizes
    count = 0
    for k in range(len(rows)):
        # No score exceeds start + count · growth, and none has met more roundings than these.
        doubt = (count + len(w) + 16) * _TWO_ROUNDINGS * (start + count * growth + band)
        row = (rows[k],)
        if sweep(X, y, row, w, new_w, 0.0, x0, band + doubt, (True, True), fixed_bias):
            if not sweep(X, y, row, w, new_w, rate, x0, band - doubt, (False, False), fixed_bias):
                return k, count
            updated[count] = rows[k]
            count += 1
            if count == len(updated):
                return k + 1, count
    return len(rows), count
