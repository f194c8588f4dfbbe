"""The viewers of chapter 2, as diagrams and as rankings of the films."""

from collections.abc import Mapping, Sequence

from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Unit
from perceptron.figures.scores import evidence, step_function
from perceptron.figures.wiring import unit_diagram
from perceptron.tables.values import maths, text

draw_step = cached(step_function)


@cached
def draw_with_threshold(unit: Unit) -> Axes:
    """Draw a unit that compares its weighted sum with its threshold."""
    weights = [text(w) for w in unit.weights]
    return unit_diagram(_input_names(unit), weights, f"at least {text(unit.threshold)}?")


@cached
def draw_with_constant_input(unit: Unit) -> Axes:
    """Draw a unit whose bias is the weight on an input of 1."""
    weights = [text(w) for w in (unit.bias, *unit.weights)]
    return unit_diagram(["$1$", *_input_names(unit)], weights, "at least 0?")


@cached
def draw_tastes(viewers: Mapping[str, Unit], films: Sequence[Sequence[int]]) -> list[Axes]:
    """Draw the films in each viewer's order, with that viewer's threshold."""
    return [
        evidence(
            unit, sorted(films, key=unit.score), (-0.7, 9), f"{name}: $b = {maths(unit.bias)}$"
        )
        for name, unit in viewers.items()
    ]


def _input_names(unit: Unit) -> list[str]:
    return [f"$x_{j + 1}$" for j in range(len(unit.weights))]
