"""What a search for someone's conventions found, in words, as a table and for JSON."""

from collections.abc import Iterator
from dataclasses import dataclass

from perceptron.core.numbers import Vector
from perceptron.practice.books import BOOKS
from perceptron.practice.match.candidates import Candidate
from perceptron.tables.formats import render
from perceptron.tables.records import Record, convention_record, strings
from perceptron.tables.table import Table
from perceptron.tables.values import plain


@dataclass(frozen=True)
class Explanation:
    """A candidate that gives what was shown.

    Attributes:
        how: The run that it makes, or what each of the steps shown stands for.
        finished: Whether the result is where the run converges, or where it was said to stop.
        stopped_at: The epoch that ends on the result, if the run had not converged by then.
    """

    candidate: Candidate
    how: str
    finished: bool = True
    stopped_at: int | None = None

    @property
    def conventions(self) -> str:
        """How the candidate departs from the defaults, besides what was given."""
        return self.candidate.in_words() or self.candidate.basis()

    @property
    def books(self) -> dict[str, str]:
        """The title of each book whose rule and notation these are, by its name."""
        found = self.candidate
        placed = found.stated.get("bias_first") is False
        return {
            name: book.title
            for name, book in BOOKS.items()
            if book.allows(found.convention)
            and (not found.shown or book.notation.threshold == found.notation.threshold)
            and (placed or book.notation.bias_first == found.notation.bias_first)
        }

    def record(self) -> Record:
        """Return the explanation in the form that JSON can hold."""
        return {
            "conventions": self.conventions,
            "how": self.how,
            "books": self.books,
            "convention": convention_record(self.candidate.convention),
            "max_epochs": self.stopped_at,
            "floats": self.candidate.floats,
            "threshold": self.candidate.notation.threshold,
            "bias_first": self.candidate.notation.bias_first,
        }


@dataclass(frozen=True)
class Mismatch:
    """The first of the steps shown that a rule does not give.

    Attributes:
        step: Its own number if the steps are numbered, or else its place among them, from 1.
        nearest: The rule, which gives the steps before it.
        expected: What that gives instead, or `None` if it has already converged.
        where: The epoch and row that give `expected`.
        slip: What was done wrong, if it is one of the usual slips.
        advice: What to check, if it is not.
    """

    step: int
    shown: Vector
    nearest: Explanation
    expected: Vector | None
    where: str
    slip: str | None = None
    advice: str = ""

    def instead(self) -> str:
        """Return what the rule does at this step."""
        if self.expected is None:
            return "the run has already converged"
        return f"{self.where} gives {plain(self.expected)}"

    def record(self) -> Record:
        """Return the mismatch in the form that JSON can hold."""
        return {
            "step": self.step,
            "shown": strings(self.shown),
            "expected": self.expected and strings(self.expected),
            "slip": self.slip,
            "nearest": self.nearest.record(),
        }


@dataclass(frozen=True)
class Findings:
    """The explanations found, likeliest first. It is true if there are any.

    Attributes:
        mismatch: The first step at fault, on the likeliest account of all the steps.
        complete: False if the search ran out of its allowance of work.
        near: When nothing matches, the runs that pass through what was shown.
        leaves: Where the steps first leave the stated rule, or else this course's.
        remarks: How a result differs from that of the stated rule, and what to check.
    """

    explanations: tuple[Explanation, ...]
    mismatch: Mismatch | None = None
    complete: bool = True
    near: tuple[Explanation, ...] = ()
    leaves: Mismatch | None = None
    remarks: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.explanations)

    def verdict(self) -> str:
        """Return the answer in a few sentences."""
        return " ".join(self.sentences())

    def sentences(self) -> Iterator[str]:
        """Yield the sentences of the verdict, the answer first."""
        fault, count = self.mismatch, len(self.explanations)
        if count:
            yield "match: " + ("one explanation." if count == 1 else f"{count} explanations.")
        elif fault:
            cause = f": {fault.slip}" if fault.slip else ""
            yield f"no match: the first fault is at step {fault.step}, {plain(fault.shown)}{cause}."
            rule = fault.nearest.conventions
            if fault.nearest.candidate.departures:
                rule = f"the conventions that fit best ({rule})"
            yield f"By {rule}, {fault.instead()}."
            if fault.advice:
                yield fault.advice
        else:
            yield "no match: no likely convention ends at this result."
        yield from self.remarks
        if (left := self.leaves) and left != fault:
            rule = left.nearest.candidate.basis()
            yield f"The steps first leave {rule} at step {left.step}, where {left.instead()}."
            if left.slip:
                yield f"If that rule was meant, {left.slip}."
        if self.near and fault:
            yield "The steps so far also fit a less usual rule, below. More steps would decide."
        if not self.complete:
            yield "The search was cut short; give the choices you know."

    def table(self) -> Table:
        """Return one row for each explanation, or else for each run that comes near."""
        listed = self.explanations or self.near
        rows = [(e.conventions, e.how, "; ".join(e.books.values())) for e in listed]
        return Table(["conventions", "run", "as in"], rows)

    def record(self) -> Record:
        """Return the findings in the form that JSON can hold."""
        return {
            "matched": bool(self),
            "verdict": self.verdict(),
            "complete": self.complete,
            "matches": [explanation.record() for explanation in self.explanations],
            "near": [explanation.record() for explanation in self.near],
            "first_unexplained": self.mismatch and self.mismatch.record(),
            "leaves_rule": self.leaves and self.leaves.record(),
        }

    def _repr_html_(self) -> str:
        verdict = render(Table(["verdict"], [[self.verdict()]]), "html")
        return verdict + render(self.table(), "html") * bool(self.explanations or self.near)
