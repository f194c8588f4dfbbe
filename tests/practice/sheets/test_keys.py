"""Every key, under every convention, against arithmetic that shares nothing with the package."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from math import exp, floor, log

import pytest

from perceptron import Convention, Notation
from perceptron.practice.sheets.formats.as_json import record
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.sheet import make_sheets
from perceptron.practice.sheets.topics.catalogue import TOPICS

SEEDS = range(15)
SETTINGS = {
    "default": {},
    "tie zero": {"tie": "zero"},
    "tie mistake": {"tie": "mistake"},
    "rate": {"rate": Fraction(1, 10), "weights": (Fraction(1, 2), -1), "bias": Fraction(1, 3)},
    "three inputs": {"weights": (1, 0, -1)},
    "no bias": {"use_bias": False},
    "no bias, mistake": {"use_bias": False, "tie": "mistake", "doubled": True},
    "threshold": {"bias": -1, "threshold": True},
    "restart": {"order": "restart"},
    "batch": {"order": "batch", "tie": "zero"},
    "band": {"band": 2, "rate": Fraction(1, 2)},
    "doubled": {"doubled": True, "weights": (1, -1)},
    "signed labels": {"signed_labels": True, "rate": 2},
    "signed labels, mistake": {"signed_labels": True, "tie": "mistake"},
    "fixed threshold": {"fixed_bias": True, "bias": -1, "threshold": True},
    "undecided": {"band": Fraction(3, 2), "undecided": True, "signed_labels": True},
    "folded": {"fold": "first", "tie": "mistake", "order": "random", "signed_labels": True},
    "folded threshold": {"fold": "last", "threshold": True, "order": (3, 1, 4, 2)},
    "shuffled": {"order": "shuffle"},
    "everything": {"band": 1, "order": "batch", "doubled": True, "threshold": True, "bias": 2},
}
every_convention = pytest.mark.parametrize("name", SETTINGS)


def sheets(name, seeds=SEEDS, **wishes):
    rule = dict(SETTINGS[name])
    wording = {key: rule.pop(key) for key in ("threshold", "signed_labels", "fold") if key in rule}
    request = Request(
        **{"topics": [*TOPICS], **wishes},
        convention=Convention(**rule),
        notation=Notation(**wording),
    )
    made = (make_sheets(replace(request, seed=seed)) for seed in seeds)
    return [record(each)["sheets"][0]["problems"] for each in made]


@cache
def usual_sheets(name):
    return sheets(name)


def problems(name, topic):
    found = [p for sheet in usual_sheets(name) for p in sheet if p["topic"] == topic]
    assert len(found) == len(SEEDS)
    return [(p["givens"], p["answer"], p["solution"]) for p in found]


def numbers(strings):
    return [Fraction(each) for each in strings]


def unit(entry):
    return numbers([*entry["weights"], entry["bias"]])


def rows_of(givens):
    return list(zip(map(numbers, givens["points"]), givens["labels"], strict=True))


def score(w, x):
    return sum(a * b for a, b in zip(w, [*x, 1], strict=True))


def has_a_bias_that_learns(rule):
    return rule.get("use_bias", True) and not rule.get("fixed_bias")


def output(z, rule):
    if rule.get("undecided") and abs(z) <= rule["band"]:
        return None
    return int(z > 0) if z else {"one": 1, "zero": 0, "mistake": None}[rule.get("tie", "one")]


def correction(w, x, y, rule):
    """Return what the row adds to `w`, or `None` if it causes no update."""
    z, s = score(w, x), 2 * y - 1
    if not (s * z <= rule["band"] if "band" in rule else output(z, rule) != y):
        return None
    size = s * rule.get("rate", 1) * (2 if rule.get("doubled") else 1)
    return [size * entry for entry in [*x, has_a_bias_that_learns(rule)]]


def by_hand(rows, rule):
    """Return the ending, the last weights, and (row, score, updated) for each presentation."""
    w = [*rule.get("weights", [0] * len(rows[0][0])), rule.get("bias", 0)]
    starts, lines = [], []
    order = rule["order"] if isinstance(rule.get("order"), tuple) else range(1, len(rows) + 1)
    while w not in starts:
        starts.append(w)
        clean = True
        for number in order:
            x, y = rows[number - 1]
            scorer = starts[-1] if rule.get("order") == "batch" else w
            change = correction(scorer, x, y, rule)
            lines.append((number, score(scorer, x), change is not None))
            if change is not None:
                w, clean = [a + b for a, b in zip(w, change, strict=True)], False
                if rule.get("order") in ("restart", "random"):
                    break
        if clean:
            return "converged", w, lines
    return "cycle", w, lines


def written(number):
    """Return a number of the key's text, such as `-\\frac{1}{3}`."""
    return Fraction(re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"\1/\2", number.strip("$ ")))


def check_trace(givens, answer, solution, rule):
    if "order" in givens:
        rule = rule | {"order": tuple(givens["order"])}
    status, w, lines = by_hand(rows_of(givens), rule)
    assert (answer["status"], unit(answer)) == (status, w)
    assert answer["updates"] == sum(updated for _, _, updated in lines)
    table = [line.split("|")[1:-1] for line in solution.split("\n") if line.startswith("| $")]
    assert [(written(row[2]), written(row[6])) for row in table] == [line[:2] for line in lines]
    last = [
        written(entry)
        for entry in re.split("[,;]", re.sub(r"\\left|\\right|[$()]", "", table[-1][-1]))
    ]
    constant = [-w[-1] if rule.get("threshold") else w[-1]] * rule.get("use_bias", True)
    assert last == (constant + w[:-1] if rule.get("fold") == "first" else w[:-1] + constant)
    zero = -1 if rule.get("doubled") or rule.get("signed_labels") else 0
    assert [written(row[4]) for row in table] == [
        givens["labels"][n - 1] or zero for n, *_ in lines
    ]
    assert [row[8].strip() not in ("no", "$0$") for row in table] == [line[2] for line in lines]
    signed = [(2 * givens["labels"][n - 1] - 1) * z for n, z, _ in lines]
    ties = [str(step) for step, z in enumerate(signed, start=1) if z == rule.get("band", 0)]
    assert re.findall(r"\d+", solution.partition(" at step")[2]) == ties
    assert ("repeat for ever" in solution) == (status == "cycle")
    return lines


@every_convention
def test_traces_are_right_and_exam_sized(name):
    for givens, answer, solution in problems(name, "trace"):
        lines = check_trace(givens, answer, solution, SETTINGS[name])
        assert answer["status"] == "converged"
        assert 3 <= answer["updates"] <= 6 and len(lines) <= 20


@pytest.mark.parametrize("name", ["default", "tie mistake", "no bias", "restart", "batch"])
def test_a_trace_that_cycles_has_no_strict_separator(name):
    biases = range(-9, 10) if SETTINGS[name].get("use_bias", True) else [0]
    for (p,) in sheets(name, range(6), topics=("trace",), non_separable="always"):
        check_trace(p["givens"], p["answer"], p["solution"], SETTINGS[name])
        assert p["answer"]["status"] == "cycle"
        rows = [([int(entry) for entry in x], y) for x, y in rows_of(p["givens"])]
        for w in product(range(-5, 6), range(-5, 6), biases):
            assert any((2 * y - 1) * score(w, x) <= 0 for x, y in rows)


@pytest.mark.parametrize("ties", ["never", "always"])
@pytest.mark.parametrize("name", ["default", "tie mistake", "doubled", "band"])
def test_ties_occur_as_asked(name, ties):
    rule, topics = SETTINGS[name], ("forward", "update", "trace")
    for forward, update, trace in sheets(name, range(8), topics=topics, ties=ties):
        rows, edge = rows_of(trace["givens"]), rule.get("band", 0)
        lines = by_hand(rows, rule)[2]
        if "weights" not in rule:
            lines = lines[[updated for _, _, updated in lines].index(True) + 1 :]
        x, s = numbers(update["givens"]["point"]), 2 * update["givens"]["label"] - 1
        found = [
            "0" in forward["answer"]["scores"],
            edge in [s * score(unit(update[part]), x) for part in ("givens", "answer")],
            edge in [(2 * rows[row - 1][1] - 1) * z for row, z, _ in lines],
        ]
        assert found == [ties == "always"] * 3


@pytest.mark.parametrize("updates", [(1, 1), (4, 4), (10, 14)])
def test_the_range_of_updates_and_the_rows_are_kept_to(updates):
    for (p,) in sheets("default", range(5), topics=("trace",), updates=updates, rows=5):
        check_trace(p["givens"], p["answer"], p["solution"], {})
        assert updates[0] <= p["answer"]["updates"] <= updates[1]
        assert len(p["givens"]["points"]) == 5


@every_convention
def test_forward_passes_and_updates(name):
    rule = SETTINGS[name]
    for givens, answer, _ in problems(name, "forward"):
        scores = [score(unit(givens), numbers(x)) for x in givens["points"]]
        assert numbers(answer["scores"]) == scores
        assert answer["outputs"] == [output(z, rule) for z in scores]
    for givens, answer, solution in problems(name, "update"):
        w, x, y = unit(givens), numbers(givens["point"]), givens["label"]
        new = [a + b for a, b in zip(w, correction(w, x, y, rule), strict=True)]
        assert unit(answer) == new
        again = correction(new, x, y, rule) is not None
        assert answer["again"] == again == ("cause another" in solution)


@every_convention
def test_boundaries_and_distances(name):
    for givens, answer, _ in problems(name, "boundary"):
        w, (m, c) = unit(givens), numbers([answer["slope"], answer["intercept"]])
        assert score(w, [0, c]) == score(w, [1, m + c]) == 0
        assert (score(w, [0, c + 1]) > 0) == (answer["side"] == "above")
    for givens, answer, _ in problems(name, "distance"):
        w, x, foot = unit(givens), numbers(givens["point"]), numbers(answer["nearest"])
        across, up, gap = x[0] - foot[0], x[1] - foot[1], Fraction(answer["distance"])
        assert score(w, foot) == 0 and across * w[1] == up * w[0]
        assert gap**2 == across**2 + up**2 and gap * score(w, x) > 0


@every_convention
def test_separators_separate_and_witnesses_cancel(name):
    constant = int(SETTINGS[name].get("use_bias", True))
    verdicts = {answer["separable"] for _, answer, _ in problems(name, "separability")}
    assert verdicts == {True, False}
    for givens, answer, _ in problems(name, "gate") + problems(name, "separability"):
        rows = rows_of(givens)
        if answer.get("separable", True):
            assert all((2 * y - 1) * score(unit(answer), x) > 0 for x, y in rows)
            assert all(output(score(unit(answer), x), SETTINGS[name]) == y for x, y in rows)
            assert constant or answer["bias"] == "0"
            continue
        used = [(entry["multiple"], *rows[entry["row"] - 1]) for entry in answer["witness"]]
        assert {y for _, _, y in used} == {0, 1} and all(c > 0 for c, _, _ in used)
        for j in range(3):
            assert sum(c * (2 * y - 1) * [*x, constant][j] for c, x, y in used) == 0


def test_the_key_to_a_gate_has_small_weights_and_none_on_an_idle_input():
    for givens, answer, _ in problems("default", "gate"):
        labels, weights = givens["labels"], numbers(answer["weights"])
        idle = [all(labels[i] == labels[i ^ bit] for i in range(8)) for bit in (4, 2, 1)]
        assert [w == 0 for w in weights] == idle and max(map(abs, weights)) <= 2
        assert sum(idle) <= 1


@every_convention
def test_the_bound_is_right_and_a_run_keeps_to_it(name):
    rule = {key: value for key, value in SETTINGS[name].items() if key not in ("weights", "bias")}
    step = rule.get("rate", 1) * (2 if rule.get("doubled") else 1)
    for givens, answer, _ in problems(name, "bound"):
        rows, w = rows_of(givens), unit(givens)
        radius = max(x[0] ** 2 + x[1] ** 2 for x, _ in rows) + has_a_bias_that_learns(rule)
        margin = min(score(w, x) ** 2 for x, _ in rows) / sum(entry**2 for entry in w)
        assert numbers([answer["squared_radius"], answer["squared_margin"]]) == [radius, margin]
        growth = radius * (len(rows) if rule.get("order") == "batch" else 1)
        assert answer["bound"] == floor(
            (growth + Fraction(2 * rule.get("band", 0)) / step) / margin
        )
        status, _, lines = by_hand(rows, rule)
        assert status == "converged"
        assert sum(updated for _, _, updated in lines) <= answer["bound"]


@every_convention
def test_three_classes(name):
    rule = SETTINGS[name]
    for givens, answer, _ in problems(name, "multiclass"):
        x, units = numbers(givens["point"]), {c: unit(u) for c, u in givens["units"].items()}
        assert numbers(answer["scores"]) == [score(units[c], x) for c in "ABC"]
        guess = max(units, key=lambda c: score(units[c], x))
        assert answer["output"] == guess != givens["label"]
        for c, sign in (givens["label"], 1), (guess, -1):
            row = [*x, has_a_bias_that_learns(rule)]
            units[c] = [
                w + sign * rule.get("rate", 1) * e for w, e in zip(units[c], row, strict=True)
            ]
        assert {c: unit(u) for c, u in answer["units"].items()} == units
        assert answer["next_output"] == max(units, key=lambda c: score(units[c], x))


@every_convention
def test_the_dual_form_by_its_counts_alone(name):
    rule = SETTINGS[name]
    size, constant = (
        rule.get("rate", 1) * (1 + rule.get("doubled", 0)),
        has_a_bias_that_learns(rule),
    )
    for givens, answer, _ in problems(name, "dual"):
        rows, alpha, before = rows_of(givens), [0, 0, 0], None
        gram = [[a[0] * b[0] + a[1] * b[1] for b, _ in rows] for a, _ in rows]
        signs = [2 * y - 1 for _, y in rows]
        while alpha != before:
            before = alpha.copy()
            for j, (_, y) in enumerate(rows):
                z = size * sum(alpha[i] * signs[i] * (gram[i][j] + constant) for i in range(3))
                alpha[j] += correction([z], [], y, rule) is not None
        assert (list(map(numbers, answer["gram"])), answer["alpha"]) == (gram, alpha)
        assert unit(answer) == [
            size * sum(alpha[i] * signs[i] * [*rows[i][0], constant][j] for i in range(3))
            for j in range(3)
        ]


@every_convention
def test_a_kernels_score_is_that_of_the_features(name):
    def features(a, b):
        return [1, a, a, b, b, a * a, b * b, a * b, a * b, has_a_bias_that_learns(SETTINGS[name])]

    for givens, answer, _ in problems(name, "kernel"):
        stored = list(zip(givens["alpha"], rows_of(givens), strict=True))
        w = [sum(a * (2 * y - 1) * features(*x)[j] for a, (x, y) in stored) for j in range(10)]
        new = features(*numbers(givens["point"]))
        z = score([*w, 0], new)
        assert (Fraction(answer["score"]), answer["output"]) == (z, output(z, SETTINGS[name]))
        values = [score([*features(*x)[:-1], 0], new[:-1]) for _, (x, _) in stored]
        assert numbers(answer["kernel"]) == values


@every_convention
def test_adaline(name):
    rule = SETTINGS[name]
    zero = -1 if rule.get("doubled") or rule.get("signed_labels") else 0
    for givens, answer, _ in problems(name, "adaline"):
        w, scores = unit(givens), []
        for x, y in rows_of(givens):
            scores.append(score(w, x))
            move = Fraction(givens["rate"]) * ((y or zero) - scores[-1])
            w = [a + move * b for a, b in zip(w, [*x, has_a_bias_that_learns(rule)], strict=True)]
        assert (numbers(answer["scores"]), unit(answer)) == (scores, w)


def loss_of(weights, x, target):
    """The weights are two hidden units' and then the output's, each followed by its bias."""
    hidden = [1 / (1 + exp(-score(weights[k : k + 3], x))) for k in (0, 3)]
    p = 1 / (1 + exp(-score(weights[6:], hidden)))
    return -log(p if target else 1 - p)


@pytest.mark.parametrize("name", ["default", "rate"])
def test_back_propagation_against_finite_differences(name):
    for givens, answer, _ in problems(name, "backprop"):
        x, h, u, v = (numbers(givens[k]) for k in ("point", "hidden", "weights", "output_weights"))
        weights = []
        for w, inputs, out in (u, x, h[0]), ([1, 1], x, h[1]), (v, h, Fraction(givens["output"])):
            weights += [*w, log(out / (1 - out)) - score([*w, 0], inputs)]
        slopes = []
        for j in range(9):
            up, down = ([w + d * (i == j) for i, w in enumerate(weights)] for d in (1e-6, -1e-6))
            slopes.append(
                (loss_of(up, x, givens["label"]) - loss_of(down, x, givens["label"])) / 2e-6
            )
        stepped = [
            w - SETTINGS[name].get("rate", 1) * s for w, s in zip(weights, slopes, strict=True)
        ]
        found = [
            answer["delta"],
            *answer["hidden_deltas"],
            *answer["weights"],
            *answer["output_weights"],
        ]
        expected = [slopes[8], slopes[2], slopes[5], *stepped[:2], *stepped[6:8]]
        assert numbers(found) == pytest.approx(expected, abs=1e-6)


def flat(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [entry for part in value for entry in flat(part)]
    return [str(value)]


def test_what_is_marked_is_what_the_records_hold():
    expected = {
        "distance": lambda g, a: [a["distance"], a["nearest"]],
        "trace": lambda g, a: [a["weights"], a["bias"], a["updates"]],
        "bound": lambda g, a: a,
        "multiclass": lambda g, a: [
            *(a["scores"], a["output"]),
            *(a["units"][g["label"]], a["units"][a["output"]], a["next_output"]),
        ],
        "dual": lambda g, a: a,
        "kernel": lambda g, a: a,
        "adaline": lambda g, a: a,
        "backprop": lambda g, a: [
            a["delta"],
            a["hidden_deltas"],
            a["output_weights"],
            a["weights"],
        ],
        "concepts": lambda g, a: f"({a['letter']}) {g['options'][a['option']]}",
    }
    for seed in range(5):
        for topic, p in make_sheets(Request(tuple(expected), seed=seed))[0].problems:
            assert flat([ask.value for ask in p.asks]) == flat(
                expected[topic.name](p.givens, p.answer)
            )


def test_no_concept_is_asked_twice_and_its_answer_moves_about():
    one, other = sheets("default", range(2), topics=("concepts",), count=16)
    right = [
        {p["givens"]["question"]: p["givens"]["options"][p["answer"]["option"]] for p in sheet}
        for sheet in (one, other)
    ]
    assert len(right[0]) == 16 and right[0] == right[1]
    assert {p["answer"]["letter"] for p in one + other} == set("abcd")
    for p in one:
        assert (
            f"({p['answer']['letter']}) {right[0][p['givens']['question']]}\n"
            in p["question"] + "\n"
        )


def test_a_cycle_under_a_fixed_threshold_proves_nothing():
    for (p,) in sheets("fixed threshold", range(3), topics=("trace",), non_separable="always"):
        check_trace(p["givens"], p["answer"], p["solution"], SETTINGS["fixed threshold"])
        assert "proves nothing" in p["solution"] and "no such unit" not in p["solution"]


def value_of(side, letters):
    """Evaluate one side of a relation, or return `None` if it holds an unknown symbol."""
    from sympy import Matrix, sympify

    text = re.sub(r"\\frac\{(\d+)\}\{(\d+)\}", r"(\1/\2)", side).replace(r"\cdot", "*")
    text = re.sub(r"\\sqrt\{(.*)\}", r"sqrt(\1)", text).replace("^", "**")
    for letter, number in letters.items():
        text = re.sub(rf"(\d?){re.escape(letter)}", rf"\g<1>*({number})", text)
    text = re.sub(r"(^|[-+])\s*\*", r"\1", text)
    if re.search(r"[A-Za-z\\]", text.replace("sqrt", "")):
        return None
    text = re.sub(
        r"\(([^()]*(?:\([^()]*\)[^()]*)*,[^()]*(?:\([^()]*\)[^()]*)*)\)", r"M([\1])", text
    )
    return sympify(text, {"M": Matrix}, rational=True)


@every_convention
def test_the_arithmetic_in_the_text_is_true(name):
    checked = 0
    for p in (p for sheet in usual_sheets(name)[:3] for p in sheet):
        for formula in p["solution"].split("$")[1::2]:
            if " = " in formula and not re.search(r"[<>]|\\[lg]e", formula):
                sides = [value_of(side, {}) for side in formula.split(" = ")]
                known = [side for side in sides if side is not None]
                assert all(side == known[0] for side in known), formula
                checked += len(known) > 1
    assert checked >= 30


@every_convention
def test_a_written_contradiction_is_about_the_rows(name):
    rule, w = SETTINGS[name], [101, 10007, 1000003]
    letters = {"w_1": w[0], "w_2": w[1], r"\theta": -w[2], "b": w[2], "w_0": w[2]}
    w[2] *= rule.get("use_bias", True)
    for givens, answer, solution in problems(name, "separability"):
        if answer["separable"]:
            continue
        tie = "mistake" if rule.get("undecided") else rule.get("tie", "one")
        scores = {f"z_{i}": score(w, x) for i, (x, _) in enumerate(rows_of(givens), start=1)}
        sums = re.findall(r"so \$([^$]*) (\\ge|\\le|<|>) 0\$", solution)
        expected = {"one": [r"\ge", "<"], "zero": [">", r"\le"], "mistake": [">", "<"]}
        assert [relation for _, relation in sums] == expected[tie]
        sides = [side for chain, _ in sums for side in chain.split(" = ")]
        (total,) = {value_of(side, letters | scores) for side in sides}
        assert total is not None
