"""Cuts a large screen into overlapping tiles, so that its cost grows no faster than its size.

Elements are compared in pairs, but what matters to one lies near it: its neighbours, its
look-alikes and its anchor. Counting is the exception, so every tile also holds the first and the
last few elements of each kind.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from data_prep import Screen
from data_prep.layout import Layout
from grounding.models.screen.places import MAX_RANK

WHOLE = 500
"""A screen of up to this many elements is read whole."""
_CORE = 320
_MARGIN = 50


class Tile(NamedTuple):
    screen: Screen
    core: np.ndarray
    """The tile's elements that it answers for."""
    indices: np.ndarray
    """Their places in the whole screen."""


def whole(screen: Screen) -> list[Tile]:
    everything = np.arange(len(screen.elements))
    return [Tile(screen, everything, everything)]


def tiles(screen: Screen) -> list[Tile]:
    return whole(screen) if len(screen.elements) <= WHOLE else _cut(screen)


@lru_cache(maxsize=4)
def _cut(screen: Screen) -> list[Tile]:
    layout = Layout(screen)
    order = np.lexsort((np.array([e.text[:50] for e in screen.elements]), layout.x, layout.y))
    of_kinds = [order[layout.kinds[order] == kind] for kind in np.unique(layout.kinds)]
    ends = np.concatenate([part for own in of_kinds for part in (own[:MAX_RANK], own[-MAX_RANK:])])
    found = []
    for start in range(0, len(order), _CORE):
        core = order[start : start + _CORE]
        held = np.union1d(order[max(start - _MARGIN, 0) : start + _CORE + _MARGIN], ends)
        part = replace(screen, elements=tuple(screen.elements[index] for index in held))
        found.append(Tile(part, np.searchsorted(held, core), core))
    return found
