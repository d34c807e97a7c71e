"""PixelHelp: whole tasks as seq2act stores them, and the paper's JSON of single steps."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.columns import integers, strings
from data_prep.io.text import number
from data_prep.readers.clean import clean_text
from data_prep.readers.screen_json import fields, string
from data_prep.readers.seq2act import ACTIONS, read_elements, scaled_box, screen_of
from data_prep.readers.subtokens import VOCABULARY_FILE, Vocabulary
from data_prep.screen import Command, Element, Example
from data_prep.steps import Step

# What RicoSCA's commands would say before the object.
_OPENINGS = {"input": "type in", "swipe": "scroll to"}
_SIDES = ("x0", "y0", "x1", "y1")


def from_task(
    record: Mapping[str, Any],
    vocabulary: Vocabulary | None,
    counts: Counter[str],
    extractor: Callable[[str], Sequence[Step]] | None = None,
) -> Iterator[Example]:
    """The steps of a task, each as a verb and its object on that step's own screen.

    With an `extractor`, the n-th step that it finds goes with the n-th screen. Any cleverer
    pairing would have to look at the answers.
    """
    instructions = strings(record, "instruction_str")
    if len(instructions) != 1:
        raise UigroundError("is not one PixelHelp task; for RicoSCA use data=ricosca")
    targets = integers(record, "ui_target_id_seq")
    verbs = integers(record, "verb_id_seq", len(targets))
    slots = read_elements(record)
    if not targets or len(slots) % len(targets):
        raise UigroundError(f"its {len(slots)} elements do not divide among {len(targets)} steps")
    size = len(slots) // len(targets)
    found = extractor(instructions[0]) if extractor else []
    if extractor and len(found) != len(targets):
        counts["tasks cut into more or fewer steps than they have screens"] += 1
    phrases = [None] * len(targets) if extractor else _phrases(record, len(targets), vocabulary)
    for step, phrase in enumerate(phrases):
        action = ACTIONS.get(verbs[step])
        if action is None or phrase == "":
            counts["steps that name no element dropped"] += 1
            continue
        if step < len(found):
            text, action = found[step].command, found[step].action
            phrase = clean_text(found[step].phrase) or None
        elif phrase:
            text = f"{_OPENINGS.get(action, action)} {phrase}"
        else:
            text = instructions[0]
            counts["steps without a span, given their whole instruction"] += 1
        screen, kept = screen_of(slots[step * size : (step + 1) * size], "pixelhelp", counts)
        target = (kept[targets[step]],) if targets[step] in kept else ()
        yield Example(screen, Command(clean_text(text), target, action=action, phrase=phrase))


def from_step(value: Any, counts: Counter[str]) -> Example:
    """One entry of the paper's `parsed_pixel_help.json`."""
    step = fields(value, "the step", "instruction", "labels", "ui_elements")
    keyed = fields(step["ui_elements"], '"ui_elements"')
    listed = {key: keyed[key] for key in sorted(keyed, key=lambda key: (len(key), key))}
    entries = [fields(entry, f"element {key}", *_SIDES) for key, entry in listed.items()]
    sides = [[number(entry[side], f'"{side}"') for side in _SIDES] for entry in entries]
    # The paper's code hands these numbers to LayoutLM as they are, which takes 0 to 1000.
    scale = 1000 if any(x > 2 for box in sides for x in box) else 1
    elements = [
        Element(string(entry.get("text"), '"text"'), scaled_box(*(x / scale for x in box)))
        for entry, box in zip(entries, sides, strict=True)
    ]
    screen, kept = screen_of(elements, "pixelhelp", counts)
    [label] = integers(step, "labels", 1)
    target = [kept[i] for i, key in enumerate(listed) if key == str(label) and i in kept]
    return Example(screen, Command(string(step["instruction"], '"instruction"'), tuple(target)))


def _phrases(
    record: Mapping[str, Any], steps: int, vocabulary: Vocabulary | None
) -> list[str | None]:
    """Each step's object: empty where it has none, None where the record holds no spans."""
    if not record.get("obj_desc_position_seq"):
        return [None] * steps
    if vocabulary is None:
        raise UigroundError(f"cutting it into steps needs data.vocab=PATH/{VOCABULARY_FILE}")
    ids = [i for i in integers(record, "instruction_word_id_seq") if i]
    spans = integers(record, "obj_desc_position_seq", 2 * steps)
    return [
        clean_text(vocabulary.decode(ids[start:end]))
        for start, end in zip(spans[::2], spans[1::2], strict=True)
    ]
