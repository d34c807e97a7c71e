"""Seq2Act's first stage, on a pretrained encoder: finds the steps of an instruction."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from data_prep import UigroundError
from data_prep.io.files import write_json
from data_prep.steps import ACTIONS, Instruction, Mark, Span, in_order, trimmed
from grounding.models.batching import chunks, sorted_batches
from grounding.models.contract import Trainable
from grounding.models.encoders import empty_encoder, load_encoder, load_tokenizer, positions
from grounding.steps.head import PARTS, StepsHead, end_chances

_SETTINGS = "steps.json"
_WORD = re.compile(r"\w+|\S")
_HEAD_RATE = 10
_BATCHES_PER_POOL = 50
_MAX_LENGTH = 512
_WINDOWS_PER_PASS = 16


@dataclass(frozen=True)
class StepsSettings:
    """`conf/model/steps.yaml` describes each setting."""

    name: str = "sentence-transformers/all-MiniLM-L6-v2"
    threshold: float = 0.5

    def __post_init__(self) -> None:
        if type(self.threshold) is not float or not 0 < self.threshold < 1:
            raise UigroundError(f"model.threshold={self.threshold} must lie between 0 and 1")


class _Text(NamedTuple):
    words: list[Span]
    windows: list[Tensor]
    """Token ids, (tokens,) each. A text too long for the encoder is read in several."""
    firsts: Tensor
    """(words,): each word's first token, counted over the windows without their special tokens."""


class StepsModel(Trainable):
    kind = "steps"
    task = "grounding.steps.task:Steps"
    purpose = "cuts instructions into steps and finds no element (model=steps, data=howto)"

    def __init__(self, encoder: Any, tokenizer: Any, settings: StepsSettings) -> None:
        super().__init__()
        config = encoder.config
        specials = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.pad_token_id
        if None in specials or config.is_encoder_decoder or not tokenizer.is_fast:
            raise UigroundError(
                f"{settings.name} is a {config.model_type}, not a text encoder of BERT's kind"
            )
        self.encoder, self.tokenizer, self.settings = encoder, tokenizer, settings
        self.head = StepsHead(config.hidden_size)
        # Most words never occur in training, and should keep their place among those that do.
        encoder.get_input_embeddings().requires_grad_(False)
        # Two positions go to the special tokens, and RoBERTa reserves two more.
        self._window = positions(config, _MAX_LENGTH) - 4

    @classmethod
    def create(cls, **settings: Any) -> Self:
        chosen = StepsSettings(str(settings.pop("name", StepsSettings.name)), **settings)
        encoder = load_encoder(chosen.name)
        # Over a few epochs dropout only slows learning, and on a CPU every step.
        for module in encoder.modules():
            if isinstance(module, nn.Dropout):
                module.p = 0.0
        config = encoder.config
        rates = [key for key, value in config.to_dict().items() if type(value) is float]
        config.update({key: 0.0 for key in rates if re.search("dropout(_prob)?$", key)})
        return cls(encoder, load_tokenizer(chosen.name), chosen)

    def save_files(self, folder: Path) -> None:
        write_json(folder / _SETTINGS, asdict(self.settings))
        self.encoder.config.save_pretrained(folder)
        self.tokenizer.save_pretrained(folder)

    @classmethod
    def from_files(cls, folder: Path) -> Self:
        settings = StepsSettings(**json.loads((folder / _SETTINGS).read_text(encoding="utf-8")))
        return cls(empty_encoder(folder), load_tokenizer(folder), settings)

    @property
    def label(self) -> str:
        return f"steps ({Path(self.settings.name).name})"

    def try_out(self) -> None:
        self.mark([self.label])

    def parameter_groups(self, learning_rate: float) -> list[dict[str, Any]]:
        tuned = [p for p in self.encoder.parameters() if p.requires_grad]
        return [
            {"params": tuned, "lr": learning_rate},
            {"params": list(self.head.parameters()), "lr": _HEAD_RATE * learning_rate},
        ]

    def batches(self, examples: Sequence[Instruction], size: int, rng: Random) -> list[list[int]]:
        """A unit is an instruction. Those of like length share a batch."""
        groups = [(len(e.text), [index]) for index, e in enumerate(examples) if e.text.strip()]
        return sorted_batches(groups, size, size * _BATCHES_PER_POOL, rng)

    def collate(self, examples: Sequence[Instruction], units: Sequence[int]) -> dict[str, Any]:
        texts = [self._read(examples[index].text) for index in units]
        targets = [_targets(examples[i], text.words) for i, text in zip(units, texts, strict=True)]
        return {"texts": texts, "targets": targets}

    def forward(self, batch: dict[str, Any]) -> Tensor:
        losses = map(self._loss, self._states(batch["texts"]), batch["targets"])
        return torch.stack(list(losses)).sum()

    @torch.no_grad()
    def mark(self, texts: Sequence[str]) -> list[tuple[Mark, ...]]:
        """The steps of each text. The model must be in `eval()` mode."""
        read = {text: self._read(text) for text in texts if text.strip()}
        states = dict(zip(read, self._states(list(read.values())), strict=True))
        return [self._decode(t, read[t].words, states[t]) if t in read else () for t in texts]

    def _read(self, text: str) -> _Text:
        words = [match.span() for match in _WORD.finditer(text)]
        # AndroidHowTo is in lower case. "İ" would grow, and shift every offset after it.
        lower = "".join(character.lower()[0] for character in text)
        tokens = self.tokenizer(
            lower, add_special_tokens=False, return_offsets_mapping=True, verbose=False
        )
        ids = tokens["input_ids"] or [self.tokenizer.pad_token_id]
        ends = [end for _, end in tokens["offset_mapping"]]
        firsts = [min(bisect_right(ends, start), len(ids) - 1) for start, _ in words]
        opening, closing = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        stops = [number for number, end in enumerate(ends, 1) if lower[end - 1] in ".!?"]
        parts = _windows(len(ids), stops, self._window)
        windows = [torch.tensor([opening, *ids[part], closing]) for part in parts]
        return _Text(words, windows, torch.tensor(firsts))

    def _states(self, texts: Sequence[_Text]) -> Iterator[Tensor]:
        """Per text, (words, width)."""
        rows: list[Tensor] = []
        for windows in chunks([w for text in texts for w in text.windows], _WINDOWS_PER_PASS):
            ids = pad_sequence(windows, True, self.tokenizer.pad_token_id).to(self.device)
            mask = pad_sequence([torch.ones_like(w) for w in windows], True).to(self.device)
            hidden = self.encoder(input_ids=ids, attention_mask=mask).last_hidden_state
            rows += [row[1 : len(window) - 1] for row, window in zip(hidden, windows, strict=True)]
        remaining = iter(rows)
        for text in texts:
            yield self.head(torch.cat([next(remaining) for _ in text.windows])[text.firsts])

    def _loss(self, states: Tensor, target: dict[str, Tensor]) -> Tensor:
        shares, firsts, lasts = target["shares"], target["firsts"], target["lasts"]
        anchored = target["anchored"]
        loss = binary_cross_entropy_with_logits(
            self.head.anchor(states)[:, 0].float(), anchored, reduction="sum"
        ) + binary_cross_entropy_with_logits(
            self.head.actions(states).float(), target["acted"], anchored[:, None], reduction="sum"
        )
        starts, ends = self.head.pointers(states, target["anchors"], target["actions"])
        start = starts.gather(-1, firsts[..., None])[..., 0]
        end = end_chances(ends, firsts).gather(-1, lasts[..., None])[..., 0]
        return loss - (shares[:, None] * (start + end * (firsts < len(states)))).sum()

    def _decode(self, text: str, words: list[Span], states: Tensor) -> tuple[Mark, ...]:
        if states.isnan().any():
            raise UigroundError(f"{self.label} gives scores that are not numbers; train it again")
        anchored = self.head.anchor(states).sigmoid() > self.settings.threshold
        logits = self.head.actions(states)
        chosen = anchored & ((logits > 0) | (logits == logits.amax(-1, keepdim=True)))
        anchors, actions = chosen.nonzero(as_tuple=True)
        starts, ends = self.head.pointers(states, anchors, actions)
        firsts = starts.argmax(-1)
        lasts = end_chances(ends, firsts).argmax(-1)

        def span(first: int, last: int) -> Span | None:
            return trimmed(text, words[first][0], words[last][1]) if first < len(words) else None

        marks = [
            Mark(ACTIONS[action], *map(span, first, last))
            for action, first, last in zip(
                actions.tolist(), firsts.tolist(), lasts.tolist(), strict=True
            )
        ]
        return in_order([mark for mark in marks if any(mark.spans)])


def _windows(tokens: int, stops: list[int], size: int) -> Iterator[slice]:
    """Slices of at most `size` tokens, which end at one of the sentences' `stops` if they can."""
    start = 0
    while tokens - start > size:
        end = max((stop for stop in stops if start < stop <= start + size), default=start + size)
        yield slice(start, end)
        start = end
    yield slice(start, tokens)


def _targets(instruction: Instruction, words: list[Span]) -> dict[str, Tensor]:
    """Soft labels: half of the weight is the majority's, and the annotators share the rest.

    `anchored` is (words,), `acted` (words, actions); the others have a row per distinct step.
    """
    word_starts, word_ends = zip(*words, strict=True)
    anchored, acted = torch.zeros(len(words)), torch.zeros(len(words), len(ACTIONS))
    shares: Counter[tuple[int, ...]] = Counter()
    voters = [*instruction.annotations, *[instruction.answer] * len(instruction.annotations)]
    for marks in voters:
        rows = [
            (
                bisect_right(word_ends, mark.anchor),
                ACTIONS.index(mark.action),
                *(bisect_right(word_ends, s[0]) if s else len(words) for s in mark.spans),
                *(bisect_left(word_starts, s[1]) - 1 if s else 0 for s in mark.spans),
            )
            for mark in marks
        ]
        shares.update(rows)
        anchored[list({row[0] for row in rows})] += 1
        acted[[row[0] for row in rows], [row[1] for row in rows]] += 1
    table = torch.tensor(list(shares), dtype=torch.long).reshape(-1, 2 + 2 * PARTS)
    return {
        "anchored": anchored / len(voters),
        "acted": acted / anchored.clamp(min=1)[:, None],
        "shares": torch.tensor(list(shares.values())) / len(voters),
        "anchors": table[:, 0],
        "actions": table[:, 1],
        "firsts": table[:, 2 : 2 + PARTS],
        "lasts": table[:, 2 + PARTS :],
    }
