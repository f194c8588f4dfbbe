"""Our simulated Mark I learns letters, and is tested. None of this is a historical result."""

from collections.abc import Iterable
from itertools import product
from random import Random
from statistics import fmean

from perceptron.history.rosenblatt.mark_one import RUnits
from perceptron.history.rosenblatt.stimuli import LETTERS, POINTS, handwriting, letter, with_noise
from perceptron.history.rosenblatt.wiring import Activity, AUnit, Stimulus, Wiring, random_wiring

A_UNITS = 512
CHECKPOINTS = (8, 16, 40, 80, 160, 400, 800, 1200)
LESSONS = handwriting(CHECKPOINTS[-1], seed=1)
_TAUGHT = {stimulus for stimulus, _ in LESSONS}
UNSEEN = [example for example in handwriting(280, seed=2) if example[0] not in _TAUGHT][:200]


def plugboard() -> Wiring:
    """Return the wiring that we chose for the Mark I."""
    return random_wiring(POINTS, A_UNITS, x=5, y=5, theta=2)


def straight_through() -> Wiring:
    """Return a wiring that does nothing: each A-unit copies one photocell."""
    return Wiring((AUnit((point,), ()) for point in range(POINTS)), theta=1)


class Reader:
    """A machine that has been shown each of `LESSONS` once, and corrected.

    Attributes:
        curve: Its accuracy on `UNSEEN` after each of the `CHECKPOINTS`.
    """

    def __init__(self, wiring: Wiring):
        self.wiring = wiring
        self.r_units = RUnits.untrained(LETTERS, len(wiring))
        self.curve: list[float] = []
        self._unseen = self._seen_as(UNSEEN)
        for count, (activity, name) in enumerate(self._seen_as(LESSONS), start=1):
            self.r_units.correct(activity, name)
            if count in CHECKPOINTS:
                self.curve.append(_accuracy(self.r_units, self._unseen))

    def with_noise(self, fraction: float) -> float:
        """Return the accuracy on unseen letters with a `fraction` of the photocells reversed."""
        chance = Random(0)
        noisy = ((with_noise(stimulus, fraction, chance), name) for stimulus, name in UNSEEN)
        return _accuracy(self.r_units, self._seen_as(noisy))

    def with_shift(self, cells: int) -> float:
        """Return the accuracy on small letters moved `cells` sideways, which keeps them in view."""
        shapes = product(LETTERS, (cells, -cells), (12, 14, 16))
        moved = (
            (letter(name, width=8, height=height, right=right), name)
            for name, right, height in shapes
        )
        return _accuracy(self.r_units, self._seen_as(moved))

    def with_damage(self, fraction: float) -> float:
        """Return the mean accuracy over three ways to cut out a `fraction` of the A-units."""
        units, accuracies = len(self.wiring), []
        for seed in range(3):
            cut = set(Random(seed).sample(range(units), round(fraction * units)))
            weights = {
                name: [0 if j in cut else weight for j, weight in enumerate(w)]
                for name, w in self.r_units.weights.items()
            }
            accuracies.append(_accuracy(RUnits(weights), self._unseen))
        return fmean(accuracies)

    def _seen_as(self, letters: Iterable[tuple[Stimulus, str]]) -> list[tuple[Activity, str]]:
        return [(self.wiring.activity(stimulus), name) for stimulus, name in letters]


def _accuracy(r_units: RUnits, letters: Iterable[tuple[Activity, str]]) -> float:
    return fmean(r_units.respond(activity) == name for activity, name in letters)
