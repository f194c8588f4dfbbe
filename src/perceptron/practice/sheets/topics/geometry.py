"""Problems on the picture: a unit's boundary, and a point's distance from it."""

from fractions import Fraction

from perceptron.core.geometry import nearest_point, norm, signed_distance, slope_and_intercept
from perceptron.core.numbers import dot, exact
from perceptron.core.unit import Unit
from perceptron.practice.sheets.dialect import squares, times
from perceptron.practice.sheets.draws import Draw
from perceptron.practice.sheets.parts import REACH, Ask, Plot, Problem
from perceptron.practice.sheets.topics.topic import topic
from perceptron.practice.slips import SLIPS
from perceptron.tables.formulas import linear_form
from perceptron.tables.records import strings, unit_record
from perceptron.tables.values import tex

# Their lengths are 5 and 10, so that every answer is a short decimal.
_WHOLE_LENGTHS = ((3, 4), (4, 3), (6, 8), (8, 6))


@topic("The boundary", {"the slope and intercept": 2, "the drawing": 1, "the side": 1})
def boundary(draw: Draw) -> Problem | None:
    """Finds a slope and an intercept, draws the line, and names its sides."""
    say, unit = draw.dialect, draw.unit()
    slope, intercept = slope_and_intercept(unit)
    if not 1 - REACH < intercept < REACH - 1:
        return None
    w1, w2 = unit.weights
    side = "above" if w2 > 0 else "below"
    probe = (0, intercept + (1 if w2 > 0 else -1))
    task = f"A unit has {say.given(unit)}. Write its boundary in the form $x_2 = m x_1 + c$"
    if say.rule.undecided:
        task += ", taking it to be where the score is zero"
    which = "Is class $1$ above the line or below it?"
    moved = linear_form(Unit([-w1], -unit.bias))
    last_step = "That" if w2 == 1 else f"Dividing by ${tex(w2)}$"
    solution = (
        f"The boundary is where the score is zero: ${linear_form(unit)} = 0$. Move the other "
        f"terms across, to get ${linear_form(Unit([0, w2]))} = {moved}$. {last_step} "
        f"gives the slope $m = {tex(slope)}$ and the intercept $c = {tex(intercept)}$.",
        f"Moving up changes only $x_2$, and $w_2$ is {'positive' if w2 > 0 else 'negative'}, so "
        f"the score {'rises' if w2 > 0 else 'falls'}. Class $1$ is therefore {side} the line. As "
        f"a check, the point ${tex(probe)}$ is on that side, and its score is "
        f"${say.score(unit, probe)}$.",
        Plot([(probe, 1)], unit),
    )
    answer = {"slope": str(slope), "intercept": str(intercept), "side": side}
    swapped = {"The weights have changed places. Divide by the weight of $x_2$.": Fraction(-w2, w1)}
    asks = [
        Ask("Slope $m$", slope, slips={SLIPS["lost-sign"]: -slope, **swapped}),
        Ask("Intercept $c$", intercept, slips={SLIPS["lost-sign"]: -intercept}),
        Ask("Class $1$ is", side, ("above", "below")),
    ]
    question, online = f"{task}, and draw it. {which}", f"{task}. {which}"
    return Problem([question, Plot()], solution, unit_record(unit), answer, asks, online=[online])


@topic("Distance to the boundary", {"the distance": 2, "the nearest point": 2})
def distance(draw: Draw) -> Problem | None:
    """Finds a signed distance, and the nearest point of the boundary."""
    say, chance = draw.dialect, draw.chance
    w = tuple(size * chance.choice((-1, 1)) for size in chance.choice(_WHOLE_LENGTHS))
    unit, (x,) = Unit(w, chance.between(-12, 12) * say.rule.use_bias), draw.points(1)
    z = unit.score(x)
    if z == 0:
        return None
    length, gap, foot = exact(norm(w)), exact(signed_distance(unit, x)), nearest_point(unit, x)
    multiple = Fraction(z, dot(w, w))
    # Once the constant is folded in, w and x no longer lie in the plane.
    v, p = ("v", "p") if say.folded else ("w", "x")
    norm_v = rf"\|{v}\|"
    question = (
        f"A unit has {say.given(unit)}. Find the signed distance from its boundary"
        f"{', where the score is zero,' * say.rule.undecided} to the point ${p} = {tex(x)}$, "
        "counted as positive on the class $1$ side. Which point of the boundary is nearest to "
        f"${p}$?"
    )
    solution = (
        f"The weights{' $v = (w_1, w_2)$' * say.folded} are at right angles to the boundary, and a "
        f"step of length $1$ along them adds ${norm_v}$ to the score. So the signed distance is "
        f"$z / {norm_v}$.",
        rf"Here $z = {say.score(unit, x)}$ and ${norm_v} = \sqrt{{{squares(w)}}} = {tex(length)}$. "
        f"The signed distance is ${tex(z)} / {tex(length)} = {tex(gap)}$, on the "
        f"{say.class_name(int(z > 0))} side.",
        f"The nearest point is reached by going that far back along ${v} / {norm_v}$. It is "
        f"${p} - (z / {norm_v}^2) {v} = {tex(x)} - {times(multiple, w)} = {tex(foot)}$.",
    )
    givens = {**unit_record(unit), "point": strings(x)}
    answer = {"score": str(z), "distance": str(gap), "nearest": strings(foot)}
    slips = {
        SLIPS["no-division"]: z,
        "The distance is signed, and has the sign of the score.": -gap,
        f"Divide by the length ${norm_v}$, and not by its square.": multiple,
    }
    away = tuple(2 * a - b for a, b in zip(x, foot, strict=True))
    asks = [
        Ask("Signed distance", gap, slips=slips),
        Ask("Nearest point", foot, slips={"That step leads away from the boundary.": away}),
    ]
    return Problem([question], solution, givens, answer, asks)
