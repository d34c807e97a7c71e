"""The minibatches that all probes share, with the random numbers behind their dropout."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from probing.recipe import Recipe


class Rows(NamedTuple):
    """Some rows of a matrix of vectors, under several labellings."""

    vectors: np.ndarray
    """(all rows, size), float32. It may be memory-mapped: only a batch is read at a time."""
    indices: np.ndarray
    """(rows,)"""
    labels: np.ndarray
    """(labellings, rows), int64."""
    classes: int

    def part(self, positions: np.ndarray | slice) -> "Rows":
        return self._replace(indices=self.indices[positions], labels=self.labels[:, positions])

    def load(self, device: torch.device) -> tuple[Tensor, Tensor]:
        """Vectors (rows, size) and labels (labellings, rows)."""
        vectors = torch.from_numpy(self.vectors[self.indices])
        return vectors.to(device), torch.from_numpy(self.labels).to(device)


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
    rng = np.random.Generator(np.random.SFC64(seed))
    for _ in range(recipe.epochs):
        order = rng.permutation(len(rows.indices))
        for start in range(0, len(order), recipe.batch_size):
            vectors, labels = rows.part(order[start : start + recipe.batch_size]).load(device)
            count, size = vectors.shape
            yield Batch(
                vectors,
                labels,
                _uniform(rng, count, size).to(device),
                _uniform(rng, recipe.max_width, count).to(device),
            )


def _uniform(rng: np.random.Generator, height: int, width: int) -> Tensor:
    # Four 16-bit numbers from each raw draw: several times quicker than torch.rand.
    count = height * width
    numbers = rng.bit_generator.random_raw(-(-count // 4)).view(np.uint16)[:count]
    return torch.from_numpy(numbers.astype(np.float32)).mul_(2**-16).view(height, width)
