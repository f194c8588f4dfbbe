"""What a formula claims, and the search for an instance in which it is wrong."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, islice, pairwise
from typing import Any, NamedTuple

import numpy as np

from book.checks.algebra.instances import Instance
from book.checks.formulas.evaluation import UNREADABLE, evaluate
from book.checks.formulas.operations import as_value, holds
from book.checks.formulas.parser import names_in, parse
from book.checks.formulas.statements import Statement, is_numeric, spelled
from book.faults import CheckError

_FOR_EQUATIONS, _FOR_INEQUALITIES, _TO_FIND_THE_EXTREME = 30, 120, 1500
# A strict inequality is sharp if its sides come this near. Drawn values are about 1 in size.
_NEAR = 0.05
_ORDERS = set("<>≤≥")


class _Step(NamedTuple):
    number: int
    left: str
    relation: str
    right: str

    def __str__(self) -> str:
        return f"step {self.number}, {spelled(self.left)} {self.relation} {spelled(self.right)},"


def verify(formula: list[Statement], instances: Iterator[Instance]) -> None:
    """Fail unless `formula` is right in every instance, and says no less than it should."""
    first = next(instances)
    trial = _Trial(formula, first)
    has_order = first.truths or re.search("[<>≤≥]|cases‹", str(formula))
    enough = _FOR_INEQUALITIES if has_order else _FOR_EQUATIONS
    for tried, instance in enumerate(islice(chain([first], instances), _TO_FIND_THE_EXTREME), 1):
        trial.try_in(instance)
        if tried >= enough and not any(trial.doubts()):
            return
    raise CheckError(next(trial.doubts()))


def _as_a_chain(statement: Statement) -> Statement:
    """Return `statement` with a rule's arrow as an equals sign, and without dots for a side."""
    sides, relations = list(statement.sides), list(statement.relations)
    if relations[:1] == ["←"]:  # A rule gives the new value, w′.
        sides[0] = re.sub(r"^\S+", r"\g<0>_prime", sides[0])
    while "…" in sides[1:-1]:  # From a ≥ … ≥ c, the ends are compared.
        at = sides.index("…")
        if relations[at - 1] != relations.pop(at):
            raise CheckError("the relations on the two sides of the dots differ")
        del sides[at]
    return Statement(sides, [relation[0].replace("←", "=") for relation in relations])


def _tree(side: str, functions: set[str]) -> Any:
    try:
        return parse(side, functions)
    except UNREADABLE as error:
        raise CheckError(f"cannot read {spelled(side)}: {error}") from None


class _Trial:
    """One formula, and what the instances so far have shown of it."""

    def __init__(self, formula: list[Statement], first: Instance):
        functions = {name for name, value in first.scope.names.items() if _is_function(value)}
        formula = list(map(_as_a_chain, formula))
        self.trees = {side: _tree(side, functions) for sides, _ in formula for side in sides}
        self.alone = [sides[0] for sides, relations in formula if not relations]
        self.steps: list[_Step] = []
        self.chains: list[list[_Step]] = []
        for sides, relations in formula:
            links = enumerate(zip(pairwise(sides), relations, strict=True), len(self.steps) + 1)
            steps = [
                _Step(number, left, relation, right)
                for number, ((left, right), relation) in links
                if not (is_numeric(left) and is_numeric(right))  # That is arithmetic.
            ]
            self.steps += steps
            self.chains += [steps] if steps else []
        self.gaps: dict[_Step, list[float]] = defaultdict(list)
        # Which side each `equals` can still be, and which condition each statement.
        self.meant = [list(self.trees) for _ in first.values]
        if len(first.truths) == 1:
            self.chains = [self.steps]
        elif first.truths and len(first.truths) != len(self.chains):
            raise CheckError(f"holds_when needs one condition, or {len(self.chains)}")
        self.conditions = [set(range(len(first.truths))) for _ in self.chains if first.truths]
        self.outcomes: set[tuple[int, bool]] = set()

    def try_in(self, instance: Instance) -> None:
        values = {}
        for side, tree in self.trees.items():
            try:
                values[side] = evaluate(tree, instance.scope)
            except UNREADABLE as error:
                raise self._failure(f"cannot evaluate {spelled(side)}: {error}", instance) from None
        if instance.truths:
            self._try_as_a_condition(values, instance)
        else:
            self._try_as_a_claim(values, instance)
        for sides, value in zip(self.meant, instance.values, strict=True):
            last = sides[-1]
            sides[:] = [side for side in sides if _holds(values[side], "=", value)]
            if not sides:
                cause = f"is {_shown(values[last])}, but should equal {_shown(value)}"
                raise self._failure(f"{spelled(last)} {cause}", instance)

    def _try_as_a_claim(self, values: dict[str, Any], instance: Instance) -> None:
        for step in self.steps:
            left, right = values[step.left], values[step.right]
            if not _holds(left, step.relation, right):
                cause = f"{step} is false: {_shown(left)} against {_shown(right)}"
                raise self._failure(cause, instance)
            if step.relation in _ORDERS:
                self.gaps[step].append(0 if holds(left, "=", right) else np.max(abs(left - right)))

    def _try_as_a_condition(self, values: dict[str, Any], instance: Instance) -> None:
        for number, (steps, possible) in enumerate(zip(self.chains, self.conditions, strict=True)):
            wrong = [s for s in steps if not _holds(values[s.left], s.relation, values[s.right])]
            self.outcomes.add((number, not wrong))
            possible &= {i for i, true in enumerate(instance.truths) if true != bool(wrong)}
            if not possible:
                verdict = "false, but should hold" if wrong else "true, but should fail"
                raise self._failure(f"{(wrong or steps)[0]} is {verdict}", instance)

    def doubts(self) -> Iterator[str]:
        """Yield each way in which a slip could have gone unseen so far."""
        stated = set(chain(*self.meant))
        for side in self.alone:
            if side not in stated:
                yield f"{spelled(side)} stands alone, so say what it is, with equals(...)"
        for number, steps in enumerate(self.chains if self.conditions else ()):
            if not {(number, True), (number, False)} <= self.outcomes:
                yield f"{steps[0]} came out the same in every instance; draw both kinds"
        if len(set().union(*self.conditions)) < len(self.conditions):
            yield "two statements stand for the same condition of holds_when"
        for step, gaps in self.gaps.items():
            if not max(gaps):
                yield f"{step} was an equality in every instance; draw others too"
            elif min(gaps) > _NEAR * (step.relation in "<>") and not (
                stated & {step.left, step.right}
            ):
                yield (
                    f"{step} holds, but never comes near equality, so a slip might hold too; "
                    "draw the extreme case, or say what the bound is, with equals(...)"
                )

    def _failure(self, cause: str, instance: Instance) -> CheckError:
        used = names_in(tuple(self.trees.values()))
        where = ", ".join(
            f"{name} = {_shown(value)}"
            for name, given in instance.scope.names.items()
            if {name, re.sub(r"_.{0,2}$", "", name)} & set(used)
            and isinstance(value := as_value(given), float | np.ndarray)
        )
        return CheckError(f"{cause}\n    where {where}" if where else cause)


def _holds(left: Any, relation: str, right: Any) -> bool:
    try:
        return holds(left, relation, right)
    except UNREADABLE:  # Such as a vector against a number.
        return False


def _is_function(value: Any) -> bool:
    members = list(value.values()) if isinstance(value, Mapping) else value
    return callable(members[0] if isinstance(members, list) and members else value)


def _shown(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return f"({', '.join(map(_shown, value))})"
    return f"{value + 0:.8g}" if isinstance(value, float) else str(value)
