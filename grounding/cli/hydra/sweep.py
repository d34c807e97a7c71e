"""`--multirun`: a job per combination of values, each in a subfolder, here or on a cluster."""

import logging
import os
import shutil
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from hydra.core.global_hydra import GlobalHydra
from hydra.core.hydra_config import HydraConfig
from omegaconf import DictConfig

from data_prep import UigroundError
from grounding.cli.console import show_notes
from grounding.cli.hydra.launch import Config, Job, resolve
from grounding.cli.hydra.overrides import quote
from grounding.cli.report import report
from grounding.runs.folder import REPORT, RUN, find_runs, leaving_no_empty_folder, new_folder

log = logging.getLogger(__name__)

_HYDRAS_RECORD = "multirun.yaml"


def sweep(verb: str, job: Job, overrides: Sequence[str], out: str | None) -> None:
    """Run every job, even after one fails, and write a report over them all."""
    if int(os.environ.get("WORLD_SIZE", "1")) > 1:
        raise UigroundError("--multirun starts its own jobs; run it without accelerate or torchrun")
    hydra = GlobalHydra.instance().hydra
    assert hydra is not None
    if any(override.lstrip("+").startswith("hydra.sweep.") for override in overrides):
        raise UigroundError("hydra.sweep is set by uiground; choose the sweep's folder with out=")
    with leaving_no_empty_folder():
        folder = new_folder(out, verb)
        place = f"hydra.sweep.dir={quote(str(folder.resolve()))}"
        log.info("sweeping into %s", folder)
        try:
            batches = hydra.multirun(
                verb, partial(_task, job), [*overrides, place, "hydra.mode=MULTIRUN"], False
            )
        except RuntimeError as error:
            if type(error).__module__.startswith("submitit"):
                cause = str(error).strip().splitlines()[0]
                raise UigroundError(f"{cause} The logs are in {folder / '.submitit'}") from error
            if '"srun"' in str(error):
                raise UigroundError(
                    "Slurm's srun was not found; hydra/launcher=submitit_local runs the jobs here"
                ) from error
            raise
        finally:
            (folder / _HYDRAS_RECORD).unlink(missing_ok=True)
            for job_folder in folder.iterdir():
                with suppress(OSError):
                    job_folder.rmdir()
        results = [result.return_value for batch in batches for result in batch]
        if any(folder.glob(f"*/{RUN}")):
            report(find_runs([folder]), folder / REPORT, figures=folder)
        if failures := [failure for failure in results if failure]:
            raise UigroundError(
                "\n  ".join([f"{len(failures)} of {len(results)} jobs failed", *failures])
            )


def _task(job: Job, cfg: DictConfig) -> str | None:
    """Run one job, perhaps on another machine, and return its failure as a message."""
    show_notes()
    hydra = HydraConfig.get()
    folder = Path(hydra.sweep.dir, str(hydra.job.num))
    log.info("job %s", hydra.job.num)
    try:
        config = resolve(cfg)
        config["out"] = config.get("resume") or str(folder)
        if "group" in config.get("logger", {}) and config["logger"]["group"] is None:
            config["logger"]["group"] = folder.parent.name
        _pick_up(folder, config)
        with _saving_before_requeue():
            job(config)
    except UigroundError as error:
        log.error("job %s failed: %s", hydra.job.num, error)
        return f"job {hydra.job.num}: {error}"
    except Exception as error:
        log.exception("job %s failed", hydra.job.num)
        return f"job {hydra.job.num}: {error!r}"
    return None


def _pick_up(folder: Path, config: Config) -> None:
    """A sweep's folder starts empty, so what a job finds in its own is from before a requeue."""
    if "resume" in config and (folder / RUN).is_file():
        config["resume"] = str(folder)
    elif any(folder.iterdir()):
        shutil.rmtree(folder)
        folder.mkdir()


@contextmanager
def _saving_before_requeue() -> Iterator[None]:
    """Let a job save on submitit's signal, which would otherwise requeue it and exit at once."""
    if "SUBMITIT_EXECUTOR" not in os.environ:
        yield
        return
    warning = getattr(signal, f"SIG{os.environ.get('SUBMITIT_PREEMPT_SIGNAL', 'USR2')}")
    requeue: Any = signal.getsignal(warning)
    ignore = signal.getsignal(signal.SIGTERM)
    warned = False

    def stop(number: int, frame: Any) -> None:
        nonlocal warned
        if signal.getsignal(signal.SIGTERM) == ignore:
            requeue(number, frame)
        elif not warned:
            warned = True
            signal.raise_signal(signal.SIGTERM)

    signal.signal(warning, stop)
    try:
        yield
    finally:
        signal.signal(warning, requeue)
        if warned:
            requeue(warning, None)
