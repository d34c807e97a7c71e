"""Vectors of words, commands and element texts, from a text encoder, each computed once."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import embedding_bag, normalize
from torch.nn.utils.rnn import pad_sequence
from tqdm import tqdm

from grounding.models import packed
from grounding.models.hooks import is_hooked
from grounding.models.interface_encoder import InterfaceEncoder, mean_token

Words = tuple[str, ...]

# The start of a long paragraph says what it is about; its other words are still matched.
_MAX_TOKENS = 16
_MAX_PIECES = 4
_TEXTS_PER_PASS = 128
_LENGTH_RATIO = 1.3
_CACHED_TEXTS = 50_000
# About 1.5 GB. Beyond it, a training set's commands are encoded batch by batch.
_KEPT_COMMAND_WORDS = 2_000_000


class TextVectors:
    """`static` comes from the input embeddings; `encode` and `read` from the layers."""

    def __init__(self, encoder: Any, tokenizer: Any, cache: bool = True) -> None:
        self.encoder, self.tokenizer, self.cache = encoder, tokenizer, cache
        self.embeddings: Any = encoder.get_input_embeddings()
        self._table: Tensor | None = None
        self._pieces: dict[str, list[int]] = {}
        self._static: dict[str, np.ndarray] = {}
        self._recent: dict[str, np.ndarray] = {}
        self._kept: dict[str, np.ndarray] = {}
        self._kept_commands: dict[Words, Tensor] = {}

    @property
    def may_cache(self) -> bool:
        return self.cache and not self.encoder.training and not is_hooked(self.encoder)

    @property
    def table(self) -> Tensor:
        """The input embeddings on the CPU, where a loader's workers can reach them."""
        if self._table is None:
            self._table = self.embeddings.weight.detach().cpu()
        return self._table

    def static(self, words: Sequence[str]) -> np.ndarray:
        """(words, embedding width): the mean of each word's subword embeddings, of unit length."""
        if len(self._static) > 4 * _CACHED_TEXTS:
            self._static.clear()
        if new := [word for word in dict.fromkeys(words) if word not in self._static]:
            unknown = self.tokenizer.unk_token_id
            ids = [[i for i in row if i != unknown] for row in self._split(new)]
            flat = torch.tensor([i for row in ids for i in row], dtype=torch.long)
            starts = torch.tensor([0, *map(len, ids[:-1])]).cumsum(0)
            means = embedding_bag(flat, self.table, starts)
            self._static.update(zip(new, normalize(means.float()).numpy(), strict=True))
        return np.array([self._static[word] for word in words])

    def encode(self, texts: Sequence[str]) -> Tensor:
        """(texts, width), of unit length. Zeros for an empty text."""
        if not self.may_cache:
            distinct = {text: row for row, text in enumerate(dict.fromkeys(texts))}
            return self._encode(list(distinct))[[distinct[text] for text in texts]]
        if len(self._recent) > _CACHED_TEXTS:
            self._recent.clear()
        kept, recent = self._kept, self._recent
        self._fill(recent, [t for t in dict.fromkeys(texts) if t not in kept and t not in recent])
        return torch.from_numpy(np.array([kept[t] if t in kept else recent[t] for t in texts]))

    def read(self, commands: Sequence[Words]) -> Tensor:
        """(commands, 1 + words, width): each sentence's vector, then its words' within it."""
        known = dict(self._read(list(dict.fromkeys(commands))))
        return pad_sequence([known[command] for command in commands], batch_first=True)

    def kept(self, commands: Sequence[Words]) -> Tensor:
        """As `read`, from what `keep` stored in half precision. That is exact enough to train."""
        return pad_sequence([self._kept_commands[c] for c in commands], batch_first=True).float()

    def keep(self, texts: Iterable[str], commands: Iterable[Words]) -> None:
        """Encode a training set for good, before its loader's workers start.

        Rounding depends on which texts share a pass. Doing them all at once, in a fixed order,
        gives a resumed run the very vectors that the first one had.
        """
        self._table = self.table
        if not self.may_cache:
            return
        self._fill(self._kept, sorted({"", *texts} - self._kept.keys()))
        new = sorted(set(commands) - self._kept_commands.keys())
        if sum(map(len, new)) <= _KEPT_COMMAND_WORDS:
            with torch.no_grad():
                self._kept_commands.update((c, row.half().cpu()) for c, row in self._read(new))

    def has_kept(self, texts: Iterable[str], commands: Iterable[Words]) -> bool:
        """Whether `encode` and `kept` can answer without the encoder."""
        return (
            all(text in self._kept for text in texts)
            and all(command in self._kept_commands for command in commands)
            and self.may_cache
        )

    def forget(self) -> None:
        """Drop what was computed with weights that have since changed."""
        self._table = None
        for cache in (self._static, self._recent, self._kept, self._kept_commands):
            cache.clear()

    def _split(self, words: Sequence[str]) -> list[list[int]]:
        """Each word's subword ids."""
        if len(self._pieces) > 4 * _CACHED_TEXTS:
            self._pieces.clear()
        if new := [word for word in dict.fromkeys(words) if word not in self._pieces]:
            found = self.tokenizer([f" {word}" for word in new], add_special_tokens=False)
            self._pieces.update(zip(new, found["input_ids"], strict=True))
        return [self._pieces[word] for word in words]

    def _fill(self, cache: dict[str, np.ndarray], texts: list[str]) -> None:
        if texts:
            with torch.no_grad(), torch.autocast(self.encoder.device.type, enabled=False):
                cache.update(zip(texts, self._encode(texts).cpu().numpy(), strict=True))

    def _encode(self, texts: list[str]) -> Tensor:
        ids = self.tokenizer(texts, truncation=True, max_length=_MAX_TOKENS)["input_ids"]
        ids = [row if text else [] for text, row in zip(texts, ids, strict=True)]
        encoder = self.encoder
        vectors = torch.zeros(len(texts), encoder.config.hidden_size, device=encoder.device)
        for rows, tokens, mask in self.passes(ids, "encoding texts"):
            if isinstance(encoder, InterfaceEncoder):
                means = encoder.skim(tokens, mask)
            else:
                means = packed.mean_states(encoder, tokens, mask.sum(1))
            vectors[rows] = normalize(means.float())
        return vectors

    def _read(self, commands: list[Words]) -> Iterator[tuple[Words, Tensor]]:
        marks = self.tokenizer([""])["input_ids"][0]
        opening, closing = marks[: len(marks) // 2], marks[len(marks) // 2 :]
        pieces = [[p[:_MAX_PIECES] for p in self._split(command)] for command in commands]
        ids = [[*opening, *(i for p in own for i in p), *closing] or [0] for own in pieces]
        for rows, tokens, mask in self.passes(ids, "encoding commands"):
            states = self.encoder(input_ids=tokens, attention_mask=mask.long())[0].float()
            # (commands, words, tokens): what each word's vector is the sum of.
            pools = torch.zeros(len(rows), max(len(commands[r]) for r in rows), mask.shape[1])
            for pool, row in zip(pools.numpy(), rows, strict=True):
                owners = [n for n, own in enumerate(pieces[row]) for _ in own]
                pool[owners, len(opening) + np.arange(len(owners))] = 1
            # Words keep their lengths relative to each other, which say how much each matters.
            scale = mean_token(states.square().sum(2, keepdim=True), mask).rsqrt()
            words = pools.to(states.device) @ states * scale[:, None]
            vectors = torch.cat([normalize(mean_token(states, mask))[:, None], words], 1)
            for row, own in zip(rows, vectors, strict=True):
                yield commands[row], own[: 1 + len(commands[row])]

    def passes(self, ids: list[list[int]], what: str) -> Iterator[tuple[list[int], Tensor, Tensor]]:
        """Rows of like length with their ids and mask, each (rows, length). Empty rows are left."""
        device, pad = self.encoder.device, self.tokenizer.pad_token_id or 0
        passes: list[list[int]] = []
        for row in sorted((r for r in range(len(ids)) if ids[r]), key=lambda r: len(ids[r])):
            last = passes[-1] if passes else []
            longer = bool(last) and len(ids[row]) > _LENGTH_RATIO * len(ids[last[0]])
            if not last or len(last) == _TEXTS_PER_PASS or (longer and device.type == "cpu"):
                passes.append([])
            passes[-1].append(row)
        for rows in tqdm(passes, desc=what, leave=False) if len(passes) >= 20 else passes:
            longest = len(ids[rows[-1]])
            tokens = torch.tensor([ids[row] + [pad] * (longest - len(ids[row])) for row in rows])
            mask = torch.arange(longest) < torch.tensor([len(ids[row]) for row in rows])[:, None]
            yield rows, tokens.to(device), mask.to(device)
