"""From one side of a formula to its tree: an operation of `grammar.lark`, then its operands."""

import re
from collections.abc import Callable, Set
from functools import cache
from typing import Any, TypeAlias

import lark

from book.checks.formulas.statements import spelled
from book.faults import CheckError

Tree: TypeAlias = tuple[Any, ...]

_DOTS = ("name", "…")


@cache
def _parser() -> lark.Lark:
    return lark.Lark.open("grammar.lark", __file__, start="sum", parser="lalr", lexer="basic")


def parse(side: str, functions: Set[str] = frozenset()) -> Any:
    """Return the tree of `side`. Only `functions` tells f(x + 1) from a product."""
    if re.search(r"(?<!\w)[\d.]+ [\d.]", side):
        raise CheckError("two numbers stand side by side")
    for letters in re.findall(r"_‹ ((?:[^\W\d_]+ )+)›", side):  # W_{kj} is W_{k,j}.
        if functions.isdisjoint(letters.split()):
            side = side.replace(f"_‹ {letters}›", f"_‹ {' , '.join(letters.split())} ›")
    reading = _parser().parse_interactive(side)
    try:
        for word in reading.iter_parse():
            if word in functions or word.removesuffix("_prime") in functions:
                word.type = "FUNCTION"
            elif word in ("∣", "∥") and f"{word.type}_END" in reading.accepts():
                word.type += "_END"  # A bar closes if it can.
        return _as_tuples(reading.feed_eof())
    except lark.UnexpectedToken as error:
        found = f"'{spelled(error.token)}'" if error.token else "the end"
        raise CheckError(f"found {found} where it cannot stand") from None


def names_in(tree: Any) -> list[str]:
    """Return the names that `tree` mentions, in order."""
    if not isinstance(tree, tuple):
        return []
    if tree[:1] == ("name",):
        return [tree[1]]
    return list(dict.fromkeys(name for branch in tree for name in names_in(branch)))


def _as_tuples(node: Any) -> Any:
    if not isinstance(node, lark.Tree):
        return node and str(node)
    operation, operands = str(node.data), list(map(_as_tuples, node.children))
    while operation in ("sum", "tuple") and _DOTS in operands[1:-1]:
        at = operands.index(_DOTS, 1)
        operands[at - 1 : at + 2] = [_run(operation, operands[at - 1], operands[at + 1])]
    return (operation, *operands)


def _run(operation: str, first: Tree, last: Tree) -> Tree:
    """Read a₁ + … + aₙ as a sum over an index, which is what differs between its ends."""
    limits = set[tuple[Tree, Tree]]()
    term = _pattern(first, last, limits.add)
    if len(limits) != 1:
        raise CheckError("the terms on the two sides of the dots do not follow one pattern")
    low, high = limits.pop()
    return ("over", operation, ("conditions", ("chain", ("name", "index"), "=", low)), high, term)


def _pattern(first: Any, last: Any, differ: Callable[[tuple[Tree, Tree]], None]) -> Any:
    if first == last:
        return first
    if first[0] == last[0] not in ("name", "number") and len(first) == len(last):
        return tuple(_pattern(a, b, differ) for a, b in zip(first, last, strict=True))
    differ((first, last))
    return ("name", "index")
