"""The little TeX that sheets use, as HTML that needs no script and no font."""

import re
from collections.abc import Iterator
from html import escape, unescape

_RELATIONS = {"=": "=", "<": "&lt;", ">": "&gt;", r"\le": "≤", r"\ge": "≥", r"\ne": "≠"}
_OPERATORS = {**_RELATIONS, r"\leftarrow": "←", r"\cdot": "·", "+": "+", "-": "−", "/": "/"}
_SYMBOLS = {
    **{r"\eta": "<i>η</i>", r"\theta": "<i>θ</i>", r"\gamma": "<i>γ</i>", r"\hat y": "<i>ŷ</i>"},
    **{r"\alpha": "<i>α</i>", r"\delta": "<i>δ</i>", r"\sum": "∑", r"\Delta": "Δ", "'": "′"},
    **{r"\|": "‖", ",": ",&nbsp;", ";": ";&nbsp;", "(": "(", ")": ")", r"\left": "", r"\right": ""},
}
_TOKEN = re.compile(r"\\hat y|\\[A-Za-z]+|\S(?:(?<=\\)\|)?")


def paragraph(text: str) -> str:
    """Return words with TeX between dollar signs."""
    pieces = text.split("$")
    return "".join(
        f'<span class="maths">{_row(iter(_TOKEN.findall(piece)))}</span>'
        if i % 2
        else escape(piece)
        for i, piece in enumerate(pieces)
    )


def unstyled(text: str) -> str:
    """Return a paragraph for places that have no style sheet, with its fractions written 1/3."""
    on_one_line = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"{\1}{/}{\2}", text)
    return re.sub(r"</?span[^>]*>", "", paragraph(on_one_line))


def plain_words(text: str) -> str:
    """Return words with TeX between dollar signs as text with no markup."""
    markup = unstyled(text).replace("<sup>2</sup>", "²").replace("&nbsp;", " ")
    return unescape(re.sub(r"<[^>]*>", "", markup)).replace("−", "-")


def _row(tokens: Iterator[str]) -> str:
    """Read up to a closing brace, or to the end."""
    html, previous = "", "("
    for token in tokens:
        if token == "}":
            break
        if token not in _OPERATORS:
            html += _atom(token, tokens)
        elif previous in (*_OPERATORS, "(", ",", ";"):
            html += _OPERATORS[token]  # A sign, not a subtraction.
        else:
            html += f"&nbsp;{_OPERATORS[token]}{' ' if token in _RELATIONS else '&nbsp;'}"
        previous = token
    return html


def _atom(token: str, tokens: Iterator[str]) -> str:
    def argument() -> str:
        return _atom(next(tokens), tokens)

    match token:
        case "{":
            return _row(tokens)
        case "_":
            return f"<sub>{argument()}</sub>"
        case "^":
            return f"<sup>{argument()}</sup>"
        case r"\frac":
            return (
                f'<span class="fraction"><span>{argument()}</span><span>{argument()}</span></span>'
            )
        case r"\sqrt":
            return f"√({argument()})"
    if token.isalpha():
        return f"<i>{token}</i>"
    return token if token in "0123456789." else _SYMBOLS[token]
