"""The two quantities of the convergence proof, along a run on a reader's rows."""

from collections.abc import Iterable
from math import hypot, sqrt

from perceptron.core.examples import Examples
from perceptron.core.numbers import NumberLike, dot
from perceptron.learners.exact import train
from perceptron.tables.records import Record, unit_record
from perceptron.theory.convergence import augmented, progress
from perceptron.theory.solvers.few_rows import nearest

MAX_EPOCHS = 500


def race(points: Iterable[Iterable[NumberLike]], labels: Iterable[NumberLike]) -> Record:
    """Return the length and the shadow of the weights after each update, and their limits.

    If nothing separates the rows, `proof` is None and there are no shadows.
    """
    examples = Examples(points, labels)
    run, found = train(examples, max_epochs=MAX_EPOCHS), nearest(examples)
    squared_radius = max(1 + dot(x, x) for x in examples.points)
    yardstick = found.separator
    states = progress(run, yardstick or run.unit)
    return {
        "status": run.status,
        "units": [unit_record(state.unit) for state in states],
        "lengths": [round(sqrt(state.squared_length), 4) for state in states],
        "radius": sqrt(squared_radius),
        "proof": yardstick
        and {
            "separator": unit_record(yardstick),
            "shadows": [round(s.overlap / hypot(*augmented(yardstick)), 4) for s in states],
            "margin": sqrt(found.squared_margin),
            "bound": squared_radius // found.squared_margin,
        },
    }
