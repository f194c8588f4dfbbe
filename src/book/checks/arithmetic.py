"""The arithmetic check: every relation between two numeric sides must hold."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np
import sympy

from book.checks.formulas.evaluation import UNREADABLE, Scope, evaluate
from book.checks.formulas.mathml import read
from book.checks.formulas.parser import parse
from book.checks.formulas.statements import (
    FALSE,
    SIGNS_THAT_HOLD,
    all_statements,
    is_numeric,
    spelled,
)
from book.faults import CheckError

_ROUNDED = re.compile(
    r"[−+]?(?:[\d,]*\.?(?P<decimals>\d*))(?:[×⋅]?10\^\((?P<power>−?\d+)\))?(?P<percent>%)?"
)
_BRACKETED = re.compile(r"^(?:[(\[] |matrix‹ ‹ )+(.*?)(?: [)\]]| › ›)+$")


def check_arithmetic(mathml: str) -> int:
    """Check the numeric relations of one formula, and return how many there were."""
    checked = 0
    for sides, relations in all_statements(read(mathml)):
        numeric = [i for i, side in enumerate(sides) if is_numeric(side)]
        unchecked_marks = "".join(relations).count(FALSE)
        for left, right in pairwise(numeric):
            # In "3 = z < 2" the symbol links two numbers, so they are compared as well.
            relation, *others = [sign for sign in relations[left:right] if sign != "="] or ["="]
            if not others and relation[0] in (*SIGNS_THAT_HOLD, "≈"):
                _check(sides[left], relation[0], sides[right], is_claimed=FALSE not in relation)
                checked += 1
                unchecked_marks -= FALSE in relation
        if unchecked_marks:
            raise CheckError(r"\false marks a relation that does not have two numeric sides")
    return checked


def _check(left: str, relation: str, right: str, is_claimed: bool) -> None:
    statement = f"{spelled(left)} {relation} {spelled(right)}"
    a, b = _entries(left), _entries(right)
    if len(a) != len(b):
        raise CheckError(f"the sides of {statement} have different lengths")
    gaps = [x - y for x, y in zip(a, b, strict=True)]
    if relation == "≈":
        slack = _rounding_slack(right) or _rounding_slack(left)
        if not slack:
            raise CheckError(f"one side of {statement} must be a plain rounded number")
        holds = all(abs(gap) <= limit for gap, limit in zip(gaps, slack, strict=True))
    elif relation == "≠":
        holds = any(map(_sign, gaps))
    else:
        holds = all(_sign(gap) in SIGNS_THAT_HOLD[relation] for gap in gaps)
    if holds and not is_claimed:
        raise CheckError(f"{statement} is marked as false, but it is true")
    if is_claimed and not holds:
        values = " against ".join(", ".join(f"{float(x):.8g}" for x in side) for side in (a, b))
        raise CheckError(f"wrong arithmetic: {statement} is false ({values})")


@lru_cache(maxsize=20_000)
def _entries(side: str) -> list[Any]:
    try:
        value = evaluate(parse(side), Scope(is_exact=True))
    except UNREADABLE as error:
        raise CheckError(f"cannot evaluate the numeric side {spelled(side)}: {error}") from None
    entries = list(map(sympy.sympify, np.ravel(value)))
    if not all(entry.is_real for entry in entries):
        raise CheckError(f"{spelled(side)} is not a real number")
    return entries


def _sign(gap: Any) -> int:
    if gap == 0 or (not gap.is_Rational and abs(gap.evalf(30)) < 1e-20 and gap.equals(0)):
        return 0
    return 1 if gap > 0 else -1


def _rounding_slack(side: str) -> list[Any]:
    """Return half a unit in the last digit of each entry, or nothing if `side` is a sum."""
    slack = []
    for entry in re.split(" › ¦ ‹ | [,;¦] ", _BRACKETED.sub(r"\1", side)):
        number = _ROUNDED.fullmatch(spelled(entry))
        if not number:
            return []
        power = int((number["power"] or "0").replace("−", "-")) - 2 * bool(number["percent"])
        slack.append(sympy.Integer(10) ** (power - len(number["decimals"])) / 2)
    return slack
