"""Multiple choice on the ideas. Each answer holds under every convention."""

from typing import NamedTuple

from perceptron.practice.sheets.draws import Draw
from perceptron.practice.sheets.parts import Ask, Problem
from perceptron.practice.sheets.topics.topic import topic

_LETTERS = "abcd"


class Concept(NamedTuple):
    """A question, its answer, three wrong answers, and the reason."""

    stem: str
    right: str
    wrong: tuple[str, str, str]
    reason: str


# A seed picks by position, so any change to the length or order of this list changes its sheet.
CONCEPTS = (
    Concept(
        "A unit's weights and bias are all multiplied by $3$. What happens to the line on which "
        "its score is zero?",
        "It stays where it is",
        ("It becomes steeper", "It moves away from the origin", "It moves towards the origin"),
        "Every score is tripled, so the points that score zero are the same as before.",
    ),
    Concept(
        "A unit with two inputs has its bias raised, and its weights kept. What happens to its "
        "boundary?",
        "It shifts, and keeps its direction",
        ("It turns about the origin", "It stays, but its sides are swapped", "It bends"),
        "The weights alone fix the boundary's direction. The bias says how far along them it lies.",
    ),
    Concept(
        "How is the vector of a unit's weights, without its bias, related to its boundary?",
        "At right angles, pointing to class 1",
        (
            "At right angles, pointing away from class 1",
            "Along it, with class 1 on the left",
            "Along it, with class 1 on the right",
        ),
        "A move along the boundary leaves the score at zero, so its dot product with the weights "
        "is zero. A move along the weights raises the score.",
    ),
    Concept(
        "Which function of two binary inputs can no single threshold unit compute?",
        "Output 1 when the inputs are equal",
        (
            "Output 1 unless both inputs are 1",
            "Output 1 when neither input is 1",
            "Output 1 when only the first input is 1",
        ),
        "The segment between the two rows of one class crosses the segment between the two of "
        "the other, so no line parts them. Each other function cuts off one corner of the square.",
    ),
    Concept(
        "The perceptron rule, with every weight and the bias learning, has just updated on a wrong "
        "row. What is certain about that row?",
        "Its score has moved towards its own side",
        (
            "It is now on its own side of the boundary",
            "It is now exactly on the boundary",
            "It will never cause another update",
        ),
        "The score moves the right way by the size of the step times the point's squared length, "
        "which may be too little. Later updates can also move it back.",
    ),
    Concept(
        "The classic rule, with no dead band, starts with its weights and bias at zero. What does "
        "halving its rate change?",
        "Only the size of the weights and bias",
        (
            "The number of updates, which doubles",
            "The last boundary, which has a wider margin",
            "The rows that cause the updates",
        ),
        "At each step the weights and bias are half of what they were. Every score keeps its sign, "
        "so the same rows cause the same updates.",
    ),
    Concept(
        "The rule is run on rows that a unit can separate, with every weight and the bias "
        "learning. What does the convergence theorem promise?",
        "Finitely many updates",
        (
            "The separator with the widest margin",
            "Fewer wrong rows after each epoch",
            "The same unit for any order of the rows",
        ),
        "The theorem bounds the number of updates. It does not say which separator is found, and "
        "the number of wrong rows can rise on the way.",
    ),
    Concept(
        "The margin of a set of rows is halved, and their radius is kept. What happens to the "
        r"mistake bound $R^2 / \gamma^2$?",
        "It is multiplied by four",
        ("It is multiplied by two", "It is divided by two", "It is divided by four"),
        "The margin is squared, and is in the denominator.",
    ),
    Concept(
        "The rule has run for a thousand epochs on a new table, and is still updating. What does "
        "that alone show?",
        "Nothing certain about separability",
        (
            "That no unit separates the rows",
            "That the rate is too large to converge",
            "That some of the labels are wrong",
        ),
        "Rows with a very small margin can need any number of updates, so a long run fits both "
        "answers.",
    ),
    Concept(
        "Which of these proves that no unit separates two classes?",
        "A point in the convex hulls of both",
        (
            "Two classes of very different sizes",
            "More rows than there are weights",
            "A unit that gets half of the rows wrong",
        ),
        "A weighted average of rows has that average of their scores. So a point in both hulls "
        "would have to lie on both sides of the boundary.",
    ),
    Concept(
        "What does the pocket algorithm return?",
        "The best unit that it has seen",
        (
            "The mean of all the units that it has seen",
            "The unit left by the last update",
            "The unit with the shortest weights",
        ),
        "It runs the usual rule, and keeps aside the best unit so far. On rows with no separator "
        "the last unit can be a poor one.",
    ),
    Concept(
        "What does ADALINE compare with the label, where the perceptron compares its output?",
        "The score",
        ("The length of the weights", "The sign of the score", "The mean of the inputs"),
        "It descends the squared difference between score and label, so a row on its own side can "
        "still cause an update.",
    ),
    Concept(
        "What does a kernel give?",
        "The dot product of two points' features",
        (
            "The list of all of one point's features",
            "The distance from a point to the boundary",
            "The number of updates that a row has caused",
        ),
        "The dual form needs the features only inside dot products, so they are never listed.",
    ),
    Concept(
        "Why can gradient descent not train a network of threshold units?",
        "The step's slope is zero wherever it has one",
        (
            "Such a network has only linear boundaries",
            "Such a network has too many weights",
            "The step's slope is the same as the score",
        ),
        "A small change to a weight nearly always changes no output, so the slope of the loss "
        "gives no direction.",
    ),
    Concept(
        "A network's hidden units pass on their scores unchanged, and its output is a threshold "
        "unit. What can it compute?",
        "Only what a single unit can",
        (
            "XOR, but not the parity of three inputs",
            "Any function of binary inputs",
            "Any convex region of the plane",
        ),
        "A weighted sum of weighted sums is again a weighted sum of the inputs.",
    ),
    Concept(
        "What does back-propagation compute?",
        "The slope of the loss for each weight",
        (
            "The right label for each hidden unit",
            "The weights that have the least loss",
            "The inputs that gave a certain output",
        ),
        "It applies the chain rule from the output backwards. Gradient descent then uses the "
        "slopes, and may stop short of the least loss.",
    ),
)


@topic("Multiple choice", {"the right choice": 1}, stands_alone=True)
def concepts(draw: Draw) -> Problem | None:
    """Chooses one answer of four, on an idea from any chapter as far as hidden layers."""
    number = draw.chance.below(len(CONCEPTS))
    if any(givens["question"] == number for givens in draw.earlier):
        return None
    concept = CONCEPTS[number]
    options = draw.chance.sample([concept.right, *concept.wrong], len(_LETTERS))
    choices = [f"({letter}) {option}" for letter, option in zip(_LETTERS, options, strict=True)]
    right = options.index(concept.right)
    return Problem(
        [concept.stem, *choices],
        [f"{choices[right]}. {concept.reason}"],
        {"question": number, "options": options},
        {"option": right, "letter": _LETTERS[right]},
        [Ask("Choice", choices[right], choices)],
        room=0,
        online=[concept.stem],
    )
