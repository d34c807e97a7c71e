"""Batches with all their tensors in one block of memory.

A tensor that leaves a loader worker holds a file handle, and one that goes to a GPU costs a copy.
A parcel pays each once, however many tensors a model puts in its batch, and in whatever objects.
"""

import io
import pickle
from typing import Any, NamedTuple

import torch
from torch import Tensor

# That of a fresh tensor, since rounding on a CPU depends on it.
_ALIGNMENT = 64

_Place = tuple[int, torch.dtype, tuple[int, ...], tuple[int, ...]]
"""A tensor's first byte in the block, its type, its shape and its strides."""


class Parcel(NamedTuple):
    outline: bytes
    """The pickled value, with a `_Place` for each tensor. It never meets a file."""
    block: Tensor
    """(bytes,)."""


def wrap(value: Any) -> Parcel:
    contents: list[tuple[_Place, Tensor]] = []
    size = 0

    class Outliner(pickle.Pickler):
        def persistent_id(self, tensor: Any) -> _Place | None:
            nonlocal size
            if not isinstance(tensor, Tensor):
                return None
            strides = tensor.stride() if tensor.is_contiguous() else tensor.clone().stride()
            place = size, tensor.dtype, tuple(tensor.shape), strides
            contents.append((place, tensor))
            size += tensor.nbytes + -tensor.nbytes % _ALIGNMENT
            return place

    outline = io.BytesIO()
    Outliner(outline).dump(value)
    block = torch.empty(size, dtype=torch.uint8)
    for place, tensor in contents:
        _tensor_at(block, place).copy_(tensor)
    return Parcel(outline.getvalue(), block)


def unwrap(parcel: Parcel, device: torch.device) -> Any:
    """The value that was wrapped, with its tensors on `device`."""
    block = parcel.block.to(device, non_blocking=device.type == "cuda")

    class Filler(pickle.Unpickler):
        def persistent_load(self, place: _Place) -> Tensor:
            return _tensor_at(block, place)

    return Filler(io.BytesIO(parcel.outline)).load()


def _tensor_at(block: Tensor, place: _Place) -> Tensor:
    # Not a view: autograd would take a change to one view for a change to them all.
    start, dtype, shape, strides = place
    tensor = torch.empty(0, dtype=dtype, device=block.device)
    return tensor.set_(block.untyped_storage(), start // dtype.itemsize, shape, strides)
