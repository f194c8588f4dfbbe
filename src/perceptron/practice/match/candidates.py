"""The conventions that a course might be using, likeliest first."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any, TypeVar

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import Number, Vector, vector
from perceptron.core.trainer import Trainer
from perceptron.practice.books import BOOKS, named_book
from perceptron.practice.match.claims import Claim
from perceptron.tables.values import plain

Value = TypeVar("Value", Number, float)

USUAL_RATES = vector(["0.1", "0.5", "0.2", "0.25", "0.05", "0.01", "0.3", "0.4", "2"])
USUAL_BANDS = vector([1, "0.5", "0.2", "0.1", 2])
# Few courses make these departures. Each costs two, and no course is believed to make both.
ODD = frozenset({"band", "order"})
# With more freedom than this, almost any small numbers could be explained by chance.
MAX_COST = 4
# These change how a run is written, and not the run.
WRITING = frozenset({"threshold", "bias_first", "bias_hidden"})

_WORDS = {
    ("tie", "zero"): "a tie is class 0",
    ("tie", "mistake"): "a tie is always a mistake",
    ("order", "restart"): "back to the first row after each update",
    ("order", "batch"): "one summed correction in each epoch",
    ("doubled", True): "a step doubled by labels ±1",
    ("use_bias", False): "no bias",
    ("fixed_bias", True): "a fixed threshold, so that only the weights learn",
    ("floats", True): "floating-point arithmetic, whose rounding breaks ties",
    ("threshold", True): "a threshold in place of the bias",
    ("bias_first", True): "the constant written first",
    ("bias_hidden", True): "a bias that is not shown",
}


class FloatTrainer(Trainer):
    """The same rule on floats, rounding as an ordinary program does."""

    def __init__(self, examples: Examples, convention: Convention):
        super().__init__(examples, convention)
        start = convention.start(examples.dimension)
        self.X = [list(map(float, point)) for point in examples.points]
        self.w = [*map(float, start.weights), float(start.bias)]
        self.weight_scale = 1
        self.settings = (
            float(convention.step_size),
            float(convention.use_bias),
            float(convention.band or 0),
            *self.settings[3:],
        )


@dataclass(frozen=True)
class Layout:
    """How a unit is written as a list of numbers."""

    threshold: bool = False
    bias_first: bool = False

    def written(self, weights: Sequence[Value]) -> tuple[Value, ...]:
        """Return `weights`, whose last entry is the bias, in this layout."""
        inputs, constant = list(weights[:-1]), [-weights[-1] if self.threshold else weights[-1]]
        return tuple(constant + inputs if self.bias_first else inputs + constant)

    def meant(self, shown: Sequence[Number]) -> tuple[Number, ...]:
        """Return the weights and then the bias that `shown` stands for."""
        *weights, constant = (*shown[1:], shown[0]) if self.bias_first else shown
        return (*weights, -constant if self.threshold else constant)

    def names(self, dimension: int) -> list[str]:
        """Return what each number is called."""
        weights = [f"w{j}" for j in range(1, dimension + 1)]
        constant = ["the threshold" if self.threshold else "the bias"]
        return constant + weights if self.bias_first else weights + constant

    def agrees(self, weights: Sequence[float], shown: Sequence[float], slack: float) -> bool:
        """Return whether `shown`, which may leave out the bias, is `weights` in this layout."""
        return all(abs(a - b) <= slack for a, b in zip(self.written(weights), shown, strict=False))


@dataclass(frozen=True)
class Candidate:
    """A way to run the rule and to write down its weights.

    Attributes:
        stated: The choices that were given, or that the names of the numbers settle.
        departures: The choices that were neither stated nor this course's defaults.
        shown: A line that was shown, if it has a bias or threshold.
    """

    stated: Mapping[str, Any]
    departures: Mapping[str, Any]
    shown: Vector | None = None

    @cached_property
    def convention(self) -> Convention:
        """The rule."""
        chosen = {**self.stated, **self.departures}
        if self.shown and self._chose("fixed_bias") and chosen.get("use_bias", True):
            # What never changes can be read off any line.
            chosen.setdefault("bias", self.layout.meant(self.shown)[-1])
        return Convention(**{k: v for k, v in chosen.items() if k not in {*WRITING, "floats"}})

    @cached_property
    def layout(self) -> Layout:
        """How its units are written."""
        return Layout(self._chose("threshold"), self._chose("bias_first"))

    @property
    def floats(self) -> bool:
        """Whether it is run on floats."""
        return self._chose("floats")

    @property
    def cost(self) -> int:
        """How unlikely it is. A threshold that is chosen to fit counts as a departure too."""
        fitted = "fixed_bias" in self.departures and "bias" not in self.stated
        return len(self.departures) + len(ODD & set(self.departures)) + fitted

    def is_believable(self, lines: int) -> bool:
        """Return whether it could count as a match, on the evidence of so many lines."""
        made = set(self.departures)
        if self.cost > MAX_COST or made >= ODD:
            return False
        if "fixed_bias" in made and self.convention.bias == 0:
            return False  # That is just no bias.
        return lines > 1 or self.cost == len(made) or len(made - {"rate"}) <= 2

    def trainer(self, examples: Examples) -> Trainer:
        """Return a run of this candidate, at its start."""
        return (FloatTrainer if self.floats else Trainer)(examples, self.convention)

    def but(self, **departures: Any) -> "Candidate":
        """Return this candidate with further departures."""
        return replace(self, departures={**self.departures, **departures})

    def as_stated(self) -> "Candidate":
        """Return the stated rule, written as this candidate is."""
        return replace(self, departures={k: v for k, v in self.departures.items() if k in WRITING})

    def basis(self) -> str:
        """Return the name of the rule that it departs from."""
        stated = self.as_stated().convention != Convention()
        return "the stated rule" if stated else "this course's rule"

    def books(self) -> list[str]:
        """Return the names of the books that run the rule so, and could have written it so."""
        layout, placed = self.layout, self.stated.get("bias_first") is False
        return [
            name
            for name, book in BOOKS.items()
            if book.allows(self.convention)
            and (not self.shown or book.notation.threshold == layout.threshold)
            and (placed or (book.notation.fold == "first") == layout.bias_first)
        ]

    def in_words(self) -> list[str]:
        """Return a phrase for each departure."""
        return [
            _WORDS.get((name, value)) or f"{name} {plain(value)}"
            for name, value in self.departures.items()
        ]

    def adds_nothing_to(self, simpler: "Candidate") -> bool:
        """Return whether this makes all the departures of `simpler`, and perhaps more."""
        return simpler._kinds() <= self._kinds()

    def _chose(self, name: str) -> bool:
        return bool(self.departures.get(name) or self.stated.get(name))

    def _kinds(self) -> set[tuple[str, Any]]:
        # Any band makes a tie a mistake, and a narrow one may do no more than that.
        kinds = {(k, None if k == "band" else v) for k, v in self.departures.items()}
        return kinds | {("tie", "mistake")} if "band" in self.departures else kinds


def candidates(
    claim: Claim, dimension: int, known: Mapping[str, Any], rates: Iterable[Number]
) -> Iterator[Candidate]:
    """Yield every candidate that agrees with `known` and with the names in `claim`."""
    shows_bias = len(claim.lines[0]) > dimension
    stated = {**_with_book(known), **(claim.notation if shows_bias else {"bias_first": False})}

    def options(name: str, *values: object) -> list[dict[str, Any]]:
        return [] if name in stated else [{name: value} for value in values]

    edges = options("tie", "zero", "mistake") + options("band", *USUAL_BANDS)
    # A doubled step is just another rate, unless the rate is the one stated.
    steps = options("doubled", True) + options("rate", *dict.fromkeys(r for r in rates if r != 1))
    no_bias = [] if stated.get("bias") else options("use_bias", False)
    fixed = options("fixed_bias", True) if stated.get("use_bias", True) else []
    axes: list[list[dict[str, Any]]] = [
        [{}] if "tie" in stated or stated.get("band") is not None else [{}, *edges],
        [{}, *options("order", "restart", "batch")],
        [{}, *steps],
        [{}, *options("floats", True)],
    ]
    if shows_bias:
        axes += [[{}, *no_bias, *fixed]]
        axes += [[{}, *options(name, True)] for name in ("threshold", "bias_first")]
    else:
        axes += [[*no_bias, {"bias_hidden": True}] if no_bias else [{}, *fixed]]
    shown = claim.lines[0] if shows_bias else None
    choices = ({k: v for option in chosen for k, v in option.items()} for chosen in product(*axes))
    every = (Candidate(stated, choice, shown) for choice in choices)
    believable = (c for c in every if c.is_believable(len(claim.lines)))
    return iter(sorted(believable, key=lambda candidate: candidate.cost))


def _with_book(known: Mapping[str, Any]) -> dict[str, Any]:
    given = dict(known)
    if (name := given.pop("book", None)) is None:
        return given
    book = named_book(name)
    writing = {"threshold": book.notation.threshold, "bias_first": book.notation.fold == "first"}
    return writing | book.overridden(given)


def in_floats(scaled: Iterable[Any], trainer: Trainer) -> list[float]:
    """Return the weights, and then the bias, that a trainer holds as `scaled`."""
    return [float(w / trainer.weight_scale) for w in scaled]
