"""Fields: what names them, what they hold, and the passwords that are never read."""

from dataclasses import replace
from itertools import pairwise

from data_prep.readers.clean import clean_text, id_words, is_password
from data_prep.readers.devices.views import View, walk
from data_prep.screen import Box

_LABEL_WORDS = 8


def drop_echoes(roots: list[View]) -> None:
    """Web views and Compose repeat what was typed in a field's children, wrappers and names."""
    for view in walk(roots):
        if not (typed := clean_text(view.typed or "")) or typed == clean_text(view.placeholder):
            continue
        parts = [part for part in walk([view]) if part is view or not part.typed]
        for part in parts:
            if clean_text(part.text) == typed or is_password(part.text):
                part.text, part.visible = "", part is view and part.visible
        if view.may_be_hint and not view.secret:
            continue
        names = view.placeholder, view.description, id_words(view.identifier)
        view.secret |= is_password(typed, *names)
        for part in filter(None, [*parts, view.parent, view.parent and view.parent.parent]):
            part.description = _without(part.description, typed, view.secret)
            part.label = _without(part.label, typed, view.secret)
            if part.role == "other":
                part.text = _without(part.text, typed, view.secret)


def _without(name: str, typed: str, secret: bool) -> str:
    """A name such as "Email, ann@example.com" without the part that was typed."""
    if typed not in (marked := clean_text(name)):
        return name
    parts = marked.replace(typed, "\0").split(", ")
    kept = (part for part in parts if part != "\0" and not (secret and "\0" in part))
    return ", ".join(kept).replace("\0", typed)


def settle(views: list[View]) -> None:
    """Give the fields among the chosen views their labels and values."""
    for before, view in pairwise(views):
        if view.role in ("input", "dropdown", "slider") and _is_label(before, view):
            view.label = view.label or before.name
    for view in views:
        if view.typed is None:
            continue
        typed = clean_text(view.typed)
        # Some dumps have no flag for passwords, and none has one while a password is shown.
        names = view.name, view.description, view.label, id_words(view.identifier)
        view.secret |= is_password(typed, *names)
        if view.secret:
            view.typed, view.state = "", replace(view.state, value=None)
        elif typed in (clean_text(view.placeholder), ""):
            view.typed, view.state = "", replace(view.state, value="")
        else:
            view.state = replace(view.state, value=typed)


def _is_label(text: View, field: View) -> bool:
    """Dumps do not link a label to its field, so it is the text just above or left of it."""
    if text.role != "text" or not (text.box and field.box and text.origin) or text.origin.clickable:
        return False
    return 0 < len(text.name.split()) <= _LABEL_WORDS and _leads(text.box, field.box)


def _leads(label: Box, field: Box) -> bool:
    beside = field.top < label.centre[1] < field.bottom and label.right <= field.left + 2
    gap, line = field.top - label.bottom, min(label.height, field.height)
    return beside or (-line / 4 <= gap <= line * 0.75 and abs(label.left - field.left) <= line)
