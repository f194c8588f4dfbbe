"""Pictures of the machine, and of what it is shown."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.patches import Rectangle

from perceptron.figures.marks import plot, write
from perceptron.figures.retinas import Grid, titled_grids
from perceptron.figures.style import BLUE, FAINT, GREEN, INK, MUTED, PURPLE, RED, canvas
from perceptron.figures.wiring import draw_node, draw_wire
from perceptron.history.rosenblatt.mark_one import RUnits
from perceptron.history.rosenblatt.stimuli import SIDE
from perceptron.history.rosenblatt.wiring import AUnit, Stimulus, Wiring


def machine_diagram() -> Axes:
    """Return the three layers, with the origin points of two A-units drawn in."""
    axes = canvas((0, 5.9), (-2.3, 2.4))
    retina = Grid(0.05, 0.85, 0.34, 5, 5)
    retina.draw(axes, map(retina.cell, (1, 2, 3, 7, 12, 17, 22)), FAINT)
    shown = {0: AUnit((2, 3), (9,)), 5: AUnit((19, 24), (22,))}
    heights = (1.5, 0.95, 0.4, -0.4, -0.95, -1.5)
    for j, (height, fires) in enumerate(zip(heights, (1, 0, 1, 0, 1, 0), strict=True)):
        response = (5.1, 0.95 if j < 3 else -0.95)
        draw_node(axes, (3.2, height), "1" if fires else "0", BLUE if fires else MUTED, 0.22)
        draw_wire(axes, (3.2, height), response, (0.22, 0.36))
    for j, unit in shown.items():
        for point in unit.excitatory + unit.inhibitory:
            start, inhibits = retina.centre(retina.cell(point)), point in unit.inhibitory
            plot(axes, [start], "o", ms=3, color=RED if inhibits else INK)
            draw_wire(axes, start, (3.2, heights[j]), (0, 0.22), inhibits)
    for name, height in ("$R_1$", 0.95), ("$R_2$", -0.95):
        draw_node(axes, (5.1, height), name, GREEN, 0.36)
        axes.add_patch(Rectangle((2.85, height - 0.85), 0.7, 1.7, fill=False, ec=GREEN, ls=":"))
    draw_wire(axes, (4.97, 0.95), (4.97, -0.95), (0.34, 0.34), inhibits=True)
    draw_wire(axes, (5.23, -0.95), (5.23, 0.95), (0.34, 0.34), inhibits=True)
    for across, name in (0.9, "retina"), (3.2, "A-units"), (5.1, "responses"):
        write(axes, (across, 2.1), name, weight="bold")
    write(axes, (1.7, -2.05), "random and fixed", color=MUTED)
    write(axes, (4.45, -2.05), "values learn", color=PURPLE)
    return axes


def gallery(pictures: Sequence[tuple[str, Stimulus]], side: int = SIDE, across: int = 4) -> Axes:
    """Return titled stimuli, each on its own retina of `side` by `side` points."""
    axes, grids = titled_grids([title for title, _ in pictures], (side, side), across)
    for grid, (_, stimulus) in zip(grids, pictures, strict=True):
        grid.draw(axes, map(grid.cell, stimulus), ruled=side < SIDE)
    return axes


def origin_points(wiring: Wiring, side: int) -> Axes:
    """Return a small retina for each A-unit, with its origin points marked + and −."""
    axes, grids = titled_grids([f"$a_{j + 1}$" for j in range(len(wiring))], (side, side), across=3)
    for grid, unit in zip(grids, wiring.units, strict=True):
        grid.draw(axes, ())
        for sign, colour, points in ("+", BLUE, unit.excitatory), ("−", RED, unit.inhibitory):
            for cell in map(grid.cell, points):
                write(axes, grid.centre(cell), sign, color=colour, size=14, weight="bold")
    return axes


def machine_at_work(wiring: Wiring, r_units: RUnits, stimulus: Stimulus) -> Axes:
    """Return a stimulus, the A-units that it fires, and the score of each R-unit."""
    axes = canvas((0, 5.2), (-1.1, 2.1))
    activity = wiring.activity(stimulus)
    retina, units = Grid(0.05, 1.7, 0.08, SIDE, SIDE), Grid(1.95, 1.7, 0.1, 16, 32)
    retina.draw(axes, map(retina.cell, stimulus), ruled=False)
    retina.title(axes, "retina")
    units.draw(axes, (units.cell(j) for j, on in enumerate(activity) if on), BLUE, ruled=False)
    units.title(axes, f"{sum(activity)} of {len(wiring)} A-units fire")
    answer = r_units.respond(activity)
    for r, (name, score) in enumerate(zip(r_units.weights, r_units.scores(activity), strict=True)):
        across = 0.36 + 0.64 * r
        draw_node(axes, (across, -0.38), name, GREEN if name == answer else MUTED, 0.25)
        write(axes, (across, -0.88), str(score).replace("-", "−"), size=9)
    return axes
