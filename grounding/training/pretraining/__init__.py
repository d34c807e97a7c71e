"""The recipe of the shipped weights; `make pretrained` runs it.

    python -m grounding.training.pretraining SCREEN_ANNOTATION_DATASET REFEXP_DATASET OUT

The first stage learns from generated commands alone. The second adds RefExp's, which people
wrote. Neither sees a sealed RefExp screen, or a dev or test screen of Screen Annotation.
"""

import argparse
import tempfile
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

import torch
from tqdm import tqdm

from data_prep import Command, Example, Screen, UigroundError
from data_prep.commands.natural import natural_commands
from data_prep.commands.ricosca import ricosca_commands
from data_prep.commands.sample import sample_screen
from data_prep.dataset import PreparedDataset
from data_prep.io.files import require_unused
from data_prep.restyle import as_view_hierarchy, with_named_icons
from grounding.checkpoint import save_model
from grounding.evaluation.scoring import sample
from grounding.models.screen import ScreenModel
from grounding.training.calibration import calibrate
from grounding.training.loop import train
from grounding.training.settings import TrainerSettings

Generator = Callable[[Screen, Random, int], list[Command]]

HEADS = 3
FIRST_STAGE = TrainerSettings(3e-3, 64, max_steps=4000, warmup=0.05, weight_decay=0.05)
SECOND_STAGE = replace(FIRST_STAGE, learning_rate=7e-4, max_steps=150, warmup=0.1)

FINE_TUNING = {"learning_rate": 5e-4, "batch_size": 32, "epochs": 6, "dev_limit": 2000}
"""The loop's defaults under `init=pretrained`."""

_COMMANDS = 20
_RESTYLED_COPIES = 5
_SAMPLE_SCREENS = 2000
_COVERED_SHARE = 0.2
_HUMAN_REPEATS = 5
_REPLAYED = 7000


def generated_examples(
    screens: Sequence[Screen], rng: Random, generate: Generator = natural_commands
) -> list[Example]:
    """Commands for real screens, for restyled copies of them, and for our own sample screens."""
    examples: list[Example] = []

    def add(screen: Screen, commands: Iterable[Command]) -> None:
        examples.extend(Example(screen, command) for command in commands)

    for screen in tqdm(screens, desc="writing commands for real screens"):
        add(
            screen, ricosca_commands(screen, rng, _COMMANDS // 2) + generate(screen, rng, _COMMANDS)
        )
        for _ in range(_RESTYLED_COPIES):
            named = with_named_icons(screen, rng)
            covered = rng.choice(screens) if rng.random() < _COVERED_SHARE else None
            add(as_view_hierarchy(named, rng, covered), generate(named, rng, _COMMANDS))
    for _ in tqdm(range(_SAMPLE_SCREENS), desc="writing commands for sample screens"):
        screen = sample_screen(rng)
        restyle = screen.height > screen.width and rng.random() < 0.4
        add(as_view_hierarchy(screen, rng) if restyle else screen, generate(screen, rng, _COMMANDS))
    return examples


def annotated_screens(
    annotated: PreparedDataset, refexp: PreparedDataset, split: str
) -> list[Screen]:
    """A split's screens, less every one that RefExp has too."""
    taken = set(refexp.examples("all").screen_ids)
    return [screen for screen, _ in annotated.examples(split).screens() if screen.id not in taken]


def first_stage(
    examples: Sequence[Example], settings: TrainerSettings = FIRST_STAGE, **model_settings: Any
) -> ScreenModel:
    torch.manual_seed(0)
    model = ScreenModel.create(**{"heads": HEADS} | model_settings)
    _train(model, examples, settings)
    return model


def second_stage(
    model: ScreenModel, human: Sequence[Example], generated: Sequence[Example], rng: Random
) -> None:
    """Tune on people's commands, mixed with generated ones so that nothing is forgotten."""
    examples = []
    for example in human:
        examples += [example] * _HUMAN_REPEATS
        examples += [Example(example.screen, c) for c in natural_commands(example.screen, rng, 15)]
    starts = rng.sample(range(0, len(generated), 4), min(_REPLAYED, len(generated)) // 4)
    examples += [example for start in starts for example in generated[start : start + 4]]
    _train(model, examples, SECOND_STAGE)


def finish(
    model: ScreenModel,
    generated: Sequence[Example],
    annotated: PreparedDataset,
    refexp: PreparedDataset,
    out: Path,
) -> None:
    """Take a first-stage model through the second stage and calibration, and save it.

    Calibration needs commands that the weights have not seen, and people's are too few to spare.
    So it is fitted on a trial without RefExp's dev split, and carried over.
    """
    rng, start = Random(0), deepcopy(model.heads.state_dict())
    human, dev = list(refexp.examples("train")), list(refexp.examples("dev"))
    second_stage(model, human, generated, rng)
    screens = annotated_screens(annotated, refexp, "dev")
    written = [Example(s, c) for s in screens for c in natural_commands(s, rng, 2)]
    calibrate(model, [*dev, *sample(written, len(dev), 0)], 0)
    model.heads.load_state_dict(start)
    second_stage(model, human + dev, generated, rng)
    save_model(model, out, {e.screen.id for e in (*generated, *human, *dev)}, FINE_TUNING)


def _train(model: ScreenModel, examples: Sequence[Example], settings: TrainerSettings) -> None:
    with tempfile.TemporaryDirectory() as folder:
        train(model, examples, settings, Path(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description="Train the weights that ship with uiground.")
    parser.add_argument("annotated", help="Screen Annotation, prepared with data=ricosca")
    parser.add_argument("refexp", help="RefExp, prepared with data=refexp")
    parser.add_argument("out", type=Path)
    options = parser.parse_args()
    try:
        require_unused(options.out)
        annotated, refexp = PreparedDataset(options.annotated), PreparedDataset(options.refexp)
        generated = generated_examples(annotated_screens(annotated, refexp, "train"), Random(0))
        finish(first_stage(generated), generated, annotated, refexp, options.out)
    except UigroundError as error:
        parser.exit(1, f"error: {error}\n")


if __name__ == "__main__":
    main()
