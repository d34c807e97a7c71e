"""The JSON that `maestro hierarchy` prints, for Android or iOS."""

from collections import Counter
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.xml_tree import Node
from data_prep.readers.clean import is_password
from data_prep.readers.devices import android
from data_prep.readers.devices.views import flag, json_tree
from data_prep.screen import Screen

_KEYS = {"accessibilityText": "content-desc", "hintText": "hint"}
_FLAGS = ("clickable", "enabled", "focused", "checked", "selected")


def from_json(root: dict[str, Any], screen_id: str, counts: Counter[str]) -> Screen:
    return android.from_windows(_windows(json_tree(root, _attributes)), {}, screen_id, counts)


def _windows(node: Node) -> list[Node]:
    """Above the windows lie nodes without a size."""
    box = android.parse_bounds(node.attributes.get("bounds", ""))
    if box and box.area:
        return [node]
    return [window for child in node.children for window in _windows(child)]


def _attributes(view: dict[str, Any]) -> dict[str, Any]:
    """A view's attributes as uiautomator would have them."""
    given = view.get("attributes") or {}
    if not isinstance(given, dict):
        raise UigroundError('"attributes" is not a JSON object')
    keys: dict[str, Any] = {key: view.get(key) for key in _FLAGS}
    keys |= {_KEYS.get(key) or key: value for key, value in given.items() if value is not None}
    is_ios = "value" in keys and "class" not in keys
    return _from_ios(keys, bool(view.get("children"))) if is_ios else keys


def _from_ios(keys: dict[str, Any], holds_others: bool) -> dict[str, Any]:
    """On iOS Maestro gives no types, so a role is only what the other attributes betray."""
    label, value = str(keys.get("title") or keys.get("content-desc") or ""), str(keys["value"])
    value = "" if value == label else value
    if value in ("0", "1") and not keys.get("hint"):
        return keys | {"class": "Switch", "text": "", "clickable": True}
    if value.endswith("%") and ", " in label and not holds_others:
        return keys | {"visible": False}  # a scroll bar
    focused = flag(str(keys["focused"]))
    if keys.get("hint") or (value and (not label or focused or is_password(value, label))):
        return keys | {"class": "EditText", "text": value}
    box = android.parse_bounds(str(keys.get("bounds")))
    if holds_others and box and box.left == box.top == 0:
        return keys | {"text": "", "content-desc": ""}  # the application, under its name
    named = bool(label or keys.get("resource-id"))
    return keys | {"text": label, "state-value": value, "clickable": named and not holds_others}
