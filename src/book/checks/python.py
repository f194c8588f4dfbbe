"""Python that runs but does not do what it seems to, and claims that do not hold."""

import ast
import re
import reprlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FrameType

from book.faults import Fault, FaultsFound, stop_on
from book.source.segments import Block, from_line

_LOST_BACKSLASH = re.compile(r"[\a\x08\f\v]|\$[^$\n]*[\t\r][a-z]")


def compiled(file: str, block: Block, counts: Counter[str]) -> CodeType:
    """Return a block's code, with the lines that it has in `file`, and count its assertions."""
    # optimize=0 keeps the assertions under `python -O`.
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT * block.is_cell
    try:
        tree = ast.parse(from_line(block.line, block.python), file)
        stop_on(_slips(file, tree, block.is_cell))
        code: CodeType = compile(tree, file, "exec", flags, optimize=0)
    except SyntaxError as error:
        line = error.lineno or block.line
        raise FaultsFound.at(file, line, f"SyntaxError: {error.msg}") from None
    # Each is counted under its own name, since several pages and variants may run it.
    claims = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Assert)]
    counts.update(f"{claim}  # in {file}" for claim in claims)
    return code


def _slips(file: str, tree: ast.Module, is_cell: bool) -> Iterator[Fault]:
    """Yield a fault for each line that does not do what it seems to."""
    for node in ast.walk(tree):
        match node:
            case ast.Assert(test=ast.Tuple()):
                cause = "this assertion cannot fail; take away its brackets"
            case ast.Expr(value=ast.Compare()) if not (is_cell and node is tree.body[-1]):
                cause = "this comparison checks nothing; is `assert` missing?"
            case ast.Constant(value=str(text)) if _LOST_BACKSLASH.search(text):
                cause = 'Python has taken a backslash of this TeX; write r"..."'
            case _:
                continue
        yield Fault(file, node.lineno, cause)


def failed_claim(code: str, line: int, frame: FrameType) -> str:
    """Return the assertion on `line` of `code`, and what its parts come to in `frame`."""
    claims = [
        n for n in ast.walk(ast.parse(code)) if isinstance(n, ast.Assert) and n.lineno <= line
    ]
    if not claims:
        return ""
    test = max(claims, key=lambda claim: claim.lineno).test
    sides = [
        s for n in ast.walk(test) if isinstance(n, ast.Compare) for s in (n.left, *n.comparators)
    ]
    names = [node for node in ast.walk(test) if isinstance(node, ast.Name)]
    lines = [f"assert {ast.unparse(test)}"]
    for part in dict.fromkeys(map(ast.unparse, [*sides, *names])):
        # A part such as a comprehension's variable has no value here.
        with suppress(Exception):
            value = eval(part, {**frame.f_globals, **frame.f_locals})
            if not callable(value) and repr(value) != part:
                lines.append(f"  {part} is {_SHORT.repr(value)}")
    return "".join(f"\n    {line}" for line in lines)


_SHORT = reprlib.Repr()
_SHORT.maxother = _SHORT.maxstring = 120
