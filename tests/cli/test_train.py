import errno
from fractions import Fraction
from pathlib import Path

import pytest
from sklearn.datasets import load_breast_cancer, load_iris

from perceptron.cli import outlook
from perceptron.learners.exact import FastTrainer
from perceptron.learners.variants.catalogue import VARIANTS

IRIS = "\n".join(
    ",".join([*map(str, row), ("setosa", "versicolor", "virginica")[target]])
    for row, target in zip(*load_iris(return_X_y=True), strict=True)
)
SLOW = "100,0\n101,1"


def test_the_limit_says_that_more_epochs_will_help(command, answer):
    run = answer("train - --max-epochs 100 --tie mistake", stdin="10,0\n11,1")
    assert (run["status"], run["epochs"], run["could_converge"]) == ("limit", 100, True)
    assert "More epochs will help" in command("train and --max-epochs 2").words


def test_the_limit_says_that_more_epochs_cannot_help(command):
    words = command("train xor --max-epochs 1").words
    assert "limit:" in words
    assert "More epochs cannot help" in words


def test_without_a_bias_the_tie_rule_decides_whether_epochs_help(answer):
    line = "train or --no-bias --max-epochs 1 --tie"
    assert answer(line, "zero")["could_converge"]
    assert not answer(line, "one")["could_converge"]


def test_by_default_it_persists_only_on_separable_rows(answer):
    slow = answer("train -", stdin=SLOW)
    assert (slow["status"], slow["errors"]) == ("converged", 0)
    assert slow["epochs"] > 1000
    hopeless = answer("train - --positive versicolor --negative virginica", stdin=IRIS)
    assert (hopeless["status"], hopeless["epochs"], hopeless["rows"]) == ("limit", 1000, 100)


@pytest.mark.parametrize(
    ("line", "least"), [("train -", 1001), ("trace - --max-epochs 70 --format csv", 70)]
)
def test_no_epoch_is_trained_twice(command, monkeypatch, line, least):
    begun, epoch = [], FastTrainer.epoch
    monkeypatch.setattr(FastTrainer, "epoch", lambda self: begun.append(self) or epoch(self))
    result = command(line, stdin="35,0\n36,1")
    assert f" in {len(begun):,} epochs" in result.out + result.err
    assert len(begun) >= least


def test_it_says_which_word_is_class_one(command):
    out = command("train -", stdin="0,dog\n1,cat").out
    assert "class 1 is 'dog' and class 0 is 'cat'" in out


def test_the_summary_as_a_table(command):
    assert command("train or --format csv").out.splitlines()[1] == 'converged,"(1, 1)",-1,5,4,0'


@pytest.mark.parametrize("name", [name for name in VARIANTS if name not in ("hebb", "adaline")])
def test_every_variant_learns_an_easy_table(command, answer, name):
    line, table = f"train - --variant {name}", "0,0,0\n1,1,1"
    run = answer(line, stdin=table)
    assert (run["variant"], run["errors"], run["rows"]) == (name, 0, 2)
    assert "0 of 2 rows wrong" in command(line, stdin=table).words


def test_the_average_of_one_epoch(answer):
    table = "2,1,1\n-1,2,0\n1,-1,1\n0,-2,0"
    run = answer("train - --variant averaged --tie mistake --max-epochs 1", stdin=table)
    assert (run["weights"], run["bias"]) == (["11/4", "0"], "0")


def test_a_variant_at_its_limit_says_whether_the_rows_are_separable(command):
    assert "not separable" in command("train xor --variant pocket").words
    assert "are separable" in command("train and --variant pocket --max-epochs 1").words


def test_multiclass_takes_three_classes(command, answer):
    table = "0,0,a\n5,0,b\n0,5,c"
    run = answer("train - --variant multiclass", stdin=table)
    assert (run["status"], sorted(run["units"])) == ("converged", ["a", "b", "c"])
    assert "c: weights (" in command("train - --variant multiclass", stdin=table).out


@pytest.mark.parametrize(
    ("line", "table", "drawn"),
    [
        ("-", "cost $a$,mass,y\n0,0,no\n1,1,yes", "mass"),
        ("not", "", "score"),
        ("majority", "", "score"),
        ("xor --variant voted", "", "x2"),
        ("- --variant multiclass", "0,0,a\n5,0,b\n0,5,third", "third"),
    ],
)
def test_plots(command, tmp_path, line, table, drawn):
    picture = tmp_path / "run.svg"
    assert command(f"train {line} --plot", picture, stdin=table).status == 0
    assert drawn in picture.read_text()
    assert "mistakes" in picture.read_text()


@pytest.mark.parametrize("size", ["1e308", "1e400"])
def test_numbers_too_large_to_draw_are_refused(command, tmp_path, size):
    result = command("train - --plot", tmp_path / "run.svg", stdin=f"{size},0,0\n-{size},1,1")
    assert result.status == 2 and "too large to draw" in result.err


def test_float_noise_is_not_printed(command):
    result = command("train - --variant multiclass", stdin="0.1,a\n0.7,b\n0.3,c\n0.2,a")
    assert result.status == 0
    assert "0000" not in result.out and "9999" not in result.out


def test_a_band_that_is_not_cleared_is_what_more_epochs_would_mend(command):
    bipolar = "-1,-1,-1\n-1,1,-1\n1,-1,-1\n1,1,1"
    words = command("train - --band 100 --max-epochs 1", stdin=bipolar).words
    assert "0 of 4 rows wrong, but leave a score within the band" in words
    assert "every score clear of the band" in words


def test_a_run_that_has_just_got_every_row_right_says_so(command):
    assert "One more epoch would be clean" in command("train or --max-epochs 3").words


def test_a_hopeless_run_stops_and_says_why(command):
    rows = zip(*load_breast_cancer(return_X_y=True), strict=True)
    table = "\n".join(",".join(map(str, [*x, y])) for x, y in rows)
    words = command("train -", stdin=table).words
    assert "in 1,000 epochs" in words
    assert "The rows are separable" in words and "is 1.4e16" in words
    assert "Centring and scaling" in words


def test_a_large_table_gets_its_result_before_any_proof(command, answer, monkeypatch):
    monkeypatch.setattr(outlook, "QUICK_CELLS", 0)
    assert answer("train and --max-epochs 1")["could_converge"] is None
    words = command("train -", stdin=SLOW).words
    assert words.index("limit:") < words.index("training goes on") < words.index("converged:")


def test_repeats_give_the_mean_over_every_order(answer):
    # From zero only the first row is wrong. After it, each row is wrong in turn, so order is moot.
    moot = answer("train - --order random --repeat 20", stdin="0,0\n1,1")
    assert (moot["mean_updates"], moot["sd_updates"]) == ("3", "0")
    # Without a bias, the long row first settles both at once; the short one first leaves it wrong.
    line, table = (
        "train - --no-bias --tie mistake --order shuffle --repeat 400",
        "1,1,1\n1,-1,1\n2,0,1",
    )
    run = answer(line, stdin=table)
    assert set(run["histogram"]) == {"1", "2"}
    assert abs(Fraction(run["mean_updates"]) - Fraction(5, 3)) < 0.08
    assert run == answer(line, stdin=table) != answer(f"{line} --seed 1", stdin=table)


def test_repeats_draw_a_histogram(command, tmp_path):
    result = command("train and --order reshuffle --repeat 30 --plot", tmp_path / "runs.svg")
    assert "Over 30 runs" in result.words
    assert "mean" in (tmp_path / "runs.svg").read_text()


def test_a_test_file_is_scored(command, answer, tmp_path):
    # OR ends at (1, 1; -1).
    test = tmp_path / "test.csv"
    test.write_text("2,2,1\n0.5,0,1\n0.5,0.5,0\n-1,0,?")
    found = answer("train or --test", test)["test"]
    assert (found["rows"], found["errors"]) == (4, 2)
    assert (found["scores"], found["predictions"]) == (["3", "-1/2", "0", "-2"], list("1010"))
    assert (
        "predicted 1 ----- ----------- ----------- 0 0 1 1 1 1"
        in command("train or --test", test).words
    )
    assert command("train or --format csv --test", test).out.splitlines()[1] == '1,"(2, 2)",3,1,1'


@pytest.mark.parametrize("how", ["train", "trace", *(f"train --variant {v}" for v in VARIANTS)])
def test_rows_with_no_label_are_classified(answer, how):
    how += " --rate 0.1 --tie zero" * how.endswith(("hebb", "adaline"))
    found = answer(f"{how} -", stdin="0,0,no\n1,1,yes\n1,1,?\n0,0,?")["unlabelled"]
    assert (found["predictions"], found["row_numbers"]) == (["yes", "no"], [3, 4])


def test_two_units_learn_two_columns(command, answer):
    table = "a,b,or,and\n0,0,0,0\n0,1,1,0\n1,0,1,0\n1,1,1,1\n5,5,?,?"
    run = answer("train - --label or,and", stdin=table)
    assert (run["weights"], run["bias"], run["updates"]) == (
        [["1", "1"], ["2", "1"]],
        ["-1", "-3"],
        16,
    )
    assert run["unlabelled"]["predictions"] == ["1,1"]
    line = "trace - --label or,and --weights 1,0;0,1 --bias 2,3 --format csv"
    first, second = command(line, stdin=table).out.splitlines()[1:3]
    assert first.startswith('1,or,1,1,"(0, 0)",0,"(1, 0; 2)"')
    assert second.startswith('1,and,1,1,"(0, 0)",0,"(0, 1; 3)"')


def test_a_unit_with_no_update_does_not_choose_the_headings(command):
    line = "trace - --label a,b --tie mistake --weights 1;0 --updates-only --format csv"
    headings, first, *_ = command(line, stdin="x,a,b\n-1,0,1\n2,1,0").out.splitlines()
    assert (headings.split(",")[-2], first.split(",")[:2]) == ("update", ["1", "b"])


def test_a_plot_replaces_a_file_only_when_forced(command, tmp_path):
    notes = tmp_path / "notes.pdf"
    notes.write_text("my notes")
    refused = command("train or --plot", notes)
    assert (refused.status, refused.out, notes.read_text()) == (2, "", "my notes")
    assert command("train or --force --plot", notes).status == 0
    assert notes.read_bytes().startswith(b"%PDF")


def test_a_plot_that_cannot_be_written_leaves_no_stub(command, tmp_path, monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("stub")
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "old.svg").write_text("the last one")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    for name in "old.svg", "new.svg":
        assert "No space left" in command("train or --force --plot", tmp_path / name).err
    assert [(p.name, p.read_text()) for p in tmp_path.iterdir()] == [("old.svg", "the last one")]


@pytest.mark.filterwarnings("error")
def test_a_plot_draws_no_glyph_that_its_fonts_lack(command, tmp_path):
    table = "长,ọ,y\n0,0,否\n1,1,\U00020000"
    assert command("train - --plot", tmp_path / "run.png", stdin=table).status == 0
