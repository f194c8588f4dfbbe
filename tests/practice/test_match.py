import random
from fractions import Fraction

import numpy as np
import pytest

from perceptron import Examples, InputError, gate
from perceptron.practice.match import results
from perceptron.practice.match.claims import claimed_steps
from perceptron.practice.match.results import match_result
from perceptron.practice.match.steps import match_steps

D = Examples([(2, 1), (-1, 2), (1, -1), (0, -2)], [1, 0, 1, 0])
OR_UPDATES = [(0, 0, -1), (0, 1, 0), (0, 1, -1), (1, 1, 0), (1, 1, -1)]


def departures(findings):
    return [dict(explanation.candidate.departures) for explanation in findings.explanations]


def lecturers_program(examples, rate, tie, restart=False):
    """Return the weights after each update, by a loop that shares nothing with the package."""
    w, history = [0 * rate] * 3, []
    for _ in range(60):
        before = len(history)
        for (x1, x2), y in examples:
            z = w[0] * x1 + w[1] * x2 + w[2]
            output = {"one": int(z >= 0), "zero": int(z > 0), "mistake": int(z > 0) if z else 1 - y}
            if error := y - output[tie]:
                w = [wj + rate * error * xj for wj, xj in zip(w, (x1, x2, 1), strict=True)]
                history.append(w)
                if restart:
                    break
        if len(history) == before:
            return history
    return []


@pytest.mark.parametrize(
    ("result", "expected"),
    [
        ("1, 1, -1", [{}]),
        ("1, 1", [{"bias_hidden": True}, {"tie": "zero", "use_bias": False}]),
        ("2, 2, -1", [{"tie": "mistake"}, {"order": "batch"}]),
        ("2, 2, -2", [{"doubled": True}, {"rate": 2}, {"fixed_bias": True}]),
        ("0.7, 0.7, -0.7", [{"rate": Fraction(7, 10)}]),
        ("1, 1, 1", [{"threshold": True}]),
        ("-1, 1, 1", [{"bias_first": True}]),
        ("19, -4, 3", []),
    ],
)
def test_the_explanations_of_a_result_on_or(result, expected):
    assert departures(match_result(gate("or"), result)) == expected


def test_a_real_float_program_is_recognised():
    history = lecturers_program(gate("and"), 0.1, "one")
    floats = [{"rate": Fraction(1, 10), "floats": True}]
    assert len(history) == 8
    assert departures(match_result(gate("and"), history[-1], updates=8)) == floats
    exact, rounded = match_steps(gate("and"), history).explanations
    assert (exact.finished, rounded.finished) == (False, True)
    assert [rounded.candidate.departures] == floats


def test_what_is_known_is_not_searched():
    assert not match_result(gate("and"), (3, 2, -4), tie="one", updates=18, band=None)
    assert departures(match_result(gate("and"), (3, 2, -4), tie="mistake")) == [{}]


def test_epochs_may_or_may_not_count_the_clean_one():
    found = [match_result(gate("or"), (1, 1, -1), epochs=n) for n in (3, 4)]
    assert [departures(findings)[0] for findings in found] == [{}, {}]
    assert {} not in departures(match_result(gate("or"), (1, 1, -1), epochs=2))


def test_a_run_that_passes_through_is_a_match_only_if_it_was_stopped_there():
    findings = match_result(gate("xor"), (-1, 0, 0))
    assert findings.record()["matched"] is False
    assert findings.near[0].how == "passes through it after 10 updates in 3 epochs"
    assert departures(match_result(gate("xor"), (-1, 0, 0), epochs=3))[0] == {}


@pytest.mark.parametrize(
    ("name", "result", "culprit"),
    [
        ("and", "w1 = 2, w2 = 1, b = 3", "the bias"),
        ("and", "w = (2, 1), θ = -3", "the threshold"),
        ("or", "w = (1, 1), b = 1", "the bias"),
        ("and", "w = (2, -1), b = -3", "w2"),
        ("and", "w = (-3, -2), b = 4", "w1, w2 and the bias"),
    ],
)
def test_a_wrong_sign_is_named(name, result, culprit):
    findings = match_result(gate(name), result)
    assert not findings
    assert f"The sign of {culprit} is wrong" in findings.verdict()


def test_a_name_fixes_a_place():
    assert not match_result(gate("and"), "w1 = -3, w2 = 2, b = 1")
    for result in "b = -3, w1 = 2, w2 = 1", "θ = 3, w = (2, 1)", "b w1 w2\n-3 2 1":
        assert departures(match_result(gate("and"), result)) == [{}]


def test_a_named_result_that_matches_gets_every_row_right():
    rng = random.Random(1)
    results = [[w := rng.randint(1, 2), w, rng.randint(-3, 2)] for _ in range(15)]
    matched = [r for r in results if match_result(gate("or"), "w1={} w2={} b={}".format(*r))]
    assert matched
    for w1, w2, b in matched:
        assert all((2 * y - 1) * (w1 * x1 + w2 * x2 + b) >= 0 for (x1, x2), y in gate("or"))


def test_a_bias_of_zero_may_be_no_bias():
    rows = Examples([(2, 1), (-1, 2), (1, -1), (-2, -2)], [1, 0, 1, 0])
    assert departures(match_result(rows, "3,0,0"))[0] == {"use_bias": False}


def test_a_bias_that_is_not_shown_is_said_and_so_is_none():
    rows = Examples([(10, -2), (12, 2)], [1, 0])
    without, hidden = match_result(rows, "2,-18", updates=9).explanations
    assert without.conventions == "no bias"
    assert "a mistake" in without.how
    assert "with a bias of 1" in hidden.how


def test_runs_that_pass_through_in_different_epochs_are_all_listed():
    rows = Examples([(2, 1), (-1, 3)], [1, 0])
    near = match_result(rows, "-0.4,0.6", weights=(-1, 1), rate="0.1").near
    assert {(e.candidate.convention.doubled, e.stopped_at) for e in near} == {(False, 2), (True, 1)}


def test_a_fixed_threshold_is_searched():
    fixed = {"fixed_bias": True}
    assert departures(match_result(gate("or"), "w = (3, 3), θ = 3", updates=5))[0] == fixed
    start = {"weights": ("0.3", "-0.2"), "rate": "0.2"}
    assert fixed in departures(match_result(gate("and"), "w = (0.3, 0.2), θ = 0.4", **start))
    assert departures(match_result(gate("and"), "0.3, 0.2", **start, bias="-0.4"))[0] == fixed
    steps = "w1 w2 θ\n0 1 3\n1 1 3\n2 2 3\n2 3 3\n3 3 3"
    assert departures(match_steps(gate("or"), steps)) == [fixed]


def test_a_stated_order_and_a_falling_rate_are_followed():
    rows = Examples([(1,), (2,)], [0, 1])
    steps = "2 1\n3/2 1/2\n7/6 1/6"
    assert departures(match_steps(rows, steps, rate="1/t", order="batch", tie="zero")) == [{}]
    steps = [(0, 0, -1), (1, 1, 0), (1, 1, -1)]
    assert departures(match_steps(gate("or"), steps, order=(1, 4, 3, 2)))[0] == {}


@pytest.mark.parametrize(
    ("rows", "result", "known", "books"),
    [
        (gate("and"), "2, 1, -3", {}, ["hagan"]),
        (gate("and"), "3, 2, -4", {}, ["cornell", "li-hang", "mit", "scikit-learn"]),
        (gate("and"), "-4, 3, 2", {}, ["learning-from-data"]),
        (gate("and"), "-4, 4, 2", {"rate": 1}, ["mitchell"]),
        (gate("and"), "2, 1, 3", {}, []),
        (
            gate("and"),
            "w = (0.1, 0.1), θ = 0.2",
            {"weights": ("0.3", "-0.1"), "bias": "-0.2", "rate": "0.1"},
            ["negnevitsky"],
        ),
    ],
)
def test_the_book_is_named(rows, result, known, books):
    assert list(match_result(rows, result, **known).explanations[0].books) == books


def test_a_stated_book_settles_rule_and_notation():
    assert departures(match_result(gate("and"), "-4, 4, 2", book="mitchell")) == [{}]
    assert not match_result(gate("and"), "4, 2, -4", book="mitchell")
    start = {"weights": ("0.3", "-0.1"), "rate": "0.1"}
    assert match_result(gate("and"), "0.1, 0.1, 0.2", book="negnevitsky", **start)
    with pytest.raises(InputError, match="the books are"):
        match_result(gate("and"), "2, 1, -3", book="nobody")


def test_any_wrong_row_may_be_chosen_if_the_order_is_random():
    steps = [(1, 1, 1), (0, 1, 1), (-1, 1, 1)]
    assert departures(match_steps(gate("or"), steps, book="learning-from-data")) == [{}]
    steps[1] = (2, 2, 1)
    assert match_steps(gate("or"), steps, book="learning-from-data").mismatch.step == 2


def test_a_row_that_is_right_does_not_lower_a_falling_rate():
    # Row 1 is wrong, row 1 is then right, and row 4 is the mistake of the second epoch.
    steps = "0 0 -1\n0 0 -1\n1/2 1/2 -1/2"
    assert departures(match_steps(gate("or"), steps, order="random", rate="1/t")) == [{}]


def test_a_start_may_be_an_array():
    assert match_steps(gate("or"), [(1, -1, -1), (1, 0, 0)], weights=np.array([1, -1]))


def test_several_odd_departures_are_no_match():
    # A batch, with a tie as class 0, ends at (1, 1; -1); this would need a threshold as well.
    assert not match_result(gate("and"), "1, 1, 1")


@pytest.mark.parametrize(
    "result", ["Final weights: w = [1, 1], bias = -1", "w=(1,1), b=-1, updates=5", "- (1, 1, -1)"]
)
def test_words_round_a_result_are_passed_over(result):
    assert departures(match_result(gate("or"), result)) == [{}]


@pytest.mark.parametrize("result", ["The weights are 1 1 -1", "nan 1 1", f"w{'9' * 5000}=1,w1=x"])
def test_no_number_is_silently_lost_from_a_result(result):
    with pytest.raises(InputError, match="not a number"):
        match_result(gate("or"), result)


def test_a_stated_tie_rule_is_not_overridden_by_a_band():
    assert not match_result(gate("and"), (5, 4, -7), tie="one")


def test_a_search_that_runs_out_says_so(monkeypatch):
    monkeypatch.setattr(results, "ALLOWANCE", 100)
    findings = match_result(gate("and"), (5, 4, -7))
    assert not findings.complete
    assert "cut short" in findings.verdict()


@pytest.mark.parametrize(
    ("steps", "how"),
    [
        (OR_UPDATES, "update"),
        ([(0, 0, 0), *OR_UPDATES], "update"),
        ("(0,0,-1) -> (0,1,0) → (0,1,-1)", "update"),
        ([(0, 0, -1), (0, 1, 0), (0, 1, 0), (0, 1, 0), (0, 1, -1)], "row presented"),
        ([(0, 1, 0), (1, 1, 0), (1, 1, -1), (1, 1, -1)], "epoch"),
        ("| w1 | w2 | b |\n|---|---|---|\n| 0 | 0 | -1 |\n| 0 | 1 | 0 |", "update"),
    ],
)
def test_steps_at_any_pace(steps, how):
    first = match_steps(gate("or"), steps).explanations[0]
    assert first.candidate.departures == {}
    assert first.how.startswith(f"one line for each {how}; the run")


@pytest.mark.parametrize("slip", range(5))
def test_the_first_step_that_nothing_explains(slip):
    steps = [(7, *step[1:]) if i == slip else step for i, step in enumerate(OR_UPDATES)]
    fault = match_steps(gate("or"), steps).mismatch
    assert (fault.step, fault.expected) == (slip + 1, OR_UPDATES[slip])


def test_an_update_after_convergence():
    findings = match_steps(gate("or"), [*OR_UPDATES, (5, 1, 0)])
    assert (findings.mismatch.step, findings.mismatch.expected) == (6, None)
    assert "already converged" in findings._repr_html_()


def test_a_match_says_where_it_leaves_the_rule_of_the_course():
    findings = match_steps(gate("or"), lecturers_program(gate("or"), 1, "mistake"))
    assert departures(findings) == [{"tie": "mistake"}]
    assert (findings.leaves.step, findings.leaves.expected) == (3, (0, 1, -1))


def test_a_step_is_called_by_its_own_number():
    steps = "Step 0: 0 0 0\nStep 1: 0 0 -1\nStep 2: 0 5 0"
    assert match_steps(gate("or"), steps).mismatch.step == 2


def test_random_programs_are_explained():
    rng, tried = random.Random(0), 0
    while tried < 12:
        points = [(rng.randint(-3, 3), rng.randint(-3, 3)) for _ in range(4)]
        examples, rate = Examples(points, [0, 1, 0, 1]), Fraction(rng.randint(1, 20), 20)
        tie, restart = rng.choice(["one", "zero", "mistake"]), rng.random() < 0.5
        if history := lecturers_program(examples, rate, tie, restart):
            tried += 1
            assert match_steps(examples, history)
            assert match_result(examples, history[-1], updates=len(history))


@pytest.mark.parametrize(
    ("steps", "message"),
    [("", "give the weights"), ("1 2 3\n1 2", "as many numbers"), ("1 2 3\n1 x 3", "line 2")],
)
def test_steps_that_cannot_be_read(steps, message):
    with pytest.raises(InputError, match=message):
        match_steps(D, steps)


@pytest.mark.parametrize(
    ("heading", "line"),
    [
        ("", "{n} {0} {1} {2}"),
        ("", "{n}. w = ({0}, {1}), b = {2}"),
        ("", "Step {n}: w = ({0}, {1}), b = {2}"),
        ("epoch,w1,w2,b\n", "{n},{0},{1},{2}"),
        ("| step | w1 | w2 | b |\n|--|--|--|--|\n", "| {n} | {0} | {1} | {2} |"),
        ("", "{0}. {1}. {2}."),
        ("", "t = {n}: <{0},{1},{2}>"),
        ("", "Epoch 1, row {n}: w = ({0}, {1})\n  b = {2}"),
        ("b w1 w2\n", "{2} {0} {1}"),
        ("step w b\n", "{n} ({0}, {1}) {2}"),
        ("x1 x2 t w1 w2 b\n", "7 8 1 {0} {1} {2}"),
    ],
)
def test_steps_may_be_numbered(heading, line):
    text = heading + "\n".join(line.format(*w, n=n) for n, w in enumerate(OR_UPDATES, 1))
    assert claimed_steps(text, 2).lines == tuple(OR_UPDATES)


def test_a_weight_that_happens_to_count_the_lines_is_kept():
    assert claimed_steps("1 0 1\n2 1 2", 2).lines == ((1, 0, 1), (2, 1, 2))


def test_a_rounded_result():
    findings = match_result(gate("and"), "0.67, 0.33, -1", rate="1/3")
    assert departures(findings) == [{}]
    assert "round to these" in findings.explanations[0].how
    assert not match_result(gate("and"), "0.68, 0.33, -1", rate="1/3")
