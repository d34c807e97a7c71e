import csv

import pytest
from openpyxl import Workbook

from data_prep import UigroundError
from data_prep.io.tables import read_table, write_csv


def rows_of(tmp_path, text):
    (tmp_path / "t.csv").write_text(text, encoding="utf-8")
    table = read_table(tmp_path / "t.csv", lambda cells: cells == ["a", "b", "c"])
    return [(line, problem or cells) for line, cells, problem in table.rows]


@pytest.mark.parametrize(
    ("second", "cells"),
    [
        ('4,"five",6', ["4", "five", "6"]),
        ('4,five",6', ["4", 'five"', "6"]),
        ('4,5,"six"', ["4", "5", "six"]),
        ("4,5,6", ["4", "5", "6"]),
    ],
)
def test_an_open_quote_swallows_no_row(tmp_path, second, cells):
    assert rows_of(tmp_path, f'a,b,c\n1,"two,3\n{second}\n7,8,9') == [
        (2, "a quote is not closed"),
        (3, cells),
        (4, ["7", "8", "9"]),
    ]


def test_every_open_quote_is_named(tmp_path):
    found = rows_of(tmp_path, 'a,b,c\n1,"2,3\n4,5,6\n7,"8,9\n1,2,3\n')
    assert [line for line, cells in found if isinstance(cells, str)] == [2, 4]
    assert len(found) == 4


def test_a_cell_may_hold_line_breaks(tmp_path):
    assert rows_of(tmp_path, 'a,b,c\n1,"two\n\nand, more",3\n4,5,6') == [
        (2, ["1", "two\n\nand, more", "3"]),
        (5, ["4", "5", "6"]),
    ]


def test_sheets_that_are_not_read_are_named(tmp_path, caplog):
    book = Workbook()
    book.active.append([1, 2.5, None, "x"])
    book.create_sheet("More").append([3])
    book.create_sheet("Empty")
    book.save(tmp_path / "t.xlsx")
    assert list(read_table(tmp_path / "t.xlsx").rows) == [(1, ["1", "2.5", "", "x"], "")]
    assert caplog.messages == [f"{tmp_path / 't.xlsx'}: the sheet 'Sheet' is read, and not 'More'"]


def test_a_damaged_or_old_workbook_is_refused(tmp_path):
    path = tmp_path / "t.xlsx"
    Workbook().save(path)
    cut = path.read_bytes()[:900]
    for data, cause in {cut: "damaged", b"\xd0\xcf\x11\xe0": "old kind"}.items():
        path.write_bytes(data)
        with pytest.raises(UigroundError, match=rf"t\.xlsx: .*{cause}"):
            read_table(path)


def test_written_text_stays_text(tmp_path):
    write_csv(tmp_path / "t.csv", [{"=name": "@café", "value": -1.5}])
    with (tmp_path / "t.csv").open(encoding="utf-8") as stream:
        assert list(csv.reader(stream)) == [["\ufeff'=name", "value"], ["'@café", "-1.5"]]
