"""What a screen's containers, tables, labels and states say about each element."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from data_prep import Element, ElementState, Screen
from data_prep.roles import CONTROLS
from data_prep.screen import CONTAINER_ROLES, ENTRY_ROLES
from grounding.models.screen.places import MAX_RANK

# Room for roles to be added without changing the shape of stored weights.
_ROLE_SLOTS = 16
_DEPTH = 4
STRUCTURE_TRAITS = 2 * _ROLE_SLOTS + 13
STRUCTURE_ORDERS = 12


class Structure(NamedTuple):
    traits: np.ndarray
    """(elements, STRUCTURE_TRAITS)"""
    ranks: np.ndarray
    """(elements, STRUCTURE_ORDERS), from 0 to MAX_RANK."""
    groups: np.ndarray
    """(elements, 4 + _DEPTH): numbers for its entry, column, label and text, and for its
    containers from the inside out. Equal numbers are the same thing, and 0 is none."""
    surroundings: list[list[str]]
    """Per element, its column's header and then its containers' names."""


class _Place(NamedTuple):
    """Where a container's own elements lie. Containers are numbered from 1, and 0 is none."""

    path: tuple[int, ...] = ()
    """From the inside out."""
    entry: int = 0
    """The innermost row, item or card that is one of several."""
    whole: int = 0
    """The innermost container that is no row, item or card."""
    counted: tuple[int, int] = (MAX_RANK, MAX_RANK)
    """The entry's number, from the first and from the last."""


def structure(screen: Screen, before: np.ndarray) -> Structure:
    """`before` is (elements, elements): a is read before b."""
    by_container, elements = _places(screen), screen.elements
    places = [_Place() if e.container is None else by_container[e.container] for e in elements]
    paths = [[screen.containers[number - 1] for number in place.path] for place in places]
    labels = {e.label for e in elements if e.label}
    controls = {e.text for e in elements if e.role in CONTROLS and e.text}

    traits = np.zeros((len(elements), STRUCTURE_TRAITS), np.float32)
    for row, e, path in zip(traits, elements, paths, strict=True):
        roles = [CONTAINER_ROLES.index(container.role) for container in path]
        row[roles + [_ROLE_SLOTS + role for role in roles[:1]]] = 1
        row[2 * _ROLE_SLOTS :] = (
            *_state_flags(e.state),
            bool(e.label),
            e.column is not None,
            e.text in labels and not e.label,
            e.text in controls and e.role not in CONTROLS,
        )

    columns = _numbered(
        [
            e.column is not None and (p.whole, e.column)
            for e, p in zip(elements, places, strict=True)
        ]
    )
    names = _numbered([e.label for e in elements] + [e.text for e in elements]).reshape(2, -1)
    padded = np.array([(*place.path, *[0] * _DEPTH)[:_DEPTH] for place in places])
    groups = np.column_stack([[place.entry for place in places], columns, *names, padded])
    surroundings = [
        [e.column_header, *[c.name for c in path if c.name][: _DEPTH - 1]]
        for e, path in zip(elements, paths, strict=True)
    ]
    return Structure(traits, _ranks(elements, places, before), groups, surroundings)


def without_structure(screen: Screen) -> Screen:
    elements = (
        Element(e.text, e.box, e.role, e.clickable, e.described, e.hint) for e in screen.elements
    )
    return replace(screen, elements=tuple(elements), containers=())


def _places(screen: Screen) -> list[_Place]:
    sizes = Counter((container.parent, container.role) for container in screen.containers)
    seen: Counter[tuple[int | None, str]] = Counter()
    places: list[_Place] = []
    for number, container in enumerate(screen.containers, 1):
        outer = _Place() if container.parent is None else places[container.parent]
        place = outer._replace(path=(number, *outer.path[: 2 * _DEPTH]))
        siblings = container.parent, container.role
        if container.role not in (*ENTRY_ROLES, "header"):
            place = place._replace(whole=number)
        elif container.role != "header" and (sizes[siblings] > 1 or not outer.entry):
            counted = seen[siblings], sizes[siblings] - 1 - seen[siblings]
            place = place._replace(entry=number, counted=counted)
        seen[siblings] += 1
        places.append(place)
    return places


def _state_flags(state: ElementState) -> list[bool]:
    known = (state.checked, state.expanded, None if state.value is None else bool(state.value))
    either = [value is truth for value in known for truth in (True, False)]
    return [state.enabled is False, state.enabled is True, state.focused is True, *either]


def _ranks(elements: tuple[Element, ...], places: list[_Place], before: np.ndarray) -> np.ndarray:
    placed = list(zip(elements, places, strict=True))
    widths: Counter[int] = Counter()
    for e, place in placed:
        widths[place.whole] = max(widths[place.whole], e.column or 0)
    across = [
        (MAX_RANK, MAX_RANK) if e.column is None else (e.column, widths[place.whole] - e.column)
        for e, place in placed
    ]
    ranks = [*np.transpose([place.counted for place in places]), *np.transpose(across)]
    for keys in (
        [place.path and (place.path[0], e.role) for e, place in placed],
        [place.whole and (place.whole, e.role) for e, place in placed],
        [place.whole and (place.whole, e.role in CONTROLS) for e, place in placed],
        [place.entry and (place.entry, e.role in CONTROLS) for e, place in placed],
    ):
        group = _numbered(keys)
        earlier = before & (group[:, None] == group)
        ranks += [np.where(group, earlier.sum(axis), MAX_RANK) for axis in (0, 1)]
    return np.minimum(np.column_stack(ranks), MAX_RANK)


def _numbered(keys: list) -> np.ndarray:
    """A number from 1 for each distinct key, and 0 for an empty one."""
    numbers: dict[object, int] = {}
    return np.array([numbers.setdefault(key, len(numbers) + 1) if key else 0 for key in keys])
