"""Finds the files under a source, and tells by their first bytes how each must be read."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Literal

from data_prep.errors import UigroundError
from data_prep.io.sniffing import sniff_file
from data_prep.sources.source import Job, failure, guarded, skipped

Kind = Literal["tfrecord", "archive", "annotations", "records", "rico", "screen", "dataset"]

OTHER_FILES = "files of other kinds ignored"
TFRECORDS = (".tfrecord", ".tfrecords")

_SAVED = ("dataset_dict.json", "dataset_info.json", "state.json")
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
            elif is_wanted(path.name, suffixes) or is_saved_dataset(path):
                yield from guarded(jobs_of(path))
            else:
                yield skipped(OTHER_FILES)


def is_wanted(name: str, suffixes: tuple[str, ...]) -> bool:
    """`.` and `~$` start a Mac's or an editor's files; each Rico trace has a `gestures.json`."""
    is_other = name.startswith((".", "~$")) or name == "gestures.json"
    return name.lower().endswith(suffixes) and not is_other


def is_saved_dataset(path: Path) -> bool:
    """Whether it is a folder from the `save_to_disk` of Hugging Face's `datasets`."""
    has = [os.path.isfile(path / name) for name in _SAVED]  # noqa: PTH113
    return has[0] or all(has[1:])


def kind_of(path: Path) -> Kind:
    if is_saved_dataset(path):
        return "dataset"
    found, _, text = sniff_file(path)
    if found == "tfrecord" or (path.suffix.lower() in TFRECORDS and path.stat().st_size):
        return "tfrecord"
    if found == "tar":
        return "archive"
    if found == "json":
        return "rico" if _RICO.search(text) else "records" if _RECORDS.match(text) else "screen"
    is_table = path.suffix.lower() in (".csv", ".tsv") or _ANNOTATIONS.search(text[:500])
    return "annotations" if found == "xlsx" or (found == "text" and is_table) else "screen"


def _walk(folder: Path, parents: frozenset[Path]) -> Iterator[Path | UigroundError]:
    """The files under a folder in a fixed order, following links but not in circles."""
    if is_saved_dataset(folder):
        yield folder
        return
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
