"""`uiground train`: train a model, or go on with a run that was cut short."""

import json
import logging
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.job import Config, as_list, dataset_folders
from grounding.cli.hydra.launch import launch
from grounding.cli.hydra.options import typed
from grounding.cli.train_config import new_config, permitted_class, resumed_config
from grounding.runs.folder import METRICS, new_folder, read_record
from grounding.training.settings import TrainerSettings

if TYPE_CHECKING:
    from grounding.models.contract import Trainable
    from grounding.task import Task, TrainingData

log = logging.getLogger(__name__)


def job(given: Config) -> float | None:
    """Returns the dev accuracy of the weights that are kept."""
    resume = given["resume"] and user_path(given["resume"])
    config = resumed_config(given, resume) if resume else new_config(given)
    settings = typed(TrainerSettings, config, "trainer")
    folders = dataset_folders(config)

    from grounding.task import result_of, task_of
    from grounding.training.hardware import on_main, processes
    from grounding.training.state import STATE, sole_trainer

    cls = permitted_class(config["model"], given)
    task = task_of(cls, folders)
    data = task.training_data(folders, as_list(config["hold_out"] or []))
    if resume and (record := read_record(resume))["data_fingerprint"] != data.fingerprint:
        raise UigroundError(
            f"cannot resume {resume}: its data has changed (fingerprint"
            f" {record['data_fingerprint']}, now {data.fingerprint}); give the data that it began"
            " with as dataset=, or start a new run"
        )

    state = processes()
    if not state.is_main_process:
        logging.disable(logging.WARNING)  # the main process says it all
    if resume and on_main(lambda: (resume / METRICS).exists() and not (resume / STATE).exists()):
        log.info("%s has finished; to train it further, use init=%s", resume, resume)
        return result_of(json.loads((resume / METRICS).read_bytes()))
    folder = resume or on_main(lambda: new_folder(config["out"], "train"))
    with sole_trainer(folder) if state.is_main_process else nullcontext():
        metrics = _train(config, cls, task, settings, data, folder)
        if state.is_main_process:
            (folder / STATE).unlink()  # last, since its absence marks the run as finished
    state.destroy_process_group()
    return result_of(metrics) if metrics else None


def _train(
    config: Config,
    cls: type["Trainable"],
    task: "Task",
    settings: TrainerSettings,
    data: "TrainingData",
    folder: Path,
) -> dict[str, Any] | None:
    """Returns the metrics, in the main process."""
    import torch

    from grounding.runs.run import recorded_run
    from grounding.training.hardware import processes, training_device

    torch.manual_seed(config["seed"])
    model, earlier_screens = _first_model(config, cls, folder)
    device, count = training_device(settings.device), len(data.train)
    with recorded_run(folder, "train", config, data.fingerprint) as logger:
        log.info("training %s on %d %s (%s) in %s", model.label, count, task.unit, device, folder)
        fitted = task.fit(
            model,
            data.train,
            data.dev,
            settings,
            folder,
            seed=config["seed"],
            resume=bool(config["resume"]),
            logger=logger,
            earlier_screens=earlier_screens,
            trainer_defaults=config["model"].get("trainer"),
        )
        if not processes().is_main_process:
            return None
        about = {
            "model": model.label,
            "split": "dev",
            "steps": fitted.steps,
            "best_step": fitted.best_step,
            "train_seconds": round(fitted.seconds, 1),
        }
        metrics = task.record_results(folder, fitted.predictions, about, logger)
        if fitted.predictions:
            print(task.table(metrics))
        print(f"checkpoint: {folder}")
        return metrics


def _first_model(config: Config, cls: type["Trainable"], folder: Path) -> tuple[Any, list[str]]:
    """The model to train, and the screens that it has been trained on."""
    from grounding.checkpoint import load_trainable, model_without_weights, read_manifest
    from grounding.models.registry import create_trainable, kind_of
    from grounding.training.state import STATE

    is_saved = (folder / STATE).exists()
    if not (source := folder if is_saved else config["init"]):
        return create_trainable(**config["model"]), []
    manifest = read_manifest(source)
    # The permission was for `cls`, so it does not reach any other class that a manifest names.
    if manifest.kind != kind_of(cls):
        raise UigroundError(f"{source} is a {manifest.kind} model, unlike the run's config")
    if is_saved:
        return model_without_weights(folder, allow_import=True), []
    return load_trainable(source, allow_import=True), manifest.screens


def main() -> None:
    launch("train", job)


if __name__ == "__main__":
    main()
