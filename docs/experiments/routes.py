"""The weeks of the two routes through the course."""

from typing import NamedTuple

from perceptron.practice.sheets.topics.catalogue import TOPICS
from perceptron.tables.words import listed

_CHAPTERS = {
    1: ("01-mcculloch-pitts", "The McCulloch-Pitts neuron"),
    2: ("02-weights-and-bias", "Weights and bias"),
    3: ("03-geometry", "Geometry"),
    4: ("04-boolean-functions", "Boolean functions and the error surface"),
    5: ("05-learning-rule", "The learning rule"),
    6: ("06-convergence", "The convergence theorem"),
    7: ("07-no-line", "When no line exists"),
    8: ("08-capacity", "What one unit can do"),
    9: ("09-rosenblatt", "Rosenblatt"),
    10: ("10-minsky-papert", "Minsky and Papert"),
    11: ("11-afterwards", "What happened next"),
    12: ("12-variants", "Better perceptrons"),
    13: ("13-kernels", "Features and kernels"),
    14: ("14-sigmoid", "From step to sigmoid"),
    15: ("15-hidden-layers", "Hidden layers"),
    16: ("16-generalisation", "Rows it has never seen"),
    17: ("17-today", "The perceptron at work today"),
}
_DECKS = {
    "lecture-1": "What a unit computes",
    "lecture-2": "How it learns",
    "lecture-3": "When it works",
    "lecture-4": "What comes next",
    "history": "The story, and the record",
}
_CLASS_WORK = {
    "workout": "[the workout](workout.md)",
    "playground": "[the playground](playground.md)",
    "tutor": "[the tutor](tutor.md)",
    "mark-one": "[the simulated Mark I](../chapters/09-rosenblatt.md)",
    "first-perceptron": "[the first lab](../labs/first-perceptron.ipynb)",
    "penguins": "[the penguins lab](../labs/penguins.ipynb)",
    "digits": "[the digits lab](../labs/digits.ipynb)",
    "backpropagation": "[the back-propagation lab](../labs/backpropagation.ipynb)",
}


class Week(NamedTuple):
    """What to read, show, do and set. A `note` is on the reading, and `part` on the class work."""

    title: str
    chapters: tuple[int, ...]
    deck: str
    work: str
    topics: str
    note: str = ""
    part: str = ""
    no_line: str = ""


SHORT = (
    Week(
        "What a unit computes",
        (2, 3),
        "lecture-1",
        "workout",
        "forward,boundary,distance",
        part="its first level",
    ),
    Week("How it learns", (4, 5), "lecture-2", "playground", "gate,update,trace"),
    Week(
        "When it works",
        (6, 7),
        "lecture-3",
        "first-perceptron",
        "bound,separability",
        note="Stop after the theorem's proof in one, and after convex hulls in the other.",
    ),
    Week("What comes next", (14, 15), "lecture-4", "workout", "adaline,backprop", part="the rest"),
)
LONG = (
    Week("The unit", (1, 2), "lecture-1", "workout", "forward", part="its first level"),
    Week("Lines and gates", (3, 4), "lecture-1", "tutor", "boundary,distance,gate"),
    Week("Learning", (5,), "lecture-2", "first-perceptron", "update,trace"),
    Week("Why it stops", (6,), "lecture-3", "penguins", "bound"),
    Week("Limits", (7, 8), "lecture-3", "playground", "trace,separability", no_line="sometimes"),
    Week("The first machine", (9,), "history", "mark-one", "update,trace"),
    Week("The critics", (10, 11), "history", "workout", "gate,separability", part="the rest"),
    Week("Variants", (12,), "", "digits", "multiclass", part="but not its last task"),
    Week("Curves", (13, 14), "lecture-4", "digits", "dual,kernel,adaline", part="its last task"),
    Week("Networks", (15,), "lecture-4", "backpropagation", "backprop,concepts"),
    Week("New rows", (16, 17), "", "tutor", "bound,multiclass,concepts", part="to revise"),
)


def address(chapter: int) -> str:
    """Return a chapter's file, from a practice page."""
    return f"../chapters/{_CHAPTERS[chapter][0]}.md"


def show(weeks: tuple[Week, ...]) -> None:
    """Print a numbered list, with the links of each week."""
    for number, week in enumerate(weeks, start=1):
        lines = [
            f"{number}. **{week.title}.**",
            f"Read {listed(map(_chapter, week.chapters))}. {week.note}",
            f"Slides: [{_DECKS[week.deck]}](../slides/{week.deck}.md)." if week.deck else "",
            f"In class: {', '.join(filter(None, [_CLASS_WORK[week.work], week.part]))}.",
            f"Sheet: {_sheet(week)}.",
        ]
        print("<br>".join(filter(None, lines)), end="\n\n")


def _chapter(number: int) -> str:
    return f"[{_CHAPTERS[number][1]}]({address(number)})"


def _sheet(week: Week) -> str:
    topics = [TOPICS[name].name for name in week.topics.split(",")]
    fills = f'data-topics="{week.topics}" data-no-line="{week.no_line}"'
    return f"[{', '.join(topics)}](#fresh-problem-sheets){{ {fills} }}"
