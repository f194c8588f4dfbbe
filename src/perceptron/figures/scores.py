"""Figures along one axis: the step, and scores set against a threshold."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from perceptron.core.examples import Examples
from perceptron.core.numbers import dot
from perceptron.core.unit import Unit
from perceptron.figures.plane import Span, draw_examples
from perceptron.figures.style import BLUE, INK, MUTED, PAPER, panel


def step_function() -> Axes:
    """Return the graph of the step, with a filled dot at the value that a tie takes."""
    axes = panel("score $z$", r"output $\hat y$", (3.7, 2.1))
    axes.plot([0, 0], [0, 1], ":", color=MUTED, lw=1)
    for end, output in (-3, 0), (3, 1):
        axes.plot([end, 0], [output, output], color=BLUE)
        axes.plot(0, output, "o", mec=BLUE, mfc=BLUE if output else PAPER)
    axes.set(xlim=(-3, 3), ylim=(-0.2, 1.2), yticks=(0, 1))
    return axes


def evidence(unit: Unit, points: Sequence[Sequence[int]], span: Span, title: str) -> Axes:
    """Return each point's w·x on a line of its own, against the unit's threshold."""
    axes = panel(r"evidence $w \cdot x$", "$x$", xlim=span, title=title, axisbelow=True)
    sums = [(dot(unit.weights, point), i) for i, point in enumerate(points)]
    draw_examples(axes, Examples(sums, [unit.predict(point) or 0 for point in points]), size=55)
    axes.axvline(float(unit.threshold), color=INK)
    axes.axvspan(float(unit.threshold), span[1], color=BLUE, alpha=0.12, linewidth=0)
    axes.set_yticks(range(len(points)), [str(tuple(point)) for point in points])
    axes.grid(axis="y")
    return axes
