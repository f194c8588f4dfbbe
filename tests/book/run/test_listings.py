"""Which listings get a Run button, and how a signature is shown."""

import lxml.html
import pytest
import tiny_site

from book.assemble.converted import checked_alone
from book.page_tools.signatures import without_any
from book.project import Project

SHOWN = 'source="above" result="text"'
EARLIER = "import random\nz = 5\nrandom.seed(z)\nhidden = random.random()\nrandom.seed(z)"


def runnable(tmp_path, code, options=SHOWN):
    body = f'```python exec="on"\n{EARLIER}\n```\n\n```python exec="on" {options}\n{code}\n```\n'
    tiny_site.write(tmp_path, {"page.md": f"# Page\n\n{body}"})
    (tmp_path / "rows.csv").write_text("x,y")
    page = checked_alone(Project(tmp_path / "docs", "fixed"), "page.md")
    return lxml.html.fromstring(page.html).xpath("//*[@class='runnable']/@data-source")


@pytest.mark.parametrize(
    ("code", "options"),
    [
        ("from perceptron import gate, train\nprint(train(gate('or')).weights)", SHOWN),
        ('from fractions import Fraction\nx = Fraction(1, 3)\nprint(x < 1, "η & <b>")', SHOWN),
        ("x = 2\nprint(x)", 'source="below" result="text"'),
        ("import numpy as np\nprint(np.random.default_rng(0).normal(size=2).round(2))", SHOWN),
        ("from perceptron.learners.logistic import sigmoid\nprint(sigmoid(0))", SHOWN),
        ("def f(x):\n    return x", 'source="above"'),
    ],
)
def test_a_block_that_stands_alone_runs(tmp_path, code, options):
    assert runnable(tmp_path, code, options) == [code]


@pytest.mark.parametrize(
    "code",
    [
        "print(z)",
        "print(words(len('ab')))",
        "print(globals().get('z'))",
        "import random\nprint(random.random())",
        "import scipy\nprint(scipy.__name__)",
        "from perceptron import Perceptron\nprint(Perceptron())",
        "from perceptron import Perceptron",
        "from book.faults import Fault",
        "import threading",
        "print(open('rows.csv').read())",
        "import perceptron\nprint(bool(open(perceptron.__path__[0] + '/../../LICENSE').read()))",
    ],
)
def test_a_block_that_needs_more_is_a_plain_listing(tmp_path, code):
    assert runnable(tmp_path, code) == []


@pytest.mark.parametrize("options", ["", 'result="text"', 'source="above"'])
def test_hidden_code_and_code_that_prints_markdown_do_not_run(tmp_path, options):
    assert runnable(tmp_path, "print('*word*')", options) == []


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("def f(x: Any, n: int = 1) -> Any:\n    pass", "def f(x, n: int = 1):\n    pass"),
        (
            "@cache\ndef f(\n    x: Any = 0,\n    *,\n    t: tuple[Any, int],\n) -> list[Any]:\n"
            "    # Why.\n    y: Any = x",
            "@cache\ndef f(x=0, *, t: tuple[Any, int]) -> list[Any]:\n    # Why.\n    y: Any = x",
        ),
        (
            f"def f({'a' * 40}: Any, {'b' * 40}: Any):\n    pass",
            f"def f(\n    {'a' * 40},\n    {'b' * 40},\n):\n    pass",
        ),
        ("def f(\n    x: int,\n):\n    pass", "def f(\n    x: int,\n):\n    pass"),
        ("class C:\n    x: Any", "class C:\n    x: Any"),
    ],
)
def test_a_signature_loses_its_bare_any(source, shown):
    assert without_any(source) == shown
