"""From the states of an instruction's words to its steps.

A step is known by its *anchor*, the first word of its object, so that "tap A > B" can give one verb
two objects. An anchor may have several actions, as in "scroll to and tap A". Each (anchor, action)
then points at its verb, its object and its typed text.
"""

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, logsigmoid, pad

from data_prep.steps import ACTIONS

PARTS = 3
"""Verb, object and typed text."""
_WIDTH = 256
_POINTER_WIDTH = 32
_REACH = 24
_ABSENT = -1e4


class StepsHead(nn.Module):
    def __init__(self, encoder_width: int) -> None:
        super().__init__()
        # A phrase's edge lies between two words, so each word also sees its neighbours.
        self.window = nn.Linear(3 * encoder_width, _WIDTH)
        self.anchor = nn.Linear(_WIDTH, 1)
        self.actions = nn.Linear(_WIDTH, len(ACTIONS))
        self.action_vectors = nn.Parameter(torch.zeros(len(ACTIONS), _WIDTH))
        self.queries = nn.Linear(_WIDTH, 2 * PARTS * _POINTER_WIDTH)
        self.keys = nn.Linear(_WIDTH, 2 * PARTS * _POINTER_WIDTH)
        self.edges = nn.Linear(_WIDTH, 2 * PARTS)
        self.lacking = nn.Linear(_WIDTH, PARTS)
        near = -torch.arange(-_REACH, _REACH + 1).abs() / 4
        self.distances = nn.Parameter(near[:, None].repeat(1, PARTS))

    def forward(self, words: Tensor) -> Tensor:
        """(words, encoder width) → (words, width), the `states` of the other methods."""
        padded = pad(words, (0, 0, 1, 1))
        return gelu(self.window(torch.cat([padded[:-2], words, padded[2:]], -1)))

    def pointers(self, states: Tensor, anchors: Tensor, actions: Tensor) -> tuple[Tensor, Tensor]:
        """For steps given as (steps,) twice: where each part starts, and the logits of its end.

        Starts are log-probabilities, (steps, parts, words + 1), of which the last is "the step
        has no such part". Ends are (steps, parts, words).
        """
        steps = states[anchors] + self.action_vectors[actions]
        queries = self.queries(steps).unflatten(-1, (2 * PARTS, -1))
        keys = self.keys(states).unflatten(-1, (2 * PARTS, -1))
        logits = torch.einsum("spd,wpd->spw", queries, keys) / _POINTER_WIDTH**0.5
        starts, ends = (logits + self.edges(states).T).float().chunk(2, 1)
        offsets = torch.arange(len(states), device=states.device) - anchors[:, None]
        starts = starts + self.distances[offsets.clamp(-_REACH, _REACH) + _REACH].transpose(1, 2)
        return torch.cat([starts, self.lacking(steps)[..., None]], -1).log_softmax(-1), ends


def end_chances(ends: Tensor, firsts: Tensor) -> Tensor:
    """(steps, parts, words) and (steps, parts) → the log-probability of each last word.

    A part runs on from its first word until one says "stop", so a later phrase's end, however
    clear, cannot outbid its own.
    """
    inside = torch.arange(ends.shape[-1], device=ends.device) >= firsts[..., None]
    goes_on = logsigmoid(-ends) * inside
    return (goes_on.cumsum(-1) - goes_on + logsigmoid(ends)).masked_fill(~inside, _ABSENT)
