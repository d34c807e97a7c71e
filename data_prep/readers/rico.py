"""Raw Rico view hierarchies. The candidates are the visible leaves, as in RicoSCA."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.text import number
from data_prep.readers.clean import check_count, clean_screen, clean_text, id_words
from data_prep.roles import canonical_role
from data_prep.screen import Box, Element, Screen

# Rico's coordinates are in these units, whatever the size of the root or the screenshot.
WIDTH, HEIGHT = 1440.0, 2560.0

_Node = dict[str, Any]


def from_json(value: _Node, screen_id: str, counts: Counter[str] | None = None) -> Screen:
    """The screen in a parsed Rico file, or in its bare root node."""
    counts = Counter() if counts is None else counts
    activity = value.get("activity", {"root": value})
    root = activity.get("root") if isinstance(activity, dict) else None
    if not isinstance(root, dict):
        raise UigroundError("holds no view hierarchy")
    elements = []
    for node, clickable in _visible_leaves(root):
        box = _box(node)
        # Android clips a view that was scrolled away until its sides cross.
        if box.width <= 0 or box.height <= 0:
            counts["empty boxes dropped"] += 1
            continue
        elements.append(
            named_element(
                _string(node.get("text")),
                _string(node.get("content-desc")),
                _string(node.get("resource-id")),
                box,
                _role(node),
                clickable,
                placeholder=_string(node.get("text-hint")),
            )
        )
        check_count(len(elements))
    app = _string(value.get("activity_name")).partition("/")[0] or _string(root.get("package"))
    return clean_screen(Screen(screen_id, WIDTH, HEIGHT, tuple(elements), app), counts).screen


def named_element(
    shown: str,
    description: str,
    resource_id: str,
    box: Box,
    role: str,
    clickable: bool,
    placeholder: str = "",
) -> Element:
    """An Android view under its best name, with its other names as the hint."""
    drawn = [clean_text(shown), clean_text(placeholder)]
    names: dict[str, str] = {}
    for name in filter(None, [*drawn, clean_text(description), id_words(resource_id)]):
        names.setdefault(name.lower(), name)
    text, *others = names.values() or [""]
    return Element(text, box, role, clickable, bool(text) and not any(drawn), " ".join(others))


def _visible_leaves(root: _Node) -> Iterator[tuple[_Node, bool]]:
    """Leaves in document order, each with whether a tap on it does anything."""
    stack = [(root, False)]
    while stack:
        node, inherited = stack.pop()
        clickable = inherited or _flag(node.get("clickable")) or _flag(node.get("checkable"))
        listed = node.get("children") or []
        if not isinstance(listed, list):
            raise UigroundError('"children" is not a list')
        children = [child for child in listed if isinstance(child, dict)]
        if children:
            clickable = clickable or "android.widget.ListView" in _classes(node)
            stack.extend((child, clickable) for child in reversed(children))
        elif _flag(node.get("visible-to-user", True)):
            yield node, clickable


def _box(node: _Node) -> Box:
    bounds = node.get("bounds")
    if bounds is None:
        return Box(0, 0, 0, 0)
    if not isinstance(bounds, list) or len(bounds) != 4:
        raise UigroundError('"bounds" is not [left, top, right, bottom]')
    return Box(*(number(side, 'a side of "bounds"') for side in bounds))


def _classes(node: _Node) -> list[str]:
    """The view's class, then the classes that it inherits from."""
    ancestors = node.get("ancestors")
    return [_string(node.get("class")), *map(str, ancestors if isinstance(ancestors, list) else [])]


def _role(node: _Node) -> str:
    # An app's own class may be called anything; the platform class behind it says what it is.
    classes = _classes(node)
    platform = [name for name in classes if name.startswith("android.")]
    roles = map(canonical_role, [*platform, *classes])
    return next((role for role in roles if role != "other"), "other")


def _string(value: Any) -> str:
    if isinstance(value, list):
        value = value[0] if value else None
    return "" if value is None else str(value)


def _flag(value: Any) -> bool:
    return str(value).lower() in ("true", "1")
