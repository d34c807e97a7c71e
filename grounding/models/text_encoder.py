"""One vector for each text, from any encoder that `load_encoder` knows."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from grounding.models.batching import chunks
from grounding.models.encoders import load_encoder, load_tokenizer
from grounding.models.packed import mean_states

_TEXTS_PER_PASS = 64


class TextEncoder(nn.Module):
    """Frozen. A text's vector is the mean of its first `max_tokens` states in the last layer."""

    def __init__(self, name: str, max_tokens: int) -> None:
        super().__init__()
        self.encoder, self.tokenizer = load_encoder(name), load_tokenizer(name)
        self.max_tokens = max_tokens
        self.eval()

    @torch.no_grad()
    def forward(self, texts: Sequence[str]) -> Tensor:
        """(texts, width), of unit length, on the CPU."""
        rows = self.tokenizer(list(texts), truncation=True, max_length=self.max_tokens)["input_ids"]
        order = sorted(range(len(rows)), key=lambda n: len(rows[n]))
        vectors = torch.empty(len(rows), self.encoder.config.hidden_size)
        for numbers in chunks(order, _TEXTS_PER_PASS):
            vectors[numbers] = self._pass([rows[n] for n in numbers]).cpu()
        return vectors

    def _pass(self, rows: list[list[int]]) -> Tensor:
        device, pad = self.encoder.device, self.tokenizer.pad_token_id or 0
        ids = torch.tensor([row + [pad] * (len(rows[-1]) - len(row)) for row in rows])
        lengths = torch.tensor([len(row) for row in rows])
        return nn.functional.normalize(
            mean_states(self.encoder, ids.to(device), lengths.to(device))
        )
