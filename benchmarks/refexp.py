"""Accuracy of the shipped recipe on commands that people wrote, and where it comes from.

    python benchmarks/refexp.py SCREEN_ANNOTATION_DATASET REFEXP_DATASET --out CHECKPOINT
    python benchmarks/refexp.py SCREEN_ANNOTATION_DATASET REFEXP_DATASET --ablate

The first trains the recipe of the shipped weights, cross-validates its second stage on the
open part of RefExp, and saves the final weights. The sealed part is scored only with --sealed,
which is for the one run that is reported. The second trains smaller models, each lacking a part.
"""

import argparse
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

from data_prep import Example
from data_prep.commands.natural import natural_commands
from data_prep.commands.ricosca import ricosca_commands
from data_prep.dataset import PreparedDataset
from data_prep.io.words import words as words_of
from data_prep.splits import hash_position
from grounding.evaluation.scoring import Prediction, predict, sample, summarise
from grounding.training import pretraining

FOLDS = 5


def show(title: str, predictions: Sequence[Prediction]) -> None:
    metrics = summarise(predictions)
    cells = [
        f"{name} {100 * share:.1f} ({100 * low:.1f}-{100 * high:.1f}, n={metrics['count'][name]})"
        for name, share in metrics["accuracy"].items()
        for low, high in [metrics["interval"][name]]
    ]
    print(f"{title:<44}{'; '.join(cells)}", flush=True)


def word_overlap(examples: Sequence[Example]) -> list[Prediction]:
    rng, predictions = Random(0), []
    for example in examples:
        words = set(words_of(example.command.text))
        texts = [set(words_of(element.text)) for element in example.screen.elements]
        shares = [(len(words & text) / len(words | text), rng.random()) for text in texts]
        predictions.append(Prediction(example, shares.index(max(shares)), 1.0))
    return predictions


def cross_validated(model, human: list[Example], generated: list[Example]) -> list[Prediction]:
    start, predictions = deepcopy(model.heads.state_dict()), []
    folds = [int(FOLDS * hash_position(f"fold/{example.screen.id}")) for example in human]
    for fold in range(FOLDS):
        rest = [example for example, own in zip(human, folds, strict=True) if own != fold]
        held = [example for example, own in zip(human, folds, strict=True) if own == fold]
        pretraining.second_stage(model, rest, generated, Random(fold))
        predictions += predict(model, held)
        model.heads.load_state_dict(start)
    return predictions


def study(options, annotated, refexp, human, screens) -> None:
    generated = pretraining.generated_examples(screens, Random(0))
    model = pretraining.first_stage(generated)
    sealed = refexp.examples("test") if options.sealed else []
    show("open: word overlap", word_overlap(human))
    show("open: no human command in training", predict(model, human))
    show("open: cross-validated", cross_validated(model, human, generated))
    if sealed:
        show("sealed: word overlap", word_overlap(sealed))
        show("sealed: no human command in training", predict(model, sealed))
    pretraining.finish(model, generated, annotated, refexp, options.out)
    if sealed:
        show("sealed: final weights", predict(model, sealed))


def ablate(options, annotated, refexp, human, screens) -> None:
    rng = Random(0)
    held_out = pretraining.annotated_screens(annotated, refexp, "test")
    tests = {
        "RefExp, open": human,
        "natural": [Example(s, c) for s in held_out for c in natural_commands(s, rng, 3)],
        "RicoSCA-style": sample(annotated.examples("test"), 3000, 0),
    }
    natural = pretraining.generated_examples(screens, Random(0))
    variants = {
        "whole": (natural, {}),
        "no geometry": (natural, {"geometry": False}),
        "no anchor step": (natural, {"anchors": False}),
        "templates only": (pretraining.generated_examples(screens, rng, ricosca_commands), {}),
    }
    settings = replace(pretraining.FIRST_STAGE, max_steps=options.steps)
    for variant, (examples, switches) in variants.items():
        model = pretraining.first_stage(examples, settings, heads=1, **switches)
        for name, test in tests.items():
            show(f"{variant}: {name}", predict(model, test))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("annotated")
    parser.add_argument("refexp")
    mode = parser.add_mutually_exclusive_group(required=True)
    mode.add_argument("--out", type=Path, help="where to save the final weights")
    mode.add_argument("--ablate", action="store_true")
    parser.add_argument("--sealed", action="store_true")
    parser.add_argument("--steps", type=int, default=1200, help="of each ablated model")
    options = parser.parse_args()
    annotated, refexp = PreparedDataset(options.annotated), PreparedDataset(options.refexp)
    human = [*refexp.examples("train"), *refexp.examples("dev")]
    screens = pretraining.annotated_screens(annotated, refexp, "train")
    (ablate if options.ablate else study)(options, annotated, refexp, human, screens)


if __name__ == "__main__":
    main()
