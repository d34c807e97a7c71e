"""Our own screen JSON, as `uiground show --json` prints it."""

from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import number
from data_prep.readers.clean import check_count, clean_text
from data_prep.roles import canonical_role
from data_prep.screen import Box, Element, Screen


def to_json(screen: Screen) -> dict[str, Any]:
    return {
        "id": screen.id,
        "width": plain(screen.width),
        "height": plain(screen.height),
        **({"app": screen.app} if screen.app else {}),
        "elements": [
            {
                "text": element.text,
                "role": element.role,
                "box": [plain(x) for x in element.box],
                "clickable": element.clickable,
                "described": element.described,
                "hint": element.hint,
            }
            for element in screen.elements
        ],
    }


def from_json(value: Any, default_id: str = "") -> Screen:
    """The screen as it is written, element for element; `clean_screen` sees to its boxes."""
    keys = fields(value, "a screen", "width", "height", "elements")
    if not isinstance(keys["elements"], list):
        raise UigroundError('"elements" is not a list')
    check_count(len(keys["elements"]))
    return Screen(
        id=string(keys.get("id"), '"id"') or clean_text(default_id),
        width=number(keys["width"], '"width"'),
        height=number(keys["height"], '"height"'),
        elements=tuple(_element(e, f"element {i}") for i, e in enumerate(keys["elements"])),
        app=string(keys.get("app"), '"app"'),
    )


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


def _element(value: Any, what: str) -> Element:
    keys = fields(value, what, "box")
    box = keys["box"]
    if not isinstance(box, list | tuple) or len(box) != 4:
        raise UigroundError(f'the "box" of {what} is not [left, top, right, bottom]')
    return Element(
        text=string(keys.get("text"), f'the "text" of {what}'),
        box=Box(*(number(x, f'a side of the "box" of {what}') for x in box)),
        role=canonical_role(string(keys.get("role"), f'the "role" of {what}')),
        clickable=_flag(keys.get("clickable"), True, f'"clickable" of {what}'),
        described=_flag(keys.get("described"), False, f'"described" of {what}'),
        hint=string(keys.get("hint"), f'the "hint" of {what}'),
    )


def _flag(value: Any, default: bool, what: str) -> bool:
    word = "" if value is None else str(value).strip().lower()
    if word in ("true", "yes", "1"):
        return True
    if word in ("false", "no", "0"):
        return False
    if word:
        raise UigroundError(f"{what} is neither true nor false")
    return default
