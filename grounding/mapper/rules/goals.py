"""How well a whole sentence describes each widget in the learned model."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from data_prep import Element
from grounding.mapper.envs.contract import Verb
from grounding.mapper.rules.encoders import Candidate, Encoder
from grounding.mapper.rules.text import Sentence, forms, stems
from grounding.mapper.world.atlas import Atlas
from grounding.mapper.world.model import NOTHING

_SETTINGS = ("checkbox", "radio", "input", "dropdown", "slider")
_LISTED = ("row", "option", "branch")
_FIELD_WEIGHTS = (0.5, 0.2, 0.3)
"""Of a widget's label, its window, and what it reveals."""
_ENCODER_SHARE = 0.6
_HANDICAP = 0.08
_LEAST_WITH_ENCODER = 0.25
"""An encoder finds any sentence a little like something. On dev, no description is under this."""


class Matches(NamedTuple):
    """The widgets that a sentence is most like."""

    widgets: np.ndarray
    similarity: np.ndarray
    """At most 1: the overlap of their words, mixed with the encoder's score."""
    encoded: np.ndarray | None
    """(widgets, 1 + VECTOR): the encoder's score and vector."""


class Goals:
    """A widget is known by its label, its window, and the title and labels that it reveals."""

    def __init__(self, atlas: Atlas, encoder: Encoder | None, shortlist: int) -> None:
        self._atlas, self._encoder, self._shortlist = atlas, encoder, shortlist

    @cached_property
    def names_with(self) -> dict[str, list[str]]:
        """The keys of `Atlas.named` that have a word."""
        index: dict[str, list[str]] = {}
        for name in self._atlas.named:
            for form in dict.fromkeys(forms(name)):
                index.setdefault(form, []).append(name)
        return index

    def destinations(self, sentence: Sentence) -> Matches:
        """The likeliest of the widgets that lead somewhere or act at once."""
        widgets = self._destinations
        if not len(widgets):
            return Matches(widgets, np.zeros(0), None)
        overlap = self._overlap(sentence)
        ranked = self._encoder.rank(sentence.text, self._contexts) if self._encoder else None
        best = np.argsort(self._handicaps - _mix(overlap, ranked), kind="stable")[: self._shortlist]
        encoded = self.encode(sentence, widgets[best].tolist())
        similarity = _mix(overlap[best], None if encoded is None else encoded[:, 0])
        similarity = similarity - self._handicaps[best]
        if encoded is not None and similarity.max() < _LEAST_WITH_ENCODER:
            return Matches(widgets[:0], np.zeros(0), None)
        return Matches(widgets[best], similarity, encoded)

    def encode(self, sentence: Sentence, widgets: Sequence[int]) -> np.ndarray | None:
        if not self._encoder or not widgets:
            return None
        shortlist = []
        for number in widgets:
            widget = self._atlas.widgets[number]
            element = Element(widget.text, widget.box, widget.role, hint=widget.window)
            shortlist.append(Candidate(element, self._context(number)))
        return self._encoder.compare(sentence.text, shortlist)

    @cached_property
    def _destinations(self) -> np.ndarray:
        return np.flatnonzero([self._is_destination(n) for n in range(len(self._atlas.widgets))])

    def _is_destination(self, number: int) -> bool:
        atlas, widget = self._atlas, self._atlas.widgets[number]
        inert = atlas.outcomes[Verb.LEFT_CLICK, atlas.home_slots[number]] == NOTHING
        if (inert and widget.role != "tab") or widget.kind in _LISTED:
            return False
        if not self._in_dialog(number):
            return True
        if widget.role == "button":
            return atlas.leads_on(number) is not None
        return widget.role not in _SETTINGS

    def _in_dialog(self, number: int) -> bool:
        atlas = self._atlas
        return atlas.titles[atlas.slot_place[atlas.home_slots[number]]] not in atlas.main_titles

    @cached_property
    def _handicaps(self) -> np.ndarray:
        """Help seldom describes what is in plain sight, or a button of a dialog."""
        atlas, widgets = self._atlas, self._destinations
        in_sight = atlas.depths[atlas.slot_place[atlas.home_slots[widgets]]] == 0
        buttons = [atlas.widgets[n].role == "button" and self._in_dialog(n) for n in widgets]
        return _HANDICAP * (in_sight | np.array(buttons))

    def _revealed(self, number: int) -> list[str]:
        """The labels that show after a click on a widget, and did not before."""
        atlas = self._atlas
        if (there := atlas.leads_on(number)) is None:
            return []
        before = set(atlas.slot_widget[atlas.slots_in(atlas.slot_place[atlas.home_slots[number]])])
        after = atlas.slot_widget[atlas.slots_in(there)]
        shown = [atlas.widgets[n] for n in after if n not in before]
        shown = [widget for widget in shown if not widget.kind.endswith("row")]
        return list(dict.fromkeys(text for w in shown for text in (w.hint, w.text) if text))

    def _context(self, number: int) -> str:
        widget = self._atlas.widgets[number]
        title = self._atlas.opens.get(number, "")
        window = "" if widget.window in self._atlas.main_titles else widget.window
        names = dict.fromkeys(
            t.rstrip(".…:") for t in (window, widget.hint, widget.text, title) if t
        )
        return " - ".join(names)

    @cached_property
    def _contexts(self) -> tuple[str, ...]:
        return tuple(map(self._context, self._destinations.tolist()))

    @cached_property
    def _index(self) -> tuple[Any, Any]:
        """TF-IDF: the vectoriser, and a sparse (words, destinations)."""
        from sklearn.feature_extraction.text import TfidfVectorizer

        fields = []
        for number in self._destinations.tolist():
            widget = self._atlas.widgets[number]
            label = f"{widget.text} {self._atlas.opens.get(number, '')}"
            window = "" if widget.window in self._atlas.main_titles else widget.window
            fields.append((label, f"{window} {widget.hint}", " ".join(self._revealed(number))))
        vectoriser = TfidfVectorizer(analyzer=stems, sublinear_tf=True)
        vectoriser.fit(["unused", *(" ".join(texts) for texts in fields)])
        columns = zip(_FIELD_WEIGHTS, zip(*fields, strict=True), strict=True)
        matrix: Any = sum(weight * vectoriser.transform(texts) for weight, texts in columns)
        return vectoriser, matrix.T.tocsr()

    def _overlap(self, sentence: Sentence) -> np.ndarray:
        vectoriser, matrix = self._index
        known = vectoriser.vocabulary_
        rows = sorted({known[stem] for stem in stems(sentence.text) if stem in known})
        weights = vectoriser.idf_[rows]
        return matrix[rows].T @ (weights / max(np.linalg.norm(weights), 1e-9))


def _mix(overlap: np.ndarray, encoded: np.ndarray | None) -> np.ndarray:
    return overlap if encoded is None else overlap + _ENCODER_SHARE * (encoded - overlap)
