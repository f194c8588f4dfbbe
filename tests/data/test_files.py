import gzip

import numpy as np
import pytest
import xlwt
from openpyxl import Workbook
from pandas import DataFrame

from perceptron import Examples, InputError, train
from perceptron.data import files
from perceptron.data.files import read_file
from perceptron.data.reading import Selection, read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(tmp_path, encoding):
    path = tmp_path / "table.csv"
    path.write_bytes("Größe;Art\r\n1,5;Bär\r\n2;Kuh\r\n".encode(encoding))
    reading = read_file(path, Selection(features=["Größe"], positive="Bär"))
    assert reading.examples == Examples([("1.5",), (2,)], [1, 0])


def test_a_lone_minus_sign_is_not_taken_for_windows_text(tmp_path):
    path = tmp_path / "table.csv"
    path.write_bytes("height,kind\n−2.25,cat\n1,dog".encode())
    assert read_file(path).examples == Examples([("-2.25",), (1,)], [0, 1])


def workbook(path, rows):
    book = Workbook()
    book.active.append(["A cover sheet"])
    sheet = book.create_sheet("marks")
    for row in rows:
        sheet.append(row)
    book.save(path)
    return path


def test_a_workbook(tmp_path):
    rows = [
        ["Marks"],
        [],
        [None, "a", "b", "y"],
        [None, 0.1 + 0.2, True, "p"],
        [None, 7, False, "f"],
    ]
    reading = read_file(workbook(tmp_path / "table.xlsx", rows))
    assert reading.examples == Examples([("0.3", 1), (7, 0)], [1, 0])
    assert reading.features == ("a", "b")
    assert reading.notes[0] == "only the sheet 'marks' was read"


def test_a_text_cell_with_a_comma_does_not_change_a_workbooks_numbers(tmp_path):
    reading = read_file(workbook(tmp_path / "table.xlsx", [[1.234, 0], ["0,5", 1]]))
    assert reading.examples == Examples([("1.234",), ("0.5",)], [0, 1])


def test_an_empty_cell_in_a_workbook(tmp_path):
    with pytest.raises(InputError, match=r"row 2 \(line 3\), column 2 \('y'\).*missing"):
        read_file(workbook(tmp_path / "table.xlsx", [["x", "y"], [0, 0], [1], [2, 1]]))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"PK\x03\x04 xl/workbook cut short", "cannot read the workbook"),
        (gzip.compress(b"0,0\n1,1", mtime=0), "gzip; unpack"),
        (b"%PDF-1.4", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (b'[{"x": 1, "y": 0}]', "JSON"),
        (b"<!DOCTYPE html>\n1,0\n2,1", "web page"),
        (b"1,2,\0\0\0,3", "neither text nor"),
        (b"@relation r\n@attribute a real\n@data\n1,2", "ARFF, but"),
        (b"1 2:1 1:3", "LIBSVM, but"),
        (b"1 999999999:1", "beyond the limit"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0", "old Office document"),
        (b"", "no rows"),
    ],
)
def test_files_that_hold_no_table(tmp_path, content, message):
    (tmp_path / "table").write_bytes(content)
    with pytest.raises(InputError, match=message):
        read_file(tmp_path / "table")


def test_the_limit_on_size(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_MEGABYTES", 1)
    (tmp_path / "table").write_text("0,0\n1,1\n" * 130_000)
    with pytest.raises(InputError, match="limit of 1 MB"):
        read_file(tmp_path / "table")


def test_a_csv_file_in_the_first_column_of_a_workbook(tmp_path):
    reading = read_file(workbook(tmp_path / "table.xlsx", [["a,b,y"], ["0,2,0"], ["1,3,1"]]))
    assert reading.examples == Examples([(0, 2), (1, 3)], [0, 1])


def test_bytes_that_windows_lacks_stay_distinct_and_can_be_written(tmp_path):
    path = tmp_path / "table.csv"
    path.write_bytes("1;ťa\n2;Ťa".encode("cp1250"))
    assert len({name.encode() for name in read_file(path).classes}) == 2


def test_rich_text_is_named(tmp_path):
    path = tmp_path / "table.txt"
    path.write_text("{\\rtf1\\ansi\n0,0,0\\\n0,1,1}")
    with pytest.raises(InputError, match="save it as plain text"):
        read_file(path)


def test_numpys_own_files_are_named(tmp_path):
    np.save(tmp_path / "a.npy", np.eye(2))
    np.savez(tmp_path / "a.npz", np.eye(2))
    for name in "a.npy", "a.npz":
        with pytest.raises(InputError, match="a NumPy array"):
            read_file(tmp_path / name)


MARKS = [["a", "b", "y"], [0.1, 2, "pass"], [-3, 1.25, "fail"]]


def test_xls_and_ods(tmp_path):
    book = xlwt.Workbook()
    sheet = book.add_sheet("marks")
    for i, row in enumerate(MARKS):
        for j, value in enumerate(row):
            sheet.write(i + 2, j + 1, value)
    book.save(tmp_path / "t.xls")
    DataFrame(MARKS[1:], columns=MARKS[0]).to_excel(tmp_path / "t.ods")
    for name in "t.xls", "t.ods":
        reading = read_file(tmp_path / name)
        assert reading.examples == Examples([("0.1", 2), (-3, "1.25")], [1, 0])
        assert reading.features == ("a", "b")


ARFF = """% The OR gate
@RELATION or

@attribute 'first input' {'n', 'y'}
@attribute\tsecond\tINTEGER
@attribute out {'n','y'}
@data
'n',0,'n'
% a comment
'n',1,'y'
'y',0,'y'
'y',1,'y'
%"""


def test_arff(tmp_path):
    (tmp_path / "t").write_text(ARFF)
    reading = read_file(tmp_path / "t")
    run = train(reading.examples)
    assert (run.weights, run.bias, run.updates) == ((1, 1), -1, 5)
    assert reading.features == ("first input", "second")


def test_arff_keeps_every_digit_and_may_be_sparse(tmp_path):
    head = "@relation r\n@attribute a real\n@attribute b numeric\n@attribute c {p,q}\n@data\n"
    (tmp_path / "t").write_text(head + "{1 0.10000000000000000001, 2 q}\n{0 2}")
    expected = Examples([(0, "0.10000000000000000001"), (2, 0)], [1, 0])
    assert read_file(tmp_path / "t").examples == expected


def test_pasted_arff_and_libsvm_read_as_files_do():
    assert read_text(ARFF).features == ("first input", "second")
    reading = read_text("+1 qid:3 2:0.10000000000000000001 # a remark\n-1")
    assert reading.examples == Examples([(0, "0.10000000000000000001"), (0, 0)], [1, 0])


def test_libsvm(tmp_path):
    (tmp_path / "t").write_text("1 1:2 3:1\n-1 2:1\n1 1:1 2:1 3:2\n-1 2:3\n")
    run = train(read_file(tmp_path / "t").examples)
    assert (run.weights, run.bias, run.updates) == ((1, -3, 2), -1, 3)
