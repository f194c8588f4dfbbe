"""Tasks that ask for a function: trying it beside a model, and naming the mistake it acts like."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, partial
from inspect import getsource, signature
from typing import Any

import numpy as np

from perceptron.labs.verdicts import NotYet, Waiting, in_words, is_numeric
from perceptron.practice.coding.grading import Edits, diagnosis, planted
from perceptron.practice.coding.trials import ENDLESS, attempt, same

Function = Callable[..., Any]
# The parts of a result, under the names that a message gives them.
Parts = dict[str, Any]


@dataclass(frozen=True, eq=False)
class FunctionTask:
    """A check of a function that should do what `model` does.

    Attributes:
        name: What the lab calls the function.
        tests: The arguments of each call, as code. The first that fails is shown.
        parts: The names of the results, if there are several. The model may return more.
        mistakes: What to say of each usual mistake, and the edits that plant it in the model.
        also_right: Edits that give another right function.
        kind: The class that the result must have, if later cells rely on one.
        exact: Whether the result must be made of exact numbers.
    """

    name: str
    model: Function
    tests: Sequence[str]
    parts: Sequence[str] = ()
    mistakes: Mapping[str, Edits] = field(default_factory=dict)
    also_right: Sequence[Edits] = ()
    kind: type = object
    exact: bool = False

    def __call__(self, function: Any) -> str:
        if not callable(function):
            raise NotYet(f"`{self.name}` should be a function.")
        results = {test: self._readers_result(function, test) for test in self.tests}
        solution = getsource(self.model)

        def failures(source: str) -> Iterator[str]:
            return (t for t in results if _difference(results[t], _models_result(self, source, t)))

        def acts_like(source: str | None) -> bool:
            return source is not None and not any(failures(source))

        if any(acts_like(planted(solution, edits)) for edits in ({}, *self.also_right)):
            return f"`{self.name}` passes all {len(results)} tests."
        test, *others = failures(solution)
        result, expected = results[test], _models_result(self, solution, test)
        raise NotYet(
            f"`{self.name}` passes {len(results) - 1 - len(others)} of {len(results)} tests. "
            f"On the one below, {_difference(result, expected)}.",
            diagnosis(solution, self.mistakes, acts_like),
            f"{self._call(test)}\nExpected: {_shown(expected)}\nReturned: {_shown(result)}",
        )

    def defined_by(self, source: str) -> Function:
        """Return the model as `source` has it, which may be with a mistake."""
        names = dict(self.model.__globals__)
        exec(source, names)
        function: Function = names[self.model.__name__]
        return function

    def arguments(self, test: str) -> Any:
        """Return the positional and the keyword arguments of a test, made afresh."""
        names = {"array": np.array, "Fraction": Fraction, "both": lambda *a, **k: (a, k)}
        return eval(f"both({test})", self.model.__globals__ | names)

    def parts_of(self, value: Any) -> Parts:
        """Return the parts of a result."""
        if not self.parts:
            return {"the result": value}
        return {f"`{name}`": part for name, part in zip(self.parts, value, strict=False)}

    def _call(self, test: str) -> str:
        return f"Test:     {self.name}({test})"

    def _readers_result(self, function: Function, test: str) -> Parts:
        """Return the parts of the reader's result, once it is known to have the right form."""
        arguments, keywords = self.arguments(test)
        file = getattr(function, "__code__", self._call.__code__).co_filename
        with warnings.catch_warnings(action="ignore"):
            outcome = attempt(partial(function, *arguments, **keywords), file)
        details = outcome.details(self._call(test))
        value, fault = outcome.value, partial(NotYet, details=details)
        if outcome.endless:
            raise fault(f"Your code {ENDLESS}")
        if outcome.error:
            unfinished = ["Something returned `None`. Is an earlier task still to do?"]
            raise fault("Your code stops with an error.", unfinished * ("NoneType" in details))
        if value is None and test == self.tests[0]:
            raise Waiting(f"`{self.name}` returns nothing so far.")
        if value is None:
            raise fault("On this test it returns nothing. Does every way out have a `return`?")
        names = signature(self.model).parameters
        for name, now, before in zip(names, arguments, self.arguments(test)[0], strict=False):
            if isinstance(before, np.ndarray | tuple) and not same(now, before):
                cause = "On an array, `-=` and `a[i] = ...` change the caller's copy too."
                raise fault(f"`{self.name}` changes its argument `{name}`.", [cause])
        if not isinstance(value, self.kind):
            raise fault(f"`{self.name}` should return a `{self.kind.__name__}`.")
        if self.parts and not (isinstance(value, tuple | list) and len(value) == len(self.parts)):
            raise fault(f"`{self.name}` should return `{', '.join(self.parts)}`, in that order.")
        for name, part in self.parts_of(value).items():
            if not is_numeric(part):
                raise fault(f"There should be only finite numbers in {name}.")
        if self.exact and any(isinstance(x, float) for x in np.array(value, dtype=object).flat):
            raise fault("The result holds floats, which are rounded. Keep the fractions exact.")
        return self.parts_of(value)


@cache
def _models_result(task: FunctionTask, source: str, test: str) -> Parts:
    """Return the parts of the model's result, or none if the mistakes in `source` stop it."""
    arguments, keywords = task.arguments(test)
    with suppress(ValueError, IndexError), warnings.catch_warnings(action="ignore"):
        return task.parts_of(task.defined_by(source)(*arguments, **keywords))
    return {}


def _difference(result: Parts, expected: Parts) -> str:
    """Return what is wrong with the first part of `result` that is not as expected, if any is."""
    for name, part in result.items():
        yours, right = np.asarray(part, dtype=float), np.asarray(expected.get(name), dtype=float)
        if yours.shape != right.shape:
            return f"{name} should be {in_words(right.shape)}, and it is {in_words(yours.shape)}"
        if not np.allclose(yours, right, rtol=1e-6, atol=1e-7):
            return f"{name} is wrong"
    return ""


def _shown(parts: Parts) -> str:
    def written(part: Any) -> str:
        array = np.asarray(part)
        number: Any = {"all": str if array.dtype == object else lambda x: f"{x + 0:.5g}"}
        text = np.array2string(array, separator=", ", formatter=number, threshold=20, edgeitems=9)
        return " ".join(text.split())

    return ", ".join(map(written, parts.values()))
