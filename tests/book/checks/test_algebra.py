import random
import shutil

import pytest
from tiny_site import ROOT, built, exercise, page

from book.faults import FaultsFound

UNIT, STEP = 'use("unit")', 'use("presentation")'
UPDATE = f"{STEP}; given(y != y_hat)"
PERMUTED = "W, x, k, j, g = vector(2, 2), vector(2), 1, 2, lambda i: 3 - i; m = W[0, 1] + x[0]"
RULE = r"w \leftarrow w + \eta\, (y - \hat y)\, x"


@pytest.fixture
def build(tmp_path):
    shutil.copytree(ROOT / "docs" / "symbols", tmp_path / "docs" / "symbols")
    return lambda text, source="page.md": built(tmp_path, source, text)


def displayed(tex, code):
    return f"$$\n{tex}\n$$\n<!-- check: {code} -->"


def fault_of(build, text, source="page.md"):
    with pytest.raises(FaultsFound) as found:
        build(text, source)
    return found.value.faults[0]


# A true formula, its note, and the edit that spoils it.
CASES = [
    (RULE, STEP, "w +", "w -"),
    (RULE, STEP, r"y - \hat y", r"\hat y - y"),
    (r"\|\tilde w'\|^2 \le \|\tilde w\|^2 + \eta^2 \|\tilde x\|^2", UPDATE, r"\le", r"\ge"),
    (r"\|\tilde w'\|^2 \le \|\tilde w\|^2 + \eta^2 \|\tilde x\|^2", UPDATE, r"\eta^2", r"\eta"),
    (r"k \le (R/\gamma)^2", 'use("run"); equals(bound)', ")^2", ")^2 + 1"),
    (r"w \cdot x \le \|w\| \|x\|", UNIT, r"\|x\|", r"\|x\| + 1"),
    (r"\|w\|^2 + b^2", f"{UNIT}; equals(w_tilde @ w_tilde)", "b^2", "b"),
    (r"w \cdot x \ge \theta", f"{UNIT}; holds_when(y_hat == 1)", r"\ge", ">"),
    (r"z = w_0 x_0 + w_1 x_1 + \dots + w_d x_d", UNIT, "w_d x_d", "w_j x_j"),
    (r"\tilde x = (1, x_1, \dots, x_d)", UNIT, "(1", "(0"),
    (r"z = \sum_j w_j x_j + b", UNIT, "x_j", "x_1"),
    (r"z = w^\top x + b", UNIT, "+", "-"),
    (r"\hat y = \begin{cases} 1 & z \ge 0 \\ 0 & \text{otherwise} \end{cases}", UNIT, r"\ge", ">"),
    (r"\frac{\partial \ell}{\partial w_j} = (p - y) x_j", 'use("sigmoid")', "p - y", "y - p"),
    (r"\frac{\partial}{\partial z} \ln p = 1 - p", 'use("sigmoid")', "1 - p", "p"),
    (r"\sigma'(z) = \sigma(z) \sigma(-z)", 'use("sigmoid")', "-z", "z"),
    (r"\partial \ell / \partial W_{kj} = \delta_k x_j", 'use("network")', "delta_k", "delta"),
    (r"z = \sum_i \alpha_i s^{(i)} (K(x^{(i)}, x) + 1)", 'use("dual")', " s^{(i)}", ""),
    (r"z(X) = \sum_{M \subseteq X} \alpha_M", 'use("masks")', "subseteq", "supseteq"),
    (r"e^t = \sum_{n=0}^\infty \frac{t^n}{n!}", "t = number()", "n=0", "n=1"),
    (r"\ln \prod_j e^{x_j} = \sum_j x_j", UNIT, r"\prod", r"\sum"),
    (r"R = \max_i \|x^{(i)}\|", 'use("rows"); R = max(map(norm, x_rows))', "max", "min"),
    (r"m = \max_{i, j} x^{(i)}_j", 'use("rows"); m = x_rows.max()', "max", "min"),
    (r"\sum_{i<j} 2^{i-1} = 2^{j-1} - 1", "j = whole(1, 6); over('i', range(1, 9))", "<", r"\le "),
    (r"\log_2 n^2 = 2 \log_2 n", "n = whole(1, 9)", "n^2", "n"),
    (r"z^2 = (\text{the score})^2", f"{UNIT}; the_score = z", "z^2", "z"),
    (r"1/(1 + e^t) < e^{-t}", "t = positive()", "-t", "t"),
    (r"s \in \{-1, 1\}", STEP, "-1", "0"),
    (r"R_{\text{max}} = a + b", "a, b = vector(2); R_max = a + b", "+", "-"),
    (r"m = W_{kj} + x_{g j}", PERMUTED, "kj", "jk"),
    (r"z = «z»", "z = page.z", "«z»", "-«z»"),
]


@pytest.mark.parametrize(("tex", "code", "right", "wrong"), CASES)
def test_a_true_formula_builds_and_a_slip_in_it_does_not(build, tex, code, right, wrong):
    assert [reason for _, reason in build(page(displayed(tex, code))).record.algebra] == [""]
    assert right in tex
    assert "algebra: " in fault_of(build, page(displayed(tex.replace(right, wrong), code))).cause


def test_a_failure_names_the_line_the_step_and_the_values(build):
    tex = r"\begin{aligned} (a + b)^2 &= (a + b)(b + a) \\ &= a^2 + b^2 \end{aligned}"
    text = exercise(displayed(tex, "a, b = 1, 2"))
    fault = fault_of(build, text, "exercises/01/one.md")
    assert (fault.file, fault.line) == (
        "docs/exercises/01/one.md",
        text.split("\n").index("$$") + 1,
    )
    assert "step 2, (a+b)(b+a) = a^(2)+b^(2), is false: 9 against 5" in fault.cause
    assert fault.cause.endswith("where a = 1, b = 2")


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        ("$$\nz = a + b\n$$", "$$", "has no meaning yet; say what the symbols are"),
        ("$$\nz = «z» + 1\n$$", "$$", "has no meaning yet"),
        ("$$\nz \\quad _1 = 1\n$$", "$$", "cannot read"),
        ("$$\nz < 0\n$$", "$$", "has no meaning yet"),
        (displayed("a + 1", "a = number()"), "$$", "stands alone"),
        (displayed(r"a \le a + 0", "a = number()"), "$$", "an equality in every instance"),
        (displayed("a > 0", "a = 1; holds_when(True)"), "$$", "the same in every instance"),
        (displayed("a = a + 0", "a = 1; given(False)"), "$$", "too few draws"),
        (displayed("a = a + 0", 'use("nothing")'), "$$", "there is no setting 'nothing'"),
        (displayed("w + b = b + w", UNIT), "$$", "different lengths"),
        (displayed("a/a = 1", "a = number()"), "$$", "where a = 0"),
        (displayed("a = a + 0", "a = nothing"), "<!--", "NameError"),
        (displayed("a = a + 0", "a = ("), "<!--", "SyntaxError"),
        (displayed("a = a + 0", "a = 1; a > 0"), "<!--", "checks nothing"),
        ("$$\na + b\n$$\n<!-- unchecked: hard -->", "$$", "say why"),
        ("$$\n1 = 1\n$$\n<!-- unchecked: it is too hard -->", "$$", "drop its note"),
        ("$$\n1 = 1\n$$\n\nText.\n<!-- check: a = 1 -->", "<!--", "straight after"),
        ("So $a = a + 1$<!-- check: a = number() -->.", "So", "is false"),
        ("So $a = a + 0$<!-- check\na = 1\n\n-->.", "So", "one line"),
        ('```python exec="on"\nprint("$$a = b + c$$")\n```', "print", "escape its check"),
    ],
)
def test_what_cannot_be_checked_stops_the_build(build, body, line, cause):
    fault = fault_of(build, page(body))
    assert page(body).split("\n")[fault.line - 1].startswith(line)
    assert cause in fault.cause


def test_symbols_hold_until_the_next_note_and_no_note_is_published(build):
    square = "!!! proof\n    Then\n\n    $$\n    a^2 = a\n    $$\n"
    bits = "<!-- symbols\na = whole(0, 1)\n-->\n\n"
    unchecked = "$$\na \\text{ or } b\n$$\n<!-- unchecked: it is in words -->\n"
    result = build(page(f"{bits}{square}\n{square}\n{unchecked}"))
    assert [reason for _, reason in result.record.algebra] == ["", "", "it is in words"]
    assert "<!--" not in result.html
    text = page(f"{bits}{square}\n<!-- symbols: a = number() -->\n\n{square}")
    assert fault_of(build, text).line == len(text.split("\n")) - 4


def test_an_edit_to_a_formula_or_its_note_is_not_hidden_by_the_cache(build):
    build(page(displayed("a^2 = a", "a = whole(0, 1)")))
    assert "is false" in fault_of(build, page(displayed("a^2 = -a", "a = whole(0, 1)"))).cause
    assert "is false" in fault_of(build, page(displayed("a^2 = a", "a = whole(0, 2)"))).cause


def test_random_products_pass_when_multiplied_out_and_fail_with_a_sign_changed(build):
    chance, code = random.Random(0), "a, b, c, d = vector(4, 3)"
    for _ in range(8):
        left, right = ({v: chance.choice([-1, 1]) for v in chance.sample("abcd", 2)} for _ in "12")
        terms = {rf"{u} \cdot {v}": s * t for u, s in left.items() for v, t in right.items()}
        slip = chance.choice(list(terms))

        def written(signs):
            return " ".join(f"{'+' if sign > 0 else '-'} {term}" for term, sign in signs.items())

        product = rf"({written(left)}) \cdot ({written(right)}) = "
        build(page(displayed(product + written(terms), code)))
        spoilt = displayed(product + written(terms | {slip: -terms[slip]}), code)
        assert "is false" in fault_of(build, page(spoilt)).cause
