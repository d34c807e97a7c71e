"""Prepared instructions for the step extractor: a JSON Lines file per split."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from data_prep.dataset import (
    INSTRUCTIONS,
    MANIFEST,
    new_dataset,
    read_manifest,
    split_names,
)
from data_prep.errors import UigroundError
from data_prep.io.files import user_path, write_json
from data_prep.steps import Instruction, Mark

FORMAT_VERSION = 1


class InstructionRecord(NamedTuple):
    split: str
    instruction: Instruction


class InstructionDataset:
    """One folder that `uiground prepare data=howto` wrote, or several read as one."""

    def __init__(self, *folders: str | Path) -> None:
        self.folders = [user_path(folder) for folder in folders]
        self.manifests = [read_manifest(folder, INSTRUCTIONS) for folder in self.folders]

    @property
    def fingerprint(self) -> str:
        return "+".join(manifest["fingerprint"] for manifest in self.manifests)

    def examples(self, split: str) -> list[Instruction]:
        """The instructions of `train`, `dev`, `test` or `all`; there may be none."""
        return [
            instruction
            for folder, manifest in zip(self.folders, self.manifests, strict=True)
            for name in split_names(split)
            if name in manifest["instructions"]
            for instruction in _read(folder / f"{name}.jsonl", manifest["instructions"][name])
        ]


def write_instructions(
    records: Iterable[InstructionRecord], folder: Path, about: Mapping[str, Any]
) -> dict[str, Any]:
    """Write a new data set and return its manifest, as `dataset.write_dataset` does."""
    splits: dict[str, list[Instruction]] = {}
    digest = hashlib.sha256()
    with new_dataset(folder) as partial:
        for split, instruction in records:
            splits.setdefault(split, []).append(instruction)
        for split, instructions in sorted(splits.items()):
            lines = "".join(json.dumps(_encode(each)) + "\n" for each in instructions).encode()
            (partial / f"{split}.jsonl").write_bytes(lines)
            digest.update(split.encode() + lines)
        manifest = {
            "format_version": FORMAT_VERSION,
            "kind": INSTRUCTIONS,
            "fingerprint": digest.hexdigest()[:16],
            "instructions": {split: len(found) for split, found in splits.items()},
            "steps": {split: sum(len(i.answer) for i in found) for split, found in splits.items()},
            **about,
        }
        write_json(partial / MANIFEST, manifest)
    return manifest


def _encode(instruction: Instruction) -> dict[str, Any]:
    return {
        "id": instruction.id,
        "text": instruction.text,
        "answer": [mark._asdict() for mark in instruction.answer],
        "annotations": [[mark._asdict() for mark in marks] for marks in instruction.annotations],
    }


def _read(path: Path, count: int) -> list[Instruction]:
    try:
        rows = [json.loads(line) for line in path.read_bytes().splitlines()]
        if len(rows) != count:
            raise ValueError(path)
        return [
            Instruction(r["id"], r["text"], _marks(r["answer"]), (*map(_marks, r["annotations"]),))
            for r in rows
        ]
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise UigroundError(f"{path} is missing or damaged; prepare the data again") from error


def _marks(rows: list[dict[str, Any]]) -> tuple[Mark, ...]:
    return tuple(
        Mark(row["action"], *(row[key] and tuple(row[key]) for key in Mark._fields[1:]))
        for row in rows
    )
