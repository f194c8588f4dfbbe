"""Each formula of a passage: typeset, checked, and set aside from Markdown."""

import re
from functools import lru_cache

from book.checks.algebra.check import claims_of
from book.checks.arithmetic import check_arithmetic
from book.checks.layout import check_layout
from book.faults import CheckError, Fault, stop_on
from book.records import Prose
from book.render.trees import parsed
from book.run.recording import current_file, current_record, stash
from book.source.formulas import unquoted
from book.source.katex import mathml_of, typeset
from book.source.segments import SPAN

# A comma or full stop stays on the same line as the formula before it.
_PUNCTUATED = re.compile(f"(?:{SPAN.pattern})(?P<marks>(?(inline)[,.;:?)]*))", SPAN.flags)
_SHORT_FORMULA = 12  # Characters: this much fits on any line.


def to_markdown(prose: Prose) -> str:
    """Return the text of `prose`, checked, with a token in place of each formula."""
    file, faults = current_file(), []
    current_record().passages.append(prose)

    def replace(span: re.Match[str]) -> str:
        try:
            return span[0] if span["code"] else _token(span, prose.is_printed)
        except CheckError as error:
            faults.append(Fault(file, prose.line_at(span.start()), str(error)))
            return ""

    text = _PUNCTUATED.sub(replace, prose.text)
    stop_on([*faults, *check_layout(file, prose)])
    return text.replace(r"\$", "$")


@lru_cache(maxsize=20_000)
def checked(tex: str, display: bool) -> tuple[str, int]:
    """Return a formula's HTML, and the number of numeric relations verified in it."""
    html = typeset(tex, display)
    return html, check_arithmetic(mathml_of(html))


def _token(span: re.Match[str], is_printed: bool) -> str:
    tex = unquoted(span.string, span).removesuffix(span["marks"]).strip("$").strip()
    html, relations = checked(tex, bool(span["display"]))
    if is_printed and span["display"] and claims_of(mathml_of(html)):
        raise CheckError("a printed formula of symbols would escape its check; type it in the text")
    current_record().counts.update(formulas=1, relations=relations)
    if span["marks"]:
        is_long = len(parsed(html.partition("<annotation")[0]).text_content()) > _SHORT_FORMULA
        html = f'<span class="unbroken{" long" * is_long}">{html}{span["marks"]}</span>'
    return stash(html)
