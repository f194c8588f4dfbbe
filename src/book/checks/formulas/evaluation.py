"""The value of a formula's tree: exact for arithmetic, in floats when its symbols have values."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial, reduce
from itertools import count
from typing import Any

import numpy as np

from book.checks.formulas import operations
from book.checks.formulas.operations import as_value, holds
from book.checks.formulas.parser import Tree, names_in
from book.faults import CheckError

UNREADABLE = (CheckError, TypeError, ValueError, AttributeError, LookupError, ArithmeticError)
_NUDGE = 1e-5
_TERMS_OF_A_SERIES = 80


class _NoSuchEntry(CheckError):
    """This is also how a sum without limits finds its end."""


@dataclass(frozen=True)
class Scope:
    """What a formula's symbols stand for.

    Attributes:
        ranges: The values that a sum's indices run over, where these are not 1, 2, 3 and so on.
        redrawn: Gives the names as they would be, had some been given other values.
        bound: The indices of the sums that are open.
    """

    names: Mapping[str, Any] = field(default_factory=dict)
    ranges: Mapping[tuple[str, ...], list[Any]] = field(default_factory=dict)
    redrawn: Callable[[dict[str, Any]], Mapping[str, Any]] = lambda fixed: fixed
    bound: Mapping[str, Any] = field(default_factory=dict)
    is_exact: bool = False

    def find(self, *names: str) -> str | None:
        """Return the first of `names` that has a value."""
        return next((name for name in names if name in self.bound or name in self.names), None)

    def binding(self, indices: Mapping[str, Any]) -> "Scope":
        """Return the scope inside a sum."""
        return replace(self, bound={**self.bound, **indices})

    def __getitem__(self, name: str) -> Any:
        return as_value(self.bound[name] if name in self.bound else self.names[name])


def evaluate(tree: Tree, scope: Scope) -> Any:
    """Return the number, array or other value that `tree` denotes."""
    table = operations.EXACT if scope.is_exact else operations.FLOAT
    match tree:
        case ("number", written):
            return table["number"](written.replace(",", ""))
        case ("name", name):
            return _named(name, scope, table)
        case ("entry", *_):
            name, indices = _address(tree, scope)
            return reduce(_entry, indices, scope[name])
        case ("known", function, argument):
            return table[function](evaluate(argument, scope))
        case ("call", function, ("tuple", *arguments)) | ("call", function, *arguments):
            values = (_as_argument(evaluate(argument, scope)) for argument in arguments)
            return as_value(evaluate(function, scope)(*values))
        case ("over", operation, below, None, term):
            chains = below[1:] if below else ()
            return table[operation](*_terms(_indices(chains, scope), chains, term, scope))
        case ("over", operation, ("conditions", ("chain", ("name", name), "=", low)), high, term):
            span = _span(evaluate(low, scope), evaluate(high, scope))
            return table[operation](*(evaluate(term, scope.binding({name: i})) for i in span))
        case ("over", *_):
            raise CheckError("a sum with an upper limit starts as in i = 1")
        case ("cases", *cases):
            return _case(cases, scope)
        case ("slope", variable, top) | ("divide", ("change", top), ("change", variable)):
            return _slope(partial(_nudged, top, variable, scope))
        case ("change", _):
            raise CheckError("a ∂ stands outside a derivative")
    return table[tree[0]](*(evaluate(branch, scope) for branch in tree[1:]))


def _named(name: str, scope: Scope, table: Mapping[str, Any]) -> Any:
    if found := scope.find(name, f"{name}_"):
        return scope[found]
    if name in ("e", "π", "∞"):
        return table[name]
    if (found := scope.find(name.removesuffix("_prime"))) and callable(function := scope[found]):
        return lambda at: _slope(lambda by: as_value(function(at + by)))
    raise CheckError(f"the symbol {name} has no meaning yet")


def _address(tree: Tree, scope: Scope) -> tuple[str, list[Any]]:
    """Return the name and indices that `tree` picks out. P_a is a name if there is one."""
    match tree:
        case ("name", name) if found := scope.find(name, f"{name}_"):
            return found, []
        case ("entry", ("name", name) as base, first, *rest):
            inner = [evaluate(index, scope) for index in rest]
            if first[0] in ("name", "number") and (found := scope.find(f"{name}_{first[1]}")):
                return found, inner
            at = evaluate(first, scope)
            if isinstance(at, float) and (found := scope.find(f"{name}_{at:g}")):
                return found, inner
            return scope.find(f"{name}_") or _address(base, scope)[0], [at, *inner]
        case ("entry", base, *rest):
            found, outer = _address(base, scope)
            return found, outer + [evaluate(index, scope) for index in rest]
    raise CheckError(f"the symbol {tree[1]} has no meaning yet")


def _entry(family: Any, index: Any) -> Any:
    """Return an entry of a dictionary, or of a list, which is counted from 1."""
    if isinstance(family, Mapping):
        index = tuple(index) if isinstance(index, np.ndarray) else index
        if index in family:
            return as_value(family[index])
    elif index in range(1, len(family) + 1):
        return as_value(family[int(index) - 1])
    raise _NoSuchEntry(f"there is no entry number {index}")


def _as_argument(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _span(low: float, high: float) -> range:
    high = low + _TERMS_OF_A_SERIES if high == math.inf else high
    return range(_as_argument(low), _as_argument(high) + 1)


def _indices(chains: Tree, scope: Scope) -> tuple[str, ...]:
    """Return what a sum without limits runs over: the names that open its conditions."""
    named = tuple(names_in(tuple(chain[1] for chain in chains)))
    return named or next(reversed(list(scope.ranges)), ("index",))


def _terms(names: tuple[str, ...], chains: Tree, term: Tree, scope: Scope) -> Iterator[Any]:
    """Yield `term` at each value of the indices `names` that meets the conditions."""
    own = names if names in scope.ranges else names[:1]
    is_counted = own not in scope.ranges
    values: Iterable[Any] = scope.ranges.get(own, count(1))
    for done, value in enumerate(values):
        inside = scope.binding(dict(zip(own, value if own[1:] else [value], strict=True)))
        try:
            if own != names:
                yield from _terms(names[1:], chains, term, inside)
            elif _are_met(chains, inside):
                yield evaluate(term, inside)
        except _NoSuchEntry:
            if done and is_counted:
                return
            raise
        if done > _TERMS_OF_A_SERIES and is_counted:
            raise CheckError(f'say what {names[0]} runs over, with over("{names[0]}", ...)')


def _are_met(chains: Tree, scope: Scope) -> bool:
    return all(
        holds(evaluate(left, scope), relation, evaluate(right, scope))
        for chain in chains
        for left, relation, right in zip(chain[1::2], chain[2::2], chain[3::2], strict=False)
    )


def _case(cases: list[Tree], scope: Scope) -> Any:
    """Return the value of the one case that applies. A case with no relation is "otherwise"."""
    stated, otherwise = list[Tree](), list[Tree]()
    for _, value, *_, conditions in cases:
        if _are_met(chains := conditions[1:], scope):
            (stated if any(chain[2:] for chain in chains) else otherwise).append(value)
    values = [evaluate(value, scope) for value in stated or otherwise]
    if not values or not all(holds(value, "=", values[0]) for value in values):
        raise CheckError("the cases disagree" if values else "no case applies")
    return values[0]


def _nudged(tree: Tree, variable: Tree, scope: Scope, by: float) -> Any:
    """Return what `tree` would be if `variable` were larger `by` a little."""
    name, indices = _address(variable, scope)
    moved = np.array(scope[name], dtype=float)
    moved[tuple(int(i) - 1 for i in indices)] += by
    scope = replace(scope, names=scope.redrawn({name: as_value(moved)}))
    value = evaluate(tree, scope)
    return value(evaluate(variable, scope)) if callable(value) else value


def _slope(moved: Callable[[float], Any]) -> Any:
    """Return the slope at 0, by two central differences whose errors cancel."""
    near, far = ((moved(step) - moved(-step)) / (2 * step) for step in (_NUDGE, 2 * _NUDGE))
    return (4 * near - far) / 3
