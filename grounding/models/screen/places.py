"""Where each element is, and where it comes in each order that people count by."""

from typing import NamedTuple

import numpy as np

from data_prep.layout import KINDS, Layout, is_drawn
from data_prep.roles import ROLES, canonical_role
from data_prep.screen import Screen

# Room for roles to be added without changing the shape of stored weights.
_ROLE_SLOTS = 24
TRAIT_FEATURES = _ROLE_SLOTS + len(KINDS) + 5
PLACE_FEATURES = 64
ORDERS = 20
MAX_RANK = 11
"""Ranks from here on are all "far"."""

# In layout units: how far off its line a neighbour may lie, and how far it may overlap.
BESIDE = 0.2
TOUCHING = 0.05
FAR = 1000.0


class Places(NamedTuple):
    """A screen's geometry. Lengths are in the layout's unit, so any screen size will do."""

    traits: np.ndarray
    """(elements, TRAIT_FEATURES): role and kind."""
    features: np.ndarray
    """(elements, PLACE_FEATURES)"""
    ranks: np.ndarray
    """(elements, ORDERS), from 0 to MAX_RANK."""
    boxes: np.ndarray
    """(elements, 4)"""
    clearance: np.ndarray
    """(elements, 4): the gap to the nearest element to the right, below, to the left and above."""
    kinds: np.ndarray
    """(elements,)"""
    earlier: np.ndarray
    """(2, elements, elements): a is read before b, and looks like it; is of its kind."""


def places(layout: Layout) -> Places:
    boxes = layout.boxes / layout.unit
    earlier = np.stack([layout.before & layout.alike, layout.before & layout.same_kind])
    clearance = _clearance(boxes, layout.visible)
    ranks = _ranks(layout)
    features = np.column_stack(
        [
            *_position(layout),
            *_shape(layout),
            *_company(layout),
            np.log1p(np.clip(clearance, 0, 30)) / 2,
        ]
    )
    return Places(
        _traits(layout.screen, layout),
        features.astype(np.float32),
        ranks,
        boxes,
        clearance,
        layout.kinds,
        earlier,
    )


def crowding(layout: Layout) -> np.ndarray:
    """(elements, 2): how few share each one's ninth of the screen; whether it is alone there."""
    shares = layout.x / layout.screen.width, layout.y / layout.screen.height
    column, row = (np.clip(3 * share, 0, 2).astype(int) for share in shares)
    crowd = np.bincount(3 * row + column)[3 * row + column]
    return np.column_stack([1 / crowd, crowd == 1]).astype(np.float32)


def _traits(screen: Screen, layout: Layout) -> np.ndarray:
    roles = [ROLES.index(canonical_role(e.role)) for e in screen.elements]
    flags = [
        (e.clickable, is_drawn(e), e.described, bool(e.hint), np.log1p(min(len(e.text), 200)) / 3)
        for e in screen.elements
    ]
    parts = np.eye(_ROLE_SLOTS)[roles], np.eye(len(KINDS))[layout.kinds], flags
    return np.column_stack(parts).astype(np.float32)


def _position(layout: Layout) -> list[np.ndarray]:
    width, height = layout.screen.width, layout.screen.height
    x, y = layout.x / width, layout.y / height
    # On a long page, the top is the first screenful.
    page = min(height, 2 * width)
    columns = [x, y, layout.left / width, layout.right / width, layout.top / height]
    columns += [np.minimum(layout.y / page, 1), np.minimum((height - layout.y) / page, 1)]
    columns += [_bumps(x, 7), _bumps(y, 9)]
    columns += [np.eye(3)[np.clip(3 * share, 0, 2).astype(int)] for share in (x, y)]
    corners = [np.hypot(layout.x - a, layout.y - b) for a in (0, width) for b in (0, height)]
    for length in (*corners, layout.x, -layout.x, layout.y, -layout.y, np.hypot(x - 0.5, y - 0.5)):
        nearer = length[:, None] < length - 0.2 * min(layout.unit, np.ptp(length) / 10)
        columns.append(1 / (1 + (nearer & layout.same_kind).sum(0)))
    return columns


def _shape(layout: Layout) -> list[np.ndarray]:
    width, height, screen = layout.width, layout.height, layout.screen
    area = width * height
    larger = (area[:, None] > 1.1 * area) & layout.same_kind
    aspect = np.clip(np.log(width / height), -4, 4)
    return [
        *(np.clip(np.log(side / layout.unit), -4, 4) / 2 for side in (width, height)),
        aspect / 2,
        np.exp(-10 * aspect**2),
        width / screen.width,
        height / screen.height,
        1 / (1 + larger.sum(0)),
        np.full_like(area, np.clip(np.log(screen.width / screen.height), -1.5, 1.5)),
    ]


def _company(layout: Layout) -> list[np.ndarray]:
    slack = 0.1 * layout.unit
    holds = (layout.left[:, None] <= layout.left + slack) & (
        layout.top[:, None] <= layout.top + slack
    )
    holds &= layout.right[:, None] >= layout.right - slack
    holds &= layout.bottom[:, None] >= layout.bottom - slack
    alike, row, column = layout.alike, layout.same_row, layout.same_column
    sets = (
        alike,
        alike & row,
        alike & column,
        layout.same_kind,
        row,
        holds,
        holds.T,
        holds & holds.T,
    )
    counts = [relation[layout.visible].sum(0) for relation in sets]
    weight = (counts[0] > 1) * counts[0] * np.sqrt(layout.width * layout.height)
    pictorial = np.isin(layout.kinds, [KINDS.index("icon"), KINDS.index("picture")])
    rivals = (layout.same_kind, layout.same_kind | (pictorial[:, None] & pictorial))
    return [
        *(np.log1p(np.minimum(count, 30)) / 2 for count in counts),
        *(count <= 1 for count in counts[:4]),
        *(weight / np.maximum((rival * weight).max(1), 1e-6) for rival in rivals),
    ]


def _ranks(layout: Layout) -> np.ndarray:
    before, alike, kind, row = layout.before, layout.alike, layout.same_kind, layout.same_row
    ids: dict[str, int] = {}
    texts = np.array([ids.setdefault(e.text, len(ids)) for e in layout.screen.elements])
    visible = layout.visible[:, None]
    starts_row = [~(before & group & row).any(0)[:, None] for group in (alike, kind)]
    pictorial = np.isin(layout.kinds, [KINDS.index("icon"), KINDS.index("picture")])
    groups = (
        alike,
        kind,
        kind & (texts[:, None] == texts),
        pictorial[:, None] & pictorial,
        alike & row,
        kind & row,
        row & visible,
        alike & layout.same_column,
        # Counting only the first of each row counts rows.
        alike & ~row & starts_row[0],
        kind & ~row & starts_row[1],
    )
    ranks = [(group & order).sum(0) for group in groups for order in (before, before.T)]
    return np.minimum(np.column_stack(ranks), MAX_RANK)


def _clearance(boxes: np.ndarray, visible: np.ndarray) -> np.ndarray:
    forward, backward = [], []
    for axis in (0, 1):
        gap = boxes[:, axis] - boxes[:, None, axis + 2]
        cross = boxes[:, 1 - axis] - boxes[:, None, 3 - axis]
        in_line = (np.maximum(cross, cross.T) < BESIDE) & (gap > -TOUCHING)
        np.fill_diagonal(in_line, False)
        forward.append(np.where(in_line & visible, gap, FAR).min(1))
        backward.append(np.where(in_line & visible[:, None], gap, FAR).min(0))
    return np.column_stack([*forward, *backward]).astype(np.float32)


def _bumps(share: np.ndarray, count: int) -> np.ndarray:
    return np.exp(-(((share[:, None] - np.linspace(0, 1, count)) * (count - 1)) ** 2))
