"""Which elements a person means by an index, a text or a box."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches

from data_prep.errors import UigroundError
from data_prep.readers.clean import clean_text, id_words
from data_prep.readers.labels.table import SIDES
from data_prep.screen import Box, Screen

_INDEX = re.compile(r"'?(0|[1-9][0-9]{0,8})(?:[.,]0+)?")
_NUMBER = r"-?[0-9]{1,9}(?:\.[0-9]+)?"
_BOX = re.compile(r"[\s\[(]*" + r"[\s,;|\[\]()]+".join([f"({_NUMBER})"] * 4) + r"[\s\])]*")
_PREFIX = re.compile(r"(index|text|box) ?: ?(.+)|#([0-9]+)", re.IGNORECASE)
_IDENTIFIER = re.compile(r"([\w.]+:id/)?[^\W\d][\w.:$-]*")
_TYPED_ALIKE = str.maketrans("‘’“”‐‑–—", "''\"\"----")


def find_targets(cells: Mapping[str, str], screen: Screen) -> list[int]:
    """The elements that a row names, in all of its target columns that are filled."""
    cells = {key: clean_text(cell) for key, cell in cells.items()}
    if any(side in cells for side in SIDES):
        cells.setdefault("box", " ".join(cells.get(side, "").replace(",", ".") for side in SIDES))
    if cells.get("target"):
        cells.pop("text", None)  # beside a target, it is more likely the text to type
    finders = {"target": _by_any, **_FINDERS}
    found = {kind: find(cells[kind], screen) for kind, find in finders.items() if cells.get(kind)}
    if not found:
        raise UigroundError("the target is empty")
    if agreed := set.intersection(*map(set, found.values())):
        return sorted(agreed)
    each = (f"the {kind} means element {indices[0]}" for kind, indices in found.items())
    raise UigroundError(f"{' but '.join(each)}; correct one, or rename its column")


def _by_any(target: str, screen: Screen) -> list[int]:
    named = _named(target, screen)
    if prefixed := _PREFIX.fullmatch(target):
        others = [str(i) for i in range(len(screen.elements)) if i not in named]
        if named and prefixed[3] in others:
            raise _both(target, prefixed[3], named[0], screen)
        if named:
            return named
        return _FINDERS[(prefixed[1] or "index").lower()](prefixed[2] or prefixed[3], screen)
    if index := _INDEX.fullmatch(target):
        named = named or _named(index[1], screen)
        if named and int(index[1]) not in named and int(index[1]) < len(screen.elements):
            raise _both(target, index[1], named[0], screen)
        return named or _by_index(target, screen)
    if named:
        return named
    return _by_box(target, screen) if _BOX.fullmatch(target) else _by_text(target, screen)


def _both(target: str, index: str, named: int, screen: Screen) -> UigroundError:
    return UigroundError(
        f"the target {target} is both an index and the text of element {named}; "
        f"write index:{index} or text:{screen.elements[named].text}"
    )


def _by_index(target: str, screen: Screen) -> list[int]:
    index = _INDEX.fullmatch(target)
    if not index or int(index[1]) >= len(screen.elements):
        raise UigroundError(
            f"the target {target} is not an index from 0 to {len(screen.elements) - 1}; "
            "uiground show lists them"
        )
    return [int(index[1])]


def _by_text(target: str, screen: Screen) -> list[int]:
    wanted = {_plain(target), id_words(target) if _IDENTIFIER.fullmatch(target) else ""} - {""}
    found = (
        _named(target, screen)
        or _named(target.strip("\"'“”‘’"), screen)
        or [i for i, e in enumerate(screen.elements) if {_plain(e.hint), _plain(e.text)} & wanted]
    )
    if not found:
        near = get_close_matches(target[:100], [e.text[:100] for e in screen.elements], 1)
        hint = f"; did you mean {near[0]!r}?" if near else "; uiground show lists them"
        raise UigroundError(f"no element has the text {target[:100]!r}{hint}")
    return found


def _by_box(target: str, screen: Screen) -> list[int]:
    """The element with that box; else those inside it, as in a list's row; else the one around."""
    sides = _BOX.fullmatch(target)
    if not sides:
        raise UigroundError(f"the box {target[:100]!r} is not left, top, right, bottom")
    box = Box(*map(float, sides.groups()))
    if box.width <= 0 or box.height <= 0:
        raise UigroundError(f"the box {target} is not in the order left, top, right, bottom")
    boxes = dict(enumerate(element.box for element in screen.elements))
    best = max(box.iou(other) for other in boxes.values())
    if best >= 0.5:
        return [i for i, other in boxes.items() if box.iou(other) == best]
    inside = [i for i, other in boxes.items() if box.overlap(other) >= 0.9 * other.area]
    around = [i for i, other in boxes.items() if box.overlap(other) >= 0.9 * box.area]
    if inside and box.area <= screen.width * screen.height / 4:
        return inside
    if around:
        return [min(around, key=lambda i: boxes[i].area)]
    raise UigroundError(f"no element fits the box {target} (left, top, right, bottom)")


def _named(text: str, screen: Screen) -> list[int]:
    exact = [i for i, element in enumerate(screen.elements) if text and element.text == text]
    wanted = _plain(text)
    return exact or [i for i, e in enumerate(screen.elements) if text and _plain(e.text) == wanted]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().translate(_TYPED_ALIKE)


_FINDERS = {"index": _by_index, "box": _by_box, "text": _by_text}
