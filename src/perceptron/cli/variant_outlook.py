"""Whether more epochs could mend the rows that a variant still gets wrong."""

from dataclasses import dataclass

from perceptron import Convention, Examples, train
from perceptron.cli.outlook import UNDECIDED, is_quick, prospect_of
from perceptron.learners.variants.runs import VariantRun
from perceptron.tables.records import Record

_WILL_HELP = "More epochs (--max-epochs) will get them all right in the end."
_TIED = "More epochs cannot help, since the last weights win a wrong row only by a tie."
_IF_SEPARABLE = {
    "averaged": "More epochs (--max-epochs) may help, but a mean need not be a separator.",
    "hebb": "Hebb's rule does not look at its mistakes, so it need not find a separator.",
    "adaline": "ADALINE aims at the least squared error, which need not give a separator.",
}


@dataclass
class VariantOutlook:
    """What more epochs would bring a variant. A large table is left undecided."""

    run: VariantRun

    def record(self) -> Record:
        """Return whether the rows are separable, if that is in question and quick to decide."""
        run = self.run
        is_asked = run.status != "converged" and run.unit and is_quick(run.examples)
        return {"separable": _is_separable(run)} if is_asked else {}

    def advice(self) -> list[str]:
        """Return what would help, if some rows are wrong and one unit could mend them."""
        run, name = self.run, self.run.task.name
        # ADALINE's cut at one half is a bias of a kind.
        has_cut = name == "adaline" and not (run.convention.use_bias or run.task.signed)
        if not run.errors or not (run.unit or name == "voted") or has_cut:
            return []
        return [_advice(run) if is_quick(run.examples) else UNDECIDED]


def _is_separable(run: VariantRun) -> bool:
    rule = run.convention
    if run.task.name == "multiclass":  # A tie goes to the earlier class.
        rule = Convention(use_bias=rule.use_bias, tie="zero")
    return prospect_of(run.examples, rule) != "none"


def _advice(run: VariantRun) -> str:
    name, rule = run.task.name, run.convention
    if not _is_separable(run):
        kind = "" if rule.bias_learns else " with this bias" if rule.use_bias else " without a bias"
        aim = "" if rule.band is None else ", clear of the band"
        hope = "" if name == "voted" or aim else ", so no number of epochs will get them all right"
        return f"The rows are not separable by one unit{kind}{aim}{hope}."
    if name == "winnow" and not _positive_weights_fit(run.examples):
        return (
            "More epochs cannot help: Winnow's weights and threshold stay positive, and no such "
            "unit gets every row right. Add the negation of each input as a column."
        )
    if name == "winnow":
        return "Positive weights can get every row right, but doubling and halving may miss them."
    if name == "averaged" and not run.updates_per_epoch[-1]:
        return _WILL_HELP if _mean_can_mend(run) else _TIED
    if not rule.bias_learns and name not in ("hebb", "adaline"):
        # The unit that fits may have a row on its boundary, and then no theorem promises it.
        return "Some unit with this bias gets every row right, but the run need not find it."
    return f"The rows are separable. {_IF_SEPARABLE.get(name, _WILL_HELP)}"


def _mean_can_mend(run: VariantRun) -> bool:
    # Each further epoch adds the last unit, which does nothing for a row that it scores at zero.
    last = train(run.examples, run.convention, max_epochs=run.epochs).unit
    answers = zip(run.examples, run.predict(run.examples.points), strict=True)
    return all(last.score(x) for (x, y), answer in answers if answer != y)


def _positive_weights_fit(examples: Examples) -> bool:
    # The threshold is a weight on −1. One more row of class 1 for each weight keeps it positive.
    d = examples.dimension + 1
    axes = [[int(i == j) for j in range(d)] for i in range(d)]
    rows = Examples([*((*x, -1) for x in examples.points), *axes], [*examples.labels, *[1] * d])
    return prospect_of(rows, Convention(use_bias=False, tie="mistake")) != "none"
