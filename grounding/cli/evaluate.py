"""`uiground evaluate`: score a grounding model by reasoning type, or a step extractor."""

import logging
from collections.abc import Sequence
from typing import Any

from data_prep import Example, UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.launch import Config, dataset_folders, launch
from grounding.cli.hydra.options import convert

log = logging.getLogger(__name__)


def job(config: Config) -> None:
    checkpoint = config["checkpoint"]
    limit = convert("limit", config["limit"], int | None)
    if (checkpoint is None) == ("model" not in config):
        raise UigroundError(
            "give one of checkpoint=RUN, checkpoint=pretrained and, for a model that was never"
            " fine-tuned, model=NAME"
        )
    if isinstance(checkpoint, list):
        raise UigroundError("checkpoint= takes one run; for several, use --multirun checkpoint=A,B")

    from data_prep.dataset import INSTRUCTIONS, read_manifest

    folders = dataset_folders(config)
    if read_manifest(user_path(folders[0]))["kind"] == INSTRUCTIONS:
        _score_steps(config, folders, limit)
    else:
        _score_grounding(config, folders, limit)


def _score_grounding(config: Config, folders: list[str], limit: int | None) -> None:
    from data_prep.dataset import PreparedDataset

    checkpoint, split, seed = config["checkpoint"], config["split"], config["seed"]
    dataset = PreparedDataset(*folders)
    examples: Sequence[Example] = dataset.examples(split)
    if not examples:
        raise UigroundError(f"{', '.join(folders)} has no command in split={split}; try split=all")

    import torch

    from grounding.checkpoint import load_model, read_manifest
    from grounding.evaluation.result_files import record_results
    from grounding.evaluation.scoring import choose, sample, score_examples, table
    from grounding.models.registry import create_model
    from grounding.runs.folder import new_folder
    from grounding.runs.run import recorded_run
    from grounding.training.hardware import explaining_memory, on_main, processes

    examples = sample(examples, limit, seed)
    state = processes()
    folder = on_main(lambda: new_folder(config["out"], "evaluate"))
    torch.manual_seed(seed)
    model = load_model(checkpoint) if checkpoint else create_model(**config["model"])
    trained_on = set(read_manifest(checkpoint).screens if checkpoint else ())
    overlap = sum(example.screen.id in trained_on for example in examples)
    if overlap and state.is_main_process:
        log.warning(
            "%d of the %d commands are on screens that %s was trained on, going by screen id;"
            " this overlap flatters its accuracy",
            overlap,
            len(examples),
            checkpoint,
        )
    with recorded_run(folder, "evaluate", config, dataset.fingerprint) as logger:
        with explaining_memory("free the GPU, or set ACCELERATE_USE_CPU=1"):
            scores = score_examples(model.to(state.device), examples, together=True)
        if state.is_main_process:
            label = model.label if checkpoint else f"{model.label}, untrained"
            about = {"model": label, "split": split, "overlap": overlap}
            metrics = record_results(folder, choose(model, examples, scores, seed), about, logger)
            print(table(metrics))
    state.destroy_process_group()


def _score_steps(config: Config, folders: list[str], limit: int | None) -> None:
    from data_prep.instruction_dataset import InstructionDataset

    checkpoint, split, seed = config["checkpoint"], config["split"], config["seed"]
    dataset = InstructionDataset(*folders)
    if not checkpoint and config["model"]["kind"] != "steps":
        raise UigroundError(f"{folders[0]} holds instructions, which serve only model=steps")
    if not (instructions := dataset.examples(split)):
        raise UigroundError(f"{', '.join(folders)} has nothing in split={split}; try split=all")

    import torch

    from grounding.checkpoint import load_steps_model, read_manifest
    from grounding.evaluation.scoring import sample
    from grounding.models.registry import create_trainable
    from grounding.runs.folder import new_folder
    from grounding.runs.run import recorded_run
    from grounding.steps.agreement import predict, record_results, table
    from grounding.training.hardware import explaining_memory, processes

    state = processes()
    if state.is_main_process:  # the work is too little to share
        chosen = sample(instructions, limit, seed)
        folder = new_folder(config["out"], "evaluate")
        torch.manual_seed(seed)
        model: Any = (
            load_steps_model(checkpoint) if checkpoint else create_trainable(**config["model"])
        )
        trained_on = set(read_manifest(checkpoint).screens if checkpoint else ())
        if overlap := sum(instruction.id in trained_on for instruction in chosen):
            log.warning(
                "%s was trained on %d of the %d instructions; this overlap flatters its accuracy",
                checkpoint,
                overlap,
                len(chosen),
            )
        with recorded_run(folder, "evaluate", config, dataset.fingerprint) as logger:
            with explaining_memory("free the GPU, or set ACCELERATE_USE_CPU=1"):
                predictions = predict(model.to(state.device), chosen)
            label = model.label if checkpoint else f"{model.label}, untrained"
            about = {"model": label, "split": split, "overlap": overlap}
            print(table(record_results(folder, predictions, about, logger)))
    state.destroy_process_group()


def main() -> None:
    launch("evaluate", job)


if __name__ == "__main__":
    main()
