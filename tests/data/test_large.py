"""The compiled reader finds what the general one finds, and its points train exactly."""

import random
from fractions import Fraction

import pytest
from helpers import train_in_python

from perceptron import Convention, Examples, InputError, train
from perceptron.data import files
from perceptron.data.large import scanned
from perceptron.data.reading import Selection, read_grid, read_text

STYLES = {
    "whole": lambda rng: str(rng.randint(-300, 300)),
    "rounded": lambda rng: f"{rng.gauss(0, 9):.4f}",
    "repr": lambda rng: repr(rng.gauss(0, 1) * 10 ** rng.randint(-7, 3)),
    "savetxt": lambda rng: f"{rng.choice([0, 1, rng.gauss(0, 5), 9.99]):.18e}",
    "truth": lambda rng: rng.choice(["True", "False"]),
}
STRAYS = [
    *'NA ? 1/3 5% -0 +.5 5. 1e 1e+ 1E3 1e999 1.2.3 45.000 1,234 - 007 "4" "4 4" 4" a # é'.split(),
    *("", "1 2", " 7 ", "1" * 20, "0." + "0" * 70 + "1", "−3", "\r", "\n", "\n# 1", '"4"5', "1 e5"),
    *("Y", "fALSE", "falser", "yes1", "no no", '"t"', "% 5"),
]


def table(rng, styles, rows=40):
    return [[*(STYLES[s](rng) for s in styles), rng.choice(["no", "yes"])] for _ in range(rows)]


def outcome(read):
    try:
        reading = read()
    except InputError as error:
        return str(error)
    return reading.examples, reading.record(), list(reading.row_numbers), reading.unlabelled


def test_both_readers_agree(monkeypatch):
    monkeypatch.setattr(scanned, "SAMPLE_ROWS", 20)
    rng, scans = random.Random(0), 0
    for _ in range(500):
        rows = table(rng, rng.choices(list(STYLES), k=rng.randint(1, 3)))
        separator = rng.choice([",", ", ", ";", "\t", " ", "   "])
        if "," not in separator and rng.random() < 0.3:
            rows = [[cell.replace(".", ",") for cell in row] for row in rows]
        if rng.random() < 0.7:
            rng.choice(rows[25:])[rng.randrange(len(rows[0]))] = rng.choice(STRAYS)
        header = [[f"c{j}" for j in range(len(rows[0]))]] * rng.randint(0, 1)
        text = rng.choice(["\n", "\r\n", "\n\n"]).join(map(separator.join, header + rows))
        selection = Selection(drop_missing=rng.random() < 0.5)
        if grid := scanned.scanned_grid(text, selection):
            scans += 1
            fast = outcome(lambda: read_grid(grid, selection))  # noqa: B023
            assert fast == outcome(lambda: read_text(text, selection)), text  # noqa: B023
    assert scans > 250


@pytest.mark.parametrize("style", ["whole", "rounded", "repr", "savetxt"])
@pytest.mark.parametrize(
    "options",
    [{}, {"order": "batch", "rate": "0.1"}, {"order": "restart"}, {"rate": "1/t", "band": 1}],
)
def test_a_scanned_file_trains_exactly(tmp_path, monkeypatch, style, options):
    monkeypatch.setattr(files, "WORTH_SCANNING", 0)
    rows = table(random.Random(1), [style] * 3, 150)
    (tmp_path / "t.csv").write_text("\n".join(map(",".join, rows)))
    examples = files.read_file(tmp_path / "t.csv").examples
    assert examples.scaled.in_arrays
    written = Examples([map(Fraction, row[:3]) for row in rows], [int(r[3] == "yes") for r in rows])
    rule = Convention(**options)
    assert train(examples, rule, max_epochs=8) == train_in_python(written, rule, max_epochs=8)
