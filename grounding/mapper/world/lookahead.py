"""The highest reward that the learned model says can still be had, and in how many commands."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from grounding.mapper.world.atlas import Atlas

# One number holds both, so that `max` finds the highest reward and, of equals, the shortest way.
_GRAIN = 1e-4
_LONGEST = 1024


def pack(reward: np.ndarray | float, commands: np.ndarray | int) -> np.ndarray:
    return np.round(np.divide(reward, _GRAIN)) * _LONGEST - commands


def unpack(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Rewards and lengths."""
    grains = np.ceil(values / _LONGEST)
    return grains * _GRAIN, grains * _LONGEST - values


class Option(NamedTuple):
    """A span, with every command in the model that it could be mapped to."""

    span: int
    """A bit for each of its words."""
    words: int
    """A bit for each word that it uses up."""
    places: np.ndarray
    nexts: np.ndarray
    gains: np.ndarray
    """Each command's credit less its cost."""


class Prospect(NamedTuple):
    """What a sentence offers."""

    options: Sequence[Option]
    travel: float
    """The cost of a command that uses no words."""
    reach: int
    """How many of those may come before one that does."""
    missed: float
    """The cost of leaving the sentence without having used a word."""


class LookAhead:
    """Dynamic programming over (sentence, spans left), for all places at once."""

    def __init__(self, atlas: Atlas, prospects: Sequence[Prospect]) -> None:
        self._atlas, self._prospects = atlas, prospects
        self._gains = [[pack(option.gains, 1) for option in p.options] for p in prospects]
        self._onward: dict[tuple[int, tuple[int, ...]], np.ndarray] = {}
        self._from_start = [np.zeros(atlas.unknown + 1)] * (len(prospects) + 1)
        for sentence in reversed(range(len(prospects))):
            self._from_start[sentence] = self.best(sentence, 0, False)

    def best(self, sentence: int, used: int, begun: bool) -> np.ndarray:
        """(places + 1,), packed. `begun` tells whether a command has used any words yet."""
        return np.maximum(self.leaving(sentence, begun), self.onward(sentence, used))

    def leaving(self, sentence: int, begun: bool) -> np.ndarray:
        """The best if the rest of the sentence is mapped to the null command."""
        later, missed = self._from_start[sentence + 1], self._prospects[sentence].missed
        return later if begun or not missed else later + pack(-missed, 0)

    def onward(self, sentence: int, used: int) -> np.ndarray:
        """The best if at least one more span of the sentence is used; -inf where none can be."""
        prospect = self._prospects[sentence]
        left = tuple(i for i, option in enumerate(prospect.options) if not option.span & used)
        if (sentence, left) not in self._onward:
            values = np.full(self._atlas.unknown + 1, -np.inf)
            for i in left:
                option = prospect.options[i]
                after = self.best(sentence, used | option.words, True)
                np.maximum.at(values, option.places, self._gains[sentence][i] + after[option.nexts])
            if left:
                cost = -float(pack(-prospect.travel, 1))
                values = self._atlas.spread(values, cost, prospect.reach)
            self._onward[sentence, left] = values
        return self._onward[sentence, left]
