"""Splitting Markdown into prose, code to run, and code to show."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from book.faults import CheckError, FaultsFound, located
from book.records import Prose
from book.source.yaml_files import Yaml

VALUE = re.compile(r"«([^«»]*)»")
INLINE_CODE = r"(?P<ticks>`+)(?P<code>(?:(?!\n\s*\n).)+?)(?P=ticks)"
FORMULA = r"(?<!\\)\$\$(?P<display>.+?)\$\$|(?<!\\)\$(?P<inline>(?:(?!\n\s*\n)[^$])+)\$"
SPAN = re.compile(f"{INLINE_CODE}|{FORMULA}", re.DOTALL)

_FENCE = re.compile(r"(?P<indent>\s*)(?P<marks>`{3,}|~{3,})(?P<header>[^`]*)")
_QUOTED_RUN = re.compile(r"\s*>[\s>]*(?:```|~~~).*\bexec=")
_FRONT_MATTER = re.compile(r"---[ \t]*\n(.*?\n)---[ \t]*\n", re.DOTALL)
_YES = ("on", "true", "yes", "1")
_SWITCH = "on|true|yes|1|off|false|no|0"
# markdown-exec and SuperFences take a misspelt option for an attribute, or give up silently.
_OPTIONS = {
    **dict.fromkeys(("exec", "html", "updatetoc"), _SWITCH),
    **dict.fromkeys(("result", "session", "id", "idprefix", "workdir", "title"), ".*"),
    **dict.fromkeys(("width", "returncode"), r"\d+"),
    **dict.fromkeys(("linenums", "hl_lines"), r"[\d -]*"),
    "source": "above|below|block|material-block|console|tabbed-left|tabbed-right",
    "tabs": r".+\|.+",
}
_IN_WORDS = {
    **dict.fromkeys(("width", "returncode"), "a whole number"),
    **dict.fromkeys(("linenums", "hl_lines"), "the numbers of lines"),
    "tabs": "two titles, with | between them",
}


@dataclass(frozen=True)
class Block:
    """A fenced block or a notebook cell, whose code starts on `line`."""

    line: int
    code: str
    language: str = "python"
    options: dict[str, str] = field(default_factory=dict)
    indent: str = ""
    header: str = ""
    tags: tuple[str, ...] = ()
    is_cell: bool = False

    @property
    def runs(self) -> bool:
        """Whether the build executes the block."""
        return self.is_cell or self.options.get("exec", "no").lower() in _YES

    @property
    def python(self) -> str:
        """The code as plain Python, line for line, without a cell's magics."""
        if not self.is_cell:
            return self.code
        code = re.sub(
            r"(?m)^([ \t]*)%%?(?:time|timeit|capture)\b(?: -\w ?\d*)* *", r"\1", self.code
        )
        if code.lstrip().startswith("%%"):
            return ""
        from IPython.core.inputtransformer2 import TransformerManager

        # The first line keeps IPython from dropping blank ones.
        return str(TransformerManager().transform_cell(f"#\n{code}"))[2:]


Segment = Prose | Block


def blank(match: re.Match[str]) -> str:
    """Return a stand-in for `match` that keeps every offset and line."""
    return re.sub(r"[^\n]", "§", match[0])


def from_line(line: int, code: str) -> str:
    """Return `code` moved down to `line`, so that Python numbers its lines as the file does."""
    return "\n" * (line - 1) + code


def parse(file: str, text: str) -> tuple[Yaml, list[Segment]]:
    """Return a Markdown file's front matter and segments."""
    head = _FRONT_MATTER.match(text)
    if not head:
        return Yaml(file, ""), list(segments(file, text))
    return Yaml(file, head[1], 2), list(segments(file, text[head.end() :], head[0].count("\n") + 1))


def segments(file: str, text: str, first_line: int = 1) -> Iterator[Segment]:
    """Yield the segments of `text`, refusing any fence that would be published garbled."""
    lines = text.split("\n")
    prose_start = at = 0
    while at < len(lines):
        fence = _FENCE.fullmatch(lines[at])
        if _QUOTED_RUN.match(lines[at]):
            raise FaultsFound.at(file, first_line + at, "a block cannot run inside a quotation")
        if not fence:
            at += 1
            continue
        yield _prose(first_line + prose_start, lines[prose_start:at])
        with located(file, first_line + at):
            language, options = _header(fence["header"])
            end = _closing_line(lines, at, fence["marks"])
        code = dedent("\n".join(lines[at + 1 : end]))
        yield Block(first_line + at + 1, code, language, options, fence["indent"], fence["header"])
        prose_start = at = end + 1
    yield _prose(first_line + prose_start, lines[prose_start:])


def _prose(line: int, lines: list[str]) -> Prose:
    return Prose(line, "".join(f"{text}\n" for text in lines))


def _closing_line(lines: list[str], opening: int, marks: str) -> int:
    for at in range(opening + 1, len(lines)):
        if lines[at].strip() == marks:
            return at
        if re.match(rf"\s*{marks}\w", lines[at]):
            break
    raise CheckError("this fence is never closed")


def _header(header: str) -> tuple[str, dict[str, str]]:
    try:
        words = shlex.split(header.strip().strip("{}"))
    except ValueError:
        raise CheckError("a quotation mark in this fence's options is not closed") from None
    language, *words = words or [""]
    if "{" in header.partition('"')[0]:  # As in { .python .copy }
        language, words = language.lstrip("."), [word for word in words if word[0] not in ".#{"]
    if not re.fullmatch(r"[\w+-]*", language):
        raise CheckError(
            f'a fence starts with its language, as in python exec="on"; not {language}'
        )
    options = dict(word.partition("=")[::2] for word in words)
    for name, value in options.items():
        if name not in _OPTIONS:
            raise CheckError(f"unknown fence option '{name}'; use {', '.join(_OPTIONS)}")
        if f'{name}="{value}"' not in header and f"{name}='{value}'" not in header:
            raise CheckError(f'a fence option needs quotation marks: {name}="{value}"')
        if not re.fullmatch(_OPTIONS[name], value, re.IGNORECASE if name != "source" else 0):
            allowed = _IN_WORDS.get(name) or f"one of {_OPTIONS[name].replace('|', ', ')}"
            raise CheckError(f'{name}="{value}" is not {allowed}')
    if language == "math":
        raise CheckError("a displayed formula goes between $$, not in a fence")
    if "exec" in options and language not in ("python", "py"):
        raise CheckError(f"only python blocks run, not '{language}'")
    if "exec" not in options and options.keys() - {"title", "linenums", "hl_lines"}:
        raise CheckError('this fence has options for running it, but no exec="on"')
    return language, options
