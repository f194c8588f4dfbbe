"""Many runs in random orders, and how many updates they take."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from statistics import pstdev

from perceptron.core.conventions import Convention
from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, Number, exact
from perceptron.core.orders import RANDOM_ORDERS
from perceptron.core.training import MAX_EPOCHS
from perceptron.learners.exact import train
from perceptron.tables.cells import text_cell
from perceptron.tables.records import Record
from perceptron.tables.table import Table
from perceptron.tables.words import counted

MOST_RUNS = 1_000_000
_MOST_BARS = 20


@dataclass(frozen=True)
class Repeats:
    """The number of `updates` in each run, and how many of the runs `converged`."""

    updates: tuple[int, ...]
    converged: int

    @property
    def mean(self) -> Number:
        """The mean number of updates, exactly."""
        return exact(Fraction(sum(self.updates), len(self.updates)))

    @property
    def deviation(self) -> float:
        """The standard deviation of the number of updates over these runs."""
        return pstdev(self.updates)

    def bars(self) -> dict[range, int]:
        """Return how many runs fall in each of a few equal ranges of updates."""
        least, most = min(self.updates), max(self.updates)
        width = (most - least) // _MOST_BARS + 1
        runs = Counter((count - least) // width for count in self.updates)
        starts = range(least, most + 1, width)
        return {range(start, start + width): runs[i] for i, start in enumerate(starts)}

    def table(self) -> Table:
        """Return the bars as a table."""
        rows = [(f"{r[0]} to {r[-1]}" if r[1:] else r[0], n) for r, n in self.bars().items()]
        return Table(["updates", "runs"], rows)

    def sentence(self) -> str:
        """Return the mean and the spread in words."""
        stopped = len(self.updates) - self.converged
        return (
            f"Over {counted(len(self.updates), 'run')}, the mean number of updates is "
            f"{text_cell(float(self.mean))}, and their standard deviation is "
            f"{text_cell(self.deviation)}. The fewest is {min(self.updates):,}, and the most "
            f"{max(self.updates):,}."
        ) + f" {stopped:,} did not converge, and count as far as they got." * bool(stopped)

    def record(self) -> Record:
        """Return the same for JSON."""
        return {
            "runs": len(self.updates),
            "converged_runs": self.converged,
            "mean_updates": str(self.mean),
            "sd_updates": f"{self.deviation:.6g}",
            "min_updates": min(self.updates),
            "max_updates": max(self.updates),
            "histogram": dict(sorted(Counter(self.updates).items())),
        }


def check_repeats(convention: Convention, times: int) -> None:
    """Refuse runs that would all be the same, or that are too many."""
    if convention.order not in RANDOM_ORDERS:
        raise InputError(
            "every run would be the same; repeating needs a random order: "
            + ", ".join(RANDOM_ORDERS)
        )
    if not 1 <= times <= MOST_RUNS:
        raise InputError(f"the number of runs must be from 1 to {MOST_RUNS:,}, not {times:,}")


def repeat(
    examples: Examples,
    convention: Convention,
    times: int,
    *,
    max_epochs: int = MAX_EPOCHS,
    progress: Callable[[int], object] | None = None,
) -> Repeats:
    """Train `times` times. The first run has the convention's seed, which fixes the others' too."""
    check_repeats(convention, times)
    chance, seed = Random(f"runs {convention.seed}"), convention.seed
    updates, converged = [], 0
    for number in range(1, times + 1):
        if progress:
            progress(number)
        run = train(examples, replace(convention, seed=seed), max_epochs=max_epochs)
        updates.append(run.updates)
        converged += run.status == "converged"
        seed = int(chance.random() * 2**53)
    return Repeats(tuple(updates), converged)
