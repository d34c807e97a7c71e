"""Saving and loading models. A checkpoint is JSON, tokenizer files and safetensors: no pickle."""

import json
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from safetensors import SafetensorError, safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor

from data_prep import UigroundError
from data_prep.io.files import atomic, user_path, write_json
from grounding.models.contract import GroundingModel, Trainable
from grounding.models.registry import KINDS, Model, kind_of, model_class, own_class, require

if TYPE_CHECKING:
    from grounding.steps.model import StepsModel

FORMAT_VERSION = 2
"""Format 2 lets the kind be a class, and brings version 2 of `screen`. The rest stay format 1."""
MANIFEST = "checkpoint.json"
FILES = "model"
WEIGHTS = "model.safetensors"
PRETRAINED = Path(__file__).with_name("assets") / "pretrained"


@dataclass(frozen=True)
class Manifest:
    kind: str
    """One of `KINDS`, or the dotted name of a class."""
    trainer: dict[str, Any]
    """The model's own defaults for the loop, which `init=` takes over."""
    screens: list[str]
    """The id of every screen, or instruction, that the weights were trained on."""


def load_model(checkpoint: str | Path, *, allow_import: bool = False) -> GroundingModel:
    """The model of a training run's folder, or `"pretrained"`; on the CPU, in eval mode.

    A checkpoint of a class from outside uiground opens only with `allow_import`.
    """
    return load_as(GroundingModel, checkpoint, allow_import=allow_import)  # type: ignore[type-abstract]


def load_steps_model(checkpoint: str | Path, *, allow_import: bool = False) -> "StepsModel":
    """As `load_model`, for a step extractor."""
    from grounding.steps.model import StepsModel

    return load_as(StepsModel, checkpoint, allow_import=allow_import)


def load_trainable(checkpoint: str | Path, *, allow_import: bool = False) -> Trainable:
    """As `load_model`, for a model of any kind."""
    return load_as(Trainable, checkpoint, allow_import=allow_import)  # type: ignore[type-abstract]


def load_as(wanted: type[Model], checkpoint: str | Path, *, allow_import: bool = False) -> Model:
    """As `load_model`, for a model that must be a `wanted`."""
    folder = _folder(checkpoint)
    cls = require(stored_class(folder, allow_import=allow_import), wanted, str(checkpoint))
    model = _from_files(cls, folder)
    if not (folder / WEIGHTS).is_file():
        raise UigroundError(
            f"{folder} has no {WEIGHTS}; if its training was cut short, go on with"
            f" uiground train resume={folder}"
        )
    load_weights(model, read_tensors(folder / WEIGHTS), folder / WEIGHTS)
    return model.eval()


def save_model(
    model: Trainable,
    folder: str | Path,
    screens: Iterable[str] = (),
    trainer: Mapping[str, Any] | None = None,
) -> None:
    """Write a checkpoint that `load_model` reads. See `Manifest` for `screens` and `trainer`."""
    describe_model(model, Path(folder), screens, trainer)
    write_tensors(Path(folder, WEIGHTS), model.weights(), {})


def describe_model(
    model: Trainable, folder: Path, screens: Iterable[str], trainer: Mapping[str, Any] | None
) -> None:
    """Write all of a checkpoint but its weights."""
    with atomic(folder / FILES) as partial:
        partial.mkdir()
        model.save_files(partial)
        shutil.rmtree(folder / FILES, ignore_errors=True)
    manifest = Manifest(kind_of(type(model)), dict(trainer or {}), sorted(set(screens)))
    version = model.format_version if manifest.kind in KINDS else FORMAT_VERSION
    write_json(folder / MANIFEST, {"format_version": version, **asdict(manifest)})


def model_without_weights(folder: Path, *, allow_import: bool = False) -> Trainable:
    """The model that `describe_model` wrote, for `load_weights` to fill."""
    return _from_files(stored_class(folder, allow_import=allow_import), folder)


def stored_class(checkpoint: str | Path, *, allow_import: bool = False) -> type[Trainable]:
    kind = read_manifest(checkpoint).kind
    if "." not in kind:
        return model_class(kind)
    if allow_import is not True:
        raise import_refusal(checkpoint, kind)
    return own_class(kind, str(checkpoint))


def import_refusal(source: str | Path, name: str) -> UigroundError:
    return UigroundError(
        f"{source} needs the class {name!r}, and importing it runs code from outside uiground."
        " If you trust it, add allow_import=true (--allow-import to a command that takes flags,"
        " allow_import=True in Python)"
    )


def _from_files(cls: type[Model], folder: Path) -> Model:
    if not (folder / FILES).is_dir():
        raise UigroundError(f"{folder} is incomplete: it has no folder named {FILES}")
    with _reading(folder / FILES):
        return cls.from_files(folder / FILES)


def read_manifest(checkpoint: str | Path) -> Manifest:
    folder = _folder(checkpoint)
    if not folder.exists():
        raise UigroundError(f"the checkpoint {folder} does not exist")
    if not (folder / MANIFEST).is_file():
        raise UigroundError(
            f"{folder} is not a checkpoint: give the folder that uiground train wrote,"
            f" which holds {MANIFEST}"
        )
    with _reading(folder / MANIFEST):
        stored = json.loads((folder / MANIFEST).read_bytes())
        if stored["format_version"] > FORMAT_VERSION:
            raise UigroundError(f"{folder} was written by a newer uiground; upgrade to read it")
        return Manifest(str(stored["kind"]), dict(stored["trainer"]), list(stored["screens"]))


def load_weights(model: Trainable, tensors: Mapping[str, Tensor], source: Path) -> None:
    """Give `model` exactly the tensors that its `weights` names."""
    wanted = {name: tensor.shape for name, tensor in model.weights().items()}
    found = {name: tensor.shape for name, tensor in tensors.items()}
    if wrong := sorted({name for name, _ in wanted.items() ^ found.items()}):
        raise UigroundError(
            f"{source} does not fit its model: {len(wrong)} tensors are missing, unknown or of"
            f" another shape, such as {wrong[0]}"
        )
    model.load_state_dict(tensors, strict=False)


def write_tensors(path: Path, tensors: Mapping[str, Tensor], notes: Mapping[str, Any]) -> None:
    """Replace `path` in one step with tensors and the JSON notes that belong to them."""
    stored: dict[str, Tensor] = {}
    seen = set()
    for name, tensor in tensors.items():
        tensor = tensor.detach().cpu().contiguous()
        memory = tensor.untyped_storage().data_ptr()
        stored[name] = tensor.clone() if memory in seen else tensor  # tied weights
        seen.add(memory)
    with atomic(path) as partial:
        partial.touch()
        mode = partial.stat().st_mode
        try:
            save_file(stored, partial, {"notes": json.dumps(notes)})
        except SafetensorError as error:
            raise OSError(str(error).rpartition("error: ")[2]) from error
        partial.chmod(mode)  # safetensors would keep the file from the rest of the user's group


def read_tensors(path: Path) -> dict[str, Tensor]:
    with _reading(path):
        return load_file(path)


def read_notes(path: Path) -> dict[str, Any]:
    with _reading(path), safe_open(path, "pt") as file:
        return json.loads(file.metadata()["notes"])


def _folder(checkpoint: str | Path) -> Path:
    return PRETRAINED if checkpoint == "pretrained" else user_path(checkpoint)


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, KeyError, TypeError, SafetensorError) as error:
        cause = str(error).partition("\n")[0]
        raise UigroundError(f"{path} is damaged or unreadable: {cause}") from error
