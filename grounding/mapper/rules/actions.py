"""The actions (command, word span) that a sentence allows in a state, with their fixed features.

A command is paired with each span that shares a word with its label, and with no words. The null
command takes all the words that are left.
"""

from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np

from grounding.mapper.envs.contract import State, Verb, Widget
from grounding.mapper.rules.mentions import Mention
from grounding.mapper.rules.reading import Reading
from grounding.mapper.rules.text import Sentence, Value, bits
from grounding.mapper.world.atlas import UNTRIED
from grounding.mapper.world.model import NOTHING, usable

BUCKETS = 4096
"""Products such as command × word are hashed into this many weights; the first is never used."""
PRODUCTS = 4
WIDGET_FEATURES = ("focused", "foreground", "checked", "labelled")
SPAN_FEATURES = (
    "spelling",
    "coverage",
    "exact",
    "leading",
    "length",
    "whole name",
    "capital",
    "quoted",
    "in a path",
    "describes",
    "types",
    "types as asked",
)

_CLICKS = (Verb.LEFT_CLICK, Verb.RIGHT_CLICK, Verb.DOUBLE_CLICK)


class Row(NamedTuple):
    """An action with a command."""

    widget: int
    """Its index in the state."""
    verb: Verb
    mention: Mention | None = None
    value: Value | None = None
    gain: float = 0.0

    @property
    def words(self) -> int:
        return (self.mention.words if self.mention else 0) | (self.value.words if self.value else 0)

    @property
    def span(self) -> int:
        """The words that must be unused."""
        own = bits(self.mention.start, self.mention.stop) if self.mention else 0
        return own | (self.value.words if self.value else 0)


class Actions(NamedTuple):
    """Rows that use words come first."""

    rows: list[Row]
    worded: int
    keys: list[str]
    numbers: np.ndarray
    """Each row's widget in the model, or -1."""
    features: np.ndarray
    """(rows, widget features + span features)"""
    products: np.ndarray
    """(rows, PRODUCTS)"""
    gains: np.ndarray
    nexts: np.ndarray
    """The place that the model expects, which is this one if it knows of no other."""
    untried: np.ndarray
    inert: np.ndarray
    """Whether the model expects nothing to happen."""


def list_actions(reading: Reading, index: int, state: State) -> Actions:
    atlas, sentence = reading.atlas, reading.sentences[index]
    place, widgets = atlas.place(state.id), state.elements
    numbers = np.array([atlas.widget_numbers.get(widget.key, -1) for widget in widgets], int)
    outcomes = atlas.expected(place, numbers)
    offered = [i for i, widget in enumerate(widgets) if usable(widget)]
    rows = [row for i in offered for row in _worded(reading, index, i, widgets[i], numbers[i])]
    rows = _without_near_misses(rows, -reading.reward.cost) if reading.settings.dense else rows
    worded, travel = len(rows), -reading.reward.travel(index)[0]
    rows += [Row(i, Verb.LEFT_CLICK, None, None, travel) for i in offered]
    # Other clicks go unsaid only where they are known to lead somewhere of their own.
    own_way = (outcomes >= 0) & (outcomes != place) & (outcomes != outcomes[Verb.LEFT_CLICK])
    own_way &= reading.settings.look_ahead
    rows += [
        Row(i, Verb(verb), None, None, travel)
        for verb, i in np.argwhere(own_way[: len(_CLICKS)]).tolist()
        if usable(widgets[i])
    ]

    owners, verbs = np.array([row[:2] for row in rows], int).reshape(-1, 2).T
    traits = [(w.focused, w.foreground, w.checked, bool(w.text)) for w in widgets]
    features = np.zeros((len(rows), len(WIDGET_FEATURES) + len(SPAN_FEATURES)), np.float32)
    if rows:
        features[:, : len(WIDGET_FEATURES)] = np.array(traits, np.float32)[owners]
    if worded:
        features[:worded, len(WIDGET_FEATURES) :] = [_span(sentence, r) for r in rows[:worded]]
    products = [_products(sentence, row, widgets[row.widget].kind) for row in rows]
    results = outcomes[verbs, owners]
    said_tabs = np.array([w.role == "tab" for w in widgets], bool)[owners] & (verbs == 0)
    said_tabs[worded:] = False
    return Actions(
        rows,
        worded,
        [widgets[i].key for i in owners.tolist()],
        numbers[owners],
        features,
        np.array(products, np.int64).reshape(-1, PRODUCTS),
        np.array([row.gain for row in rows]),
        np.where(results >= 0, results, place),
        results == UNTRIED,
        (results == NOTHING) & ~said_tabs,
    )


def null_products(sentence: Sentence, begun: bool) -> list[int]:
    word = bucket("null", begun, sentence.words[0].form)
    return [word, bucket("null", begun, "after", sentence.words[-1].verb), 0, 0]


@lru_cache(maxsize=200_000)
def bucket(*parts: object) -> int:
    return 1 + crc32(repr(parts).encode(errors="replace")) % (BUCKETS - 1)


def _worded(reading: Reading, index: int, i: int, widget: Widget, number: int) -> list[Row]:
    sentence, reward = reading.sentences[index], reading.reward
    found = reading.mentions(index, widget.text)
    if reading.settings.look_ahead and (title := reading.atlas.opens.get(number)):
        found += [
            mention
            for mention in reading.mentions(index, title)
            if not (mention.in_path or mention in found)
        ]
    rows = []
    for mention in found:
        commands: list[tuple[Verb, Value | None]] = [(verb, None) for verb in _CLICKS]
        if widget.editable:
            commands += [
                (Verb.TYPE_INTO, v) for v in sentence.values if not v.words & mention.words
            ]
        needless = reward.needless(sentence, mention, widget)
        for verb, value in commands:
            credit = 0.0 if needless else reward.credit(sentence, mention, widget, verb, value)
            rows.append(Row(i, verb, mention, value, credit - reward.cost))
    if widget.editable:
        for value in sentence.values:
            gain = reward.typed_unnamed(sentence, widget, value) - reward.cost
            rows.append(Row(i, Verb.TYPE_INTO, None, value, gain))
    if index == 0 and number in reading.described:
        mention, credit = reading.described[number]
        rows.append(Row(i, Verb.LEFT_CLICK, mention, None, credit - reward.cost))
    return rows


def _without_near_misses(rows: list[Row], no_credit: float) -> list[Row]:
    """Words that are all of one label on the screen earn nothing for part of another."""
    exact = {row.mention[:2] for row in rows if row.mention and row.mention.coverage == 1}
    return [
        row._replace(gain=no_credit)
        if row.mention
        and row.mention.whole
        and row.mention.coverage < 1
        and row.mention[:2] in exact
        else row
        for row in rows
    ]


def _span(sentence: Sentence, row: Row) -> tuple[float, ...]:
    typed = bool(row.value), bool(row.value and row.value.asked)
    mention = row.mention
    if mention is None:
        return (0,) * (len(SPAN_FEATURES) - len(typed)) + typed
    first, describes = sentence.words[mention.start], not mention.spelling and not mention.whole
    return (
        mention.spelling,
        mention.coverage,
        mention.coverage == 1 and mention.whole,
        mention.leading,
        min(mention.matched, 4) / 4,
        mention.whole,
        first.capital,
        first.quoted,
        mention.in_path,
        describes and mention.stop - mention.start == len(sentence.words),
        *typed,
    )


def _products(sentence: Sentence, row: Row, kind: str) -> tuple[int, ...]:
    verb, words = int(row.verb), sentence.words
    if row.mention is None:
        unsaid = "typed" if row.value else "unsaid"
        return bucket(unsaid, verb, kind), bucket(unsaid, words[0].form), 0, 0
    start, stop = row.mention[:2]
    before = words[start - 1].form if start and not words[start].stepped else ""
    after = words[stop].form if stop < len(words) and not words[stop].parted else ""
    return (
        bucket("class", verb, kind),
        bucket("verb", verb, words[start].verb),
        bucket("before", verb, before),
        bucket("after", verb, after),
    )
