"""Following someone's steps, to find their conventions or their first slip."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from math import inf
from typing import Any, NamedTuple, get_args

from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, Number, NumberLike, exact, vector
from perceptron.practice.match.candidates import USUAL_RATES, WRITING, candidates, in_floats
from perceptron.practice.match.claims import TOO_LARGE, Claim, claimed_steps
from perceptron.practice.match.findings import Explanation, Findings, Mismatch
from perceptron.practice.match.working import Pace, Place, Working
from perceptron.tables.words import listed

# Multiplications allowed in one search: a few seconds' worth.
ALLOWANCE = 8_000_000
# How unlikely each thing is. The likeliest account of all the lines says which is at fault.
_DEPARTURE, _SLIP, _MISJUDGED, _UNEXPLAINED, _SAME_SLIP_AGAIN = 4, 6, 7, 10, 1


class _Reading(NamedTuple):
    """A way to take the lines, and how far it gets: the first `fitting`, which end at `place`."""

    working: Working
    pace: Pace
    fitting: int
    place: Place


class _Way(NamedTuple):
    """A way past a line that is wrong."""

    cost: int
    slip: str | None
    onward: _Reading


def match_steps(
    examples: Examples,
    steps: str | Iterable[Iterable[NumberLike]],
    *,
    row_numbers: Sequence[int] = (),
    **known: Any,
) -> Findings:
    """Find the conventions that give all of `steps`, or else the first step that is at fault.

    Args:
        examples: The rows, in the order in which they were presented.
        steps: The weights after each update, each row or each epoch, perhaps led by the
            starting weights. As text, they are one set to a line.
        row_numbers: What each row is called, if some of the table's were left out.
        known: The choices that were stated, as for `match_result`.
    """
    try:
        claim = claimed_steps(steps, examples.dimension)
        return _Search(examples, claim, row_numbers or range(1, len(examples) + 1)).findings(known)
    except OverflowError as error:
        raise InputError(TOO_LARGE) from error


class _Search:
    def __init__(self, examples: Examples, claim: Claim, row_numbers: Sequence[int]):
        self.examples, self.claim, self.row_numbers = examples, claim, row_numbers
        self.lines = [list(map(float, line)) for line in claim.lines]
        self.slack = claim.rounding() + claim.noise()
        self.allowance = ALLOWANCE

    def findings(self, known: Mapping[str, Any]) -> Findings:
        found: list[Explanation] = []
        fits: list[_Reading] = []
        misfits: list[_Reading] = []
        rates = [*self._likely_rates(known), *USUAL_RATES]
        for candidate in candidates(self.claim, self.examples.dimension, known, rates):
            if self.allowance <= 0 or (found and candidate.cost > found[0].candidate.cost + 1):
                break
            simpler = [e for e in found if candidate.adds_nothing_to(e.candidate)]
            if any(e.finished for e in simpler):
                continue
            working = Working(self.examples, candidate)
            readings = self._readings(working)
            self._pay(working, len(self.examples))
            if fit := next((r for r in readings if r.fitting == len(self.lines)), None):
                ends = working.line(fit.place, "update") is None
                how = f"one line for each {fit.pace}; the run {'ends there' if ends else 'goes on'}"
                # A run that stops too soon may be the only sign of a further departure.
                if ends or not simpler:
                    found.append(Explanation(candidate, how, ends))
                    fits.append(fit)
            else:
                misfits += readings
        complete, self.allowance = self.allowance > 0, ALLOWANCE
        # A whole run outweighs a slip that looks the same, unless it is short enough for chance.
        sure = any(e.finished and e.candidate.cost < len(set(self.claim.lines)) for e in found)
        limit = _DEPARTURE * found[0].candidate.cost if found else inf
        if sure or not (slipped := self._likeliest(misfits, limit)):
            return Findings(tuple(found), leaves=self._leaves(fits[0]))
        return Findings((), self._mismatch(slipped), complete, tuple(found), self._leaves(slipped))

    def _likely_rates(self, known: Mapping[str, Any]) -> Iterator[Number]:
        """An update moves the bias by the rate, and a weight by the rate times its input."""

        def first_move(column: int, start: Number) -> Fraction:
            moves = (abs(Fraction(line[column] - start)) for line in self.claim.lines)
            return next(filter(None, moves), Fraction(0))

        bias, weights = exact(known.get("bias", 0)), known.get("weights")
        ends = (-1, 0) if len(self.lines[0]) > self.examples.dimension else ()
        rates = [first_move(end, start) for end in ends for start in (bias, -bias)]
        move = first_move(0, 0 if weights is None else exact(next(iter(weights), 0)))
        rates += [abs(move / x[0]) for x in self.examples.points[:4] if x[0]]
        return filter(None, vector(rates))

    def _pay(self, working: Working, extra_rows: int = 0) -> None:
        self.allowance -= (working.work + extra_rows) * (self.examples.dimension + 8)
        working.work = 0

    def _is_line(self, at: int, working: Working, place: Place) -> bool:
        """Return whether the weights at `place` are those shown in a line, counted from 0."""
        weights = in_floats(place.w, working.trainer)
        return working.candidate.agrees(weights, self.lines[at], self.slack)

    def _readings(self, working: Working) -> list[_Reading]:
        leads = (1, 0) if self._is_line(0, working, working.start) else (0,)
        paces = get_args(Pace)
        return [self._followed(working, pace, n, working.start) for pace in paces for n in leads]

    def _followed(self, working: Working, pace: Pace, at: int, place: Place) -> _Reading:
        """Go on from `place`, which is just before line `at`, as far as the lines agree."""
        while at < len(self.lines):
            ends = working.allowed_lines(place, pace)
            if not (end := next((e for e in ends if self._is_line(at, working, e)), None)):
                break
            at, place = at + 1, end
        return _Reading(working, pace, at, place)

    def _way_past(self, reading: _Reading) -> _Way:
        """Return the account of the next line that most of the lines after it bear out."""
        working, pace, at, place = reading
        ways = []
        for slip, row, end in working.slipped_lines(place, pace):
            if self._is_line(at, working, end):
                number, threshold = self.row_numbers[row], working.candidate.notation.threshold
                words = f"at row {number}, " * (pace == "epoch" and not slip.misjudges)
                words += slip.described(number, self.examples.labels[row], threshold)
                cost = _MISJUDGED if slip.misjudges else _SLIP
                ways.append(_Way(cost, words, self._followed(working, pace, at + 1, end)))
        right = working.line(place, pace) or place
        # Wrong numbers were either used in the next step, or only miscopied.
        for end in working.carried_on(right, self.claim.lines[at]), right:
            ways.append(_Way(_UNEXPLAINED, None, self._followed(working, pace, at + 1, end)))
        self._pay(working)
        return min(ways, key=lambda way: (-way.onward.fitting, way.cost))

    def _likeliest(self, readings: list[_Reading], limit: float) -> _Reading | None:
        """Return the reading whose departures and slips cost least, if that is under `limit`."""
        best = None
        for first in readings:
            # Another rule must earn its place, by putting the first fault later.
            rival = not WRITING.issuperset(first.working.candidate.departures)
            if best and rival and first.fitting <= best.fitting:
                continue
            cost, reading, seen = _DEPARTURE * first.working.candidate.cost, first, set()
            while reading.fitting < len(self.lines) and cost < limit and self.allowance > 0:
                price, slip, reading = self._way_past(reading)
                cost += _SAME_SLIP_AGAIN if slip and slip in seen else price
                seen.add(slip)
            cost += _UNEXPLAINED * (len(self.lines) - reading.fitting)
            if cost < limit:
                best, limit = first, cost
        return best

    def _leaves(self, reading: _Reading) -> Mismatch | None:
        """Return where the lines first leave the stated rule: by one slip, or at this pace."""
        candidate = reading.working.candidate
        if candidate.as_stated() != candidate:
            readings = self._readings(Working(self.examples, candidate.as_stated()))
            alike = max((r for r in readings if r.pace == reading.pace), key=lambda r: r.fitting)
            reading = self._likeliest(readings, _UNEXPLAINED) or alike
        return self._mismatch(reading) if reading.fitting < len(self.lines) else None

    def _mismatch(self, reading: _Reading) -> Mismatch:
        working, pace, at, place = reading
        candidate = working.candidate
        nearest = Explanation(candidate, f"one line for each {pace}")
        step, shown = self.claim.numbers[at], self.claim.lines[at]
        slip = self._way_past(reading).slip
        if not (end := working.line(place, pace)):
            return Mismatch(step, shown, nearest, None, "", slip)
        unit, advice = working.trainer.unit(vector(end.w)), ""  # Floats count as they print.
        where = f"row {self.row_numbers[end.row]} of " * (pace != "epoch") + f"epoch {end.epoch}"
        if not slip:
            advice = f"Check {listed(candidate.differences(unit, shown, self.slack))}."
            advice += " Is the start the one given?" * (at == 0)
        expected = candidate.notation.entries(unit)[: len(shown)]
        return Mismatch(step, shown, nearest, expected, where, slip, advice)
