"""Small square pictures: of handwritten digits, and of the weights that read them."""

from collections.abc import Sequence
from math import ceil, isqrt

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch, Rectangle
from numpy.typing import ArrayLike

from perceptron.core.numbers import InputError
from perceptron.figures.marks import Point, floats, write
from perceptron.figures.retinas import squares
from perceptron.figures.style import BLUE, FAINT, INK, ORANGE, canvas

_SHADES = 8
_GAP = 1, 3
_WIDTH, _LARGEST_PIXEL = 5.2, 0.18  # inches


def pictures(rows: ArrayLike, titles: Sequence[object], columns: int = 5) -> Axes:
    """Return each row as a square picture under its title, shaded by its own largest entry.

    If any entry is negative, positive entries are blue and negative ones orange.
    """
    values = np.atleast_2d(floats(rows))
    side, columns = isqrt(values.shape[1]), min(columns, len(values))
    if side * side != values.shape[1] or not values.size:
        raise InputError(f"{values.shape[1]} values do not fill a square; give one for each pixel")
    cell = np.add(side, _GAP)
    width, height = cell * (columns, ceil(len(values) / columns))
    axes = canvas((-0.5, width - 0.5), (height - 2.5, -2.5), min(_WIDTH / width, _LARGEST_PIXEL))
    positive = BLUE if values.min() < 0 else INK
    centres: dict[int, list[Point]] = {}
    for n, (row, title) in enumerate(zip(values, titles, strict=True)):
        x, y = cell * (n % columns, n // columns)
        write(axes, (x + side / 2, y - 0.5), str(title), va="bottom", size=9)
        axes.add_patch(Rectangle((x, y), side, side, fill=False, edgecolor=FAINT))
        shades = np.rint(_SHADES * row / (np.abs(row).max() or 1)).astype(int)
        for j in np.flatnonzero(shades):
            centres.setdefault(shades[j], []).append((x + j % side + 0.5, y + j // side + 0.5))
    # Shades are tints, so that they follow the dark theme.
    for shade, places in centres.items():
        colour, alpha = positive if shade > 0 else ORANGE, abs(shade) / _SHADES
        axes.add_patch(PathPatch(squares(places, 1), fc=colour, alpha=alpha, lw=0))
    return axes
