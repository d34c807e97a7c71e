"""iOS dumps: Appium's page source, and the same tree as WebDriverAgent's JSON."""

import re
from collections import Counter
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import number
from data_prep.io.xml_tree import Node
from data_prep.readers.clean import clean_text
from data_prep.readers.devices.screens import to_screen
from data_prep.readers.devices.views import TOGGLES, View, flag, json_tree, walk
from data_prep.roles import CONTROLS, canonical_role
from data_prep.screen import Box, ElementState, Screen

_FRAMES = ("Application", "Window", "NavigationBar", "Toolbar", "TabBar", "StatusBar", "WebView")
_SCROLLERS = ("Table", "CollectionView", "ScrollView", "WebView")
_CONTAINERS = {
    **dict.fromkeys(("Alert", "Sheet", "Dialog", "Popover"), "dialog"),
    **dict.fromkeys(("NavigationBar", "Toolbar"), "toolbar"),
    **dict.fromkeys(("TabBar", "SegmentedControl"), "navigation"),
    **dict.fromkeys(("Table", "CollectionView"), "list"),
    "Cell": "item",
    "Menu": "menu",
    "RadioGroup": "section",
}
_JSON_KEYS = {"isEnabled": "enabled", "isVisible": "visible", "isFocused": "focused"}


def from_xml(root: Node, screen_id: str, counts: Counter[str]) -> Screen:
    apps = root.children if root.tag == "AppiumAUT" else [root]
    if not apps:
        raise UigroundError("the dump holds no views")
    views = [_tree(app, "") for app in apps]
    if not any(view.box for view in walk(views)):
        raise UigroundError("no view in the dump has x, y, width and height")
    sizes = (_size(node) for app in apps for node in (app, *app.children))
    width, height = next((size for size in sizes if min(size) > 0), (0.0, 0.0))
    if not width:
        raise UigroundError("neither the application nor a window has a width and height")
    keys = apps[0].attributes
    app = clean_text(keys.get("bundleId") or keys.get("name", ""))
    return to_screen(views, Screen(screen_id, width, height, (), app), counts)


def from_json(root: Any, screen_id: str, counts: Counter[str]) -> Screen:
    """The value of WebDriverAgent's `GET /source?format=json`."""
    return from_xml(json_tree(root, _attributes), screen_id, counts)


def _attributes(view: dict[str, Any]) -> dict[str, Any]:
    rect = view.get("rect")
    if not isinstance(rect, dict):
        sides = re.findall(r"-?[0-9.]+(?:e-?[0-9]+)?", str(view.get("frame")))
        rect = dict(zip(("x", "y", "width", "height"), sides, strict=False))
    return {_JSON_KEYS.get(key, key): value for key, value in view.items()} | rect


def _tree(node: Node, bar: str) -> View:
    view = _view(node, bar)
    for child in node.children:
        view.children.append(_tree(child, view.kind if view.kind != "Other" else bar))
    return view


def _view(node: Node, bar: str) -> View:
    keys = node.attributes
    kind = re.sub("^(XCUIElementType|UIA)", "", keys.get("type") or node.tag)
    is_editor = kind == "TextView" and all(not _has_name(child) for child in node.children)
    role = "input" if is_editor else canonical_role(kind)
    if role == "button" and bar in ("TabBar", "SegmentedControl"):
        role = "tab"
    label, name, value = (keys.get(key, "") for key in ("label", "name", "value"))
    container = _CONTAINERS.get(kind, "")
    view = View(
        role=role,
        box=_box(node),
        kind=kind,
        secret=kind == "SecureTextField",
        clickable=role in CONTROLS or role == "item",
        visible=flag(keys.get("visible")) is not False,
        # A selected button that has no other value is given the value 1.
        selected=(kind == "Button" and value == "1" and label != "1")
        or bool(flag(keys.get("selected")))
        or "Selected" in keys.get("traits", ""),
        state=ElementState(
            enabled=flag(keys.get("enabled")),
            checked=flag(value) if role in TOGGLES else None,
            focused=flag(keys.get("focused")),
            value=(clean_text(value) or None) if role in ("dropdown", "slider") else None,
        ),
        container=container,
        title=(label or name) if container == "dialog" or kind == "NavigationBar" else "",
        scrolls=kind in _SCROLLERS,
        blocks="screen" if container == "dialog" else "box" if kind == "Keyboard" else "",
    )
    if kind == "Other" and value.endswith("%") and ", " in label and not node.children:
        view.visible = False  # a scroll bar, which is listed in the user's language but not drawn
    elif kind not in _FRAMES:
        # `name` is the developer's identifier, or a copy of the label where there is none.
        view.identifier = "" if name == label or (role == "input" and name == value) else name
        if role == "input":
            view.typed, view.description, view.label = value, label, label
            view.placeholder = keys.get("placeholderValue", "")
            view.may_be_hint = "placeholderValue" not in keys
        elif role == "dropdown":
            view.text, view.description, view.label = value, label, label
        elif role in ("image", "icon", "switch", "slider", "checkbox"):
            view.description = label
        elif role == "text":
            view.text = label or value or name
        else:
            view.text = label
            if role == "other" and not node.children:
                view.description = name
    return view


def _has_name(node: Node) -> bool:
    """Scroll bars aside, which every text view holds."""
    return bool(node.attributes.get("label")) and not node.attributes.get("value", "").endswith("%")


def _box(node: Node) -> Box | None:
    if not all(node.attributes.get(key) for key in ("x", "y", "width", "height")):
        return None
    x, y = (number(node.attributes[key], f"{key} of a view") for key in "xy")
    width, height = _size(node)
    return Box(x, y, x + width, y + height)


def _size(node: Node) -> tuple[float, float]:
    keys = node.attributes
    return (
        number(keys.get("width") or 0, "the width of a view"),
        number(keys.get("height") or 0, "the height of a view"),
    )
