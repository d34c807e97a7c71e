"""What the readers of phone screens share in finding containers, and in naming them."""

import re
from dataclasses import replace
from functools import lru_cache

from data_prep.readers.clean import id_words
from data_prep.screen import Screen

COUNTED_ONCE = ("dialog", "menu", "toolbar", "navigation")
"""Roles that several wrappers of one thing, each directly in the last, are often marked with."""
_NAMED_BY_FIRST_TEXT = ("dialog", "toolbar", "item", "row", "card")

# Each role with the endings of its Android classes, and its usual resource ids. The ids matter
# because uiautomator reports most library classes as the plain layouts that they extend.
_ANDROID = (
    ("dialog", "Dialog|DialogLayout", "parent panel|(design )?bottom sheet|grant dialog"),
    ("menu", "MenuDropDownListView|ExpandedMenuView", ""),
    (
        "navigation",
        "TabWidget|TabLayout|NavigationView|NavigationRailView|NavigationBarView",
        r"(\w+ )?(tabs|tab ?bar|tab layout)|(bottom )?nav(igation)?( view| bar| rail)?",
    ),
    (
        "toolbar",
        "Toolbar|ActionBarView|AppBar",
        r"(\w+ )?tool ?bar|(top |bottom )?(action|app) ?bar",
    ),
    ("table", "TableLayout", ""),
    ("row", "TableRow", ""),
    ("list", "ListView|GridView|RecyclerView", ""),
    ("card", "CardView", ""),
    ("section", "RadioGroup|SelectableGroup", ""),
)


@lru_cache(maxsize=4096)
def android_container(class_name: str, resource_id: str = "") -> str:
    """The member of `CONTAINER_ROLES` that an Android view with children is, or nothing."""
    for role, classes, _ in _ANDROID:
        if re.search(f"(?:{classes})$", class_name):
            return role
    words = id_words(resource_id)
    return next((role for role, _, ids in _ANDROID if words and re.fullmatch(ids, words)), "")


def with_named_containers(screen: Screen) -> Screen:
    """Name each nameless dialog, toolbar, item, row and card by the first text drawn in it."""
    first: dict[int, str] = {}
    for element in screen.elements:
        index = element.container
        if element.role != "text" or not element.text:
            continue
        while index is not None and index not in first:
            first[index] = element.text
            index = screen.containers[index].parent
    containers = (
        replace(c, name=c.name or first.get(i, "")) if c.role in _NAMED_BY_FIRST_TEXT else c
        for i, c in enumerate(screen.containers)
    )
    return replace(screen, containers=tuple(containers))
