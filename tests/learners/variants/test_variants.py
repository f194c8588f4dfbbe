from fractions import Fraction

import numpy as np
import pytest
from helpers import random_examples, run_python
from sklearn.linear_model import SGDRegressor

import perceptron
from perceptron import Convention, Examples, InputError, Unit, gate, train
from perceptron.learners.variants.catalogue import VARIANTS, train_variant

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")

D = Examples([(2, 1), (-1, 2), (1, -1), (0, -2)], [1, 0, 1, 0])
LI_HANG = Examples([(3, 3), (4, 3), (1, 1)], [1, 1, 0])
ESTIMATORS = {
    "pocket": "PocketPerceptron",
    "averaged": "AveragedPerceptron",
    "voted": "VotedPerceptron",
    "margin": "MarginPerceptron",
    "passive-aggressive": "PassiveAggressive",
    "winnow": "Winnow",
    "multiclass": "MulticlassPerceptron",
    "kernel": "KernelPerceptron",
}


@pytest.fixture(params=[0, 2000, 10**9], ids=["compiled", "switching", "python"])
def either_way(request, monkeypatch):
    monkeypatch.setattr("perceptron.learners.patience.WORTH_COMPILING", request.param)
    monkeypatch.setattr("perceptron.learners.patience.WORTH_ARRAYS", request.param)


def column(run, key):
    return [line[key] for line in run.steps()]


@pytest.mark.parametrize("name", ESTIMATORS)
def test_each_variant_makes_its_estimators_run(either_way, name):
    kind = getattr(perceptron, ESTIMATORS[name])
    assert kind().max_epochs == VARIANTS[name].max_epochs
    low, high = (0, 2) if name == "winnow" else (-4, 5)
    X, unseen = np.random.default_rng(0).integers(low, high, (2, 110, 3))
    rows = Examples(X, np.arange(110) % 2)
    run = train_variant(name, rows, max_epochs=3)
    model = kind(max_epochs=run.epochs).fit(rows.points, rows.labels)
    assert run.predict(unseen) == model.predict(unseen).tolist()
    assert run.errors == np.sum(model.predict(rows.points) != rows.labels)
    assert run.updates == model.n_updates_ == sum(column(run, "updated"))


@pytest.mark.parametrize("name", VARIANTS)
@pytest.mark.parametrize("table", ["or", "and", "nand", "xor"])
def test_converged_means_that_every_row_is_right(name, table):
    rows = gate(table)
    run = train_variant(name, rows)
    assert run.errors == sum(np.not_equal(run.predict(rows.points), rows.labels))
    assert (run.status == "converged") == (run.errors == 0 == run.updates_per_epoch[-1])


def test_the_mean_on_or_loses_a_row_and_so_has_not_converged():
    run = train_variant("averaged", gate("or"))
    assert run.unit == Unit((34, 39), -35).scaled("1/40")
    assert (run.status, run.errors, run.epochs) == ("limit", 1, 10)


def test_the_hebb_net_on_bipolar_and():
    rows = Examples([(1, 1), (1, -1), (-1, 1), (-1, -1)], [1, 0, 0, 0])
    run = train_variant("hebb", rows, signed=True)
    expected = [Unit((1, 1), 1), Unit((0, 2), 0), Unit((1, 1), -1), Unit((2, 2), -2)]
    assert (column(run, "after"), run.unit, run.errors) == (expected, expected[-1], 0)


def test_an_epoch_of_adaline_by_hand():
    rows = Examples([(1, 1), (1, -1), (-1, 1), (-1, -1)], [0, 1, 0, 0])
    run = train_variant("adaline", rows, Convention(rate=0.2), signed=True, max_epochs=1)
    assert column(run, "after") == [
        Unit((-0.2, -0.2), -0.2),
        Unit((0.04, -0.44), 0.04),
        Unit((0.152, -0.552), -0.072),
        Unit((0.4176, -0.2864), -0.3376),
    ]
    squares = [Fraction(e) ** 2 for e in ("1", "1.2", "0.56", "1.328")]
    assert column(run, "squared_error") == squares
    assert column(run, "epoch_squared_error")[-1] == sum(squares) and run.exact


def test_a_long_adaline_goes_on_in_floats_and_cuts_at_a_half(either_way):
    X, y = gate("and").points, gate("and").labels
    run = train_variant("adaline", gate("and"), Convention(rate=0.05), max_epochs=400)
    theirs = SGDRegressor(
        eta0=0.05, max_iter=400, penalty=None, learning_rate="constant", shuffle=False, tol=None
    ).fit(X, y)
    assert (*run.weights, run.bias) == pytest.approx((*theirs.coef_, *theirs.intercept_))
    assert (run.exact, run.errors) == (False, 0)


def test_a_class_may_start_from_its_own_unit():
    rows = Examples([(1, 0), (0, 1), (-1, -1)], [0, 0, 0])
    run = train_variant("multiclass", rows, classes="abc", start={"b": Unit((0, 0), 1)})
    first = next(run.steps())
    assert (first["scores"], first["output"]) == ({"a": 0, "b": 1, "c": 0}, "b")
    assert first["units"] == {"a": Unit((1, 0), 1), "b": Unit((-1, 0), 0), "c": Unit((0, 0), 0)}
    assert (run.predict(rows.points), run.unit, run.status) == (list("abc"), None, "converged")


def test_the_multiclass_rule_is_exact_on_decimals(either_way):
    points, rate = [("0.1",), ("0.7",), ("0.3",), ("0.2",)], Fraction(1, 3)
    rows, start = Examples(points, [0] * 4), {"c": Unit(["1/7"], "0.5")}
    run = train_variant(
        "multiclass", rows, Convention(rate=rate), classes="abca", start=start, max_epochs=40
    )
    W = np.array([[0, 0], [0, 0], [Fraction(1, 7), Fraction(1, 2)]])
    for (x,), label in list(zip(rows.points, (0, 1, 2, 0), strict=True)) * run.epochs:
        step, winner = rate * np.array([x, 1]), (W @ [x, 1]).argmax()
        W[label] += step
        W[winner] -= step
    assert list(run.units.values()) == [Unit([w], b) for w, b in W] and run.exact


@pytest.mark.parametrize("size", [10**3, 10**8, 10**9, 10**17])
def test_a_mean_is_exact_whatever_the_size_of_its_numbers(either_way, size):
    rows = random_examples(0, range(-size, size), (60, 16))
    held = [s.after for s in train(rows, max_epochs=3).steps()]
    mean = train_variant("averaged", rows, max_epochs=3).unit
    assert mean.weights[0] == Fraction(sum(unit.weights[0] for unit in held), 180)


def test_li_hangs_table_in_the_dual_form():
    run = train_variant("dual", LI_HANG, Convention(tie="mistake"))
    assert [(*s["alpha"], s["bias"]) for s in run.steps() if s["updated"]] == [
        (1, 0, 0, 1),
        (1, 0, 1, 0),
        (1, 0, 2, -1),
        (1, 0, 3, -2),
        (2, 0, 3, -1),
        (2, 0, 4, -2),
        (2, 0, 5, -3),
    ]
    assert (run.alpha, run.unit) == ((2, 0, 5), Unit((1, 1), -3))


@pytest.mark.parametrize("use_bias", [True, False])
@pytest.mark.parametrize("order", ["cycle", "reshuffle", (3, 1, 2, 6, 5, 4, 1)])
def test_the_dual_form_has_the_scores_of_the_classic_rule(use_bias, order):
    rows = random_examples(3, range(-9, 9), (6, 2))
    rule = Convention(rate="0.5", use_bias=use_bias, order=order)
    run = train_variant("dual", rows, rule, max_epochs=4)
    classic = train(rows, rule, max_epochs=run.epochs)
    assert column(run, "score") == [s.score for s in classic.steps()]
    assert run.unit == classic.unit


RULES = [
    {"tie": "mistake", "rate": "0.1", "weights": (1, "-0.5"), "bias": 2},
    {"order": "reshuffle", "seed": 4, "band": 1},
    {"fixed_bias": True, "bias": "-1.5", "order": "shuffle"},
    {"use_bias": False, "doubled": True},
]


@pytest.mark.parametrize("options", [*RULES, {"order": "random"}, {"rate": "1/t"}])
def test_the_pocket_is_the_first_best_unit_of_the_trace(either_way, options):
    rows, rule = random_examples(5, range(-9, 9), (12, 2)), Convention(**options)
    run, trace = train_variant("pocket", rows, rule, max_epochs=9), train(rows, rule, max_epochs=9)
    held = [rule.start(2), *(s.after for s in trace.steps())]
    best = min(held, key=lambda unit: unit.errors(rows, rule.tie))
    assert run.unit == best == column(run, "pocket")[-1]
    assert run.errors == column(run, "pocket_errors")[-1]


@pytest.mark.parametrize("options", RULES)
def test_the_mean_and_the_vote_are_those_of_the_trace(either_way, options):
    rows, rule = random_examples(5, range(-9, 9), (12, 2)), Convention(**options)
    mean, vote = (train_variant(name, rows, rule, max_epochs=4) for name in ("averaged", "voted"))
    held = [s.after for s in perceptron.core.runs.steps(rows, rule, 4)]
    total = np.sum([(*unit.weights, unit.bias) for unit in held], axis=0)
    assert column(mean, "after") == held
    assert mean.unit == column(mean, "mean")[-1] == Unit(total[:2], total[2]).scaled("1/48")
    for x, answer in zip(rows.points, vote.predict(rows.points), strict=True):
        in_favour = sum(unit.predict(x, rule.tie) == 1 for unit in held)
        assert in_favour == 24 or answer == (in_favour > 24)


@pytest.mark.parametrize("name", VARIANTS)
def test_progress_hears_of_each_epoch(name):
    reports = []
    run = train_variant(name, gate("xor"), progress=lambda *report: reports.append(report))
    assert reports == list(enumerate(run.updates_per_epoch, start=1))


def test_every_variant_runs_and_shows_its_steps_on_the_standard_library():
    code = """
import sys
sys.modules.update(numba=None, numpy=None, scipy=None, sklearn=None)
from perceptron.learners import patience
from perceptron.learners.variants import catalogue
from perceptron.practice.browser.solver import solve
patience.WORTH_COMPILING = patience.WORTH_ARRAYS = 0
rows = chr(10).join(["0,0,0", "0,1,0", "1,0,0", "1,1,1"])
BLANK = dict.fromkeys(["starts", "degree", "offset"], "")
for name in catalogue.VARIANTS:
    print(len(solve(rows, {}, {}, "1", variant={"name": name, **BLANK})["table"]["rows"]))
"""
    assert run_python(code).stdout.split() == ["4"] * len(VARIANTS)


def test_logistic_regression_needs_only_numpy():
    code = "import sys, perceptron.learners.logistic; print('scipy' in sys.modules)"
    assert run_python(code).stdout.strip() == "False"


@pytest.mark.parametrize(
    ("name", "rule", "options", "message"),
    [
        ("forest", {}, {}, "choose from pocket"),
        ("winnow", {}, {}, "row 1"),
        ("passive-aggressive", {"rate": 2}, {}, "rate"),
        ("voted", {"order": "restart"}, {}, "order"),
        ("pocket", {"order": "batch"}, {}, "order"),
        ("pocket", {}, {"classes": "abca"}, "classes"),
        ("multiclass", {}, {"max_epochs": 0}, "1 or more"),
        ("multiclass", {"weights": (1, 1)}, {}, "its own start"),
        ("multiclass", {}, {"start": {0: Unit([1])}}, "for 2 inputs"),
        ("multiclass", {}, {"classes": "aaaa"}, "one class"),
        ("kernel", {}, {"degree": 1000}, "degree"),
        ("adaline", {"rate": 9}, {"max_epochs": 1000}, "lower the rate"),
    ],
)
def test_what_a_variant_cannot_do_is_refused(name, rule, options, message):
    with pytest.raises(InputError, match=message):
        train_variant(name, D, Convention(**rule), **options)
