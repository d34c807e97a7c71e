"""Ready-made RicoSCA: a record of seq2act's TFRecords, or of the paper's JSON with their keys."""

import hashlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.columns import integers, numbers, strings
from data_prep.readers.clean import Cleaned, check_count, clean_screen, clean_text
from data_prep.readers.rico import HEIGHT, WIDTH
from data_prep.readers.subtokens import Vocabulary
from data_prep.screen import Box, Command, Element, Screen

ACTIONS = {2: "click", 3: "input", 4: "swipe", 5: "check", 6: "uncheck", 7: "long click"}

_REAL_TASK_RULE = 5
_REASONING = {0: "extractive", 1: "absolute", 2: "relative", 3: "extractive"}
_PADDING_TYPE = -1
# By seq2act's type id, which numbers Android's widgets alphabetically.
_ROLES = (
    *("other", "button", "checkbox", "checkbox", "input", "icon", "image", "radio"),
    *("other", "dropdown", "switch", "tab", "text", "switch", "image"),
)


def from_record(
    record: Mapping[str, Any], vocabulary: Vocabulary | None, counts: Counter[str]
) -> tuple[Screen, list[Command]]:
    """A screen and its commands, each with the one target that the record gives it."""
    texts = strings(record, "instruction_str")
    rules = integers(record, "instruction_rule_id", len(texts))
    if _REAL_TASK_RULE in rules or "task_id" in record:
        raise UigroundError("is a PixelHelp task; use data=pixelhelp")
    targets = integers(record, "ui_target_id_seq", len(texts))
    verbs = integers(record, "verb_id_seq", len(texts), default=2)
    phrases = _phrases(record, texts, vocabulary)
    screen, kept = screen_of(read_elements(record), "ricosca", counts)
    commands = [
        Command(
            text=clean_text(text),
            targets=(kept[target],) if target in kept else (),
            reasoning=_REASONING.get(rule),
            action=ACTIONS.get(verb, "click"),
            phrase=phrase,
        )
        for text, rule, target, verb, phrase in zip(
            texts, rules, targets, verbs, phrases, strict=True
        )
    ]
    return screen, commands


def read_elements(record: Mapping[str, Any]) -> list[Element | None]:
    """All elements of a record, in Rico's units, with None for padding."""
    texts = strings(record, "ui_obj_str_seq")
    xs = numbers(record, "ui_obj_cord_x_seq", 2 * len(texts))
    ys = numbers(record, "ui_obj_cord_y_seq", 2 * len(texts))
    kinds = integers(record, "ui_obj_type_id_seq", len(texts), default=0)
    clickable = integers(record, "ui_obj_clickable_seq", len(texts), default=1)
    return [
        None
        if kind == _PADDING_TYPE
        else Element(
            text=clean_text(text),
            box=scaled_box(xs[2 * i], ys[2 * i], xs[2 * i + 1], ys[2 * i + 1]),
            role=_ROLES[kind] if 0 <= kind < len(_ROLES) else "other",
            clickable=bool(clickable[i]),
        )
        for i, (text, kind) in enumerate(zip(texts, kinds, strict=True))
    ]


def scaled_box(left: float, top: float, right: float, bottom: float) -> Box:
    """A box in shares of the screen, in Rico's units."""
    return Box(*(round(x, 1) for x in (left * WIDTH, top * HEIGHT, right * WIDTH, bottom * HEIGHT)))


def screen_of(slots: Sequence[Element | None], prefix: str, counts: Counter[str]) -> Cleaned:
    """The screen without its padding. Records carry no id, so it is named after its content."""
    check_count(len(slots))
    real = {index: element for index, element in enumerate(slots) if element is not None}
    content = repr([(element.text, *element.box) for element in real.values()])
    screen_id = f"{prefix}-{hashlib.sha256(content.encode()).hexdigest()[:12]}"
    screen, kept = clean_screen(Screen(screen_id, WIDTH, HEIGHT, tuple(real.values())), counts)
    if not screen.elements:
        raise UigroundError("no element lies on the screen")
    return Cleaned(screen, {slot: kept[i] for i, slot in enumerate(real) if i in kept})


def _phrases(
    record: Mapping[str, Any], texts: list[str], vocabulary: Vocabulary | None
) -> list[str | None]:
    """Each command's object. Spans count subtokens, which are words only when none is rare."""
    if not (
        texts and record.get("obj_desc_position_seq") and record.get("instruction_word_id_seq")
    ):
        return [None] * len(texts)
    spans = integers(record, "obj_desc_position_seq", 2 * len(texts))
    ids = integers(record, "instruction_word_id_seq")
    length = len(ids) // len(texts)
    phrases = []
    for i, text in enumerate(texts):
        own, span = ids[i * length : (i + 1) * length], slice(*spans[2 * i : 2 * i + 2])
        words = text.split() if len(text.split()) == sum(n > 1 for n in own) else []
        phrase = vocabulary.decode(own[span]) if vocabulary else " ".join(words[span])
        phrases.append(clean_text(phrase) or None)
    return phrases
