import pytest

from perceptron import InputError
from perceptron.data.files import file_grid, read_file
from perceptron.data.held_out import for_second_table, held_out, unlabelled
from perceptron.data.reading import Selection, read_text, text_grid

TRAINING = "id,a,b,kind\n1,0,5,cat\n2,3,1,Dog\n3,7,7,cat"


def second(text, training=TRAINING, **choices):
    selection = Selection(**choices)
    reading = read_text(training, selection)
    selection = for_second_table(selection, reading)
    return held_out(text_grid(text, selection), reading, selection)


@pytest.mark.parametrize(
    ("text", "classes"),
    [
        ("kind,b,a\ndog,2,1\n?,4,3", [1, None]),
        ("9,1,2,DOG\n8,3,4,dog", [1, 1]),
        ("id,a,b\n9,1,2\n8,3,4", [None, None]),
        ("(1, 2)\n(3, 4)", [None, None]),
    ],
)
def test_columns_are_found_by_heading_or_by_position(text, classes):
    rows = second(text)
    assert (list(rows.points), rows.classes) == ([(1, 2), (3, 4)], (classes,))
    assert set(rows.labels[0]) <= {"Dog", None}


@pytest.mark.parametrize(
    ("text", "points"),
    [("0,1\n2,5\n1,-1", [(0, 1), (2, 5), (1, -1)]), ("0,1", [(0, 1)])],
)
def test_a_first_point_is_never_taken_for_a_header(text, points):
    assert list(second(text).points) == points


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,c,kind\n1,2,cat", "no column 'b'"),
        ("1,2,cat", "3 columns"),
        ("a,b,kind\n1,2,fox", "'fox', which is not among"),
    ],
)
def test_a_table_that_does_not_fit(text, message):
    with pytest.raises(InputError, match=message):
        second(text)


def test_the_choice_of_classes_carries_over():
    training, test = "1,a\n2,b\n3,c", "4,c\n5,b\n6,a"
    assert second(test, training, positive="b").classes == ([0, 1, 0],)
    pair = second(test, training, positive="b", negative="a")
    assert (pair.row_numbers, pair.classes) == ([2, 3], ([1, 0],))


def test_the_two_tables_may_differ_in_their_decimal_mark():
    rows = second("2,25;1,0\n3,5;0,0", "1.5,0.0\n4.5,1.0")
    assert (rows.labels, rows.classes) == ((["1.0", "0.0"],), ([1, 0],))


def test_the_label_nought_may_stand_against_the_rest():
    assert second("4,0\n5,7", "1,0\n2,1\n5,2", positive=0).classes == ([1, 0],)


def test_a_unit_for_each_column_of_labels():
    training = "x,p,q\n5,0,1\n2,1,1\n7,1,0\n4,?,?"
    reading = read_text(training, Selection(label="p,q"))
    assert [output.examples.labels for output in reading.outputs] == [(0, 1, 1), (1, 1, 0)]
    assert (unlabelled(reading).points, unlabelled(reading).row_numbers) == ([(4,)], [4])
    assert second("q,x,p\n0,9,1", training, label="p,q").classes == ([1], [0])


def test_a_sparse_table_may_lack_the_last_input(tmp_path):
    (tmp_path / "a").write_text("1 1:2 3:1\n-1 2:1")
    (tmp_path / "b").write_text("-1 1:0.5")
    rows = held_out(file_grid(tmp_path / "b", Selection()), read_file(tmp_path / "a"), Selection())
    assert (list(rows.points), rows.classes) == ([(0.5, 0, 0)], ([0],))
