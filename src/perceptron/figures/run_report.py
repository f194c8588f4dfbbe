"""The picture of a run on someone's own table: its boundary, and its mistakes in each epoch."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from typing import Any, cast

import numpy as np
from matplotlib import rcParams
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, fontManager, get_font
from matplotlib.ticker import MaxNLocator

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit
from perceptron.figures import style
from perceptron.figures.marks import legend_above
from perceptron.figures.plane import draw_boundary
from perceptron.figures.regions import sample
from perceptron.tables import values

MOST_POINTS = 5000
_LARGEST = 1e306
_COLOURS = (*style.CLASS_COLOURS, style.GREEN, style.PURPLE, style.RED, style.MUTED)
_MARKERS = (*style.CLASS_MARKERS, "^", "D", "v", "P", "X")


def run_report(
    examples: Examples,
    features: Sequence[str],
    labels: Sequence[str],
    classes: Sequence[str],
    updates_per_epoch: Sequence[int],
    unit: Unit | None,
    predict: Callable[[Any], Sequence[object]] | None = None,
) -> Figure:
    """Return the input plane if there are two inputs, or else the scores, beside the mistakes.

    Without a `unit`, the plane shows where `predict` changes its mind, and there are no scores.
    """
    style.use_house_style()
    panels = 2 if examples.dimension == 2 or unit else 1
    figure = Figure(figsize=(4.4 * panels, 3.8))
    _draw_mistakes(figure.add_subplot(1, panels, panels), updates_per_epoch)
    if panels == 1:
        return figure

    axes = figure.add_subplot(1, 2, 1)
    rows = np.sort(np.random.default_rng(0).permutation(len(examples))[:MOST_POINTS]).tolist()
    points = [examples.points[i] for i in rows]
    names = [_literal(name, f"input {j}") for j, name in enumerate(features, start=1)]
    if unit and examples.dimension != 2:
        across = [point[0] for point in points] if len(names) == 1 else [i + 1 for i in rows]
        marks = np.array([across, list(map(unit.score, points))], dtype=float).T
        names = [names[0] if len(names) == 1 else "row", "score $z$"]
        axes.axhline(0, color=style.INK)
    else:
        marks = np.array(points, dtype=float)
    if np.abs(marks).max() > _LARGEST:
        raise OverflowError("the limits of the axes would not be finite")
    _draw_classes(axes, marks, np.array([labels[i] for i in rows]), classes)
    if examples.dimension == 2 and unit:
        draw_boundary(axes, unit)
    elif examples.dimension == 2 and predict:
        _draw_borders(axes, predict)
    sampled = f" ({MOST_POINTS:,} rows at random)" * (len(rows) < len(examples))
    axes.set_xlabel(names[0] + sampled, family=rcParams["font.family"])
    axes.set_ylabel(names[1], family=rcParams["font.family"])
    return figure


def histogram(bars: Mapping[range, int], mean: float) -> Figure:
    """Return how many runs took each range of updates, with their mean marked."""
    axes = style.panel("updates", "runs", size=(4.8, 3.6))
    middles = [(updates[0] + updates[-1]) / 2 for updates in bars]
    axes.bar(middles, list(bars.values()), 0.9 * len(next(iter(bars))), color=style.BLUE)
    axes.axvline(mean, color=style.INK, linestyle="--", label=f"mean {values.text(mean)}")
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_locator(MaxNLocator(6, integer=True, min_n_ticks=1))
    legend_above(axes)
    return cast(Figure, axes.figure)


def _draw_classes(axes: Axes, marks: Any, labels: Any, classes: Sequence[str]) -> None:
    size = 60 if len(marks) <= 30 else 18 if len(marks) <= 1000 else 5
    for index, (name, colour, marker) in enumerate(zip(classes, cycle(_COLOURS), cycle(_MARKERS))):
        x, y = marks[labels == name].T
        look: dict[str, Any] = {"facecolors": colour if index else "none", "edgecolors": colour}
        label = " " + _literal(name[:30], f"class {index}")
        axes.scatter(x, y, size, marker=marker, zorder=3, label=label, **look)
    axes.margins(0.25 if len(marks) <= 30 else 0.06)
    legend_above(axes)


def _draw_borders(axes: Axes, predict: Callable[[Any], Sequence[object]]) -> None:
    def numbered_answers(grid: np.ndarray) -> np.ndarray:
        return np.unique(list(map(str, predict(grid.tolist()))), return_inverse=True)[1]

    x, y, answers = sample(axes, numbered_answers)
    for answer in np.unique(answers)[1:]:
        axes.contour(x, y, answers == answer, levels=[0.5], colors=style.INK, linewidths=1.2)


def _draw_mistakes(axes: Axes, counts: Sequence[int]) -> None:
    look: dict[str, Any] = {"marker": "o", "ms": 4} if len(counts) <= 40 else {"lw": 0.6}
    axes.plot(range(1, len(counts) + 1), counts, **look)
    axes.set(xlabel="epoch", ylabel="mistakes (updates) in the epoch")
    axes.set_ylim(bottom=-0.04 * max(1, *counts))
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True))


def _literal(text: str, stand_in: str) -> str:
    """Return a user's text as matplotlib must have it, or `stand_in` if no font can draw it."""
    families = rcParams["font.family"]
    lacking = set(map(ord, text))
    for name in families:
        lacking -= get_font(findfont(FontProperties(family=[name]))).get_charmap().keys()
    if lacking:
        # The Last Resort font has every character, as a box.
        fonts = (font for font in fontManager.ttflist if "Last Resort" not in font.name)
        able = (f.name for f in fonts if lacking <= get_font(f.fname).get_charmap().keys())
        if (family := next(able, None)) is None:
            return stand_in
        rcParams["font.family"] = [*families, family]
    return text.replace("$", r"\$")
