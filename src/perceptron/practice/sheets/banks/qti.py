"""A QTI 1.2 package as Canvas reads it: one quiz, with a group of questions for each topic."""

from collections.abc import Sequence
from fractions import Fraction
from hashlib import sha256
from itertools import product
from xml.etree.ElementTree import Element

from perceptron.core.numbers import Number, exact
from perceptron.practice.sheets.archive import zipped
from perceptron.practice.sheets.banks.markup import document, node
from perceptron.practice.sheets.banks.questions import PLACES, Pool, Question
from perceptron.tables.values import decimal, round_to

_MOST_PLACES = 6


def write(title: str, pools: Sequence[Pool]) -> bytes:
    """Return the zip file."""
    # Canvas replaces whatever it has already imported under the same identifier.
    quiz = f"quiz_{sha256(repr((title, pools)).encode()).hexdigest()[:16]}"
    groups = node("section", *(_group(pool, quiz) for pool in pools), ident="root_section")
    assessment = node(
        "questestinterop",
        node("assessment", groups, ident=quiz, title=title),
        xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2",
    )
    path = f"{quiz}/{quiz}.xml"
    resource = node("resource", node("file", href=path), identifier=quiz, type="imsqti_xmlv1p2")
    manifest = node(
        "manifest",
        node("metadata", node("schema", "IMS Content"), node("schemaversion", "1.1.3")),
        node("organizations"),
        node("resources", resource),
        identifier=f"{quiz}_manifest",
        xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1",
    )
    return zipped({"imsmanifest.xml": document(manifest), path: document(assessment)})


def spellings(value: Number) -> list[str]:
    """Return the ways in which a student may type `value`. Canvas compares a blank as text."""
    size = max(value, -value)
    needed = next((n for n in range(1, PLACES + 1) if round_to(size, n) == size), None)
    places = range(needed, PLACES + 1) if needed else range(PLACES, _MOST_PLACES + 1)
    # A last half may be rounded up, or to the even digit.
    padded = [
        f"{float(near):.{n}f}"
        for n in places
        for near in (Fraction(round_to(size, n)), round(Fraction(size), n))
    ]
    usual = [*filter(None, [decimal(size)]), *(form.rstrip("0").rstrip(".") for form in padded)]
    forms = [*usual, *padded, *(form[1:] for form in usual if form.startswith("0."))]
    forms += [*(form.replace(".", ",") for form in usual), str(size)]
    signs = ("-", "−") if value < 0 else ("", "+")
    return list(dict.fromkeys(sign + form for sign, form in product(signs, forms)))


def _group(pool: Pool, quiz: str) -> Element:
    selection = node(
        "selection",
        node("selection_number", str(pool.pick)),
        node("selection_extension", node("points_per_item", str(pool.marks))),
    )
    ident = f"{quiz}_{pool.topic}"
    items = (_item(each, pool.marks, f"{ident}_{n}") for n, each in enumerate(pool.questions))
    return node(
        "section", node("selection_ordering", selection), *items, ident=ident, title=pool.topic
    )


def _item(question: Question, marks: int, ident: str) -> Element:
    kind, text, responses, rules = (_choice if question.is_one_choice else _blanks)(question)
    fields = (
        node("qtimetadatafield", node("fieldlabel", label), node("fieldentry", entry))
        for label, entry in {"question_type": kind, "points_possible": str(marks)}.items()
    )
    score = node("decvar", maxvalue=100, minvalue=0, varname="SCORE", vartype="Decimal")
    always = node(
        "respcondition",
        node("conditionvar", node("other")),
        node("displayfeedback", feedbacktype="Response", linkrefid="general_fb"),
        continue_="Yes",
    )
    return node(
        "item",
        node("itemmetadata", node("qtimetadata", *fields)),
        node("presentation", _material(text, "html"), *responses),
        node("resprocessing", node("outcomes", score), always, *rules),
        node(
            "itemfeedback",
            node("flow_mat", _material(question.feedback, "html")),
            ident="general_fb",
        ),
        ident=ident,
        title=question.name,
    )


def _choice(question: Question) -> tuple[str, str, list[Element], list[Element]]:
    (ask,) = question.asks
    response = node(
        "response_lid", _options(ask.choices, 0), ident="response1", rcardinality="Single"
    )
    rule = _rule("response1", _option(0, ask.choices.index(ask.value)), "Set", 100)
    rule.set("continue", "No")
    return "multiple_choice_question", question.text, [response], [rule]


def _blanks(question: Question) -> tuple[str, str, list[Element], list[Element]]:
    accepted: list[list[str]] = []

    def blank(value: Number | str, choices: Sequence[str]) -> str:
        is_number = not isinstance(value, str) or value.lstrip("-").isdigit()
        accepted.append(spellings(exact(value)) if is_number else [str(value)])
        hint = f" (type {' or '.join(choices)})" if choices else ""
        return f"[box{len(accepted)}]{hint}"

    text, responses, rules = question.with_blanks(blank), [], []
    for n, texts in enumerate(accepted, start=1):
        name = f"response_box{n}"
        responses.append(node("response_lid", _material(f"box{n}"), _options(texts, n), ident=name))
        rules.append(_rule(name, _option(n, 0), "Add", 100 / len(accepted)))
    return "fill_in_multiple_blanks_question", text, responses, rules


def _options(texts: Sequence[str], box: int) -> Element:
    labels = (
        node("response_label", _material(text), ident=_option(box, n))
        for n, text in enumerate(texts)
    )
    return node("render_choice", *labels)


def _option(box: int, position: int) -> str:
    return f"{box + 1}{position:03}"


def _rule(response: str, option: str, action: str, score: float) -> Element:
    return node(
        "respcondition",
        node("conditionvar", node("varequal", option, respident=response)),
        node("setvar", f"{score:.4g}", varname="SCORE", action=action),
    )


def _material(text: str, kind: str = "plain") -> Element:
    return node("material", node("mattext", text, texttype=f"text/{kind}"))
