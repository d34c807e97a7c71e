"""A base for models of one's own, which leaves two methods to write."""

import inspect
import json
from abc import abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any, Self

import torch
from torch import Tensor
from torch.nn.functional import pad

from data_prep import Example, UigroundError
from data_prep.io.files import write_json
from grounding.models.batching import chunks
from grounding.models.contract import Edit, GroundingModel, Query
from grounding.models.mismatches import mismatches

Unit = tuple[int, int]
"""The example that gives the command, and the one that gives the screen."""

_ARGUMENTS = "arguments.json"
_MISMATCH_SHARE = 0.1


class SimpleModel(GroundingModel):
    """Write `__init__` and `read`; batches, loss, scoring and files come from here.

    The arguments of `__init__` are the keys of the model's config file. A checkpoint stores them
    as JSON, with the defaults of those that were not given.
    """

    layer_count = 1
    _arguments: dict[str, Any]
    _editing: Callable[[int, Tensor], Tensor] | None = None

    def __new__(cls, *args: Any, **kwargs: Any) -> Self:
        model = super().__new__(cls)
        signature = inspect.signature(model.__init__)  # type: ignore[misc]
        bound = signature.bind_partial(*args, **kwargs)
        bound.apply_defaults()
        model._arguments = dict(zip(signature.parameters, bound.args, strict=False)) | bound.kwargs
        return model

    @abstractmethod
    def read(self, query: Query) -> tuple[Tensor, Tensor]:
        """The scores, (elements,), and the vectors for probes, (`layer_count`, elements, width).

        A score is the element's log-odds against "nothing here matches". The screen has at least
        one element.
        """

    def editable(self, layer: int, vectors: Tensor) -> Tensor:
        """Marks a layer's vectors, (elements, width), for erasing. Go on with what this returns."""
        return self._editing(layer, vectors) if self._editing else vectors

    @property
    def label(self) -> str:
        return type(self).__name__

    @classmethod
    def create(cls, **settings: Any) -> Self:
        return cls(**settings)

    def save_files(self, folder: Path) -> None:
        try:
            write_json(folder / _ARGUMENTS, self._arguments)
        except TypeError as error:
            raise UigroundError(
                f"the arguments of {self.label} cannot be saved: {error}"
            ) from error

    @classmethod
    def from_files(cls, folder: Path) -> Self:
        return cls(**json.loads((folder / _ARGUMENTS).read_bytes()))

    def batches(self, examples: Sequence[Example], size: int, rng: Random) -> list[list[Unit]]:
        """Each command on its own screen, and a few on another, where "nothing" is right."""
        units = [(index, index) for index, (_, command) in enumerate(examples) if command.targets]
        units += mismatches(examples, _MISMATCH_SHARE, rng)
        return chunks(rng.sample(units, len(units)), size)

    def collate(self, examples: Sequence[Example], units: Sequence[Unit]) -> dict[str, Any]:
        queries = [Query(examples[i].command.text, examples[j].screen) for i, j in units]
        # "Nothing" comes after the last element.
        answers = [list(examples[i].command.targets) if i == j else [-1] for i, j in units]
        return {"queries": queries, "answers": answers}

    def forward(self, batch: dict[str, Any]) -> Tensor:
        losses = [
            -pad(self.read(query)[0].float(), (0, 1)).log_softmax(0)[answers].logsumexp(0)
            for query, answers in zip(batch["queries"], batch["answers"], strict=True)
        ]
        return torch.stack(losses).sum()

    def score(self, queries: Sequence[Query]) -> list[Tensor]:
        return [self._read_checked(query)[0] for query in queries]

    def represent(self, queries: Sequence[Query], layers: Sequence[int]) -> list[Tensor]:
        return [self._read_checked(query)[1][list(layers)] for query in queries]

    def score_edited(self, query: Query, layer: int, edit: Edit) -> Tensor:
        shapes = []

        def editing(own: int, vectors: Tensor) -> Tensor:
            if own != layer:
                return vectors
            shapes.append(vectors.shape[:-1])
            return edit(vectors) if shapes == [(len(query.screen.elements),)] else vectors

        self._editing = editing
        try:
            scores = self._read_checked(query)[0]
        finally:
            del self._editing
        if shapes != [scores.shape]:
            raise UigroundError(
                f"for intervention=erase, {type(self).__name__}.read must once call vectors ="
                f" self.editable({layer}, vectors), on vectors of the shape (elements, width)"
            )
        return scores

    @torch.no_grad()
    def _read_checked(self, query: Query) -> tuple[Tensor, Tensor]:
        if not (count := len(query.screen.elements)):
            return torch.zeros(0), torch.zeros(self.layer_count, 0, 0)
        scores, vectors = self.read(query)
        if scores.shape != (count,) or vectors.shape[:-1] != (self.layer_count, count):
            raise UigroundError(
                f"{type(self).__name__}.read must give the shapes ({count},) and"
                f" ({self.layer_count}, {count}, width) for {count} elements, not"
                f" {tuple(scores.shape)} and {tuple(vectors.shape)}"
            )
        return scores.float().cpu(), vectors.float().cpu()
