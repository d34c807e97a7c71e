"""Redresses screens as other tools would have recorded them, to widen a training set.

People describe what they see, but a view hierarchy holds resource ids, padded boxes and views that
draw nothing. So commands are made from `with_named_icons(screen)`, and then learned on
`as_view_hierarchy` of it. Both keep every element's index.
"""

from dataclasses import replace
from random import Random

import numpy as np

from data_prep.commands.natural.icons import ICONS
from data_prep.commands.natural.scene import Scene
from data_prep.commands.natural.wording import join, maybe
from data_prep.screen import Box, Container, Element, Screen

# Where Android's conventions put an icon.
_TOP_LEFT = ("back", "back", "menu", "menu", "close", "logo")
_TOP_RIGHT = (
    *("search", "search", "more options", "more options", "share", "settings", "add", "cart"),
    *("refresh", "filter", "close", "done", "edit", "favorite", "info", "notifications"),
)
_ROW_END = (
    "chevron",
    "chevron",
    "more options",
    "expand",
    "favorite",
    "download",
    "info",
    "delete",
)

_PLAIN_IDS = {
    "icon": (
        "icon",
        "icon",
        "image",
        "image view",
        "item icon",
        "button",
        "img",
        "tab icon",
        "home",
    ),
    "picture": ("image", "image view", "thumbnail", "photo", "item image", "thumb", "cover", "img"),
    "toggle": ("checkbox", "check", "toggle", "switch widget", "radio", "select"),
    "input": ("edit text", "input", "text", "value", "field"),
    "text": ("title", "text view", "label", "text", "name", "item title", "summary", "description"),
    "button": ("button", "btn", "action button", "button1"),
}
_PREFIXES = ("action", "menu", "menu item", "button", "btn", "iv", "image", "ic", "toolbar", "nav")
_SUFFIXES = ("button", "icon", "image", "image view", "btn", "item")
_UNSEEN_IDS = ("", "", "divider", "separator", "shadow", "background", "overlay", "view", "line")


def with_named_icons(screen: Screen, rng: Random) -> Screen:
    """Gives about half of the nameless icons a meaning that suits their place."""
    scene, elements = Scene(screen), list(screen.elements)
    for index in np.flatnonzero(scene.of_kind("icon")).tolist():
        if elements[index].text or rng.random() < 0.5:
            continue
        x, y = scene.x[index] / screen.width, scene.y[index] / screen.height
        repeats = np.flatnonzero(scene.alike[index] & scene.same_column[index]).tolist()
        label, named = rng.choice(rng.choice(ICONS).labels), [index]
        if y < 0.12 and not 0.15 < x < 0.6:
            label = rng.choice(_TOP_LEFT if x < 0.5 else _TOP_RIGHT)
        elif x > 0.8 and len(repeats) > 2:
            label, named = rng.choice(_ROW_END), repeats
        elif x > 0.8 and y > 0.8 and len(repeats) == 1 and rng.random() < 0.5:
            label = "add"
        for other in named:
            if not elements[other].text:
                elements[other] = replace(elements[other], text=label, described=True)
    return replace(screen, elements=tuple(elements))


def as_view_hierarchy(screen: Screen, rng: Random, covered: Screen | None = None) -> Screen:
    """`covered` is a page that lies unseen beneath, as one does under a drawer or dialog."""
    scene = Scene(screen)
    # Repeats of one view share their id, class and padding.
    seeds = [rng.random() for _ in screen.elements]
    twins = scene.alike | np.eye(len(seeds), dtype=bool)
    elements = [_view(scene, i, Random(seeds[row.argmax()]), rng) for i, row in enumerate(twins)]
    elements += _unseen_views(scene, rng)
    containers = screen.containers
    if covered is not None:
        beneath = as_view_hierarchy(covered, rng).elements[: rng.randint(5, 20)]
        elements += [replace(e, container=_after(containers, e.container)) for e in beneath]
        containers += tuple(
            replace(c, parent=_after(containers, c.parent)) for c in covered.containers
        )
    if rng.random() < 0.6:
        elements = [replace(e, clickable=e.role not in ("text", "other")) for e in elements]
    return replace(screen, elements=tuple(elements), containers=containers)


def _after(containers: tuple[Container, ...], index: int | None) -> int | None:
    return None if index is None else len(containers) + index


def _view(scene: Scene, index: int, style: Random, rng: Random) -> Element:
    element, kind = scene.elements[index], scene.kind(index)
    if kind not in _PLAIN_IDS:
        return element
    plain_id = maybe(style, 0.8, *_PLAIN_IDS[kind])
    box, role = _padded(scene, index, style), element.role
    if kind in ("icon", "picture"):
        role = style.choices(
            ("icon", "image", "other"), (7, 2, 1) if kind == "icon" else (1, 8, 1)
        )[0]
    elif kind == "button" and style.random() < 0.4:
        role = "text"
    elif kind == "toggle" and style.random() < 0.15:
        role = "icon"
    if scene.drawn[index]:
        own_id = join(maybe(rng, 0.3, *scene.words[index]), plain_id)
        return replace(element, box=box, role=role, hint=element.hint or own_id)

    text, label = element.text, scene.label_of(index)
    if (icon := scene.icons[index]) is not None:
        text = rng.choice(icon.labels[:4])
    elif not text and label is not None and style.random() < 0.25:
        text = " ".join(scene.words[label][:2])
    resource_id = rng.choice(
        (join(style.choice(_PREFIXES), text), join(text, style.choice(_SUFFIXES)))
    )
    if not text or style.random() < 0.25:
        text, hint = plain_id, ""
    else:
        text, hint = style.choice(((text, resource_id), (text, plain_id), (resource_id, "")))
    return replace(element, text=text, hint=hint, described=bool(text), box=box, role=role)


def _padded(scene: Scene, index: int, style: Random) -> Box:
    left, top, right, bottom = scene.elements[index].box
    screen = scene.screen
    if scene.kind(index) == "text" and style.random() < 0.45:
        room = min(scene.distances("right", index).min(), screen.width - right)
        right += max(room - 0.3 * scene.unit, 0)
    margin = style.choice((0, 0, 0.1, 0.25)) * min(scene.unit, bottom - top)
    corners = np.array([left - margin, top - margin, right + margin, bottom + margin])
    return Box(*corners.clip(0, [screen.width, screen.height] * 2).tolist())


def _unseen_views(scene: Scene, rng: Random) -> list[Element]:
    width, height = scene.screen.width, scene.screen.height
    views = []
    if rng.random() < 0.6:
        views.append(("status bar background", "other", Box(0, 0, width, 0.033 * height)))
        views.append(("navigation bar background", "other", Box(0, 0.934 * height, width, height)))
    if rng.random() < 0.3:
        role = rng.choice(("other", "other", "image"))
        views.append((rng.choice(_UNSEEN_IDS), role, Box(0, 0.033 * height, width, 0.934 * height)))
    for element in rng.sample(scene.elements, min(rng.randint(0, 4), len(scene.elements))):
        y = min(element.box.bottom + 0.2 * scene.unit, 0.99 * height)
        line = Box(0, y, width, y + height / 640)
        views.append(
            (rng.choice(_UNSEEN_IDS), "other", line if rng.random() < 0.7 else element.box)
        )
    return [Element(text, box, role, False, bool(text)) for text, role, box in views]
