"""The rule and the notation of widely used books and courses."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from perceptron.core.conventions import Convention
from perceptron.core.notation import Notation
from perceptron.core.numbers import InputError


@dataclass(frozen=True)
class Book:
    """How one book or course runs the rule, and writes it down.

    Attributes:
        title: What its readers call it.
        rule: The arguments of `Convention` that it settles. The rate and the start belong to each
            problem, and are not among them.
    """

    title: str
    rule: Mapping[str, Any]
    notation: Notation

    @property
    def convention(self) -> Convention:
        """Its rule, with this course's choice wherever it makes none."""
        return Convention(**self.rule)

    def overridden(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Return its `rule` with the `given` arguments, less whatever would undo them."""
        undoing = {"band", "undecided"} if "tie" in given else set()
        undoing |= {"use_bias"} if "bias" in given else set()
        return {**{k: v for k, v in self.rule.items() if k not in undoing}, **given}

    def allows(self, rule: Convention) -> bool:
        """Return whether `rule` is this book's, at some rate, start and width of band."""
        own = self.convention
        any_order = own.order == "random" and rule.order != "batch"
        return (
            (any_order or rule.order == own.order)
            and (rule.band is None) == (own.band is None)
            and rule.tie_is_wrong == own.tie_is_wrong
            and (rule.doubled, rule.use_bias) == (own.doubled, own.use_bias)
            and rule.bias_learns == own.bias_learns
        )


def named_book(name: str) -> Book:
    """Return the book called `name` in `BOOKS`."""
    if name not in BOOKS:
        raise InputError(f"there is no book '{name}'; the books are {', '.join(BOOKS)}")
    return BOOKS[name]


def _rule(**choices: Any) -> dict[str, Any]:
    return {"order": "cycle", "doubled": False, "fixed_bias": False, **choices}


_SIGNED = Notation(signed_labels=True)
_BIAS_FIRST = Notation(signed_labels=True, fold="first")

# "Why does my answer differ?" gives the sources, and the tests hold a published result of each.
BOOKS = {
    "berkeley": Book(
        "Berkeley CS 188",
        _rule(),
        Notation(signed_labels=True, fold="first", changes=True, sums=True),
    ),
    "cornell": Book(
        "Cornell CS 4780", _rule(tie="mistake"), Notation(signed_labels=True, fold="last")
    ),
    "fausett": Book("Fausett", _rule(band="0.2", undecided=True), _SIGNED),
    "hagan": Book("Hagan", _rule(tie="one"), Notation()),
    "learning-from-data": Book(
        "Learning From Data", _rule(tie="mistake", order="random"), _BIAS_FIRST
    ),
    "li-hang": Book("Li Hang", _rule(tie="mistake"), _SIGNED),
    "mit": Book("MIT 6.036", _rule(tie="mistake"), _SIGNED),
    "mitchell": Book("Mitchell", _rule(tie="zero", doubled=True), _BIAS_FIRST),
    "negnevitsky": Book("Negnevitsky", _rule(tie="one", fixed_bias=True), Notation(threshold=True)),
    "raschka": Book("Raschka, first edition", _rule(tie="one", doubled=True), _BIAS_FIRST),
    "scikit-learn": Book("scikit-learn, unshuffled", _rule(tie="mistake"), Notation()),
    "zurada": Book("Zurada", _rule(doubled=True, use_bias=False), _SIGNED),
}
