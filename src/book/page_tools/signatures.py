"""Shortening a function's signature for the page."""

import re
import textwrap

_WIDEST = 80
_SIGNATURE = re.compile(r"(?ms)^(def \w+\()\s*(.*?),?\s*(\)(?: -> [^\n]*)?:)$")
_BETWEEN_PARAMETERS = re.compile(r",\s+(?![^\[(]*[\])])")


def without_any(source: str) -> str:
    """Return a function's source without the annotations of its signature that say only `Any`."""
    return _SIGNATURE.sub(_shortened, source, count=1)


def _shortened(signature: re.Match[str]) -> str:
    opening, written, ending = signature.groups()
    kept = re.sub(r": Any(?=,|$)", "", written.replace(": Any = ", "="))
    if kept == written and ending != ") -> Any:":
        return signature[0]
    parameters, ending = _BETWEEN_PARAMETERS.split(kept), ending.replace(" -> Any:", ":")
    if len(whole := f"{opening}{', '.join(parameters)}{ending}") <= _WIDEST:
        return whole
    # No line may break inside a parameter.
    unbroken = " ".join(f"{parameter},".replace(" ", "\xa0") for parameter in parameters)
    rows = textwrap.fill(unbroken, _WIDEST - 4, break_long_words=False).replace("\xa0", " ")
    return f"{opening}\n{textwrap.indent(rows, '    ')}\n{ending}"
