"""Reading a formula as words. It is read from KaTeX's MathML, which is what the reader sees."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, zip_longest
from xml.etree.ElementTree import Element, fromstring

from book.checks.formulas.statements import BREAK, FALSE, FUNCTIONS, RELATIONS, group

_GAP = "␣"
_SPELLINGS = {
    **dict(zip("⩽⩾≦≧≃≅≐∗÷|⋯", "≤≥≤≥≈≈≈×/∣…", strict=True)),
    **{f"{a}\u0338": b for a, b in zip("=<>≤≥", "≠≮≯≰≱", strict=True)},
    **dict.fromkeys("⇒⟹⇐⟸⇔⟺→⟶↦⟼∧∨∉≡:∴∝∼", BREAK),
    **{name: f"\\{name}" for name in (*FUNCTIONS, "mod")},
}
_ACCENTS = {"~": "_tilde", "^": "_hat", "ˉ": "_bar", "‾": "_bar"}
_MARKS = {"′": "_prime", "×": "_star"}
_LISTS = {"()": "_rows", "[]": "_after"}
_TRANSPARENT = {"math", "mrow", "mstyle", "menclose", "mpadded", "mtd"}

Words = list[str]


def read(mathml: str) -> str:
    """Return a formula in the one line of words that `statements.py` describes."""
    root = fromstring(re.sub(r' xmlns="[^"]*"', "", mathml))
    return " ".join(_words(root)).replace("∇ ", "nabla_")


def _words(node: Element) -> Words:
    found: Words = []
    for word in _read(node):
        # A wide space or a new line ends a statement, unless a relation is next to it.
        while word in RELATIONS and found[-1:] == [_GAP]:
            found.pop()
        if not (word == _GAP and found and found[-1] in RELATIONS):
            found.append(word)
    return [BREAK if word == _GAP else word for word in found]


def _read(node: Element) -> Iterator[str]:
    if node.tag == "semantics":
        yield from _read(node[0])
    elif node.tag in _TRANSPARENT or (node.tag in ("mo", "mi") and len(node)):
        if "".join(node.itertext()) == "mod":
            yield r"\mod"
        elif [child.tag for child in node] == ["mo", "mtable"] and node[0].text == "{":
            yield group("cases", *(_words(cell) for row in node[1] for cell in row))
        else:
            for before, child in zip([node, *node], node, strict=False):
                words = (child.text or "").split()
                is_name = child.tag == "mtext" and before.text == "(" and "".join(words).isalpha()
                yield from ["_".join(words)] if is_name else _read(child)
    elif node.tag == "mspace":
        if node.get("linebreak") or float(node.get("width", "0").removesuffix("em")) >= 1:
            yield _GAP
    elif node.tag == "mtable":
        yield from _table(node)
    elif node.tag != "mphantom":
        yield from _structure(node) if len(node) else _leaf(node.tag, node.text or "").split()


def _leaf(tag: str, written: str) -> str:
    text = written.strip().strip("\u2061")
    if re.fullmatch(r"\d[\d.,]*|\.?", text):
        return text.rstrip(".")
    if tag == "mtext":
        # Words set off by a space join two statements; a bare word is a name.
        return text if written.isalpha() else BREAK
    return _SPELLINGS.get(text) or "".join(map(_letter, text))


def _letter(character: str) -> str:
    words = unicodedata.name(character, "").replace("LAMDA", "LAMBDA").lower().split()
    if words[:1] != ["greek"] or character == "π":
        return "ell" if character == "ℓ" else character
    name = words[-2] if words[-1] == "symbol" else words[-1]
    return name.capitalize() if "capital" in words else name


def _structure(node: Element) -> Words:
    base, *others = map(_words, node)
    match node.tag:
        case "mfrac":
            return [group("binom" if node.get("linethickness") == "0px" else "frac", base, *others)]
        case "msqrt":
            return [group("sqrt", list(chain(base, *others)))]
        case "mroot":
            return [group("root", base, *others)]
        case "mover" | "munder" if " ".join(base) in RELATIONS:
            return [base[0] + FALSE * (others == [["×"]])]
        case "mover" | "munder" if {"⏟", "⏞"} & set(node.itertext()):
            return base
        case "mover" if node.get("accent") and node[1].text in _ACCENTS:
            return _renamed(base, _ACCENTS[node[1].text])
    below = others[0] if node.tag not in ("msup", "mover") else []
    return _scripted(base, below, others[-1] if node.tag not in ("msub", "munder") else [])


def _scripted(base: Words, below: Words, above: Words) -> Words:
    if base == [r"\log"] and below:
        base, below = [group("log", below)], []
    elif below == ["2"] and base[-1:] == ["∥"]:
        below = []
    while above and above[0] in _MARKS:
        base, above = _renamed(base, _MARKS[above[0]]), above[1:]
    brackets = "".join(word for word in above if word in "()[]")
    is_index = brackets in _LISTS and brackets == above[0] + above[-1]
    if is_index and base != ["e"] and _is_named(base):  # x^{(i)} is an entry of x_rows.
        base, above = [*_renamed(base, _LISTS[brackets]), group("_", above[1:-1])], []
    power = "^⊤" if above == ["⊤"] else group("^", above)
    return base + [group("_", below)] * bool(below) + [power] * bool(above)


def _is_named(base: Words) -> bool:
    return bool(base) and all(w.startswith("_‹") or (w.isidentifier() and w != "π") for w in base)


def _renamed(base: Words, suffix: str) -> Words:
    return [base[0] + suffix, *base[1:]] if _is_named(base) else [*base, suffix]


def _table(table: Element) -> Iterator[str]:
    # The cells with a class hold the numbers of `align`, and the space before them.
    rows = [[_words(cell) for cell in row if not cell.get("class")] for row in table]
    align, spacing = table.get("columnalign", ""), table.get("columnspacing", "")
    is_aligned = align == "right" or (
        align.startswith(("right", "center")) and spacing.startswith("0em")
    )
    if table.get("width") == "100%":  # A formula with a \tag.
        yield from rows[0][1]
    elif is_aligned or any(row[1][0] in RELATIONS for row in rows if len(row) > 1 and row[1]):
        for column in zip_longest(*map(_joined_cells, rows), fillvalue=[]):
            yield from _derivation(column)
    else:
        yield group("matrix", *([group("", *row)] for row in rows))


def _joined_cells(cells: list[Words]) -> Iterator[Words]:
    """Join a row's cells in pairs, or in threes where a relation has a column to itself."""
    while cells:
        width = 3 if " ".join(chain(*cells[1:2])) in RELATIONS else 2
        yield list(chain(*cells[:width]))
        cells = cells[width:]


def _derivation(rows: Iterable[Words]) -> Iterator[str]:
    """Join the rows of `aligned` where a relation or a sign stands at the break between them."""
    joiners, is_open = {*RELATIONS, *"+⋅×"}, False
    for row in rows:
        while row[:1] == [BREAK]:
            row = row[1:]
        if not row:
            continue
        # "−1 + 2 = 1" is a statement of its own; "− 2 · 3" is the rest of the row above.
        if not (is_open or row[0] in joiners or (row[0] == "−" and RELATIONS.isdisjoint(row))):
            yield BREAK
        is_open = row[-1] in joiners or row[-1] == "−"
        remark = row.index(BREAK) if BREAK in row else len(row)
        yield from row[:remark] if RELATIONS.isdisjoint(row[remark:]) else row
    yield BREAK
