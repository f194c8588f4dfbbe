"""Banks are read and marked here as the platforms do it, with answers worked from the text."""

import re
from dataclasses import replace
from fractions import Fraction
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import lxml.html
import pytest

from perceptron import Convention, Notation
from perceptron.practice.sheets.banks.qti import spellings
from perceptron.practice.sheets.bundle import make_bundle
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.topics.catalogue import TOPICS
from perceptron.practice.sheets.versions import numbered

TITLE = 'Week 1/2 <b>&"'
CLOZE = re.compile(r"\{1:(NUMERICAL|MULTICHOICE):([^{}#]+)\}")


def bank(format, request, size=6, seed=1):
    request = replace(request, seed=seed, versions=numbered(size), title=TITLE)
    (content,) = make_bundle(request, format).files.values()
    return content


def words(markup):
    return lxml.html.fromstring(markup).text_content().replace("\xa0", " ").replace("−", "-")


def moodle_box(kind, options):
    if kind == "MULTICHOICE":
        (right,) = (option[1:] for option in options.split("~") if option.startswith("="))
        return lambda typed: typed == right
    value, tolerance = map(Fraction, re.fullmatch(r"=(-?[\d.]+):([\d.]+)", options).groups())
    return lambda typed: abs(Fraction(typed) - value) <= tolerance


def from_moodle(request, **size):
    """Yield each question's HTML, a test for each box, any options, and the feedback."""
    for question in ElementTree.fromstring(bank("moodle", request, **size)):
        text, feedback = (
            question.findtext(f"{t}/text") for t in ("questiontext", "generalfeedback")
        )
        if question.get("type") == "cloze":
            assert "{" not in CLOZE.sub("", text)
            yield text, [moodle_box(*box) for box in CLOZE.findall(text)], {}, feedback
        elif question.get("type") == "multichoice":
            answers = question.findall("answer")
            options = {words(a.findtext("text")): a.get("fraction") == "100" for a in answers}
            yield text, [], options, feedback


def quiz_in(package):
    with ZipFile(BytesIO(package)) as archive:
        (file,) = ElementTree.fromstring(archive.read("imsmanifest.xml")).findall(".//{*}file")
        return ElementTree.fromstring(archive.read(file.get("href")))


def from_canvas(request, **size):
    for item in quiz_in(bank("qti", request, **size)).findall(".//{*}item"):
        text = item.findtext("{*}presentation/{*}material/{*}mattext")
        feedback = item.findtext("{*}itemfeedback[@ident='general_fb']//{*}mattext")
        labels = {
            response.get("ident"): {
                label.get("ident"): label.findtext(".//{*}mattext")
                for label in response.findall(".//{*}response_label")
            }
            for response in item.findall(".//{*}response_lid")
        }
        if item.findtext(".//{*}fieldentry") == "multiple_choice_question":
            right = item.findtext(".//{*}varequal")
            yield text, [], {t: i == right for i, t in labels["response1"].items()}, feedback
            continue
        boxes = [labels.pop(f"response_{name}") for name in re.findall(r"\[(\w+)\]", text)]
        assert not labels
        yield text, [set(box.values()).__contains__ for box in boxes], {}, feedback


both = pytest.mark.parametrize("read", [from_moodle, from_canvas])


def entries(text):
    return [Fraction(entry) for entry in text.split(",")]


def typed(number):
    return f"{float(round(number, 3)):g}"


@both
def test_every_question_can_be_marked_and_has_its_solution(read):
    questions = list(read(Request([*TOPICS])))
    assert len({text for text, *_ in questions}) == len(questions) == 6 * len(TOPICS)
    for text, boxes, options, feedback in questions:
        assert boxes or list(options.values()).count(True) == 1 < len(options)
        assert not re.search(r"draw it|Prove|Show that|Write the inequality|ending shows", text)
        assert not re.search(r"<svg|\\|fraction|Marks:", text + feedback)
        assert len(words(feedback)) > 40


@both
def test_a_boundary_worked_from_the_question_earns_its_marks(read):
    for text, boxes, _, _ in read(Request(("boundary",)), size=40):
        w, b = re.search(r"w = \((.*?)\) and b = (-?\d+)", words(text)).groups()
        (w1, w2), b = entries(w), int(b)
        answers = [-w1 / w2, -b / w2]
        assert boxes[2]("above") == (w2 > 0) != boxes[2]("below")
        for box, answer in zip(boxes, answers, strict=False):
            assert box(typed(answer)) and box(f"{float(answer):.3f}")
            assert not box(typed(answer + Fraction(2, 1000))) and not box(typed(-answer))


@both
def test_an_update_is_marked_in_the_lecturers_notation(read):
    request = Request(("update",), None, Convention(rate="1/3"), Notation(True, threshold=True))
    for text, boxes, _, _ in read(request, size=20):
        pattern = r"w = \((.*?)\) and θ = (\S+)\. The row x = \((.*?)\), y = (-?1)"
        (w1, w2), (theta,), (x1, x2), (y,) = map(entries, re.search(pattern, words(text)).groups())
        answers = [w1 * x1 + w2 * x2 - theta, w1 + y * x1 / 3, w2 + y * x2 / 3, theta - y / 3]
        assert all(box(typed(answer)) for box, answer in zip(boxes[:-1], answers, strict=True))


@both
def test_exactly_the_marked_unit_fits_a_gate(read):
    for text, _, options, _ in read(Request(("gate",)), size=30):
        cells = lxml.html.fromstring(text).xpath("//tbody/tr")
        rows = [[int(cell.text_content()) for cell in row][1:] for row in cells]
        assert len(options) == 4
        for option, is_marked_right in options.items():
            w, (b,) = map(entries, re.fullmatch(r"w = \((.*)\) and b = (.*)", option).groups())
            scores = (sum(a * c for a, c in zip(w, row, strict=False)) + b for row in rows)
            assert ([z >= 0 for z in scores] == [row[-1] for row in rows]) == is_marked_right


def test_canvas_picks_from_a_group_for_each_topic_and_keeps_two_imports_apart():
    request = Request(("trace", "concepts"), count=3)
    first, second = (quiz_in(bank("qti", request, seed=seed)) for seed in (1, 2))
    assert first[0].get("title") == TITLE
    assert [
        (g.findtext(".//{*}selection_number"), g.findtext(".//{*}points_per_item"))
        for g in first.findall(".//{*}section/{*}section")
    ] == [("2", "8"), ("1", "1")]
    idents = [item.get("ident") for quiz in (first, second) for item in quiz.findall(".//{*}item")]
    assert len(set(idents)) == len(idents) == 24


def test_a_title_stays_one_category_in_moodle():
    path = ElementTree.fromstring(bank("moodle", Request(("gate",)))).findtext(".//category/text")
    assert path == '$course$/top/Week 1 // 2 &lt;b&gt;&amp;"/gate'


def test_a_scarce_topic_gives_what_it_has_and_says_so():
    made = make_bundle(Request(("concepts",), seed=1, versions=numbered(40)), "moodle")
    assert "16 questions" in made.summary and "only 16" in made.notes[0]


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        (0, "0 0.0 0.000", "1 0.001"),
        (-10, "-10 −10 -10.0 -10.000", "10 -1"),
        (Fraction(1, 2), "0.5 .5 +0.5 0,5 0.50 0.500 1/2", "-0.5 1 0"),
        (Fraction(-2, 3), "-0.667 -.667 -0.6667 -0.666667 -2/3", "-0.67 -0.666 0.667"),
        (Fraction(1, 16), "0.0625 0.063 0.062 1/16", "0.06 0.064"),
    ],
)
def test_the_spellings_of_a_number(value, right, wrong):
    assert set(right.split()) <= set(spellings(value))
    assert not set(wrong.split()) & set(spellings(value))
