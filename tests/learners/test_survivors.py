from fractions import Fraction

import pytest
from helpers import random_examples

from perceptron import Convention, Examples, InputError, Unit, gate
from perceptron.core.runs import steps
from perceptron.learners.compiled.ballot import tallies
from perceptron.learners.survivors import pocket, voters
from perceptron.learners.variants.catalogue import train_variant

D = Examples([(2, 1), (-1, 2), (1, -1), (0, -2)], [1, 0, 1, 0])


@pytest.fixture(params=[0, 10**9], ids=["compiled", "python"])
def either_way(request, monkeypatch):
    monkeypatch.setattr("perceptron.learners.patience.WORTH_COMPILING", request.param)


def test_the_average_worked_by_hand():
    assert train_variant("averaged", D, Convention(tie="mistake"), max_epochs=1).unit == Unit(
        (Fraction(11, 4), 0), 0
    )


def test_the_pocket_finds_a_line_with_one_error_where_the_run_has_more():
    line = Examples([(1,), (2,), (3,)], [1, 0, 1])
    assert pocket(line, Convention(bias=-1), max_epochs=20).errors == 1


def test_the_pocket_ends_with_the_run_on_separable_rows():
    result = pocket(gate("or"))
    assert (result.unit, result.last) == (Unit((1, 1), -1),) * 2
    assert (result.errors, result.history.index((0, 0)), len(result.history)) == (0, 5, 6)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("tie", ["one", "zero", "mistake"])
def test_each_agrees_with_its_definition_on_the_trace(either_way, seed, tie):
    examples, rule = random_examples(seed, range(-9, 9), (15, 2)), Convention(tie=tie, rate="0.1")
    trace = list(steps(examples, rule, 4))
    held = [s.after for s in trace]
    met = [trace[0].before, *(s.after for s in trace if s.error)]
    errors = [unit.errors(examples, tie) for unit in met]

    result = pocket(examples, rule, 4)
    assert (result.unit, result.errors) == (met[errors.index(min(errors))], min(errors))
    assert result.history == tuple((e, min(errors[: k + 1])) for k, e in enumerate(errors))

    committee = voters(examples, rule, 4)
    assert [unit for unit, votes in committee for _ in range(votes)] == held
    assert train_variant("averaged", examples, rule, max_epochs=4).unit.bias == sum(
        unit.bias for unit in held
    ) / Fraction(len(held))
    for points in examples.points, [("1e-30", "1e30"), ("1/3", 0)]:
        votes = [sum(1 if u.predict(x, tie) == 1 else -1 for u in held) for x in points]
        assert tallies(committee, points, tie) == votes


def test_the_last_unit_collects_the_votes_of_the_clean_epochs():
    assert voters(gate("or"), epochs=100)[-1] == (Unit((1, 1), -1), 400 - 8)


@pytest.mark.parametrize(("rule", "epochs"), [(Convention(order="batch"), 1), (None, 0)])
def test_impossible_runs_are_refused(rule, epochs):
    with pytest.raises(InputError):
        pocket(D, rule, epochs)
