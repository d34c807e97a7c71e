"""Devices, precision and processes, through accelerate."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import torch
from accelerate import Accelerator, DistributedDataParallelKwargs, PartialState
from accelerate.state import AcceleratorState
from accelerate.utils import broadcast_object_list

from data_prep import UigroundError
from grounding.models.devices import find_device, has_fast_bf16
from grounding.training.settings import Precision, TrainerSettings

T = TypeVar("T")

# A smaller model loses more to the casts than its products gain.
_LEAST_WEIGHTS_FOR_HALF = 10_000_000


def processes() -> PartialState:
    """This process's device, and its place among those that a launcher started."""
    # Told nothing, accelerate would let each CPU process of torchrun train alone.
    asked = os.environ.get("ACCELERATE_USE_CPU", "").lower() in ("1", "true")
    return PartialState(cpu=asked or find_device("auto").type == "cpu")


def training_device(name: str) -> torch.device:
    """The device that `trainer.device=` means in this process."""
    state = processes()
    if name == "auto":
        return state.device
    if state.num_processes > 1:
        raise UigroundError(
            f"trainer.device={name} is for one process; several take a GPU each, or with"
            " ACCELERATE_USE_CPU=1 the CPU"
        )
    return find_device(name, "trainer.device")


@contextmanager
def accelerated(settings: TrainerSettings, trained_weights: int) -> Iterator[Accelerator]:
    """An accelerator with the device and precision of `settings`, for the length of the block."""
    state, device = processes(), training_device(settings.device)
    mixed = _mixed_precision(settings.precision, device, trained_weights)
    # accelerate keeps its first precision for good, but a sweep's jobs share a process.
    AcceleratorState._reset_state()
    usual, state.device = state.device, device
    try:
        yield Accelerator(
            cpu=device.type == "cpu",
            mixed_precision=mixed,
            kwargs_handlers=[DistributedDataParallelKwargs(find_unused_parameters=True)],
        )
    finally:
        state.device = usual


def on_main(action: Callable[[], T]) -> T:
    """Do `action` in the main process, and give every process its result or its error."""
    state = processes()
    outcome: list = [None, None]
    if state.is_main_process:
        try:
            outcome[0] = action()
        except UigroundError as error:
            outcome[1] = error
    result, failure = broadcast_object_list(outcome)
    if failure:
        raise failure
    return result


def _mixed_precision(precision: Precision, device: torch.device, trained_weights: int) -> str:
    if precision in ("bf16", "fp16") and device.type == "mps":
        raise UigroundError(f"trainer.precision={precision} is not offered on mps; use fp32")
    if precision == "fp16" and device.type == "cpu":
        raise UigroundError("trainer.precision=fp16 needs a GPU; on a CPU use fp32 or bf16")
    if precision == "bf16" and device.type == "cuda" and not torch.cuda.is_bf16_supported():
        raise UigroundError("trainer.precision=bf16 is beyond this GPU; use fp16")
    if precision != "auto":
        return "no" if precision == "fp32" else precision
    if (launched := os.environ.get("ACCELERATE_MIXED_PRECISION")) in ("bf16", "fp16"):
        return _mixed_precision("bf16" if launched == "bf16" else "fp16", device, trained_weights)
    if trained_weights < _LEAST_WEIGHTS_FOR_HALF:
        return "no"
    if has_fast_bf16(device):
        return "bf16"
    # Tensor cores came with generation 7, and learnt bf16 in generation 8.
    has_tensor_cores = device.type == "cuda" and torch.cuda.get_device_capability(device)[0] == 7
    return "fp16" if has_tensor_cores else "no"
