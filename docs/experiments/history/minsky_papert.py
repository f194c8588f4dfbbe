"""Orders, parity's weights and the figures on the retina, for chapter 10."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import count
from typing import Any, NamedTuple

import sympy
from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Unit
from perceptron.core.numbers import Number
from perceptron.history.minsky_papert import grids
from perceptron.history.minsky_papert.coefficients import learn_parity, parity_perceptron
from perceptron.history.minsky_papert.connectedness import rails
from perceptron.history.minsky_papert.figures import count_polynomial, gallery, machine
from perceptron.history.minsky_papert.masks import (
    MaskPerceptron,
    Points,
    Predicate,
    expand,
    subsets,
)
from perceptron.history.minsky_papert.order import Balance, least_order, mask_counts
from perceptron.history.minsky_papert.predicates import count_in, parity
from perceptron.history.rosenblatt.reading import plugboard
from perceptron.tables.values import text

QUESTIONS: dict[str, Callable[[int], Predicate]] = {
    "some point is lit": lambda n: count_in(range(1, n + 1)),
    "more than half are lit": lambda n: count_in(range(n // 2 + 1, n + 1)),
    "exactly one is lit": lambda n: count_in({1}),
    "no dark point between lit ones": lambda n: grids.connected,
    "parity": lambda n: parity,
}

draw_figures = cached(gallery)


class Learned(NamedTuple):
    """What learning parity took, beside the least weight that Theorem 10.5 demands."""

    masks: int
    demanded: int
    largest_weight: Number
    updates: int


@cached
def orders_on_a_row(sizes: Sequence[int]) -> dict[str, list[int]]:
    """Return the order of each of `QUESTIONS` on a row of each size."""
    return {
        name: [least_order(ask(n), grids.grid(1, n)).order for n in sizes]
        for name, ask in QUESTIONS.items()
    }


@cached
def order_of(predicate: Predicate, retina: Collection[Any]) -> int:
    """Return the order of `predicate`."""
    return least_order(predicate, retina).order


@cached
def widest_glance() -> int:
    """Return the most photocells that one A-unit of our Mark I reads."""
    return max(len({*unit.excitatory, *unit.inhibitory}) for unit in plugboard().units)


@cached
def parity_learned(n: int) -> Learned:
    """Run the learning rule on all the masks of `n` points."""
    run, learned = learn_parity(range(n))
    assert run.status == "converged"
    largest = max(max(w, -w) for w in learned.weights.values())
    return Learned(len(subsets(range(n))), 2 ** (n - 1), largest, run.updates)


def highest_balance(accepted: Sequence[set[int]], rejected: Sequence[set[int]]) -> int:
    """Return the largest k for which two different piles of figures are a balance."""
    one, other = (Counter(map(frozenset, pile)) for pile in (accepted, rejected))
    return next(k for k in count() if mask_counts(one, k + 1) != mask_counts(other, k + 1))


def on_two_points(perceptron: MaskPerceptron) -> Unit:
    """Return a perceptron on the points 1 and 2 as a unit on each of them and their product."""
    weight = perceptron.weight
    return Unit([weight(1), weight(2), weight(1, 2)], weight())


@cached
def is_half_a_product(n: int) -> bool:
    """Say whether parity's masks add up to −(1 + Q)/2, where Q is the product of the 1 − 2x."""
    xs = sympy.symbols(f"x:{n}")
    weights = parity_perceptron(range(n)).weights
    assert weights == expand(lambda X: parity(X) - 1, range(n)).weights
    score = sum(w * sympy.prod(xs[i] for i in mask) for mask, w in weights.items())
    return bool(sympy.expand(score + (1 + sympy.prod(1 - 2 * x for x in xs)) / 2) == 0)


def boxes_empty_in_turn(m: int) -> bool:
    """Say whether the counts in the proof of Theorem 10.7 fit, and empty a box at each odd t."""
    lit = [[(t - odd) ** 2 for odd in range(1, 2 * m, 2)] for t in range(2 * m + 1)]
    return all(max(row) < 4 * m**2 and all(row) == (t % 2 == 0) for t, row in enumerate(lit))


@cached
def draw_machine() -> Axes:
    """Draw three tests of two points each, looking at a letter C."""
    supports = [[(0, 3), (1, 1)], [(2, 1), (3, 4)], [(4, 2), (5, 4)]]
    return machine(grids.picture("..... .###. .#... .#... .###. ....."), (6, 5), supports)


@cached
def draw_mask() -> Axes:
    """Draw a mask over three figures, each under its answer."""
    mask = grids.picture("... .## .#.")
    figures = [grids.picture(rows) for rows in ("... .## .#.", "#.# ### .#.", "### ##. ###")]
    assert [mask <= X for X in figures] == [True, True, False]
    titled = {f"({c}) answer {int(mask <= X)}": X for c, X in zip("abc", figures, strict=True)}
    return gallery(titled, (3, 3), across=3, marks=dict.fromkeys(titled, mask))


@cached
def draw_piles(balance: Balance) -> Axes:
    """Draw the odd and the even figures on three points."""
    titled = {
        f"{name} ({letter})": frozenset((0, i - 1) for i in X)
        for name, pile in (("odd", balance.accepted), ("even", balance.rejected))
        for letter, X in zip("abcd", pile, strict=True)
    }
    return gallery(titled, (1, 3), across=4)


@cached
def draw_parity_by_count(n: int) -> Axes:
    """Draw parity's score, raised off its ties, as a polynomial in the number of lit points."""
    masks, t, half = parity_perceptron(range(n)), sympy.Symbol("t"), sympy.Rational(1, 2)
    choices = [sympy.expand_func(sympy.binomial(t, j)) for j in range(n + 1)]
    P = half + sum(masks.weight(*range(j)) * ways for j, ways in enumerate(choices))
    assert all(P.subs(t, len(X)) == masks.score(X) + half for X in subsets(range(n)))
    assert len(sympy.real_roots(P)) == n
    return count_polynomial(sympy.lambdify(t, P), [lit % 2 for lit in range(n + 1)])


@cached
def draw_dent(whole: Points, dented: Points, shape: grids.Cell) -> Axes:
    """Draw two figures under their scores, with one dent of the second marked."""
    score = grids.convexity_perceptron(grids.grid(*shape)).score
    first, second = (f"score {text(score(X))}" for X in (whole, dented))
    return gallery({first: whole, second: dented}, shape, marks={second: grids.dents(dented)[0]})


@cached
def draw_four_figures(four: Mapping[str, Points], length: int) -> Axes:
    """Draw the four figures, with a window on their left ends."""
    titled = {
        f"$X_{{{name}}}$: {'connected' if grids.connected(X) else 'two pieces'}": X
        for name, X in four.items()
    }
    return gallery(titled, (5, length), window=range(3))


@cached
def draw_rails() -> Axes:
    """Draw four rails with a lit point in every box, and the same with the top box empty."""
    cut = rails(4, 9) | {(3, 5), (3, 7), (5, 0)}
    bridged = cut | {(1, 2)}
    assert grids.connected(bridged) and grids.pieces(cut) == 2
    return gallery({"every box occupied": bridged, "top box empty": cut}, (7, 9))
