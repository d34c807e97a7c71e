"""Telling a sentence that needed nothing more from one that the mapper could not carry out."""

from grounding.mapper.envs.contract import Widget
from grounding.mapper.rules.episode import Move
from grounding.mapper.rules.mentions import mentions
from grounding.mapper.rules.reading import Reading
from grounding.mapper.rules.rewards import wants_tick
from grounding.mapper.rules.text import TRAVELLING, VERBS, Sentence, bits
from grounding.mapper.world.atlas import Atlas

_ACTING = TRAVELLING | {"choose", "click", "select", "check", "mark", "tick", "enable", "clear"}
_PRESSED = ("item", "button")
_OBJECTS = ("a", "all", "as", "it", "my", "the", "this", "to", "your")


def unfinished(reading: Reading, null: Move) -> str | None:
    """Why a sentence is not done when the null command takes its last words, or None if it is.

    It is not if a step of its menu path, or the name or text after an imperative, went unused. A
    name needs no command if it is the open window's, or that of a setting which is in sight.
    """
    sentence, state = reading.sentences[null.sentence], null.before
    settled = {state.window, *(text for w in state.elements for text in (w.hint, w.value))}
    settled |= {
        w.text for w in state.elements if w.enabled and (w.checked or w.role not in _PRESSED)
    }
    settled -= {w.text for w in state.elements if _to_be_ticked(sentence, w)}
    done = null.used
    for label in settled:
        done |= _named(sentence, label)
    for start, stop in _names(sentence):
        if not done & (name := bits(start, stop)):
            quoted = f'"{sentence.quote(start, stop)}"'
            for widget in state.elements:
                if _named(sentence, widget.text) & name:
                    return f"{quoted} {_obstacle(reading, widget)}"
            return f"found no {quoted} in or beyond {state.window}"
    for value in sentence.dictated:
        if not (null.used & value.words or sentence.words[value.words.bit_length() - 1].aside):
            return f'found no field for "{value.text}" in {state.window}'
    return None


def forbidden(atlas: Atlas, sentence: Sentence) -> str | None:
    """Why a sentence such as "Save the document" is not tried: its verb is a denied command."""
    said = sentence.text.casefold().replace(".", " ").split()
    for widget in (atlas.widgets[atlas.widget_numbers[key]] for key in sorted(atlas.denied)):
        label = widget.text.rstrip(".…").casefold().split()
        # "Close the dialog" does not mean File > Close, nor "Print ranges are ..." File > Print.
        meant = said == label or any(said[: len(label) + 1] == [*label, w] for w in _OBJECTS)
        if meant and "menu" in widget.kind and " ".join(label) not in VERBS:
            return f'"{widget.text}" is on the deny-list'
    return None


def _to_be_ticked(sentence: Sentence, widget: Widget) -> bool:
    """Whether a check box that the sentence names is not as it asks."""
    return widget.role == "checkbox" and any(
        widget.checked != wants_tick(sentence, mention)
        for mention in mentions(sentence, widget.text)
        if mention.whole and mention.coverage == 1
    )


def _named(sentence: Sentence, label: str) -> int:
    """The words that are all of a name, and at least half of `label`."""
    words = 0
    for mention in mentions(sentence, label):
        words |= bits(*mention[:2]) if mention.whole and mention.coverage >= 0.5 else 0
    return words


def _obstacle(reading: Reading, widget: Widget) -> str:
    if widget.key in reading.atlas.denied:
        return "is on the deny-list"
    return "is in sight, but not known to do anything" if widget.enabled else "is disabled"


def _names(sentence: Sentence) -> list[tuple[int, int]]:
    words, names = sentence.words, []
    for start, word in enumerate(words):
        if word.aside or not sentence.instructs or not start:
            continue
        verb = start - 1 - (start > 1 and words[start - 1].form == "the")
        is_object = words[verb].is_verb and word.verb in _ACTING and (word.capital or word.quoted)
        if word.stepped or is_object:
            stop = start + 1
            while stop < len(words) and not words[stop].parted and _goes_on(sentence, stop):
                stop += 1
            names.append((start, stop))
    return names


def _goes_on(sentence: Sentence, index: int) -> bool:
    """Whether a word belongs to the name before it, as "of" does in "Table of Contents"."""
    word, *after = sentence.words[index : index + 2]
    joins = word.form in ("of", "and") and any(w.capital and not w.parted for w in after)
    return word.capital or word.quoted or joins
