"""Tells a file's format by its first bytes, whatever the file is called."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.text import naming
from data_prep.io.tfrecords import is_tfrecord

Format = Literal[
    "picture", "pdf", "xlsx", "xls", "zip", "tar", "npy", "tfrecord", "json", "markup", "text"
]

_START_BYTES = 4096
# The format, what messages call it, and how such a file starts. The first that fits counts.
_SIGNATURES: tuple[tuple[Format, str, bytes], ...] = (
    ("picture", "a picture", rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP"),
    ("pdf", "a PDF", rb"%PDF"),
    ("xlsx", "a workbook", rb"PK\x03\x04.{26}(\[Content_Types\]|_rels/|docProps/|xl/)"),
    ("xls", "a workbook of the old kind", rb"\xd0\xcf\x11\xe0"),
    ("zip", "an archive", rb"PK\x03\x04"),
    ("tar", "an archive", rb"\x1f\x8b|.{257}ustar[\0 ]"),
    ("npy", "a NumPy array", rb"\x93NUMPY"),
)
_JSON = re.compile(r'\{|\[\s*([{\[\]"]|\Z)')


class Start(NamedTuple):
    format: Format
    binary: str = ""
    """What to call a file that is not text, such as "a picture". Empty for text."""
    text: str = ""
    """The ASCII characters at the start of a text, in any encoding, without leading space."""


def sniff(data: bytes) -> Start:
    """What a file is, from all of its bytes or from the first few thousand."""
    start = data[:_START_BYTES]
    if is_tfrecord(start):
        return Start("tfrecord", "a TFRecord file")
    for kind, name, signature in _SIGNATURES:
        if re.match(signature, start, re.DOTALL):
            return Start(kind, name)
    text = start.replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if _JSON.match(text):
        return Start("json", text=text)
    return Start("markup" if text.startswith("<") else "text", text=text)


def sniff_file(path: Path) -> Start:
    with naming(path):
        # A pipe would lose the bytes that are looked at.
        if path.exists() and not path.is_file():
            raise UigroundError("is not a regular file")
        with path.open("rb") as stream:
            return sniff(stream.read(_START_BYTES))
