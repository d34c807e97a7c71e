"""Where to tap an element, given the controls that lie on top of it."""

import math
from typing import NamedTuple

from data_prep import Box, Screen
from data_prep.roles import CONTROLS

_SHARES = (0.5, 0.25, 0.75, 0.1, 0.9)


class _Group(NamedTuple):
    """Neighbouring controls, halved again and again, so that a search skips most of them."""

    bounds: Box
    least_area: float
    halves: tuple["_Group", ...]


class TapPoints:
    def __init__(self, screen: Screen) -> None:
        boxes = [e.box for e in screen.elements if e.clickable and e.role in CONTROLS]
        self._controls = _group(boxes) if boxes else _Group(Box(0, 0, 0, 0), math.inf, ())

    def of(self, box: Box) -> tuple[float, float]:
        """A tap on the centre of a card would go to a button that lies there, so look further."""
        places = (
            (box.left + across * box.width, box.top + down * box.height)
            for down in _SHARES
            for across in _SHARES
        )
        free = (place for place in places if not _covers(self._controls, *place, box.area / 2))
        x, y = next(free, box.centre)
        return (int(x), int(y)) if min(box.width, box.height) >= 2 else (x, y)


def _group(boxes: list[Box]) -> _Group:
    if len(boxes) == 1:
        return _Group(boxes[0], boxes[0].area, ())
    lefts, tops, rights, bottoms = sides = list(zip(*boxes, strict=True))
    widest = max(range(4), key=lambda side: max(sides[side]) - min(sides[side]))
    boxes = sorted(boxes, key=lambda box: box[widest])
    halves = _group(boxes[: len(boxes) // 2]), _group(boxes[len(boxes) // 2 :])
    bounds = Box(min(lefts), min(tops), max(rights), max(bottoms))
    return _Group(bounds, min(half.least_area for half in halves), halves)


def _covers(group: _Group, x: float, y: float, area: float) -> bool:
    """Whether a control smaller than `area` lies at the point."""
    left, top, right, bottom = group.bounds
    if not (group.least_area < area and left <= x < right and top <= y < bottom):
        return False
    return not group.halves or any(_covers(half, x, y, area) for half in group.halves)
