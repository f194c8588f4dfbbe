"""Problems as a platform can ask them: only numbers that have one right value, and choices."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from perceptron.core.examples import Examples
from perceptron.core.numbers import InputError, Number
from perceptron.core.unit import Unit
from perceptron.practice.sheets.chance import Chance
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.formats.html_maths import plain_words, unstyled
from perceptron.practice.sheets.parts import Ask, Block, Plot, Problem
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.search import find_problems
from perceptron.practice.sheets.topics.catalogue import TOPICS, planned
from perceptron.practice.sheets.topics.topic import Topic
from perceptron.tables.cells import tex_cell
from perceptron.tables.formats import html_lines
from perceptron.tables.table import Table

POOL = 20
# A longer decimal may be rounded to this many places.
PLACES = 3
_HOW_TO_TYPE = f"Type each number as a plain decimal. You may round one to {PLACES} places."
_WRONG_UNITS = 3

# A platform's markup for a box, from its right answer and the choices, if it has any.
Blank = Callable[[Number | str, Sequence[str]], str]


@dataclass(frozen=True)
class Question:
    """One version of a problem. `text` and `feedback` are HTML that needs no style sheet."""

    name: str
    text: str
    asks: Sequence[Ask]
    feedback: str

    @property
    def is_one_choice(self) -> bool:
        """Whether it is plain multiple choice."""
        return len(self.asks) == 1 and bool(self.asks[0].choices)

    def with_blanks(self, blank: Blank) -> str:
        """Return the text, followed by a line of boxes for each part."""
        lines = [f"<p>{_HOW_TO_TYPE}</p>"]
        for ask in self.asks:
            if isinstance(ask.value, tuple):
                boxes = f"({', '.join(blank(entry, ()) for entry in ask.value)})"
            else:
                boxes = blank(ask.value, ask.choices)
            lines.append(f"<p>{unstyled(ask.prompt)} {boxes}</p>")
        return self.text + "".join(lines)


@dataclass(frozen=True)
class Pool:
    """The versions of a topic, of which each student is given `pick`."""

    topic: str
    marks: int
    pick: int
    questions: Sequence[Question]


def pool_size(request: Request) -> int:
    """Return how many versions of each topic are wanted."""
    first, *_ = request.versions
    if first.name:
        raise InputError(
            "the platform gives each student a version, so a bank takes no names; give the number "
            "of versions of each topic"
        )
    return len(request.versions) if first.number else max(POOL, *_picks(request).values())


def make_pools(request: Request) -> list[Pool]:
    """Return a pool for each topic. One whose problems are scarce is smaller than was wanted."""
    size, pools = pool_size(request), []
    for name, pick in _picks(request).items():
        if pick > size:
            raise InputError(f"a quiz needs {pick} versions of '{name}', so {size} are too few")
        topic, problems = TOPICS[name], []
        try:
            for _, problem in find_problems(request, [topic] * size, "pool"):
                problems.append(problem)
        except InputError:
            if len(problems) < pick:
                raise
        questions = [_question(request, topic, p, n) for n, p in enumerate(problems, start=1)]
        pools.append(Pool(name, topic.marks, pick, questions))
    return pools


def _picks(request: Request) -> Counter[str]:
    return Counter(topic.name for topic in planned(request))


def _question(request: Request, topic: Topic, problem: Problem, number: int) -> Question:
    say, asks = request.dialect, problem.asks
    if problem.fits is not None:
        unit = Unit(problem.answer["weights"], problem.answer["bias"])
        asks = [_which_unit(say, unit, problem.fits, Chance(request.seed, topic.name, number))]
    stated = [] if topic.stands_alone else say.conventions(topic.uses_rule)
    text = _html([*stated, *(problem.online or problem.question)])
    return Question(f"{topic.name} {number:03}", text, asks, _html(problem.solution))


def _which_unit(say: Dialect, right: Unit, rows: Examples, chance: Chance) -> Ask:
    """A platform cannot test a student's own unit, so it offers one that fits among near misses.

    They are misses of one another too, or the right one would stand out as their centre.
    """
    units = [right]
    while len(units) <= _WRONG_UNITS:
        near = chance.choice(list(_neighbours(chance.choice(units), say.rule.use_bias)))
        if near not in units and any(say.rule.output(near.score(x)) != y for x, y in rows):
            units.append(near)
    choices = [plain_words(say.given(unit)) for unit in units]
    return Ask("Unit", choices[0], chance.sample(choices, len(choices)))


def _neighbours(unit: Unit, use_bias: bool) -> Iterator[Unit]:
    entries = [*unit.weights, unit.bias]
    for j, sign in product(range(len(unit.weights) + use_bias), (-1, 1)):
        step = sign * max(max(unit.weights), -min(unit.weights))
        *weights, bias = (entry + step * (i == j) for i, entry in enumerate(entries))
        yield Unit(weights, bias)


def _html(blocks: Iterable[Block]) -> str:
    """Platforms strip drawings out, and no answer depends on one."""
    shown = (block for block in blocks if not isinstance(block, Plot))
    return "".join(f"<p>{unstyled(b)}</p>" if isinstance(b, str) else _table(b) for b in shown)


def _table(table: Table) -> str:
    markup = "".join(html_lines(table, lambda cell: unstyled(tex_cell(cell))))
    return markup.replace("<table>", '<table border="1" cellpadding="4">')
