"""`data=refexp`: commands that people wrote, with a sealed part that nothing is tuned on."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.io.tfrecords import parse_record, read_records
from data_prep.readers.refexp import from_features
from data_prep.screen import Command, Screen
from data_prep.sources.files import TFRECORDS, file_jobs
from data_prep.sources.source import Job, Settings, failure
from data_prep.splits import hash_position

# Chosen from the ids alone, so that 150 of the 509 screens of RefExp's dev file lie below it.
_SEALED_BELOW = 0.285
_TRAIN_FROM = 0.5


def is_sealed(rico_id: str | int) -> bool:
    """Whether RefExp's commands for this screen are in the `test` split."""
    return hash_position(str(rico_id)) < _SEALED_BELOW


def jobs(settings: Settings) -> Iterator[Job]:
    # One screen's commands are scattered over records; all of RefExp is some tens of megabytes.
    screens: dict[str, list[tuple[str, bytes]]] = {}
    yield from file_jobs(settings.required_sources(), TFRECORDS, partial(_gather, screens))
    for records in screens.values():
        yield Job(records[0][0], partial(_convert, [record for _, record in records]))


def _gather(screens: dict[str, list[tuple[str, bytes]]], path: Path) -> Iterator[Job]:
    """File each record under its screen, and yield a failure for each that is unreadable."""
    for number, record in enumerate(read_records(path), 1):
        name = f"{path}, record {number}"
        try:
            screen = from_features(parse_record(record), Counter()).screen
        except UigroundError as error:
            yield failure(f"{name}: {error}")
        else:
            screens.setdefault(screen.id, []).append((name, record))


def _convert(records: list[bytes], counts: Counter[str]) -> list[Record]:
    commands: dict[Screen, list[Command]] = {}
    for record in records:
        screen, command = from_features(parse_record(record), counts)
        commands.setdefault(screen, []).append(command)
    return [Record(_split(screen.id), screen, found) for screen, found in commands.items()]


def _split(rico_id: str) -> str:
    if is_sealed(rico_id):
        return "test"
    return "train" if hash_position(rico_id) >= _TRAIN_FROM else "dev"
