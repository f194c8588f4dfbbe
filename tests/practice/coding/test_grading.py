"""The grader, on a task small enough to check by eye."""

import sys
from fractions import Fraction

import numpy as np
import pytest

from perceptron.practice.coding.grading import grade, planted
from perceptron.practice.coding.trials import same

SOLUTION = "def f(w, b):\n    return [2 * v for v in w], b + 1\n"
TESTS = [("f([1, 2], 0)", "([2, 4], 1)"), ("f([0], 5)", "([0], 6)"), ("f([], -1)", "([], 0)")]
BUGS = [{"2 * v": "3 * v"}, {"b + 1": "b - 1"}, {"return": "while not w: pass\n    return"}]


def graded(source):
    return grade(source, TESTS, SOLUTION, BUGS)


@pytest.mark.parametrize(
    "source",
    [
        SOLUTION,
        "def f(w, b):\n    return [tuple(v + v for v in w), b + 0.1 * 3 + 0.7]",
        "from fractions import Fraction\nf = lambda w, b: ([Fraction(4 * v, 2) for v in w], b + 1)",
        "def f(w, b):\n    w[:] = [2 * v for v in w]\n    return w, b + 1",
        "def f(w, b):\n    return 2 * __import__('numpy').array(w), b + 1",
    ],
)
def test_any_correct_function_passes(source):
    report = graded(source)
    assert (report["passed"], report["message"]) == (True, "All 3 tests pass.")


def test_the_first_failure_is_shown_with_what_it_printed():
    report = graded("def f(w, b):\n    print('b is', b)\n    return [2 * v for v in w], 1")
    assert report == {
        "passed": False,
        "message": "Your code passes 1 of the 3 tests.",
        "details": "Test:     f([0], 5)\nExpected: ([0], 6)\nReturned: ([0], 1)\n"
        "It printed:\nb is 5",
        "bugs": [],
    }


@pytest.mark.parametrize(
    ("body", "bugs"),
    [
        ("return [v + v + v for v in w], b + 1", [0]),
        ("return [v + v for v in w], -(1 - b)", [1]),
        ("return [v + v + v for v in w], -(1 - b)", [0, 1]),
        ("while len(w) == 0: b += 1\n    return [v + v for v in w], b + 1", [2]),
        # Like the first bug on the first test alone.
        ("return [3 * v for v in w], 1", []),
    ],
)
def test_a_bug_is_named_only_if_it_explains_every_result(body, bugs):
    assert graded(f"def f(w, b):\n    {body}")["bugs"] == bugs


@pytest.mark.parametrize(
    ("source", "message", "detail"),
    [
        ("", "function named f", ""),
        ("f = 3", "function named f", ""),
        ("def f(:", "stops with an error", "SyntaxError"),
        ("raise SystemExit", "stops with an error", "SystemExit"),
        ("def f(w, b): pass", "is a return missing?", "Returned: None"),
        ("def f(w): pass", "stops with an error", "takes 1 positional argument"),
        ("def f(w, b):\n    return w[9]", "stops with an error", "line 2, in f\n    return w[9]"),
        ("def f(w, b): return f(w, b)", "stops with an error", "RecursionError"),
        ("def f(w, b): return [2, 4], 10**5000", "passes 0", "too long to show"),
        ("def f(w, b): return [2, 4], float('nan')", "passes 0", "nan"),
        # Python 3.11 cannot trace `while True: pass`. The browser's can, and is tested on it.
        ("while True: n = 1", "Does every loop end?", ""),
        ("def f(w, b):\n    while True: print('again')", "Does every loop end?", "again"),
    ],
)
def test_broken_code_gets_a_short_explanation(source, message, detail):
    tracer = sys.gettrace()
    report = graded(source)
    assert not report["passed"]
    assert message in report["message"]
    assert detail in report["details"]
    assert len(report["details"]) < 3000
    assert "perceptron" not in report["details"]
    assert sys.gettrace() is tracer


@pytest.mark.parametrize(
    ("value", "expected", "agrees"),
    [
        (Fraction(3, 4), 0.75, True),
        (True, 1, True),
        (0.7501, 0.75, False),
        ("1", 1, False),
        ([1], 1, False),
        (np.array([1, 1]), 1, False),
        (np.array([[1.0, 2]]), [(1, 2)], True),
        ([1, 2], [1, 2, 3], False),
        (None, 0, False),
    ],
)
def test_which_results_are_the_same(value, expected, agrees):
    assert same(value, expected) is agrees


def test_an_edit_that_finds_nothing_plants_nothing():
    assert planted("a + b", {"+": "-"}, {"b": "c"}) == "a - c"
    assert planted("a + b", {"+": "-"}, {"+": "*"}) is None
