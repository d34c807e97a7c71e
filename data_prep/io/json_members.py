"""Streams the members of one large JSON object; the paper's files do not fit in memory."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

from data_prep.errors import UigroundError
from data_prep.io.encoding import detect_encoding
from data_prep.io.text import MAX_BYTES, naming

_CHUNK = 2**20
_BLANK = re.compile(r"[\s\ufeff]*")


def read_members(path: Path) -> Iterator[tuple[str, Any]]:
    with naming(path):
        with path.open("rb") as start:
            encoding = detect_encoding(start.read(MAX_BYTES), path)
        with path.open(encoding=encoding, errors="replace") as stream:
            scanner = _Scanner(stream)
            mark = scanner.mark("{")
            while mark != "}":
                key = scanner.value()
                scanner.mark(":")
                yield str(key), scanner.value()
                mark = scanner.mark(",}")
            if scanner.peek():
                raise UigroundError("not valid JSON (more follows the closing brace)")


class _Scanner:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._decoder = json.JSONDecoder(strict=False)
        self._text = ""
        self._place = 0
        self._passed = 0

    def peek(self) -> str:
        """The next character that is not blank; empty at the end."""
        while True:
            if blank := _BLANK.match(self._text, self._place):
                self._place = blank.end()
            if self._place < len(self._text) or not self._read():
                return self._text[self._place : self._place + 1]

    def mark(self, allowed: str) -> str:
        mark = self.peek()
        if not mark or mark not in allowed:
            raise self._invalid(f"expected {' or '.join(map(repr, allowed))}", self._place)
        self._place += 1
        return mark

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, self._place = self._decoder.raw_decode(self._text, self._place)
                return value
            except json.JSONDecodeError as error:
                if len(self._text) - self._place > MAX_BYTES or not self._read():
                    raise self._invalid(error.msg, error.pos) from error
            except (RecursionError, ValueError) as error:
                raise self._invalid("too deep or too long a value", self._place) from error

    def _read(self) -> bool:
        if more := self._stream.read(_CHUNK):
            self._passed += self._place
            self._text, self._place = self._text[self._place :] + more, 0
        return bool(more)

    def _invalid(self, cause: str, place: int) -> UigroundError:
        return UigroundError(f"not valid JSON ({cause}: character {self._passed + place + 1:,})")
