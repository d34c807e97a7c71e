"""The geometry of each element as seen from a few anchors.

Only the likeliest anchors are looked from, so the cost grows with the elements, not their square.
Elements are the last axis throughout, since a CPU is several times slower along a short one.
"""

import torch
from torch import Tensor

from grounding.models.screen.inputs import Inputs
from grounding.models.screen.places import BESIDE, FAR, MAX_RANK, TOUCHING

PAIR_FEATURES = 59
PAIR_ORDERS = 12
STRUCTURE_PAIR_FEATURES = 6


@torch.no_grad()
def pair_geometry(inputs: Inputs, anchors: Tensor) -> tuple[Tensor, Tensor]:
    """(commands, anchors) → features and ranks, each (·, commands, anchors, elements)."""

    def both(values: Tensor) -> tuple[Tensor, Tensor]:
        """(screens, elements, ·) → the elements' and the anchors', ready to broadcast."""
        own = values[inputs.owner].permute(2, 0, 1).contiguous()
        return own[:, :, None], own.gather(2, anchors.expand(len(own), -1, -1))[..., None]

    (low, high), (anchor_low, anchor_high) = (x.split(2) for x in both(inputs.boxes))
    clearance, ahead = both(inputs.clearance)
    kind, anchor_kind = both(inputs.kinds[..., None])
    present = inputs.present[inputs.owner][:, None] & (kind > 0)
    size, anchor_size = (high - low).clamp(min=1e-3), (anchor_high - anchor_low).clamp(min=1e-3)
    offset = (low + high - anchor_low - anchor_high) / 2
    away = offset.abs()

    # The first axis of these is the side on which the element lies: right, below, left, above.
    gaps = torch.cat([low - anchor_high, anchor_low - high])
    towards = torch.cat([offset, -offset])
    apart = torch.maximum(gaps[:2], gaps[2:])
    smaller = torch.minimum(size, anchor_size)
    shared = (-apart / smaller).clamp(0, 1)
    onward = towards > 0
    clear = (gaps > -TOUCHING) & onward
    loosely_clear = (gaps > torch.cat([-0.5 * smaller] * 2)) & onward
    touches_line = clear & _across((apart < BESIDE) & present)
    lined_up = loosely_clear & _across((shared > 0.3) & present)
    nearest = torch.where(lined_up, gaps, FAR).amin(-1, keepdim=True)

    itself = (away + (size - anchor_size).abs()).sum(0, keepdim=True) == 0
    between = apart.clamp(min=0)
    distance = between.square().sum(0, keepdim=True).sqrt()
    closest = torch.where(present & ~itself, distance, FAR).amin(-1, keepdim=True)
    covered = _area((-apart).clamp(min=0).minimum(smaller))
    lined, touches = _ones(lined_up), _ones(touches_line)
    features = [
        _ones(clear),
        lined,
        touches,
        torch.tanh(towards.clamp(min=0)),
        lined * _closeness(gaps),
        lined * _closeness(2 * (gaps - nearest)),
        touches * _closeness(gaps - ahead),
        touches * _ones(gaps <= ahead + 1e-3),
        touches * _ones(gaps <= clearance.roll(2, 0) + 1e-3),
        _squash(offset),
        _squash(away),
        _squash(apart),
        shared,
        _closeness(4 * away),
        _closeness(4 * (low - anchor_low).abs()),
        (size / anchor_size).log().clamp(-3, 3) / 2,
        covered / _area(size),
        covered / _area(anchor_size),
        _squash(distance),
        _closeness(distance),
        _closeness(distance - closest),
        _ones(itself),
        _ones(kind == anchor_kind),
        _closeness(2 * between),
    ]
    if inputs.groups is not None:
        features.append(_together(*both(inputs.groups)))
    return torch.cat(features), _ranks(inputs, lined, _ones(loosely_clear))


def _together(own: Tensor, anchor: Tensor) -> Tensor:
    """What containers, columns and labels say of each pair. See `Structure.groups`."""

    def same(one: Tensor, other: Tensor) -> Tensor:
        return (one == other) & (other > 0)

    truths = [
        same(own[0], anchor[0]),
        (own[0] != anchor[0]) & (anchor[0] > 0),
        same(own[1], anchor[1]),
        same(own[2], anchor[3]),
        same(own[4], anchor[4]),
        same(own[4:], anchor[4]).any(0),
    ]
    return _ones(torch.stack(truths))


def _ranks(inputs: Inputs, lined_up: Tensor, beyond: Tensor) -> Tensor:
    """How many of the element's look-alikes, or of its kind, lie between it and the anchor."""
    ranks = []
    for earlier, sets in zip(
        inputs.earlier.unbind(1), ((beyond, lined_up), (lined_up,)), strict=True
    ):
        order = _ones(earlier.index_select(0, inputs.owner))
        for members in sets:
            # (commands, forward or backward, sides × anchors, elements)
            sides = members.transpose(0, 1).reshape(len(order), 2, -1, order.shape[-1])
            counts = torch.stack([sides[:, 0] @ order, sides[:, 1] @ order.mT], 1)
            counts = counts.view(len(order), 4, *members.shape[2:]).transpose(0, 1)
            ranks.append((counts + (1 - members) * MAX_RANK).clamp(max=MAX_RANK))
    return torch.cat(ranks).round().long()


def _across(by_axis: Tensor) -> Tensor:
    """From x, y to the axis that lies across each of the four sides."""
    return torch.cat([by_axis.flip(0)] * 2)


def _ones(truths: Tensor) -> Tensor:
    # Several times faster than converting booleans directly.
    return truths.view(torch.uint8).float()


def _area(sides: Tensor) -> Tensor:
    return sides[:1] * sides[1:]


def _squash(length: Tensor) -> Tensor:
    return length.sign() * length.abs().clamp(max=50).log1p() / 2


def _closeness(length: Tensor) -> Tensor:
    return (1 + length.clamp(min=0)).reciprocal()
