"""A grounding model of one's own: hashed words and a box for each element, under a small MLP."""

import re
from zlib import crc32

import torch
from torch import Tensor, nn

from grounding.models.contract import Query
from grounding.models.simple import SimpleModel


class MyModel(SimpleModel):
    def __init__(self, width: int = 32, buckets: int = 4096) -> None:
        super().__init__()
        self.words = nn.Embedding(buckets, width)
        self.boxes = nn.Linear(4, width)
        self.mix = nn.Sequential(nn.Linear(3 * width, width), nn.GELU())
        self.head = nn.Linear(width, 1)

    def read(self, query: Query) -> tuple[Tensor, Tensor]:
        screen = query.screen
        size = torch.tensor([screen.width, screen.height] * 2)
        boxes = torch.tensor([element.box for element in screen.elements]) / size
        places = self.boxes(boxes.to(self.device))  # (elements, width)
        texts = torch.stack([self.embed(element.text) for element in screen.elements])
        command = self.embed(query.text)  # (width,)
        mixed = self.mix(torch.cat([command * texts, command * places, places], dim=1))
        vectors = self.editable(0, mixed)  # where `evaluate intervention=erase` steps in
        return self.head(vectors)[:, 0], vectors[None]

    def embed(self, text: str) -> Tensor:
        words = re.findall(r"\w+", text.lower()) or [""]
        ids = [crc32(word.encode()) % self.words.num_embeddings for word in words]
        return self.words(torch.tensor(ids, device=self.device)).sum(0) / len(ids) ** 0.5
