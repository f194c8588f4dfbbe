"""Experiments are run once, are never stale, and pass the same checks as a page's code."""

import pytest
from tiny_site import build, built, page, write

from book.faults import FaultsFound
from book.project import fingerprint

SLOW = """\
from book.run.experiments import cached
from experiments.base import STEP

@cached
def steps(n):
    with open("calls", "a") as calls:
        calls.write("x")
    return n * STEP
"""
USES = '```python exec="on"\nfrom experiments.slow import steps\nn = %d\n```\n\nIt is «steps(n)»%s.'


def save(root, **modules):
    for name, code in modules.items():
        path = root / f"docs/experiments/{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(code)


def shown_by(root, code, value):
    text = f'```python exec="on"\n{code}\n```\n\nIt is «{value}» now.'
    return built(root, "a.md", page(text)).html.rpartition("It is ")[2].split()[0]


def test_a_result_is_reused_until_something_that_it_depends_on_changes(tmp_path):
    def shown(n, more=""):
        html = built(tmp_path, "a.md", page(USES % (n, more))).html
        return html.rpartition("It is ")[2].split()[0], len((tmp_path / "calls").read_text())

    save(tmp_path, slow=SLOW, base="STEP = 2\n", other="x = 1\n")
    assert shown(3, " now") == ("6", 1)
    assert shown(3, " at «z»") == ("6", 1)
    save(tmp_path, other="x = 2\n")
    assert shown(3, " at «-z»") == ("6", 1)
    assert shown(4, " now") == ("8", 2)
    save(tmp_path, base="STEP = 5\n")
    assert shown(4, " now") == ("20", 3)
    save(tmp_path, slow=SLOW.replace("n * STEP", "n + STEP"))
    assert shown(4, " now") == ("9", 4)


ABSOLUTE_IMPORTS = [
    "from experiments.hall.base import STEP",
    "from experiments.hall.base import *",
    "from experiments.hall import base as b; STEP = b.STEP",
    "from experiments.hall import (  # (both)\n    other,\n    base,\n)\nSTEP = base.STEP",
    "from experiments.hall import other, \\\n    base\nSTEP = base.STEP",
    "import os, experiments.hall.base; STEP = experiments.hall.base.STEP",
    "from importlib import import_module; STEP = import_module('.base', 'experiments.hall').STEP",
    "from experiments.porch import STEP",
]
RELATIVE_IMPORTS = [
    "from .base import STEP",
    "from . import base; STEP = base.STEP",
    "from ..hall.base import STEP",
    "from .. import porch; STEP = porch.STEP",
]
ROOMS = {"hall/other": "", "porch/__init__": "from ..hall.base import STEP"}


@pytest.mark.parametrize("statement", ABSOLUTE_IMPORTS)
def test_a_page_follows_an_experiment_however_it_imports_it(tmp_path, statement):
    for step in ("2", "5"):
        save(tmp_path, **ROOMS, **{"hall/base": f"STEP = {step}"})
        assert shown_by(tmp_path, statement, "STEP") == step


@pytest.mark.parametrize("statement", ABSOLUTE_IMPORTS + RELATIVE_IMPORTS)
def test_a_cached_result_follows_an_experiment_however_its_module_imports_it(tmp_path, statement):
    slow = SLOW.replace("from experiments.base import STEP", statement)
    for step in ("2", "5"):
        save(tmp_path, **ROOMS, **{"hall/slow": slow, "hall/base": f"STEP = {step}"})
        assert shown_by(tmp_path, "from experiments.hall.slow import steps", "steps(1)") == step


def test_a_cached_result_follows_the_experiment_that_its_argument_comes_from(tmp_path):
    calling = "from book.run.experiments import cached\n@cached\ndef call(f): return f()"
    code = "from experiments.hall.slow import call\nfrom experiments.porch.base import step"
    for step in ("2", "5"):
        save(tmp_path, **{"hall/slow": calling, "porch/base": f"def step(): return {step}"})
        assert shown_by(tmp_path, code, "call(step)") == step


def test_a_function_of_the_package_can_be_cached_but_not_one_of_a_page(tmp_path):
    imports = "from book.run.experiments import cached\nfrom perceptron.core.numbers import dot\n"
    assert shown_by(tmp_path, imports, "cached(dot)((z, 1), (4, 5))") == "3"
    assert shown_by(tmp_path, imports, "cached(dot)((z, 1), (4, 7))") == "5"
    with pytest.raises(FaultsFound, match="top-level functions"):
        shown_by(tmp_path, imports + "def own(): return z", "cached(own)()")


def test_an_edit_to_an_experiment_leaves_the_rest_of_the_cache(tmp_path):
    save(tmp_path, **{"hall/base": "STEP = 2"})
    before = fingerprint(tmp_path / "docs")
    save(tmp_path, **{"hall/base": "STEP = 5"})
    assert fingerprint(tmp_path / "docs") == before


def test_an_experiment_that_a_setting_of_symbols_imports_concerns_every_page(tmp_path):
    save(tmp_path, **{"hall/base": "STEP = 2", "../symbols/steps": ABSOLUTE_IMPORTS[0]})
    before = fingerprint(tmp_path / "docs")
    save(tmp_path, **{"hall/base": "STEP = 5"})
    assert fingerprint(tmp_path / "docs") != before


@pytest.mark.slow
def test_an_assertion_is_counted_once_however_many_pages_import_it(tmp_path):
    uses = page('```python exec="on"\nfrom experiments import base\nassert z < 0\n```')
    files = {"a.md": uses, "b.md": uses, "c.md": page("There are «totals['assertions']» in all.")}
    write(tmp_path, files | {"experiments/base.py": "STEP = 2\nassert STEP > 0\n"})
    assert build(tmp_path).returncode == 0
    assert "There are 3 in all" in (tmp_path / "site/c.html").read_text()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("return n * STEP", "print('after 11 updates')", r"slow.py:8: typed numeral '11'"),
        ("return n * STEP", "print(n)", "only returns data"),
        ("return n * STEP", "n > STEP", r"slow.py:8: .*`assert` missing"),
    ],
)
def test_a_fault_in_an_experiment_is_named(tmp_path, old, new, cause):
    save(tmp_path, slow=SLOW.replace(old, new), base="STEP = 2\n")
    with pytest.raises(FaultsFound, match=cause):
        built(tmp_path, "a.md", page(USES % (3, "")))
