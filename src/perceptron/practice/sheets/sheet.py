"""Drawing problems until they meet a request, and setting them out as a sheet and its key."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256

from perceptron.core.numbers import InputError
from perceptron.practice.sheets.chance import Chance
from perceptron.practice.sheets.dialect import Dialect
from perceptron.practice.sheets.draws import Draw
from perceptron.practice.sheets.parts import Block, Document, Plot, Problem, Section
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.topics.catalogue import CATALOGUE
from perceptron.practice.sheets.versions import Version
from perceptron.tables.records import convention_record
from perceptron.tables.words import counted

DEFAULT_TITLE = "The perceptron: problem sheet"
# Counts, not a clock, so that a request is met or refused alike on every machine.
TRIES = 8000
_REDRAWS = 200
# What a sheet's code always depends on. Any other choice counts only when it is made.
_CODED = ("rate", "weights", "bias", "use_bias", "tie", "order", "band", "doubled")
_USE_THE_RULE = {"update", "trace", "bound", "dual"}


@dataclass(frozen=True)
class Sheet:
    """The problems of one version."""

    request: Request
    seed: int
    version: Version
    problems: tuple[Problem, ...]

    @property
    def fingerprint(self) -> str:
        """A digest of the questions."""
        record, written = convention_record(self.request.convention), self.request.notation
        rule = [{name: record[name] for name in _CODED}, written.threshold]
        rule += ["signed labels"] * written.signed_labels
        rule += [name for name in ("fixed_bias", "undecided") if record[name]]
        rule += [written.fold] * bool(written.fold)
        givens = [(problem.topic, problem.givens) for problem in self.problems]
        return sha256(json.dumps([rule, givens]).encode()).hexdigest()

    @property
    def code(self) -> str:
        """What pairs a sheet with its key. The seed would let a student make the key."""
        return self.fingerprint[:6].upper()

    @property
    def marks(self) -> int:
        """What the whole sheet is worth."""
        return sum(CATALOGUE[problem.topic].marks for problem in self.problems)

    def questions(self, title: str = DEFAULT_TITLE) -> Document:
        """Return what the student is given."""
        details = [f"Name: {self.version.name or '.' * 50}", *self._details()]
        sections = [
            _asked(number, problem, problem.question, problem.room)
            for number, problem in enumerate(self.problems, start=1)
        ]
        return Document(title, details, [self._conventions(), *sections], f"Sheet {self.code}")

    def key(self, title: str = DEFAULT_TITLE) -> Document:
        """Return the questions again, each with its worked solution and its marks."""
        name = [f"Name: {self.version.name}"] if self.version.name else []
        sections = [self._conventions()]
        for number, problem in enumerate(self.problems, start=1):
            question = [block for block in problem.question if not isinstance(block, Plot)]
            sections.append(_asked(number, problem, question))
            sections.append(Section("", [*problem.solution, marking(problem)]))
        details = [*name, *self._details(), f"Seed {self.seed}"]
        return Document(f"{title} (key)", details, sections, f"Key {self.code}")

    def conventions(self) -> list[str]:
        """Return the paragraphs that define all that the problems take for granted."""
        return conventions(self.request, self.request.plan)

    def _conventions(self) -> Section:
        return Section("Conventions", self.conventions())

    def _details(self) -> list[str]:
        numbered = self.version.number and not self.version.name
        version = [f"Version {self.version.number}"] * bool(numbered)
        return [*version, counted(self.marks, "mark"), f"Sheet {self.code}"]


def conventions(request: Request, topics: Sequence[str]) -> list[str]:
    """Return the paragraphs that define all that problems on `topics` take for granted."""
    say = Dialect.of(request)
    return [say.the_unit(), *[say.the_rule()] * bool(_USE_THE_RULE.intersection(topics))]


def marking(problem: Problem) -> str:
    """Return the paragraph that tells a marker how the marks are divided."""
    parts = "; ".join(
        f"{marks} for {part}" for part, marks in CATALOGUE[problem.topic].scheme.items()
    )
    return f"Marks: {parts}. {problem.for_marker}".strip()


def _asked(number: int, problem: Problem, blocks: Sequence[Block], room: int = 0) -> Section:
    marks = counted(CATALOGUE[problem.topic].marks, "mark")
    return Section(f"{number}. {problem.title}", blocks, room, marks)


def make_sheets(
    request: Request, seed: int, versions: Sequence[Version] = (Version(),)
) -> list[Sheet]:
    """Return a different sheet for each version.

    A sheet depends on its own name or number, and on no other, unless it would repeat one.
    """
    sheets: dict[str, Sheet] = {}
    for version in versions:
        for redraw in range(_REDRAWS):
            problems = _problems(request, (seed, version.name or version.number, redraw))
            sheet = Sheet(request, seed, version, problems)
            if sheets.setdefault(sheet.fingerprint, sheet) is sheet:
                break
        else:
            raise InputError(
                f"only {len(sheets)} different sheets of this kind were found; ask for more "
                "problems or more topics"
            )
    return list(sheets.values())


def make_pool(request: Request, seed: int, topic: str, size: int) -> list[Problem]:
    """Return `size` different problems on `topic`, or as many as can be found."""
    pool: list[Problem] = []
    for position in range(size):
        draw = _draw(request, (seed, "pool", position), topic, pool)
        if found := _search(topic, draw):
            pool.append(found)
        elif len(pool) < request.plan.count(topic):
            raise InputError(_refusal(topic, draw))
        else:
            break
    return pool


def _problems(request: Request, key: tuple[int | str, ...]) -> tuple[Problem, ...]:
    problems: list[Problem] = []
    for position, topic in enumerate(request.plan):
        draw = _draw(request, (*key, position), topic, problems)
        if not (found := _search(topic, draw)):
            raise InputError(_refusal(topic, draw))
        problems.append(found)
    return tuple(problems)


def _draw(request: Request, key: tuple[int | str, ...], topic: str, others: list[Problem]) -> Draw:
    chance = Chance(*key, topic)
    # Settled before the search, or the kind that is easier to find would crowd out the other.
    often = request.non_separable or ("sometimes" if topic == "separability" else "never")
    separable = bool(chance.below(2)) if often == "sometimes" else often == "never"
    return Draw(chance, request, separable, [p.givens for p in others if p.topic == topic])


def _search(topic: str, draw: Draw) -> Problem | None:
    drawn = (CATALOGUE[topic].make(draw) for _ in range(TRIES))
    return next((p for p in drawn if p and p.givens not in draw.earlier), None)


def _refusal(topic: str, draw: Draw) -> str:
    request, found = draw.request, len(draw.earlier)
    wanted, remedies = "", ["a smaller --count"] * bool(found)
    if topic == "trace":
        ending = "converges" if draw.separable else "cycles"
        least, most = request.updates
        wanted = f" that {ending} after {f'{least} to ' * (least < most)}{counted(most, 'update')}"
        remedies += ["another range of --updates", "other --rows"]
    if topic in ("update", "trace", "dual"):
        if request.ties != "sometimes" and topic != "dual":
            wanted += f" with{'out' * (request.ties == 'never')} a tie"
            remedies.append("--ties sometimes")
        remedies.append("another rate, start or band")
    return (
        f"{TRIES:,} tries gave no {'further ' * bool(found)}'{topic}' problem{wanted}; "
        f"try {', or '.join(remedies)}"
    )
