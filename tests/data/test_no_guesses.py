"""What is clear is read, and what is ambiguous stops with remedies that work."""

import random
from dataclasses import replace

import numpy as np
import pytest
from pandas import DataFrame

from perceptron import Examples, gate
from perceptron.data.class_list import names_in
from perceptron.data.reading import Selection, read_text
from perceptron.data.selection import TableError

ROWS = [[0, 0, 0], [1, 1, 0], [0, 1, 1], [1, 0, 1]]
XOR = Examples([row[:2] for row in ROWS], [row[2] for row in ROWS])
FRAME = DataFrame(ROWS, columns=["a", "b", "y"])


def each(form, first=1):
    return "\n".join(form.format(*row, n=n) for n, row in enumerate(ROWS, first))


def answers(text, selection=None):
    """Return what each remedy of the refusal of `text` reads."""
    selection = selection or Selection()
    with pytest.raises(TableError) as refusal:
        read_text(text, selection)
    choices = [r.choice for r in refusal.value.remedies if None not in r.choice.values()]
    return (read_text(text, replace(selection, **choice)).examples for choice in choices)


@pytest.mark.parametrize("first", [0, 1, 101])
@pytest.mark.parametrize(
    "heading", ["Id", "S.No", "Sr. No.", "Number", "obs", "Unnamed: 0", "#", "row_id", "UserID", ""]
)
def test_a_counting_column_that_says_so_is_left_out(heading, first):
    reading = read_text(f"{heading},a,b,y\n" + each("{n},{},{},{}", first))
    assert (reading.examples, reading.columns) == (XOR, (2, 3))
    assert "left out column 1" in reading.notes[0]


@pytest.mark.parametrize("first", [0, 1, 101])
@pytest.mark.parametrize(
    "header", ["", "n,a,b,y\n", "X,a,b,y\n", "Patient,a,b,y\n", "acid,a,b,y\n"]
)
def test_any_other_counting_column_is_asked_about(header, first):
    left_out, kept = answers(header + each("{n},{},{},{}", first))
    assert (left_out, kept.points[1]) == (XOR, (first + 1, 1, 1))


def test_a_counting_column_that_is_named_like_an_input_or_is_alone_stays():
    assert read_text("x1,x2,x3,y\n" + each("{n},{},{},{}")).examples.dimension == 3
    assert read_text("Id,y\n1,0\n2,0\n3,1").examples.points == ((1,), (2,), (3,))


TABULAR = "\\begin{tabular}{cc|c}\n%s\n$x_1$ & $x_2$ & \\textbf{y} \\\\\n%s\n%s\n%s\n\\end{tabular}"


@pytest.mark.parametrize(
    "text",
    [
        *(each(mark + " ({}, {}) -> {}") for mark in ("{n}.", "{n})", "{n}:", "({n})", "-", "•")),
        each("{n}. {},{},{}"),
        each("{n}) {} {} {}"),
        "Train on these 4 points:\n" + each("{n}. x = ({}, {}), y = {}"),
        each("x{n} = ({}, {}) -> {}"),
        each("p{n} = [{} {}], t{n} = {}"),
        each("x1={}, x2={}, y={}"),
        "x1,x2 -> y\n" + each("{},{} -> {}"),
        "X = np.array([[0, 0, 0],\n[1, 1, 0],\n[0, 1, 1],\n[1, 0, 1]])",
        "X = np.array([\n" + each("  [{}, {}, {}],  # row {n}") + "\n], dtype=float)",
        "rows = [[0,0,0],\n[1,1,0],\n[0,1,1],\n[1,0,1]]",
        "data = [0 0 0;\n1 1 0;\n0 1 1;\n1 0 1];",
        "data = [0 0 0; 1 1 0; 0 1 1; 1 0 1];",
        "data = [0,0,0; 1,1,0\n0,1,1; 1,0,1]",
        "data =\n\n" + each("     {}     {}     {}"),
        "X = np.array([[0,0],[1,1],[0,1],[1,0]])\ny = np.array([0,0,1,1])",
        "X = [0 0; 1 1; 0 1; 1 0];\nt = [0; 0; 1; 1];",
        "D = [((0, 0), 0), ((1, 1), 0), ((0, 1), 1), ((1, 0), 1)]",
        "m <- rbind(c(0,0,0),\nc(1,1,0),\nc(0,1,1),\nc(1,0,1))",
        "     [,1] [,2] [,3]\n" + each("[{n},]    {}    {}    {}"),
        "# A tibble: 4 × 3\n      a     b     y\n  <dbl> <dbl> <dbl>\n"
        + each("{n}     {}     {}     {}"),
        '"a"\t"b"\t"y"\n' + each('"{n}"\t{}\t{}\t{}'),
        "a\tb\ty\n" + each("{n}\t{}\t{}\t{}"),
        str(ROWS),
        each("Example {n}: ({}, {}) -> {}"),
        each("{2}: ({0}, {1})"),
        each("x({n}) = [{}, {}]^T, y({n}) = {}"),
        each("{{p{n} = [{}; {}], t{n} = {}}}"),
        "w = (1, 2), b = 0\n" + each("({}, {}) -> {}"),
        *(each("({},{})->{}").replace("\n", mark) for mark in (", ", "; ")),
        each("{} {} {}").replace("\n", "; "),
        "{" + each("({},{}): {}").replace("\n", ", ") + "}",
        "\\begin{bmatrix} " + each("{} & {} & {}").replace("\n", " \\\\ ") + " \\end{bmatrix}",
        "┌───┬───┬───┐\n│ a │ b │ y │\n├───┼───┼───┤\n" + each("│ {} │ {} │ {} │"),
        "a,b,y,id\n" + each("{},{},{},{n}"),
        *(show(np.array(ROWS, kind)) for show in (str, repr) for kind in (int, float)),
        each("{}. {}. {}."),
        FRAME.to_string(),
        DataFrame(ROWS).to_string(),
        DataFrame(ROWS).to_csv(),
        FRAME.set_axis([0, 1, "y"], axis=1).to_csv(index=False),
        FRAME.set_axis([7, 3, 12, 5]).rename_axis("key").to_string(),
        FRAME.set_axis(list("pqrs")).rename_axis("the name").to_string(),
        FRAME.reset_index().to_csv(),
        FRAME[["y", "a", "b"]].rename(columns={"y": "label"}).to_csv(index=False),
        FRAME[["a", "y", "b"]].rename(columns={"y": "Target"}).to_csv(index=False),
        "y,x1,x2\n" + each("{2},{0},{1}"),
        "| a | b | y |\n|:-:|:-:|:-:|\n" + each("| {} | {} | {} |"),
        "a | b | y\n-|-|-\n" + each("{} | {} | {}"),
        TABULAR % ("\\hline", "\\hline", each("{} & {} & {} \\\\ \\hline"), ""),
        TABULAR % ("\\toprule", "\\midrule", each("${}$ & ${}$ & {} \\\\"), "\\bottomrule"),
        "\\begin{tabular}{lrrr}\n & a & b & y \\\\\n" + each("{n} & {} & {} & {} \\\\", 0),
        each("{}00%,{}00%,{}"),
        each("{},{},{}") + "\n4,4,???",
    ],
)
def test_xor_as_it_is_typed_and_printed(text):
    assert read_text(text).examples == XOR


@pytest.mark.parametrize(
    "text",
    [
        each("{},{} -> {}"),
        each("{},{} {}"),
        "4 2\n" + each("{} {} {}"),
        "4\n" + each("{},{},{}"),
        "4,2\na,b,y\n" + each("{},{},{}"),
        "Rows 4 inputs 2 outputs 1\n" + each("{} {} {}"),
        ",a,b,y\n" + each("r{n},{},{},{}") + "\nTotal,2,2,1",
        "name,a,b,y\n" + each("r{n},{},{},{}") + "\nMean,0.5,0.5,0.5\nSum,2,2,2",
        "name,a,b,y\n" + each("r{n},{},{},{}") + "\nTotal,2,2,1\n# checked",
        FRAME.to_string(show_dimensions=True),
        each("{},{},{}") + "\n4,4,unknown",
        each("{},{},{}") + "\n4,4,",
        "a,b,y\ncm,kg,\n" + each("{},{},{}"),
        each("{0},{1},{n},{2}"),
        "a b y\n" + each("{n} {} {} {}"),
        "2019,2020,y\n" + each("{},{},{}"),
        "y,a,b\n" + each("{2},{0},{1}"),
    ],
)
def test_the_first_remedy_gives_xor(text):
    assert next(answers(text)) == XOR


@pytest.mark.parametrize(
    ("text", "points"),
    [
        ("0,1,0\n-1,1,1\n1,1,1\n0,-1,0\n1,-2,0", [(-1, 1), (1, 1), (0, -1), (1, -2)]),
        ("0,1\n3,0\n4,0\n7,1\n9,1", [(3,), (4,), (7,), (9,)]),
    ],
)
def test_a_first_row_like_the_header_of_pandas_is_asked_about(text, points):
    as_header, as_row = answers(text)
    assert list(as_header.points) == points == list(as_row.points[1:])


@pytest.mark.parametrize("text", ["0,1,0\n0,0,0\n1,0,0\n1,1,1", "0,0\n1,0\n2,1\n3,1"])
def test_a_gate_or_a_count_may_start_like_that_header(text):
    assert len(read_text(text).examples) == 4


@pytest.mark.parametrize("separator", ";\t")
def test_thousands_or_decimals(separator):
    point, comma = answers("45.000;30;1\n950;25;0".replace(";", separator))
    assert (point.points[0], comma.points[0]) == ((45, 30), (45000, 30))


@pytest.mark.parametrize("selection", [Selection(), Selection(positive=1)])
def test_a_row_with_a_question_mark_is_kept_apart(selection):
    reading = read_text("0,0,-1\n3,3,1\n4,4,???", selection)
    assert reading.examples == Examples([(0, 0), (3, 3)], [0, 1])
    assert reading.unlabelled == {3: (4, 4)}


def test_a_constant_input_may_be_the_bias():
    as_bias, left_out, kept = answers("0,0,-1,0\n0,1,-1,1\n1,0,-1,1\n1,1,-1,1")
    assert left_out == gate("or")
    assert as_bias == kept and kept.points[1] == (0, 1, -1)


@pytest.mark.parametrize("sign", "-−–")
def test_every_minus_sign(sign):
    reading = read_text(f"{sign}2,{sign}0.5,{sign}1\n3,1e{sign}1,1\n{sign}1/4,2,1")
    assert reading.examples == Examples([(-2, "-0.5"), (3, "0.1"), ("-1/4", 2)], [0, 1, 1])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("x1 = [0, 1, 0, 1]\nx2 = [0, 1, 1, 0]\ny = [0, 0, 1, 1]", "one example on each line"),
        ("x1 0 1 0 1\nx2 0 1 1 0\ny 0 0 1 1", "one example on each line"),
        ("(0,0) 0 (1,1) 0 (0,1) 1 (1,0) 1", "one example on each line"),
        (each("{}{} {}"), "a blank between"),
    ],
)
def test_what_no_choice_can_mend_is_refused(text, advice):
    with pytest.raises(TableError, match=advice):
        read_text(text)


@pytest.mark.parametrize(
    ("text", "account"),
    [
        ("0,0,0\n1,1,1", "Read 2 rows. 2 inputs: columns 1, 2. Label: column 3."),
        (
            "label,id,p,q,r\n1,7,5,0,2\n0,9,1,1,2",
            "Read 2 rows. 3 inputs: p, q, r (columns 3-5). Label: label (column 1).",
        ),
    ],
)
def test_the_account(text, account):
    assert read_text(text).account == account


def test_no_dress_changes_a_table_without_a_question():
    rng, read = random.Random(0), 0
    forms = ["{}", "{n}. {}", "({}),", "[{}],", "{n}) {}", "p{n} = [{}]"]
    for _ in range(600):
        d, n = rng.randint(1, 3), rng.randint(2, 6)
        points = [
            [rng.choice([-2, -1, 0, 1, 2, 3, 0.5, -1.25]) for _ in range(d)] for _ in range(n)
        ]
        labels = rng.sample([0, 1, *rng.choices([0, 1], k=n - 2)], n)
        form, mark = rng.choice(forms), rng.choice([",", ", ", " "])
        rows = [mark.join(map(str, [*x, y])) for x, y in zip(points, labels, strict=True)]
        lines = [form.format(row, n=n) for n, row in enumerate(rows, 1)]
        text = rng.choice(["", "Homework 2\n"]) + "\n".join(lines)
        try:
            assert read_text(text).examples == Examples(points, labels), text
            read += 1
        except TableError as error:
            assert " may " in error.cause or " could " in error.cause, text
    assert read > 500


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Name,Email\nAda Lovelace,ada@example.org", ["Ada Lovelace"]),
        ('Class 2b\nID;Student name\n7;"Lovelace, Ada"', ["Lovelace, Ada"]),
        ("First name\tSurname\tEmail\nAda\tLovelace\ta@example.org", ["Ada Lovelace"]),
        ("Names\nLovelace, Ada", ["Lovelace, Ada"]),
        ("Lovelace, Ada\n20270001", ["Lovelace, Ada", "20270001"]),
    ],
)
def test_a_class_list_loses_its_header(text, names):
    assert names_in(text) == names


@pytest.mark.parametrize(
    "text",
    [
        each("y = {2}, x = ({0}, {1})"),
        each("t={2}, x1={0}, x2={1}"),
        each("{2}: [{0}, {1}]"),
        each("Class {2}: ({0}, {1})"),
        each("x^({n}) = ({}, {}), y^({n}) = {}"),
        each("f({},{}) = {}"),
        each("#{n} {} {} {}"),
        "t,x1,x2\n" + each("{2},{0},{1}"),
        "desired output,a,b\n" + each("{2},{0},{1}"),
    ],
)
def test_the_label_is_found_by_its_name_or_its_place_beside_the_point(text):
    assert read_text(text).examples == XOR


@pytest.mark.parametrize(
    "text",
    [
        "No,a,b,y\n" + each("{n}0,{},{},{}"),
        "n,a,b,y\n4,0,0,0\n3,1,1,0\n2,0,1,1\n1,1,0,1",
        "a,n,b,y\n" + each("{},{n},{},{}"),
        "x1,bias,x2,y\n" + each("{},1,{},{}"),
        "x1,x2,y,bias\n" + each("{},{},{},1"),
        "1,2,3\n" + each("{},{},{}"),
    ],
)
def test_a_doubtful_column_is_questioned_wherever_it_stands(text):
    assert XOR in answers(text)


def test_a_column_after_y_may_not_be_the_label():
    with pytest.raises(TableError, match="could be in column 3"):
        read_text("a,b,y,predicted\n" + each("{0},{1},{2},{2}"))
    assert read_text("x,y,kind\n" + each("{},{},{}")).examples == XOR


@pytest.mark.parametrize("names", [("pos =", "neg ="), ("Class 1:", "Class 2:"), ("0:", "1:")])
def test_a_list_of_points_for_each_class_is_not_taken_for_rows(names):
    with pytest.raises(TableError, match="each start a list"):
        read_text("{} (0,1), (1,0)\n{} (0,0), (1,1)".format(*names))
