"""The branches that real programs take, and how well they are predicted, for chapter 17.

Branches are recorded in the source and not in the bytecode, so every Python gives the same trace.
"""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from matplotlib.axes import Axes
from mpmath.libmp.libintmath import list_primes
from pygments.lexer import RegexLexer
from pygments.lexers.python import PythonLexer
from sympy.utilities.iterables import partitions

from book.run.experiments import cached
from perceptron.core.rule import sweep
from perceptron.data.datasets import iris
from perceptron.figures.style import BLUE, GREEN, ORANGE, panel
from perceptron.learners.branches import Counters, Perceptrons, misses
from perceptron.theory.preparation import shuffled

Trace = list[tuple[int, int]]


def recording(function: Callable[..., Any], trace: Trace) -> Callable[..., Any]:
    """Return a copy of `function` that adds each if, while and for decision to `trace`."""

    def tested(branch: int, condition: object) -> bool:
        trace.append((branch, int(bool(condition))))
        return bool(condition)

    def looped(branch: int, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            trace.append((branch, 1))
            yield value
        trace.append((branch, 0))

    def through(name: str, branch: int, value: ast.expr) -> ast.expr:
        return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(branch), value], [])

    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    for branch, node in enumerate(list(ast.walk(tree))):
        if isinstance(node, ast.If | ast.IfExp | ast.While):
            node.test = through("_tested", branch, node.test)
        elif isinstance(node, ast.For | ast.comprehension):
            node.iter = through("_looped", branch, node.iter)
    names = {**function.__globals__, "_tested": tested, "_looped": looped}
    exec(compile(ast.fix_missing_locations(tree), function.__name__, "exec"), names)
    copy: Callable[..., Any] = names[function.__name__]
    return copy


def _learn_irises(rule: Callable[..., int]) -> None:
    rows = shuffled(iris().examples("virginica", "versicolor"), 0)
    X, w = [[round(10 * v) for v in x] for x in rows.points], [0] * (rows.dimension + 1)
    for _ in range(20):
        rule(X, rows.labels, range(len(X)), w, w, 1, 1, 0, (True, False))


PROGRAMS: dict[str, tuple[Callable[..., Any], Callable[[Any], object]]] = {
    "colouring code": (
        RegexLexer.get_tokens_unprocessed,
        lambda lex: list(lex(PythonLexer(), inspect.getsource(list_primes))),
    ),
    "listing partitions": (partitions, lambda split: list(split(24))),
    "sieving primes": (list_primes, lambda sieve: sieve(4000)),
    "learning irises": (sweep, _learn_irises),
}


@cached
def traces() -> dict[str, Trace]:
    """Return each program's trace."""
    found: dict[str, Trace] = {}
    for name, (function, run) in PROGRAMS.items():
        trace: Trace = []
        run(recording(function, trace))
        found[name] = trace
    return found


@cached
def miss_rates(program: str, length: int) -> tuple[float, ...]:
    """Return the shares missed by one counter a branch, one for each history, and a perceptron."""
    trace = traces()[program]
    predictors = Counters(), Counters(length), Perceptrons(length, band=2 * length)
    return tuple(sum(misses(predictor, trace)) / len(trace) for predictor in predictors)


@cached
def draw_lengths(name: str, lengths: Sequence[int], rates: Sequence[Sequence[float]]) -> Axes:
    """Draw each predictor's misses against the length of the history."""
    axes = panel("length of the history, $h$", "branches missed (%)")
    styles = [
        ("counter", ORANGE, "--"),
        ("table of counters", GREEN, "s-"),
        ("perceptron", BLUE, "o-"),
    ]
    for shares, (label, colour, line) in zip(zip(*rates, strict=True), styles, strict=True):
        axes.plot(lengths, [100 * s for s in shares], line, color=colour, label=label, ms=5)
    axes.set_xscale("log", base=2)
    axes.set_xticks(lengths, map(str, lengths))
    axes.set(title=name, ylim=(0, 140 * max(map(max, rates))))
    axes.legend(loc="upper center", ncols=2, columnspacing=1)
    return axes
