"""The cells of one line of a trace: what each asks, its sum, and the slips that it invites."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from perceptron.core.conventions import Convention
from perceptron.core.notation import Notation
from perceptron.core.numbers import Number
from perceptron.core.runs import Run, Step
from perceptron.core.unit import Unit
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.formats.html_maths import paragraph
from perceptron.practice.sheets.parts import Value
from perceptron.practice.slips import SLIPS, slipped_scores, slipped_updates
from perceptron.practice.tutor.marking import key
from perceptron.tables.formulas import score_sum
from perceptron.tables.records import Record, strings
from perceptron.tables.values import paren, tex, text
from perceptron.tables.words import counted

_MOVES = ("none", "add", "subtract")
_ENDINGS = {"limit": "Go on", "converged": "Converged", "cycle": "It cycles"}


@dataclass(frozen=True)
class Cells:
    """The cells of a run under `rule`, as `notation` writes them."""

    rule: Convention
    notation: Notation

    @property
    def say(self) -> Dialect:
        """How the rule is worded."""
        return Dialect(self.rule, self.notation)

    def columns(self, dimension: int) -> Record:
        """Return what each kind of cell is called, its formula, and its boxes or choices."""
        say = self.say
        score = rf"$z = w \cdot x{say.plus_constant}$"
        outputs = [self._output(y) for y in (0, None, 1) if y is not None or self._has_no_class]
        title, heading = ("Error", r"$y - \hat y$") if say.by_error else ("Update", "update")
        errors = [self._error(error) for error in ((-1, 0, 1) if say.by_error else (1, 0, -1))]
        stop = "Stop after an epoch with no update."
        if self.rule.epochs_are_alike:
            stop += " Stop also if an epoch ends on a unit that some epoch started with."
        return {
            "score": _column("Score", "$z$", score, boxes=["$z$"]),
            "output": _column("Output", r"$\hat y$", self._output_rule(), choices=outputs),
            "error": _column(title, heading, self._error_rule(), choices=errors),
            "unit": _column(
                "New weights", f"new {say.whole_unit}", self._update_rule(), self._boxes(dimension)
            ),
            "next": _column("End of the epoch", "", stop, choices=list(_ENDINGS.values())),
        }

    def of(self, step: Step, previous: Step | None) -> Record:
        """Return the four cells of the line for `step`."""
        return {
            "score": self._score_cell(step, previous),
            "output": self._output_cell(step),
            "error": self._error_cell(step),
            "unit": self._unit_cell(step, previous.after if previous else step.before),
        }

    def ending(self, run: Run, epoch: int) -> Record:
        """Return the cell that asks whether the run stops after `epoch`."""
        status = run.status if epoch == run.epochs else "limit"
        updates = run.updates_per_epoch[epoch - 1]
        made = f"Epoch {epoch} made {counted(updates, 'update') if updates else 'no update'}"
        reason = {
            "converged": f"{made}, so these weights get every row right.",
            "cycle": f"{made}, and ends on the unit that epoch {run.cycle_start} started with.",
            "limit": f"{made}, so some row may still be wrong.",
        }[status]
        slips = [("An update can spoil other rows. Only a clean epoch converges.", "Converged")]
        if status == "cycle":
            slips.append(("Compare this unit with those that the epochs started with.", "Go on"))
        elif status == "converged":
            slips.append(("No row changed the unit, so another epoch would not either.", "Go on"))
            slips.append(("A cycle has updates in it. This epoch had none.", "It cycles"))
        elif self.rule.epochs_are_alike:
            slips.append(("No epoch has started with this unit yet.", "It cycles"))
        return _cell(_ENDINGS[status], reason, slips)

    def _score_cell(self, step: Step, previous: Step | None) -> Record:
        slips = list(slipped_scores(step.before, step.point, self.notation.threshold))
        if previous and self.rule.order == "batch" and previous.epoch == step.epoch:
            words = "In a batch, every row is scored with the unit that the epoch started with."
            slips.insert(0, (words, previous.after.score(step.point)))
        elif previous:
            words = "That is the score under the old weights. Use those from the line above."
            slips.insert(0, (words, previous.before.score(step.point)))
        terms = score_sum(step.before, step.point, self.notation, self.rule.use_bias)
        return _cell(step.score, f"z = {terms.text}", slips)

    def _output_cell(self, step: Step) -> Record:
        z, right = step.score, self._output(step.output)
        where = "positive" if z > 0 else "negative" if z < 0 else "exactly zero, a tie"
        if self.rule.undecided and step.output is None:
            where = "within the band"
            words = "That score is within the band, so the output is undecided."
        elif z == 0:
            words = f"That is the output under another tie rule. Here, {self._output_rule()}"
        else:
            words = f"The output follows the sign of the score, not the label: it is {where}."
        slips = [(words, self._output(y)) for y in (0, None, 1)]
        return _cell(right, f"The score {text(z)} is {where}.", slips)

    def _error_cell(self, step: Step) -> Record:
        say, right = self.say, self._error(step.error)
        y, signed = self.notation.label(step.label), step.score * (1 if step.label else -1)
        if say.by_error:
            working = f"y − ŷ = {text(y)} − {text(paren(say.label(step.output) or 0))}"
        elif say.signed:
            relation = "at most" if step.error else "more than"
            working = (
                f"The label is {text(y)}, so the signed score is {text(signed)}, which is "
                f"{relation} {text(say.edge)}."
            )
        else:
            working = f"The label is {text(y)}, and the output is {self._output(step.output)}."
        slips = [(words, self._error(error)) for words, error in self._error_slips(step, signed)]
        return _cell(right, working, slips)

    def _error_slips(self, step: Step, signed: Number) -> Iterator[tuple[str, int]]:
        say = self.say
        if not step.error:
            for error in (-1, 1):
                yield "This row is already right, and the rule learns only from mistakes.", error
            return
        way = "A row of class $1$ is added, and one of the other class is subtracted."
        yield SLIPS["reversed-update"] if say.by_error else way, -step.error
        if say.signed and signed == say.edge:
            yield rf"The test is $\le {tex(say.edge)}$, so a score on the edge is a mistake too.", 0
        elif say.signed and signed > 0:
            yield "The score is on the right side, but within the band, so there is an update.", 0
        elif say.signed and not say.signed_labels and not step.label:
            yield "The label $0$ has the sign $s = -1$. With $0$ there, it would never teach.", 0
        else:
            yield "The output is not the label, so this row is a mistake.", 0

    def _unit_cell(self, step: Step, start: Unit) -> Record:
        say, size = self.say, step.error * self.rule.step_size_in(step.epoch)
        working = f"There is no update, so the unit stays at {text(say.unit(start))}."
        if step.error:
            row = say.unit(Unit(step.point, int(self.rule.bias_learns)))
            working = f"{text(say.unit(start))} + {text(paren(size))} · {text(row)}"
        found = slipped_updates(step, say.threshold, start)
        slips = [(words, say.entries(unit)) for words, unit in found]
        return _cell(say.entries(step.after), working, slips) | {
            "shown": text(say.unit(step.after)),
            "unchanged": strings(say.entries(start)),
        }

    @property
    def _has_no_class(self) -> bool:
        return self.rule.output(0) is None

    def _output(self, y: int | None) -> str:
        if y is not None:
            return text(self.notation.label(y))
        if not self.rule.undecided:
            return "tie"
        return "0" if self.notation.signed_labels else "undecided"

    def _error(self, error: int) -> str:
        return text(error * (1 + self.rule.doubled)) if self.say.by_error else _MOVES[error]

    def _output_rule(self) -> str:
        say = self.say
        one, zero = say.needs(1), say.needs(0)
        rest = f" Otherwise write “{self._output(None)}”." * self._has_no_class
        return rf"$\hat y = 1$ if $z {one}$, and ${say.label(0)}$ if $z {zero}$.{rest}"

    def _error_rule(self) -> str:
        say = self.say
        if say.by_error:
            return r"$y - \hat y$, the label minus the output."
        sign = "" if say.signed_labels else " The sign $s$ is $1$ for class $1$, and else $-1$."
        return f"If ${say.test}$, add a row of class $1$, or subtract one of the other class.{sign}"

    def _update_rule(self) -> str:
        say = self.say
        factor = say.factor.replace(r"\eta", r"(\eta / t)") if self.rule.decay else say.factor
        return f"{'' if say.by_error else 'On an update, '}{say.changes(factor)}."

    def _boxes(self, dimension: int) -> Sequence[str]:
        names, constant = [f"$w_{{{j}}}$" for j in range(1, dimension + 1)], self.say.constant
        return self.notation.arranged(names, f"${constant}$") if constant else names


def _column(
    title: str, heading: str, formula: str, boxes: Sequence[str] = (), choices: Sequence[str] = ()
) -> Record:
    return {
        "title": title,
        "heading": paragraph(heading),
        "formula": paragraph(formula),
        "boxes": list(map(paragraph, boxes)),
        "choices": choices,
    }


def _cell(right: Value, working: str, slips: Sequence[tuple[str, Value]]) -> Record:
    return {**key(right, slips), "shown": text(right), "working": working}
