"""Pins: an exercise's answers, worked out apart from its code, which the code must reproduce."""

from typing import Any

import numpy as np

from book.faults import CheckError
from book.records import Answer
from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, exact
from perceptron.core.unit import Unit
from perceptron.tables.values import plain, round_to


def pinned(
    name: str, label: str, pin: str | list[str], places: int | None, choices: tuple[str, ...]
) -> Answer:
    """Return the answer that has `pin`, as its author typed it."""
    written = tuple(pin) if isinstance(pin, list) else (pin,)
    if choices and pin not in choices:
        raise CheckError(f"the pin '{pin}' is not among the choices")
    try:
        written = written if choices else tuple(plain(exact(n)) for n in written)
    except InputError as error:
        raise CheckError(f"the pin cannot be read: {error}") from None
    return Answer(name, label, written, places, choices)


def entries(answer: Answer, value: Any) -> tuple[str, ...]:
    """Return `value` in the form in which `answer` is pinned and checked."""
    if isinstance(value, bool | np.bool_):
        value = ("yes" if value else "no") if "yes" in answer.choices else int(value)
    if answer.choices:
        return (str(value),)
    if isinstance(value, Unit):
        value = (*value.weights, value.bias)
    values = value if isinstance(value, tuple | list | range | np.ndarray) else [value]
    try:
        if answer.places is not None:
            return tuple(plain(round_to(entry, answer.places)) for entry in values)
        return tuple(plain(exact(entry)) for entry in values)
    except (InputError, TypeError) as error:
        raise CheckError(f"the answer '{answer.name}' is not a number or vector: {error}") from None


def check_pin(answer: Answer, names: dict[str, Any]) -> None:
    """Fail unless the exercise's variable has the pinned value."""
    if answer.name not in names:
        raise CheckError(f"the pin '{answer.name}' names no variable of the exercise")
    computed = entries(answer, names[answer.name])
    if computed != answer.pin:
        raise CheckError(
            f"wrong pin: '{answer.name}' is pinned as {', '.join(answer.pin)}, "
            f"but the code gives {', '.join(computed)}"
        )


def rows_to_separate(rows: Any, answers: tuple[Answer, ...]) -> tuple[dict[str, Any], ...]:
    """Return the rows that any answer must fit, having checked that the pinned unit does."""
    pins = {answer.name: answer.pin for answer in answers}
    if not isinstance(rows, Examples) or not {"w", "b"} <= pins.keys():
        raise CheckError("`separates` names the exercise's Examples, and needs answers w and b")
    if wrong := Unit(pins["w"], pins["b"][0]).wrong_rows(rows):
        raise CheckError(f"wrong pin: the pinned unit gets row {wrong[0]} wrong")
    return tuple({"point": [plain(x) for x in point], "label": label} for point, label in rows)
