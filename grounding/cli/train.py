"""`uiground train`: train a model, or go on with a run that was cut short."""

import logging
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from data_prep import Example, UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.launch import Config, as_list, launch
from grounding.cli.hydra.options import typed
from grounding.cli.train_config import new_config, resumed_config
from grounding.runs.folder import METRICS, new_folder, read_record
from grounding.training.settings import TrainerSettings

log = logging.getLogger(__name__)


class _Data(NamedTuple):
    train: Sequence[Any]
    dev: Sequence[Any]
    fingerprint: str
    """Of all that decides the examples."""


def job(config: Config) -> None:
    resume = config["resume"] and user_path(config["resume"])
    config = resumed_config(config, resume) if resume else new_config(config)
    settings = typed(TrainerSettings, config, "trainer")
    data = _read_instructions(config) if _is_steps(config) else _read_data(config)
    if resume and (record := read_record(resume))["data_fingerprint"] != data.fingerprint:
        raise UigroundError(
            f"cannot resume {resume}: its data has changed (fingerprint"
            f" {record['data_fingerprint']}, now {data.fingerprint}); give the data that it began"
            " with as dataset=, or start a new run"
        )

    from grounding.training.hardware import on_main, processes
    from grounding.training.state import STATE, sole_trainer

    state = processes()
    if not state.is_main_process:
        logging.disable(logging.WARNING)  # the main process says it all
    if resume and on_main(lambda: (resume / METRICS).exists() and not (resume / STATE).exists()):
        log.info("%s has finished; to train it further, use init=%s", resume, resume)
        return
    folder = resume or on_main(lambda: new_folder(config["out"], "train"))
    with sole_trainer(folder) if state.is_main_process else nullcontext():
        _train(config, settings, data, folder)
        if state.is_main_process:
            (folder / STATE).unlink()  # last, since its absence marks the run as finished
    state.destroy_process_group()


def _train(config: Config, settings: TrainerSettings, data: _Data, folder: Path) -> None:
    import torch

    from grounding.checkpoint import load_trainable, read_manifest
    from grounding.models.registry import create_trainable
    from grounding.runs.run import recorded_run
    from grounding.training.hardware import processes
    from grounding.training.state import restorable_model

    fit, record_results, table = _task(config)
    torch.manual_seed(config["seed"])
    model: Any = restorable_model(folder)
    earlier_screens: list[str] = []
    if model is None and config["init"]:
        model = load_trainable(config["init"])
        earlier_screens = read_manifest(config["init"]).screens
    elif model is None:
        model = create_trainable(**config["model"])

    with recorded_run(folder, "train", config, data.fingerprint) as logger:
        device, count = processes().device, len(data.train)
        unit = "instructions" if _is_steps(config) else "commands"
        log.info("training %s on %d %s (%s) in %s", model.label, count, unit, device, folder)
        fitted = fit(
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
        if processes().is_main_process:
            about = {
                "model": model.label,
                "split": "dev",
                "steps": fitted.steps,
                "best_step": fitted.best_step,
                "train_seconds": round(fitted.seconds, 1),
            }
            metrics = record_results(folder, fitted.predictions, about, logger)
            if fitted.predictions:
                print(table(metrics))
            print(f"checkpoint: {folder}")


def _is_steps(config: Config) -> bool:
    return config["model"]["kind"] == "steps"


def _task(config: Config) -> tuple[Callable[..., Any], ...]:
    """The functions that fit the model, record its results and make their table."""
    if _is_steps(config):
        from grounding.steps import agreement as evaluation
        from grounding.steps import training as fit

        return fit.fit, evaluation.record_results, evaluation.table

    from grounding.evaluation.result_files import record_results
    from grounding.evaluation.scoring import table
    from grounding.training.fit import fit as fit_grounder

    return fit_grounder, record_results, table


def _read_instructions(config: Config) -> _Data:
    from data_prep.instruction_dataset import InstructionDataset

    if config["hold_out"]:
        raise UigroundError("hold_out= goes by screens, and model=steps trains on none")
    folders = as_list(config["dataset"])
    dataset = InstructionDataset(*folders)
    if not (examples := dataset.examples("train")):
        raise UigroundError(f"{', '.join(folders)} has no instruction in its train split")
    return _Data(examples, dataset.examples("dev"), dataset.fingerprint)


def _read_data(config: Config) -> _Data:
    from data_prep.dataset import PreparedDataset

    dataset = PreparedDataset(*as_list(config["dataset"]))
    fingerprint = dataset.fingerprint
    examples: Sequence[Example] = dataset.examples("train")
    dev: Sequence[Example] = dataset.examples("dev")
    if config["hold_out"]:
        other = PreparedDataset(*as_list(config["hold_out"]))
        fingerprint += f"-{other.fingerprint}"
        held = set(other.examples("test").screen_ids)
        if not held:
            raise UigroundError(f"hold_out={config['hold_out']} has no test screens to hold out")
        before = len(examples) + len(dev)
        examples = [example for example in examples if example.screen.id not in held]
        dev = [example for example in dev if example.screen.id not in held]
        log.info("hold_out leaves out %d commands", before - len(examples) - len(dev))
    lost = sum(not example.command.targets for example in examples)
    if lost == len(examples):
        raise UigroundError(
            f"{', '.join(as_list(config['dataset']))} has no command to train on in its train split"
        )
    if lost:
        log.info("%d training commands have no target, and teach nothing", lost)
    return _Data(examples, dev, fingerprint)


def main() -> None:
    launch("train", job)


if __name__ == "__main__":
    main()
