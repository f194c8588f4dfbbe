import pytest

from perceptron import InputError
from perceptron.learners.variants.catalogue import VARIANTS
from perceptron.practice.browser.form import MAX_CHARACTERS
from perceptron.practice.browser.solver import match, solve

AND = "0 0 0\n0 1 0\n1 0 0\n1 1 1"


def test_and_at_rate_one_tenth_keeps_its_ties():
    run = solve(AND, {}, {"rate": "0.1"})
    assert (run["weights"], run["bias"], run["updates"]) == (["1/5", "1/10"], "-3/10", 11)
    assert run["whole"]
    assert "(0.2, 0.1; -0.3)" in run["copies"]["markdown"]


def test_the_forms_choices_reach_the_reader():
    table = "pass;id;hours\nno;7;0,5\nyes;8;2\nyes;9;"
    fields = {"label": " pass ", "features": "hours", "header": "yes", "drop_missing": True}
    run = solve(table, {**fields, "positive": "no", "decimal": ""}, {})
    assert [row[3:5] for row in run["table"]["rows"][:2]] == [["(0.5)", "1"], ["(2)", "0"]]
    assert any("missing" in note for note in run["notes"])


def test_a_long_trace_is_cut_short_but_its_result_is_not():
    run = solve("20 0\n21 1", {}, {"tie": "mistake"}, max_epochs="5000")
    assert run["status"] == "converged"
    assert not run["whole"]
    assert (
        len(run["copies"]["csv"].splitlines()) == len(run["table"]["rows"]) + 1 < 2 * run["epochs"]
    )


@pytest.mark.parametrize(
    ("table", "limit", "message"),
    [
        ("", "", "no rows"),
        ("0" * (MAX_CHARACTERS + 1), "", "paste fewer rows"),
        (AND, "1.5", "whole number"),
        (AND, "0", "from 1 to 1,000,000"),
        (AND, "1e9", "from 1 to 1,000,000"),
    ],
    ids=["empty", "huge", "fraction", "zero", "endless"],
)
def test_bad_input_gets_a_message(table, limit, message):
    with pytest.raises(InputError, match=message):
        solve(table, {}, {}, max_epochs=limit)


def test_one_line_is_matched_as_a_result():
    findings = match(AND, {}, {}, "(3, 2; -4)\n", updates="18")
    assert findings["matches"][0]["convention"]["tie"] == "mistake"


def test_a_stated_start_is_used():
    findings = match(AND, {}, {"weights": "1, -1", "rate": "1"}, "3, 1, -4", updates="6")
    assert findings["matches"][0]["convention"]["doubled"]


def test_several_lines_are_matched_as_steps():
    findings = match(AND, {}, {}, "0 0 -1\n1 1 0\n7 1 -1")
    assert findings["first_unexplained"]["step"] == 3


def test_a_result_may_take_two_lines():
    assert "converges" in match(AND, {}, {}, "w = (2, 1)\nb = -3")["matches"][0]["how"]


@pytest.mark.parametrize("start", ["(1, 2; −3)", "<1,2,-3>", "w = (1, 2), θ = 3"])
def test_a_start_and_a_rate_are_read_as_people_type_them(start):
    form = {"weights": start, "bias": "0", "rate": "0,1"}
    run = solve(AND, {}, form)
    assert run["table"]["rows"][0][5] == "(1, 2; −3)"
    assert run["convention"]["rate"] == "1/10"


def test_a_pasted_trace_is_matched_under_the_convention_that_made_it():
    form = {"weights": "3, -2", "bias": "1", "rate": "0.5"}
    findings = match(AND, {}, form, solve(AND, {}, form)["copies"]["markdown"])
    assert findings["matches"][0]["conventions"] == "the stated rule"


def test_the_forms_own_fields_give_an_order_and_a_fixed_threshold():
    form = {"order": "given", "rows": "4 3 2 1", "bias": "0", "threshold": "3", "fixed_bias": True}
    run = solve(AND, {}, form)
    assert [row[2] for row in run["table"]["rows"][:4]] == ["4", "3", "2", "1"]
    assert run["results"][0]["ending"] == ["weights (2, 2), threshold 3"]


def test_a_field_that_the_form_hides_has_no_say():
    assert solve(AND, {}, {"undecided": True, "seed": "x", "runs": "x"})["updates"] == 11


def test_new_rows_and_repeats_are_shown_after_the_result():
    run = solve(AND, {}, {"order": "random", "runs": "25"}, test="1 1 0\n0 0 0")
    repeats, test = run["extras"]
    assert sum(repeats["bars"]) == 25
    assert test["sentence"] == "The result gets 1 of 2 test rows wrong."


@pytest.mark.parametrize("name", VARIANTS)
def test_every_variant_has_a_table(name):
    variant = {"name": name, "starts": "", "degree": "", "offset": ""}
    run = solve(AND, {}, {"rate": "1", "bias": "0", "tie": "one"}, "1", variant=variant, test="1 1")
    assert len(run["table"]["rows"]) == 4
    assert run["extras"][-1]["sentence"] == "Predictions for 1 test row:"


def test_a_phone_keeps_the_unit_before_a_step_of_a_batch():
    assert "before" in solve(AND, {}, {})["table"]["spare"]
    assert "before" not in solve(AND, {}, {"order": "batch"})["table"]["spare"]


def test_the_matcher_takes_the_chosen_book_and_notation_as_stated():
    plain = {"show_threshold": False, "fold": ""}
    assert match(AND, {}, {}, "3, 2, -4", notation=plain)["matched"]
    assert not match(AND, {}, {}, "3, 2, -4", notation=plain, book="hagan")["matched"]
    assert match(AND, {}, {}, "2, 1, 3", notation=plain)["matches"][0]["threshold"]
    assert not match(AND, {}, {}, "2, 1, -3", notation={"show_threshold": True})["matched"]
