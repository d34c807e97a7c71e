"""`uiground evaluate`: score a model on a split of a data set."""

import logging
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, Literal

from data_prep import Example, UigroundError
from grounding.cli.hydra.job import Config, dataset_folders
from grounding.cli.hydra.launch import launch
from grounding.cli.hydra.options import convert, typed
from grounding.evaluation.effects import effect_table
from grounding.evaluation.sections import evaluation_sections
from grounding.runs.folder import new_folder
from grounding.runs.run import recorded_run
from probing.erasure_settings import Erasure

log = logging.getLogger(__name__)

_Intervention = Literal["shuffle_boxes", "blank_text", "erase"]


def job(config: Config) -> float | None:
    """Returns the accuracy."""
    checkpoint, split, seed = config["checkpoint"], config["split"], config["seed"]
    limit = convert("limit", config["limit"], int | None)
    intervention = config["intervention"]
    if intervention is not None:
        convert("intervention", intervention, _Intervention)
    if intervention != "erase" and config["erase"] != asdict(Erasure()):
        raise UigroundError("the options under erase take effect only with intervention=erase")
    erasure = typed(Erasure, config, "erase")
    if (checkpoint is None) == ("model" not in config):
        raise UigroundError(
            "give one of checkpoint=RUN, checkpoint=pretrained and, for a model that was never"
            " fine-tuned, model=NAME"
        )
    if isinstance(checkpoint, list):
        raise UigroundError("checkpoint= takes one run; for several, use --multirun checkpoint=A,B")
    folders = dataset_folders(config)

    import torch

    from grounding.checkpoint import load_trainable, read_manifest
    from grounding.evaluation.scoring import sample
    from grounding.models.registry import create_trainable
    from grounding.task import Grounding, result_of, task_of
    from grounding.training.hardware import on_main, processes

    torch.manual_seed(seed)
    model: Any
    if checkpoint:
        model = load_trainable(checkpoint, allow_import=config["allow_import"])
    else:
        model = create_trainable(**config["model"])
    task = task_of(type(model), folders)
    if intervention and not isinstance(task, Grounding):
        raise UigroundError(f"{model.label} {model.purpose}, so it takes no intervention=")
    dataset = task.dataset(*folders)
    if not (examples := sample(dataset.examples(split), limit, seed)):
        raise UigroundError(
            f"{', '.join(folders)} has no {task.unit[:-1]} in split={split}; try split=all"
        )

    state, result = processes(), None
    folder = on_main(lambda: new_folder(config["out"], "evaluate"))
    trained_on = set(read_manifest(checkpoint).screens if checkpoint else ())
    overlap = sum(task.manifest_id(example) in trained_on for example in examples)
    if overlap and state.is_main_process:
        fact = task.overlap_warning.format(
            overlap=overlap, count=len(examples), checkpoint=checkpoint
        )
        log.warning("%s; this overlap flatters its accuracy", fact)
    with recorded_run(
        folder, "evaluate", config, dataset.fingerprint, evaluation_sections
    ) as logger:
        model.to(state.device)
        found: dict[str, Any] = {}
        if intervention:
            predictions, found = _intervene(intervention, erasure, model, dataset, examples, seed)
        else:
            predictions = task.predict(model, examples, seed)
        if state.is_main_process:
            label = model.label if checkpoint else f"{model.label}, untrained"
            about = {"model": label, "split": split, "overlap": overlap, **found}
            metrics = task.record_results(folder, predictions, about, logger)
            print(task.table(metrics))
            if intervention:
                print(f"\n{effect_table(metrics)}")
            result = result_of(metrics)
    state.destroy_process_group()
    return result


def _intervene(
    name: str, erasure: Erasure, model: Any, dataset: Any, examples: Sequence[Example], seed: int
) -> tuple[Sequence[Any], dict[str, Any]]:
    """The predictions under the intervention, and what it adds to the metrics."""
    from grounding.evaluation import interventions

    if name == "erase":
        from probing.erasure import erase

        after, found = erase(model, examples, dataset.examples("train"), erasure, seed)
    else:
        change = interventions.ON_SCREENS[name]
        after = interventions.predict_on_changed(model, examples, change, seed)
        found = interventions.effect(interventions.plain_predictions(model, examples, seed), after)
    return after, {"intervention": name, **found}


def main() -> None:
    launch("evaluate", job)


if __name__ == "__main__":
    main()
