"""Bytes to text and JSON, however the file was saved.

Only the functions that take a path name it in their errors; `naming` does so for the rest.
"""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import IO, Any, TextIO

from data_prep.errors import UigroundError

MAX_BYTES = 32 * 2**20
MAX_DEPTH = 300
MAX_NODES = 50_000

log = logging.getLogger(__name__)


@contextmanager
def naming(source: str | Path) -> Iterator[None]:
    """Put the name of the file in front of what goes wrong with it."""
    try:
        yield
    except UigroundError as error:
        raise UigroundError(f"{source}: {error}") from error
    except OSError as error:
        raise UigroundError(f"{source}: {(error.strerror or str(error)).lower()}") from error


def read_limited(stream: IO[bytes]) -> bytes:
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise UigroundError(f"larger than the limit of {MAX_BYTES // 2**20} MiB")
    return data


def read_text(path: Path) -> str:
    """The text of a file of at most `MAX_BYTES`."""
    with naming(path), path.open("rb") as stream:
        return decode(read_limited(stream), path)


@contextmanager
def open_text(path: Path) -> Iterator[TextIO]:
    """A file of any size as a stream of text, with every line end as a newline."""
    with naming(path):
        status = path.stat()
        encoding = _file_encoding(path, status.st_mtime_ns, status.st_size)
        try:
            with path.open(encoding=encoding) as stream:
                yield stream
        except UnicodeError as error:
            raise UigroundError(f"holds bytes that are not {encoding}; save it as UTF-8") from error


def read_lines(path: Path) -> Iterator[str]:
    """The lines of a file, streamed. A huge one is cut short, and `check_line` refuses it."""
    with open_text(path) as stream:
        while line := stream.readline(MAX_BYTES + 1):
            rest = line
            while rest and not rest.endswith("\n"):
                rest = stream.readline(MAX_BYTES)
            # Files that were joined end to end have a byte-order mark at each joint.
            yield line if len(line) > MAX_BYTES else line.lstrip("\ufeff")


def check_line(line: str) -> None:
    if len(line) > MAX_BYTES:
        raise UigroundError(f"longer than the limit of {MAX_BYTES // 2**20} MiB")


def decode(data: bytes, name: str | Path = "the text") -> str:
    return data.decode(_encoding(data, name), errors="replace").lstrip("\ufeff")


@lru_cache(maxsize=256)
def _file_encoding(path: Path, *version: int) -> str:
    """Remembered, so that a file that is read in two passes gets one note."""
    with path.open("rb") as stream:
        return _encoding(stream.read(MAX_BYTES), path)


def _encoding(data: bytes, name: str | Path) -> str:
    import chardet

    # Without the encodings of DOS, old Macs and mainframes, short texts are guessed better.
    era = chardet.EncodingEra.MODERN_WEB
    found = chardet.detect(data, encoding_era=era, max_bytes=MAX_BYTES)["encoding"]
    if found in (None, "ascii"):
        return "utf-8"
    if not found.lower().startswith("utf"):
        log.warning("%s was read as %s; if its text looks wrong, save it as UTF-8", name, found)
    return found


def parse_json(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UigroundError(f"not valid JSON ({error.msg}: {place})") from error
    except RecursionError as error:
        raise UigroundError(f"nested deeper than the limit of {MAX_DEPTH} levels") from error
    except ValueError as error:
        raise UigroundError("not valid JSON (a number is too long)") from error


def number(value: Any, what: str) -> float:
    """A number, also when it was saved as a string such as "48", "48.5" or "48px"."""
    if isinstance(value, str):
        value = re.sub("px$", "", value.strip())
    try:
        if not isinstance(value, bool):
            return float(value)
    except (TypeError, ValueError, OverflowError):
        pass
    raise UigroundError(f"{what} is not a number: {str(value)[:40]!r}")
