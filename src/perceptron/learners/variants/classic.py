"""The variants that watch a run of the classic rule: margin, pocket and voted."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, tee
from typing import Any

from perceptron.core.numbers import dot
from perceptron.core.runs import steps
from perceptron.core.unit import Unit, step
from perceptron.learners.exact import train
from perceptron.learners.patience import needs_arrays
from perceptron.learners.survivors import Updates, keep_best
from perceptron.learners.variants.runs import Line, Task, VariantRun, whole_scores


def margin(task: Task) -> VariantRun:
    """Run the classic rule with its band."""
    run = train(task.examples, task.rule, max_epochs=task.epochs, progress=task.progress)
    return task.finished(run.updates_per_epoch, run.cycle_start, _steps, run.unit)


def pocket(task: Task) -> VariantRun:
    """Keep the first unit with the fewest errors."""
    plain = train(task.examples, task.rule, max_epochs=task.epochs)
    run = Updates(task.examples, task.rule, plain.epochs, task.progress)
    rivals: Iterable[tuple[int, ...]] = run
    if needs_arrays(task.examples, plain.updates):
        import numpy as np

        from perceptron.learners.compiled.screening import finalists

        X, x0 = np.array(run.trainer.X, object), run.trainer.settings[1]
        rivals = finalists(X, task.labels, x0, run)
    *_, last = keep_best(rivals, cache(run.trainer.errors))
    best = run.trainer.unit(last.pocket)
    return task.finished(run.per_epoch, plain.cycle_start, _pocket_steps, best)


def voted(task: Task) -> VariantRun:
    """Let every unit of the run vote."""
    run, tie = Updates(task.examples, task.rule, task.epochs, task.progress), task.rule.tie
    # The trainer's whole numbers are a positive multiple of the weights, so they vote alike.
    units, votes = [Unit(w[:-1], w[-1]) for w in run], run.votes

    def predict(points: Iterable[Any]) -> list[Any]:
        if needs_arrays(task.examples, len(units)):
            from perceptron.learners.compiled.ballot import tallies

            voters = list(zip(units, votes, strict=True))
            return [step(tally, tie) for tally in tallies(voters, points, tie)]
        ballots = ([1 if step(z, tie) else -1 for z in row] for row in whole_scores(units, points))
        return [step(dot(ballot, votes), tie) for ballot in ballots]

    return task.finished(task.to_the_limit(run.per_epoch), None, _voted_steps, None, predict)


def _steps(task: Task, epochs: int) -> Iterator[Line]:
    for s in steps(task.examples, task.rule, epochs):
        line = task.opening(s.presentation, s.epoch, s.row - 1) | {"before": s.before}
        yield line | task.answer(s.score) | {"updated": bool(s.error), "after": s.after}


def _pocket_steps(task: Task, epochs: int) -> Iterator[Line]:
    """Add the errors of each unit, and the pocket with its errors."""
    lines, ahead = tee(_steps(task, epochs))
    run = chain([task.rule.start(task.examples.dimension)], (line["after"] for line in ahead))
    stages = keep_best(run, cache(lambda unit: unit.errors(task.examples, task.rule.tie)))
    next(stages)
    for line, (errors, best, fewest) in zip(lines, stages, strict=True):
        yield line | {"errors": errors, "pocket": best, "pocket_errors": fewest}


def _voted_steps(task: Task, epochs: int) -> Iterator[Line]:
    """Add the votes that the current unit has so far."""
    votes = 0
    for line in _steps(task, epochs):
        votes = 1 if line["updated"] else votes + 1
        yield line | {"votes": votes}
