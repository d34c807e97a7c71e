"""What every screen goes through before a model sees it: sound boxes, plain text, a size limit."""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from data_prep.errors import UigroundError
from data_prep.io.text import MAX_DEPTH, MAX_NODES
from data_prep.screen import CONTAINER_ROLES, Box, Screen

MAX_ELEMENTS = 5000
MAX_SIDE = 10_000_000
PASSWORD = "password"
"""The name of a password field that has no other."""

# Terminal colours, controls, lone surrogates, icon fonts' private characters, invisible marks.
_NOT_TEXT = re.compile(
    "\x1b\\[[0-9;]*m|"
    "[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069"
    "\ud800-\uf8ff\ufeff\ufffc\ufffe\uffff\U000f0000-\U0010ffff]"
)
PASSWORD_NAME = re.compile(
    r"pass ?(wor[dt]|code|phrase|wd)|\b(pwd|pin)\b(?! ?code)|\bpass\d?$|one time code|kennwort"
    r"|mot de passe|contraseña|\bsenha|wachtwoord|lösenord|hasło|пароль"
    r"|密码|密碼|パスワード|비밀번호",
    re.IGNORECASE,
)
"""The names of fields that hold a password. The web reader's script uses this pattern too."""
_MASKED = re.compile("[•●∙⦁*]{2,}.?|[•●]")


class Cleaned(NamedTuple):
    screen: Screen
    kept: dict[int, int]
    """The new index of each element that was kept, by its old one."""


def clean_screen(screen: Screen, counts: Counter[str] | None = None) -> Cleaned:
    """Repair or drop unsound boxes, adding one to `counts` under the reason for each.

    Containers that hold no element go too, and the others are numbered again.
    """
    counts = Counter() if counts is None else counts
    if not (0 < screen.width <= MAX_SIDE and 0 < screen.height <= MAX_SIDE):
        raise UigroundError(f"a screen cannot measure {screen.width:g} by {screen.height:g}")
    check_count(len(screen.elements))
    check_structure(screen)
    elements, kept = [], dict[int, int]()
    for index, element in enumerate(screen.elements):
        # In a screen built by hand, a box may be a plain tuple or list.
        given = element.box if isinstance(element.box, Box) else Box(*element.box)
        box = repair_box(given, screen.width, screen.height, counts)
        if box is not None:
            kept[index] = len(kept)
            elements.append(element if box is element.box else replace(element, box=box))
    return Cleaned(_without_empty_containers(replace(screen, elements=tuple(elements))), kept)


def check_structure(screen: Screen) -> None:
    """Refuse containers that do not form a tree, and elements that lie in none of them."""
    if len(screen.containers) > MAX_NODES:
        raise UigroundError(f"more containers than the limit of {MAX_NODES:,}")
    depths: list[int] = []
    for index, container in enumerate(screen.containers):
        if container.role not in CONTAINER_ROLES:
            raise UigroundError(
                f"the role of container {index} is {container.role[:40]!r}, "
                f"which is not one of {', '.join(CONTAINER_ROLES)}"
            )
        if container.parent is not None and container.parent not in range(index):
            raise UigroundError(
                f"the parent of container {index} is {container.parent}, "
                "which is not an earlier container"
            )
        depths.append(1 if container.parent is None else depths[container.parent] + 1)
        if depths[-1] > MAX_DEPTH:
            raise UigroundError(f"containers nested deeper than the limit of {MAX_DEPTH} levels")
    for index, element in enumerate(screen.elements):
        if element.container is not None and element.container not in range(len(depths)):
            raise UigroundError(
                f"element {index} lies in container {element.container}, "
                f"but the screen has {len(depths)}, numbered from 0"
            )
        if element.column is not None and element.column not in range(MAX_NODES):
            raise UigroundError(f"the column of element {index} is not from 0 to {MAX_NODES - 1:,}")


def _without_empty_containers(screen: Screen) -> Screen:
    used = {element.container for element in screen.elements}
    for index in reversed(range(len(screen.containers))):
        if index in used:
            used.add(screen.containers[index].parent)
    old = [index for index in range(len(screen.containers)) if index in used]
    if len(old) == len(screen.containers):
        return screen
    new: dict[int | None, int] = {index: number for number, index in enumerate(old)}
    containers = (screen.containers[index] for index in old)
    return replace(
        screen,
        elements=tuple(replace(e, container=new.get(e.container)) for e in screen.elements),
        containers=tuple(replace(c, parent=new.get(c.parent)) for c in containers),
    )


def check_count(elements: int) -> None:
    if elements > MAX_ELEMENTS:
        raise UigroundError(f"more elements than the limit of {MAX_ELEMENTS:,} a screen")


def repair_box(box: Box, width: float, height: float, counts: Counter[str]) -> Box | None:
    """The part of `box` that lies on the screen, with its corners in order; None if none does."""
    left, top, right, bottom = box
    if 0 <= left < right <= width and 0 <= top < bottom <= height:
        return box
    if not all(map(math.isfinite, box)) or left == right or top == bottom:
        counts["empty boxes dropped"] += 1
        return None
    ordered = Box(min(left, right), min(top, bottom), max(left, right), max(top, bottom))
    inside = Box(
        max(ordered.left, 0),
        max(ordered.top, 0),
        min(ordered.right, width),
        min(ordered.bottom, height),
    )
    if inside.width <= 0 or inside.height <= 0:
        counts["off-screen boxes dropped"] += 1
        return None
    counts["inverted boxes repaired" if ordered != box else "boxes clipped to the screen"] += 1
    return inside


def clean_text(text: str) -> str:
    """One line of composed text, without the characters that nobody could type or say."""
    return " ".join(unicodedata.normalize("NFC", _NOT_TEXT.sub("", text)).split())


def id_words(identifier: str) -> str:
    """A resource id as words: `com.app:id/btnSend_now` gives `btn send now`."""
    name = clean_text(identifier).rsplit("/", 1)[-1]
    spaced = re.sub(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[-_.:$]+", " ", name)
    return " ".join(spaced.lower().split())


def is_password(typed: str, *names: str) -> bool:
    """For a field without a flag: whether it shows dots, or its names ask for a password."""
    return bool(_MASKED.fullmatch(typed) or any(map(PASSWORD_NAME.search, names)))


def describe_counts(counts: Counter[str]) -> str:
    return "; ".join(f"{reason}: {count}" for reason, count in sorted(counts.items()))
