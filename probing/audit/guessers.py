"""Two ways to answer commands without understanding them. A sound data set defeats both."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor
from sklearn.model_selection import GroupKFold
from tqdm import tqdm

from data_prep import Screen
from data_prep.dataset import Record
from data_prep.io.words import split_words, words
from data_prep.roles import ROLES, canonical_role

_FOLDS = 3
_TELLING_WORDS = 24


@lru_cache(maxsize=2**16)
def _words(text: str) -> frozenset[str]:
    return frozenset(words(text))


def word_overlap(command: str, screen: Screen) -> np.ndarray:
    """(elements,): the Jaccard similarity of each element's words and the command's."""
    wanted = _words(command)
    own = (_words(element.text) for element in screen.elements)
    return np.array([len(wanted & found) / max(1, len(wanted | found)) for found in own])


def blind_scores(records: Sequence[Record], seed: int) -> list[np.ndarray] | None:
    """Per screen, (elements,): how likely each is to be a target, whatever the command says.

    Each screen is scored by boosted trees fitted on other apps, or else on other screens.
    None when there is nothing else to fit on.
    """
    groups = [record.screen.app or record.screen.id for record in records]
    if len(set(groups)) < 2:
        groups = [record.screen.id for record in records]
    if len(set(groups)) < 2:
        return None
    shares = [_target_shares(record) for record in records]
    layouts = [_layout(record.screen) for record in records]
    scores = [np.empty(0)] * len(records)
    folds = list(GroupKFold(min(_FOLDS, len(set(groups)))).split(groups, groups=groups))
    for known, unseen in tqdm(folds, "blind guesser", unit=" folds", delay=2):
        vocabulary = _telling_words([(records[i].screen, shares[i]) for i in known])
        features = [
            np.hstack([layout, _has_words(record.screen, vocabulary)])
            for layout, record in zip(layouts, records, strict=True)
        ]
        trees = HistGradientBoostingRegressor(max_iter=60, early_stopping=False, random_state=seed)
        trees.fit(np.vstack([features[i] for i in known]), np.hstack([shares[i] for i in known]))
        predicted = trees.predict(np.vstack([features[i] for i in unseen]))
        ends = np.cumsum([len(features[i]) for i in unseen])
        for index, own in zip(unseen, np.split(predicted, ends[:-1]), strict=True):
            scores[index] = own
    return scores


def _target_shares(record: Record) -> np.ndarray:
    targets = np.array([t for command in record.commands for t in command.targets], dtype=int)
    return np.bincount(targets, minlength=len(record.screen.elements)) / len(record.commands)


def _layout(screen: Screen) -> np.ndarray:
    """(elements, features): place, size, order, role and the form of the text."""
    count = len(screen.elements)
    texts = Counter(element.text for element in screen.elements)
    rows = []
    for index, element in enumerate(screen.elements):
        box, text = element.box, element.text
        rows.append(
            [
                *(x / screen.width for x in (box.left, box.right, box.centre[0], box.width)),
                *(y / screen.height for y in (box.top, box.bottom, box.centre[1], box.height)),
                box.area / (screen.width * screen.height),
                *(index, count - index, index / count),
                ROLES.index(canonical_role(element.role)),
                *(element.clickable, element.described, bool(element.hint)),
                *(len(text), len(_words(text)), texts[text], text.isupper(), text.islower()),
                all(float(edge).is_integer() for edge in box),
            ]
        )
    features = np.array(rows, dtype=np.float32)
    # "The largest" or "the longest" is a fact about the screen, not about the element alone.
    gaps = [features.max(0) - features, features - features.min(0)]
    return np.hstack([features, *((gap == 0) for gap in gaps)])


@lru_cache(maxsize=2**16)
def _tokens(text: str) -> frozenset[str]:
    return frozenset(split_words(text))


def _telling_words(screens: Sequence[tuple[Screen, np.ndarray]]) -> list[str]:
    """The words and signs that targets hold most beyond their share of the screen."""
    excess: dict[str, float] = {}
    for screen, shares in screens:
        for element, surplus in zip(
            screen.elements, (shares - shares.mean()).tolist(), strict=True
        ):
            for token in _tokens(f"{element.text} {element.hint}"):
                excess[token] = excess.get(token, 0) + surplus
    return sorted(excess, key=lambda token: (-excess[token], token))[:_TELLING_WORDS]


def _has_words(screen: Screen, vocabulary: Sequence[str]) -> np.ndarray:
    tokens = [_tokens(f"{element.text} {element.hint}") for element in screen.elements]
    return np.array([[word in own for word in vocabulary] for own in tokens], dtype=np.float32)
