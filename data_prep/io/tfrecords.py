"""TFRecord files of `tf.train.Example`.

The `tfrecord` package is not used: importing it imports torch, and it checks no checksum.
"""

import struct
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_BYTES, naming

Features = dict[str, list[Any]]

_HEADER = struct.Struct("<QI")
_SCHEMA = """
name: "example.proto" syntax: "proto3"
message_type { name: "Bytes"
  field { name: "value" number: 1 label: LABEL_REPEATED type: TYPE_BYTES } }
message_type { name: "Floats"
  field { name: "value" number: 1 label: LABEL_REPEATED type: TYPE_FLOAT } }
message_type { name: "Integers"
  field { name: "value" number: 1 label: LABEL_REPEATED type: TYPE_INT64 } }
message_type { name: "Feature"
  field { name: "bytes" number: 1 type_name: "Bytes" }
  field { name: "floats" number: 2 type_name: "Floats" }
  field { name: "integers" number: 3 type_name: "Integers" } }
message_type { name: "Entry"
  field { name: "key" number: 1 type: TYPE_STRING }
  field { name: "feature" number: 2 type_name: "Feature" } }
message_type { name: "Features"
  field { name: "entries" number: 1 label: LABEL_REPEATED type_name: "Entry" } }
message_type { name: "Example"
  field { name: "features" number: 1 type_name: "Features" } }
"""


def is_tfrecord(start: bytes) -> bool:
    """Whether a file that starts with these bytes is one."""
    return len(start) >= _HEADER.size and _HEADER.unpack_from(start)[1] == _checksum(start[:8])


def read_records(path: Path) -> Iterator[bytes]:
    """Each record with its checksum, which `parse_record` checks."""
    with naming(path), path.open("rb") as stream:
        while header := stream.read(_HEADER.size):
            place = f"byte {stream.tell() - len(header):,}"
            if not is_tfrecord(header):
                raise UigroundError(f"not a TFRecord file, or damaged from {place} on")
            size = _HEADER.unpack(header)[0] + 4
            if size > MAX_BYTES:
                raise UigroundError(f"the record at {place} is over {MAX_BYTES // 2**20} MiB")
            record = stream.read(size)
            if len(record) < size:
                raise UigroundError(f"cut off inside the record at {place}")
            yield record


def parse_record(record: bytes) -> Features:
    """The features of a record, each as a list of numbers or strings."""
    from google.protobuf.message import DecodeError

    payload = record[:-4]
    if int.from_bytes(record[-4:], "little") != _checksum(payload):
        raise UigroundError("damaged: its checksum is wrong")
    try:
        example = _example_class().FromString(payload)
    except DecodeError as error:
        raise UigroundError("not a tf.train.Example") from error
    return {
        entry.key: [text.decode(errors="replace") for text in entry.feature.bytes.value]
        or list(entry.feature.floats.value or entry.feature.integers.value)
        for entry in example.features.entries
    }


def _checksum(data: bytes) -> int:
    from crc32c import crc32c

    crc = crc32c(data)
    return ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF


@cache
def _example_class() -> Any:
    from google.protobuf import descriptor_pb2, descriptor_pool, message_factory, text_format

    pool = descriptor_pool.DescriptorPool()
    pool.Add(text_format.Parse(_SCHEMA, descriptor_pb2.FileDescriptorProto()))
    return message_factory.GetMessageClass(pool.FindMessageTypeByName("Example"))
