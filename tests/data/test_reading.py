import gc
import random
from fractions import Fraction

import pytest
from pandas import DataFrame

from perceptron import Examples, InputError, gate
from perceptron.data import grid
from perceptron.data.reading import Selection, read_text

EXPECTED = Examples([("1.5", -2), (0, 30), ("0.25", 4)], [1, 0, 1])


@pytest.mark.parametrize(
    "text",
    [
        "1.5,-2,1\n0,30,0\n0.25,4,1",
        "a,b,y\r\n1.5,-2,1\r\n0,30,0\r\n0.25,4,1\r\n",
        "a,b,y\r1.5,-2,1\r0,30,0\r0.25,4,1",
        "\ufeff1.5, -2, +1\n0, 30, -1\n.25, 4., 1.0",
        "1,5;-2;1\n0;30;0\n0,25;4;1",
        "sep=;\nx (cm, wet);y;t\n1,5;-2;1\n;;\n0;30;0\n0,25;4;1",
        "1,5\t-2\t1\n0\t30\t0\n0,25\t4\t1",
        "1,5 -2 1\n0 30 0\n0,25 4 1",
        '"1,5","-2","1"\n"0","30","0"\n"0,25","4","1"',
        "  1.5 \t-2   1\n0\t\t30 0\n\n0.25\t4 1  ",
        "1.5\t-2 yes\n0\t30 no\n0.25\t4 yes",
        "first input\tsecond input\tkind\n1.5\t-2\tred fox\n0\t30\tgrey wolf\n0.25\t4\tRed  Fox",
        '1.5 -2 "red fox"\n0 30 "grey wolf"\n0.25 4 "red fox"',
        "3/2,−2,1\n0e0,3E+1,0\n25e-2,8/2,1",
        "Exercise 3\n\nx1,x2,y\n1.5,-2,1\n\n0,30,0\n0.25,4,1\n\n",
        "Exercise 3,,\n,,\nx1,x2,y\n1.5,-2,1\n0,30,0\n0.25,4,1",
        "Marks, by hand\nx1,x2,y\n1.5,-2,1\n0,30,0\n0.25,4,1",
        "My small table\nx1 x2 y\n1.5 -2 1\n0 30 0\n0.25 4 1",
        "A title of many words\nx1 x2 y\n1.5 -2 1\n0 30 0\n0.25 4 1",
        "Red, green, blue, grey\nx1,x2,y\n1.5,-2,1\n0,30,0\n0.25,4,1",
        "Table 1\n1.5 -2 1\n0 30 0\n0.25 4 1",
        "Marks\n1.5,-2,1\n0,30,0\n0.25,4,1",
        "# x1 x2 y\n1.5 -2 1\n# checked twice\n0 30 0\n0.25 4 1",
        "x1,x2,y,\n1.5,-2,1,\n0,30,0\n0.25,4,1,,",
        "x1,x2,y\n1.5,-2,1,\n0,30,0,\n0.25,4,1,",
        ",x1,x2,y\n0,1.5,-2,1\n1,0,30,0\n2,0.25,4,1",
        '"x1" "x2" "y"\n"1" 1.5 -2 1\n"2" 0 30 0\n"3" 0.25 4 1',
        "```\n| a | b | y |\n|--:|---|:-:|\n| 1.5 | -2 | 1 |\n|0|30|0|\n| 0.25 | 4 | 1 |\n```",
        "1.5,-2,+\n0,30,-\n0.25,4,+",
        "(1.5, -2) 1\n(0, 30) 0\n(0.25, 4) 1",
        "((1.5,-2),+1),\n((0,30),-1),\n((0.25,4),+1)",
        "(1,5; -2) → yes\n(0; 30) → no\n(0,25; 4) → yes",
        "[[1.5,-2,1],\n [0,30,0],\n [0.25,4,1]]",
        "1.5 -2 -> 1\n0 30 -> 0\n0.25 4 -> 1",
        "a b | y\n----+--\n1.5 -2 | 1\n0 30 | 0\n0.25 4 | 1",
        "a & b & y \\\\ \\hline\n1.5 & -2 & 1 \\\\\n0 & 30 & 0 \\\\\n0.25 & 4 & 1",
        "1.5 -2 1;\n0 30 0;\n0.25 4 1",
        "1.5\t-2\t(5, 9]\n0\t30\t(0, 5]\n0.25\t4\t(5, 9]",
        "1.5,-2,R&D\n0,30,<=50K\n0.25,4,R&D",
        "1.5\xa0-2 \xa01\n0\xa030\xa00\n\u200b0.25 4 1",
        "0,1,2\n1.5,-2,1\n0,30,0\n0.25,4,1",
        ",0,1,target\n0,1.5,-2,1\n1,0,30,0\n2,0.25,4,1",
        ",a,b,y\n17,1.5,-2,1\n4,0,30,0\n9,0.25,4,1",
        "1.5,-2,10\n0,30,9\n0.25,4,10",
        "1.5,-2,TRUE\n0,30,false\n0.25,4,True",
        "1.5,-2,Zebra\n0,30,e\u0301lan\n0.25,4,zebra",
    ],
)
def test_one_table_in_many_forms(text):
    assert read_text(text).examples == EXPECTED


@pytest.mark.parametrize("header", ["", "a,b,y\n", "rain,wind,out\n"])
def test_truth_values_as_inputs(header):
    reading = read_text(header + "y,TRUE,no\nN,false,yes\nYes,F,yes")
    assert reading.examples == Examples([(1, 1), (0, 0), (1, 0)], [0, 1, 1])


@pytest.mark.parametrize(
    "selection",
    [
        Selection(label="kind", features=["a", "b"]),
        Selection(label=1, features=[4, "2"]),
        Selection(label="KIND", features=["A", "B"], positive="DOG"),
        Selection(label="kind", features=["a", "b"], negative="cat"),
    ],
)
def test_choosing_columns(selection):
    reading = read_text("kind,b,name,a\ndog,-2,Rex,1.5\ncat,30,,0\ndog,4,Bo,0.25", selection)
    assert (reading.examples, reading.features) == (EXPECTED, ("a", "b"))
    assert reading.classes == ("cat", "dog")


def test_a_header_of_numbers_is_known_by_its_label_or_by_asking():
    text = "2019,2020,y\n1.5,-2,1\n0,30,0\n0.25,4,1"
    assert read_text(text, Selection(label="y")).examples == EXPECTED
    assert read_text(text, Selection(header=True)).examples == EXPECTED
    with pytest.raises(InputError, match="header=True"):
        read_text(text)


def test_three_classes():
    text = "1,a\n2,b\n3,c\n4,b"
    assert read_text(text, Selection(positive="b")).examples.labels == (0, 1, 0, 1)
    pair = read_text(text, Selection(positive="b", negative="c"))
    assert (pair.examples.labels, pair.row_numbers) == ((1, 0, 1), [2, 3, 4])
    assert read_text(text, Selection(several_classes=True)).labels == ["a", "b", "c", "b"]


@pytest.mark.parametrize(
    ("text", "selection", "note"),
    [
        ("Marks\n0,0\n1,1", {}, "line 1 was skipped as a title: 'Marks'"),
        ("0,0\n# 5,1\n1,1", {}, "line 2 was skipped as a comment"),
        ("0,0\nNA,1\n1,\n1,1", {"drop_missing": True}, "missing label: row 3 left out 1 row"),
        ("0,a\n1,b\n2,c", {"positive": "a", "negative": "b"}, "left out 1 row of other classes"),
        ("0,-1\n1,1", {}, "class 1 is '1' and class 0 is '-1'"),
        (",x,y\n0,5,0\n1,6,1\n2,7,1", {}, "left out column 1, which only names the rows"),
        (",x,y\n17,5,0\n4,6,1", {}, "left out column 1, which only names the rows"),
        ("0,1,2\n5,5,0\n6,6,1", {}, "line 1 numbers the columns"),
        ("1.234;0\n0,5;1", {}, "'1.234' was read as 1234"),
        ("1 1:2\n0 1:5\n1 1:3", {"skip_end": 1}, "left out the last row"),
    ],
)
def test_nothing_is_left_out_or_chosen_silently(text, selection, note):
    assert note in " ".join(read_text(text, Selection(**selection)).notes)


@pytest.mark.parametrize(
    ("text", "decimal", "value"),
    [
        ("1,234\t0\n0,5\t1", None, Fraction(1234, 1000)),
        ("1,234\t0\n0.5\t1", None, 1234),
        ("1.234;0\n0,5;1", None, 1234),
        ("1.234,5;0\n5;1", None, Fraction(2469, 2)),
        ("1\u00a0234,5;0\n5;1", None, Fraction(2469, 2)),
        ('"1,234,567",0\n5,1', None, 1234567),
        ("1,234\t0\n5\t1", "point", 1234),
        ("1,234\t0\n5\t1", "comma", Fraction(1234, 1000)),
        ("-0.05,0\n5,1", None, Fraction(-1, 20)),
    ],
)
def test_decimal_marks_and_thousands(text, decimal, value):
    assert read_text(text, Selection(decimal=decimal)).examples.points[0] == (value,)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n\n", "no rows"),
        ("x,y", "a header but no rows"),
        ("1\n2\n3", "a column of inputs and a column of labels"),
        ("a,b,y\n0,0,0\n1,NA,1", r"row 2 \(line 3\), column 2 \('b'\).*missing.*drop_missing=True"),
        ("?,0,0\n1,1,1\n2,2,1", "row 1, column 1.*missing"),
        ("0\t\t0\n1\t1\t1\n5\t2\t1", "row 1, column 2.*an empty cell"),
        ("0,0,0\n1,1,\n5,2,1", "row 2, column 3.*missing"),
        ("a,b,y\n0,,0\n1,,1", "every row has a missing value.*features="),
        ("a,b,y\n0,red,0\n1,blue,1", r"column 2 \('b'\) holds text.*features="),
        ("sky,wind,play\nsun,weak,no\nrain,strong,yes", r"column 1 \('sky'\) holds text"),
        ("1,oops,0\n1,1,1\n2,2,1", "row 1, column 2: 'oops' is not a number"),
        ("oops,1,0\n1,1,1\n2,2,1", "row 1, column 1: 'oops' is not a number"),
        ("0,0\ninf,1", "row 2, column 1: 'inf' is not a number"),
        ("0,0\n1/0,1", "row 2, column 1: '1/0' is not a number"),
        ("0,a\n1,b\n2,c", "3 classes.*row 3.*positive="),
        ("0,0,0\n1,1\n2,2,1", "row 2 has 2 cells, but most rows have 3"),
        ("0,0\n1,1,1\n2,2,0", "row 1 has 2 cells"),
        ("cat 0\ndog 1 1\ncat 2 2", "row 1 has 2 cells"),
        ("0 0 0\n1 1 1\n2 2 2 0", "row 3 has 4 cells"),
        ("x,y\n1,5,0\n2,5,1", r"names 2 columns, but row 1 \(line 2\) has 3 cells"),
        ("Exercise 3, part 2\n1,5,0\n2,5,1", "skip=1"),
        ("kind,a,b\n0,1,2\n1,3,4\n1,5,6", r"column 1 \('kind'\): label=1"),
        ("x,y,rate\n0,0,0.1\n1,1,\n2,1,", "label is missing"),
        ("(5)\t1\t0\n(6)\t2\t1", r"holds text, such as '\(5\)'"),
        ("(1,,2) 0\n(1,3,2) 1\n(4,3,2) 1", "row 1, column 2: the value is missing"),
        ("(1, 2) 0\n(3) 1\n(4, 3) 1", "row 2 has 2 cells"),
        ("a,b,c,y\n1,5,0\n2,5,1", "has 3 cells, but the header has 4"),
        ("x,y\n0,0\n1,1\nTotal", r"row 3 \(line 4\) has 1 cell"),
        ('0,"a\n1,b\n2,a', "line 1.*quotation mark"),
        ('0,"a\n1,b"\n2,a', "row 1.*quotation mark"),
        ("1,234\t0\n5\t1", "row 1, column 1.*decimal="),
        ("1,234%\t0\n5%\t1", "'1,234%' could have decimals or thousands"),
        ("1,5;0\n2.5;1", "row 2, column 1.*decimal comma"),
        ("1e999999999,0\n1,1", "row 1, column 1.*beyond the limit"),
        ("9" * 5000 + ",0\n1,1", "row 1, column 1.*limit of 400 characters"),
        ("\n".join(f"1/{n},{n % 2}" for n in range(1, 3000)), "common denominator"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_names_the_place_and_the_remedy(text, message):
    with pytest.raises(InputError, match="(?s)" + message):
        read_text(text)


@pytest.mark.parametrize(
    ("selection", "message"),
    [
        (Selection(label=0), "no column '0'; give a position from 1 to 3"),
        (Selection(label="a"), "2 columns are called 'a'"),
        (Selection(features=["y"]), "holds the labels"),
        (Selection(positive="2"), "no row has the label '2'"),
        (Selection(positive=1, negative="1.0"), "both"),
        (Selection(header=False), "label is missing"),
    ],
)
def test_a_selection_that_cannot_be_met(selection, message):
    with pytest.raises(InputError, match=message):
        read_text("a,a,y\n0,0,0\n1,1,1", selection)


def test_the_limit_on_cells(monkeypatch):
    monkeypatch.setattr(grid, "MAX_CELLS", 5)
    with pytest.raises(InputError, match="limit of 5 cells"):
        read_text("0,0\n1,1\n2,1")


def test_random_tables_come_back_as_they_were_written():
    rng = random.Random(0)
    for _ in range(400):
        d, n = rng.randint(1, 4), rng.randint(2, 8)
        points = [
            [rng.randint(-999, 999) / rng.choice([1, 100]) for _ in range(d)] for _ in range(n)
        ]
        labels = [0, 1, *rng.choices([0, 1], k=n - 2)]
        separator = rng.choice([",", ", ", ";", "\t", " ", " \t "])
        mark = "." if "," in separator else rng.choice(".,")
        names, place = (
            rng.choice([("0", "1"), ("-1", "1"), ("n", "y"), ("cat", "dog")]),
            rng.randint(0, d),
        )
        rows = [[f"{x:g}".replace(".", mark) for x in point] for point in points]
        for row, label in zip(rows, labels, strict=True):
            row.insert(place, names[label])
        header = [[f"c{j}" for j in range(d + 1)]] * rng.randint(0, 1)
        text = "Results\n" * rng.randint(0, 1) + "\n".join(map(separator.join, header + rows))
        assert read_text(text, Selection(label=place + 1)).examples == Examples(points, labels), (
            text
        )


def test_any_text_is_read_or_refused_with_a_message():
    rng, read = random.Random(1), 0
    pieces = [*'0011,,,;\t \n\n\n"#|.-?', "a", "y", "NA", "e5", "/", "\r", "0,0\n", "1,1\n"]
    for _ in range(4000):
        try:
            read += bool(read_text("".join(rng.choices(pieces, k=rng.randint(0, 14)))))
        except InputError as error:
            assert str(error)
    assert read


@pytest.mark.parametrize(
    "text",
    [
        "       a   b  y\n17  1.50  -2  1\n4   0.00  30  0\n9   0.25   4  1",
        "       a   b  y\n7   1.50  -2  1\n7   0.00  30  0\n19  0.25   4  1",
        "> df\n       a  b y\nann 1.50 -2 1\nbo  0.00 30 0\ncy  0.25  4 1",
        "   leaf size  stem size  y\n0       1.50         -2  1\n"
        "1       0.00         30  0\n2       0.25          4  1",
        '"a" "b" "y"\n"17" 1.5 -2 1\n"4" 0 30 0\n"9" 0.25 4 1',
        '"a" "b" "y"\n"red fox" 1.5 -2 1\n"wolf" 0 30 0\n"dog" 0.25 4 1',
        "   a b y\n17 1.5 -2 1\n4 0 30 0\n9 0.25 4 1",
    ],
)
def test_the_row_names_of_a_printed_frame_are_not_an_input(text):
    reading = read_text(text)
    assert reading.examples == EXPECTED
    assert reading.features in (("a", "b"), ("leaf size", "stem size"))
    assert "left out column 1" in reading.notes[-1]
    assert read_text(text, Selection(header=False, features=[2, 3])).examples == EXPECTED


def test_what_pandas_prints_is_read_in_any_order():
    rng = random.Random(0)
    for _ in range(50):
        d, n = rng.randint(1, 3), rng.randint(2, 8)
        points = [[rng.randint(-999, 999) / 10 for _ in range(d)] for _ in range(n)]
        labels = [0, 1, *rng.choices([0, 1], k=n - 2)]
        names = rng.sample(["a", "x1", "mass", "bill length (mm)"], d)
        frame = DataFrame(points, rng.choices(range(150), k=n), names).assign(y=labels)
        reading = read_text(frame.to_string())
        assert (reading.examples, reading.features) == (Examples(points, labels), tuple(names))


def test_a_printout_without_its_spacing_is_not_guessed_at():
    text = "a b y\n17 1.5 -2 1\n4 0 30 0\n9 0.25 4 1"
    with pytest.raises(InputError, match=r"(?s)line 1 .*header=True.*skip=1"):
        read_text(text)
    assert read_text(text, Selection(header=True)).examples == EXPECTED
    assert read_text(text, Selection(header=False)).examples.points[1] == (4, 0, 30)


@pytest.mark.parametrize("title", ["AND gate", "    AND gate", "Table 1"])
def test_a_title_of_one_word_fewer_costs_no_input(title):
    assert read_text(f"{title}\n0 0 0\n0 1 0\n1 0 0\n1 1 1").examples == gate("and")


def test_a_first_row_that_resembles_column_numbers_can_be_data():
    assert len(read_text("0,1,2\n5,5,1\n6,6,2\n7,7,1", Selection(header=False)).examples) == 4


def test_a_minus_sign_is_one_label_however_it_is_typed():
    assert read_text("1,+\n2,−\n3,-").examples.labels == (1, 0, 0)


@pytest.mark.parametrize(("mark", "span"), [(".", 30), (".", 10**9), (",", 30), (",", 10**9)])
def test_long_columns_of_decimals_are_exact(mark, span):
    chance = random.Random(0)
    cells = [f"{chance.randint(-span, span) / 100:+.2f}" for _ in range(500)]
    text = "\n".join(f"{cell.replace('.', mark)};{i % 2}" for i, cell in enumerate(cells))
    assert [x for (x,) in read_text(text).examples.points] == list(map(Fraction, cells))


def test_a_cell_of_two_lines_is_not_a_number():
    with pytest.raises(InputError, match="row 1, column 1"):
        read_text('"1\n2",0\n3,1\n4,1')


def test_the_garbage_collector_runs_again_after_a_refusal():
    with pytest.raises(InputError):
        read_text("1,a\n2,a")
    assert gc.isenabled()
