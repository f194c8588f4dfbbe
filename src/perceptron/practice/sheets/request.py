"""What a lecturer can ask for, and the limits that keep it workable by hand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias, get_args

from perceptron.core.conventions import Convention
from perceptron.core.notation import Notation
from perceptron.core.numbers import InputError
from perceptron.core.orders import positions
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.versions import Version, one_line
from perceptron.practice.solving.setting import Fields, notation, stated

Frequency: TypeAlias = Literal["never", "sometimes", "always"]

# The topics of a sheet that names none. A seed must keep its sheet, so this list never changes.
USUAL_TOPICS = tuple("forward boundary distance gate update trace separability bound".split())

MAX_PROBLEMS = 50
MAX_UPDATES = 30
MAX_INPUTS = 4
MAX_TERM = 1000
FEWEST_ROWS, MOST_ROWS = 3, 7

_WISHES = "topics count updates rows ties non_separable seed versions title".split()


@dataclass(frozen=True)
class Request:
    """The sheets that are wanted.

    Attributes:
        topics: The topics, which are taken in turn.
        count: The number of problems; by default, one for each topic.
        updates: The least and the most updates in a trace.
        rows: The number of rows in a trace.
        ties: How often a score is exactly zero, or on the edge of the band.
        non_separable: How often rows have no separator, if that is not left to each topic.
    """

    topics: Sequence[str] = USUAL_TOPICS
    count: int | None = None
    convention: Convention = field(default_factory=Convention)
    notation: Notation = field(default_factory=Notation)
    updates: tuple[int, int] = (3, 6)
    rows: int = 4
    ties: Frequency = "sometimes"
    non_separable: Frequency | None = None
    seed: int = 0
    versions: Sequence[Version] = (Version(),)
    title: str = "The perceptron: problem sheet"

    def __post_init__(self) -> None:
        self._check_problems()
        self._check_convention()

    @cached_property
    def dialect(self) -> Dialect:
        """How the problems are written.

        The doubled step comes of labels ±1, so it has them. A student cannot be left to pick a
        wrong row at random, so it is the first.
        """
        rule, written = self.convention, self.notation
        return Dialect(
            replace(rule, order="restart") if rule.restarts else rule,
            replace(written, signed_labels=written.signed_labels or rule.doubled),
        )

    @property
    def inputs(self) -> int:
        """The number of inputs in a trace."""
        return 2 if self.convention.weights is None else len(self.convention.weights)

    @property
    def most_presentations(self) -> int:
        """The length of the longest trace that is fair to set."""
        return self.rows * (2 + (self.updates[1] + 1) // 2)

    def _check_problems(self) -> None:
        count = len(self.topics) if self.count is None else self.count
        if not 1 <= count <= MAX_PROBLEMS:
            raise InputError(f"a sheet has 1 to {MAX_PROBLEMS} problems, not {count}")
        if not 1 <= self.updates[0] <= self.updates[1] <= MAX_UPDATES:
            raise InputError(
                f"the range of updates must lie within 1-{MAX_UPDATES}, with the smaller number "
                f"first, not {self.updates[0]}-{self.updates[1]}"
            )
        if not FEWEST_ROWS <= self.rows <= MOST_ROWS:
            raise InputError(f"a trace has {FEWEST_ROWS} to {MOST_ROWS} rows, not {self.rows}")
        for what, wanted in (("ties", self.ties), ("non-separable rows", self.non_separable)):
            if wanted not in (None, *get_args(Frequency)):
                raise InputError(f"{what} occur never, sometimes or always, not '{wanted}'")

    def _check_convention(self) -> None:
        rule = self.convention
        if rule.decay or rule.order == "reshuffle":
            raise InputError(
                "a sheet's rate and order stay the same in every epoch, so that a run can be seen "
                "to cycle; give a constant rate, and an order other than reshuffle"
            )
        if isinstance(rule.order, tuple):
            if len(rule.order) != self.rows:
                raise InputError(
                    f"a trace has {self.rows} rows, but the order names {len(rule.order)}; name "
                    "each once, or change --rows"
                )
            positions(rule.order, range(1, self.rows + 1))
        if self.notation.threshold and not rule.use_bias:
            raise InputError("a unit without a bias has no threshold")
        if not 1 <= self.inputs <= MAX_INPUTS:
            raise InputError(f"give 1 to {MAX_INPUTS} starting weights, not {self.inputs}")
        for number in (rule.rate, rule.bias, rule.band or 0, *(rule.weights or ())):
            if max(abs(number.numerator), number.denominator) > MAX_TERM:
                raise InputError(
                    "the rate, start and band must be easy to work with by hand: use whole "
                    f"numbers up to {MAX_TERM:,}, or fractions of such numbers"
                )


def read_request(fields: Fields) -> Request:
    """Return what a lecturer's options or form ask for. A field that is `None` was not given."""
    wishes = {name: fields[name] for name in _WISHES if fields.get(name) is not None}
    if "title" in wishes:
        wishes["title"] = one_line(wishes["title"], "title")
    # The seed is the sheet's, not the rule's.
    own = {**fields, "seed": None}
    written = notation(own)
    weights, _, apart = (own.get("weights") or "").partition(";")
    # There is no table, so the starting weights say how many inputs there are.
    inputs = len(re.findall(r"[^\s,()\[\]]+", weights))
    if written.fold and own.get("use_bias") is not False and inputs > 1:
        inputs -= not (apart or own.get("bias") or own.get("threshold"))
    return Request(convention=Convention(**stated(own, inputs)), notation=written, **wishes)
