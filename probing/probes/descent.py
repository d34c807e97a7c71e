"""Training and scoring stacks of probes."""

from collections.abc import Iterator, Sequence
from math import ceil, prod
from typing import NamedTuple

import torch
from torch import Tensor
from torch.optim.adam import adam

from probing.probes.batches import batches
from probing.probes.inputs import Rows
from probing.probes.stacks import STACKS, Stack
from probing.recipe import Probe, Recipe

# Numbers per stack. A CPU is quickest when a stack stays in its cache, a GPU when it is large.
_CPU_BUDGET = 2**19
_GPU_BUDGET = 2**25
_CPU_SCORED_ROWS = 512
_GPU_SCORED_ROWS = 4096


class Scores(NamedTuple):
    """Each (probes, labellings)."""

    accuracy: Tensor
    """In regression, R²."""
    loss: Tensor
    """Mean cross-entropy, in nats. In regression, half the mean squared error."""


def fit(
    probes: Sequence[Probe], rows: Rows, recipe: Recipe, seed: int, device: torch.device
) -> Iterator[Stack]:
    """Train each probe on each labelling, and yield them in order, a stack at a time."""
    for chunk in _chunks(probes, rows, recipe, device):
        stack = STACKS[recipe.family](chunk, rows, seed, device)
        _train(stack, rows, recipe, seed)
        yield stack


def score(stack: Stack, rows: Rows) -> Scores:
    """Score the stack's first twins, one for each labelling of `rows`."""
    twins, count = rows.labels.shape
    device, sums = stack.flat.device, []
    for part in rows.parts(_CPU_SCORED_ROWS if device.type == "cpu" else _GPU_SCORED_ROWS):
        vectors, labels = part.load(device)
        logits = stack.logits(vectors, twins)
        if rows.classes == 1:
            sums.append((logits[:, :, 0] - labels).square_().sum(-1))
        else:
            wanted = labels[:, None].expand(len(logits), -1, -1, -1)
            loss = -logits.log_softmax(2).gather(2, wanted).sum((2, 3))
            sums.append(torch.stack([(logits.max(2).indices == labels).sum(-1), loss]))
    means = torch.stack(sums).cpu().double().sum(0) / count
    if rows.classes == 1:
        return Scores(1 - means / torch.from_numpy(rows.labels.var(1)), means / 2)
    return Scores(*means)


def _train(stack: Stack, rows: Rows, recipe: Recipe, seed: int) -> None:
    mean, square = torch.zeros_like(stack.flat), torch.zeros_like(stack.flat)
    steps = stack.flat.new_zeros(())
    total = recipe.epochs * ceil(len(rows.indices) / recipe.batch_size)
    for step, batch in enumerate(batches(rows, recipe, seed, stack.flat.device), 1):
        share = min((total - step + 1) / max(recipe.cooldown * total, 1), 1)
        stack.backward(batch)
        adam(
            [stack.flat],
            [stack.flat_gradient],
            [mean],
            [square],
            [],
            [steps],
            fused=True,
            amsgrad=False,
            beta1=0.9,
            beta2=0.999,
            lr=recipe.learning_rate * share,
            weight_decay=0.0,
            eps=1e-8,
            maximize=False,
        )
        if step % 100 == 0:
            # A dead unit's mean decays into denormal numbers, which are very slow on many CPUs.
            mean.masked_fill_(mean.abs() < 1e-30, 0)


def _chunks(
    probes: Sequence[Probe], rows: Rows, recipe: Recipe, device: torch.device
) -> Iterator[list[Probe]]:
    """Runs of neighbours, which have similar widths and so need little padding."""
    budget = _CPU_BUDGET if device.type == "cpu" else _GPU_BUDGET
    size = rows.vectors.shape[1]
    chunk: list[Probe] = []
    for probe in probes:
        weights = sum(map(prod, STACKS[recipe.family].shapes(probe, size, rows.classes)))
        # Each weight comes with a gradient and two moments; a masked input is stored once.
        cost = weights * len(rows.labels) + recipe.batch_size * size // 4
        if chunk and (len(chunk) + 1) * cost > budget:
            yield chunk
            chunk = []
        chunk.append(probe)
    yield chunk
