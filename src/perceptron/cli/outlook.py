"""Whether a run that has not converged ever would, and what to do about it."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from perceptron import Convention, Examples, Run
from perceptron.cli.progress import solving
from perceptron.tables.records import Record
from perceptron.tables.summary import cycle_proves, is_settled
from perceptron.tables.values import sci

if TYPE_CHECKING:
    from perceptron.theory.prospects import Prospect

# Deciding takes a moment on a table of this many cells, and may take minutes on a large one.
QUICK_CELLS = 20_000
# From about this (R/γ)², even a table of two rows outlasts the longest default run.
_HOPELESS = 10**13
UNDECIDED = "'perceptron separable' decides whether any unit gets every row right."
_SEPARATOR = "'perceptron separable' gives a separator without training"
_POCKET = "'perceptron train --variant pocket' keeps the best weights met"


@dataclass
class Outlook:
    """What more epochs would bring. Unless it is `thorough`, a large table is left undecided."""

    run: Run
    thorough: bool = False

    @cached_property
    def prospect(self) -> "Prospect | None":
        """Whether the run would converge; `None` if that is left undecided."""
        run = self.run
        if run.status == "cycle":
            return "none"
        if is_settled(run):
            return "certain"
        decides = self.thorough or is_quick(run.examples)
        return prospect_of(run.examples, run.convention) if decides else None

    @cached_property
    def ratio(self) -> int | None:
        """(R/γ)² for separable rows, if it is so large that waiting is of no use."""
        run = self.run
        if not self.thorough or is_settled(run) or run.examples.dimension > 100:
            return None
        ratio = _ratio(run.examples, run.convention.bias_learns)
        return ratio if ratio > _HOPELESS else None

    @property
    def is_promising(self) -> bool:
        """Whether it is worth going on."""
        return self.run.status == "limit" and self.prospect == "certain" and not self.ratio

    def record(self) -> Record:
        """Return whether enough epochs could end in a clean one."""
        return {"could_converge": self.prospect and self.prospect != "none"}

    def advice(self) -> list[str]:
        """Return what the status means for the rows, and what would help."""
        run, rule = self.run, self.run.convention
        if run.status == "converged":
            return []
        if self.prospect is None:
            return [UNDECIDED]
        if self.prospect == "none":
            return [f"More epochs cannot help. {_obstacle(run)}"]
        if is_settled(run):
            return ["One more epoch would be clean."]
        if self.prospect == "possible":
            return [f"More epochs may help, or may not: some {_able(rule)}."]
        if self.ratio:
            return _hopeless(run, self.ratio)
        rows = "separable" if rule.bias_learns else "separable through the origin"
        aim = "" if rule.band is None else ", with every score clear of the band"
        scaling = ", or centre and scale the columns" * rule.bias_learns
        return [
            f"More epochs will help: the rows are {rows}, so the rule must converge in the "
            f"end{aim}. Raise --max-epochs{scaling}; {_SEPARATOR}."
        ]


def is_quick(examples: Examples) -> bool:
    """Return whether separability can be decided in about a second."""
    return len(examples) * examples.dimension <= QUICK_CELLS


def prospect_of(examples: Examples, rule: Convention) -> "Prospect":
    """Return whether `rule` would ever have a clean epoch, and show progress if that lasts."""
    with solving("deciding whether the rows are separable"):
        from perceptron.theory.prospects import prospect

        return prospect(examples, rule)


def _ratio(examples: Examples, use_bias: bool) -> int:
    with solving("measuring the margin"):
        from perceptron.theory.margins import best_margin

        margin = best_margin(examples, use_bias=use_bias, effort=10**8)
        return margin.bound if margin and margin.best else 0


def _obstacle(run: Run) -> str:
    rule = run.convention
    if rule.bias_learns:
        return f"The rows are not separable: 'perceptron separable' shows why, and {_POCKET}."
    if run.status == "limit":
        return f"No {_able(rule)}. A bias that learns might."
    smaller = ", and so might a smaller rate" * bool(rule.bias)
    return f"{cycle_proves(rule)} A bias that learns might help{smaller}."


def _able(rule: Convention) -> str:
    unit = "unit with this bias" if rule.use_bias else "unit without a bias"
    return f"{unit} gets every row right{'' if rule.band is None else ' and clear of the band'}"


def _hopeless(run: Run, ratio: int) -> list[str]:
    why = (
        "The rows are separable, so the rule must converge in the end, but do not wait for it. The "
        "gap between the classes is tiny beside the longest row: (R/gamma)^2, which governs how "
        f"many updates may be needed, is {sci(ratio, 2).plain}."
    )
    scaled = ratio
    if run.convention.bias_learns and is_quick(run.examples):
        from perceptron.theory.preparation import standardised

        scaled = _ratio(standardised(run.examples), use_bias=True) or ratio
    gain = f"Centring and scaling the columns brings it down to {sci(scaled, 2).plain}."
    return [why, f"What would help: {_SEPARATOR}, and {_POCKET}. {gain * (scaled < ratio)}".strip()]
