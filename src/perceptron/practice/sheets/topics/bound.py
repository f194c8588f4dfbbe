"""Problems on the mistake bound."""

from fractions import Fraction
from math import ceil, floor

from perceptron.core.numbers import Number, dot
from perceptron.practice.sheets.dialect import Dialect, by_row, squares
from perceptron.practice.sheets.draws import Draw, labelled_by, rows_record
from perceptron.practice.sheets.parts import Ask, Problem
from perceptron.practice.sheets.topics.topic import needs_every_weight_to_learn, topic
from perceptron.tables.records import unit_record
from perceptron.tables.table import POINT, SCORE
from perceptron.tables.values import frac, maths, tex

_LARGEST_BOUND = 200


@topic("The mistake bound", {"the radius": 1, "the margin": 2, "the bound": 1}, uses_rule=True)
@needs_every_weight_to_learn
def bound(draw: Draw) -> Problem | None:
    """Finds a radius, a margin and the mistake bound."""
    say, unit = draw.dialect, draw.unit()
    rows = labelled_by(unit, draw.points(4))
    if rows is None:
        return None
    lengths = [dot(x, x) for x in map(say.augmented, rows.points)]
    scores, entries = [unit.score(x) for x in rows.points], say.entries(unit)
    radius, least, size = max(lengths), min(max(z, -z) for z in scores), dot(entries, entries)
    margin = Fraction(least**2, size)
    if radius / margin > _LARGEST_BOUND:
        return None
    formula, growth, reason = _growth(say, radius, len(rows))
    limit = growth / margin
    appended = say.constant and f", with the constant input ${say.constant_input}$ included"
    question = (
        f"The unit with {say.given(unit)} separates these rows. Find $R^2$, where $R$ is the "
        f"length of the longest point{appended}. Find $\\gamma^2$, where the margin $\\gamma$ is "
        f"the size of the score nearest to zero, once {say.whole_unit} is scaled to length $1$. "
        f"From a zero start the rule makes at most ${formula}$ updates. Find this bound, rounded "
        "down."
    )
    solution = (
        "Each update moves the weights towards a separator by an amount set by its margin, but "
        f"lengthens them only by an amount set by the radius. So it cannot go on for long.{reason}",
        by_row({POINT: map(say.point, rows.points), "squared length": lengths, SCORE: scores}),
        f"The largest squared length{', with the constant input,' * say.rule.use_bias} is "
        f"$R^2 = {tex(radius)}$. The score nearest to zero has size ${tex(least)}$, and the unit's "
        f"squared length is ${squares(entries)} = {tex(size)}$. Scaling the unit "
        "to length $1$ divides every score by its length, so "
        rf"$\gamma^2 = {tex(least)}^2 / {tex(size)} = {frac(margin).tex}$.",
        rf"Then ${formula} = {tex(growth)} \cdot {frac(1 / margin).tex} = {maths(limit)}$. "
        f"A count is a whole number, so there are at most ${floor(limit)}$ updates. A separator "
        "with a wider margin would give a smaller bound.",
    )
    unlifted = max(dot(x, x) for x in rows.points)
    unbiased = Fraction(least**2, dot(unit.weights, unit.weights))
    slips = {
        "The unit was not scaled. Divide by its squared length.": least**2,
        "The bias or threshold counts towards the length of the unit.": unbiased,
    }
    asks = [
        Ask("$R^2$", radius, slips={"The constant input counts towards the length.": unlifted}),
        Ask(r"$\gamma^2$", margin, slips=slips),
        Ask("The bound", floor(limit), slips={"The bound is rounded down.": ceil(limit)}),
    ]
    givens = {**rows_record(rows), **unit_record(unit)}
    answer = {"squared_radius": str(radius), "squared_margin": str(margin), "bound": floor(limit)}
    return Problem([question, say.table(rows)], solution, givens, answer, asks)


def _growth(say: Dialect, squared_radius: Number, rows: int) -> tuple[str, Number, str]:
    """Return the bound in TeX, its numerator, and why that is not just R².

    With steps of size η, the numerator is the most that an update adds to ‖w‖²/η².
    """
    top, growth, reason = "R^2", squared_radius, ""
    if say.rule.order == "batch":
        top, growth = f"{rows} R^2", rows * growth
        reason += f" A batch adds up to {rows} rows at once, which multiplies $R^2$ by {rows}."
    if say.edge:
        extra = Fraction(2 * say.edge) / say.rule.step_size
        top, growth = f"({top} + {tex(extra)})", growth + extra
        reason += (
            " A row that is already right can cause an update too, which lengthens them more. "
            f"That accounts for the extra ${tex(extra)}$, which is twice the limit on "
            f"${say.sign} z$, divided by ${'2' * say.rule.doubled}\\eta$."
        )
    return rf"{top} / \gamma^2", growth, reason
