"""The whole-screen model's side of the contract: batches, loss, scores and files."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, fields
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Any, Self, cast
from zlib import crc32

import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedModel, PreTrainedTokenizerBase

from data_prep import Example, UigroundError
from data_prep.io.files import user_path, write_json
from grounding.models.batching import chunks
from grounding.models.contract import GroundingModel, Query
from grounding.models.encoders import load_encoder, load_tokenizer
from grounding.models.mismatches import mismatches
from grounding.models.screen.head import ABSENT, Head, Verdict, judge
from grounding.models.screen.inputs import (
    COMMON_WORDS,
    Reader,
    command_words,
    element_text,
    word_key,
)
from grounding.models.screen.text import TextVectors

_SETTINGS = "screen.json"
_KINDS = {int: "a whole number", float: "a number", bool: "true or false"}
_COMMANDS_PER_SCREEN = 4
_BATCHES_PER_POOL = 16
_MIN_USES = 20
_ANCHOR_LOSS = 0.5
_MISMATCH_SHARE = 0.06
# Bounds the memory of one scoring pass: commands × elements, and that times elements again.
_MAX_CELLS = 4096
_MAX_PAIRS = 4_000_000

Unit = tuple[int, int]
"""The examples that give the command and the screen. Where they differ, nothing matches."""


@dataclass(frozen=True)
class ScreenSettings:
    """`conf/model/screen.yaml` describes each setting."""

    name: str = "sentence-transformers/all-MiniLM-L6-v2"
    label: str | None = None
    finetune: bool = False
    encoder_rate: float = 0.01
    heads: int = 1
    width: int = 64
    dropout: float = 0.15
    geometry: bool = True
    anchors: bool = True

    def __post_init__(self) -> None:
        for field in fields(self):
            value, kind = getattr(self, field.name), type(field.default)
            if kind in _KINDS and type(value) is not kind and (type(value), kind) != (int, float):
                raise UigroundError(f"model.{field.name}={value} must be {_KINDS[kind]}")
        for key in ("heads", "width", "encoder_rate"):
            if getattr(self, key) <= 0:
                raise UigroundError(f"model.{key}={getattr(self, key)} must be above 0")
        if not 0 <= self.dropout < 1:
            raise UigroundError(f"model.dropout={self.dropout} must be 0 or more, and below 1")


class ScreenModel(GroundingModel):
    kind = "screen"
    common_words: Tensor

    def __init__(
        self,
        settings: ScreenSettings,
        encoder: PreTrainedModel,
        tokenizer: PreTrainedTokenizerBase,
        stores_encoder: bool,
    ) -> None:
        super().__init__()
        self.settings, self.stores_encoder = settings, stores_encoder
        self.encoder = encoder.requires_grad_(settings.finetune)
        self.vectors = TextVectors(encoder, tokenizer)
        # Words are matched by their input embeddings, which are cached, so those stay as they are.
        embeddings = self.vectors.embeddings.requires_grad_(False)
        if (pooler := getattr(encoder, "pooler", None)) is not None:
            pooler.requires_grad_(False)
        self.reader = Reader(self.vectors)
        widths = encoder.config.hidden_size, embeddings.weight.shape[1], settings.width
        self.heads = nn.ModuleList(
            Head(*widths, settings.dropout, settings.geometry, settings.anchors)
            for _ in range(settings.heads)
        )
        self.register_buffer("common_words", torch.zeros(COMMON_WORDS, dtype=torch.long))
        self.register_load_state_dict_post_hook(_forget_if_stale)

    @classmethod
    def create(cls, **settings: Any) -> Self:
        chosen = ScreenSettings(**settings)
        # A folder may move or change; a frozen encoder from the hub can be fetched again.
        stores = chosen.finetune or user_path(chosen.name).is_dir()
        return cls(chosen, load_encoder(chosen.name), load_tokenizer(chosen.name), stores)

    @property
    def _heads(self) -> list[Head]:
        return cast(list[Head], list(self.heads))

    @property
    def label(self) -> str:
        return self.settings.label or "screen"

    @property
    def layer_count(self) -> int:
        return 3

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        self.encoder.train(mode and self.settings.finetune)
        return self

    def batches(self, examples: Sequence[Example], size: int, rng: Random) -> list[list[Unit]]:
        """A few commands of each screen go together, and screens of like size share a batch."""
        on_screen: dict[int, list[Unit]] = {}
        first_of, sizes = {}, {}
        texts: set[str] = set()
        words: Counter[str] = Counter()
        for number, (screen, run) in enumerate(groupby(enumerate(examples), lambda e: e[1].screen)):
            texts.update(map(element_text, screen.elements))
            sizes[number], on_screen[number] = len(screen.elements), []
            for index, (_, command) in run:
                first_of[index] = number
                if command.targets:
                    words.update(command_words(command.text))
                    on_screen[number].append((index, index))
        if not self.common_words.any():
            keys = [
                word_key(word)
                for word, count in words.most_common(COMMON_WORDS)
                if count >= _MIN_USES
            ]
            self.common_words[: len(keys)] = torch.tensor(keys, dtype=torch.long)
        if not self.settings.finetune:
            self.vectors.keep(texts | words.keys())
        for command_index, screen_index in mismatches(examples, _MISMATCH_SHARE, rng):
            on_screen[first_of[screen_index]].append((command_index, screen_index))

        groups = []
        for number, units in on_screen.items():
            rng.shuffle(units)
            groups += [(sizes[number], group) for group in chunks(units, _COMMANDS_PER_SCREEN)]
        rng.shuffle(groups)
        batches: list[list[Unit]] = []
        for pool in chunks(groups, max(_BATCHES_PER_POOL * size // _COMMANDS_PER_SCREEN, 1)):
            pool.sort(key=lambda group: group[0])
            batches += chunks([unit for _, group in pool for unit in group], size)
        rng.shuffle(batches)
        return batches

    def collate(self, examples: Sequence[Example], units: Sequence[Unit]) -> dict[str, Any]:
        batch: dict[str, list[Any]] = {"queries": [], "targets": [], "anchors": []}
        for command_index, screen_index in units:
            command, matches = examples[command_index].command, command_index == screen_index
            batch["queries"].append(Query(command.text, examples[screen_index].screen))
            batch["targets"].append(list(command.targets) if matches else [])
            batch["anchors"].append(command.anchor if matches else None)
        return batch

    def forward(self, batch: dict[str, Any]) -> Tensor:
        inputs, positions = self.reader.inputs(batch["queries"], self.common_words)
        # The last column is "nothing here matches".
        valid = torch.zeros(len(positions), inputs.present.shape[1] + 1, dtype=torch.bool)
        anchors = torch.full((len(positions),), -1)
        for row, position in enumerate(positions):
            valid[row, position[batch["targets"][row]] if batch["targets"][row] else -1] = True
            if batch["anchors"][row] is not None:
                anchors[row] = int(position[batch["anchors"][row]])
        valid, anchors = valid.to(self.device), anchors.to(self.device)

        loss = torch.zeros((), device=self.device)
        for verdict in judge(self._heads, inputs, anchors):
            chances = nn.functional.pad(verdict.scores.float(), (0, 1)).log_softmax(-1)
            loss = loss - chances.masked_fill(~valid, ABSENT).logsumexp(-1).sum()
            if self.settings.anchors:
                missed = nn.functional.nll_loss(
                    verdict.anchors, anchors, ignore_index=-1, reduction="sum"
                )
                loss = loss + _ANCHOR_LOSS * missed
        return loss / len(self.heads)

    def score(self, queries: Sequence[Query]) -> list[Tensor]:
        scores = [torch.zeros(0)] * len(queries)
        for verdicts, rows, positions in self._passes(queries):
            mean = torch.stack([verdict.scores for verdict in verdicts]).mean(0).float().cpu()
            for row, values, position in zip(rows, mean, positions, strict=True):
                scores[row] = values[position]
        return scores

    def represent(self, queries: Sequence[Query], layers: Sequence[int]) -> list[Tensor]:
        vectors = [torch.zeros(len(layers), 0, self.settings.width * len(self.heads))] * len(
            queries
        )
        for verdicts, rows, positions in self._passes(queries):
            joined = [torch.cat([v.states[layer] for v in verdicts], -1) for layer in layers]
            stacked = torch.stack(joined, 1).float().cpu()
            for row, values, position in zip(rows, stacked, positions, strict=True):
                vectors[row] = values[:, position]
        return vectors

    @torch.inference_mode()
    def _passes(
        self, queries: Sequence[Query]
    ) -> Iterator[tuple[list[Verdict], list[int], list[Any]]]:
        sizes = [len(query.screen.elements) for query in queries]
        waiting = sorted(filter(sizes.__getitem__, range(len(queries))), key=lambda i: -sizes[i])
        while waiting:
            size = sizes[waiting[0]]
            count = max(min(_MAX_CELLS // size, _MAX_PAIRS // size**2, 128), 1)
            rows, waiting = waiting[:count], waiting[count:]
            inputs, positions = self.reader.inputs(
                [queries[row] for row in rows], self.common_words
            )
            yield judge(self._heads, inputs), rows, positions

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        groups = [{"params": list(self.heads.parameters()), "lr": learning_rate}]
        if trained := [p for p in self.encoder.parameters() if p.requires_grad]:
            groups.append({"params": trained, "lr": learning_rate * self.settings.encoder_rate})
        return groups

    def weights(self) -> dict[str, Tensor]:
        state = self.state_dict()
        return {
            k: v for k, v in state.items() if self.stores_encoder or not k.startswith("encoder.")
        }

    def save_files(self, folder: Path) -> None:
        checksum = None if self.stores_encoder else _checksum(self.encoder)
        write_json(folder / _SETTINGS, asdict(self.settings) | {"encoder_checksum": checksum})
        if self.stores_encoder:
            self.encoder.config.save_pretrained(folder)
            self.vectors.tokenizer.save_pretrained(folder)

    @classmethod
    def from_files(cls, folder: Path) -> Self:
        stored = json.loads((folder / _SETTINGS).read_bytes())
        checksum, settings = stored.pop("encoder_checksum"), ScreenSettings(**stored)
        if checksum is not None:
            encoder = load_encoder(settings.name)
            if _checksum(encoder) != checksum:
                raise UigroundError(
                    f"{settings.name} no longer has the weights that {folder.parent} was trained"
                    " over; restore that version in the Hugging Face cache, or train again"
                )
            return cls(settings, encoder, load_tokenizer(settings.name), False)
        config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        encoder = AutoModel.from_config(config, dtype=torch.float32, trust_remote_code=False)
        return cls(settings, encoder, load_tokenizer(folder), True)


def _checksum(encoder: PreTrainedModel) -> int:
    checksum = 0
    for name, weights in sorted(encoder.named_parameters()):
        if not name.startswith("pooler"):  # unused, and random where the hub's copy has none
            checksum = crc32(weights.detach().cpu().contiguous().numpy().data, checksum)
    return checksum


def _forget_if_stale(model: ScreenModel, _: Any) -> None:
    if model.settings.finetune:
        model.vectors.forget()
