"""The minibatches that all probes share, with the random numbers behind their dropout."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from probing.probes.inputs import Rows
from probing.recipe import Recipe

# Rows whose steps are made ready at once. Each copy to a GPU waits for it, so copies must be rare.
_CPU_ROWS = 128
_GPU_ROWS = 2**14


class Batch(NamedTuple):
    """A probe drops the units whose noise is below its dropout rate.

    So one draw serves every probe, while each sees masks with exactly its own rate.
    """

    vectors: Tensor
    """(batch, size)"""
    labels: Tensor
    """(labellings, batch)"""
    input_noise: Tensor
    """(batch, size), uniform in [0, 1)."""
    hidden_noise: Tensor
    """(recipe.max_width, batch), likewise."""


def batches(rows: Rows, recipe: Recipe, seed: int, device: torch.device) -> Iterator[Batch]:
    """Every step of training. The stream is the same whichever probes read it, on any device."""
    at_once = max(1, (_CPU_ROWS if device.type == "cpu" else _GPU_ROWS) // recipe.batch_size)
    draws = _draws(rows, recipe, seed)
    while block := list(islice(draws, at_once)):
        positions, inputs, hidden = (np.concatenate(parts) for parts in zip(*block, strict=True))
        vectors, labels = rows.part(positions).load(device)
        input_noise, hidden_noise = (
            torch.from_numpy(noise).to(device).float().mul_(2**-16) for noise in (inputs, hidden)
        )
        sizes = [len(step[0]) for step in block]
        yield from map(
            Batch,
            vectors.split(sizes),
            labels.split(sizes, 1),
            input_noise.view_as(vectors).split(sizes),
            (
                noise.view(recipe.max_width, -1)
                for noise in hidden_noise.split([recipe.max_width * size for size in sizes])
            ),
        )


def _draws(rows: Rows, recipe: Recipe, seed: int) -> Iterator[tuple[np.ndarray, ...]]:
    """Per step, its positions in `rows` and the flat uint16 noise for its inputs and units."""
    rng = np.random.Generator(np.random.SFC64(seed))

    def noise(count: int) -> np.ndarray:
        # Four 16-bit numbers from each raw draw: several times quicker than torch.rand.
        return rng.bit_generator.random_raw(-(-count // 4)).view(np.uint16)[:count]

    for _ in range(recipe.epochs):
        order = rng.permutation(len(rows.indices))
        for start in range(0, len(order), recipe.batch_size):
            positions = order[start : start + recipe.batch_size]
            count = len(positions)
            yield positions, noise(count * rows.vectors.shape[1]), noise(count * recipe.max_width)
