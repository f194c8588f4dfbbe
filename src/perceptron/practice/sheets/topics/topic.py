"""What a topic is: a function that draws a problem, with its title and its marks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import wraps
from typing import Any, TypeAlias

from perceptron.practice.sheets.draws import Draw
from perceptron.practice.sheets.parts import Block, Problem
from perceptron.practice.sheets.request import Frequency

Maker: TypeAlias = Callable[[Draw], Problem | None]


@dataclass(frozen=True)
class Topic:
    """A kind of problem.

    Attributes:
        make: Returns `None` to draw again. Its docstring says what the student does.
        scheme: The marks for each part.
        uses_rule: Whether its questions take the learning rule for granted, besides the unit.
        stands_alone: Whether they take neither.
        has_ties: Whether a tie can be asked for.
        non_separable: If its rows may have no separator, how often that is by default.
    """

    make: Maker
    title: str
    scheme: Mapping[str, int]
    uses_rule: bool = False
    stands_alone: bool = False
    has_ties: bool = False
    non_separable: Frequency | None = None

    @property
    def name(self) -> str:
        """What a lecturer asks for."""
        return self.make.__name__

    @property
    def marks(self) -> int:
        """What the whole problem is worth."""
        return sum(self.scheme.values())

    def marked(self, problem: Problem) -> list[Block]:
        """Return the solution, and a paragraph that tells a marker how the marks are divided."""
        parts = "; ".join(f"{marks} for {part}" for part, marks in self.scheme.items())
        return [*problem.solution, f"Marks: {parts}. {problem.for_marker}".strip()]


def topic(title: str, scheme: Mapping[str, int], **traits: Any) -> Callable[[Maker], Topic]:
    """Make a topic of a function."""
    return lambda make: Topic(make, title, scheme, **traits)


def needs_every_weight_to_learn(make: Maker) -> Maker:
    """Mark a topic that a fixed bias would spoil. Fixed at zero, it is as good as none."""

    @wraps(make)
    def maker(draw: Draw) -> Problem | None:
        request, constant = draw.request, draw.dialect.constant
        if not (constant and request.convention.fixed_bias):
            return make(draw)
        rule = replace(request.convention, use_bias=False, bias=0, fixed_bias=False)
        plain = replace(request.notation, threshold=False, fold=None)
        problem = make(replace(draw, request=replace(request, convention=rule, notation=plain)))
        if problem is None:
            return None
        first, *rest = problem.question
        opening = f"Here ${constant}$ is fixed at $0$, and is left out. {first}"
        return replace(problem, question=[opening, *rest])

    return maker
