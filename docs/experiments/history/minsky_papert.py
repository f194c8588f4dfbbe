"""Orders, parity's weights and the figures on the retina, for chapter 10."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import sympy
from matplotlib.axes import Axes

from book.run.experiments import cached
from perceptron import Unit
from perceptron.core.numbers import Number
from perceptron.history.minsky_papert import grids
from perceptron.history.minsky_papert.coefficients import learn_parity, parity_perceptron
from perceptron.history.minsky_papert.figures import count_polynomial, gallery, machine
from perceptron.history.minsky_papert.masks import MaskPerceptron, Points, Predicate
from perceptron.history.minsky_papert.order import Balance, least_order
from perceptron.history.minsky_papert.predicates import count_in, parity
from perceptron.tables.values import text

QUESTIONS: dict[str, Callable[[int], Predicate]] = {
    "some point is lit": lambda n: count_in(range(1, n + 1)),
    "more than half are lit": lambda n: count_in(range(n // 2 + 1, n + 1)),
    "exactly one is lit": lambda n: count_in({1}),
    "no dark point between lit ones": lambda n: grids.connected,
    "parity": lambda n: parity,
}


class Learned(NamedTuple):
    """How the learning rule ended on all the masks."""

    status: str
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
def order_of_convexity(side: int) -> int:
    """Return the order of convexity on a square grid."""
    return least_order(grids.convex, grids.grid(side, side)).order


@cached
def parity_learned(n: int) -> Learned:
    """Run the learning rule on all the masks of `n` points."""
    run, learned = learn_parity(range(n))
    largest = max(max(w, -w) for w in learned.weights.values())
    return Learned(run.status, largest, run.updates)


def on_two_points(perceptron: MaskPerceptron) -> Unit:
    """Return a perceptron on the points 1 and 2 as a unit on each of them and their product."""
    weight = perceptron.weight
    return Unit([weight(1), weight(2), weight(1, 2)], weight())


def parity_by_count(n: int) -> Any:
    """Return parity's score as a polynomial in the number of lit points, raised off its ties."""
    weight, t = parity_perceptron(range(n)).weight, sympy.Symbol("t")
    terms = (weight(*range(j)) * sympy.expand_func(sympy.binomial(t, j)) for j in range(n + 1))
    return sympy.Rational(1, 2) + sum(terms)


@cached
def is_half_a_product(n: int) -> bool:
    """Say whether parity's masks add up to −(1 + Q)/2, where Q is the product of the 1 − 2x."""
    xs = sympy.symbols(f"x:{n}")
    weights = parity_perceptron(range(n)).weights
    score = sum(w * sympy.prod(xs[i] for i in mask) for mask, w in weights.items())
    return bool(sympy.expand(score + (1 + sympy.prod(1 - 2 * x for x in xs)) / 2) == 0)


@cached
def draw_machine() -> Axes:
    """Draw three tests of two points each, looking at a letter C."""
    supports = [[(0, 3), (1, 1)], [(2, 1), (3, 4)], [(4, 2), (5, 4)]]
    return machine(grids.picture("..... .###. .#... .#... .###. ....."), (6, 5), supports)


@cached
def draw_mask(mask: Points, figures: Sequence[Points]) -> Axes:
    """Draw a mask over three figures, each under its answer."""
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
    """Draw `parity_by_count`."""
    polynomial = sympy.lambdify(sympy.Symbol("t"), parity_by_count(n))
    return count_polynomial(polynomial, [count % 2 for count in range(n + 1)])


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
def draw_in_a_row(figures: Mapping[str, Points], shape: grids.Cell) -> Axes:
    """Draw titled figures side by side."""
    return gallery(figures, shape, across=len(figures))
