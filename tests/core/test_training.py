from collections import Counter
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron import Convention, Examples, InputError, Unit, gate, train
from perceptron.core.runs import steps
from perceptron.core.training import Training
from perceptron.learners.exact import FastTrainer

D = Examples([(2, 1), (-1, 2), (1, -1), (0, -2)], [1, 0, 1, 0])
LINE = Examples([(1,), (2,), (3,)], [1, 0, 1])


@pytest.mark.parametrize(
    ("examples", "options", "weights", "bias", "updates"),
    [
        (gate("or"), {}, (1, 1), -1, 5),
        (gate("and"), {}, (2, 1), -3, 11),
        (gate("or"), {"tie": "zero"}, (1, 1), 0, 4),
        (gate("and"), {"tie": "zero"}, (2, 1), -2, 10),
        (gate("or"), {"tie": "mistake"}, (2, 2), -1, 9),
        (gate("and"), {"tie": "mistake"}, (3, 2), -4, 18),
        (gate("or"), {"doubled": True}, (2, 2), -2, 5),
        (gate("and"), {"doubled": True}, (4, 2), -6, 11),
        (gate("or"), {"order": "batch"}, (2, 2), -1, 7),
        (gate("and"), {"order": "batch"}, (1, 1), -2, 8),
        (gate("or"), {"band": 1}, (4, 4), -2, 18),
        (gate("and"), {"band": 1}, (5, 4), -7, 35),
        (gate("and"), {"rate": 0.1}, ("0.2", "0.1"), "-0.3", 11),
        (gate("and"), {"weights": (1, -1)}, (2, 1), -3, 13),
        (gate("and"), {"weights": (1, -1), "doubled": True}, (3, 1), -4, 6),
        (D, {}, (3, 0), -1, 5),
        (D, {"order": "restart"}, (3, 1), -1, 3),
        (Examples([(3, 3), (4, 3), (1, 1)], [1, 1, 0]), {"tie": "mistake"}, (1, 1), -3, 7),
        (Examples([(10,), (11,)], [0, 1]), {"tie": "mistake"}, (2,), -21, 445),
    ],
)
def test_known_runs(examples, options, weights, bias, updates):
    run = train(examples, Convention(**options))
    assert (run.status, run.unit, run.updates) == ("converged", Unit(weights, bias), updates)
    assert run.errors == 0


def test_or_step_by_step():
    run = train(gate("or"))
    assert [s.presentation for s in run.steps() if s.error] == [1, 2, 5, 7, 9]
    assert (run.epochs, len(list(run.steps()))) == (4, 16)


def test_xor_cycles_within_its_third_epoch():
    run = train(gate("xor"))
    assert (run.status, run.cycle_start, run.epochs) == ("cycle", 3, 3)
    assert run.unit == Unit((-1, 0), 0)


def test_steps_go_on_through_a_cycle():
    ends = [s.after for s in steps(LINE, Convention(), 9) if s.row == 3]
    assert ends[5:] == [Unit((3,), -1), Unit((1,), -2)] * 2


def test_the_limit_is_reported():
    run = train(gate("and"), max_epochs=2)
    assert (run.status, run.epochs) == ("limit", 2)


@pytest.mark.parametrize(
    "options",
    [{"rate": 0}, {"band": -1}, {"tie": "half"}, {"weights": (1,)}, {"bias": 1, "use_bias": False}],
)
def test_impossible_conventions_are_refused(options):
    with pytest.raises(InputError):
        train(gate("or"), Convention(**options))


numbers = st.fractions(-3, 3, max_denominator=6)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(
    rows=st.lists(st.tuples(numbers, numbers, st.integers(0, 1)), min_size=1, max_size=5),
    start=st.tuples(numbers, numbers, numbers),
    rate=st.fractions(Fraction(1, 7), 2, max_denominator=7),
)
def test_training_agrees_with_the_textbook_formula(rows, start, rate):
    examples = Examples([row[:2] for row in rows], [row[2] for row in rows])
    run = train(examples, Convention(rate=rate, weights=start[:2], bias=start[2]), max_epochs=8)
    w1, w2, b = start
    for x1, x2, y in rows * run.epochs:
        error = y - (w1 * x1 + w2 * x2 + b >= 0)
        w1, w2, b = w1 + rate * error * x1, w2 + rate * error * x2, b + rate * error
    assert run.unit == list(run.steps())[-1].after == Unit((w1, w2), b)


@pytest.mark.parametrize(
    ("examples", "options", "weights", "updates", "epochs"),
    [
        (gate("or"), {"bias": -3}, (3, 3), 5, 3),
        (gate("and"), {"weights": (0.3, -0.2), "bias": -0.4, "rate": 0.2}, (0.3, 0.2), 4, 4),
    ],
)
def test_a_fixed_threshold(examples, options, weights, updates, epochs):
    run = train(examples, Convention(fixed_bias=True, **options))
    assert (run.unit, run.updates, run.epochs) == (Unit(weights, options["bias"]), updates, epochs)


def test_a_rate_of_one_over_t():
    rule = Convention(rate="1/t", order="batch", tie="zero")
    assert train(Examples([[1], [2]], [0, 1]), rule, max_epochs=3).unit == Unit(["7/6"], "1/6")


def test_a_given_order_is_the_table_rearranged():
    rearranged = Examples([D.points[i] for i in (2, 0, 3, 1)], [D.labels[i] for i in (2, 0, 3, 1)])
    run = train(D, Convention(order="3,1,4,2"))
    assert (run.unit, run.updates) == (train(rearranged).unit, train(rearranged).updates)
    assert [step.row for step in run.steps()][:5] == [3, 1, 4, 2, 3]


@pytest.mark.parametrize("order", ["1,2,3", "1,2,3,4,5", "0,1,2,3", "", "sideways", (1, 2.5)])
def test_an_order_must_name_the_rows(order):
    with pytest.raises(InputError, match="order"):
        train(D, Convention(order=order))


def test_a_random_wrong_row_is_any_wrong_row_equally():
    # From zero, the rows of class 0 are the wrong ones.
    runs = (steps(gate("and"), Convention(order="random", seed=seed), 1) for seed in range(600))
    chosen = Counter(list(run)[-1].row for run in runs)
    assert sorted(chosen) == [1, 2, 3]
    assert all(160 < count < 240 for count in chosen.values())


@pytest.mark.parametrize(("order", "different"), [("shuffle", 1), ("reshuffle", 5)])
def test_a_shuffle_is_kept_or_made_anew(order, different):
    rows = [step.row for step in steps(gate("xor", 3), Convention(order=order, seed=1), 5)]
    epochs = {tuple(rows[i : i + 8]) for i in range(0, 40, 8)}
    assert len(epochs) == different
    assert all(sorted(epoch) == list(range(1, 9)) for epoch in epochs)


@pytest.mark.parametrize("options", [{"order": "reshuffle"}, {"order": "random"}, {"rate": "1/t"}])
def test_weights_that_come_back_are_no_cycle_unless_the_epochs_are_alike(options):
    assert train(gate("xor"), Convention(**options), max_epochs=50).status == "limit"


def test_fausetts_and_with_an_undecided_band():
    rows = Examples([(1, 1), (1, 0), (0, 1), (0, 0)], [1, 0, 0, 0])
    rule = Convention(band=0.2, undecided=True)
    run = train(rows, rule)
    assert (run.unit, run.epochs) == (Unit((2, 3), -4), 10)
    assert [step.output for step in run.steps()][:4] == [None, 1, 1, 0]


@pytest.mark.parametrize("name", ["and", "xor"])
@pytest.mark.parametrize("options", [{}, {"order": "reshuffle"}, {"rate": "1/t"}])
def test_a_run_taken_in_stages_is_the_same_run_with_no_epoch_done_twice(name, options):
    training, heard = Training(FastTrainer, gate(name), Convention(**options)), []
    for limit in 1, 2, 2, 20, 30:
        run = training.until(limit, lambda epoch, _: heard.append(epoch))
        assert run == train(gate(name), Convention(**options), max_epochs=limit)
    assert heard == list(range(1, run.epochs + 1))
