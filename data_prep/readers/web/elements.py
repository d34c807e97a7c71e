"""From an item that the page's script lists to an element."""

import re
from functools import lru_cache
from typing import Any

from data_prep.readers.clean import PASSWORD, clean_text, id_words
from data_prep.roles import canonical_role
from data_prep.screen import Box, Element, ElementState

_ICON_PIXELS = 64
_UNKNOWN = ElementState()
_WORD = re.compile(r"\w+")

# Pages repeat their texts, column headers above all.
_clean = lru_cache(maxsize=1024)(clean_text)


def to_element(item: dict[str, Any], box: Box, container: int | None) -> Element | None:
    """None for text that has nothing to read and takes no tap."""
    role, clickable = canonical_role(item["role"]), "clickable" in item
    shown, label = _clean(item.get("text", "")), _clean(item.get("label", ""))
    state = _state(item["state"]) if "state" in item else _UNKNOWN
    if not shown and role in ("button", "link", "image", "text"):
        if role == "text" and not clickable:
            return None
        role = "icon" if max(box.width, box.height) <= _ICON_PIXELS else role
    text, described, hint = _best(_names(item, shown, label, state))
    return Element(
        text,
        box,
        role,
        clickable,
        described,
        hint,
        label=label,
        container=container,
        column=item.get("column"),
        column_header=_clean(item.get("header", "")),
        state=state,
    )


def _state(given: dict[str, Any]) -> ElementState:
    if value := given.get("value"):
        given["value"] = clean_text(value)
    return ElementState(**given)


def _names(
    item: dict[str, Any], shown: str, label: str, state: ElementState
) -> list[tuple[str, bool]]:
    """Its names, best first, each with whether it is a description that is not drawn on it."""
    names = [(shown, False), (label, True)]
    for key in ("name", "placeholder", "tooltip", "icon"):
        if key in item:
            names.append((_clean(item[key]), key != "placeholder"))
    if "secret" in item and not any(name for name, _ in names):
        names.append((PASSWORD, True))
    names = [name for name in names if name[0]]
    if len(names) > 1:
        # A sign such as "×" that is described as "Close" is asked for by the word.
        names.sort(key=lambda name: not _WORD.search(name[0]))
    if "identifier" in item:
        names.append((id_words(item["identifier"]), True))
    if item["role"] == "combobox" and state.value and "typed" not in item:
        # What was chosen, unlike what was typed, is a hint. It is never the name.
        names = [*(names or [(_clean(item.get("header", "")), True)]), (state.value, False)]
    return names


def _best(names: list[tuple[str, bool]]) -> tuple[str, bool, str]:
    """The first name, whether it is a description, and those of the rest that add words to it."""
    text, described = names[0] if names else ("", False)
    further: list[str] = []
    for other, _ in names[1:]:
        said, words = _words(" ".join([text, *further])), _words(other)
        if other and other != text and not (words and words <= said):
            further.append(other)
    return text, described, " ".join(further)


def _words(text: str) -> set[str]:
    return set(_WORD.findall(text.casefold()))
