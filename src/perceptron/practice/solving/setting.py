"""The convention and the notation that someone typed, as options or in a form.

A field that is missing, `None` or empty was not given. Numbers are text, as they were typed.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeAlias

from perceptron.core.conventions import Convention
from perceptron.core.notation import Notation
from perceptron.core.numbers import InputError, Number, Vector
from perceptron.core.orders import positions, read_order
from perceptron.data.reading import Reading
from perceptron.practice.books import named_book
from perceptron.practice.typed import read_number, read_start, read_unit

Fields: TypeAlias = Mapping[str, Any]

_AS_GIVEN = ("use_bias", "tie", "doubled", "fixed_bias", "decay", "undecided")
_SHOWN = ("signed_labels", "changes", "sums")
_MINUS_ONE = re.compile(r"[-−–]1(?:[.,]0*)?")
_PLUS_ONE = re.compile(r"\+?1(?:[.,]0*)?")


def setting(fields: Fields, reading: Reading) -> tuple[list[Convention], Notation]:
    """Return a convention for each column of labels, and the notation for all of them."""
    units, dimension = len(reading.outputs), reading.examples.dimension
    each = (_for_unit(fields, k, units) for k in range(units))
    rules = [Convention(**stated(own, dimension, reading)) for own in each]
    signed = rules[0].doubled or all(_is_signed(*o.classes.names) for o in reading.outputs)
    return rules, notation(fields, signed)


def stated(fields: Fields, dimension: int, reading: Reading | None = None) -> dict[str, Any]:
    """Return the arguments of `Convention` that `fields` give, themselves or through a book."""
    given = filled(fields)
    found = {name: given[name] for name in _AS_GIVEN if name in given}
    if "rate" in given:
        rate, falls = re.subn(r"\s*/\s*[tk]$", "", given["rate"])
        found |= {"rate": typed_number(rate, "the rate")} | ({"decay": True} if falls else {})
    if "band" in given:
        found["band"] = typed_number(given["band"], "the band")
    if "seed" in given:
        found["seed"] = typed_count(str(given["seed"]), "the seed")
    if "order" in given:
        found["order"] = order = read_order(given["order"])
        if isinstance(order, tuple) and reading:
            # A row keeps its number when others are left out.
            found["order"] = tuple(i + 1 for i in positions(order, reading.row_numbers))
    found |= _start(given, dimension)
    return named_book(given["book"]).overridden(found) if "book" in given else found


def notation(fields: Fields, signed: bool = False) -> Notation:
    """Return the notation that `fields` give. Unless they say, labels are ±1 if `signed`."""
    given = filled(fields)
    usual = named_book(given["book"]).notation if "book" in given else Notation()
    chosen: dict[str, Any] = {"signed_labels": usual.signed_labels or signed}
    chosen |= {name: given[name] for name in _SHOWN if name in given}
    if "fold" in given:
        chosen["fold"] = None if given["fold"] == "none" else given["fold"]
    threshold = "threshold" in given or given.get("show_threshold", usual.threshold)
    return replace(usual, threshold=threshold, **chosen)


def stated_layout(fields: Fields) -> dict[str, bool]:
    """Return what `fields` tell the matcher of how a unit is written. A book tells it all."""
    written, settled = notation(fields), "book" in filled(fields)
    layout = {"threshold": written.threshold} if settled or written.threshold else {}
    return layout | ({"bias_first": written.bias_first} if settled or written.fold else {})


def typed_number(text: str, meaning: str) -> Number:
    """Return the number in a field, or say which field has none."""
    with _naming(meaning, "; write it like 2, -0.5 or 1/3"):
        return read_number(text)


def typed_count(text: str, meaning: str) -> int | None:
    """Return the whole number in a field, or `None` if the field is empty."""
    if not text.strip():
        return None
    value = typed_number(re.sub(r"[,_](?=\d{3})", "", text), meaning)
    if not isinstance(value, int) or value < 0:
        raise InputError(f"{meaning} must be a whole number from 0 up, not {text}")
    return value


def filled(fields: Fields) -> dict[str, Any]:
    """Return the fields that were given, without the blanks round their text."""
    trimmed = {name: v.strip() if isinstance(v, str) else v for name, v in fields.items()}
    return {name: value for name, value in trimmed.items() if value not in (None, "")}


def _start(given: Fields, dimension: int) -> dict[str, Any]:
    found: dict[str, Any] = {}
    biases: list[Number] = []
    if "weights" in given:
        with _naming("the starting weights"):
            found["weights"], bias = _weights(given["weights"], dimension, notation(given))
        biases += [] if bias is None else [bias]
    if "bias" in given:
        biases.append(typed_number(given["bias"], "the starting bias"))
    if "threshold" in given:
        biases.append(-typed_number(given["threshold"], "the starting threshold"))
    if len(set(filter(None, biases))) > 1:
        raise InputError("the start has two different biases or thresholds; give one")
    return found | ({"bias": max(biases, key=bool)} if biases else {})


def _weights(text: str, dimension: int, written: Notation) -> tuple[Vector, Number | None]:
    unit = read_unit(text, dimension)
    # A vector in brackets is a unit as the notation writes it, but a bare list may be a miscount.
    if len(unit.values) > dimension and not (unit.placed or written.fold or text[0] in "([<⟨"):
        raise InputError(
            "there is one more number than there are inputs, and the bias could be the first or "
            "the last; give it apart, or after a semicolon, as in (1, 2; -3)"
        )
    return read_start(text, dimension, written)


def _for_unit(fields: Fields, unit: int, units: int) -> Fields:
    """Several units share one start, unless it has a part for each, between semicolons."""
    own = filled(fields)
    for name in own.keys() & {"weights", "bias", "threshold"} if units > 1 else ():
        # A semicolon in round brackets comes before a bias.
        parts = re.split(r";(?![^(]*\))" if name == "weights" else "[;,]", own[name])
        if len(parts) not in (1, units):
            raise InputError(
                f"the starting {name}: give one for all {units} units, or one for each, "
                "between semicolons"
            )
        own[name] = parts[unit % len(parts)]
    return own


def _is_signed(zero: str, one: str) -> bool:
    # A table of one class has a stand-in for the other.
    return bool(_MINUS_ONE.fullmatch(zero) and _PLUS_ONE.fullmatch(one)) or one == "+1"


@contextmanager
def _naming(meaning: str, remedy: str = "") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{meaning}: {error}{remedy}") from error
