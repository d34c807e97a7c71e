"""All that a run needs in order to go on, in one file that is replaced in one step.

The schedule, the random state and the place in the data follow from the seed and `Progress`.
"""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from torch import Tensor
from torch.optim import Optimizer

from data_prep import UigroundError
from grounding.checkpoint import (
    load_weights,
    read_notes,
    read_tensors,
    write_tensors,
)
from grounding.models.contract import Trainable

FORMAT_VERSION = 1
STATE = "resume.safetensors"


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    """Time spent in the loop, over all the run's starts."""
    checked_step: int | None = None
    """The step of the latest dev check."""
    checked_share: float = 0.0
    """How far along the run was then, from 0 to 1."""
    best_accuracy: float | None = None
    checks_since_best: int = 0
    dev_follows_seed: bool = False
    """True of a run begun by version 0.1, in which the training seed drew the dev sample."""


@contextmanager
def sole_trainer(folder: Path) -> Iterator[None]:
    """Refuse a folder in which another job is training, where the file system can tell."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise UigroundError(f"another job is still training in {folder}") from error
        except OSError:
            pass  # network file systems may have no locks
        yield
    finally:
        os.close(descriptor)


def save_state(
    path: Path, model: Trainable, optimiser: Optimizer, scaler: Any, progress: Progress
) -> None:
    tensors = {f"model/{name}": tensor for name, tensor in model.weights().items()}
    for index, moments in optimiser.state_dict()["state"].items():
        tensors |= {f"{index}/{name}": tensor for name, tensor in moments.items()}
    notes = {
        "format_version": FORMAT_VERSION,
        "progress": asdict(progress),
        "scaler": scaler and scaler.state_dict(),
    }
    write_tensors(path, tensors, notes)


def read_progress(path: Path) -> Progress:
    notes = read_notes(path)
    if notes.get("format_version") != FORMAT_VERSION:
        raise UigroundError(f"{path} was written by another version of uiground; resume with that")
    return Progress(**{"dev_follows_seed": True} | notes["progress"])


def load_state(path: Path, model: Trainable, optimiser: Optimizer, scaler: Any) -> Progress:
    progress = read_progress(path)
    groups: dict[str, dict[str, Tensor]] = defaultdict(dict)
    for key, tensor in read_tensors(path).items():
        group, _, name = key.partition("/")
        groups[group][name] = tensor.clone()  # a view would keep the old file on the disk
    load_weights(model, groups.pop("model"), path)
    moments = {int(index): values for index, values in groups.items()}
    optimiser.load_state_dict(optimiser.state_dict() | {"state": moments})
    if scaler and (scale := read_notes(path)["scaler"]):
        scaler.load_state_dict(scale)
    return progress
