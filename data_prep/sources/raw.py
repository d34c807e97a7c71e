"""Jobs for raw screens: Rico's folders and archives, Screen Annotation, and any single screen."""

import gzip
import re
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path, PurePath, PurePosixPath

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_BYTES, naming
from data_prep.readers.subtokens import read_vocabulary
from data_prep.sources.dumps import dump_jobs
from data_prep.sources.entries import entry_jobs
from data_prep.sources.files import OTHER_FILES, TFRECORDS, file_jobs, is_wanted, kind_of
from data_prep.sources.hugging_face import saved_entries
from data_prep.sources.labeller import Labeller, is_in_trace, rico_id_of
from data_prep.sources.records import record_jobs
from data_prep.sources.rico_tables import read_annotations, read_apps, read_screen_list
from data_prep.sources.source import Job, failure, guarded, lacking, skipped
from data_prep.splits import block_starts

_SCREENS = (".json", ".xml", ".uix", ".html", ".htm")
_SUFFIXES = (*_SCREENS, *TFRECORDS, ".csv", ".tar.gz", ".tgz", ".tar")
_PAPER_SPLIT = re.compile(r"rico_sca_(train|dev|test)\.json")
_UNLISTED = "screens not on data.screen_list dropped"


def raw_jobs(labeller: Labeller) -> Iterator[Job]:
    return _RawSource(labeller).jobs()


class _RawSource:
    def __init__(self, labeller: Labeller) -> None:
        settings = labeller.settings
        self.labeller = labeller
        self.sources = settings.required_sources()
        self.listed = read_screen_list(settings.screen_list) if settings.screen_list else None
        self.unseen = set(self.listed or ())
        self.apps = read_apps(settings.apps) if settings.apps else {}
        self.tables: list[Path] = []
        self.dumps: list[Path] = []
        if settings.vocab:
            read_vocabulary(settings.vocab)

    def jobs(self) -> Iterator[Job]:
        yield from file_jobs(self.sources, _SUFFIXES, self._file_jobs)
        yield from dump_jobs(self.dumps, self.labeller)
        # Tables come last: a block of ids may span several, and includes unlisted screens.
        blocks = block_starts(number for path in self.tables for number in _table_ids(path))
        for path in self.tables:
            yield from guarded(self._table_jobs(path, blocks))
        if self.unseen:
            yield lacking(sorted(self.unseen))

    def _file_jobs(self, path: Path) -> Iterator[Job]:
        kind, whole = kind_of(path), path.absolute()
        if kind == "annotations":
            self.tables.append(path)
        elif kind == "archive":
            yield from self._archive_jobs(path)
        elif kind == "rico" and (rico_id_of(whole) is not None or is_in_trace(whole)):
            yield self._rico_job(str(path), whole, None)
        elif kind in ("rico", "screen"):
            if self.listed is None:
                self.dumps.append(path)
            else:
                yield skipped(_UNLISTED)
        elif kind == "dataset":
            if self.listed is not None:
                raise UigroundError(f"{path}: data.screen_list does not filter a saved data set")
            yield from entry_jobs(saved_entries(path), self.labeller)
        else:
            paper = _PAPER_SPLIT.fullmatch(path.name)
            yield from record_jobs(path, partial(self.labeller.ready_made, paper and paper[1]))

    def _rico_job(self, name: str, path: PurePath, content: bytes | None) -> Job:
        number = rico_id_of(path)
        if not self._keeps(number):
            return skipped(_UNLISTED)
        app = "" if number is None else self.apps.get(number, "")
        return Job(name, partial(self.labeller.rico, path, content, app))

    def _keeps(self, number: int | None) -> bool:
        self.unseen.discard(number)
        return self.listed is None or number in self.listed

    def _archive_jobs(self, path: Path) -> Iterator[Job]:
        """Members are read in one pass, into memory; nothing is extracted."""
        with naming(path):
            try:
                with tarfile.open(path, "r:*") as archive:
                    while member := archive.next():
                        # tarfile would remember every member.
                        archive.members.clear()  # type: ignore[attr-defined]
                        if not member.isdir():
                            yield self._member_job(f"{path}, {member.name}", archive, member)
                    _check_end(archive)
            except (tarfile.TarError, EOFError, zlib.error, gzip.BadGzipFile) as error:
                raise UigroundError("is cut off, damaged or not a tar archive") from error

    def _member_job(self, name: str, archive: tarfile.TarFile, member: tarfile.TarInfo) -> Job:
        path = PurePosixPath(member.name)
        wanted = member.isfile() and is_wanted(path.name, _SCREENS)
        if not wanted or (stream := archive.extractfile(member)) is None:
            return skipped(OTHER_FILES)
        if member.size > MAX_BYTES:
            return failure(f"{name}: larger than the limit of {MAX_BYTES // 2**20} MiB")
        if rico_id_of(path) is None and not is_in_trace(path):
            return failure(f"{name}: only Rico is read from an archive; unpack it first")
        return self._rico_job(name, path, stream.read())

    def _table_jobs(self, path: Path, blocks: dict[int, int]) -> Iterator[Job]:
        for line, number, annotation, problem in read_annotations(path):
            name = f"{path}, line {line}"
            if problem:
                yield failure(f"{name}: {problem}")
            elif not self._keeps(number):
                yield skipped(_UNLISTED)
            else:
                place = (number, blocks[number], self.apps.get(number, ""))
                yield Job(name, partial(self.labeller.annotation, annotation, *place))


def _check_end(archive: tarfile.TarFile) -> None:
    """tarfile stops quietly at a damaged header. A sound archive ends in zeros and nothing else."""
    rest = archive.fileobj.read(MAX_BYTES) if archive.fileobj else b""
    if not rest or rest.strip(b"\0"):
        raise tarfile.ReadError


def _table_ids(path: Path) -> Iterator[int]:
    with suppress(UigroundError):  # The second pass reports it.
        yield from (row.rico_id for row in read_annotations(path) if not row.problem)
