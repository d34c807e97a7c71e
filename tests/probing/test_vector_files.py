import numpy as np
import pytest

from data_prep import UigroundError
from probing.vector_files import read_vectors

VECTORS = np.random.default_rng(0).normal(size=(30, 3)).astype(np.float32)
LABELS = np.arange(30) % 2
CELLS = [[*map(str, row), str(label)] for row, label in zip(VECTORS, LABELS, strict=True)]


def text(rows, delimiter="\t", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows)


def with_labels(*names):
    return [[*row[:-1], names[i % len(names)]] for i, row in enumerate(CELLS)]


def changed(row, column, value):
    cells = [list(own) for own in CELLS]
    cells[row][column] = value
    return text(cells)


HEADER = [["x", "y", "z", "label"]]
SAVED = {
    "plain": text(CELLS).encode(),
    "header": text(HEADER + CELLS).encode(),
    "crlf and mark": text(HEADER + CELLS, end="\r\n").encode("utf-8-sig"),
    "utf-16": text(CELLS, end="\r\n").encode("utf-16"),
    "commas": text(HEADER + CELLS, ",").encode(),
    "spaces": text(CELLS, "  ").encode(),
    "decimal commas": text(CELLS, ";").replace(".", ",").encode(),
    "text labels": text(with_labels("left", '"right side"', " Left ", "RIGHT SIDE")).encode(),
    "accents": text(with_labels("café", "thé", "cafe\u0301", "thé")).encode(),
    "label first": text([row[-1], *row[:-1]] for row in HEADER + CELLS).encode(),
    "float labels": text(with_labels("0", "1.0", "0.000e+00", "1")).encode(),
    "title and gaps": ("My vectors\t\t\n\n# by me\n" + text(HEADER + CELLS, end="\t\n\n")).encode(),
    "pandas header": text([["0", "1", "2", "3"], *CELLS]).encode(),
    "pandas index": text(
        [["", "0", "1", "2", "label"], *([str(i), *row] for i, row in enumerate(CELLS))]
    ).encode(),
}


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, content):
    path = tmp_path / "mine.tsv"
    path.write_bytes(content)
    material = read_vectors(path)
    np.testing.assert_array_equal(material.layers[0], VECTORS)
    np.testing.assert_array_equal(material.tasks["label"].values, LABELS)
    assert material.label == "mine"


def test_a_screen_column_groups_rows_and_is_no_dimension(tmp_path):
    rows = [["screen", "x", "y", "z", "side"], *([f"s{i // 10}", *r] for i, r in enumerate(CELLS))]
    (tmp_path / "v.tsv").write_text(text(rows))
    material = read_vectors(tmp_path / "v.tsv")
    np.testing.assert_array_equal(material.layers[0], VECTORS)
    assert material.screens.tolist() == [0] * 10 + [1] * 10 + [2] * 10
    assert list(material.tasks) == ["side"]


@pytest.mark.parametrize("label", ["label", "side"])
def test_a_last_column_of_screen_numbers_is_neither_dimension_nor_label(tmp_path, label):
    rows = [["x", "y", "z", label, "screen"], *([*r, str(i // 10)] for i, r in enumerate(CELLS))]
    (tmp_path / "v.tsv").write_text(text(rows))
    material = read_vectors(tmp_path / "v.tsv")
    np.testing.assert_array_equal(material.layers[0], VECTORS)
    np.testing.assert_array_equal(material.tasks[label].values, LABELS)
    assert material.screens.tolist() == [0] * 10 + [1] * 10 + [2] * 10


def with_column(name, value):
    return [[name, *HEADER[0]], *([str(value(i)), *row] for i, row in enumerate(CELLS))]


@pytest.mark.parametrize(
    "name", ["label_id", "classIdx", "Unnamed: 0.1", "level_0", "row", "#", "app id", "fold"]
)
@pytest.mark.parametrize("step", [1, -1])
def test_ids_and_row_numbers_are_named_and_are_no_dimensions(tmp_path, caplog, name, step):
    rows = [[*row[1:], row[0]] if step < 0 else row for row in with_column(name, lambda i: i % 2)]
    (tmp_path / "v.csv").write_text(text([[str(i or ""), *r] for i, r in enumerate(rows)], ","))
    with caplog.at_level("INFO"):
        material = read_vectors(tmp_path / "v.csv")
    np.testing.assert_array_equal(material.layers[0], VECTORS)
    np.testing.assert_array_equal(material.tasks["label"].values, LABELS)
    assert f"({name!r})" in caplog.text


@pytest.mark.parametrize("name", ["screen_id", "Screen ID", "groupIndex"])
def test_a_screens_id_groups_rows(tmp_path, name):
    (tmp_path / "v.tsv").write_text(text(with_column(name, lambda i: 1000 + i // 10)))
    material = read_vectors(tmp_path / "v.tsv")
    np.testing.assert_array_equal(material.layers[0], VECTORS)
    assert material.screens.tolist() == [0] * 10 + [1] * 10 + [2] * 10


def test_whole_numbers_among_fractions_are_pointed_out(tmp_path, caplog):
    (tmp_path / "v.tsv").write_text(text(HEADER + CELLS))
    read_vectors(tmp_path / "v.tsv")
    assert "whole numbers" not in caplog.text
    (tmp_path / "v.tsv").write_text(text(with_column("gold", lambda i: i % 2)))
    assert read_vectors(tmp_path / "v.tsv").layers[0].shape == (30, 4)
    assert "whole numbers as ids and labels do: column 1 ('gold')" in caplog.text


@pytest.mark.parametrize("delimiter", [" ", ",", "\t"])
@pytest.mark.parametrize("header", ["x y z label screen", "Made today\nx,y,z,label,screen_id"])
def test_the_header_that_numpy_writes_as_a_comment(tmp_path, delimiter, header):
    table = np.column_stack([VECTORS, LABELS, np.arange(30) // 10])
    np.savetxt(tmp_path / "v.txt", table, delimiter=delimiter, header=header, footer="the end")
    material = read_vectors(tmp_path / "v.txt")
    np.testing.assert_array_equal(material.layers[0], VECTORS)
    np.testing.assert_array_equal(material.tasks["label"].values, LABELS)
    assert material.screens.tolist() == [0] * 10 + [1] * 10 + [2] * 10


def test_a_label_that_occurs_once_is_pointed_out(tmp_path, caplog):
    (tmp_path / "v.tsv").write_text(changed(3, 3, "1o"))
    assert read_vectors(tmp_path / "v.tsv").tasks["label"].classes == ("0", "1", "1o")
    assert "occur once, such as '1o'" in caplog.text


BAD_TABLES = {
    "no rows of numbers": text(HEADER),
    "has 5 rows; probing needs at least 20": text(CELLS[:5]),
    r"one class only \(top\)": text(with_labels("top")),
    "do not look like classes": text(row[:-1] for row in CELLS),
    "line 4: column 2 is 'NaN'": changed(3, 1, "NaN"),
    "line 1: column 2 is 'n/a'": changed(0, 1, "n/a"),
    "line 4: column 3 is '1e99'": changed(3, 2, "1e99"),
    "line 4: column 1 is ''": changed(3, 0, ""),
    "line 4: column 1 is '#REF!'": changed(3, 0, "#REF!"),
    r"line 8: 5 column\(s\), but line 1 has 4": changed(7, 0, "1\t2"),
    "line 4: a quote is not closed": changed(3, 3, '"1'),
    r"column 1 \('Label'\), column 5 \('label'\) have one": text(with_column("Label", str)),
    r"column 1 \('word'\) is 'a'": text(with_column("word", lambda i: "a")),
    "row 3 of label is empty or NaN": changed(2, 3, "nan"),
}


@pytest.mark.parametrize(("message", "content"), BAD_TABLES.items(), ids=BAD_TABLES)
def test_a_bad_table_names_the_file_and_the_cause(tmp_path, message, content):
    (tmp_path / "bad.tsv").write_text(content)
    with pytest.raises(UigroundError, match=f"bad.tsv.*{message}"):
        read_vectors(tmp_path / "bad.tsv")


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
def test_every_other_array_of_an_npz_is_a_task(tmp_path, save):
    sides = np.where(LABELS, "right", "left")
    vectors = np.asfortranarray(VECTORS, dtype=np.float64)
    save(tmp_path / "v.npz", X=vectors, side=sides, y=LABELS[:, None], screens=np.arange(30) // 3)
    material = read_vectors(tmp_path / "v.npz")
    np.testing.assert_array_equal(material.layers[0], VECTORS)
    assert {name: task.classes for name, task in material.tasks.items()} == {
        "side": ("left", "right"),
        "y": ("0", "1"),
    }
    assert material.screens.max() == 9


BAD_ARRAYS = {
    "no labels": {"vectors": VECTORS},
    "needs an array named vectors": {"labels": LABELS},
    "not one value for each of 30 rows": {"vectors": VECTORS, "labels": LABELS[1:]},
    "row 1 holds NaN": {"vectors": VECTORS * np.nan, "labels": LABELS},
    "never unpickled": {"vectors": VECTORS, "labels": LABELS.astype(object)},
    "has 2 screen": {"vectors": VECTORS, "labels": LABELS, "screens": LABELS},
}


@pytest.mark.parametrize(("message", "arrays"), BAD_ARRAYS.items(), ids=BAD_ARRAYS)
def test_a_bad_npz_names_the_file_and_the_cause(tmp_path, message, arrays):
    np.savez(tmp_path / "bad.npz", **arrays)
    with pytest.raises(UigroundError, match=f"bad.npz: .*{message}"):
        read_vectors(tmp_path / "bad.npz")


def test_a_cut_archive_and_a_missing_file(tmp_path):
    path = tmp_path / "v.npz"
    with pytest.raises(UigroundError, match=r"v\.npz: no such file"):
        read_vectors(path)
    np.savez(path, vectors=VECTORS, labels=LABELS)
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(UigroundError, match="damaged"):
        read_vectors(path)
