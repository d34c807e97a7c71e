"""Seq2Act's grounding stage (Li et al. 2020), trained from scratch.

A Transformer reads the screen's elements without the command. An element's score is the dot
product of its state with a linear map of the command's summed word embeddings.
"""

import json
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import accumulate, groupby
from pathlib import Path
from random import Random
from typing import Any, Self

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torch.utils.checkpoint import checkpoint

from data_prep import Example, Screen, UigroundError
from data_prep.io.files import write_json
from data_prep.roles import ROLES
from grounding.models.batching import chunks, sorted_batches
from grounding.models.contract import Edit, GroundingModel, Query
from grounding.models.mismatches import mismatches
from grounding.models.pairwise.layout import GRID, grid_box

_SETTINGS = "seq2act.json"
_WORD = re.compile(r"\w+|[^\w\s]")
_MAX_WORDS = 30
_BINS = 100
# Room for roles that later releases add.
_ROLE_SLOTS = 32
_COMMANDS_PER_SCREEN = 8
_BATCHES_PER_POOL = 16
_MISMATCH_SHARE = 0.06
_ABSENT = -1e4

Unit = tuple[int, int]
"""The examples that give the command and the screen. Where they differ, nothing matches."""


@dataclass(frozen=True)
class Seq2ActSettings:
    """`conf/model/seq2act.yaml` describes each setting."""

    text_only: bool = False
    layers: int = 6
    width: int = 128
    heads: int = 8
    buckets: int = 32768
    dropout: float = 0.1

    def __post_init__(self) -> None:
        for name in ("layers", "width", "heads", "buckets"):
            if type(value := getattr(self, name)) is not int or value < 1:
                raise UigroundError(f"model.{name}={value} must be a whole number, 1 or more")
        if self.width % self.heads:
            raise UigroundError(f"model.width={self.width} must be a multiple of model.heads")
        if type(self.text_only) is not bool:
            raise UigroundError(f"model.text_only={self.text_only} must be true or false")
        if type(self.dropout) not in (int, float) or not 0 <= self.dropout < 1:
            raise UigroundError(f"model.dropout={self.dropout} must be 0 or more, and below 1")


class Seq2ActModel(GroundingModel):
    kind = "seq2act"
    supports_compile = True

    def __init__(self, settings: Seq2ActSettings) -> None:
        super().__init__()
        self.settings = settings
        self._recompute = False
        width = settings.width
        self.words = nn.EmbeddingBag(settings.buckets, width, mode="sum")
        # One table for the role, whether it is clickable, and the bins of the four sides.
        self.traits = nn.EmbeddingBag(_ROLE_SLOTS + 2 + 4 * _BINS, width, mode="sum")
        self.layers = nn.ModuleList(
            nn.TransformerEncoderLayer(
                width,
                settings.heads,
                4 * width,
                settings.dropout,
                batch_first=True,
                norm_first=True,
            )
            for _ in range(settings.layers)
        )
        self.norm = nn.LayerNorm(width)
        self.command = nn.Linear(width, width)
        # The model starts as a matcher of words, which is all that serves a word it never saw.
        nn.init.eye_(self.command.weight)
        nn.init.normal_(self.traits.weight, std=0.1)
        for name, parameter in self.layers.named_parameters():
            if name.endswith(("out_proj.weight", "linear2.weight")):
                nn.init.zeros_(parameter)

    @classmethod
    def create(cls, **settings: Any) -> Self:
        return cls(Seq2ActSettings(**settings))

    def save_files(self, folder: Path) -> None:
        write_json(folder / _SETTINGS, asdict(self.settings))

    @classmethod
    def from_files(cls, folder: Path) -> Self:
        return cls.create(**json.loads((folder / _SETTINGS).read_text(encoding="utf-8")))

    @property
    def label(self) -> str:
        return "seq2act (text only)" if self.settings.text_only else "seq2act"

    @property
    def layer_count(self) -> int:
        return self.settings.layers + 1

    @property
    def sees_boxes(self) -> bool:
        return not self.settings.text_only

    def batches(self, examples: Sequence[Example], size: int, rng: Random) -> list[list[Unit]]:
        """A few commands of each screen go together, and screens of like size share a batch."""
        foreign: dict[int, list[Unit]] = {}
        for unit in mismatches(examples, _MISMATCH_SHARE, rng):
            foreign.setdefault(unit[1], []).append(unit)
        groups = []
        for screen, run in groupby(enumerate(examples), lambda pair: pair[1].screen):
            units = []
            for index, (_, command) in run:
                units += [(index, index)] * bool(command.targets) + foreign.get(index, [])
            rng.shuffle(units)
            groups += [(len(screen.elements), g) for g in chunks(units, _COMMANDS_PER_SCREEN)]
        pool = max(_BATCHES_PER_POOL * size // _COMMANDS_PER_SCREEN, 1)
        return sorted_batches(groups, size, pool, rng)

    def collate(self, examples: Sequence[Example], units: Sequence[Unit]) -> dict[str, Any]:
        batch = self._inputs(
            [Query(examples[c].command.text, examples[s].screen) for c, s in units]
        )
        # The last column is "nothing here matches".
        valid = torch.zeros(len(units), batch["present"].shape[1] + 1, dtype=torch.bool)
        for row, (command, screen) in enumerate(units):
            valid[row, list(examples[command].command.targets) if command == screen else -1] = True
        return batch | {"valid": valid}

    def forward(self, batch: dict[str, Any]) -> Tensor:
        scores = self._products(batch, [self.settings.layers])[0].sum(-1).float()
        scores = scores.masked_fill(~batch["present"][batch["screen"]], _ABSENT)
        chances = nn.functional.pad(scores, (0, 1)).log_softmax(-1)
        return -chances.masked_fill(~batch["valid"], _ABSENT).logsumexp(-1).sum()

    def enable_gradient_checkpointing(self, enabled: bool = True) -> None:
        self._recompute = enabled

    def score(self, queries: Sequence[Query]) -> list[Tensor]:
        return [vectors[0].sum(-1) for vectors in self.represent(queries, [self.settings.layers])]

    @torch.no_grad()
    def represent(self, queries: Sequence[Query], layers: Sequence[int]) -> list[Tensor]:
        """An element's state times the command's vector. At the last layer it sums to the score."""
        vectors: list[Tensor] = []
        for screen, run in groupby(queries, lambda query: query.screen):
            own = list(run)
            if screen.elements:
                inputs = {key: x.to(self.device) for key, x in self._inputs(own).items()}
                vectors += self._products(inputs, layers).float().cpu().unbind(1)
            else:
                vectors += [torch.zeros(len(layers), 0, self.settings.width)] * len(own)
        return vectors

    def score_edited(self, query: Query, layer: int, edit: Edit) -> Tensor:
        """Edits the elements' states, which have not met the command."""

        def change(_: nn.Module, arguments: tuple[Tensor]) -> Tensor:
            return edit(arguments[0].flatten(0, -2)).view_as(arguments[0])

        with [*self.layers, self.norm][layer].register_forward_pre_hook(change):
            return self.score([query])[0]

    def _products(self, inputs: dict[str, Tensor], layers: Sequence[int]) -> Tensor:
        """(layers, commands, elements, width)."""
        present = inputs["present"]
        elements = self.words(inputs["element_words"], inputs["element_starts"])
        if not self.settings.text_only:
            elements = elements + self.traits(inputs["traits"])
        states = [elements.new_zeros(*present.shape, elements.shape[1])]
        states[0][inputs["rows"], inputs["columns"]] = elements
        for layer in self.layers[: max(layers)]:
            run = partial(checkpoint, layer, use_reentrant=False) if self._recompute else layer
            states.append(run(states[-1], src_key_padding_mask=~present))
        commands = self.command(self.words(inputs["command_words"], inputs["command_starts"]))
        chosen = self.norm(torch.stack([states[layer] for layer in layers]))
        return chosen[:, inputs["screen"]] * commands[:, None] / self.settings.width**0.5

    def _inputs(self, queries: Sequence[Query]) -> dict[str, Tensor]:
        """Each screen once. `present` is (screens, elements), `screen` (commands,)."""
        screens: dict[Screen, int] = {}
        numbers = [screens.setdefault(query.screen, len(screens)) for query in queries]
        present = [torch.ones(len(screen.elements), dtype=torch.bool) for screen in screens]
        inputs = {
            "screen": torch.tensor(numbers),
            "present": pad_sequence(present, True),
            "traits": torch.tensor([row for screen in screens for row in _traits(screen)]),
        }
        # Found here, since indexing by a mask would make a GPU wait, and break a compiled graph.
        inputs["rows"], inputs["columns"] = inputs["present"].nonzero(as_tuple=True)
        for name, texts in (
            ("command", [query.text for query in queries]),
            ("element", [element.text for screen in screens for element in screen.elements]),
        ):
            bags = [self._word_ids(text) for text in texts]
            inputs[f"{name}_words"] = torch.tensor(
                [i for bag in bags for i in bag], dtype=torch.long
            )
            inputs[f"{name}_starts"] = torch.tensor([0, *accumulate(map(len, bags[:-1]))])
        return inputs

    def _word_ids(self, text: str) -> list[int]:
        """Hashed, so that there is no vocabulary to fetch and no word is unknown."""
        words = _WORD.findall(text.lower())[:_MAX_WORDS] or [""]
        return [zlib.crc32(word.encode(errors="replace")) % self.settings.buckets for word in words]


def _traits(screen: Screen) -> Iterator[list[int]]:
    for element in screen.elements:
        role = ROLES.index(element.role) if element.role in ROLES else 0
        bins = [min(x * _BINS // GRID, _BINS - 1) for x in grid_box(element.box, screen)]
        sides = [_ROLE_SLOTS + 2 + side * _BINS + place for side, place in enumerate(bins)]
        yield [role, _ROLE_SLOTS + element.clickable, *sides]
