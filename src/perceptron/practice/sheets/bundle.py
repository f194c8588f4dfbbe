"""The files of a set. What students may see goes in `sheets/`, and any answer in `keys/`."""

from collections.abc import Callable
from dataclasses import dataclass

from perceptron.practice.sheets.banks import moodle, qti
from perceptron.practice.sheets.banks.questions import make_pools, pool_size
from perceptron.practice.sheets.formats import as_csv, as_html, as_latex, as_markdown
from perceptron.practice.sheets.formats.latex_text import unprintable
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.sheet import make_sheets
from perceptron.tables.words import counted

_PAPERS: dict[str, tuple[str, Callable[..., str]]] = {
    "html": (".html", as_html.write),
    "markdown": (".md", as_markdown.write),
    "latex": (".tex", as_latex.write),
}
_BANKS: dict[str, tuple[str, Callable[..., str | bytes], str]] = {
    "moodle": ("keys/moodle.xml", moodle.write, "import it into Moodle's question bank"),
    "qti": ("keys/qti.zip", qti.write, "import it into Canvas as a QTI .zip file"),
}
FORMATS = (*_PAPERS, *_BANKS)


@dataclass(frozen=True)
class Bundle:
    """The content of each file, by its path.

    Attributes:
        summary: One sentence on the whole.
        guide: What each file is for, with one entry for all the students' own.
        notes: Where the set falls short of what was asked.
    """

    files: dict[str, str | bytes]
    summary: str
    guide: dict[str, str]
    notes: list[str]


def make_bundle(request: Request, format: str) -> Bundle:
    """Return sheets with their keys, or a question bank."""
    return _bank(request, format) if format in _BANKS else _papers(request, format)


def _papers(request: Request, format: str) -> Bundle:
    (suffix, write), sheets = _PAPERS[format], make_sheets(request)
    files: dict[str, str | bytes] = {}
    guide = {}
    for kind, use, documents in (
        ("sheet", "to hand out", [sheet.questions() for sheet in sheets]),
        ("key", "with worked solutions", [sheet.key() for sheet in sheets]),
    ):
        paths = [f"{kind}s/{version.file_name(kind, suffix)}" for version in request.versions]
        files |= dict(zip(paths, map(write, documents), strict=True))
        guide[paths[0]] = f"and {len(paths) - 1} more, " * (len(paths) > 1) + use
        if len(paths) > 1:
            whole = f"{kind}s/all-{kind}s{suffix}"
            files[whole], guide[whole] = write(*documents), f"every {kind}, to print at once"
    # Sets in two formats may share a folder, and need not have the same problems.
    table = "keys/answers.csv" if format == "html" else f"keys/answers-{format}.csv"
    files[table], guide[table] = as_csv.write(sheets), "the short answers, for the marker"
    notes = [
        f"the LaTeX fonts lack some characters of '{text}', so their Unicode numbers are shown. "
        "HTML keeps them."
        for text in (request.title, *(version.name for version in request.versions))
        if format == "latex" and unprintable(text)
    ]
    size = f"{counted(len(sheets[0].problems), 'problem')} and {counted(sheets[0].marks, 'mark')}"
    summary = f"Seed {request.seed}: {counted(len(sheets), 'sheet')} of {size}."
    return Bundle(files, summary, guide, notes)


def _bank(request: Request, format: str) -> Bundle:
    (path, write, use), pools = _BANKS[format], make_pools(request)
    notes = [
        f"only {len(pool.questions)} different versions of '{pool.topic}' were found."
        for pool in pools
        if len(pool.questions) < pool_size(request)
    ]
    total = counted(sum(len(pool.questions) for pool in pools), "question")
    summary = f"Seed {request.seed}: a bank of {total} on {counted(len(pools), 'topic')}."
    return Bundle({path: write(request.title, pools)}, summary, {path: use}, notes)
