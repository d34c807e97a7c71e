"""Jobs for files of seq2act records, which come as TFRecords or as one large JSON object."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from data_prep.dataset import Record
from data_prep.errors import UigroundError
from data_prep.io.large_json import read_members
from data_prep.io.tfrecords import parse_record, read_records
from data_prep.readers.screen_json import fields
from data_prep.sources.files import kind_of
from data_prep.sources.source import Job

Convert = Callable[[dict[str, Any], Counter[str]], Iterable[Record]]


def record_jobs(path: Path, convert: Convert) -> Iterator[Job]:
    kind = kind_of(path)
    if kind == "tfrecord":
        records: Iterable[tuple[int | str, Any]] = enumerate(read_records(path), 1)
    elif kind == "records":
        records = read_members(path)
    else:
        raise UigroundError(f"{path}: neither a TFRecord file nor a JSON object of records")
    for key, record in records:
        yield Job(f"{path}, record {key}", partial(_run, convert, record))


def _run(convert: Convert, record: Any, counts: Counter[str]) -> Iterable[Record]:
    features = parse_record(record) if isinstance(record, bytes) else fields(record, "it")
    return convert(features, counts)
