"""The labs' checks, on answers written as students write them."""

from fractions import Fraction
from inspect import getsource

import numpy as np
import pytest

from perceptron import InputError
from perceptron.data.datasets import iris, penguins
from perceptron.labs import Lab
from perceptron.labs.functions import FunctionTask
from perceptron.labs.in_page import mark
from perceptron.learners.network import Network
from perceptron.practice.coding.grading import planted

LABS = "first-perceptron", "penguins", "digits", "backpropagation"
FUNCTIONS = [
    (lab, number, task)
    for lab in LABS
    for number, task in enumerate(Lab(lab).tasks, start=1)
    if isinstance(task, FunctionTask)
]
FLOWERS = iris()
SEPALS, PETALS, Y = FLOWERS.X[:100, :2], FLOWERS.X[:100, 2:], np.repeat([0, 1], 50)
INK = np.array([[0, 3, 0, 0, 1], [0, 1, 0, 2, 1]])

FIT = """
def fit(X, y, rate=1, max_epochs=100):
    w, b, history = [0] * len(X[0]), 0, []
    while len(history) < max_epochs:
        count = 0
        for i in range(len(X)):
            output = 1 if np.dot(w, X[i]) + b >= 0 else 0
            if output != y[i]:
                for j in range(len(w)):
                    w[j] += rate * (y[i] - output) * X[i][j]
                b += rate * (y[i] - output)
                count += 1
        history.append(count)
        if count == 0:
            break
    return w, b, history
"""


pytestmark = pytest.mark.filterwarnings("error")


def verdict(lab, task, *answer):
    checker = Lab(lab)
    checker.check(task, *answer)
    return checker.verdicts[task]


def in_page(source):
    return mark("first-perceptron", "import numpy as np", source, "lab.check(2, fit)")


def test_a_rule_written_in_another_style_passes():
    assert in_page(FIT)["state"] == "right"


@pytest.mark.parametrize(
    ("edits", "said"),
    [
        ({">= 0": "> 0"}, ["treated as class 0"]),
        ({"    b += ": "        b += "}, ["once for each input"]),
        ({"b += rate * ": "b += "}, ["rate is missing from the update of the bias"]),
        ({"(y[i] - output)": "(output - y[i])"}, ["wrong way"]),
        ({"    return": "        return", "break": "pass"}, ["ends after one epoch"]),
        ({">= 0": "> 0", "b += ": "b -= "}, ["treated as class 0", "as a threshold would"]),
        ({"history.append(count)": "pass", "== 0:": "< 0:"}, ["Does every loop end?"]),
        ({"w, b, history\n": "w, b\n"}, ["`w, b, history`, in that order"]),
        ({"w, b, history\n": "b, w, history\n"}, ["`w` should be a list of 2 numbers"]),
        ({"X[i][j]": "X[j][i]"}, ["stops with an error", "X[j][i]", "IndexError"]),
        ({"count = 0": "count = 0; X *= 2"}, ["changes its argument `X`"]),
        ({"def fit": "def train"}, ["looks for `fit`"]),
        ({"count = 0": "count = = 0"}, ["SyntaxError"]),
    ],
)
def test_a_slip_in_the_rule_is_named(edits, said):
    source = FIT
    for old, new in edits.items():
        source = source.replace(old, new)
    report = in_page(source)
    assert report["state"] == "wrong"
    assert all(words in str(report) for words in said), report
    assert "perceptron/labs" not in report["details"]


@pytest.mark.parametrize(("lab", "number", "task"), FUNCTIONS, ids=lambda v: getattr(v, "name", v))
def test_the_tests_catch_each_usual_mistake_and_tell_it_from_the_others(lab, number, task):
    for cause, edits in task.mistakes.items():
        faulty = task.defined_by(planted(getsource(task.model), edits))
        if task.name == "learn":  # Its model returns the history too.
            faulty = lambda X, y, fit=faulty: fit(X, y)[:2]  # noqa: E731
        assert verdict(lab, number, faulty).causes == (cause,)


@pytest.mark.parametrize("lab", LABS)
def test_nothing_passes_unearned_or_stops_the_notebook(lab):
    data = {
        "first-perceptron": {1: (PETALS, Y), 3: (PETALS, Y), 4: (SEPALS, Y), 5: (PETALS, Y)},
        "penguins": {1: (penguins(),)},
        "digits": {2: (INK,)},
    }.get(lab, {})
    junk = [None, ..., 0, True, "1", "Right.", [], {}, [None], [[1], 2], [np.nan] * 2, object()]
    junk += [
        (0, 0),
        (0, 0, 0),
        Network(0, 0, 0, 0),
        Network(*[None] * 4),
        np.zeros((2, 2)),
        10**400,
    ]
    for number in range(1, len(Lab(lab).tasks) + 1):
        copies = 2 if lab == LABS[0] and number in (1, 3, 4) else 1
        for value in junk:
            for answer in value, lambda *_, value=value, **__: value:
                found = verdict(lab, number, *[answer] * copies, *data.get(number, ()))
                assert found.state != "right", (number, value)


@pytest.mark.parametrize(
    ("task", "answer", "said"),
    [
        (1, ([0, 1], -0.8, PETALS, Y), "Right."),
        (1, ([1, 0], 2.5, PETALS, Y), "as a threshold"),
        (1, ([-1, 0], 2.5, PETALS, Y), "wrong way round"),
        (1, ([0, 1], -2.5, PETALS, Y), "wrong order"),
        (1, ([1, 0], -4, PETALS, Y), "cuts through the versicolor"),
        (1, ([1], -4, PETALS, Y), "a list of 2 numbers"),
        (1, (None, None, PETALS, Y), "Waiting"),
        (3, (1, 1 / 100, PETALS, Y), "Right."),
        (3, (100, 1, PETALS, Y), "count them"),
        (3, (1, 100, PETALS, Y), "upside down"),
        (4, ([79.8, -101.4], -126, SEPALS, Y), "do not come from the centred run"),
        (4, ([1, -1], 0, SEPALS - SEPALS.mean(axis=0), Y), "has been changed"),
        (5, ((4.8, 1.8), FLOWERS.X[50:, 2:], Y), "Right."),
        (5, ((1.8, 4.8), FLOWERS.X[50:, 2:], Y), "length comes first"),
        (5, ((4.7, 1.4), FLOWERS.X[50:, 2:], Y), "Only versicolor"),
        (5, ((20, 76), FLOWERS.X[50:, 2:], Y), "row numbers"),
    ],
)
def test_the_first_labs_values(task, answer, said):
    assert said in repr(verdict("first-perceptron", task, *answer))


def test_moving_the_origin_needs_the_bias_moved_too():
    from sklearn.linear_model import Perceptron

    mean = SEPALS.mean(axis=0)
    names = {"np": np}
    exec(FIT, names)
    w, b, _ = names["fit"](SEPALS - mean, Y)
    other = Perceptron(tol=None, max_iter=2000).fit(SEPALS, Y)
    assert other.score(SEPALS, Y) == 1
    for unit, said in [
        ((w, b - mean @ w), "Right."),
        ((w, b), "still the unit for the centred"),
        ((w, b + mean @ w), "wrong sign"),
        ((other.coef_[0], other.intercept_[0]), "Not yet"),
    ]:
        assert said in repr(verdict("first-perceptron", 4, *unit, SEPALS, Y))


def float_blend(shares, points, labels, label):
    return sum(
        float(s) * np.array(points[r - 1]) for r, s in shares.items() if labels[r - 1] == label
    )


def listed_blend(shares, points, labels, label):
    rows = [(s, points[r - 1]) for r, s in shares.items() if labels[r - 1] == label]
    return tuple(sum((s * p[j] for s, p in rows), Fraction()) for j in range(len(points[0])))


@pytest.mark.parametrize(
    ("lab", "task", "answer", "said"),
    [
        ("penguins", 3, [lambda X: (X - X.mean(0)) / X.std(0, ddof=1)], "Right."),
        ("penguins", 3, [lambda X: (X - np.mean(X)) / np.std(X)], "whole table"),
        ("penguins", 4, [listed_blend], "Right."),
        ("penguins", 4, [float_blend], "Keep the fractions exact"),
        ("digits", 2, [{2, 0}, INK], "Right."),
        ("digits", 2, [np.where(~INK.any(axis=0)), INK], "Right."),
        ("digits", 2, [[0], INK], "There are more"),
        ("digits", 2, [[1, 3], INK], "counted from 1"),
        ("digits", 2, [~INK.any(axis=0), INK], "yes or no"),
        ("digits", 3, [lambda X, W, b: [np.argmax(W @ x + b) for x in X]], "Right."),
        ("digits", 4, [lambda X: np.c_[0 * X[:, 0], X[:, :-1]]], "spills into the next"),
        ("backpropagation", 1, [Network([[1, 1], [1, 1]], [-0.5, -1.5], [1, -1], -0.5)], "Right."),
        ("backpropagation", 1, [Network([[1, 1], [1, 1]], [-1, -2], [1, -1], -1)], "a tie"),
        ("backpropagation", 1, [Network([[1, 1], [1, 1]], [0.5, 1.5], [1, -1], 0.5)], "threshold"),
    ],
)
def test_the_other_labs(lab, task, answer, said):
    assert said in repr(verdict(lab, task, *answer))


def test_a_wrong_list_of_pairs_is_not_told_which_pair():
    birds = penguins()
    for pairs in [], [birds.features[::2]], [birds.features[1:3]]:
        said = str(verdict("penguins", 1, pairs, birds))
        assert said.startswith("Not yet") and not any(name in said for name in birds.features)


def test_a_cell_waits_for_the_latest_verdict(capsys):
    lab = Lab("first-perceptron")
    assert not lab.done(1, 2)
    assert "tasks 1 and 2" in capsys.readouterr().out
    lab.check(1, [1, 0], -2.5, PETALS, Y)
    assert lab.done(1) and not lab.done(1, 2)
    lab.check(1, [1, 0], -4, PETALS, Y)
    assert not lab.done(1)
    with pytest.raises(InputError):
        lab.check(0, None)
