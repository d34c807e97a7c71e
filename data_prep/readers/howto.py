"""AndroidHowTo: a record is one annotator's steps for one instruction."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from data_prep.errors import UigroundError
from data_prep.io.columns import integers, strings
from data_prep.readers.seq2act import ACTIONS
from data_prep.readers.subtokens import Vocabulary
from data_prep.steps import Mark, Span, in_order, trimmed

_SPANS = ("verb_str_position_seq", "obj_desc_position_seq", "input_str_position_seq")


def from_record(record: Mapping[str, Any], vocabulary: Vocabulary) -> tuple[str, tuple[Mark, ...]]:
    """The instruction and its steps."""
    if "ui_obj_str_seq" in record:
        raise UigroundError("has a screen, unlike AndroidHowTo; use data=ricosca or data=pixelhelp")
    [text] = strings(record, "instruction_str", 1)
    ids = tuple(i for i in integers(record, "instruction_word_id_seq") if i)
    if vocabulary.decode(ids) != text:
        raise UigroundError("its subtokens do not spell its text; is data.vocab the right file?")
    verbs = integers(record, "verb_id_seq")

    def spans(key: str) -> list[Span | None]:
        places = integers(record, key, 2 * len(verbs))
        if not all(0 <= place <= len(ids) for place in places):
            raise UigroundError(f'"{key}" points outside the instruction')
        offsets = [_length(vocabulary, ids[:place]) for place in places]
        return [trimmed(text, *span) for span in zip(offsets[::2], offsets[1::2], strict=True)]

    actions = [ACTIONS.get(verb, "other") for verb in verbs]
    return text, in_order(list(map(Mark, actions, *map(spans, _SPANS))))


@lru_cache(maxsize=2**14)
def _length(vocabulary: Vocabulary, ids: tuple[int, ...]) -> int:
    return len(vocabulary.decode(ids))
