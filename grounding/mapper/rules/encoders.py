"""An encoder's score and vector for (sentence, element), cached, for a shortlist of elements."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from data_prep import Box, Element, Screen
from data_prep.io.files import user_path
from grounding.checkpoint import MANIFEST, load_model
from grounding.mapper.settings import VECTOR
from grounding.models import packed
from grounding.models.contract import GroundingModel, Query
from grounding.models.encoders import load_encoder, load_tokenizer

_MIDDLE = Box(35, 48, 65, 52)
_MAX_TOKENS = 48
_TEXTS_PER_PASS = 64


class Candidate(NamedTuple):
    element: Element
    context: str
    """The element's text with where it lies and what it leads to."""


class Encoder(ABC):
    def __init__(self) -> None:
        self.cache: dict[int, np.ndarray] = {}

    def prepare(self, texts: Sequence[str]) -> None:  # noqa: B027
        """Told of many sentences at once, in case that is quicker."""

    def rank(self, text: str, contexts: tuple[str, ...]) -> np.ndarray | None:
        """(contexts,): a similarity from 0 to 1, if the encoder can afford one for all."""
        return None

    @abstractmethod
    def compare(self, text: str, shortlist: Sequence[Candidate]) -> np.ndarray:
        """(shortlist, 1 + VECTOR): a similarity from 0 to 1, then the vector."""

    def state(self) -> dict[str, Tensor]:
        """The cache. Rounding depends on what shared a batch, so a resumed run needs it back."""
        if not self.cache:
            return {}
        rows = torch.from_numpy(np.stack(list(self.cache.values())))
        return {"keys": torch.tensor(list(self.cache)), "rows": rows}

    def restore(self, state: dict[str, Tensor]) -> None:
        if state:
            self.cache = dict(zip(state["keys"].tolist(), state["rows"].numpy(), strict=True))


def open_encoder(name: str, allow_import: bool = False) -> Encoder:
    if name == "pretrained" or (user_path(name) / MANIFEST).is_file():
        return GroundingEncoder(load_model(name, allow_import=allow_import))
    return SentenceEncoder(name)


class GroundingEncoder(Encoder):
    """Any `GroundingModel`. Each element is alone on a screen, so its score can be cached."""

    def __init__(self, model: GroundingModel) -> None:
        super().__init__()
        self._model = model

    def compare(self, text: str, shortlist: Sequence[Candidate]) -> np.ndarray:
        keys = [_key(text, c.element.text, c.element.role, c.element.hint) for c in shortlist]
        new = {k: c.element for k, c in zip(keys, shortlist, strict=True) if k not in self.cache}
        if new:
            alone = [(replace(element, box=_MIDDLE),) for element in new.values()]
            queries = [Query(text, Screen("shortlist", 100, 100, own)) for own in alone]
            scores = torch.sigmoid(torch.cat(self._model.score(queries)) / 4).numpy()
            vectors = torch.cat(self._model.represent(queries, [self._model.layer_count - 1]), 1)[0]
            projected = _project(torch.nn.functional.normalize(vectors).numpy())
            self.cache.update(zip(new, np.column_stack([scores, projected]), strict=True))
        return np.stack([self.cache[key] for key in keys])


class SentenceEncoder(Encoder):
    """A Hugging Face encoder that was never taught to ground, and so has no score of its own.

    The score is the cosine of two mean token states, and the vector their product.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self._encoder, self._tokenizer = load_encoder(name), load_tokenizer(name)
        self._tables: dict[tuple[str, ...], np.ndarray] = {}

    def prepare(self, texts: Sequence[str]) -> None:
        new = [text for text in dict.fromkeys(texts) if _key(text) not in self.cache]
        if not new:
            return
        ids = self._tokenizer(new, truncation=True, max_length=_MAX_TOKENS)["input_ids"]
        order = sorted(range(len(new)), key=lambda row: len(ids[row]))
        for start in range(0, len(order), _TEXTS_PER_PASS):
            rows = order[start : start + _TEXTS_PER_PASS]
            vectors = self._encode([ids[row] for row in rows]).numpy()
            self.cache.update(zip((_key(new[row]) for row in rows), vectors, strict=True))

    def rank(self, text: str, contexts: tuple[str, ...]) -> np.ndarray:
        if contexts not in self._tables:
            if len(self._tables) > 32:
                self._tables.clear()
            self._tables[contexts] = self._vectors(contexts)
        return (self._tables[contexts] @ self._vectors([text])[0]).clip(0, 1)

    def compare(self, text: str, shortlist: Sequence[Candidate]) -> np.ndarray:
        products = self._vectors([c.context for c in shortlist]) * self._vectors([text])
        scale = np.float32(products.shape[1] ** 0.5)
        return np.column_stack([products.sum(1).clip(0, 1), _project(products * scale)])

    def _vectors(self, texts: Sequence[str]) -> np.ndarray:
        self.prepare(texts)
        return np.stack([self.cache[_key(text)] for text in texts])

    @torch.no_grad()
    def _encode(self, rows: list[list[int]]) -> Tensor:
        """(texts, width), for token ids that are sorted by length."""
        lengths, pad = torch.tensor([len(row) for row in rows]), self._tokenizer.pad_token_id or 0
        ids = torch.tensor([row + [pad] * (len(rows[-1]) - len(row)) for row in rows])
        return torch.nn.functional.normalize(packed.mean_states(self._encoder, ids, lengths))


def _key(*texts: str) -> int:
    digest = blake2b("\0".join(texts).encode(errors="replace"), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _project(vectors: np.ndarray) -> np.ndarray:
    """(rows, width) → (rows, VECTOR). The legacy generator's numbers are the same for ever."""
    directions = np.random.RandomState(0).standard_normal((vectors.shape[1], VECTOR))
    return vectors @ (directions / 3).astype(np.float32)
