"""Appium's page source for iOS."""

import re
from collections import Counter

from data_prep.errors import UigroundError
from data_prep.io.text import number
from data_prep.io.xml_tree import Node
from data_prep.readers.clean import clean_text
from data_prep.readers.views import View, to_screen
from data_prep.roles import CONTROLS, canonical_role
from data_prep.screen import Box, Screen

_FRAMES = ("Application", "Window", "NavigationBar", "Toolbar", "TabBar", "StatusBar", "WebView")


def from_xml(root: Node, screen_id: str, counts: Counter[str]) -> Screen:
    apps = root.children if root.tag == "AppiumAUT" else [root]
    if not apps:
        raise UigroundError("the dump holds no views")
    views = [_tree(app, "") for app in apps]
    if not any(map(_has_box, views)):
        raise UigroundError("no view in the dump has x, y, width and height")
    sizes = (_size(node) for app in apps for node in (app, *app.children))
    width, height = next((size for size in sizes if min(size) > 0), (0.0, 0.0))
    if not width:
        raise UigroundError("neither the application nor a window has a width and height")
    keys = apps[0].attributes
    app = clean_text(keys.get("bundleId") or keys.get("name", ""))
    return to_screen(views, Screen(screen_id, width, height, (), app), counts)


def _tree(node: Node, bar: str) -> View:
    keys = node.attributes
    kind = re.sub("^(XCUIElementType|UIA)", "", keys.get("type") or node.tag)
    role = "input" if kind == "TextView" and not node.children else canonical_role(kind)
    if role == "button" and bar in ("TabBar", "SegmentedControl"):
        role = "tab"
    view = View(
        role=role,
        box=_box(node),
        clickable=role in CONTROLS or role == "item",
        visible=keys.get("visible", "true").lower() not in ("false", "0"),
    )
    label, name, value = (keys.get(key, "") for key in ("label", "name", "value"))
    if kind == "Other" and value.endswith("%") and ", " in label and not node.children:
        view.visible = False  # a scroll bar, which is listed in the user's language but not drawn
    elif kind not in _FRAMES:
        # `name` is the developer's identifier, or a copy of the label where there is none.
        view.identifier = "" if name == label else name
        if role in ("input", "dropdown"):
            view.text, view.description = value, label
            view.placeholder = keys.get("placeholderValue", "")
        elif role in ("image", "icon", "switch", "slider", "checkbox"):
            view.description = label
        elif role == "text":
            view.text = label or value or name
        else:
            view.text = label
            if role == "other" and not node.children:
                view.description = name
    for child in node.children:
        view.children.append(_tree(child, kind if kind != "Other" else bar))
    return view


def _has_box(view: View) -> bool:
    return view.box is not None or any(map(_has_box, view.children))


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
