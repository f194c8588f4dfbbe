"""From a problem to its solution: the one path of the command and the solver, for every learner."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import TypeAlias

from perceptron.data.reading import Reading
from perceptron.practice.solving.classic import ClassicSolution
from perceptron.practice.solving.problem import Problem, Watch
from perceptron.practice.variants.solution import VariantSolution
from perceptron.tables.records import Record

# These have the same methods, so whoever shows one need not ask which it is.
Solution: TypeAlias = ClassicSolution | VariantSolution


def solved(problem: Problem, limit: int, watch: Watch = lambda _: nullcontext()) -> Solution:
    """Return the solution of `problem` in at most `limit` epochs."""
    return (VariantSolution if problem.variant else ClassicSolution)(problem, limit, watch)


def joint_record(records: Sequence[Record], reading: Reading) -> Record:
    """Return the record of one unit, or of several: each under `units`, and all together."""
    if len(records) == 1:
        return records[0]
    each = {key: [record[key] for record in records] for key in records[0]}
    return {
        "status": max(each["status"], key=["converged", "limit", "cycle"].index),
        **{key: each[key] for key in ("weights", "bias", "threshold")},
        "updates": sum(each["updates"]),
        "epochs": max(each["epochs"]),
        "units": {
            output.name: record | {"classes": output.classes.names}
            for output, record in zip(reading.outputs, records, strict=True)
        },
    }
