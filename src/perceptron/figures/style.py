"""The house style. A figure is drawn once in these colours; the site derives its dark twin."""

from typing import Any

import matplotlib as mpl
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.figure import Figure

INK = "#1f2430"
PAPER = "#ffffff"
MUTED = "#667085"
FAINT = "#dfe3ea"
BLUE = "#0b6fb8"
ORANGE = "#d1600a"
GREEN = "#0a8462"
PURPLE = "#9a4fa8"
RED = "#c62f45"

DARK_TWIN = {
    INK: "#e3e6ee",
    PAPER: "#1e2129",
    MUTED: "#a0a9bb",
    FAINT: "#3b4150",
    BLUE: "#5db4f2",
    ORANGE: "#f5a04f",
    GREEN: "#43cba1",
    PURPLE: "#d49be0",
    RED: "#ff7d8e",
}

CLASS_COLOURS = (ORANGE, BLUE)
CLASS_MARKERS = ("s", "o")
# Blue and orange are kept for the classes. Dashes tell lines apart without colour.
LINES = ((PURPLE, "-"), (GREEN, "--"), (INK, ":"), (RED, "-."))

# One panel fills a phone's width at close to its natural size, so its text stays legible.
PANEL = (3.7, 3.2)

STYLE: dict[Any, Any] = {
    "figure.figsize": PANEL,
    "figure.constrained_layout.use": True,
    "figure.facecolor": "none",
    "font.size": 10,
    "mathtext.fontset": "cm",  # Computer Modern, like the formulas in the text.
    "text.color": INK,
    "axes.facecolor": "none",
    "axes.edgecolor": MUTED,
    "axes.labelcolor": INK,
    "axes.titlesize": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.prop_cycle": cycler(color=[BLUE, ORANGE, GREEN, PURPLE, RED, MUTED]),
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "xtick.labelsize": 9,
    "ytick.labelsize": 9,
    "grid.color": FAINT,
    "legend.frameon": False,
    "legend.fontsize": 9,
    "lines.linewidth": 1.8,
    "patch.edgecolor": INK,
    "hatch.color": MUTED,
    "svg.hashsalt": "perceptron",
}


def use_house_style() -> None:
    """Make the house style matplotlib's default."""
    mpl.rcParams.update(STYLE)


def panel(
    xlabel: str = "", ylabel: str = "", size: tuple[float, float] = PANEL, **settings: Any
) -> Axes:
    """Return the axes of a new figure in the house style, with any of `Axes.set`'s settings."""
    use_house_style()
    axes = Figure(figsize=size).add_subplot()
    axes.set(xlabel=xlabel, ylabel=ylabel, **settings)
    return axes


def blank_panel(size: tuple[float, float], **settings: Any) -> Axes:
    """Return a panel for a diagram: equal scales, and no axes drawn."""
    axes = panel(size=size, aspect="equal", **settings)
    axes.set_axis_off()
    return axes


def canvas(x: tuple[float, float], y: tuple[float, float], inches: float = 0.72) -> Axes:
    """Return a blank panel with so many `inches` to a step, so that diagrams share a scale."""
    width, height = (inches * abs(end - start) for start, end in (x, y))
    return blank_panel((width, height), xlim=x, ylim=y)
