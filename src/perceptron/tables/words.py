"""Counts and lists, as a sentence says them."""

from collections.abc import Iterable

from perceptron.tables.values import Written, joined, text, write

_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
).split()
_ORDINALS = (
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
).split()


def counted(count: int, noun: str) -> str:
    """Return `1 row`, or `1,200 rows`."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def named_few(count: int, noun: str) -> str:
    """Return `row` or `3 rows`, to follow `the`."""
    return noun if count == 1 else counted(count, noun)


def words(count: int) -> str:
    """Return a small count in words, and a large one in figures."""
    return _WORDS[count] if 0 <= count < len(_WORDS) else text(count)


def ordinal(position: int) -> str:
    """Return "fourth" for 4, and "21st" for 21."""
    if 0 <= position < len(_ORDINALS):
        return _ORDINALS[position]
    last = 0 if position % 100 in (11, 12, 13) else position % 10
    return text(position) + {1: "st", 2: "nd", 3: "rd"}.get(last, "th")


def listed(values: Iterable[object], conjunction: str = "and") -> Written:
    """Return "1, 2 and 5" in prose, and "1, 2, 5" in maths."""
    *first, last = map(write, values)
    said = joined([joined(first, ", "), last], f" {conjunction} ") if first else last
    return Written(said.plain, said.text, joined([*first, last], ", ").tex)
