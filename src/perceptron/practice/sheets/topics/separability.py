"""Problems on separability, with a short proof either way."""

from math import gcd

from perceptron.core.examples import Examples
from perceptron.core.numbers import Number, Vector, dot
from perceptron.core.unit import Unit
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.draws import Draw, is_balanced, labelled_by, rows_record
from perceptron.practice.sheets.parts import Ask, Block, Plot, Problem
from perceptron.practice.sheets.topics.topic import topic
from perceptron.tables.formulas import linear_form
from perceptron.tables.records import Record, unit_record
from perceptron.tables.table import SCORE
from perceptron.tables.words import listed

_ROWS = 5
_LARGEST_MULTIPLE = 3


@topic(
    "Is there a line?", {"the plot": 1, "the verdict": 1, "the proof": 3}, non_separable="sometimes"
)
def separability(draw: Draw) -> Problem | None:
    """Gives a separator, or proves that there is none."""
    return _with_separator(draw) if draw.separable else _with_witness(draw)


def _problem(draw: Draw, rows: Examples, proof: list[Block], answer: Record, gist: str) -> Problem:
    say = draw.dialect
    kind = "" if say.constant else ", whose boundary must pass through the origin,"
    task = f"Plot these rows. Can a unit{kind} give every row its label?"
    question = (
        f"{task} Prove your answer, by giving such a unit or by showing that the rows' "
        "inequalities contradict each other."
    )
    return Problem(
        [question, say.table(rows), Plot()],
        proof,
        rows_record(rows),
        {"separable": draw.separable, **answer},
        [Ask.yes_or_no("Is there such a unit?", draw.separable)],
        room=6,
        online=[task, say.table(rows)],
        for_marker=f"{gist} Other proofs may be right.",
    )


def _with_separator(draw: Draw) -> Problem | None:
    say, unit = draw.dialect, draw.unit()
    rows = labelled_by(unit, draw.points(_ROWS))
    if rows is None or not is_balanced(rows):
        return None
    unit = say.clearing(unit, rows)
    reason = (
        "Yes. One unit that works is a complete proof, and the plot suggests one: the line "
        f"${linear_form(unit)} = 0$ runs between the classes. Take {say.given(unit)}. Every "
        f"class $1$ row has a positive score, and every {say.class_name(0)} row a "
        "negative one. Any other unit that gets every row right will do."
    )
    scored = say.table(rows, {SCORE: map(unit.score, rows.points)})
    gist = f"One such unit has {say.given(unit)}."
    return _problem(draw, rows, [reason, scored, Plot(list(rows), unit)], unit_record(unit), gist)


def _with_witness(draw: Draw) -> Problem | None:
    """Find multiples of some points that cancel, and let their signs be the classes."""
    say, points = draw.dialect, draw.points(_ROWS)
    vectors = [say.augmented(x) for x in points]
    chosen = sorted(draw.chance.sample(range(_ROWS), len(vectors[0]) + 1))
    multiples = dict(zip(chosen, _cancelling([vectors[i] for i in chosen]), strict=True))
    sides = [{i: c * sign for i, c in multiples.items() if c * sign > 0} for sign in (-1, 1)]
    if not all(sides) or max(map(abs, multiples.values())) > _LARGEST_MULTIPLE:
        return None
    labels = [
        int(i in sides[1]) if multiples.get(i) else draw.chance.below(2) for i in range(_ROWS)
    ]
    rows = Examples(points, labels)
    if not is_balanced(rows):
        return None
    proof: list[Block] = [
        "No. The idea is to add up scores from each class so as to get the same sum, which would "
        "then need two different signs. Suppose that some unit gets every row right, and write "
        "$z_i$ for the score of row $i$.",
        *(_sum_of_scores(say, points, sides[y], y) for y in (1, 0)),
        "Both cannot hold, so there is no such unit.",
        Plot(list(rows)),
    ]
    witness = [{"row": i + 1, "multiple": abs(c)} for i, c in multiples.items() if c]
    gist = f"Rows {listed(w['row'] for w in witness)} conflict."
    return _problem(draw, rows, proof, {"witness": witness}, gist)


def _sum_of_scores(say: Dialect, points: list[Vector], multiples: dict[int, int], y: int) -> str:
    scores = listed(f"$z_{i + 1} = {say.in_symbols(points[i])}$" for i in multiples)
    added = linear_form(Unit(multiples.values()), [f"z_{i + 1}" for i in multiples])
    summed = tuple(sum(c * points[i][j] for i, c in multiples.items()) for j in range(2))
    total = say.in_symbols(summed, bias_input=sum(multiples.values()))
    working = "" if list(multiples.values()) == [1] else f"{added} = "
    return (
        f"In {say.class_name(y)} every score must satisfy $z {say.needs(y)}$. That class has "
        f"{scores}, so ${working}{total} {say.side(y)}$."
    )


def _cancelling(vectors: list[Vector]) -> list[int]:
    """Return whole multiples of n + 1 vectors with n entries that sum to zero (Cramer's rule)."""
    minors = [int(minor) for minor in _signed_minors(vectors)]
    return [minor // (gcd(*minors) or 1) for minor in minors]


def _signed_minors(rows: list[Vector]) -> list[Number]:
    return [(-1) ** i * _determinant(rows[:i] + rows[i + 1 :]) for i in range(len(rows))]


def _determinant(rows: list[Vector]) -> Number:
    if not rows:
        return 1
    return dot((row[0] for row in rows), _signed_minors([row[1:] for row in rows]))
