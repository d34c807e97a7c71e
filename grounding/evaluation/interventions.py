"""Taking something from a model's input, and how its accuracy changes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from torch import Tensor

from data_prep import Example, Screen
from grounding.evaluation.paired import Gain, paired_differences
from grounding.evaluation.scoring import Prediction, choose, score_examples, summarise
from grounding.models.contract import GroundingModel, Query


def shuffle_boxes(screen: Screen, seed: int) -> Screen:
    """The same boxes, dealt out anew. Elements keep their order, containers and columns."""
    boxes = [element.box for element in screen.elements]
    Random(f"{seed}/{screen.id}").shuffle(boxes)
    moved = (replace(e, box=box) for e, box in zip(screen.elements, boxes, strict=True))
    return replace(screen, elements=tuple(moved))


def blank_text(screen: Screen, seed: int) -> Screen:
    """No element or container has any words."""
    elements = (
        replace(
            element,
            text="",
            hint="",
            label="",
            column_header="",
            state=replace(element.state, value=element.state.value and ""),
        )
        for element in screen.elements
    )
    containers = (replace(container, name="") for container in screen.containers)
    return replace(screen, elements=tuple(elements), containers=tuple(containers))


ON_SCREENS = {"shuffle_boxes": shuffle_boxes, "blank_text": blank_text}


def plain_predictions(
    model: GroundingModel, examples: Sequence[Example], seed: int
) -> list[Prediction]:
    """Without any intervention. Every process calls this and does a part."""
    return choose(model, examples, score_examples(model, examples, together=True), seed)


def predict_on_changed(
    model: GroundingModel,
    examples: Sequence[Example],
    change: Callable[[Screen, int], Screen],
    seed: int,
) -> list[Prediction]:
    """The model sees the changed screens; the predictions keep the true ones."""

    def score(queries: Sequence[Query]) -> list[Tensor]:
        changed = {screen: change(screen, seed) for screen in {query.screen for query in queries}}
        return model.score([Query(text, changed[screen]) for text, screen in queries])

    return choose(model, examples, score_examples(model, examples, True, score), seed)


def change_between(
    before: Sequence[Sequence[Prediction]], after: Sequence[Sequence[Prediction]]
) -> dict[str, dict[str, Any]]:
    """`paired_differences` of after minus before. Each side is the mean of its scorings."""

    def share(scorings: Sequence[Sequence[Prediction]], index: int) -> float:
        return sum(scoring[index].correct for scoring in scorings) / len(scorings)

    return paired_differences(
        [
            Gain(screen.id, command.reasoning, share(after, index) - share(before, index))
            for index, (screen, command) in enumerate(p.example for p in before[0])
        ]
    )


def effect(before: Sequence[Prediction], after: Sequence[Prediction]) -> dict[str, Any]:
    """What every intervention adds to a run's metrics."""
    return {
        "accuracy_before": summarise(before)["accuracy"],
        "change": change_between([before], [after]),
    }
