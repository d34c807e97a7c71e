"""JSON that does not fit in memory, streamed with ijson."""

import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import Any, TextIO

import ijson

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_BYTES, MAX_DEPTH, open_text

_BRACKETS = re.compile(r"[\[\]{}]")


def read_members(path: Path) -> Iterator[tuple[str, Any]]:
    """The keys and values of the one object in a file."""
    with open_text(path) as text:
        stream = _Limited(text)
        try:
            for member in ijson.kvitems(stream, "", use_float=True):
                stream.size = stream.depth = 0
                yield member
        except ijson.JSONError as error:
            raise UigroundError(f"not valid JSON ({str(error).splitlines()[0]})") from error


class _Limited:
    """Hands text to ijson, which limits neither a member's size nor its depth."""

    def __init__(self, text: TextIO) -> None:
        self.text, self.size, self.depth = text, 0, 0

    def read(self, size: int) -> bytes:
        chunk = self.text.read(size)
        steps = (1 if bracket in "[{" else -1 for bracket in _BRACKETS.findall(chunk))
        depths = list(accumulate(steps, initial=self.depth))
        self.size, self.depth = self.size + len(chunk), depths[-1]
        if max(depths) > MAX_DEPTH:
            raise UigroundError(f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self.size > MAX_BYTES:
            raise UigroundError(f"a record is over the limit of {MAX_BYTES // 2**20} MiB")
        return chunk.encode()
