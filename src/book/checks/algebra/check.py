"""Which formulas the algebra check takes, and what it makes of their notes."""

import re
import traceback
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np

from book.checks.algebra.claims import verify
from book.checks.algebra.instances import Account
from book.checks.formulas.mathml import read
from book.checks.formulas.statements import Statement, inside, is_numeric, pieces, statements
from book.checks.python import compiled
from book.faults import CheckError, FaultsFound, located
from book.project import Project
from book.source.formulas import Formula
from book.source.katex import mathml_of, typeset
from book.source.segments import Block

_DOTS = Statement(["…"], [])
_ADVICE = (
    "; say what the symbols are in <!-- symbols: ... --> above, "
    "or follow the formula with <!-- unchecked: the reason -->"
)


def claims_of(mathml: str, with_worked: bool = False) -> list[Statement]:
    """Return the statements of a formula that arithmetic alone cannot check.

    A worked one, such as z = 2 + 3, has only a name for its symbol, and is left out unless wanted.
    """
    found = statements(read(mathml))
    while _DOTS in found:  # As in "i = 1, …, N", which claims nothing.
        at = found.index(_DOTS)
        del found[max(0, at - 1) : at + 2]
    has_relation = any(statement.relations for statement in found)
    return [
        statement
        for statement in found
        if not (all(map(is_numeric, statement.sides)) if with_worked else _is_worked(statement))
        and (statement.relations or not (has_relation and _is_name(statement.sides[0])))
    ]


def check_algebra(
    project: Project, file: str, formula: Formula, tex: str, page: Mapping[str, Any]
) -> bool:
    """Check `formula`, which is `tex` once its values are in. Return whether it has symbols."""
    with located(file, formula.line):
        claims = claims_of(mathml_of(typeset(tex, formula.is_displayed)), bool(formula.check))
        if not claims and (formula.check or formula.reason):
            raise CheckError("this formula is arithmetic, which is checked anyway; drop its note")
    if not claims or formula.reason:
        return bool(claims)
    notes = [note for note in (formula.symbols, formula.check) if note]
    code = [compiled(file, Block(note.line, note.text), Counter()) for note in notes]
    account = Account(code, page, project.docs)
    try:
        with np.errstate(all="raise", under="ignore"):
            verify(claims, account.instances())
    except CheckError as error:
        advice = _ADVICE * str(error).endswith("has no meaning yet")
        raise FaultsFound.at(file, formula.line, f"algebra: {error}{advice}") from None
    except Exception as error:
        frames = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(error.__traceback__)]
        ours = [place for place in frames if place[0].startswith(project.shown(""))]
        name, line = ours[-1] if ours else (file, formula.line)
        raise FaultsFound.at(name, line, f"{type(error).__name__}: {error}") from None
    return True


def _is_worked(statement: Statement) -> bool:
    """Return whether the only symbols are names for numbers, as in z = 2 + 3 = 5."""
    sides, relations = statement
    numeric = list(filter(is_numeric, sides))
    if relations and len(numeric) == 1 and re.search(r"[\d)›] [+−⋅]", numeric[0]):
        return False  # In z = 2 + 3, arithmetic has no result to compare the sum with.
    named = [
        side
        for pair, relation in zip(pairwise(sides), relations, strict=True)
        for side, other in (pair, pair[::-1])
        if relation[0] in "=≈←" and _is_name(side) and is_numeric(other)
    ]
    return all(is_numeric(side) or side in named for side in sides)


def _is_name(side: str) -> bool:
    """Return whether `side` is one symbol, such as z, w₁ or K(x, x′)."""
    match [piece for piece in pieces(side) if not piece.startswith("_‹")]:
        case [symbol]:
            return " " not in symbol and not is_numeric(symbol)
        case [symbol, arguments] if arguments.startswith("("):
            firsts = [sides[0] for sides, _ in statements(inside(arguments))]
            return _is_name(symbol) and all(is_numeric(each) or _is_name(each) for each in firsts)
    return False
