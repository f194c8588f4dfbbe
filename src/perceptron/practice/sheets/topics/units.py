"""Problems on what a unit computes: a forward pass, and a gate."""

from fractions import Fraction
from functools import cache
from itertools import product

from perceptron.core.numbers import Vector, dot
from perceptron.core.unit import Unit
from perceptron.practice.sheets.dialect import Dialect, by_row
from perceptron.practice.sheets.draws import WEIGHTS, Draw, is_balanced, labelled_by, rows_record
from perceptron.practice.sheets.parts import Ask, Problem
from perceptron.practice.sheets.topics.topic import topic
from perceptron.practice.slips import SLIPS, slipped_scores
from perceptron.tables.records import strings, unit_record
from perceptron.tables.table import POINT, SCORE
from perceptron.tables.values import Symbol, tex
from perceptron.tables.words import listed


@topic("A forward pass", {"the scores": 3, "the classes": 1}, has_ties=True)
def forward(draw: Draw) -> Problem | None:
    """Scores and classifies three points."""
    say, inputs = draw.dialect, draw.chance.between(2, 3)
    unit, points = draw.unit(inputs, halves=True), draw.points(3, inputs)
    scores = [unit.score(x) for x in points]
    if not min(scores) < 0 < max(scores) or not draw.suits(0 in scores):
        return None
    outputs = [say.rule.output(z) for z in scores]
    solution = ["The output depends only on the sign of the score, so find the score first."]
    for x, z, output in zip(points, scores, outputs, strict=True):
        sign = "positive" if z > 0 else "negative" if z < 0 else "a tie"
        if say.rule.undecided and output is None:
            sign = "within the band"
        solution.append(
            f"At ${tex(x)}$ the score is $z = {say.score(unit, x)}$. That is {sign}, so the "
            f"point is in {say.class_name(output)}."
        )
    question = (
        f"A unit has {say.given(unit)}. Find the score and the class of each of the points "
        f"{listed(f'${tex(x)}$' for x in points)}."
    )
    givens = {**unit_record(unit), "points": [strings(x) for x in points]}
    answer = {"scores": strings(scores), "outputs": outputs}
    asks = [ask for x in points for ask in _score_and_class(say, unit, x)]
    return Problem([question], solution, givens, answer, asks)


def _score_and_class(say: Dialect, unit: Unit, x: Vector) -> list[Ask]:
    z = unit.score(x)
    at_a_tie = {SLIPS["other-tie"]: int(say.rule.tie != "one")} if z == 0 else {}
    return [
        Ask(f"Score of ${tex(x)}$", z, slips=dict(slipped_scores(unit, x, say.threshold))),
        say.ask_class("Its class", z, at_a_tie),
    ]


@topic("Build a gate", {"the inequalities": 2, "a unit": 2, "the check": 1})
def gate(draw: Draw) -> Problem | None:
    """Turns a truth table into inequalities, and solves them."""
    say = draw.dialect
    points: list[Vector] = list(product((0, 1), repeat=3))
    if not say.constant:
        # The row of zeros would always be a tie, and few whole tables are left without a bias.
        points = sorted(draw.chance.sample(list(product((-1, 1), repeat=4)), 6))
    rows = labelled_by(draw.unit(len(points[0])), points)
    if rows is None or not is_balanced(rows):
        return None
    unit = say.clearing(_simplest(tuple(points), tuple(rows.labels), say.rule.use_bias), rows)
    if sum(w != 0 for w in unit.weights) < 2:  # The label would just copy or negate an input.
        return None
    check = {
        POINT: map(say.point, points),
        "inequality": [_inequality(say, x, y) for x, y in rows],
        SCORE: map(unit.score, points),
    }
    question = (
        "Write the inequality that each row of this table demands. Then find a unit that gives "
        "every row its label, and check it."
    )
    name = "threshold" if say.threshold else "bias"
    last = f"all exceed the others. Then let the {name} put the boundary in the gap"
    if not say.constant:
        last = "are positive, and the others negative"
    weighted = "$w_1 x_1 + w_2 x_2 + w_3 x_3$" if say.folded else r"$w \cdot x$"
    scale = " If a score is within the band, scale the whole unit up."
    solution = (
        "A row is right when its score has the sign that its label calls for, so each row is one "
        "inequality. If two rows differ in a single input and have different labels, they show "
        "the sign of that input's weight. Try small weights with those signs, until the values of "
        f"{weighted} in class $1$ {last}.{scale * say.rule.undecided}",
        f"One solution is {say.given(unit)}. Its scores are in the last column.",
        by_row(check),
        "Any other unit that meets every inequality is also right.",
    )
    return Problem(
        [question, say.table(rows)],
        solution,
        rows_record(rows),
        unit_record(unit),
        say.asks(unit),
        fits=rows,
        online=["Which unit gives every row of this table its label?", say.table(rows)],
        for_marker="Check any other unit against the rows.",
    )


@cache
def _simplest(points: tuple[Vector, ...], labels: tuple[int, ...], use_bias: bool) -> Unit:
    """Return a separator with no ties and the smallest whole weights, as a student would find."""
    for w in _smallest_first(len(points[0])):
        sums = [(dot(w, x), y) for x, y in zip(points, labels, strict=True)]
        below, above = max(z for z, y in sums if not y), min(z for z, y in sums if y)
        threshold = Fraction(below + above, 2) * use_bias
        if below < threshold < above:
            return Unit(w, -threshold)
    raise ValueError("the rows have no separator with small whole weights")


@cache
def _smallest_first(inputs: int) -> list[tuple[int, ...]]:
    return sorted(product((0, *WEIGHTS), repeat=inputs), key=lambda w: sum(abs(v) for v in w))


def _inequality(say: Dialect, x: Vector, y: int) -> Symbol:
    written = f"{say.in_symbols(x)} {say.needs(y)}"
    return Symbol(written, written)
