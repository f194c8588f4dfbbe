"""Compiles the package's plain Python loops with Numba, and keeps the result on disk."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from hashlib import sha256
from inspect import getclosurevars, isfunction
from pathlib import Path
from types import FunctionType
from typing import Any

import numpy as np

# Sums may be regrouped, which lets the processor add several products at once. The loops
# allocate nothing, so Numba's reference counting can go; it would cost more than a short row.
_OPTIONS: dict[str, Any] = {"fastmath": {"reassoc"}, "error_model": "numpy", "_nrt": False}


@cache
def compiled(loop: Any) -> Callable[..., Any]:
    """Return `loop` as machine code, with the plain functions that it calls compiled into it.

    The loop may read and write the arrays that it is given, but must not create any.
    """
    from numba import njit

    callees = list(_callees(loop))
    for callee in callees:
        _allow_calls_to(callee)
    # Numba notices edits to the loop's own file only. Its cache is filed under the function's
    # name, so a digest in the name makes an edit to any callee, or to the options, a miss.
    digest = sha256(Path(__file__).read_bytes())
    for callee in callees:
        digest.update(callee.__qualname__.encode() + Path(callee.__code__.co_filename).read_bytes())
    twin = FunctionType(loop.__code__, loop.__globals__, closure=loop.__closure__)
    twin.__qualname__ = f"{loop.__name__}_{digest.hexdigest()[:16]}"
    try:
        machine_code: Callable[..., Any] = njit(cache=True, nogil=True, **_OPTIONS)(twin)
    except RuntimeError:  # There is no writable directory for the cache.
        machine_code = njit(nogil=True, **_OPTIONS)(twin)
    return machine_code


def indices(rows: Sequence[int]) -> Any:
    """Return the positions in `rows` as an array for a compiled loop, which must not change it."""
    return _in_order(rows) if isinstance(rows, range) else np.array(rows, np.uintp)


@lru_cache(1)
def _in_order(rows: range) -> Any:
    return np.arange(rows.start, rows.stop, dtype=np.uintp)


def _callees(function: Any) -> Iterator[Any]:
    names = getclosurevars(function)
    for _, value in sorted({**names.globals, **names.nonlocals}.items()):
        if isfunction(value):
            yield value
            yield from _callees(value)


@cache
def _allow_calls_to(function: Any) -> None:
    from numba.extending import register_jitable

    register_jitable(forceinline=True, **_OPTIONS)(function)
