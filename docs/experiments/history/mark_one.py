"""Our simulated machines sort cards and read letters, for chapter 9."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron.history.rosenblatt import reading, stimuli
from perceptron.history.rosenblatt.figures import charts, diagrams
from perceptron.history.rosenblatt.mark_one import RUnits
from perceptron.history.rosenblatt.simulations import CardTrial, card_curve, trial_and_error
from perceptron.history.rosenblatt.values import Responses, alpha, gamma
from perceptron.history.rosenblatt.wiring import Wiring
from perceptron.tables.values import percent
from perceptron.tables.words import words

GUESSING = 1 / len(stimuli.LETTERS)


class Dealt(NamedTuple):
    """The size of the machines, and their mean accuracy under each way of teaching."""

    a_units: int
    curves: dict[str, list[float]]


class MarkOne(NamedTuple):
    """A trained machine, and its accuracy as it learns and under each kind of harm.

    Attributes:
        plain_curve: The learning curve of R-units that are wired straight to the photocells.
    """

    wiring: Wiring
    r_units: RUnits
    curve: list[float]
    plain_curve: list[float]
    noise: dict[float, float]
    damage: dict[float, float]
    shifts: dict[float, float]


@cached
def deal_cards(machines: int, trials: Sequence[int]) -> Dealt:
    """Teach left from right in three ways, and test after each number of `trials`."""
    wired = [CardTrial(seed) for seed in range(machines)]
    curves = {
        "α, forced": card_curve(wired, alpha, Responses.force, trials),
        "γ, forced": card_curve(wired, gamma, Responses.force, trials),
        "bivalent": card_curve(wired, alpha, trial_and_error, trials),
    }
    return Dealt(len(wired[0].wiring), curves)


@cached
def trained() -> MarkOne:
    """Teach the machine its letters, and put it through its tests."""
    reader = reading.Reader(reading.plugboard())
    return MarkOne(
        reader.wiring,
        reader.r_units,
        reader.curve,
        reading.Reader(reading.straight_through()).curve,
        {share: reader.with_noise(share) for share in (0, 0.05, 0.1, 0.2, 0.3, 0.5)},
        {share: reader.with_damage(share) for share in (0, 0.25, 0.5, 0.75, 0.9, 1)},
        {cells: reader.with_shift(cells) for cells in range(5)},
    )


@cached
def draw_cards(trials: Sequence[int], dealt: Dealt) -> list[Axes]:
    """Draw four cards, and the learning curves."""
    deck = stimuli.cards()
    hand = [(("left", "right")[side], card) for card, side in (deck[n] for n in (2, 86, 141, 54))]
    return [
        diagrams.gallery(hand, across=2),
        charts.accuracies("cards dealt", trials, dealt.curves, guessing=1 / 2),
    ]


@cached
def draw_lessons() -> list[Axes]:
    """Draw the first lessons, and the learning curves with and without A-units."""
    machine = trained()
    curves = {"random A-units": machine.curve, "photocells alone": machine.plain_curve}
    return [
        diagrams.gallery([("", stimulus) for stimulus, _ in reading.LESSONS[:12]]),
        charts.accuracies("letters shown", reading.CHECKPOINTS, curves, GUESSING),
    ]


@cached
def draw_at_work(letter: str) -> Axes:
    """Draw the trained machine as it reads `letter`."""
    machine = trained()
    return diagrams.machine_at_work(machine.wiring, machine.r_units, stimuli.letter(letter))


@cached
def draw_damage_and_noise() -> list[Axes]:
    """Draw the accuracy as A-units are cut out, and as photocells are reversed."""
    machine = trained()
    return [
        _decline("fraction of A-units cut out", "damage", machine.damage),
        _decline("fraction of photocells reversed", "noise", machine.noise),
    ]


@cached
def draw_shifts(speckle: float, slide: int) -> list[Axes]:
    """Draw an H clean, speckled and moved, and the accuracy as letters are moved."""
    clean = stimuli.letter("H", width=8)
    samples = [
        ("clean", clean),
        (f"{percent(speckle)} noise", stimuli.with_noise(clean, speckle, Random(0))),
        *((f"moved {words(n)}", stimuli.letter("H", width=8, right=n)) for n in (1, slide)),
    ]
    return [
        diagrams.gallery(samples, across=2),
        _decline("cells moved sideways", "narrow letters", trained().shifts),
    ]


def _decline(xlabel: str, name: str, accuracy: Mapping[float, float]) -> Axes:
    return charts.accuracies(xlabel, list(accuracy), {name: list(accuracy.values())}, GUESSING)
