"""Rows as people type them from a slide or paste them from a program or from LaTeX."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise

from perceptron.data.grid import Row
from perceptron.data.selection import ONE_EACH, TableError
from perceptron.data.values import kind, numerals

_DIVIDER = re.compile(r"[-=]+>|[→⇒↦⟶|&]|:\s| and (?=\s*[-+\d])|\\\\|(?:^|(?<=[\d)\]]))\s*=\s")
# `(5)` may be an accountant's negative number, and `(0, 5]` the name of a class, so these stay.
_POINT = re.compile(r"[(\[](?=[^][()]*[,;\s])((?<=\()[^][()]*(?=\))|(?<=\[)[^][()]*(?=\]))[)\]]")
_LOOSE_ENDS = " \t\n,;"
_LIST_NUMBER = re.compile(r"\s*(?:(?![Cc]lass)[A-Za-z]+ )?[(\[]?(\d+)(?:\)|,\]|[.:](?=[\s(\[]))")
_BULLET = re.compile(r"\s*(?:[•*]\s|-\s+(?=[(\[])|\(?[a-z]\)\s)")
_LATEX = re.compile(
    r"%.*|\\(?:begin|end|caption|label|cline|cmidrule(?:\(\w+\))?)\b(?:\[\w*!?\]|\{(?:[^{}]|\{[^{}]*\})*\})*"
    r"|\\(?:hline|\w+rule|centering|text\w*|math\w*|bf|bm|boldsymbol|[()\[\],;!])|[${}]"
)
# A name that is given a value, a function that is called on the rows, or a remark.
_CODE = re.compile(
    r",?\s*dtype\s*=[\w. ]*|\s[#%].*|^>+ |[{}ᵀᵗ]|\^\{?T|\b[a-z]\^?\(\d+\)\s*="
    r"|\b[^\W\d][\w.]*(?:\s*(?:=(?!>)|<-)|(?=\((?:[\[(\d-]|c\(|$)))"
)
_LABEL_LIST = re.compile(
    r"(?i)\s*(?:[yt]|(?-i:d)|labels?|targets?|outputs?)(?:_\w+)?\s*(?:=|<-)\s*\D*[(\[]"
)
_SETTING = re.compile(r"(?i)\s*(?:w_?0?|weights?|bias|theta|θ|eta|η|rate|alpha|α)\s*=")
# A label before its point, or one that is named before the named inputs.
_LABEL_FIRST = re.compile(
    r"(?i)\s*(?:class )?(?P<bare>[-+−]?\d+)\s*:?\s*"
    r"(?P<point>\([^()]*\)|(?<=[:\s])\[[^][]*\])[\s,;]*"
    r"|\s*(?:[ytd]\d*|label|class|target)\s*=\s*(?P<named>[-+−]?\w+)[\s,;]+"
    r"(?P<inputs>(?!.*(?:label|class|target))\w+\s*=.*?)[\s,;]*"
)
_NAMED = re.compile(r"[\w +−-]+(?:=|<-|:)")
_ARROW = r"(?:[-=]>|[→⇒↦⟶]|\):)"
_NEXT_ROW = re.compile(r"(?<=\])[,\s]*(?=\[)|(?<=\))\s*,\s*(?=\()")


def without_latex(line: str) -> str:
    """Return a line of a `tabular` with only its cells, ampersands and line breaks."""
    fractions = re.sub(r"\\[dt]?frac\{(-?\d+)\}\{(\d+)\}", r"\1/\2", line.replace(r"\%", "％"))
    return _LATEX.sub("", fractions).replace("％", "%")


def list_marks(lines: Sequence[str]) -> re.Pattern[str] | None:
    """Return the pattern of the list numbers or bullets that start the rows, if any do."""
    rows = [line for line in lines if len(numerals(line)) > 1]
    if rows and all(map(_BULLET.match, rows)):
        return _BULLET
    marks = [mark for line in rows if (mark := _LIST_NUMBER.match(line))]
    rests = [mark.string[mark.end() :] for mark in marks]
    listed = (
        2 * len(marks) > max(len(rows), 2)
        and (int(marks[0][1]) <= 1 or len(marks) > 2)
        and all(int(a[1]) < int(b[1]) for a, b in pairwise(marks))
        and not any(_rows_in(rest)[1:] for rest in rests)
        # NumPy prints every whole number with a point, and `3: 1` is an input with its label.
        and not any(re.search(r"\d\.(?!\d)", rest) for rest in rests)
        and all(len(re.findall(r"[\w.]+|[-+]\s*$", rest)) > 1 for rest in rests)
    )
    return _LIST_NUMBER if listed else None


def typed_rows(lines: Iterable[str]) -> list[Row]:
    """Return the rows in `lines`. A program may hold the labels in a list of their own."""
    rows: list[Row] = []
    labels: list[str] = []
    depth, in_labels, named_lists = 0, False, []
    for number, line in enumerate(lines, start=1):
        in_labels = (in_labels and depth > 0) or bool(_LABEL_LIST.match(line))
        opening = depth == 0 and not in_labels and _NAMED.match(line)
        depth += sum(map(line.count, "([")) - sum(map(line.count, ")]"))
        if _SETTING.match(line):
            rows.append(Row(number, [f"# {line.strip()}"]))
            continue
        parts = _rows_in(line)
        named_lists += [number] * bool(opening and (depth > 0 or parts[1:]))
        if named_lists[1:]:
            raise TableError(f"lines {named_lists[0]} and {number} each start a list; {ONE_EACH}")
        if not in_labels and any(
            len(_POINT.findall(part.rstrip(_LOOSE_ENDS)[:-1])) > 1 for part in parts
        ):
            raise TableError(f"line {number} holds several points; {ONE_EACH}")
        for cells in filter(None, map(typed_cells, parts)):
            if in_labels:
                labels += cells
            else:
                rows.append(Row(number, cells))
    if labels:
        points = [row for row in rows if "number" in map(kind, row.cells)]
        if len(points) != len(labels):
            raise TableError(
                f"the list of labels has {len(labels)} entries, for {len(points)} rows; " + ONE_EACH
            )
        for row, label in zip(points, labels, strict=True):
            row.cells.append(label)
    return rows


def typed_cells(line: str) -> list[str]:
    """Return the cells of `line`, without the brackets, arrows and names that group them."""
    if turned := _LABEL_FIRST.fullmatch(line):
        line = turned.expand(r"\g<point>\g<inputs>, \g<bare>\g<named>")
    cells: list[str] = [""] * line.lstrip().startswith("&")
    # Splitting on a pattern with one group leaves what was in brackets at the odd places.
    for place, part in enumerate(_POINT.split(_CODE.sub(" ", line))):
        for piece in _DIVIDER.split(part):
            if place % 2:
                cells += _listed(piece.strip(_LOOSE_ENDS), is_point=True)
            elif bare := _unbracketed(piece):
                cells += _listed(bare, is_point=False)
    return [cell.strip("'\"") for cell in cells]


def _rows_in(line: str) -> list[str]:
    """Split a line that holds several rows, as `[[0, 1], [1, 0]]` and `[0 1; 1 0]` do."""
    if len(re.findall(_ARROW, line)) > 1:
        return re.sub(rf"({_ARROW}\s*[^\s,;]+)", "\\1\n", line.strip()).split("\n")
    parts = re.split(r";|\\\\", line)
    if sum(len(numerals(part)) > 1 and (" " in part.strip() or "[" in line) for part in parts) > 1:
        return parts
    parts = _NEXT_ROW.split(line)
    return (
        parts
        if all(len(numerals(part)) > 1 or _LABEL_LIST.match(line) for part in parts)
        else [line]
    )


def _unbracketed(piece: str) -> str:
    """Drop the punctuation round a point, as in `((2, 1), 1),`."""
    piece = piece.strip(_LOOSE_ENDS)
    opened, closed = (sum(map(piece.count, brackets)) for brackets in ("([", ")]"))
    if opened == closed and "[" not in piece:
        return piece
    return piece.strip("()[]" + _LOOSE_ENDS)


def _listed(piece: str, is_point: bool) -> list[str]:
    """Split on the first mark that is present, so that `0,5; 1,5` keeps its decimal commas."""
    for mark in ";", r",\s", r"\s":
        if re.search(mark, piece):
            return [cell.strip() for cell in re.split(mark + r"\s*", piece)]
    return piece.split(",") if is_point or kind(piece) != "number" else [piece]
