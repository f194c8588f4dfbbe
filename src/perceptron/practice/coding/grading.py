"""Testing a reader's function, and naming the usual bug that it behaves like."""

from ast import literal_eval
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain, combinations
from typing import Any, TypeVar

from perceptron.practice.coding.programs import compiled_program
from perceptron.practice.coding.trials import ENDLESS, Outcome, attempt, shown

T = TypeVar("T")
Edits = Mapping[str, str]


def grade(
    source: str, tests: Sequence[tuple[str, str]], solution: str, bugs: Sequence[Edits]
) -> dict[str, Any]:
    """Run `source` on `tests`, each a call and, as a literal, what it should return.

    Each of `bugs` is a set of edits that plants it in `solution`. The report has `passed`; a
    `message` in plain text; `details`, to be shown as code; and `bugs`, the positions of the one
    or two bugs that together give the same result as `source` on every test.
    """
    calls = [call for call, _ in tests]
    function = calls[0].partition("(")[0]
    names, loading = _load(source)
    if loading.error or loading.endless:
        message = f"Your code {ENDLESS}" if loading.endless else "Your code stops with an error."
        return _report(message, Outcome(error=loading.error).details(loading.printed))
    if not callable(names.get(function)):
        return _report(f"The tests call a function named {function}, and your code has none.")

    outcomes = list(_outcomes(calls, names))
    failures = [
        (call, expected, outcome)
        for (call, expected), outcome in zip(tests, outcomes, strict=False)
        if not outcome.agrees_with(Outcome(literal_eval(expected)))
    ]
    if not failures:
        return _report(f"All {len(tests)} tests pass.", loading.printed.rstrip(), passed=True)
    call, expected, outcome = failures[-1 if outcomes[-1].endless else 0]
    message = f"Your code passes {len(tests) - len(failures)} of the {len(tests)} tests."
    lines = [loading.printed, f"Test:     {call}", f"Expected: {expected}"]
    if outcome.endless:
        message = f"On this test your code {ENDLESS}"
    elif outcome.error:
        message += " On this one it stops with an error."
    else:
        lines.append(f"Returned: {shown(outcome.value)}")
        message += " It returns nothing: is a return missing?" * (outcome.value is None)

    def acts_like(model: str) -> bool:
        return all(map(Outcome.agrees_with, outcomes, _outcomes(calls, _load(model)[0])))

    suspects = {} if any(each.error for each in outcomes) else dict(enumerate(bugs))
    return _report(message, outcome.details(*lines), bugs=diagnosis(solution, suspects, acts_like))


def planted(solution: str, *bugs: Edits) -> str | None:
    """Return `solution` with `bugs` in it, or `None` if an edit finds nothing to change."""
    for old, new in chain.from_iterable(edits.items() for edits in bugs):
        if old not in solution:
            return None
        solution = solution.replace(old, new)
    return solution


def diagnosis(
    solution: str, bugs: Mapping[T, Edits], acts_like: Callable[[str], bool]
) -> tuple[T, ...]:
    """Return the one bug, or else the two, with which `solution` acts like the reader's code."""
    for suspects in chain(combinations(bugs, 1), combinations(bugs, 2)):
        source = planted(solution, *(bugs[name] for name in suspects))
        if source and acts_like(source):
            return suspects
    return ()


def _load(source: str) -> tuple[dict[str, Any], Outcome]:
    names: dict[str, Any] = {"__name__": "__main__"}
    return names, attempt(lambda: exec(compiled_program(source), names))


def _outcomes(calls: Iterable[str], names: dict[str, Any]) -> Iterator[Outcome]:
    """Make the calls in turn, and stop after one that does not end."""
    for call in calls:
        # The arguments are built afresh for each call, so the reader's function may change them.
        outcome = attempt(partial(eval, call, names))
        yield outcome
        if outcome.endless:
            return


def _report(
    message: str, details: str = "", *, passed: bool = False, bugs: Iterable[int] = ()
) -> dict[str, Any]:
    return {"passed": passed, "message": message, "details": details, "bugs": list(bugs)}
