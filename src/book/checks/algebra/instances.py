"""Running an author's account of the symbols, to draw one instance of them after another."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from types import CodeType, SimpleNamespace
from typing import Any

import numpy as np

import perceptron
from book.checks.algebra.draws import Draws
from book.checks.formulas.evaluation import Scope
from book.checks.formulas.operations import as_value
from book.faults import CheckError

_MOST_REFUSALS_IN_A_ROW = 2000
_READY = {
    **{name: getattr(perceptron, name) for name in "Unit Examples Convention gate train".split()},
    **{"np": np, "norm": np.linalg.norm},
}


class _Unmet(Exception):
    """This draw does not meet a condition."""


class _Names(dict[str, Any]):
    """Python's names, in which the `fixed` values overrule an assignment."""

    def __init__(self, tools: Mapping[str, Any], fixed: dict[str, Any]):
        super().__init__(tools)
        self.fixed = fixed
        self.assigned: dict[str, Any] = {}

    def __setitem__(self, name: str, value: Any) -> None:
        self.assigned[name] = self.fixed.get(name, value)
        super().__setitem__(name, self.assigned[name])


class Instance:
    """One value for each symbol, and what the author says that the formula then comes to."""

    def __init__(self, account: "Account", seed: int, nudged: dict[str, Any]):
        self.settings, self.is_nudged = account.settings, bool(nudged)
        self.values: list[Any] = []
        self.truths: list[bool] = []
        self.ranges: dict[tuple[str, ...], list[Any]] = {}
        own = self.use, self.given, self.over, self.equals, self.holds_when
        tools = {tool.__name__: tool for tool in (*own, *Draws(Random(seed)).tools())}
        self.names = _Names(_READY | tools | {"page": account.page}, nudged)
        for code in account.code:
            exec(code, self.names)
        self.scope = Scope(
            self.names.assigned,
            self.ranges,
            lambda nudged: Instance(account, seed, nudged).names.assigned,
        )

    def use(self, setting: str, /, **fixed: Any) -> None:
        """Take the symbols of a file in `docs/symbols/`, with some of them `fixed`."""
        outer, self.names.fixed = self.names.fixed, fixed | self.names.fixed
        exec(self.settings(setting), self.names)
        self.names.fixed = outer

    def given(self, *conditions: object) -> None:
        """Keep only the instances that meet `conditions`."""
        if not (all(conditions) or self.is_nudged):
            raise _Unmet

    def over(self, indices: str, values: Iterable[Any]) -> None:
        """Say what the `indices` of a sum run over."""
        self.ranges[tuple(indices.split())] = list(values)

    def equals(self, *values: Any) -> None:
        """Say that each of `values` is a side of the formula."""
        self.values += map(as_value, values)

    def holds_when(self, *conditions: object) -> None:
        """Say exactly when the formula is true, or when each of its statements is."""
        self.truths += map(bool, conditions)


class Account:
    """The code that says what a formula's symbols are."""

    def __init__(self, code: Sequence[CodeType], page: Mapping[str, Any], docs: Path):
        self.code, self.page, self.docs = code, SimpleNamespace(**page), docs
        self.settings = cache(self._setting)

    def instances(self) -> Iterator[Instance]:
        """Yield the same instances on every build."""
        seed = last_met = 0
        while (seed := seed + 1) - last_met <= _MOST_REFUSALS_IN_A_ROW:
            with suppress(_Unmet):
                yield Instance(self, seed, {})
                last_met = seed
        raise CheckError("too few draws meet what is `given`; compute a symbol from the others")

    def _setting(self, name: str) -> CodeType:
        known = {path.stem: path for path in sorted(self.docs.glob("symbols/*.py"))}
        if name not in known:
            raise CheckError(f"there is no setting '{name}'; use {', '.join(known)}")
        shown = f"{self.docs.name}/symbols/{name}.py"
        return compile(known[name].read_text(encoding="utf-8"), shown, "exec", optimize=0)
