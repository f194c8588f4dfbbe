"""Small seeded problems in plain lists, from which an exercise makes further tests."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from perceptron.core.examples import Examples
from perceptron.core.unit import Unit


class Sample(NamedTuple):
    """Weights, a bias, and rows whose labels have nothing to do with them."""

    w: list[int]
    b: int
    rows: list[tuple[list[int], int]]

    @property
    def unit(self) -> Unit:
        """The weights and bias, as the package takes them."""
        return Unit(self.w, self.b)

    @property
    def examples(self) -> Examples:
        """The rows, as the package takes them."""
        return Examples([x for x, _ in self.rows], [y for _, y in self.rows])


def samples(count: int = 12) -> Iterator[Sample]:
    """Yield problems of one to three inputs, with numbers so small that ties are common."""
    random = Random(0)
    for i in range(count):
        d = 1 + i % 3
        w = [random.choice((-2, -1, 1, 2)) for _ in range(d)]
        labels = random.sample([0, 0, 1, 1, random.randint(0, 1)], 5)
        rows = [([random.randint(-2, 3) for _ in range(d)], y) for y in labels]
        yield Sample(w, random.randint(-3, 3), rows)
