"""The conventions that a course might be using, likeliest first."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.notation import Fold, Notation
from perceptron.core.numbers import Number, Vector, vector
from perceptron.core.trainer import Trainer
from perceptron.core.unit import Unit
from perceptron.practice.books import named_book
from perceptron.practice.match.claims import Claim
from perceptron.tables.values import plain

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
class Candidate:
    """A way to run the rule and to write down its weights.

    Attributes:
        stated: The choices that were given, or that the names of the numbers settle.
        departures: The choices that were neither stated nor this course's defaults.
        shown: A line that was shown, if it has a bias or threshold.
    """

    stated: Mapping[str, Any]
    departures: Mapping[str, Any]
    shown: Vector | None

    @cached_property
    def convention(self) -> Convention:
        """The rule."""
        chosen = {**self.stated, **self.departures}
        if self.shown and self._chose("fixed_bias") and chosen.get("use_bias", True):
            # What never changes can be read off any line.
            chosen.setdefault("bias", self.meant(self.shown)[-1])
        return Convention(**{k: v for k, v in chosen.items() if k not in {*WRITING, "floats"}})

    @cached_property
    def notation(self) -> Notation:
        """How its units are written."""
        fold: Fold = "first" if self._chose("bias_first") else "last"
        return Notation(threshold=self._chose("threshold"), fold=fold)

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

    def meant(self, line: Sequence[Any]) -> Sequence[Any]:
        """Return the weights that a line stands for, and then the bias, if it shows one."""
        return self.notation.meant(line) if self.shown else line

    def agrees(self, weights: Sequence[float], line: Sequence[float], slack: float) -> bool:
        """Return whether a line stands for `weights`, whose last entry is the bias."""
        return all(abs(a - b) <= slack for a, b in zip(weights, self.meant(line), strict=False))

    def differences(self, unit: Unit, line: Vector, slack: float = 0) -> list[str]:
        """Return the names of the numbers in a line that are not those of `unit`."""
        constant = "the threshold" if self.notation.threshold else "the bias"
        names = self.notation.arranged([f"w{j + 1}" for j in range(len(unit.weights))], constant)
        trios = zip(names, self.notation.entries(unit), line, strict=False)
        return [name for name, ours, theirs in trios if max(ours - theirs, theirs - ours) > slack]

    def as_stated(self) -> "Candidate":
        """Return the stated rule, written as this candidate is."""
        return replace(self, departures={k: v for k, v in self.departures.items() if k in WRITING})

    def basis(self) -> str:
        """Return the name of the rule that it departs from."""
        stated = self.as_stated().convention != Convention()
        return "the stated rule" if stated else "this course's rule"

    def in_words(self) -> str:
        """Return a phrase for each departure."""
        made = self.departures.items()
        return "; ".join(_WORDS.get((name, v)) or f"{name} {plain(v)}" for name, v in made)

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
) -> list[Candidate]:
    """Return every candidate that agrees with `known` and with the names in `claim`."""
    shown = claim.lines[0] if len(claim.lines[0]) > dimension else None
    stated = _with_book(**known) | (claim.notation if shown else {"bias_first": False})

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
        [*no_bias, {"bias_hidden": True}] if no_bias and not shown else [{}, *no_bias, *fixed],
        *([{}, *options(name, True)] for name in ("threshold", "bias_first") if shown),
    ]
    choices = ({k: v for option in chosen for k, v in option.items()} for chosen in product(*axes))
    every = (Candidate(stated, choice, shown) for choice in choices)
    return sorted((c for c in every if c.is_believable(len(claim.lines))), key=lambda c: c.cost)


def _with_book(book: str | None = None, **given: Any) -> dict[str, Any]:
    if book is None:
        return given
    notation = named_book(book).notation
    writing = {"threshold": notation.threshold, "bias_first": notation.bias_first}
    return writing | named_book(book).overridden(given)


def in_floats(scaled: Sequence[Any], trainer: Trainer) -> list[float]:
    """Return the weights, and then the bias, that a trainer holds as `scaled`."""
    return [float(w / trainer.weight_scale) for w in scaled]
