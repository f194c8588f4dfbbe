import json
from hashlib import sha256
from importlib import import_module
from pkgutil import iter_modules

import pytest

from perceptron.core.numbers import InputError
from perceptron.practice.sheets import topics
from perceptron.practice.sheets.chance import Chance
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.sheet import make_sheets
from perceptron.practice.sheets.topics.catalogue import TOPICS
from perceptron.practice.sheets.topics.topic import Topic
from perceptron.practice.sheets.versions import named, numbered


def test_choices_are_read_from_sha256():
    first = sha256(b'[7, "a"]').digest()
    expected = [int(digest.hex(), 16) % 1000 for digest in (first, sha256(first).digest())]
    chance = Chance(7, "a")
    assert [chance.below(1000), chance.below(1000)] == expected


def test_the_catalogue_lists_every_topic():
    modules = (import_module(f"{topics.__name__}.{m.name}") for m in iter_modules(topics.__path__))
    defined = {name for m in modules for name, it in vars(m).items() if isinstance(it, Topic)}
    assert defined == set(TOPICS)


def test_topics_are_taken_in_turn_and_no_problem_repeats():
    (sheet,) = make_sheets(Request(topics=("gate", "boundary"), count=49, seed=1))
    assert [topic.name for topic, _ in sheet.problems] == ["gate", "boundary"] * 24 + ["gate"]
    assert len({json.dumps(p.givens) for _, p in sheet.problems}) == 49


def test_a_students_sheet_does_not_depend_on_the_class():
    before = make_sheets(Request(seed=1, versions=named(["Ada", "Ben"])))
    after = make_sheets(Request(seed=1, versions=named(["Cy", "Ben", "Ada"])))
    assert [sheet.code for sheet in before] == [after[2].code, after[1].code]


def test_versions_differ_even_when_problems_are_scarce():
    sheets = make_sheets(Request(topics=("gate",), seed=1, versions=numbered(50)))
    assert len({tuple(p.givens["labels"]) for sheet in sheets for _, p in sheet.problems}) == 50
    # Three inputs have only 104 threshold functions.
    with pytest.raises(InputError, match="different sheets"):
        make_sheets(Request(topics=("gate",), seed=1, versions=numbered(105)))
