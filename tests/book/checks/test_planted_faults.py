"""Each kind of fault, planted in a tiny site, stops `mkdocs build -q` with file, line and cause."""

import json
import re

import pytest
import tiny_site
from tiny_site import exercise, notebook, page

pytestmark = pytest.mark.slow

# name: (text, a piece of the line to be blamed, a piece of the cause)
IN_TEXT = {
    "typed-result": ("The score is 3.5.", "3.5", "typed numeral '3.5'"),
    "typed-in-maths": ("So $z = 12$.", "12", "typed numeral '12'"),
    "typed-in-table": ("| a |\n|---|\n| 42 |", "42", "typed numeral '42'"),
    "constant-value": ("It is «3.5».", "«3.5»", "typed numeral '3.5'"),
    "wrong-operator": ("So $«z» + 1 = «z - 1»$.", "+ 1", "wrong arithmetic"),
    "lost-root": (r"So $\sqrt{«z * z»} = «z * z»$.", "sqrt", "wrong arithmetic"),
    "wrong-step": (
        "$$\n\\begin{aligned}\nz &= «z» + 1 - 1 \\\\\n&= «z + 1» \\\\\n&= «z»\n\\end{aligned}\n$$",
        "$$",
        "wrong arithmetic",
    ),
    "wrong-rounding": (r"So $\sqrt{«-z»} \approx «rounded(-z + 0.2, 2)»$.", "approx", "is false"),
    "unknown-name": ("It is «zed».", "zed", "NameError"),
    "unknown-fact": ("In «facts.nothing».", "nothing", "no fact called"),
    "not-a-number": ("It is «float(z) * float('nan')».", "nan", "the value is nan"),
    "bad-tex": (r"So $\frak{z$.", "frak", "bad TeX"),
    "lost-dollar": (r"So $z \ge 0.", "So", "raw TeX"),
    "open-value": ("It is «z.", "It is", "no partner"),
    "escape-without-reason": ("«typed('3.5', why='')»", "typed", "needs a reason"),
}
IN_BLOCKS = {
    "raises": ("x = 1\n1 / 0", "1 / 0", "ZeroDivisionError"),
    "exits": ("import sys\nsys.exit(0)", "sys.exit", "must not exit"),
    "false-claim": ("assert 1 > 2, 'it converges'", "assert", "it converges"),
    "endless": ("while True: pass", "while", "endless loop"),
    "numpy-nan": ("import numpy\nprint(numpy.zeros(1)[0] / 0)", "zeros", "RuntimeWarning"),
    "typed-string": ("print('it takes 11 updates')", "11", "typed numeral '11'"),
    "typed-f-string": ("n = 1\nprint(f'{n} of 11')", "11", "typed numeral '11'"),
    "syntax": ("x = 1\nx = = 1", "= =", "SyntaxError"),
}
FENCES = {
    "misspelt": ('```python exce="on"\nx = 1\n```', "exce", "unknown fence option"),
    "unquoted": ("```python exec=on\nx = 1\n```", "exec=on", "needs quotation marks"),
    "bad-source": ('```python exec="on" source="abve"\nx = 1\n```', "abve", "is not one of"),
    "unclosed": ('```python exec="on" title="t"\nx = 1', "title", "never closed"),
    "typed-output": ("```text\nupdates: 11\n```", "11", "typed numeral"),
    "printed-sum": ('```python exec="on"\nprint(f"${z} = {-z}$")\n```', "print", "arithmetic"),
}


def planted():
    for name, (text, *expected) in IN_TEXT.items():
        yield f"{name}.md", page(text), *expected
        yield f"exercises/01/{name}.md", exercise(text), *expected
        yield f"lab-{name}.ipynb", notebook(text), *expected
    for name, (code, *expected) in IN_BLOCKS.items():
        yield f"{name}.md", page(f'```python exec="on"\n{code}\n```'), *expected
        yield f"lab-{name}.ipynb", notebook("Text.", code), *expected
    for name, (text, *expected) in FENCES.items():
        yield f"{name}.md", page(text), *expected
    variant = "variants:\n  - givens: z = 1\n    pins: {z: 2}\n"
    yield "exercises/01/wrong-pin.md", exercise("Done.", pin="1/2"), "pin:", "wrong pin"
    yield (
        "exercises/01/wrong-variant.md",
        exercise("Done.", extra=variant),
        "pin:",
        "in the variant",
    )
    yield "z-leak.md", "# Leak\n\nIt is «z».\n", "«z»", "NameError"
    yield "dies.md", '# Dies\n\n```python exec="on"\nimport os\nos._exit(3)\n```\n', "#", "ended"


CASES = {name: rest for name, *rest in planted()}


@pytest.fixture(scope="module")
def failed_build(tmp_path_factory):
    root = tmp_path_factory.mktemp("faults")
    files = {name: text for name, (text, *_) in CASES.items()}
    tiny_site.write(root, {**files, "chapters/01-a.md": "# A\n\n<!-- exercises -->\n"}, timeout=5)
    return root, tiny_site.build(root, "-O")


def test_the_build_fails_and_publishes_nothing(failed_build):
    root, result = failed_build
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    assert not list(root.glob("site/*"))


@pytest.mark.parametrize("name", CASES)
def test_the_fault_is_named(failed_build, name):
    text, blamed, cause = CASES[name]
    reports = re.findall(rf"^docs/{name}:(\d+): (.*)", failed_build[1].stderr, re.MULTILINE)
    lines = text.split("\n")
    assert any(cause in said and blamed in lines[int(n) - 1] for n, said in reports), reports


def test_dead_links_are_named_in_every_kind_of_source(tmp_path):
    tiny_site.write(
        tmp_path,
        {
            "chapters/01-a.md": "# A\n\n[x](../index.md#nowhere)\n\n<!-- exercises -->\n",
            "exercises/01/one.md": exercise("See [this](gone.md)."),
            "lab.ipynb": notebook("See [that](missing.md)."),
        },
    )
    result = tiny_site.build(tmp_path)
    assert result.returncode != 0
    for place in "chapters/01-a.md:3", "exercises/01/one.md:24", "lab.ipynb:21":
        assert f"docs/{place}: dead link" in result.stderr


def test_a_dead_link_is_named_once_as_it_was_typed_wherever_it_stands(tmp_path):
    dead = ["gone page.md", "gone(a).md", "#nö", "gone.mp4", "term.md"]
    chapter = (
        '# A\n\n[a](<{}>)\n[a]({})\n[a]({})\n<video src="{}"></video>\n\n'
        "## Terms\n\nunit\n:   See [a]({}).\n\n<!-- exercises -->\n"
    ).format(*dead)
    variant = "variants:\n  - givens: z = 1\n    pins: {z: 1}\n"
    files = {
        "chapters/01-a.md": chapter,
        "reference/glossary.md": "# G\n\n<!-- glossary -->\n",
        "exercises/01/one.md": exercise("See «'[a](variant.md)' * (z > 0)».", extra=variant),
    }
    tiny_site.write(tmp_path, files)
    said = re.findall(
        r"(?m)^docs/(.*): dead link: .* (?:file|in) (.*)", tiny_site.build(tmp_path).stderr
    )
    places = [f"chapters/01-a.md:{line}" for line in (3, 4, 5, 6, 11)] + ["exercises/01/one.md:27"]
    assert said == list(zip(places, [*dead, "variant.md"], strict=True))


def test_a_fault_found_in_the_html_has_its_own_line_and_leaves_the_last_site(tmp_path):
    draw = "from matplotlib.figure import Figure\nfigure(Figure(), caption='[A](b.md#c)', alt='A')"
    text = (
        "# A\n\nNot `[this](b.md)`, nor their Lemma 1.4, nor [that](#a), nor b.md#c.\n\n"
        f'```python exec="on"\n{draw}\n```\n\n'
        "But [dead][one],\n<a href='b.md'>dead</a> and\nthe dead Lemma 1.4.\n\n[one]: b.md#dead\n"
    )
    tiny_site.write(tmp_path, {"a.md": "# A\n"})
    assert tiny_site.build(tmp_path).returncode == 0
    before = tiny_site.contents(tmp_path / "site")
    # The second time, the block's results come from the cache, and its line has moved.
    for written in text, text.replace("# A\n", "# A\n\nMore.\n"):
        (tmp_path / "docs/a.md").write_text(written)
        said = re.findall(r"(?m)^docs/a.md:(\d+): ", tiny_site.build(tmp_path).stderr)
        blamed = [written.split("\n")[int(line) - 1][:8] for line in said]
        assert blamed == ["from mat", "<a href=", "the dead", "[one]: b"]
    (tmp_path / "docs/a.md").write_text("# A\n\nText\n- item\n")
    (tmp_path / "docs/b.md").write_text("# B\n\nA **bold claim.\n")
    said = re.findall(r"(?m)^docs/(.*): .*raw Markdown: ", tiny_site.build(tmp_path).stderr)
    assert said == ["a.md:4", "b.md:3"]
    assert tiny_site.contents(tmp_path / "site") == before


def test_a_sound_site_shows_what_its_code_computed(tmp_path):
    printers = (
        '```python exec="on" result="text"\nimport sys, pprint, this\n'
        "sys.stdout.write('written ')\npprint.pprint({'pretty': z})\nz = z + 1\n```"
    )
    tiny_site.write(
        tmp_path,
        {
            "a.md": page(f'## Before «z»\n\n{printers}\n\n??? note "After «z»"\n    $z = «z»$'),
            "chapters/01-a.md": "# A\n\n<!-- exercises -->\n",
            "exercises/01/one.md": exercise("It is «z»."),
            "lab.ipynb": notebook(
                "It is «z»; see [one](exercises/01/one.md).", f"{tiny_site.SETUP}\nz"
            ),
        },
    )
    result = tiny_site.build(tmp_path)
    assert result.returncode == 0, result.stderr
    html = (tmp_path / "site/a.html").read_text()
    for shown in "Before −0.5", "After 0.5", "written", "pretty", "Zen of Python", ">z = 0.5</ann":
        assert shown in html
    assert 'href="chapters/01-a.html#ex-one"' in (tmp_path / "site/lab.html").read_text()
    _install, code, text = json.loads((tmp_path / "site/lab.ipynb").read_text())["cells"]
    assert code["outputs"][0]["data"]["text/plain"] == ["Fraction(-1, 2)"]
    assert "It is −0.5; see one." in text["source"]
