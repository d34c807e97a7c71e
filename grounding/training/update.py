"""One update of the weights, the same however its batch is shared out."""

import math
from contextlib import ExitStack, nullcontext
from random import Random
from typing import Any, Self

import torch

from data_prep import UigroundError
from grounding.models.contract import Trainable
from grounding.models.devices import without_cudnn_attention
from grounding.training.batches import Share
from grounding.training.hardware import accelerated
from grounding.training.settings import TrainerSettings

# With the last of these left on a model, accelerate would not prepare it for a second run.
_SET_BY_ACCELERATE = ("forward", "_original_forward", "_is_accelerate_prepared")


class Updater:
    """Holds the model on its device, with its optimiser, for the length of a `with` block.

    The model is then left as it came, but for its weights and their device.
    """

    def __init__(self, model: Trainable, settings: TrainerSettings, seed: int) -> None:
        if settings.compile and not model.supports_compile:
            raise UigroundError(
                "trainer.compile=true does not suit this model, which would be compiled anew for"
                " each batch; leave it out"
            )
        self._model, self._settings, self._seed = model, settings, seed

    def __enter__(self) -> Self:
        with ExitStack() as undo:
            self._prepare(undo)
            self._undo = undo.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def _prepare(self, undo: ExitStack) -> None:
        model, settings = self._model, self._settings
        trained = sum(p.numel() for p in model.parameters() if p.requires_grad)
        self.accelerator = undo.enter_context(accelerated(settings, trained))
        undo.enter_context(without_cudnn_attention())
        if settings.gradient_checkpointing:
            model.enable_gradient_checkpointing()
            undo.callback(model.enable_gradient_checkpointing, False)
        model.to(self.accelerator.device)
        groups = _groups(model, settings)
        self._peaks = [group["lr"] for group in groups]
        self._parameters = [p for group in groups for p in group["params"]]
        fused = self.accelerator.device.type in ("cpu", "cuda")
        self.optimiser = torch.optim.AdamW(groups, fused=fused)
        undo.callback(self.optimiser.zero_grad)
        undo.callback(_restore, model, {name: vars(model).get(name) for name in _SET_BY_ACCELERATE})
        self._wrapped, self._stepper = self.accelerator.prepare(model, self.optimiser)
        self._loss = self._wrapped
        if settings.compile:
            self._loss = torch.compile(self._wrapped, dynamic=True)
            undo.callback(torch.compiler.reset)  # else a sweep's jobs share one limit on graphs

    def backward(self, share: Share, step: int) -> float:
        """Sum the gradient over all processes, and return this one's part of the mean loss."""
        accelerator = self.accelerator
        self._seed_torch(step)
        # Undoes the averages that accelerate takes over processes and over its own accumulation.
        scale = accelerator.num_processes * accelerator.gradient_accumulation_steps
        losses = []
        for part in share.parts:
            with nullcontext() if part is share.parts[-1] else accelerator.no_sync(self._wrapped):
                try:
                    loss = self._loss(part) * share.weight
                    accelerator.backward(loss * scale)
                except torch._dynamo.exc.TorchDynamoException as error:
                    reason = getattr(error, "inner_exception", error)
                    cause = str(reason).strip().partition("\n")[0]
                    raise UigroundError(
                        f"trainer.compile=true fails here, so leave it out: {cause}"
                    ) from error
            losses.append(loss.detach())
        return float(sum(losses))

    def apply(self, rate_factor: float) -> bool:
        """Take the step. False, with the weights untouched, if the gradient is not finite."""
        limit = self._settings.max_grad_norm or math.inf
        self.accelerator.unscale_gradients()
        gradients = [p.grad for p in self._parameters if p.grad is not None]
        norm = torch.nn.utils.get_total_norm(gradients)
        # With fp16 an overflow is routine: the scaler skips the step and lowers its scale.
        if not math.isfinite(norm) and self.accelerator.scaler is None:
            return False
        if norm > limit:
            torch.nn.utils.clip_grads_with_norm_(self._parameters, limit, norm)
        for group, peak in zip(self.optimiser.param_groups, self._peaks, strict=True):
            group["lr"] = peak * rate_factor
        self._stepper.step()
        self._stepper.zero_grad()
        return True

    def _seed_torch(self, step: int) -> None:
        """Dropout then depends on nothing that a resumed run would have to restore."""
        seed = Random(f"{self._seed}/{step}/{self.accelerator.process_index}").getrandbits(63)
        if self.accelerator.device.type == "cpu":
            torch.default_generator.manual_seed(seed)  # far quicker than seeding every device
        else:
            torch.manual_seed(seed)


def _restore(model: Trainable, attributes: dict[str, Any]) -> None:
    for name, value in attributes.items():
        vars(model).pop(name, None)
        if value is not None:
            setattr(model, name, value)


def _groups(model: Trainable, settings: TrainerSettings) -> list[dict[str, Any]]:
    """The model's groups, each split so that biases and norms do not decay."""
    groups = []
    for group in model.parameter_groups(settings.learning_rate):
        parameters = list(group["params"])
        matrices = {"params": [p for p in parameters if p.ndim > 1]}
        groups.append({"weight_decay": settings.weight_decay} | group | matrices)
        groups.append(group | {"params": [p for p in parameters if p.ndim < 2], "weight_decay": 0})
    return [group for group in groups if group["params"]]
