"""Drawing problems until they meet a request."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from perceptron.core.numbers import InputError
from perceptron.practice.sheets.chance import Chance
from perceptron.practice.sheets.draws import Draw
from perceptron.practice.sheets.parts import Problem
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.topics.topic import Topic
from perceptron.tables.records import Record
from perceptron.tables.words import counted

# A count, not a clock, so that a request is met or refused alike on every machine.
TRIES = 8000


def find_problems(
    request: Request, topics: Iterable[Topic], *key: int | str
) -> Iterator[tuple[Topic, Problem]]:
    """Yield each topic with a problem on it, none twice. The seed and `key` fix which."""
    earlier: defaultdict[str, list[Record]] = defaultdict(list)
    for position, topic in enumerate(topics):
        chance = Chance(request.seed, *key, position, topic.name)
        # Settled before the search, or the kind that is easier to find would crowd out the other.
        often = request.non_separable or topic.non_separable or "never"
        separable = bool(chance.below(2)) if often == "sometimes" else often == "never"
        draw = Draw(chance, request, separable, earlier[topic.name])
        drawn = (topic.make(draw) for _ in range(TRIES))
        problem = next((p for p in drawn if p and p.givens not in draw.earlier), None)
        if problem is None:
            raise InputError(_refusal(topic.name, draw))
        earlier[topic.name].append(problem.givens)
        yield topic, problem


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
