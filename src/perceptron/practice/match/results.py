"""Which conventions give the result that I was shown?"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Any, NamedTuple

from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, Number, NumberLike
from perceptron.core.orders import RANDOM_ORDERS
from perceptron.core.training import check_epochs
from perceptron.core.unit import Unit
from perceptron.practice.match.candidates import USUAL_RATES, Candidate, candidates, in_floats
from perceptron.practice.match.claims import TOO_LARGE, Claim, claimed_steps
from perceptron.practice.match.findings import Explanation, Findings
from perceptron.tables.summary import work_done
from perceptron.tables.values import plain
from perceptron.tables.words import listed

# Multiplications allowed in one search: a few seconds' worth.
ALLOWANCE = 30_000_000


class _Moment(NamedTuple):
    """The end of an epoch."""

    epoch: int
    updates: int
    weights: list[float]
    clean: bool


class _History(NamedTuple):
    """A run as far as it was followed, its last moment, and the exact unit then."""

    moments: list[_Moment]
    last: _Moment
    end: Unit


def match_result(
    examples: Examples,
    result: str | Iterable[NumberLike],
    *,
    updates: int | None = None,
    epochs: int | None = None,
    max_epochs: int | None = None,
    **known: Any,
) -> Findings:
    """Find the conventions under which training ends at `result`.

    Args:
        examples: The rows, in the order in which they were presented.
        result: The final weights, with the bias or threshold first, last or left out. In text,
            a name such as `b =` fixes a number's place and meaning.
        updates: The number of updates, if it was stated.
        epochs: The number of epochs, if it was stated, with or without the clean one. A run
            that has not converged is a match only if this says where it stops.
        max_epochs: How far to follow each run.
        known: Arguments of `Convention` that were stated, such as the starting `weights`, and
            `threshold=True` for the threshold form, or the name of a `book`. The start is zero
            unless it is given; the other choices are searched.
    """
    if epochs is not None:
        check_epochs(epochs)
    claim = claimed_steps(result if isinstance(result, str) else [result], examples.dimension)
    if len(claim.lines) > 1:
        raise InputError("a result is one set of weights; give several as steps")
    limit = epochs + 1 if epochs else max_epochs or max(100, 2000 // len(examples))
    try:
        return _Search(examples, claim, known, limit, updates, epochs, ALLOWANCE).findings()
    except OverflowError as error:
        raise InputError(TOO_LARGE) from error


@dataclass
class _Search:
    examples: Examples
    claim: Claim
    known: Mapping[str, Any]
    limit: int
    updates: int | None
    epochs: int | None
    allowance: int
    histories: dict[object, _History] = field(default_factory=dict)

    def findings(self) -> Findings:
        tried = self._candidates([*self._likely_rates(), *USUAL_RATES])
        found = self._explanations(tried, rounded=False)
        if not any(e.finished for e in found) and self.claim.rounding():
            found += self._explanations(tried, rounded=True)
        complete = self.allowance > 0
        if matches := _simplest(e for e in found if e.finished):
            stated = matches[0].candidate.as_stated()
            ending = () if stated == matches[0].candidate else (self._ending(stated),)
            return Findings(matches, complete=complete, remarks=ending)
        # Nearly any small numbers are on the way of some far-fetched run.
        near = _simplest(e for e in found if len(e.candidate.departures) == e.candidate.cost <= 2)
        remarks = [self._near_miss(tried), self._ending(tried[0].as_stated())]
        if remarks[0]:
            near = tuple(e for e in near if not e.candidate.cost)
        elif tried[0].convention.order in RANDOM_ORDERS:
            remarks += ["Another random order may well end at yours, so give the steps."]
        elif not near:
            remarks += ["Check the start and the order of the rows, or give the steps."]
        if near:
            remarks += ["A run below passes through it. If yours was stopped, give its epochs."]
        return Findings((), complete=complete, near=near, remarks=tuple(filter(None, remarks)))

    def _candidates(self, rates: list[Number]) -> list[Candidate]:
        return candidates(self.claim, self.examples.dimension, self.known, rates)

    def _explanations(self, tried: list[Candidate], rounded: bool) -> list[Explanation]:
        """Return the runs that end at the result and, unless it is rounded, those that pass it."""
        target = list(map(float, self.claim.lines[0]))
        slack = self.claim.noise() + rounded * self.claim.rounding()
        found: list[Explanation] = []
        for candidate in tried:
            ended = [e.candidate for e in found if e.finished]
            if self.allowance <= 0 or (ended and candidate.cost > ended[0].cost + 1):
                break
            if any(map(candidate.adds_nothing_to, ended)):
                continue
            for moment in reversed(self._history(candidate).moments):
                if (
                    self.updates in (None, moment.updates)
                    and self.epochs in (None, moment.epoch, moment.epoch - moment.clean)
                    and (not rounded or moment.clean or self.epochs)
                    and candidate.agrees(moment.weights, target, slack)
                ):
                    found.append(self._explanation(candidate, moment, rounded))
                    break
        return found

    def _explanation(self, candidate: Candidate, moment: _Moment, rounded: bool) -> Explanation:
        work = work_done(moment.updates, moment.epoch)
        work += ", at weights that round to these" * rounded
        if not candidate.shown and candidate.convention.use_bias:
            work += f", with a bias of {moment.weights[-1]:g}"
        if moment.clean:
            return Explanation(candidate, f"converges after {work}{self._other_ties(candidate)}")
        how = "stopped" if self.epochs else "passes through it"
        return Explanation(candidate, f"{how} after {work}", bool(self.epochs), moment.epoch)

    def _other_ties(self, candidate: Candidate) -> str:
        """Say which other tie rules give the same end, since the result cannot tell them apart."""
        if {"tie", "band"} & {*candidate.stated, *candidate.departures}:
            return ""
        same = []
        for tie, words in ("zero", "class 0"), ("mistake", "a mistake"):
            other = replace(candidate, departures={**candidate.departures, "tie": tie})
            _, last, end = self._history(other)
            alike = end == self._history(candidate).end and self.updates in (None, last.updates)
            if last.clean and alike:
                same.append(words)
        return f"; it ends there too if a tie is {' or '.join(same)}" * bool(same)

    def _likely_rates(self) -> Iterator[Number]:
        """From a zero start the rate only scales the weights, so it can be read off the result."""
        for candidate in [] if "rate" in self.known else self._candidates([]):
            if self.allowance < ALLOWANCE // 2:
                break  # The rest is kept for the search itself.
            if not {"band", "floats", "doubled"} & set(candidate.departures):
                pairs = self._beside_the_result(candidate)
                factor = next((Fraction(theirs) / ours for ours, theirs in pairs if ours), 0)
                if factor > 0 and all(ours * factor == theirs for ours, theirs in pairs):
                    yield factor

    def _near_miss(self, tried: list[Candidate]) -> str:
        """Name the signs, or the count, that keep the result from being a likely run's end."""
        for candidate in tried:
            if self.allowance <= 0 or candidate.cost > 2:
                break
            _, last, end = self._history(candidate)
            if last.clean and all(abs(a) == abs(b) for a, b in self._beside_the_result(candidate)):
                if not (wrong := candidate.differences(end, self.claim.lines[0])):
                    return "The weights fit, but the count of updates or epochs does not."
                choices = candidate.in_words()
                given = f", if the conventions are these: {choices}" * bool(choices)
                hint = " A threshold is minus the bias." * any(n.startswith("the") for n in wrong)
                return f"The sign of {listed(wrong)} is wrong{given}.{hint}"
        return ""

    def _ending(self, candidate: Candidate) -> str:
        _, last, end = self._history(candidate)
        name = "threshold" if candidate.notation.threshold else "bias"
        shown = f"(weights; {name}) = {plain(Unit(end.weights, candidate.notation.constant(end)))}"
        if not candidate.convention.use_bias:
            shown = f"the weights {plain(end.weights)}"
        rule, work = candidate.basis().capitalize(), work_done(last.updates, last.epoch)
        if last.clean:
            return f"{rule} converges to {shown} after {work}."
        return f"{rule} is at {shown} after {work}, unconverged."

    def _beside_the_result(self, candidate: Candidate) -> list[tuple[Number, Number]]:
        """Return each number at the end of the run, with the one that was shown in its place."""
        written = candidate.notation.entries(self._history(candidate).end)
        return list(zip(written, self.claim.lines[0], strict=False))

    def _history(self, candidate: Candidate) -> _History:
        key = candidate.convention, candidate.floats
        if key not in self.histories:
            self.histories[key] = self._run(candidate)
        return self.histories[key]

    def _run(self, candidate: Candidate) -> _History:
        trainer = candidate.trainer(self.examples)
        can_cycle = candidate.convention.epochs_are_alike and not self.epochs
        seen, updates, moments, end = set(), 0, [], trainer.state()
        for epoch in range(1, self.limit + 1):
            self.allowance -= (len(self.examples) + 4) * (self.examples.dimension + 4)
            seen.add(end)
            updates += (count := trainer.epoch())
            if self.epochs and epoch > self.epochs and count:
                break
            end = trainer.state()
            moments.append(_Moment(epoch, updates, in_floats(end, trainer), count == 0))
            if count == 0 or self.allowance <= 0 or (end in seen and can_cycle):
                break
        return _History(moments, moments[-1], trainer.unit(end))


def _simplest(found: Iterable[Explanation]) -> tuple[Explanation, ...]:
    """Drop the explanations that are much less likely than the first, or only add to another."""
    kept: list[Explanation] = []
    for new in found:
        repeats = any(
            new.candidate.adds_nothing_to(e.candidate) and new.stopped_at == e.stopped_at
            for e in kept
        )
        if not repeats and (not kept or new.candidate.cost <= kept[0].candidate.cost + 1):
            kept.append(new)
    # Some rate fits any multiple of a result, so an unusual one is weak evidence.
    usual = (1, *USUAL_RATES)
    return tuple(sorted(kept, key=lambda e: e.candidate.departures.get("rate", 1) not in usual))
