import codecs
import csv
import json
import os
import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import lxml.html
import pytest

from perceptron.cli.saving import save_all
from perceptron.core.numbers import InputError
from perceptron.practice.books import BOOKS
from perceptron.practice.sheets.bundle import FORMATS
from perceptron.practice.sheets.topics.catalogue import TOPICS

# The output of version 1.0.0, by its options. It must never be made again.
RELEASED = json.loads(Path(__file__).with_name("sheets-of-1.0.0.json").read_bytes())


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def contents():
    return {p.as_posix(): p.is_file() and p.read_bytes() for p in Path().rglob("*")}


@pytest.mark.parametrize(
    ("flag", "suffix"), [("", "html"), ("--format markdown", "md"), ("--format latex", "tex")]
)
def test_a_sheet_and_a_key_are_written(command, flag, suffix):
    result = command(f"sheet --seed 1 {flag}")
    assert result.status == 0
    table = f"keys/answers{flag.replace('--format ', '-')}.csv"
    files = {f"sheets/sheet.{suffix}", f"keys/key.{suffix}", table}
    assert set(contents()) == {"sheets", "keys", *files} and files < set(result.out.split())


@pytest.mark.parametrize("options", RELEASED)
def test_a_seed_gives_the_problems_that_it_gave_in_the_first_release(answer, options):
    found = [
        {"code": sheet["code"], "givens": [problem["givens"] for problem in sheet["problems"]]}
        for sheet in answer(f"sheet {options}")["sheets"]
    ]
    assert found == RELEASED[options]


@pytest.mark.parametrize("book", BOOKS)
def test_every_book_sets_every_topic_in_its_own_notation(answer, book):
    record = answer(f"sheet --seed 1 --book {book} --topics {','.join(TOPICS)}")
    (sheet,), written = record["sheets"], BOOKS[book].notation
    words = " ".join(p["question"] + p["solution"] for p in sheet["problems"])
    words += record["instructions"]
    renamed = written.fold == "first" or written.threshold
    has_b = BOOKS[book].convention.use_bias and not renamed
    assert bool(re.search(r"[$ ]b[$ )]", words)) == has_b
    assert (r"\theta" in words, "w_0" in words) == (written.threshold, written.fold == "first")
    assert ("class $-1$" in words, "class $0$" not in words) == (written.signed_labels,) * 2
    assert (r"\Delta w" in words) == written.changes


def test_sets_in_every_format_can_share_a_folder(command):
    for seed, format in enumerate(FORMATS):
        assert command(f"sheet --seed {seed} --count 1 --format {format}").status == 0


def test_a_start_is_read_as_the_book_writes_it(answer):
    rule = answer("sheet --seed 1 --topics trace --book mitchell --weights 1,2,3")["convention"]
    assert (rule["bias"], rule["weights"]) == ("1", ["2", "3"])


def test_one_file_holds_the_whole_class_and_no_answer_is_among_the_sheets(command):
    assert command("sheet --seed 987654 --count 2 --versions Ada,Ben,Cy").status == 0
    for kind in ("sheet", "key"):
        whole, *each = (
            [lxml.html.tostring(part) for part in lxml.html.parse(path).xpath("//article/*")]
            for path in sorted(Path(f"{kind}s").glob("*.html"))
        )
        assert len(each) == 3 and whole == [part for own in each for part in own]
    for path in Path("sheets").iterdir():
        assert not re.search("Solution|Marks:|987654", path.read_text(encoding="utf-8"))


def test_the_markers_table_has_each_students_answers_and_keeps_names_as_text(command, answer):
    names = ["=1+1", "@Ann", "007", "1-2", "12E3", "20270001", 'Zoë; "Z", O\'Neil']
    Path("class.txt").write_text("\n".join(names), encoding="utf-8")
    line = "sheet --seed 4 --topics boundary,update --names class.txt"
    assert command(line).status == 0
    assert Path("keys/answers.csv").read_bytes().startswith(codecs.BOM_UTF8)
    with Path("keys/answers.csv").open(encoding="utf-8-sig", newline="") as file:
        headings, *rows = csv.reader(file)
    assert headings[3:] == ["1. The boundary (4 marks)", "2. One update (4 marks)", "Mark out of 8"]
    assert [row[1] for row in rows] == [f"'{name}" for name in names[:5]] + names[5:]
    for row, sheet in zip(rows, answer(line)["sheets"], strict=True):
        givens = sheet["problems"][0]["givens"]
        w1, w2, b = map(Fraction, [*givens["weights"], givens["bias"]])
        m, c, side = re.fullmatch(r".*m: (.+); .*c: (.+); .*: (.+)\.", row[3]).groups()
        assert (Fraction(m), Fraction(c), side == "above") == (-w1 / w2, -b / w2, w2 > 0)
        assert row[2] == f"Sheet {sheet['code']}"


def test_json_holds_both_and_writes_nothing(answer):
    record = answer("sheet --seed 1 --topics trace,gate --count 3 --versions 2 --threshold 1")
    assert (record["seed"], record["convention"]["bias"], contents()) == (1, "-1", {})
    for sheet in record["sheets"]:
        assert [p["topic"] for p in sheet["problems"]] == ["trace", "gate", "trace"]
        assert r"\theta = 1" in sheet["problems"][0]["question"]


@pytest.mark.parametrize(
    ("flags", "test", "step"),
    [
        ("", r"\hat y \ne y", r"\eta y x"),
        ("--tie mistake", r"y z \le 0", r"\eta y x"),
        ("--doubled", r"\hat y \ne y", r"\eta (y - \hat y) x"),
        ("--doubled --band 1", r"y z \le 1", r"2\eta y x"),
    ],
)
def test_signed_labels_change_how_the_rule_is_written(answer, flags, test, step):
    stated = answer(f"sheet --seed 1 --topics update --signed-labels {flags}")["instructions"]
    assert "$-1$ when" in stated and f"when ${test}$" in stated and f"w + {step}$" in stated


def test_a_seed_that_was_not_given_is_reported(answer):
    first = answer("sheet")
    assert answer("sheet --seed", first["seed"]) == first


def test_the_output_is_the_same_in_any_process_and_needs_only_the_standard_library(command):
    source = Path(sys.modules["perceptron"].__file__).parents[1]
    for hashing in "12":
        line = [sys.executable, "-S", "-m", "perceptron", "sheet", "--seed", "5", "--json"]
        environment = {**os.environ, "PYTHONHASHSEED": hashing, "PYTHONPATH": str(source)}
        done = subprocess.run(line, env=environment, capture_output=True, text=True, check=True)
        assert done.stdout == command("sheet --seed 5 --json").out


def test_names_stay_inside_the_folder(command):
    names = "../up, /root, a\\b, .., Ann Lee, ann-lee, 李 明, " + "é" * 100
    assert command("sheet --seed 1 --count 1 --out a/b --versions", names).status == 0
    stems = ["001-up", "002-root", "003-a-b", "004", "005-ann-lee", "006-ann-lee", "007-李-明"]
    stems.append("008-" + "é" * 40)
    files = {f"a/b/{kind}s/{kind}-{stem}.html" for stem in stems for kind in ("sheet", "key")}
    shared = {"a/b/sheets/all-sheets.html", "a/b/keys/all-keys.html", "a/b/keys/answers.csv"}
    assert set(contents()) == {"a", "a/b", "a/b/sheets", "a/b/keys", *files, *shared}


def test_names_can_come_from_a_file(answer):
    Path("class.txt").write_bytes("Lovelace, Ada\r\n\r\n20270001\r\n".encode("utf-16"))
    sheets = answer("sheet --seed 1 --names class.txt")["sheets"]
    assert [sheet["name"] for sheet in sheets] == ["Lovelace, Ada", "20270001"]


def test_latex_says_when_it_cannot_print_a_name(command):
    out = command("sheet --seed 1 --count 1 --format latex --versions", "Zoë,李").words
    assert "characters of '李'" in out and "'Zoë'" not in out


def test_nothing_is_overwritten_unasked(command):
    Path("keys").mkdir()
    Path("keys/key-002.html").write_text("mine")
    refused = command("sheet --seed 1 --versions 3")
    assert (refused.status, contents()) == (2, {"keys": False, "keys/key-002.html": b"mine"})
    assert "--force" in refused.err
    assert command("sheet --seed 1 --versions 3 --force").status == 0
    assert len(contents()) == 11 and contents()["keys/key-002.html"] != b"mine"
    assert "2 files of another set" in command("sheet --seed 2 --versions 2 --force").words


def test_force_replaces_a_link_and_not_what_it_points_to(command):
    Path("notes").write_text("mine")
    Path("keys").mkdir()
    Path("keys/key.html").symlink_to("../notes")
    assert command("sheet --seed 1 --force").status == 0
    assert Path("notes").read_text() == "mine" and not Path("keys/key.html").is_symlink()


@pytest.mark.parametrize("trouble", [OSError(28, "No space left on device"), KeyboardInterrupt()])
@pytest.mark.parametrize("method", ["write_bytes", "touch"])
@pytest.mark.parametrize("out", [".", "new/folder"])
def test_a_failure_part_way_leaves_everything_as_it_was(command, monkeypatch, trouble, method, out):
    command("sheet --seed 1 --count 1 --versions 2")
    before, real = contents(), getattr(Path, method)

    def failing(path, *arguments, **keywords):
        if path.name == "key-002.html":
            raise trouble
        return real(path, *arguments, **keywords)

    monkeypatch.setattr(Path, method, failing)
    result = command("sheet --seed 2 --count 1 --versions 3 --force --out", out)
    assert result.status == (2 if isinstance(trouble, OSError) else 130)
    assert contents() == before


def test_a_folder_or_a_file_in_the_way_is_refused():
    Path("key.html").mkdir()
    Path("plain").write_text("mine")
    for folder in (Path(), Path("plain"), Path("plain/below"), Path("a" * 5000)):
        with pytest.raises(InputError, match="choose another --out"):
            save_all(folder, {"sheet.html": "", "key.html": ""}, overwrite=True)
    assert contents() == {"key.html": False, "plain": b"mine"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--topics gates", "there is no topic 'gates'"),
        ("--topics ,", "problems, not 0"),
        ("--topics , --count 3", "choose from forward"),
        ("--count 0", "from 1 up"),
        ("--count 1e9", "1 to 50 problems"),
        ("--updates 6-3", "smaller number first"),
        ("--updates 0", "must lie within"),
        ("--updates 500-600", "must lie within"),
        ("--updates many", "not a range"),
        ("--rows 2", "3 to 7 rows"),
        ("--seed -1", "from 0 up"),
        ("--rate 1e-400", "by hand"),
        ("--weights 1,2,3,4,5", "1 to 4 starting weights"),
        ("--topics boundary --ties always", "can have ties"),
        ("--topics bound --non-separable always", "can have non-separable rows"),
        ("--topics trace --band 900", "no 'trace' problem that converges"),
        ("--topics update --band 1/7 --ties always", "--ties sometimes"),
        ("--versions 0", "1 to 500 versions"),
        ("--versions 501", "1 to 500 versions"),
        ("--versions 2.5", "a count or names"),
        ("--versions ,", "1 to 500 versions"),
        ("--versions Ada,Ben,Ada", "listed twice"),
        ("--versions A\x07da", "cannot be printed"),
        ("--title " + "a" * 101, "1 to 100 characters"),
        ("--names nowhere.txt", "cannot read"),
        ("--rate 1/t", "a constant rate"),
        ("--order reshuffle", "other than reshuffle"),
        ("--order 3,1,2", "change --rows"),
        ("--order 1,2,3,3", "leaves out row 4"),
        ("--topics concepts --count 17", "a smaller --count"),
        ("--format moodle --versions Ada,Ben", "takes no names"),
        ("--format qti --topics gate --count 3 --versions 2", "too few"),
        ("--json --out there", "writes no file"),
        ("--json --format latex", "not allowed with"),
    ],
    ids=lambda value: value[:40],
)
def test_a_request_that_cannot_be_met_is_refused(command, flags, message):
    result = command(f"sheet {flags}")
    assert (result.status, result.out, contents()) == (2, "", {})
    assert message in result.err
