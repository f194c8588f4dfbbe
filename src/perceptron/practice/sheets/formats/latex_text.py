"""A name or a title as LaTeX, in any Latin alphabet. Its accents must be composed (NFC)."""

import unicodedata
from itertools import count

from perceptron.tables.cells import tex_cell

_T5_FONTS = r"""
\ifdefined\Umathchar\else
\usepackage{lmodern}\DeclareFontEncoding{T5}{}{}\DeclareFontSubstitution{T5}{lmr}{m}{n}"""

# A longer word in a name or a title may break anywhere, so as to stay on the page.
_LONGEST_WORD = 20

# Combining accents, and the letters that have no plainer form.
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0326\u0327\u0328",
        "`'^~=u.\"rHvdcck",
        strict=True,
    )
)
_LETTERS = "ßæÆœŒøØłŁđĐðÐþÞıŋŊ‘’“”–—"
# Where Latin Modern's T5 fonts keep the Vietnamese letters. TeX cannot stack their accents itself.
_UPPER = "ÀÁÃẢẠÂẦẤẪẨẬĂẰẮẴẲẶÈÉẼẺẸÊỀẾỄỂỆÌÍĨỈ", "ỊÒÓÕỎỌÔỒỐỖỔỘƠỜỚỠỞỢÙÚŨỦỤƯỪỨỮỬỰỲÝỸ"
_T5 = {
    **dict(zip("ỶỷỴỵ", count(26))),
    **dict(zip("".join(half + half.lower() for half in _UPPER), count(128))),
}
_VIETNAMESE = {letter: slot for letter, slot in _T5.items() if ord(letter) >= ord("Ơ")}


def literal(text: str) -> str:
    """Return LaTeX that prints `text`."""
    return " ".join(map(_word, text.split(" ")))


def unprintable(text: str) -> bool:
    """Return whether `text` has a character that must be shown by its Unicode number."""
    return None in map(_character, text)


def declarations(text: str) -> str:
    """Teach pdfLaTeX the Vietnamese letters in `text`, without a package for the language."""
    letters = [
        rf"\DeclareUnicodeCharacter{{{ord(c):04X}}}"
        rf"{{{{\fontencoding{{T5}}\selectfont\char{slot}}}}}"
        for c, slot in _VIETNAMESE.items()
        if c in text
    ]
    return "\n".join([_T5_FONTS, *letters, r"\fi"]) * bool(letters)


def _word(word: str) -> str:
    joint = r"\allowbreak{}" * (len(word) > _LONGEST_WORD)
    return joint.join(_character(c) or f"[U+{ord(c):04X}]" for c in word)


def _character(character: str) -> str | None:
    if character in _LETTERS or character in _VIETNAMESE:
        return character
    base, *accents = list(unicodedata.normalize("NFD", character))
    if not base.isascii() or not set(accents) <= _ACCENTS.keys():
        return None
    # The braces stop pairs such as -- from joining into one sign.
    written = tex_cell(base) + "{}" * (base in "-`',")
    for accent in accents:
        written = rf"\{_ACCENTS[accent]}{{{written}}}"
    return written
