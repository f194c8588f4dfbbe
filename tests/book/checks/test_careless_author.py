"""An author's honest slips are refused at the right line, and sound writing comes out whole."""

import pytest
from tiny_site import built, exercise, notebook, page

from book.faults import FaultsFound

PLOT = "import matplotlib.pyplot as plt\n"


def block(code, options=""):
    return page(f'```python exec="on"{options}\n{code}\n```')


def edited(old, new):
    return exercise("Done.").replace(old, new)


def variant(givens, pins="{z: 1}"):
    return exercise("Done.", extra=f"variants:\n  - givens: {givens}\n    pins: {pins}\n")


# (text, a piece of the line to be blamed, a piece of the cause)
PAGES = [
    (page(r"So \(«z» < 1\)."), "So", "between $"),
    (page("So «z» + 1 = «z»."), "So", "checked only between $"),
    (page("$«z»^2 = «-z * z»$"), "^2", "wrong arithmetic"),
    (page("$«-4 * z»«frac(-z)»$"), "frac", "run into the number"),
    (page("$«-4 * z» «z»$"), "-4", "run into the number"),
    (page("| a | b |\n|---|---|\n| «z» | 1 | 0 |"), "«z»", "2 columns"),
    (page("Text\n| a | b |\n|---|---|"), "| a", "raw Markdown"),
    (page("It takes\n11. Then it stops."), "11", "raw Markdown"),
    (page("Text\n- item"), "item", "raw Markdown"),
    (page("A **bold claim."), "bold", "raw Markdown"),
    (page("!!! theorem Convergence\n    Text."), "!!!", "a box starts"),
    (page('!!! thoerem "A"\n    Text.'), "!!!", "a box starts"),
    (page("!!! proof\nText."), "!!!", "box is empty"),
    (page("Text.[^1]"), "[^1]", "raw Markdown"),
    (page('> ```python exec="on"\n> x = 1\n> ```'), ">", "inside a quotation"),
    (page("##Summary"), "Summary", "needs a space"),
    (page("![$z$](a.png)"), "a.png", "cannot hold a formula"),
    (page('[A](b.md "So $z$")'), "b.md", "cannot hold a formula"),
    (page("```math\nz\n```"), "math", "between $$"),
    (block("x = 1", ' source="above" linenums="on"'), "linenums", "numbers of lines"),
    (block('print(f"${z} = 1$")', ' html="on"'), "print", "wrong arithmetic"),
    (block("print((z, z))"), "print", "raw Python value"),
    (block("print(sum([0.1, 0.2]))"), "print", "raw Python value"),
    (block(r'print("$z \times z$")'), "print", "backslash"),
    (block("assert (z > 0, 'positive')"), "assert", "cannot fail"),
    (block("z > 0"), "z > 0", "`assert` missing"),
    (block("x = 1\nprint('«z»')"), "print", "not filled in"),
    (block("table(['a'], [('|z|',)])"), "table", "columns"),
    (block("figure(caption='A', alt='B')"), "figure", "one panel"),
    (block(PLOT + "figure(plt.gca(), caption='So $z', alt='B')"), "figure", "raw TeX"),
    ("--- \ntitle: All 7\n---\n# A\n", "title", "typed numeral"),
    (page("It is «z».").encode("latin-1"), "It is", "UTF-8"),
]
EXERCISES = [
    (edited("title: One", "title: [One]"), "title", "is text"),
    (edited("title: One", "title: So $z"), "title", "raw TeX"),
    (edited("label: Score", "label: [Score]"), "label", "is text"),
    (edited("pin: -1/2", "pin: 1, pin: -1/2"), "pin", "stated twice"),
    (edited("pin: -1/2", "pin: -1, places: [0]"), "pin", "valid integer"),
    (edited("pin: -1/2", "pin: half"), "pin", "cannot be read"),
    (edited("level: 1", "level: 6"), "level", "less than or equal to 5"),
    (edited("kind:", "sort:"), "sort", "unknown key"),
    (edited("Find it.", ""), "Done", "has a question"),
    (exercise("Done.", extra="separates: [rows]\n"), "separates", "is text"),
    (edited("z = Unit", "slip('See [this](a.md).', z=0)\nz = Unit"), "slip", "hold a link"),
    (variant("[z]"), "givens", "quote it"),
    (variant("z = 1", "[z]"), "pins", "valid dictionary"),
    (variant("z = 1", "{y: 1}"), "givens", "pins every answer"),
    (variant("|\n      a = 1\n      z = q"), "z = q", "NameError"),
]
LABS = [
    (notebook("![A dot](attachment:gone.png)"), "gone.png", "has no picture"),
    (notebook("Text.", "x = 1\ny = 1  # after 7 updates"), "after", "typed numeral"),
    (notebook("Text.", "x = 1\n'7 updates'"), "updates", "typed numeral"),
    (notebook("Text.", "x = 1", alt="All 7"), "x = 1", "typed numeral"),
    (notebook("Text.", "x = 1", tags=["chek"]), "x = 1", "unknown tag"),  # codespell:ignore chek
    (notebook("Text.", "object()"), "object", "semicolon"),
    (notebook("Text.", "import json\nprint(json.dumps(float('nan')))"), "json", "NaN"),
]
SLIPS = {"a.md": PAGES, "exercises/01/a.md": EXERCISES, "a.ipynb": LABS}


@pytest.mark.parametrize(
    ("source", "text", "blamed", "cause"),
    [pytest.param(name, *case, id=case[2]) for name, cases in SLIPS.items() for case in cases],
)
def test_a_slip_is_refused_at_its_line(tmp_path, source, text, blamed, cause):
    with pytest.raises(FaultsFound) as found:
        built(tmp_path, source, text)
    lines = (tmp_path / "docs" / source).read_text(errors="replace").split("\n")
    assert any(cause in f.cause and blamed in lines[f.line - 1] for f in found.value.faults)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (page("$«z»^2$"), r"\left(-0.5\right)^2"),
        (page("$x^«-20 * z»$"), "x^{10}"),
        (page(r"$\sqrt«-32 * z»$"), r"\sqrt{16}"),
        (page("«-22 * z». That is the count."), "<p>11. That"),
        (page("3. Third\n4. Fourth"), '<ol start="3">'),
        (page("> $$\n> «z»\n> = «z»\n> $$"), "-0.5\n = -0.5"),
        (page("[Text][a]\n\n[a]: https://example.org/1958"), 'href="https://example.org/1958"'),
        (page("| a | b |\n|---|---|\n| $|z|$ | x \\| y |"), "x | y"),
        (page('!!! proof\n\tIt is «z».\n\n\t```python exec="on"\n\tprint(z)\n\t```'), "-1/2"),
        (block('print("%.2f" % z, "-" * 20)', ' result="text"'), "-0.50 ---"),
        ("\ufeff" + page("It is «z».").replace("\n", "\r\n"), "It is −0.5."),
    ],
)
def test_sound_writing_is_shown_whole(tmp_path, text, shown):
    assert shown in built(tmp_path, "a.md", text).html
