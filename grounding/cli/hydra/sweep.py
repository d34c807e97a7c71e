"""`--multirun`: a job per combination of values, each in a subfolder, here or on a cluster."""

import json
import logging
import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

import yaml
from hydra._internal.hydra import Hydra
from hydra.core.hydra_config import HydraConfig
from hydra.core.utils import env_override
from omegaconf import DictConfig

from data_prep import UigroundError
from data_prep.io.files import write_json
from grounding.cli.hydra.job import Job, emptied, hydras_place, is_search, job_config, run
from grounding.cli.hydra.preemption import surviving_preemption
from grounding.cli.report import report
from grounding.runs.folder import REPORT, RUN, find_runs, new_folder

log = logging.getLogger(__name__)

_HYDRAS_RECORD = "multirun.yaml"
_OPTUNAS_RECORD = "optimization_results.yaml"
_OUTCOMES = ".jobs"
"""Each job leaves its outcome here, since not every sweeper hands back what its jobs return."""


class _Outcome(NamedTuple):
    number: int
    subdir: str
    result: float | None = None
    failure: str | None = "it was stopped"


def sweep(
    hydra: Hydra, verb: str, job: Job, config: DictConfig, lines: list[str], homes: Sequence[Path]
) -> None:
    """Run every job, even after one fails, and write a report over them all.

    `homes` are the folders that may hold the user's modules.
    """
    if int(os.environ.get("WORLD_SIZE", "1")) > 1:
        raise UigroundError("--multirun starts its own jobs; run it without accelerate or torchrun")
    folder = new_folder(str(config.get("out") or config.hydra.sweep.dir) or None, verb)
    log.info("sweeping into %s", folder)
    lines = [*lines, hydras_place("hydra.sweep.dir", folder.resolve()), "hydra.mode=MULTIRUN"]
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), *map(str, homes)]))
    stop: Exception | None = None
    try:
        with env_override({"PYTHONPATH": path} if homes else {}), _whole_grid(config):
            hydra.multirun(config.hydra.job.config_name, partial(_task, verb, job), lines)
    except Exception as error:
        stop = error
    finally:
        outcomes = _outcomes(folder)
        _tidy(folder)
    if any(folder.rglob(RUN)):
        report(find_runs([folder]), folder / REPORT, figures=folder)
    if (folder / _OPTUNAS_RECORD).exists():
        _print_best(folder, outcomes)
    failures = [f"job {o.number}: {o.failure}" for o in outcomes if o.failure]
    summary = "\n  ".join([f"{len(failures)} of {len(outcomes)} jobs failed", *failures])
    if stop and (cause := _launchers_message(stop, folder)):
        raise UigroundError(f"{cause}\n{summary}" if failures else cause) from stop
    if stop and not failures:
        raise stop
    if failures and (stop or not is_search(config.hydra)):
        raise UigroundError(summary) from stop
    if failures:  # a search is meant to try settings that may fail
        log.warning("%s", summary)


def _task(verb: str, job: Job, composed: DictConfig) -> float | None:
    """Run one job, perhaps on another machine, and leave its outcome."""
    hydra = HydraConfig.get()
    home, outcome = Path(hydra.sweep.dir), _Outcome(int(hydra.job.num), str(hydra.sweep.subdir))
    folder, record = home / outcome.subdir, home / _OUTCOMES / f"{outcome.number}.json"
    others = {other.subdir for other in _outcomes(home) if other.number != outcome.number}

    def attempt() -> float | None:
        is_retry = record.exists()
        write_json(record, outcome)
        config = job_config(verb, composed)
        log.info("job %s", outcome.number)
        if outcome.subdir in others or home not in folder.resolve().parents:
            raise UigroundError("hydra.sweep.subdir must give each job a subfolder of its own")
        config["out"] = config.get("resume") or str(folder)
        if "group" in config.get("logger", {}) and config["logger"]["group"] is None:
            config["logger"]["group"] = home.name
        goes_on = is_retry and "resume" in config and (folder / RUN).is_file()
        if goes_on:
            config["resume"] = str(folder)
        elif is_retry:
            shutil.rmtree(folder)
            folder.mkdir()
        with nullcontext() if goes_on else emptied(folder):
            return run(verb, job, config)

    try:
        result = surviving_preemption(attempt)
    except Exception as error:
        is_plain = isinstance(error, UigroundError)
        failure = str(error) if is_plain else repr(error)
        log.error("job %s failed: %s", outcome.number, failure, exc_info=not is_plain)
        write_json(record, outcome._replace(failure=failure))
        raise
    write_json(record, outcome._replace(result=result, failure=None))
    if result is None and is_search(hydra):
        # An exception would only send the sweeper on to its next job.
        sys.exit(f"error: {verb} gave no result to search by; it needs dev commands to score")
    return result


def _outcomes(folder: Path) -> list[_Outcome]:
    records = (folder / _OUTCOMES).glob("[0-9]*.json")
    return sorted(_Outcome(*json.loads(record.read_bytes())) for record in records)


def _tidy(folder: Path) -> None:
    shutil.rmtree(folder / _OUTCOMES, ignore_errors=True)
    (folder / _HYDRAS_RECORD).unlink(missing_ok=True)
    for job_folder in folder.iterdir():
        with suppress(OSError):
            job_folder.rmdir()


def _whole_grid(config: DictConfig) -> AbstractContextManager[object]:
    """Optuna's grid ends with `Study.stop`, which raises under Hydra's sweeper.

    The sweeper counts the trials itself, but ignores that error only after one that succeeded.
    """
    is_optuna = "optuna" in config.hydra.sweeper._target_
    return patch("optuna.study.Study.stop") if is_optuna else nullcontext()


def _print_best(folder: Path, outcomes: Sequence[_Outcome]) -> None:
    best: dict[str, Any] = yaml.safe_load((folder / _OPTUNAS_RECORD).read_bytes())
    settings = " ".join(f"{key}={value}" for key, value in best["best_params"].items())
    # A study that is kept in a database may have had its best trial in an earlier sweep.
    places = [f", in {folder / o.subdir}" for o in outcomes if o.result == best["best_value"]]
    print(f"best: {best['best_value']:.4g} with {settings}{''.join(places[:1])}")


def _launchers_message(error: Exception, folder: Path) -> str | None:
    if type(error).__module__.startswith("submitit"):
        cause = str(error).strip().splitlines()[0]
        if type(error).__name__ == "UncompletedJobError":
            cause = "a job ended without a result; it may have been killed or cancelled."
        return f"{cause} The logs are in {folder / '.submitit'}"
    if isinstance(error, RuntimeError) and '"srun"' in str(error):
        return "Slurm's srun was not found; hydra/launcher=submitit_local runs the jobs here"
    return None
