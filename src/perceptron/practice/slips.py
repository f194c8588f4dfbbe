"""The usual slips, and the wrong answers that they lead to."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, get_args

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import Number, Vector, dot
from perceptron.core.runs import Step
from perceptron.core.trainer import Trainer
from perceptron.core.unit import Tie, Unit

SLIPS = {
    "other-tie": "That is the answer under another tie rule. Check what a score of exactly zero "
    "counts as in this question.",
    "threshold-for-bias": "That is what comes of mixing up threshold and bias. They have opposite "
    "signs: b = −θ.",
    "forgotten-bias": "That is the answer when the bias is never updated. It moves on every "
    "mistake, as the weight on a constant input of 1.",
    "doubled-step": "That is the answer when each step is twice as long, as happens when labels "
    "±1 are put into (y − ŷ).",
    "rate-left-out": "That is the answer when the rate η is left out. It multiplies the change to "
    "every weight, and to the bias.",
    "reversed-update": "That is the answer when each update goes the wrong way. The error is the "
    "label minus the output, y − ŷ, and it is added.",
    "lost-sign": "A sign has been lost. A term changes its sign when it moves to the other side of "
    "the equation.",
    "no-division": "That is the score. Divide it by the length ‖w‖ to get a distance.",
}
_PATIENCE = 100


class Slip(NamedTuple):
    """A way to get a step wrong: what the right moves of the weights and bias are multiplied by."""

    words: str
    weights: Number
    bias: Number
    on_a_mistake: bool = True

    @property
    def misjudges(self) -> bool:
        """Whether it is wrong about the need for an update, and not about the update."""
        return not (self.on_a_mistake and (self.weights or self.bias))

    def applied(self, unit: Sequence[Any], move: Sequence[Any]) -> list[Any]:
        """Return `unit` after it, where `move` is the right change. Each has the bias last."""
        factors = [self.weights] * (len(unit) - 1) + [self.bias]
        return [w + factor * change for w, factor, change in zip(unit, factors, move, strict=True)]

    def described(self, row: int, label: int, threshold: bool) -> str:
        """Return its words for the row with this number and label."""
        moves = ["subtracted", "added"]
        return self.words.format(
            rightly=moves[label], wrongly=moves[1 - label], constant=_name(threshold), row=row
        )


def update_slips(rate: Number) -> Iterator[Slip]:
    """Yield the usual ways to get one step wrong."""
    yield Slip("the update was {wrongly} instead of {rightly}", -1, -1)
    yield Slip("the {constant} was not updated", 1, 0)
    yield Slip("only the {constant} was updated", 0, 1)
    yield Slip("the {constant} moved the wrong way", 1, -1)
    yield Slip("the weights moved the wrong way", -1, 1)
    if (unrated := 1 / Fraction(rate)) != 1:
        yield Slip("the rate was left out", unrated, unrated)
        yield Slip("the rate was left out for the {constant}", 1, unrated)
    yield Slip("the step was doubled", 2, 2)
    yield Slip("row {row} needed an update, and got none", 0, 0)
    yield Slip("row {row} needed no update, and got one", 1, 1, on_a_mistake=False)


def slipped_updates(
    step: Step, threshold: bool, start: Unit | None = None
) -> Iterator[tuple[str, Unit]]:
    """Yield a sentence for each slip in making the update of `step`, and the unit that it gives.

    `start` is the unit to correct, if that is not the one that scored the row, as in a batch.
    """
    rule, x, start = step.convention, step.point, start or step.before
    size, learns = (1 if step.label else -1) * rule.step_size_in(step.epoch), rule.bias_learns
    move = [size * value for value in (*x, learns)]
    slips = [
        *update_slips(Fraction(rule.rate, step.epoch if rule.decay else 1)),
        Slip("the {constant} was updated once for each input, and not just once", 1, len(x)),
    ]
    if rule.doubled:
        half = Fraction(1, 2)
        slips.append(Slip("the step was halved: with labels ±1, the error is ±2", half, half))
    if rule.decay:
        slips.append(Slip("the rate did not fall with the epoch", step.epoch, step.epoch))
    for slip in slips:
        if slip.on_a_mistake == bool(step.error) and (learns or "{constant}" not in slip.words):
            words = slip.described(step.row, step.label, threshold)
            *weights, bias = slip.applied((*start.weights, start.bias), move)
            yield f"{words[0].upper()}{words[1:]}.", Unit(weights, bias)
    if not step.error:
        return
    if rule.use_bias and not learns:
        moved = Unit(step.after.weights, start.bias + size)
        yield f"Under this rule the {_name(threshold)} is fixed. Only the weights learn.", moved
    moved = Unit([w + size for w in start.weights], step.after.bias)
    yield "Each weight moves by the step times its own input. The inputs were left out.", moved
    yield "That is the change alone. Add it to the unit that you had.", Unit(move[:-1], move[-1])
    for done in range(1, len(x)):
        partly = Unit((*step.after.weights[:done], *start.weights[done:]), start.bias)
        if rule.output(partly.score(x)) == step.label:
            yield "The error is found once for the row, and then every weight moves.", partly
            break


def slipped_scores(unit: Unit, point: Vector, threshold: bool) -> Iterator[tuple[str, Number]]:
    """Yield a sentence for each slip in finding a score, and the score that it gives."""
    z, b = unit.score(point), unit.bias
    yield f"The {_name(threshold)} was left out of the score.", z - b
    if threshold:
        yield "A threshold is taken away from the sum, and not added to it.", z - 2 * b
    else:
        yield "The bias is added with its own sign. Only a threshold is taken away.", z - 2 * b
    for j, (w, x) in enumerate(zip(unit.weights, point, strict=True), start=1):
        if min(w, x) < 0:
            yield f"Check the sign of the product $w_{{{j}}} x_{{{j}}}$.", z - 2 * w * x
    yield "That is the right size, but the wrong sign.", -z
    crossed = dot(unit.weights[::-1], point) + b
    yield "Each weight multiplies its own input. They were paired the other way round.", crossed


def _name(threshold: bool) -> str:
    return "threshold" if threshold else "bias"


def training_slips(
    examples: Examples, convention: Convention, epochs: int | None = None
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield each slip with the `w`, `b` and `updates` that it gives.

    A run lasts for `epochs` epochs, or else until it converges; one that does not is left out.
    """
    ties = [tie for tie in get_args(Tie) if tie != convention.tie]
    slipped = [
        ("threshold-for-bias", convention),
        *(("other-tie", replace(convention, tie=tie)) for tie in ties),
        ("doubled-step", replace(convention, doubled=True)),
        ("forgotten-bias", replace(convention, fixed_bias=True)),
        ("rate-left-out", replace(convention, rate=1)),
        ("reversed-update", convention),
    ]
    for name, rule in slipped:
        trainer = Trainer(examples, rule)
        if name == "reversed-update":  # No convention has a negative rate.
            trainer.settings = (-trainer.settings[0], *trainer.settings[1:])
        counts = [trainer.epoch() for _ in range(epochs or _PATIENCE)]
        if epochs or counts[-1] == 0:
            unit = trainer.unit()
            bias = unit.threshold if name == "threshold-for-bias" else unit.bias
            yield name, {"w": unit.weights, "b": bias, "updates": sum(counts)}
