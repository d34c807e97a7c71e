"""Vectors of words and element texts, from a Hugging Face encoder, each computed once."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize
from tqdm import tqdm
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from grounding.models import packed

# The start of a long paragraph says what it is about; its other words are still matched.
_MAX_TOKENS = 16
_TEXTS_PER_PASS = 128
_CACHED_TEXTS = 50_000


class TextVectors:
    """Unit vectors, of two kinds: `static` from the input embeddings, `encode` from all layers."""

    def __init__(self, encoder: PreTrainedModel, tokenizer: PreTrainedTokenizerBase) -> None:
        self.encoder, self.tokenizer = encoder, tokenizer
        self.embeddings: Any = encoder.get_input_embeddings()
        self._static: dict[str, np.ndarray] = {}
        self._recent: dict[str, np.ndarray] = {}
        self._kept: dict[str, np.ndarray] = {}

    def static(self, words: Sequence[str]) -> np.ndarray:
        """(words, embedding width): the mean of each word's subword embeddings."""
        if len(self._static) > 4 * _CACHED_TEXTS:
            self._static.clear()
        if new := [word for word in dict.fromkeys(words) if word not in self._static]:
            pieces = self.tokenizer([f" {word}" for word in new], add_special_tokens=False)
            unknown = self.tokenizer.unk_token_id
            ids = [[i for i in row if i != unknown] for row in pieces["input_ids"]]
            table = self.embeddings.weight.detach()
            flat = torch.tensor([i for row in ids for i in row], dtype=torch.long)
            starts = torch.tensor([0, *map(len, ids[:-1])]).cumsum(0)
            means = embedding_bag(flat.to(table.device), table, starts.to(table.device))
            self._static.update(zip(new, normalize(means.float()).cpu().numpy(), strict=True))
        return np.stack([self._static[word] for word in words])

    def encode(self, texts: Sequence[str]) -> Tensor:
        """(texts, width), cached unless the encoder is being trained. Zeros for an empty text."""
        if self.encoder.training:
            self.forget()
            distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
            return self._run(list(distinct))[[distinct[text] for text in texts]]
        if len(self._recent) > _CACHED_TEXTS:
            self._recent.clear()
        kept, recent = self._kept, self._recent
        self._fill(recent, [t for t in dict.fromkeys(texts) if t not in kept and t not in recent])
        rows = np.stack([kept[text] if text in kept else recent[text] for text in texts])
        return torch.from_numpy(rows).to(self.encoder.device)

    def keep(self, texts: Iterable[str]) -> None:
        """Encode a training set's texts for good.

        Rounding depends on which texts share a pass. Doing them all at once, in a fixed order,
        gives a resumed run the very vectors that the first one had.
        """
        self._fill(self._kept, sorted(set(texts) - self._kept.keys()))

    def forget(self) -> None:
        """Drop what was computed with weights that have since changed."""
        self._recent.clear()
        self._kept.clear()

    def _fill(self, cache: dict[str, np.ndarray], texts: list[str]) -> None:
        if texts:
            with torch.no_grad(), torch.autocast(self.encoder.device.type, enabled=False):
                cache.update(zip(texts, self._run(texts).cpu().numpy(), strict=True))

    def _run(self, texts: list[str]) -> Tensor:
        ids = self.tokenizer(texts, truncation=True, max_length=_MAX_TOKENS)["input_ids"]
        filled = [row for row, text in enumerate(texts) if text and ids[row]]
        filled.sort(key=lambda row: len(ids[row]))
        device, pad = self.encoder.device, self.tokenizer.pad_token_id or 0
        vectors = torch.zeros(len(texts), self.encoder.config.hidden_size, device=device)
        starts = range(0, len(filled), _TEXTS_PER_PASS)
        for start in tqdm(starts, desc="encoding texts", disable=len(starts) < 20, leave=False):
            rows = filled[start : start + _TEXTS_PER_PASS]
            lengths = torch.tensor([len(ids[row]) for row in rows], device=device)
            longest = len(ids[rows[-1]])
            tokens = [ids[row] + [pad] * (longest - len(ids[row])) for row in rows]
            vectors[rows] = normalize(
                packed.mean_states(
                    self.encoder, torch.tensor(tokens, device=device), lengths
                ).float()
            )
        return vectors
