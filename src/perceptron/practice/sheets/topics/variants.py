"""Problems on two relatives of the rule: the multiclass perceptron and ADALINE."""

from fractions import Fraction
from itertools import product

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.learners.variants.catalogue import train_variant
from perceptron.practice.sheets.draws import Draw, rows_record
from perceptron.practice.sheets.parts import Ask, Block, Problem
from perceptron.practice.sheets.topics.topic import needs_every_weight_to_learn, topic
from perceptron.tables.records import strings, unit_record
from perceptron.tables.table import Table
from perceptron.tables.values import Symbol, tex
from perceptron.tables.words import listed

_CLASSES = ("A", "B", "C")
# ADALINE overshoots further at each step unless η‖x‖² is less than 2.
_SHORT_POINTS = [x for x in product((-1, 0, 1, 2), repeat=2) if any(x)]
_FASTEST_RATE, _SAFE_RATE = Fraction(1, 5), Fraction(1, 10)


@topic(
    "Three classes",
    {"the scores and the prediction": 2, "the new units": 2, "the next prediction": 1},
)
@needs_every_weight_to_learn
def multiclass(draw: Draw) -> Problem | None:
    """Makes one update with a unit for each of three classes."""
    say, label = draw.dialect, draw.chance.choice(_CLASSES)
    before, (x,) = {name: draw.unit() for name in _CLASSES}, draw.points(1)
    rule = Convention(rate=say.rule.rate, use_bias=say.rule.use_bias)
    run = train_variant(
        "multiclass", Examples([x], [1]), rule, classes=[label], start=before, max_epochs=1
    )
    after = run.units
    old, new = ({name: units[name].score(x) for name in _CLASSES} for units in (before, after))
    guess, next_guess = (max(scores, key=scores.__getitem__) for scores in (old, new))
    if guess == label or any(len(set(scores.values())) < len(_CLASSES) for scores in (old, new)):
        return None
    raised = say.changes(r"\eta")
    question = (
        "Each of three classes has its own unit, and the highest score gives the prediction. "
        f"After a wrong one, the true class's unit gets {raised}, and the predicted class's gets "
        rf"the opposite change. The rate is $\eta = {tex(rule.rate)}$. Present the row "
        f"$x = {tex(say.point(x))}$, whose class is {label}. Find the three scores and the "
        "prediction, and update the units. What is predicted for the same row now?"
    )
    whole = Symbol("unit", say.whole_unit.strip("$"))
    (idle,) = set(_CLASSES) - {label, guess}
    solution: list[Block] = [
        "Only the order of the scores matters, so an update raises the true class's score and "
        "lowers that of the class that beat it.",
        *(f"Class {name} scores ${say.score(before[name], x)}$." for name in _CLASSES),
        f"The prediction is {guess}, which is wrong. So $\\eta$ times the row is added for "
        f"{label} and subtracted for {guess}, and {idle} is left alone.",
        Table(
            ["class", "before", "after", "new score"],
            [(c, say.unit(before[c]), say.unit(after[c]), new[c]) for c in _CLASSES],
        ),
        f"The highest score is now that of {next_guess}.",
    ]
    old_units, new_units = (
        {c: unit_record(units[c]) for c in _CLASSES} for units in (before, after)
    )
    givens = {"units": old_units, "point": strings(x), "label": label}
    answer = {
        "scores": strings(old.values()),
        "output": guess,
        "units": new_units,
        "next_output": next_guess,
    }
    asks = [
        Ask(f"Scores of {listed(_CLASSES)}", tuple(old.values())),
        Ask("Prediction", guess, _CLASSES),
        *say.asks(after[label], "The true class's new "),
        *say.asks(after[guess], "The predicted class's new "),
        Ask("Prediction afterwards", next_guess, _CLASSES),
    ]
    table = Table(["class", whole], [(c, say.unit(before[c])) for c in _CLASSES])
    return Problem([question, table], solution, givens, answer, asks, room=6)


@topic("Two steps of ADALINE", {"the first step": 2, "the second step": 2})
@needs_every_weight_to_learn
def adaline(draw: Draw) -> Problem | None:
    """Makes two steps of ADALINE."""
    say, start = draw.dialect, draw.unit().scaled(Fraction(1, 2))
    rows = Examples(draw.chance.sample(_SHORT_POINTS, 2), draw.chance.sample((0, 1), 2))
    rate = say.rule.rate if say.rule.rate <= _FASTEST_RATE else _SAFE_RATE
    rule = Convention(rate=rate, weights=start.weights, bias=start.bias, use_bias=say.rule.use_bias)
    run = train_variant("adaline", rows, rule, signed=say.signed_labels, max_epochs=1)
    lines = list(run.steps())
    if not all(line["error"] for line in lines):
        return None
    changes, last = say.changes(r"\eta (y - z)"), lines[-1]["after"]
    question = (
        f"ADALINE fits the score itself to the label. Every row causes the update {changes}. "
        rf"Start from {say.given(start)}, with the rate $\eta = {tex(rate)}$, and present each of "
        "these rows once, in turn. Give each row's score and the last unit."
    )
    solution = [
        "The error is measured before the step function, so even a row on its own side moves the "
        "weights, by an amount that shrinks as its score nears its label.",
        *(
            f"Row {line['row']} scores $z = {say.score(line['before'], line['point'])}$. Its error "
            f"is $y - z = {tex(line['error'])}$, so the multiplier is "
            f"${tex(rate * line['error'])}$. That gives {say.given(line['after'])}."
            for line in lines
        ),
    ]
    stale = {"Score the second row with the unit that the first left.": start.score(rows.points[1])}
    asks = [
        Ask("Score of row 1", lines[0]["score"]),
        Ask("Score of row 2", lines[1]["score"], slips=stale),
        *say.asks(last, "Last "),
    ]
    givens = {**rows_record(rows), **unit_record(start), "rate": str(rate)}
    answer = {"scores": strings(line["score"] for line in lines), **unit_record(last)}
    return Problem([question, say.table(rows)], solution, givens, answer, asks, room=6)
