"""Our own screen JSON, as `uiground show --json` prints it."""

import logging
import re
from dataclasses import asdict
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import number
from data_prep.readers.clean import PASSWORD, check_count, check_structure, clean_text, is_password
from data_prep.roles import canonical_role
from data_prep.screen import Box, Container, Element, ElementState, Screen

log = logging.getLogger(__name__)

_NAMELESS_KEYS = {"box", "role", "hint", "clickable", "described", "password", "column_header"}
_PASSWORD_ROLE = re.compile("password|secure", re.IGNORECASE)


def to_json(screen: Screen) -> dict[str, Any]:
    """Structure and state are left out where the screen has none."""
    containers = [_without_blanks(asdict(container)) for container in screen.containers]
    return {
        "id": screen.id,
        "width": plain(screen.width),
        "height": plain(screen.height),
        **_without_blanks({"app": screen.app, "containers": containers}),
        "elements": [
            {
                "text": element.text,
                "role": element.role,
                "box": [plain(x) for x in element.box],
                "clickable": element.clickable,
                "described": element.described,
                "hint": element.hint,
                **structure_to_json(element),
            }
            for element in screen.elements
        ],
    }


def structure_to_json(element: Element) -> dict[str, Any]:
    """What is known of an element's label, place and state."""
    return _without_blanks(
        {
            "label": element.label,
            "container": element.container,
            "column": element.column,
            "column_header": element.column_header,
            "state": state_to_json(element.state),
        }
    )


def state_to_json(state: ElementState) -> dict[str, Any]:
    """The parts of a state that are known."""
    return {key: value for key, value in asdict(state).items() if value is not None}


def from_json(value: Any, default_id: str = "") -> Screen:
    """The screen as it is written, element for element; `clean_screen` sees to its boxes."""
    keys = fields(value, "a screen", "width", "height", "elements")
    listed, containers = _list(keys, "elements"), _list(keys, "containers")
    check_count(len(listed))
    elements = [fields(element, f"element {i}", "box") for i, element in enumerate(listed)]
    screen = Screen(
        id=string(keys.get("id"), '"id"') or clean_text(default_id),
        width=number(keys["width"], '"width"'),
        height=number(keys["height"], '"height"'),
        elements=tuple(_element(e, f"element {i}") for i, e in enumerate(elements)),
        app=string(keys.get("app"), '"app"'),
        containers=tuple(_container(c, f"container {i}") for i, c in enumerate(containers)),
    )
    check_structure(screen)
    _check_for_text(elements)
    return screen


def fields(value: Any, what: str, *required: str) -> dict[str, Any]:
    """A JSON object, with its keys in lower case."""
    if not isinstance(value, dict):
        raise UigroundError(f"{what} is not a JSON object")
    keys = {key.strip().lower(): item for key, item in value.items()}
    for key in required:
        if keys.get(key) is None:
            raise UigroundError(f'{what} has no "{key}"')
    return keys


def string(value: Any, what: str) -> str:
    """Text, which may have been saved as a number or left out."""
    if isinstance(value, dict | list):
        raise UigroundError(f"{what} is not text")
    return "" if value is None else clean_text(str(value))


def plain(value: float) -> float:
    """48 for 48.0."""
    return int(value) if float(value).is_integer() else value


def _without_blanks(keys: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value not in (None, "", [], {})}


def _list(keys: dict[str, Any], key: str) -> list[Any]:
    if not isinstance(keys.get(key), list | None):
        raise UigroundError(f'"{key}" is not a list')
    return keys.get(key) or []


def _check_for_text(elements: list[dict[str, Any]]) -> None:
    """Another tool's JSON may keep its names under another key, and would read as blank."""
    if not elements or any(element.get("text") is not None for element in elements):
        return
    worded = {key for e in elements for key, item in e.items() if item and isinstance(item, str)}
    if others := sorted(worded - _NAMELESS_KEYS):
        found = ", ".join(f'"{clean_text(key)[:30]}"' for key in others[:8])
        raise UigroundError(f'no element has "text", the key for its name; found {found}')
    log.warning('no element has "text", the key for its name')


def _container(value: Any, what: str) -> Container:
    keys = fields(value, what, "role")
    return Container(
        role=string(keys["role"], f'the "role" of {what}').lower(),
        name=string(keys.get("name"), f'the "name" of {what}'),
        parent=_index(keys.get("parent"), f'the "parent" of {what}'),
    )


def _element(keys: dict[str, Any], what: str) -> Element:
    box = keys["box"]
    if not isinstance(box, list | tuple) or len(box) != 4:
        raise UigroundError(f'the "box" of {what} is not [left, top, right, bottom]')
    text, role, hint, label, header = (
        string(keys.get(key), f'the "{key}" of {what}')
        for key in ("text", "role", "hint", "label", "column_header")
    )
    state = fields(keys.get("state") or {}, f'the "state" of {what}')
    value = None if state.get("value") is None else string(state["value"], f'"value" of {what}')
    if _flag(keys.get("password", state.get("password")), f'"password" of {what}'):
        # Converted dumps keep what was typed in "text", unless they give it a key of its own.
        if not value or value in text:
            text = label or hint or PASSWORD
        role, value = "input", None
    elif _PASSWORD_ROLE.search(role):
        role, value = "input", None
    elif value and canonical_role(role) == "input" and is_password(value, text, label):
        value = None
    enabled, checked, expanded, focused = (
        _flag(state.get(key), f'"{key}" of {what}')
        for key in ("enabled", "checked", "expanded", "focused")
    )
    return Element(
        text=text,
        box=Box(*(number(x, f'a side of the "box" of {what}') for x in box)),
        role=canonical_role(role),
        clickable=_flag(keys.get("clickable"), f'"clickable" of {what}') is not False,
        described=bool(_flag(keys.get("described"), f'"described" of {what}')),
        hint=hint,
        label=label,
        container=_index(keys.get("container"), f'the "container" of {what}'),
        column=_index(keys.get("column"), f'the "column" of {what}'),
        column_header=header,
        state=ElementState(enabled, checked, expanded, focused, value),
    )


def _index(value: Any, what: str) -> int | None:
    if value is None or value == "":
        return None
    if not (index := number(value, what)).is_integer():
        raise UigroundError(f"{what} is not a whole number")
    return int(index)


def _flag(value: Any, what: str) -> bool | None:
    word = "" if value is None else str(value).strip().lower()
    if word in ("true", "yes", "1"):
        return True
    if word in ("false", "no", "0"):
        return False
    if word:
        raise UigroundError(f"{what} is neither true nor false")
    return None
