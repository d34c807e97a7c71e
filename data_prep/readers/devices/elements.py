"""Chooses the views that a person can see or act on, and names them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from data_prep.io.words import words
from data_prep.readers.clean import PASSWORD, check_count, clean_text, id_words, repair_box
from data_prep.readers.devices.views import View
from data_prep.roles import CONTROLS
from data_prep.screen import Box, Element

_PLAIN = ("text", "icon", "image")


def choose(roots: list[View], width: float, height: float, counts: Counter[str]) -> list[View]:
    """Childless copies of the views that become elements, in the tree's order."""
    chooser = _Chooser(width, height, counts)
    views = [view for root in roots for view in chooser.choose(root, inside_clickable=False)]
    check_count(len(views))
    return views


def to_element(view: View, box: Box) -> Element:
    """Name a view by what it shows, else by its description, its label or its identifier."""
    text, description = clean_text(view.text), clean_text(view.description)
    placeholder, label, state = clean_text(view.placeholder), clean_text(view.label), view.state
    names = [(text, False), (placeholder, False), (description, True)]
    # A sign such as "×" that is described as "Close" is asked for by the word.
    names.sort(key=lambda name: not _words(name[0]))
    if view.role == "input" and not view.name:
        names.append((label, True))
    names.append((id_words(view.identifier), True))
    if view.secret:
        names.append((PASSWORD, True))
    elif view.may_be_hint and view.typed and not view.name:
        if not any(name for name, _ in names):
            state = replace(state, value=None)
        names.append((clean_text(view.typed), False))
    names = [name for name in names if name[0]]
    name, described = names[0] if names else ("", False)
    hint = _further_words(name, (other for other, _ in names[1:]))
    return Element(name, box, view.role, view.clickable, described, hint, label=label, state=state)


@dataclass
class _Chooser:
    width: float
    height: float
    counts: Counter[str]

    def choose(self, view: View, inside_clickable: bool) -> list[View]:
        """The views of a subtree that become elements, without their children."""
        passes_taps = inside_clickable or (view.clickable and not self._is_backdrop(view))
        inside: list[View] = []
        for child in view.children:
            inside += self.choose(child, passes_taps)
            check_count(len(inside))
        if not view.visible:
            return inside
        own = replace(view, children=[], clickable=view.clickable or inside_clickable, origin=view)
        if not inside:
            wanted = self._stands_alone(view)
        elif view.role in CONTROLS and (view.clickable or view.name):
            wanted, inside = True, _absorb(own, inside)
        elif (field := _labelled_field(view, inside)) is not None:
            wanted, field.label = False, view.name
        else:
            # A container that only repeats what is inside it would compete with its contents.
            wanted = bool(view.name) and not _words(view.name) <= _said(inside)
            if wanted and len(inside) == 1 and _is_bare_picture(inside[0]):
                picture = inside.pop()
                own.role, own.identifier = picture.role, own.identifier or picture.identifier
            elif view.clickable and not wanted:
                inside = _merge_parts(view, inside)
            if not self._is_backdrop(view):
                _share_state(view, inside)
        own.box = self._sound_box(view) if wanted else None
        if own.box is None:
            return inside
        own.role = self._role(own, own.box, holds_others=bool(inside))
        return [own, *inside]

    def _is_backdrop(self, view: View) -> bool:
        large = view.box is None or view.box.area > self.width * self.height / 2
        return large and view.role != "list"

    def _stands_alone(self, view: View) -> bool:
        if view.name or view.text.strip():
            return True
        if view.role == "list":
            return False
        if view.box and 0 < min(view.box.width, view.box.height) < self._unit / 200:
            return False  # a dividing line
        return view.clickable or view.role in CONTROLS or view.role == "image"

    def _sound_box(self, view: View) -> Box | None:
        if view.box is None:
            self.counts["views without a box dropped"] += 1
            return None
        if view.box.width < 0 or view.box.height < 0:
            # Android inverts the box of a view that is scrolled away: swapping would misplace it.
            self.counts["inverted boxes dropped"] += 1
            return None
        return repair_box(view.box, self.width, self.height, self.counts)

    def _role(self, view: View, box: Box, holds_others: bool) -> str:
        """Dumps call icons images, buttons or plain views, so their shape has to tell."""
        shows_text = bool(clean_text(view.text))
        small = max(box.width, box.height) <= min(self._unit / 6, 1.5 * min(box.width, box.height))
        is_glyph = bool(view.text.strip()) and not shows_text
        vague = view.role in ("other", "text", "image", "button")
        if vague and (is_glyph or (small and not shows_text and not holds_others)):
            return "icon"
        if view.role not in ("other", "list"):
            return view.role
        if holds_others:
            return "item" if view.clickable else "other"
        if shows_text or not view.clickable:
            return "text"
        return "button" if view.name else "other"

    @property
    def _unit(self) -> float:
        return min(self.width, self.height)


def _absorb(control: View, inside: list[View]) -> list[View]:
    """Make one element of a control and its caption, and return what else it holds."""
    caption = next((part for part in inside if part.role not in CONTROLS and part.text), None)
    if caption and not control.name:
        control.text = caption.text
    if caption and control.role == "input":
        control.label = control.label or caption.text
    elif caption and control.role == "dropdown" and control.state.value is None:
        control.state = replace(control.state, value=clean_text(caption.text))
    name = control.name.casefold()
    repeats = [
        part
        for part in inside
        if name and part.name.casefold() == name and part.role in (*_PLAIN, control.role)
    ]
    control.text = control.text or next((part.text for part in repeats if part.text), "")
    gone = set(map(id, repeats))
    return [part for part in inside if id(part) not in gone]


def _merge_parts(container: View, inside: list[View]) -> list[View]:
    """Give the one thing in a clickable container that container's identifier and role."""
    parts = [part for part in inside if not part.is_marker] or inside
    if len(parts) > 1:
        return parts
    part = parts[0]
    part.identifier = part.identifier or container.identifier
    part.clickable = True
    if len(parts) < len(inside) and part.role == "text":
        part.role = "button"
    return parts


def _labelled_field(wrapper: View, inside: list[View]) -> View | None:
    """The field in a wrapper whose text is that field's label, as a `TextInputLayout`'s is."""
    if not clean_text(wrapper.text) or len(inside) > 4:
        return None
    fields = [part for part in inside if part.role == "input"]
    return fields[0] if len(fields) == 1 and fields[0].typed != wrapper.text else None


def _share_state(holder: View, parts: list[View]) -> None:
    """The parts of a row or tab are what is left of it on the screen, so they take its state."""
    state = holder.state
    for part in parts:
        if state.checked is not None and part.state.checked is None and part.role != "input":
            part.state = replace(part.state, checked=state.checked)
        if holder.clickable and state.enabled is False:
            part.state = replace(part.state, enabled=False)
    if holder.clickable and state.focused and holder.role != "list" and parts:
        first = next((part for part in parts if part.name), parts[0])
        first.state = replace(first.state, focused=True)


def _said(views: list[View]) -> set[str]:
    texts = (f"{v.text} {v.description} {v.placeholder} {v.typed or ''}" for v in views)
    return _words(" ".join(texts))


def _is_bare_picture(view: View) -> bool:
    return view.role in ("icon", "image") and not view.name


def _words(text: str) -> set[str]:
    return set(words(text))


def _further_words(name: str, others: Iterable[str]) -> str:
    said, kept = _words(name), []
    for other in others:
        if not _words(other) or not _words(other) <= said:
            kept.append(other)
            said |= _words(other)
    return " ".join(other for other in kept if other != name)
