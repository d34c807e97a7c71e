"""Finds the files under a source, and tells by their first bytes how each must be read."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal

from data_prep.errors import UigroundError
from data_prep.io.text import naming
from data_prep.io.tfrecords import is_tfrecord
from data_prep.sources.source import Job, failure, guarded, skipped

Kind = Literal["tfrecord", "archive", "annotations", "records", "rico", "screen"]

OTHER_FILES = "files of other kinds ignored"
TFRECORDS = (".tfrecord", ".tfrecords")

_START_BYTES = 4096
_RECORDS = re.compile(r'\s*\{.*"(instruction(_\w+)?|ui_elements|\w+_seq)"\s*:', re.S | re.I)
_RICO = re.compile(r'"(activity_name|activity|ancestors|visible-to-user)"\s*:')
_ANNOTATIONS = re.compile(r'screen[ _]annotation|^"?\d+"?[,;\t] ?"?[A-Z_]{3,} ', re.I)


def file_jobs(
    sources: Iterable[Path], suffixes: tuple[str, ...], jobs_of: Callable[[Path], Iterable[Job]]
) -> Iterator[Job]:
    """The jobs of every file that is named, and of those with a fitting suffix in a folder."""
    for source in sources:
        if not os.path.isdir(source):  # noqa: PTH112 - Path.is_dir raises on a name too long
            yield from guarded(jobs_of(source))
            continue
        for path in _walk(source, frozenset()):
            if isinstance(path, UigroundError):
                yield failure(str(path))
            elif is_wanted(path.name, suffixes):
                yield from guarded(jobs_of(path))
            else:
                yield skipped(OTHER_FILES)


def is_wanted(name: str, suffixes: tuple[str, ...]) -> bool:
    """Dot files are a Mac's or an editor's; `gestures.json` lies in each of Rico's traces."""
    return name.lower().endswith(suffixes) and name[0] != "." and name != "gestures.json"


def kind_of(path: Path) -> Kind:
    with naming(path):
        if path.exists() and not path.is_file():
            raise UigroundError("is not a regular file")
        with path.open("rb") as stream:
            start = stream.read(_START_BYTES)
    if is_tfrecord(start) or (start and path.suffix.lower() in TFRECORDS):
        return "tfrecord"
    if start.startswith(b"\x1f\x8b") or start[257:262] == b"ustar":
        return "archive"
    text = start.replace(b"\0", b"").decode("ascii", "ignore").lstrip()
    if text.startswith("{") and _RICO.search(text):
        return "rico"
    if _RECORDS.match(text):
        return "records"
    is_table = path.suffix.lower() in (".csv", ".tsv") or _ANNOTATIONS.search(text[:500])
    return "annotations" if is_table and not text.startswith(("{", "<")) else "screen"


def _walk(folder: Path, parents: frozenset[Path]) -> Iterator[Path | UigroundError]:
    """The files under a folder in a fixed order, following links but not in circles."""
    try:
        real = folder.resolve()
        with os.scandir(folder) as entries:
            listing = sorted((entry.name, entry.is_dir()) for entry in entries)
    except OSError as error:
        yield UigroundError(f"{folder}: {error.strerror}")
        return
    for name, is_folder in listing if real not in parents else []:
        if not is_folder:
            yield folder / name
        elif not name.startswith("."):
            yield from _walk(folder / name, parents | {real})
