"""Whether a model computes on the device what it does on the CPU."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, redirect_stderr, suppress
from dataclasses import replace
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import torch
from torch import Tensor

from data_prep import UigroundError
from gpu_check.material import Workshop, data_for
from grounding.checkpoint import describe_model, load_trainable, model_without_weights, save_model
from grounding.evaluation.scoring import score_examples
from grounding.models.contract import GroundingModel, Trainable
from grounding.runs.loggers import Logger
from grounding.training.batches import Batches
from grounding.training.loop import train
from grounding.training.settings import TrainerSettings
from grounding.training.update import Updater

Result = dict[str, Any]
"""Has `passed`, or else says why it was `skipped`."""

SCREENS = 4
BATCH_SIZE = 12
# A difference's length over the expected value's. bf16 has 8 bits of precision, and fp16 11.
TOLERANCES = {"fp32": 1e-3, "bf16": 0.1, "fp16": 0.03}
# Some GPU kernels add in no fixed order, and Adam makes whole steps of the smallest gradients.
_GPU_RESUME_TOLERANCE = 0.02
_STEPS, _BREAK = 4, 2
# fp16's loss scale starts at 2 ** 16, and is halved at each overflow.
_SCALES = 17


class ModelChecks:
    """The checks of one model. `resume` comes first: the others use the weights that it trains."""

    def __init__(self, workshop: Workshop, choice: str, device: str, folder: Path) -> None:
        self._workshop, self._choice, self._checkpoint = workshop, choice, folder
        rate = workshop.config(choice)["trainer"].get("learning_rate", 1e-4)
        self._settings = TrainerSettings(rate, BATCH_SIZE, precision="fp32", device=device)
        self._on_cpu = device == "cpu"
        self._expected: tuple[float, dict[str, Tensor]] | None = None

    def resume(self) -> Result:
        """A run that is cut short and restored from its files, against an unbroken one."""
        settings = replace(self._settings, max_steps=_STEPS)
        unbroken, broken = (self._workshop.model(self._choice) for _ in range(2))
        data, start = data_for(unbroken, SCREENS), _trained(unbroken)
        with TemporaryDirectory(dir=self._workshop.folder) as name, redirect_stderr(StringIO()):
            folder = Path(name)
            train(unbroken, data, settings, folder / "unbroken")
            describe_model(broken, folder, (), None)
            with suppress(_CutShortError):
                train(broken, data, replace(settings, save_minutes=0), folder, logger=_Breaker())
            resumed = model_without_weights(folder)
            train(resumed, data, settings, folder)
        save_model(unbroken, self._checkpoint)
        updates = [{k: v - start[k] for k, v in _trained(m).items()} for m in (resumed, unbroken)]
        return verdict(0 if self._on_cpu else _GPU_RESUME_TOLERANCE, update=error(*updates))

    def scores(self) -> Result:
        model = load_trainable(self._checkpoint)
        if not isinstance(model, GroundingModel):
            return {"skipped": "it scores no elements"}
        data = data_for(model, SCREENS)[::20]
        expected = torch.cat(score_examples(model, data))
        model = load_trainable(self._checkpoint).to(self._settings.device)  # with empty caches
        found = torch.cat(score_examples(model, data))
        return verdict(TOLERANCES["fp32"], scores=error({"": found}, {"": expected}))

    def backward(self, **changes: Any) -> Result:
        """A batch's loss and gradient with these `trainer.` settings, against fp32 on the CPU."""
        settings = replace(self._settings, **changes)
        if self._on_cpu and settings.precision == "fp16":
            return {"skipped": "fp16 needs a GPU"}
        if settings.precision == "bf16" and not (self._on_cpu or torch.cuda.is_bf16_supported()):
            return {"skipped": "this GPU has no bf16"}
        model = load_trainable(self._checkpoint)
        if settings.gradient_checkpointing:
            try:
                model.enable_gradient_checkpointing()
            except UigroundError:
                settings = replace(settings, gradient_checkpointing=False)
        if self._expected is None:
            on_cpu = replace(self._settings, device="cpu")
            self._expected = loss_and_gradient(load_trainable(self._checkpoint), on_cpu)
        found = loss_and_gradient(model, settings)
        return compare(found, self._expected, TOLERANCES[settings.precision])


def loss_and_gradient(
    model: Trainable, settings: TrainerSettings
) -> tuple[float, dict[str, Tensor]]:
    """Of the first batch, by the training loop's own parts and without dropout."""
    without_dropout(model.train())
    with Updater(model, settings, 0) as updater:
        batches = Batches(model, data_for(model, SCREENS), settings, 0)
        with closing(batches.shares(0, updater.accelerator.state)) as shares:
            share = next(shares)
        scaler = updater.accelerator.scaler
        for _ in range(_SCALES):
            scale = scaler.get_scale() if scaler else 1.0
            loss = updater.backward(share, 0)
            gradient = gradient_of(model, scale)
            updater.apply(0.0)
            if not scaler or all(tensor.isfinite().all() for tensor in gradient.values()):
                break
    return loss, gradient


def without_dropout(model: Trainable) -> Trainable:
    """Devices draw different masks. `eval()` would also turn off gradient checkpointing."""
    for module in model.modules():
        if isinstance(module, torch.nn.Dropout):
            module.p = 0.0
        elif isinstance(getattr(module, "dropout", None), float):
            module.dropout = 0.0
    return model


def gradient_of(model: Trainable, scale: float = 1.0) -> dict[str, Tensor]:
    return {k: p.grad.cpu() / scale for k, p in model.named_parameters() if p.grad is not None}


def compare(found: Sequence[Any], expected: Sequence[Any], tolerance: float) -> Result:
    """Of two (loss, gradient) pairs."""
    loss = abs(found[0] - expected[0]) / abs(expected[0])
    return verdict(tolerance, loss=loss, gradient=error(found[1], expected[1]))


def error(found: Mapping[str, Tensor], expected: Mapping[str, Tensor]) -> float:
    """The length of the difference, over that of `expected`. A missing tensor counts as zeros."""
    gaps = (found.get(name, 0) - expected.get(name, 0) for name in found.keys() | expected.keys())
    return (_length(gaps) / _length(expected.values())).item()


def verdict(tolerance: float, **errors: float) -> Result:
    passed = all(value <= tolerance for value in errors.values())  # nan fails
    return {"passed": passed, "errors": errors, "tolerance": tolerance}


def _length(tensors: Iterable[Tensor]) -> Tensor:
    return torch.stack([tensor.norm() for tensor in tensors]).norm()


def _trained(model: Trainable) -> dict[str, Tensor]:
    return {k: p.detach().cpu().clone() for k, p in model.named_parameters() if p.requires_grad}


class _CutShortError(Exception):
    pass


class _Breaker(Logger):
    def curves(self, values: Mapping[str, float], step: int) -> None:
        if step > _BREAK:
            raise _CutShortError
