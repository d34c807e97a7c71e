"""Many probes as one set of tensors, with their gradients written out by hand.

A stack holds `probes × twins` networks. A probe's twins learn different labellings of the same
rows from the same initial weights and under the same dropout masks, so their first layers are
one matrix. Activations keep the batch on the last axis, which makes that product quickest.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import log, prod

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import one_hot

from probing.probes.batches import Batch
from probing.probes.inputs import Rows
from probing.recipe import Probe

# The nuclear norm is rounded off for singular values under this share of a probe's weights.
_SMOOTHING = 1e-3


class Stack(ABC):
    """All weights lie in one flat tensor, so that Adam makes one pass over them."""

    def __init__(
        self, probes: Sequence[Probe], rows: Rows, seed: int, device: torch.device
    ) -> None:
        self.probes = probes
        self.twins = len(rows.labels)
        self.size = rows.vectors.shape[1]
        self.classes = rows.classes
        widest = max(probes, key=lambda probe: probe.width)
        shapes = [
            (len(probes), self.twins, *shape)
            for shape in self.shapes(widest, self.size, self.classes)
        ]
        start = torch.zeros(sum(map(prod, shapes)))
        for position, probe in enumerate(probes):
            # Narrower probes are padded with units of zero weight, which get no gradient.
            for stacked, own in zip(_views(start, shapes), self._initial(probe, seed), strict=True):
                stacked[position, :, : own.shape[0], : own.shape[1]] = own
        self.flat = start.to(device)
        self.flat_gradient = torch.zeros_like(self.flat)
        self.weights = _views(self.flat, shapes)
        self.gradients = _views(self.flat_gradient, shapes)
        self._penalty = torch.tensor([p.penalty for p in probes], device=device).view(-1, 1, 1, 1)
        self._dropout = torch.tensor([p.dropout for p in probes], device=device).view(-1, 1, 1)
        self._scale = 1 / (1 - self._dropout)
        self._masked = torch.empty(0, device=device)

    @staticmethod
    @abstractmethod
    def shapes(probe: Probe, size: int, classes: int) -> list[tuple[int, int]]:
        """The weight (outputs, inputs) and bias (outputs, 1) of each layer of one network."""

    @abstractmethod
    def logits(self, vectors: Tensor, twins: int) -> Tensor:
        """(batch, size) → (probes, twins, classes, batch) for the first twins, without dropout."""

    @abstractmethod
    def backward(self, batch: Batch) -> None:
        """Set `gradients` to those of each network's own loss."""

    def complexity(self) -> dict[str, Tensor]:
        """Each (probes, twins)."""
        counts = [sum(map(prod, self.shapes(p, self.size, self.classes))) for p in self.probes]
        return {"parameters": torch.tensor(counts)[:, None].expand(-1, self.twins)}

    @property
    def unit_length(self) -> bool:
        """Whether it brings its inputs to length 1."""
        return False

    def networks(self, twin: int) -> list[list[np.ndarray]]:
        """Per probe, a copy of one twin's weights, in the order and shapes of `shapes`."""
        stacked = [weights[:, twin].cpu().numpy() for weights in self.weights]
        return [
            [
                weights[position, :height, :width].copy()
                for weights, (height, width) in zip(
                    stacked, self.shapes(probe, self.size, self.classes), strict=True
                )
            ]
            for position, probe in enumerate(self.probes)
        ]

    def _initial(self, probe: Probe, seed: int) -> list[Tensor]:
        """As `nn.Linear` starts: uniform within 1/√inputs."""
        rng = np.random.default_rng([seed, probe.number])
        shapes = self.shapes(probe, self.size, self.classes)
        bounds = [inputs**-0.5 for _, inputs in shapes[::2] for _ in ("weight", "bias")]
        return [
            torch.from_numpy(rng.uniform(-bound, bound, shape))
            for bound, shape in zip(bounds, shapes, strict=True)
        ]

    def _first_layer(self, vectors: Tensor, twins: int) -> Tensor:
        """(batch, size) → (probes, twins, outputs, batch), in one product."""
        weight, bias = (w[:, :twins] for w in self.weights[:2])
        return (weight.flatten(0, 2) @ vectors.T).view(*weight.shape[:3], -1).add_(bias)

    def _first_layer_with_dropout(self, vectors: Tensor, noise: Tensor) -> Tensor:
        """Likewise, for all twins; it keeps the masked inputs for `_first_layer_backward`."""
        if self._masked.shape[1:] != vectors.shape:
            self._masked = vectors.new_empty(len(self.probes), *vectors.shape)
        # Comparing straight into floats is vectorised; a mask of booleans is not.
        torch.ge(noise, self._dropout, out=self._masked).mul_(vectors)
        weight, bias = self.weights[:2]
        # Dropout's scale goes on the outputs, which are far fewer than the inputs.
        outputs = torch.bmm(weight.flatten(1, 2), self._masked.mT).mul_(self._scale)
        return outputs.view(*weight.shape[:3], -1).add_(bias)

    def _first_layer_backward(self, error: Tensor) -> None:
        """From the gradient at its outputs, (probes, twins, outputs, batch)."""
        weight, bias = self.gradients[:2]
        torch.sum(error, -1, keepdim=True, out=bias)
        torch.bmm(error.flatten(1, 2) * self._scale, self._masked, out=weight.flatten(1, 2))

    def _error(self, logits: Tensor, labels: Tensor) -> Tensor:
        """The gradient of the mean loss at the logits (probes, twins, classes, batch)."""
        if self.classes == 1:
            return (logits - labels[:, None]).div_(labels.shape[1])
        return logits.softmax(2).sub_(one_hot(labels, self.classes).mT).div_(labels.shape[1])


class MlpStack(Stack):
    """Dropout, linear, ReLU, dropout, linear."""

    @staticmethod
    def shapes(probe: Probe, size: int, classes: int) -> list[tuple[int, int]]:
        return [(probe.width, size), (probe.width, 1), (classes, probe.width), (classes, 1)]

    def logits(self, vectors: Tensor, twins: int) -> Tensor:
        weight, bias = (w[:, :twins] for w in self.weights[2:])
        return weight @ self._first_layer(vectors, twins).relu_() + bias

    def backward(self, batch: Batch) -> None:
        weight, bias = self.weights[2:]
        kept = (batch.hidden_noise[: weight.shape[-1]] >= self._dropout) * self._scale
        hidden = self._first_layer_with_dropout(batch.vectors, batch.input_noise).relu_()
        gate = hidden.sign().mul_(kept[:, None])
        hidden.mul_(gate)
        error = self._error((weight @ hidden).add_(bias), batch.labels)
        torch.matmul(error, hidden.mT, out=self.gradients[2])
        torch.sum(error, -1, keepdim=True, out=self.gradients[3])
        self._first_layer_backward((weight.mT @ error).mul_(gate))


class LinearStack(Stack):
    """Unit-length inputs, dropout, linear. The loss is in bits, plus `penalty` × nuclear norm."""

    @staticmethod
    def shapes(probe: Probe, size: int, classes: int) -> list[tuple[int, int]]:
        return [(classes, size), (classes, 1)]

    @property
    def unit_length(self) -> bool:
        # A number that is linear in a vector is not linear in its direction.
        return self.classes > 1

    def logits(self, vectors: Tensor, twins: int) -> Tensor:
        return self._first_layer(self._inputs(vectors), twins)

    def backward(self, batch: Batch) -> None:
        logits = self._first_layer_with_dropout(self._inputs(batch.vectors), batch.input_noise)
        self._first_layer_backward(self._error(logits, batch.labels).div_(log(2)))
        # The norm's gradient is (W Wᵀ)^-½ W, so a classes × classes problem replaces an SVD.
        gram = self._gram()
        mix = inverse_root(gram.flatten(0, 1)).view_as(gram).mul_(self._penalty)
        for gradient, weight in zip(self.gradients, self.weights, strict=True):
            gradient.flatten(0, 1).baddbmm_(mix.flatten(0, 1), weight.flatten(0, 1))

    def complexity(self) -> dict[str, Tensor]:
        squares = torch.linalg.eigvalsh(self._gram().cpu().nan_to_num())
        return super().complexity() | {"norm": squares.clamp_min(0).sqrt().sum(-1)}

    def _inputs(self, vectors: Tensor) -> Tensor:
        return vectors / (vectors.norm(dim=1, keepdim=True) + 1e-5) if self.unit_length else vectors

    def _gram(self) -> Tensor:
        """(probes, twins, classes, classes): W Wᵀ for each W = [weight | bias]."""
        weight, bias = self.weights
        return weight @ weight.mT + bias * bias.mT


STACKS: dict[str, type[Stack]] = {"mlp": MlpStack, "linear": LinearStack}


def _views(flat: Tensor, shapes: Sequence[tuple[int, ...]]) -> list[Tensor]:
    pieces = flat.split([prod(shape) for shape in shapes])
    return [piece.view(shape) for piece, shape in zip(pieces, shapes, strict=True)]


def inverse_root(gram: Tensor) -> Tensor:
    """(count, n, n): the power -½ of positive semi-definite matrices, with a small ridge.

    Newton-Schulz steps need products alone, where an eigensolver makes the host wait for a GPU.
    """
    identity = torch.eye(gram.shape[-1], device=gram.device)
    trace = gram.diagonal(dim1=1, dim2=2).sum(1).add_(1e-30).view(-1, 1, 1)
    root, inverse = torch.add(gram / trace, identity, alpha=_SMOOTHING**2), identity.expand_as(gram)
    # Roots of the eigenvalues lie from `least` to 1. Each step is stretched to lift `least` most.
    least = _SMOOTHING / 2
    while least < 1 - 1e-6:
        stretch = min((3 / (1 + least + least**2)) ** 0.5, 1.7)
        step = torch.baddbmm(identity, inverse, root, beta=1.5 * stretch, alpha=-(stretch**3) / 2)
        root, inverse = torch.bmm(root, step), torch.bmm(step, inverse)
        least *= 1.5 * stretch - stretch**3 * least**2 / 2
    return inverse * trace.rsqrt()
