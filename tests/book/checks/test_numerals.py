import pytest

from book.checks.numerals import check_numerals
from book.source.segments import segments


def block(code, options=""):
    return f'```python exec="on"{options}\n{code}\n```\n'


def refused(text):
    return [fault.cause.split("'")[1] for fault in check_numerals("f", segments("f", text))]


@pytest.mark.parametrize(
    "text",
    [
        "Class 1, class 0 and −1.",
        r"$w_1 + w_2 + 2b \ge 0$, $x^{(12)}$, $2\eta$, $2(x + y)$, $2\sqrt{k}$",
        r"$\frac{1}{2}\|w\|^2$, $\|w\|^2/2$, $N/2$, $2^n$, $2^{d+1}$, $d + 2$",
        "# 5. The rule\n\n1. First\n2. Second",
        "See chapters 6 and 7, Theorem 6.2, Fig. 4, Step 3 and [this](05-rule.md#a-2).",
        r"$2\left(x + y\right)$, $\text{by Theorem 6.1}$",
        block("rate, k = '0.1', 7  # 7 is given\nprint(rate, k)\nax.text(2, 3, 'A')"),
        block("s = 'All 7'\ns = 'All'\nprint(s)"),
        "## 3.1 XOR\n\nSee Figs. 3 and 4.",
        "In week 3, slide 12, page 145, pp. 386–408 and lecture 7; in 2D and 3-D.[^2]",
        ':octicons-arrow-right-24: ![A](a.png){ width="300" }, H~2~O, Problem Set 2',
        '    [ex]: https://example.org/2020 "Tip"',
        "One (1) and\nanother (2).\n{ .annotate }\n\n1. A\n2. B",
        "```python\nx = 1  # (2)!\n```",
        "::: perceptron.Unit\n    options:\n      heading_level: 4\n",
        "In float64, run `trace --rate 0.1`.",
        "«rounded(z, 2)», «unit.score((1, 3))», «a.round(2)», «2 * z», «comb(5, 2)»",
    ],
)
def test_notation_passes(text):
    assert refused(text) == []


@pytest.mark.parametrize(
    ("text", "numeral"),
    [
        ("It takes 5 updates.", "5"),
        ("In 1958.", "1958"),
        ("Few updates (7).\n\nMore (1).\n{ .annotate }", "7"),
        ("So few (7)! And then more.", "7"),
        ('[ex]: https://example.org/2020 "All 7"', "7"),
        ("::: perceptron.Unit\n\nAll 7.", "7"),
        ("Each page 45 times.", "45"),
        ("It takes a week 3.25% of the time.", "3.25%"),
        ("At step 9 it stops.", "9"),
        ("About .5 of them, or 1%.", ".5"),
        ("It is `3.5`.", "3.5"),
        ("$z = 1.0$", "1.0"),
        ("$z = 2$", "2"),
        ("$12x$", "12"),
        ("$0.5x$", "0.5"),
        (r"$z = 2 \cdot x$", "2"),
        (r"$2 \le x$", "2"),
        (r"$z = \frac{1}{2}$", "2"),
        (r"$2\sqrt{«n»} = z$", "2"),
        ("$2^{10}$", "2"),
        ("## 7 updates", "7"),
        ("In each figure 7 rows are wrong.", "7"),
        ("Do exercise 3 and 17 updates follow.", "17"),
        ('<img alt="All 7" src="a.png">', "7"),
        (r"$\text{after 7 updates}$", "7"),
        (r"$z = 7 \pm x$", "7"),
        (r"$z = 7\,\mathrm{cm}$", "7"),
        ("```python\n>>> 1 + 1\n3\n```", "3"),
        (block("s = 'All 7'") + "«s»", "7"),
        (block("s = {'a': 'All 7'}\nprint(s['a'])"), "7"),
        (block("rows = []\nrows.append(('All 7', z))\ntable(['a', 'b'], rows)"), "7"),
        (block("for s in ['All 7']:\n    print(s)"), "7"),
        (block("print('{:.2f} of 7'.format(z))"), "7"),
        (block("print(z, end=' of 7')"), "7"),
        (block("print(' '.join(['All', '7']))"), "7"),
        (block("table(headings=['a'], rows=[(7,)])"), "7"),
        (block("figure(a, caption=f'All {words(7)}', alt='A')"), "7"),
        (block("ax.set_title('All 7')"), "7"),
        (block("draw(title='All 7')"), "7"),
        (block("x = 1  # gives 7", ' source="above"'), "7"),
        (block("x = 1", ' source="above" title="All 7"'), "7"),
        ("«-3.5»", "3.5"),
        ("«1 + 2»", "2"),
        ("«rounded(3.14, 1)»", "3.14"),
        ("«Fraction(1, 2)»", "2"),
        ("«'about 7'»", "7"),
        ('!!! note "Only 7"\n    Text.', "7"),
        ('```python exec="on"\nfigure(a, caption="All 7", alt="Dots")\n```', "7"),
        ('```python exec="on"\ntable(["a"], [(7,)])\n```', "7"),
        ('```python exec="on"\nprint("after " + name + ", 7 more")\n```', "7"),
    ],
)
def test_a_typed_result_is_refused(text, numeral):
    assert refused(text)[0] == numeral
