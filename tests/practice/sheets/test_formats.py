import re
from dataclasses import replace

import lxml.html
import markdown
import pytest
from practice.sheets.samples import AWKWARD, REQUESTS

from perceptron import Unit
from perceptron.practice.sheets.formats import as_html, as_latex, as_markdown
from perceptron.practice.sheets.formats.html_maths import paragraph
from perceptron.practice.sheets.parts import Plot
from perceptron.practice.sheets.sheet import make_sheets
from perceptron.practice.sheets.versions import named


@pytest.fixture(scope="module", params=REQUESTS)
def documents(request):
    wanted = replace(REQUESTS[request.param], seed=3, versions=named([AWKWARD]), title=AWKWARD)
    (sheet,) = make_sheets(wanted)
    return sheet.questions(), sheet.key()


def test_html_stands_alone_and_keeps_names_as_text(documents):
    for document in documents:
        page = lxml.html.fromstring(as_html.write(document))
        assert not page.xpath("//script | //link | //*[@src or @href]")
        assert not re.search(r"url\(|@import", page.findtext(".//style"))
        assert page.xpath("//header//span")[0].text == f"Name: {AWKWARD}"
        assert page.findtext(".//h1").startswith(AWKWARD)
        assert not re.search(r"[$\\{}]|None", "".join(page.xpath("//section//text()")))


def test_markdown_keeps_names_as_text(documents):
    for document in documents:
        page = lxml.html.fromstring(markdown.markdown(as_markdown.write(document)))
        assert page.findtext("h1").startswith(AWKWARD)
        assert page.findtext("p").startswith(f"Name: {AWKWARD} · ")


@pytest.mark.parametrize("write", [as_html.write, as_markdown.write, as_latex.write])
def test_only_the_key_has_solutions_and_the_seed(documents, write):
    sheet, key = map(write, documents)
    assert "Solution" not in sheet and "Seed" not in sheet
    assert key.count("Solution") == len(documents[0].sections) - 1 and "Seed 3" in key


def test_latex_names_a_character_that_it_cannot_print(documents):
    for document in documents:
        text = as_latex.write(document)
        assert "[U+674E]" in text and "李" not in text


@pytest.mark.parametrize(
    ("tex", "read"),
    [
        (r"$- 2x_{1} - (-3) \le 0$", "−2x1 − (−3) ≤ 0"),
        (r"a < b, $\|w\| = \sqrt{3^2}$", "a < b, ‖w‖ = √(32)"),
        (r"$\theta \leftarrow (1, -2; -\eta \hat y)$", "θ ← (1, −2; −ηŷ)"),
    ],
)
def test_maths_in_html(tex, read):
    shown = lxml.html.fromstring(f"<p>{paragraph(tex)}</p>").text_content()
    assert shown.replace("\N{NO-BREAK SPACE}", " ") == read


@pytest.mark.parametrize(
    ("unit", "ends"),
    [
        (Unit((1, -1), 0), [(-5, -5), (5, 5)]),
        (Unit((2, 1), -1), [(-2, 5), (3, -5)]),
        (Unit((1, 0), -2), [(2, -5), (2, 5)]),
        (Unit((1, 1), 11), []),
    ],
)
def test_a_boundary_is_cut_to_the_paper(unit, ends):
    assert Plot(unit=unit).line() == ends
