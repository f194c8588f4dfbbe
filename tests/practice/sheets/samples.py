"""Requests and a name that strain a layout."""

from fractions import Fraction

from perceptron import Convention, Notation
from perceptron.practice.books import BOOKS
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.topics.catalogue import TOPICS

AWKWARD = r"""<b>Zoë</b> O'Neil--"Łąk" &amp; 100% $x_1$ #^~ \bf{a} *b* [c](d) `e` | Nguyễn 李"""
REQUESTS = {
    "every topic": Request([*TOPICS], count=28),
    "wide and long": Request(
        [*TOPICS],
        convention=Convention(rate=Fraction(1, 3), weights=("0.125", -1, 2, "1/7"), band=1),
        notation=Notation(threshold=True),
        updates=(14, 20),
        rows=7,
    ),
    "no bias": Request(
        [*TOPICS], convention=Convention(use_bias=False, doubled=True), non_separable="always"
    ),
    **{
        name: Request([*TOPICS], None, BOOKS[name].convention, BOOKS[name].notation)
        for name in ("berkeley", "fausett", "negnevitsky")
    },
}
