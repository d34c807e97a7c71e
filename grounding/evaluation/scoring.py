"""Scoring a grounding model on examples, by reasoning type."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import NormalDist
from typing import Any, TypeVar

import torch.distributed as distributed
from accelerate.utils import gather_object
from torch import Tensor
from tqdm import tqdm

from data_prep import Example, UigroundError
from data_prep.screen import REASONING_TYPES
from grounding.models.contract import GroundingModel, Query
from grounding.models.devices import without_cudnn_attention

_COMMANDS_PER_CALL = 32
_COLUMNS = {"extractive": "Ext", "absolute": "Abs", "relative": "Rel", "all": "All"}

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Prediction:
    example: Example
    predicted: int | None
    """The index of the best element; None on a screen that has none."""
    probability: float

    @property
    def correct(self) -> bool:
        return self.predicted in self.example.command.targets


def sample(examples: Sequence[T], limit: int | None, seed: int) -> Sequence[T]:
    """At most `limit` examples, in their order. A larger sample holds every smaller one."""
    if limit is not None and not (type(limit) is int and limit > 0):
        raise UigroundError(f"limit={limit} must be a whole number above 0")
    if limit is None or limit >= len(examples):
        return examples
    order = list(range(len(examples)))
    Random(seed).shuffle(order)
    return [examples[index] for index in sorted(order[:limit])]


def predict(model: GroundingModel, examples: Sequence[Example], seed: int = 0) -> list[Prediction]:
    """The best element for each command. `seed` breaks ties."""
    return choose(model, examples, score_examples(model, examples), seed)


@without_cudnn_attention()
def score_examples(
    model: GroundingModel,
    examples: Sequence[Example],
    together: bool = False,
    score: Callable[[Sequence[Query]], list[Tensor]] | None = None,
) -> list[Tensor]:
    """Per example, (elements,). With `together`, every process calls this and does a part.

    `score` takes the place of the model's own.
    """
    score = score or model.score
    together = together and distributed.is_available() and distributed.is_initialized()
    rank, processes = (distributed.get_rank(), distributed.get_world_size()) if together else (0, 1)
    # Whole calls are dealt out, so that the batches do not depend on the number of processes.
    starts = range(0, len(examples), _COMMANDS_PER_CALL)[rank::processes]
    parts = []
    was_training = model.training
    model.eval()
    with tqdm(
        desc="scoring",
        total=len(examples),
        unit=" commands",
        leave=False,
        delay=2,
        disable=rank > 0,
    ) as bar:
        for start in starts:
            chunk = examples[start : start + _COMMANDS_PER_CALL]
            parts.append((start, score([Query(c.text, screen) for screen, c in chunk])))
            bar.update(min(len(chunk) * processes, len(examples) - bar.n))
    model.train(was_training)
    if together:
        parts = sorted(gather_object(parts), key=lambda part: part[0])
    return [scores for _, part in parts for scores in part]


def choose(
    model: GroundingModel, examples: Sequence[Example], scores: Sequence[Tensor], seed: int
) -> list[Prediction]:
    """Turn the result of `score_examples` into predictions."""
    predictions = []
    for example, row in zip(examples, scores, strict=True):
        if not len(row):
            predictions.append(Prediction(example, None, 0.0))
            continue
        if row.isnan().any():
            raise UigroundError(f"{model.label} gives scores that are not numbers; train it again")
        tied = (row == row.max()).nonzero()[:, 0].tolist()
        # Seeded by the command, so that it has the same answer in any sample.
        best = Random(f"{seed}/{example.screen.id}/{example.command.text}").choice(tied)
        predictions.append(Prediction(example, best, model.probabilities(row)[best].item()))
    return predictions


def summarise(predictions: Sequence[Prediction]) -> dict[str, Any]:
    """`accuracy`, `count` and the 95% `interval`, each by reasoning type and for `all`."""
    groups = {
        reasoning: [p.correct for p in predictions if p.example.command.reasoning == reasoning]
        for reasoning in REASONING_TYPES
    } | {"all": [p.correct for p in predictions]}
    groups = {name: marks for name, marks in groups.items() if marks}
    return {
        "accuracy": {name: sum(marks) / len(marks) for name, marks in groups.items()},
        "count": {name: len(marks) for name, marks in groups.items()},
        "interval": {name: wilson(sum(marks), len(marks)) for name, marks in groups.items()},
    }


def wilson(right: int, count: int) -> list[float]:
    """Wilson's 95% interval for a share, which stays sound near 0 and 1."""
    z = NormalDist().inv_cdf(0.975)
    centre = (right + z**2 / 2) / (count + z**2)
    half = z * math.sqrt(right * (count - right) / count + z**2 / 4) / (count + z**2)
    return [centre - half if right else 0.0, centre + half if right < count else 1.0]


def table(metrics: dict[str, Any]) -> str:
    """The paper's table, for the terminal."""
    columns = [["", "accuracy %", "95% interval", "commands"]]
    for name, heading in _COLUMNS.items():
        if name in metrics["count"]:
            low, high = metrics["interval"][name]
            accuracy = f"{100 * metrics['accuracy'][name]:.1f}"
            interval = f"{100 * low:.1f}-{100 * high:.1f}"
            columns.append([heading, accuracy, interval, str(metrics["count"][name])])
        else:
            columns.append([heading, "-", "-", "0"])
    rows = zip(*columns, strict=True)
    lines = [f"{title:<12}" + "".join(f"{cell:>13}" for cell in cells) for title, *cells in rows]
    changed = f", with {metrics['intervention']}" if "intervention" in metrics else ""
    return "\n".join([f"{metrics['model']} on {metrics['split']}{changed}", *lines])
