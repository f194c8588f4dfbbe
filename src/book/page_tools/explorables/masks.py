"""A retina to draw on, and a perceptron with one weight for each kind of small mask."""

from collections import defaultdict
from collections.abc import Callable
from math import comb, lcm

from book.page_tools.figures import figure_html
from book.page_tools.widgets import widget
from book.run.recording import current_project
from perceptron import Examples, Unit
from perceptron.history.minsky_papert.figures import gallery
from perceptron.history.minsky_papert.grids import adjacent_pairs, blocks, connected, grid
from perceptron.history.minsky_papert.masks import Points, Predicate, subsets
from perceptron.history.minsky_papert.predicates import parity
from perceptron.tables.records import Record, unit_record
from perceptron.theory.separability import separability

SIDES = (2, 3, 4)
LARGEST_MASK = 4
WEIGHT_LIMIT = 8
# The chapter's weights, which work wherever any do: 1 minus the Euler number, and powers of −2.
EULER = Unit((-1, 1, -1), 1)
DOUBLING = Unit([(-2) ** k for k in range(LARGEST_MASK)], -1)


def masks_widget() -> None:
    """Print the widget, with every figure of each retina sorted for both predicates."""
    puzzles = current_project().remember("masks", _puzzles)  # They take most of the page's time.
    side = SIDES[-1]
    hardest = puzzles["connected"][side]
    twins = {
        "one piece" if pile["truth"] else "in pieces": frozenset(
            divmod(i, side) for i in pile["figure"]
        )
        for pile in hardest["balance"]
    }
    assert len(hardest["balance"]) == len(twins), "the caption speaks of just two figures"
    static = figure_html(
        gallery(twins, (side, side)),
        caption="These figures hold equally many lit points, neighbouring pairs and square blocks. "
        "No weighing of those three counts can tell which is in one piece.",
        alt="Two figures on a small grid. One is connected, and the other is not.",
    )
    widget("masks", {"puzzles": puzzles, "limit": WEIGHT_LIMIT}, static)


def _puzzles() -> dict[str, dict[int, Record]]:
    return {
        "connected": {side: connectedness_puzzle(side) for side in SIDES},
        "parity": {side: parity_puzzle(side) for side in SIDES},
    }


def connectedness_puzzle(side: int) -> Record:
    """Return the puzzle whose masks are points, neighbouring pairs and square blocks."""
    retina = grid(side, side)
    kinds = [[frozenset({point}) for point in retina], adjacent_pairs(retina), blocks(retina)]
    groups = _groups(side, connected, lambda X: [sum(map(X.issuperset, kind)) for kind in kinds])
    return {"groups": groups, **_proof(groups, EULER)}


def parity_puzzle(side: int) -> Record:
    """Return the puzzle whose masks are all the sets of each small size."""
    groups = _groups(side, parity, lambda X: [comb(len(X), k + 1) for k in range(LARGEST_MASK)])
    return {"groups": groups, **_proof(groups, DOUBLING)}


def _groups(side: int, predicate: Predicate, counts: Callable[[Points], list[int]]) -> list[Record]:
    """Return the groups of figures that look alike to the masks, and have the same answer.

    A group shows its first figure, as the numbers of its lit points in reading order.
    """
    alike = defaultdict(list)
    for figure in subsets(grid(side, side), side * side):
        alike[tuple(counts(figure)), int(predicate(figure))].append(figure)
    return [
        {
            "counts": seen,
            "truth": truth,
            "size": len(figures),
            "figure": sorted(row * side + column for row, column in figures[0]),
        }
        for (seen, truth), figures in alike.items()
    ]


def _proof(groups: list[Record], unit: Unit) -> Record:
    """Return `unit` if it is right on every group, or else a `balance` of the smallest figures."""
    if all(unit.predict(group["counts"]) == group["truth"] for group in groups):
        return {"unit": unit_record(unit)}
    for most in sorted({len(group["figure"]) for group in groups}):
        small = [group for group in groups if len(group["figure"]) <= most]
        verdict = separability(Examples([g["counts"] for g in small], [g["truth"] for g in small]))
        if verdict.witness:
            shares = verdict.witness.weights
            size = lcm(*(share.denominator for share in shares.values()))
            return {"balance": [{**small[i - 1], "times": int(shares[i] * size)} for i in shares]}
    raise ValueError(f"some weights work, but not {unit}")
