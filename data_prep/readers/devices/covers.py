"""What is in front: the views that hide others, and the part of each element that a tap reaches.

A dump does not say what is opaque, so a view covers others only if its kind or shape shows it to be
a modal, a sheet, a bar or a floating control.
"""

import re
from collections import Counter
from enum import IntEnum
from typing import NamedTuple

import numpy as np

from data_prep.readers.clean import id_words
from data_prep.readers.devices.views import View, walk
from data_prep.roles import CONTROLS
from data_prep.screen import Box

_SCRIM = re.compile(r"(\w+ )?scrim|touch outside")
_MAX_CUTS = 4
_WIDE = 0.85


class _Place(NamedTuple):
    """Where a view and all that it holds lie in the order of drawing."""

    start: int
    end: int
    scroller: View | None
    """The innermost scrolling view around it."""


class _Hides(IntEnum):
    NOTHING = 0
    """It only moves the point of what scrolls beneath it."""
    SCROLLED = 1
    ALL = 2


class _Cover(NamedTuple):
    view: View
    box: Box
    hides: _Hides = _Hides.ALL
    floats: bool = False
    """Whether it is in front of what scrolls beneath it, even if the dump lists it first."""


class Covers:
    """The covers of one screen. `roots` are its windows, from back to front."""

    def __init__(self, roots: list[View], width: float, height: float) -> None:
        self._screen = Box(0, 0, width, height)
        self._sliver = max(2, min(width, height) / 300)
        self._places: dict[View, _Place] = {}
        self._filled: set[View] = set()
        self._covers: list[_Cover] = []
        self._sheets: dict[View, list[View]] = {}
        self._drawn = 0
        for root in roots:
            self._place(root, None)
        for view in self._places:
            self._find_scrims(view)
        self._covers += filter(None, map(self._as_cover, self._places))
        self._covers.sort(key=lambda cover: -cover.box.area)
        self._used: set[View] = set()
        rows = np.array([self._row(cover) for cover in self._covers]).reshape(-1, 10)
        self._boxes, self._facts = rows[:, :4].T.copy(), rows[:, 4:]
        for cover, facts in zip(self._covers, self._facts, strict=True):
            if cover.floats and cover.hides and not self._reachable(cover.view, cover.box):
                facts[-1] = False  # a bar behind a sheet is not in front of the sheet's list

    def in_front(self, views: list[View], counts: Counter[str]) -> list[View]:
        """The chosen views that a tap can reach, each cut until its centre is such a point."""
        kept = []
        for view in views:
            assert view.box and view.origin
            if self._is_sliver(view.box):
                counts["slivers dropped"] += 1
            elif (box := self._reachable(view.origin, view.box)) is None:
                counts["covered views dropped"] += 1
            else:
                if box != view.box:
                    counts["boxes cut to their uncovered part"] += 1
                view.box = box
                kept.append(view)
        return kept

    def dialogs(self) -> list[list[View]]:
        """For each scrim that `in_front` found to hide something, the views that lie on it."""
        return [sheet for scrim, sheet in self._sheets.items() if scrim in self._used]

    def _place(self, view: View, scroller: View | None) -> None:
        start = self._drawn = self._drawn + 1
        for child in _back_to_front(view.children):
            self._place(child, view if view.scrolls else scroller)
        self._places[view] = _Place(start, self._drawn, scroller)
        shows = view.visible and (view.role in CONTROLS or view.name)
        if shows or self._holds_something(view):
            self._filled.add(view)

    def _holds_something(self, view: View) -> bool:
        return any(child in self._filled for child in view.children)

    def _find_scrims(self, parent: View) -> None:
        """A scrim is the large, blank view that takes the taps outside a sheet drawn after it."""
        sheet: list[View] = []
        for view in reversed(_back_to_front(parent.children)):
            if sheet and view.box and self._is_scrim(view):
                self._sheets[view] = sheet
                self._covers.append(_Cover(view, view.box))
                self._covers += [_Cover(view, part.box) for part in sheet if part.box]
                return
            if view in self._filled:
                sheet.append(view)

    def _is_scrim(self, view: View) -> bool:
        blank = view.role in ("other", "button") and not self._holds_something(view)
        # Compose and Flutter wrap a scrim in views that take no taps themselves.
        return blank and any(
            (part.clickable or _SCRIM.fullmatch(id_words(part.identifier)))
            and not part.scrolls
            and self._share(part) > 0.4
            for part in walk([view])
        )

    def _as_cover(self, view: View) -> _Cover | None:
        if not (view.box and self._share(view) and view in self._filled):
            return None
        if view.blocks:
            return _Cover(view, self._screen if view.blocks == "screen" else view.box)
        holds, scrolled = self._holds_something(view), self._places[view].scroller
        if self._is_bar(view.box) and not view.scrolls and (holds or view.clickable):
            return _Cover(view, view.box, self._bar_hides(view), floats=not view.layer)
        if holds and (view.container == "dialog" or (view.clickable and self._share(view) > 0.1)):
            if self._share(view) > 0.7 and (panel := self._panel(view)):
                self._sheets[view] = [panel]
            return _Cover(view, view.box)
        return _Cover(view, view.box, _Hides.NOTHING) if view.clickable and not scrolled else None

    def _bar_hides(self, bar: View) -> _Hides:
        """A wide field has its label and icons drawn over it, in whatever order they are listed."""
        if bar.container in ("toolbar", "navigation"):
            return _Hides.ALL
        tapped = sum(view.box.area for view in walk([bar]) if view.box and view.clickable)
        return _Hides.SCROLLED if bar.box and tapped > 0.7 * bar.box.area else _Hides.NOTHING

    def _panel(self, view: View) -> View | None:
        """The one smaller thing that a view holds, as when a scrim is its dialog's parent."""
        while len(filled := [child for child in view.children if child in self._filled]) == 1:
            view = filled[0]
            if 0 < self._share(view) < 0.7:
                return view
        return None

    def _share(self, view: View) -> float:
        """How much of the screen a view takes up."""
        return (
            view.box.overlap(self._screen) / self._screen.area if view.box and view.visible else 0
        )

    def _is_bar(self, box: Box) -> bool:
        width, height = self._screen.width, self._screen.height
        at_edge = box.top < 0.15 * height or box.bottom > 0.85 * height
        return at_edge and box.width > _WIDE * width and box.height < 0.25 * height

    def _is_sliver(self, box: Box) -> bool:
        return min(box.width, box.height) <= self._sliver

    def _row(self, cover: _Cover) -> tuple[float, ...]:
        start, end, scroller = self._places[cover.view]
        # What scrolls may itself be under a bar, so it covers only what scrolls with it.
        scope = self._places[scroller][:2] if scroller and not cover.view.blocks else (0, np.inf)
        return *cover.box, start, end, *scope, cover.hides, cover.floats

    def _reachable(self, view: View, box: Box) -> Box | None:
        place = self._places[view]
        window = place.scroller and place.scroller.box
        if window and min(window.width, window.height) > 0 and not _holds(window, *box.centre):
            box = _shared(box, window)
        lefts, tops, rights, bottoms = self._boxes
        near = np.flatnonzero(
            (lefts < box.right) & (rights > box.left) & (tops < box.bottom) & (bottoms > box.top)
        )
        starts, ends, firsts, lasts, hides, floats = self._facts[near].T
        over, fixed = starts > place.end, np.zeros(len(near), dtype=bool)
        if place.scroller:
            first, last, _ = self._places[place.scroller]
            fixed = (starts > last) | (ends < first)
            if window and window.width > _WIDE * self._screen.width:
                over |= fixed & (floats > 0)
        over &= (firsts <= place.start) & (place.start <= lasts)
        hiding = over & ((hides == _Hides.ALL) | (fixed & (hides == _Hides.SCROLLED)))
        shown = self._cut(box, near[hiding], _MAX_CUTS)
        return shown and (self._cut(shown, near[hiding | (over & fixed)], _MAX_CUTS) or shown)

    def _cut(self, box: Box, over: np.ndarray, cuts: int) -> Box | None:
        """`box` if its centre is free, else its largest part beside the covers listed in `over`."""
        if self._is_sliver(box):
            return None
        if not over.size:
            return box
        (x, y), (lefts, tops, rights, bottoms) = box.centre, self._boxes[:, over]
        hits = over[(lefts <= x) & (x <= rights) & (tops <= y) & (y <= bottoms)]
        if not hits.size:
            return box
        self._used.update(self._covers[hit].view for hit in hits[:_MAX_CUTS])
        cover = self._covers[hits[0]].box
        sides = (
            box._replace(right=cover.left),
            box._replace(bottom=cover.top),
            box._replace(left=cover.right),
            box._replace(top=cover.bottom),
        )
        largest = sorted(sides if cuts else (), key=lambda side: -side.area)
        return next(filter(None, (self._cut(side, over, cuts - 1) for side in largest)), None)


def _back_to_front(views: list[View]) -> list[View]:
    return sorted(views, key=lambda view: view.layer) if all(v.layer for v in views) else views


def _holds(box: Box, x: float, y: float) -> bool:
    return box.left <= x <= box.right and box.top <= y <= box.bottom


def _shared(one: Box, other: Box) -> Box:
    return Box(*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:]))
