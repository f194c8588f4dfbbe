"""The numeral gate: a number on a page is computed or is a fact, and is never typed."""

import ast
import io
import re
import tokenize
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress

from book.checks.notation import typed_numerals
from book.faults import Fault, FaultsFound, stop_on
from book.records import Prose
from book.source.segments import VALUE, Block, Segment, from_line

_COMMAND_LANGUAGES = "python py sh bash shell markdown yaml toml".split()
_FORMATTERS = (
    "str int float round abs Fraction exact text maths frac paren rounded percent sci words "
    "ordinal listed matrix tuple"
).split()
_PRINTERS = "print pprint write table html display Markdown HTML Latex Math".split()
_LABELLERS = (
    "title suptitle xlabel ylabel text annotate legend set_title set_xlabel set_ylabel"
).split()
_SHOWN_KEYWORDS = {"caption", "alt", "headings", "rows", "end"}
_LABEL_KEYWORDS = {"title", "label", "xlabel", "ylabel"}
_FIELD = re.compile(r"\{[^{}]*\}|%[-+ #]*\d*(?:\.\d+)?[a-z]")
_GIVEN = re.compile(r"[-−+\d./]+")
_NOT_PYTHON = (">>>", "%%markdown", "%%html", "%%latex")
_YEAR = re.compile(r"1[5-9]\d\d|20\d\d")
_ADVICE = {
    "year": 'for a work write «cite("key")», and for an event «facts.name» (see docs/facts/)',
    "number": "compute a result as a «value», or take a figure from the literature as «facts.name»",
}
_ESCAPE = 'if it is neither, write «typed("{}", why="...")»'

Found = Iterator[tuple[int, str]]


def check_numerals(file: str, segments: Iterable[Segment]) -> Iterator[Fault]:
    """Yield a fault for each typed numeral in a source."""
    gate = _Gate()
    for segment in segments:
        for line, numeral in gate.typed(segment):
            advice = _ADVICE["year" if _YEAR.fullmatch(numeral) else "number"]
            yield Fault(
                file, line, f"typed numeral '{numeral}': {advice}; {_ESCAPE.format(numeral)}"
            )


def check_front_matter(file: str, text: Prose) -> None:
    """Fail if a title or label of the front matter holds a number, typed or as a value."""
    stop_on(check_numerals(file, [text]))
    if "«" in text.text:
        raise FaultsFound.at(file, text.line, "front matter cannot hold a «value»")


class _Gate:
    """Reads a source in order, remembering what was put in each name that may be shown later."""

    def __init__(self) -> None:
        self.held: dict[str, list[ast.expr]] = defaultdict(list)

    def typed(self, segment: Segment) -> Found:
        if isinstance(segment, Prose):
            yield from _in_prose(segment)
            for value in VALUE.finditer(segment.text):
                for statement in _parsed(f"({value[1]})", segment.line_at(value.start())):
                    if isinstance(statement, ast.Expr):
                        yield from self.shown(statement.value)
        elif isinstance(segment, Block):
            yield from _in_listing(segment)
            statements = _parsed(segment.python, segment.line) if segment.runs else []
            for statement in statements:
                yield from self.printed(statement)
            if segment.is_cell and statements and isinstance(statements[-1], ast.Expr):
                yield from self.shown(statements[-1].value)

    def printed(self, statement: ast.stmt) -> Found:
        """Yield the numerals that one statement prints or draws."""
        for node in ast.walk(statement):
            match node:
                case ast.Assign(targets=[ast.Name(id=name)], value=value) if node is statement:
                    # The earlier contents are gone, unless the new ones are made from them.
                    self.held[name] = [*self.held[name] * (name in _names(value)), value]
                case (
                    ast.Assign(targets=[target], value=value)
                    | ast.AugAssign(target=target, value=value)
                    | ast.Call(func=ast.Attribute(value=target, attr="append"), args=[value])
                ):
                    self.hold(target, value)
                case ast.For(target=target, iter=ast.List(elts=values) | ast.Tuple(elts=values)):
                    for value in values:
                        self.hold(target, value)
        for call in ast.walk(statement):
            if isinstance(call, ast.Call):
                called = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
                shown = call.args if called in _PRINTERS else call.args[: called == "slip"]
                for node in shown + [k.value for k in call.keywords if k.arg in _SHOWN_KEYWORDS]:
                    yield from self.shown(node)
                # A drawing's numbers are coordinates; only its words are read.
                draws = called in _LABELLERS and isinstance(call.func, ast.Attribute)
                labels = [k.value for k in call.keywords if k.arg in _LABEL_KEYWORDS]
                for node in labels + call.args * draws:
                    yield from self.shown(node, numbers=False)

    def hold(self, target: ast.expr, value: ast.expr) -> None:
        if isinstance(target, ast.Name):
            self.held[target.id].append(value)
        elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
            for pair in zip(target.elts, value.elts, strict=False):
                self.hold(*pair)

    def shown(self, node: ast.expr, numbers: bool = True, via: tuple[str, ...] = ()) -> Found:
        """Yield the numerals that showing `node` would put on the page as typed.

        A number that comes `via` a name is a given, but one among words is still typed.
        """
        inner: list[ast.expr] = []
        written = ""
        match node:
            case ast.Constant(value=str(value)):
                written = "" if via and _GIVEN.fullmatch(value) else value
            case ast.Constant(value=int() | float() as number) if numbers:
                written = str(number)
            case ast.Name(id=name) if name not in via:
                for held in self.held[name]:
                    yield from self.shown(held, False, (*via, name))
            case ast.JoinedStr(values=parts):
                written = "".join(
                    str(p.value) if isinstance(p, ast.Constant) else "§" for p in parts
                )
                inner = [part.value for part in parts if isinstance(part, ast.FormattedValue)]
                numbers = True
            case (
                ast.Call(func=ast.Attribute(value=ast.Constant(value=str(template)), attr="format"))
                | ast.BinOp(left=ast.Constant(value=str(template)), op=ast.Mod())
            ):
                written = _FIELD.sub("§", template)
                inner = node.args if isinstance(node, ast.Call) else [node.right]
                numbers = True
            case (
                ast.Tuple(elts=entries)
                | ast.List(elts=entries)
                | ast.Dict(values=entries)
                | ast.Call(func=ast.Attribute(attr="join"), args=entries)
            ):
                inner = entries
            case (
                ast.UnaryOp(operand=entry)
                | ast.ListComp(elt=entry)
                | ast.GeneratorExp(elt=entry)
                | ast.Starred(value=entry)
                | ast.Subscript(value=ast.Name() as entry)
            ):
                inner = [entry]
            case ast.IfExp(body=first, orelse=second):
                inner = [first, second]
            case ast.BinOp(left=left, right=right):
                inner = [left, right]
                numbers = numbers and not _names(node) and not _is_text(node)
            case ast.Call(func=ast.Name(id="answer"), args=[_, computed], keywords=options):
                if isinstance(computed, ast.Constant):  # Its pin could not disagree with it.
                    yield node.lineno, str(computed.value)
                    return
                slips = [k.value for k in options if isinstance(k.value, ast.Dict)]
                inner = [computed, *(key for each in slips for key in each.keys if key)]
            case ast.Call(func=ast.Name(id=name), args=arguments) if name in _FORMATTERS:
                constant = not any(map(_names, arguments))
                inner = arguments if constant and name == "Fraction" else arguments[:1]
        for _, numeral in typed_numerals(written):
            yield node.lineno, numeral
        for child in inner:
            yield from self.shown(child, numbers, via)


def _in_prose(prose: Prose) -> Found:
    for offset, numeral in typed_numerals(prose.text):
        yield prose.line_at(offset), numeral


def _in_listing(block: Block) -> Found:
    """Yield the numerals that a block shows as words: in its title, comments or typed output."""
    texts = [Prose(block.line - 1, block.options.get("title", ""))]
    texts.append(Prose(block.line - 1, block.options.get("tabs", "")))
    texts.append(Prose(block.line, block.options.get("alt", "")))
    is_hidden = (
        "check" in block.tags if block.is_cell else block.runs and "source" not in block.options
    )
    if block.language not in _COMMAND_LANGUAGES or block.code.startswith(_NOT_PYTHON):
        texts.append(Prose(block.line, block.code.replace("$", " ")))
    elif block.language in ("python", "py") and not is_hidden:
        with suppress(tokenize.TokenError, SyntaxError):
            for token in tokenize.generate_tokens(io.StringIO(block.code).readline):
                if token.type == tokenize.COMMENT:
                    texts.append(Prose(block.line + token.start[0] - 1, token.string[1:]))
    for text in texts:
        yield from _in_prose(text)


def _parsed(code: str, line: int) -> list[ast.stmt]:
    try:
        return ast.parse(from_line(line, code)).body
    except SyntaxError:
        return []  # Running the code reports this, with its cause.


def _names(node: ast.expr) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}


def _is_text(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_text(node.left) or _is_text(node.right)
    return isinstance(node, ast.JoinedStr) or isinstance(getattr(node, "value", None), str)
