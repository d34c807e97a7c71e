"""The benchmark's commands, and the recorded screens that they are scored on."""

import gzip
import hashlib
import json
from pathlib import Path
from typing import Any

from data_prep.errors import UigroundError

FOLDER = Path(__file__).parent
RECORDING = FOLDER / "screens.json.gz"
SPLITS = ("dev", "test")
KINDS = ("label", "purpose", "icon", "structure", "absent")


def read_commands(split: str) -> list[dict[str, Any]]:
    """Each has a `page`, a `kind`, a `command` and, unless it is absent, a `selector`."""
    lines = (FOLDER / f"{split}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def digest(split: str) -> str:
    return hashlib.sha256(json.dumps(read_commands(split)).encode()).hexdigest()


def read_recording() -> dict[str, Any]:
    """`screens` by page, and by split `targets`: each command's right element indices."""
    recording = json.loads(gzip.decompress(RECORDING.read_bytes()))
    if recording["digests"] != {split: digest(split) for split in SPLITS}:
        raise UigroundError("the commands have changed since they were recorded: run record.py")
    return recording
