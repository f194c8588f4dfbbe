from copy import deepcopy

import lxml.html
import pytest
import tiny_site
from nbclient import NotebookClient
from nbformat import v4, writes
from notebooks import LABS, figures, outputs, printed, read, tagged, verdicts

from book.faults import FaultsFound
from book.render.views.colab import colab_link

each_lab = pytest.mark.parametrize("name", LABS)


@each_lab
def test_a_student_runs_it_untouched_then_solves_it_and_sees_what_the_page_shows(
    site, tmp_path, name
):
    untouched, solved = read(site / "labs", name), read(site / "labs", f"{name}-solved")
    assert '%pip install "../downloads/' in untouched.cells.pop(0).source
    solutions = [
        text
        for text in tagged(name, "solution")
        if text in {c.source for c in solved.cells if c.cell_type == "code"}
    ]
    answers = dict(zip(tagged(name, "starter"), solutions, strict=True))
    done = deepcopy(untouched)
    for cell in done.cells:
        cell.source = answers.get(cell.source, cell.source)
    saved = figures(untouched.cells)
    both = v4.new_notebook()
    both.cells = untouched.cells + done.cells
    NotebookClient(both, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()

    assert verdicts(untouched) == ["Waiting"] * len(answers)
    assert figures(untouched.cells) == saved > 0
    assert verdicts(done) == ["Right."] * len(answers)
    assert (printed(done.cells), figures(done.cells)) == (
        printed(solved.cells),
        figures(solved.cells),
    )
    assert not [output for output in outputs(both.cells) if output.get("name") == "stderr"]


@each_lab
def test_the_students_edition_shows_no_answer(site, name):
    cells = read(site / "labs", name).cells
    shown = "\n".join([*(cell.source for cell in cells), printed(cells)])
    given = "\n".join(tagged(name, "starter"))
    lines = {line.strip() for text in tagged(name, "solution") for line in text.splitlines()}
    telling = [line for line in lines if len(line) > 44 and line not in given]
    assert telling and [line for line in telling if line in shown] == []
    assert "Right." not in shown and "«" not in shown
    assert not outputs(
        cell for cell in cells if "lab.check(" in cell.source or "lab.done(" in cell.source
    )


@each_lab
def test_figures_are_in_a_form_that_an_untrusted_notebook_shows(site, name):
    for edition in name, f"{name}-solved":
        cells = read(site / "labs", edition).cells
        kinds = {kind for output in outputs(cells) for kind in output.get("data", ())}
        assert {kind for kind in kinds if kind.startswith("image/")} == {"image/png"}


def test_no_unit_in_the_penguins_lab_shows_which_measurements_are_enough(site):
    assert "weights" not in printed(read(site / "labs", "penguins").cells)


def test_the_page_keeps_answers_closed(site):
    page = lxml.html.parse(site / "labs/first-perceptron.html")
    outside = "".join(page.xpath("//article//text()[not(ancestor::details or ancestor::script)]"))
    inside = "".join(page.xpath("//details[not(@open)]//text()"))
    for answer in "eye_b = -2.5", "weights: [", "centred_w @ mean", "(4.8, 1.8)", "weights: 0.01":
        assert answer in inside and answer not in outside


SETUP = """import numpy as np
from perceptron.labs import Lab
lab = Lab("first-perceptron")
X, y, cut = np.array([[0, 0], [4, 0]]), np.array([0, 1]), 2"""


def small_lab(starter="w = b = None", solution="w, b = [1, 0], -cut", given=("X", "y", "cut")):
    code = v4.new_code_cell
    return [
        code(SETUP),
        code(starter, metadata={"tags": ["starter"], "given": list(given)}),
        code(solution, metadata={"tags": ["solution"]}),
        code("lab.check(1, w, b, X, y)", metadata={"tags": ["verdict"]}),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        (small_lab(starter="w, b = [1, 0], -1"), "the starter already passes"),
        (small_lab(solution="w, b = [1, 0], cut"), "the solution fails its check"),
        (small_lab(given=("X", "y")), "missing from `given`"),
        (small_lab()[:3], "followed by a solution and then a verdict"),
        ([v4.new_code_cell("w", metadata={"needs": [1]}), *small_lab()], "does not come before"),
        ([v4.new_code_cell("w", metadata={"needs": 1})], "the cell's `needs`"),
    ],
)
def test_a_faulty_task_stops_the_build(tmp_path, cells, cause):
    with pytest.raises(FaultsFound, match=cause):
        tiny_site.built(
            tmp_path, "labs/first-perceptron.ipynb", writes(v4.new_notebook(cells=cells))
        )


@pytest.mark.parametrize(
    ("site_url", "repository", "opens"),
    [
        ("https://ann.org/course/", "https://github.com/ann/book", "ann/book"),
        ("https://ann.org/", "https://github.com/ann/book.git", "ann/book"),
        ("https://ann.github.io/book/", "", "ann/book"),
        ("https://ann.github.io/", None, "ann/ann.github.io"),
        ("https://ann.org/", "https://gitlab.com/ann/book", ""),
        (None, "https://github.com/ann/book", None),
    ],
)
def test_colab_is_sent_only_to_addresses_that_it_can_open(site_url, repository, opens):
    html = f"<p>{colab_link('labs/digits.ipynb', site_url, repository)}</p>"
    path = opens and f"github/{opens}/blob/notebooks/digits.ipynb"
    expected = [] if opens is None else [f"https://colab.research.google.com/{path}"]
    assert lxml.html.fromstring(html).xpath("//@href") == expected
