"""What a scored run leaves in its folder and sends to its dashboard."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from data_prep.io.files import write_json, write_lines
from data_prep.readers.screen_json import to_json
from grounding.evaluation.comparison import PREDICTIONS
from grounding.evaluation.scoring import Prediction, summarise
from grounding.runs.folder import METRICS, MISTAKES
from grounding.runs.loggers import Logger

_MISTAKES_PER_TYPE = 30


def record_results(
    folder: Path, predictions: Sequence[Prediction], about: Mapping[str, Any], logger: Logger
) -> dict[str, Any]:
    """Write predictions, a sample of mistakes and, last, the metrics, which start with `about`."""
    metrics = {**about, **summarise(predictions)}
    mistakes = _some_mistakes(predictions)
    write_lines(folder / PREDICTIONS, map(_line, predictions))
    write_lines(
        folder / MISTAKES, (_line(p) | {"screen": to_json(p.example.screen)} for p in mistakes)
    )
    write_json(folder / METRICS, metrics)
    logger.summary(
        {f"{key}/{name}": x for key in ("accuracy", "count") for name, x in metrics[key].items()}
    )
    if mistakes:
        logger.table("mistakes", [_row(mistake) for mistake in mistakes])
    return metrics


def _some_mistakes(predictions: Sequence[Prediction]) -> list[Prediction]:
    """A few of each type from all over the data, since the first ones share a few screens."""
    wrong = [prediction for prediction in predictions if not prediction.correct]
    Random(0).shuffle(wrong)
    counts: Counter[str | None] = Counter()
    chosen = []
    for mistake in wrong:
        counts[mistake.example.command.reasoning] += 1
        if counts[mistake.example.command.reasoning] <= _MISTAKES_PER_TYPE:
            chosen.append(mistake)
    return chosen


def _line(prediction: Prediction) -> dict[str, Any]:
    screen, command = prediction.example
    return {
        "screen": screen.id,
        "command": command.text,
        "reasoning": command.reasoning,
        "targets": list(command.targets),
        "predicted": prediction.predicted,
        "predicted_text": _chosen_text(prediction),
        "probability": prediction.probability,
        "correct": prediction.correct,
    }


def _chosen_text(prediction: Prediction) -> str:
    index = prediction.predicted
    return "" if index is None else prediction.example.screen.elements[index].text


def _row(mistake: Prediction) -> dict[str, Any]:
    screen, command = mistake.example
    return {
        "screen": screen.id,
        "command": command.text,
        "reasoning": command.reasoning or "untyped",
        "target": " | ".join(screen.elements[index].text for index in command.targets),
        "predicted": _chosen_text(mistake),
        "probability": mistake.probability,
    }
