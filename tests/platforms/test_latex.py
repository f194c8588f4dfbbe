"""What the command writes as LaTeX, compiled: nothing overfull, and no letter lost."""

import subprocess
import unicodedata
from dataclasses import replace

import pytest
from practice.sheets.samples import AWKWARD, REQUESTS
from pypdf import PdfReader

from perceptron.cli.main import main
from perceptron.learners.variants.catalogue import VARIANTS
from perceptron.practice.sheets.bundle import make_bundle
from perceptron.practice.sheets.request import Request
from perceptron.practice.sheets.topics.catalogue import planned
from perceptron.practice.sheets.versions import MAX_NAME, named, numbered

ENGINES = ["pdflatex", "xelatex", "lualatex"]
TABLE = "x1,x2,x3,y\n0,0,1,0\n0,1,1,1\n1,0,0,1\n1,1,0,1\n"


@pytest.fixture
def compiled(tmp_path):
    """Return the text of each page of a document."""

    def pages(source, engine="pdflatex"):
        (tmp_path / "paper.tex").write_text(source, encoding="utf-8")
        line = [engine, "-interaction=nonstopmode", "-halt-on-error", "paper.tex"]
        done = subprocess.run(line, cwd=tmp_path, capture_output=True, check=False)
        log = (tmp_path / "paper.log").read_text(errors="replace")
        assert done.returncode == 0, log
        assert "Overfull" not in log and "Missing character" not in log, log
        texts = (page.extract_text() for page in PdfReader(tmp_path / "paper.pdf").pages)
        return ["".join(unicodedata.normalize("NFKC", text).split()) for text in texts]

    return pages


def files(request, versions, title="Week one"):
    return make_bundle(replace(request, seed=3, versions=versions, title=title), "latex").files


@pytest.mark.parametrize("name", REQUESTS)
@pytest.mark.parametrize("path", ["sheets/all-sheets.tex", "keys/all-keys.tex"])
def test_sheets_and_keys_fit_the_page(compiled, name, path):
    versions = named([AWKWARD, ("Wolfeschlegelstein " * 6)[:MAX_NAME], "W" * MAX_NAME])
    printed = "".join(compiled(files(REQUESTS[name], versions, AWKWARD)[path]))
    assert printed.count("Solution.") == len(planned(REQUESTS[name])) * 3 * ("key" in path)


@pytest.mark.parametrize("engine", ENGINES)
def test_names_keep_their_letters(compiled, engine):
    names = ["Nguyễn Thị Phương Thảo Ỷ ỹ Ứ", "Zoë Łukasz Dvořák Groß Çelik Núñez Søren"]
    versions = named(unicodedata.normalize("NFD", name) for name in names)
    made = files(Request(count=1), versions)
    for path in ("sheets/all-sheets.tex", "keys/all-keys.tex"):
        for name, page in zip(names, compiled(made[path], engine), strict=True):
            assert name.replace(" ", "") in page


@pytest.mark.parametrize("engine", ENGINES)
def test_the_usual_sheet_takes_two_pages_for_everybody(compiled, engine):
    pages = compiled(files(Request(), numbered(6))["sheets/all-sheets.tex"], engine)
    assert len(pages) == 12
    assert all(f"Version{n + 1}" in pages[2 * n] for n in range(6))


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--book berkeley --rate 1/3 --weights 0.125,-1,2,1/7",
        "--rate 0.1/t --max-epochs 12 --sums --changes",
        "--variant adaline --rate 0.1 --weights 0.1,0.1,0.1 --bias 0.1 --max-epochs 2",
        *(f"--variant {name} --max-epochs 2" for name in VARIANTS),
    ],
)
def test_a_trace_fits_a_plain_article(compiled, tmp_path, capsys, options):
    (tmp_path / "rows.csv").write_text(TABLE)
    assert main(["trace", str(tmp_path / "rows.csv"), "--format", "latex", *options.split()]) == 0
    tables = capsys.readouterr().out
    pages = compiled(f"\\documentclass{{article}}\\begin{{document}}\n{tables}\n\\end{{document}}")
    assert "row" in pages[0]
