"""Telling a typed result from notation, such as a subscript or the number of a chapter."""

import re
from collections.abc import Iterator

from book.source.segments import SPAN, VALUE, blank

_NUMERAL = re.compile(r"\d+(?:(?:\.|,(?=\d{3})|\{,\})\d+)*(?:\\?%)?|(?<![\w.§])\.\d+|[½⅓⅔¼¾]")

_SECTION = r"\d{1,2}(?:\.\d{1,2}){0,2}(?!\d|\.\d|%)"
_NAMED_PART = (
    "(?:Step|Case|Part|(?i:chapter|section|theorem|lemma|corollary|definition|proposition|exercise"
    r"|workout|level|figure|figs?\.|table|equation|eqs?\.|example|task|exam|lab|question"
    r"|week|lecture|slide|problem(?:\sset)?|sheet|homework|assignment|tutorial|handout|quiz|module|appendix"
    r"|algorithm|remark|footnote|volume|vol\.|ch\.|sec\.|python))"
)
_PAGE = r"(?i:pages?|pp?\.|slides?)\s?\d{1,4}(?:(?:–|-|\s(?:and|to)\s)\d{1,4})?(?![.,]?\d)"
_IN_PROSE = re.compile(
    rf"""
      <!--.*?--> | </?[a-z][^<>]*> | &\#\d+; | \{{[:\s]*[\#.][^{{}}]*\}}      # markup
    | ^:::[ ][^\n]+(?:\n[ \t]+[^\n]+)*                                        # for mkdocstrings
    | \]\([^)\s]*\)                                                           # a link's target
    | ^[ ]*\[[^\]\n]+\]:[ ]\S+(?=$|[ ]")                                      # a link, defined
    | (?<=\))\{{[ ]?(?:(?:width|height)="?\d+\w*%?"?[ ]?)+\}}                 # an image's size
    | :[a-z]+-[a-z0-9-]+: | (?<=[A-Za-z])~\d~                                 # an icon, H~2~O
    | \(\d\)(?:!\Z|(?=(?:(?!\n\n).)*\{{[ :]*\.annotate))                      # an annotation
    | ^[ \t>]*\d{{1,2}}\.[ ] | ^\#+[ ]{_SECTION}(?:\.[ ]|[ ](?=[A-Z§]))       # list, heading
    | \b{_NAMED_PART}(?:s|(?<=s\.))\s{_SECTION}(?:(?:,\s|,?\s(?:and|or|to)\s|–){_SECTION})*
    | (?<![Tt]his[ ]|[Ee]ach[ ])\b{_NAMED_PART}\s{_SECTION}                   # "Theorem 6.1"
    | (?<![Tt]his[ ]|[Ee]ach[ ])\b{_PAGE}                                     # "page 45"
    | \b[1-4]-?D\b | \[\^\w+\]                                                # 2D, a footnote
    | \b[A-Za-z]+\d+\w* | \b[A-Z]{{2,}}-\d+\b                                 # float64, UTF-8
    """,
    re.VERBOSE | re.MULTILINE | re.DOTALL,
)

_BRACED = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_LETTER = (
    r"(?:[A-Za-z]|\\\||\\(?:lVert|sum|prod|hat|tilde|bar|ell|mathbf|alpha|beta|gamma|delta|epsilon"
    r"|varepsilon|eta|theta|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|phi|varphi|psi|omega|Delta|Phi))"
)
_NOT_A_FACTOR = (
    r"(?:\\[,;! ]|\s)*\\(?:cdot|times|div|pm|mp|le(?!ft)|ge|ne|lt|gt|approx|sim|equiv|in\b|notin"
    r"|text|mathrm|q?quad|end|right|Right|Long|Left|implies|iff|land|lor|to|mapsto|false)"
)
_SYMBOL_FOLLOWS = (
    rf"(?!{_NOT_A_FACTOR})(?=(?:\\[,;! ]|\s)*"
    rf"(?:(?:\\[a-zA-Z]++|[(\[|])(?:\\[a-zA-Z]++|[^=<>\\A-Za-z§,]){{0,12}}?)?{_LETTER})"
)
_HOLDS_A_SYMBOL = rf"(?=\{{(?:\\[a-zA-Z]++|[^{{}}\\]|\{{)*?{_LETTER})"
_DIGIT = r"(?<![\d.])[2-9](?!\.?\d)"
_TEXT = r"\\text(?:rm|bf|it)?\{"
_IN_MATHS = re.compile(
    rf"""
      {_DIGIT}{_SYMBOL_FOLLOWS}                                               # 2b, 2(x + y)
    | {_DIGIT}(?=\s*\^\s*(?:{_LETTER}|{_HOLDS_A_SYMBOL}|\{{?(?:2\^|§)))       # 2^n
    | \\[dt]?frac(?:\{{1\}}\{{[2-9]\}}|1[2-9]){_SYMBOL_FOLLOWS}               # half of a symbol
    | \\[dt]?(?:frac|binom){_HOLDS_A_SYMBOL}{_BRACED}\{{[2-9]\}}
    | (?:(?<=[A-Za-z|}}])|(?<=[A-Za-z1]\))|(?<=[A-Za-z|)]\^2))\s*/\s*{_DIGIT} # N/2
    | {_DIGIT}\s*/{_SYMBOL_FOLLOWS}                                           # 2/R
    | (?<![A-Za-z_\\])[dkmnNtij]\s*[-+]\s*2(?!\.?\d)                          # d + 2
    | [_^]\s*(?:{_BRACED}|\d)                                                 # scripts
    | \\(?:tag|hspace|color){_BRACED} | \\\\\[[^\]]*\] | \\sqrt\[\d\]         # layout
    | {_TEXT}[^{{}}"$]*\}}                                                    # gated as prose
    """,
    re.VERBOSE,
)
_WORDS = re.compile(rf'(?:{_TEXT}|\b(?:alt|title)=")(?P<words>[^{{}}"$]*)')


def typed_numerals(markdown: str) -> Iterator[tuple[int, str]]:
    """Yield the offset and text of each numeral in `markdown` that is not notation."""
    text = VALUE.sub(blank, markdown)
    stretches = [(0, _IN_PROSE.sub(blank, SPAN.sub(_blank_unless_bare_number, text)))]
    for span in SPAN.finditer(text):
        if not span["code"]:
            stretches.append((span.start(), _IN_MATHS.sub(blank, span[0])))
    # Words are prose wherever they stand, and no digit among them is a coefficient.
    for words in _WORDS.finditer(text):
        stretches.append((words.start("words"), _IN_PROSE.sub(blank, words["words"])))
    for start, stretch in stretches:
        for numeral in _NUMERAL.finditer(stretch):
            if numeral[0] not in ("0", "1"):
                yield start + numeral.start(), numeral[0]


def _blank_unless_bare_number(span: re.Match[str]) -> str:
    return span[0] if re.fullmatch(r"[-−\d.,/ ()]+", span["code"] or "") else blank(span)
