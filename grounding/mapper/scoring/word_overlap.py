"""A baseline that learns nothing and knows no routes: act on whatever the text names."""

import re
from collections.abc import Mapping, Sequence, Set
from typing import Any

from data_prep.io.words import words
from grounding.mapper.documents import Annotated, Document
from grounding.mapper.envs.contract import Environment, KeyedCommand, Verb, Widget
from grounding.mapper.scoring.scorer import Event, Scorer, summarise

_FILLERS = frozenset({"a", "an", "and", "as", "by", "in", "it", "my", "of", "on", "the", "to"})


def score_word_overlap(
    documents: Sequence[Annotated], environments: Mapping[str, Environment]
) -> dict[str, dict[str, Any]]:
    """The baseline's `sets`, as in `metrics.json`."""
    scorer = Scorer(environments)
    return summarise(
        scorer.score(d, follow_word_overlap(d.document, environments[d.document.app]))
        for d in documents
    )


def follow_word_overlap(document: Document, environment: Environment) -> list[Event]:
    """Act on the widget that shares most unused words with the text, until none shares any.

    A field is given the first quoted text, or else the last word.
    """
    state, _ = environment.reset(options={"start": document.start})
    unused = _words(document.text)
    quoted = re.search(r"(?<!\w)['\"](.+?)['\"]", document.text)
    history = []
    while widgets := [w for w in state.elements if w.enabled and _words(w.text) & unused]:
        widget = max(widgets, key=lambda widget: _overlap(widget, unused))
        unused -= _words(widget.text)
        step = KeyedCommand(Verb.LEFT_CLICK, widget.key)
        if widget.editable:
            text = quoted[1] if quoted else document.text.split()[-1]
            step = KeyedCommand(Verb.TYPE_INTO, widget.key, text)
            unused -= _words(text)
        command = step.command(state)
        assert command
        done = environment.act(command)
        state = done.state
        history.append(Event(step, state.id, done.effects))
        if done.ended:
            break
    return history


def _overlap(widget: Widget, unused: Set[str]) -> tuple[int, int]:
    own = _words(widget.text)
    return len(own & unused), -len(own - unused)


def _words(text: str) -> set[str]:
    return set(words(text)) - _FILLERS
