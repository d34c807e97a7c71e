"""Fields: what names them, what they hold, and the passwords that are never read."""

from dataclasses import replace
from itertools import pairwise

from data_prep.readers.clean import clean_text, id_words, is_password
from data_prep.readers.devices.views import View, walk
from data_prep.screen import Box

_LABEL_WORDS = 8


def drop_echoes(roots: list[View]) -> None:
    """Web views and Compose repeat what was typed in a field's children, or in its description."""
    for view in walk(roots):
        if not (typed := clean_text(view.typed or "")) or typed == clean_text(view.placeholder):
            continue
        for part in walk([view]):
            if part is not view and part.typed:
                continue
            if clean_text(part.text) == typed or is_password(part.text):
                part.text, part.visible = "", part is view and part.visible
            description = clean_text(part.description)
            if (description == typed and not view.may_be_hint) or (
                view.secret and typed in description
            ):
                part.description = part.label = ""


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
