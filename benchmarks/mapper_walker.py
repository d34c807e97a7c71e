"""A check on the mapper: it learns nothing, knows the whole graph, and walks to the best label."""

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer

from grounding.mapper.documents import Document
from grounding.mapper.envs.contract import KeyedCommand, Verb
from grounding.mapper.envs.places import LEVEL
from grounding.mapper.envs.recorded import RecordedEnvironment
from grounding.mapper.rules.encoders import Encoder
from grounding.mapper.rules.text import Sentence, read_sentences, stems
from grounding.mapper.scoring.scorer import Event

_LEAST = 0.35
_PER_STEP = (0.01, 0.15)
"""Taken from a match for each command on the way to it: in the first instruction, and later."""


class Walker:
    """For each instruction, clicks the widget whose label and path are most like it."""

    def __init__(self, env: RecordedEnvironment, encoder: Encoder | None) -> None:
        self._env, self._encoder = env, encoder
        self._places: dict[str, list[str]] = {}
        labels = {}
        for place, state in env.graph.places.items():
            for widget in state.elements:
                if widget.enabled:
                    self._places.setdefault(widget.key, []).append(place)
                    labels[widget.key] = widget.text
        self._keys = list(self._places)
        # A path is the way to the widget, then its own label.
        routes = [self._route(env.graph.start, key) or () for key in self._keys]
        self._paths = tuple(
            " - ".join(step.key.rpartition(LEVEL)[2] for step in route) for route in routes
        )
        self._tfidf = TfidfVectorizer(analyzer=stems).fit(self._paths)
        own = self._tfidf.transform([labels[key] for key in self._keys])
        self._matrix = (self._tfidf.transform(self._paths) + own) / 2

    def follow(self, document: Document) -> list[Event]:
        sentences = read_sentences(document.text)
        instructions = [s for s in sentences if s.instructs] or sentences[:1]
        self._env.reset()
        history = []
        for sentence in instructions:
            for step in self._best(sentence, first=sentence is instructions[0]):
                if command := step.command(self._env.state):
                    done = self._env.act(command)
                    history.append(Event(step, done.state.id, done.effects))
        return history

    def _best(self, sentence: Sentence, first: bool) -> tuple[KeyedCommand, ...]:
        scores = (self._matrix @ self._tfidf.transform([sentence.text]).T).toarray()[:, 0]
        ranked = self._encoder.rank(sentence.text, self._paths) if self._encoder else None
        scores = scores if ranked is None else (scores + ranked) / 2
        best, most = (), -np.inf if first else _LEAST - _PER_STEP[1]
        for index in np.argsort(-scores, kind="stable")[:200]:
            route = self._route(self._env.state.id, self._keys[index])
            if route and (score := scores[index] - _PER_STEP[not first] * len(route)) > most:
                best, most = route, score
        return best

    def _route(self, place: str, key: str) -> tuple[KeyedCommand, ...] | None:
        routes = [self._env.route(place, there) for there in self._places[key]]
        shortest = min((route for route in routes if route is not None), key=len, default=None)
        return None if shortest is None else (*shortest, KeyedCommand(Verb.LEFT_CLICK, key))
