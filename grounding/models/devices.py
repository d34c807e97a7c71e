"""Which device to use, and what is fast on it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import torch

from data_prep import UigroundError

log = logging.getLogger(__name__)


def find_device(name: str | torch.device, option: str = "device") -> torch.device:
    """`auto` is a CUDA GPU if there is one, else the CPU. Apple's `mps` is used only by name."""
    name = str(name)
    if name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    gpus = [f"cuda:{number}" for number in range(torch.cuda.device_count())]
    present = ["cpu", *(["cuda"] if gpus else []), *gpus]
    if torch.backends.mps.is_available():
        present.append("mps")
    if name not in present:
        raise UigroundError(
            f"{option}={name} is not on this machine, which has {', '.join(present)}"
        )
    if name == "mps":
        log.warning("%s=mps is untested; if it fails or disagrees with cpu, use cpu", option)
    return torch.device(name)


def has_fast_bf16(device: torch.device) -> bool:
    """Elsewhere it is emulated, and slower."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device)[0] >= 8
    return device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())


@contextmanager
def without_cudnn_attention() -> Iterator[None]:
    """cuDNN, which torch prefers in half precision on recent GPUs, plans anew for each shape."""
    before = torch.backends.cuda.cudnn_sdp_enabled()
    torch.backends.cuda.enable_cudnn_sdp(False)
    try:
        yield
    finally:
        torch.backends.cuda.enable_cudnn_sdp(before)
