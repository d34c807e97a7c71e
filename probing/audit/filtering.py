"""The paper's proposal: drop the commands that a model answers without seeing any position."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Any

from tqdm import tqdm

from data_prep import Example, UigroundError
from data_prep.dataset import PreparedDataset, Record, write_dataset
from grounding.evaluation.scoring import choose
from grounding.models.contract import GroundingModel, Query

_SCREENS_AT_ONCE = 8


def require_text_only(model: GroundingModel) -> None:
    if model.sees_boxes:
        raise UigroundError(
            f"checkpoint= must be a text-only model, but {model.label} sees boxes; "
            "train one with model=minilm, bert or roberta"
        )


def write_without_easy(
    dataset: PreparedDataset, model: GroundingModel, confidence: float, folder: Path, seed: int
) -> dict[str, Any]:
    """Copy the data set without the commands answered rightly with at least `confidence`.

    Screens keep their splits; one that loses all its commands is left out. Returns the counts.
    """
    require_text_only(model)
    kept: Counter[str] = Counter()
    removed: Counter[str] = Counter()

    def hard() -> Iterator[Record]:
        remaining = dataset.records()
        with tqdm(desc="filtering", total=len(dataset.examples("all")), delay=2) as progress:
            while chunk := list(islice(remaining, _SCREENS_AT_ONCE)):
                examples = [Example(r.screen, command) for r in chunk for command in r.commands]
                scores = model.score([Query(command.text, screen) for screen, command in examples])
                predictions = iter(choose(model, examples, scores, seed))
                for record in chunk:
                    commands = []
                    for prediction in islice(predictions, len(record.commands)):
                        command = prediction.example.command
                        easy = prediction.correct and prediction.probability >= confidence
                        (removed if easy else kept)[command.reasoning or "untyped"] += 1
                        commands += [] if easy else [command]
                    if commands:
                        yield record._replace(commands=commands)
                progress.update(len(examples))
        if not kept:
            raise UigroundError(f"{model.label} answers every command at confidence={confidence}")

    summary = {"model": model.label, "confidence": confidence, "kept": kept, "removed": removed}
    write_dataset(hard(), folder, {"filtered_from": dataset.fingerprint, "filter": summary})
    return summary
