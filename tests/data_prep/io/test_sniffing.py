import os
import tarfile

import numpy as np
import pytest
from openpyxl import Workbook
from PIL import Image

from data_prep import UigroundError
from data_prep.io.sniffing import sniff, sniff_file


def pack(stream, mode):
    with tarfile.open(fileobj=stream, mode=mode) as archive:
        archive.addfile(tarfile.TarInfo("a"))


@pytest.mark.parametrize(
    ("expected", "save"),
    [
        ("picture", lambda stream: Image.new("RGB", (2, 2)).save(stream, "png")),
        ("picture", lambda stream: Image.new("RGB", (2, 2)).save(stream, "jpeg")),
        ("xlsx", lambda stream: Workbook().save(stream)),
        ("zip", lambda stream: np.savez(stream, a=[1])),
        ("npy", lambda stream: np.save(stream, [1])),
        ("tar", lambda stream: pack(stream, "w")),
        ("tar", lambda stream: pack(stream, "w:gz")),
    ],
)
def test_a_binary_format_is_told_without_its_name(tmp_path, expected, save):
    with (tmp_path / "file").open("wb") as stream:
        save(stream)
    start = sniff_file(tmp_path / "file")
    assert (start.format, bool(start.binary), start.text) == (expected, True, "")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize(
    ("expected", "text"),
    [("json", '{"a": 1}'), ("json", "[\n{}]"), ("markup", "<a/>"), ("text", "[Draft] a,b")],
)
def test_text_is_told_in_any_encoding(encoding, expected, text):
    assert sniff(f"\r\n {text}".encode(encoding)) == (expected, "", text)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_and_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(UigroundError, match="pipe: is not a regular file"):
        sniff_file(tmp_path / "pipe")
