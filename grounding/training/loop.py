"""The training loop, for any `Trainable`."""

import logging
import math
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
from tqdm import tqdm

from data_prep import UigroundError
from grounding.checkpoint import WEIGHTS, read_notes, write_tensors
from grounding.memory import explaining_memory
from grounding.models.contract import Trainable
from grounding.runs.loggers import Logger
from grounding.training.batches import Batches, Share
from grounding.training.hardware import on_main, processes
from grounding.training.settings import TrainerSettings
from grounding.training.signals import StopRequest, deferred_stop
from grounding.training.state import STATE, Progress, load_state, save_state
from grounding.training.update import Updater

log = logging.getLogger(__name__)

DevCheck = Callable[[], Mapping[str, float]]
"""Gives named dev figures, of which `accuracy` chooses the weights. Every process calls it."""

_CURVE_POINTS = 200
_MAX_STEPS_PER_POINT = 10
# Keeps a short run from spending its time on dev checks.
_MIN_STEPS_BETWEEN_CHECKS = 50
_MEMORY_ADVICE = (
    "lower trainer.batch_size, or keep the same update and raise trainer.accumulation or set"
    " trainer.gradient_checkpointing=true"
)


def train(
    model: Trainable,
    examples: Sequence[Any],
    settings: TrainerSettings,
    folder: Path,
    *,
    seed: int = 0,
    check: DevCheck | None = None,
    logger: Logger | None = None,
) -> Progress:
    """Train until the budget or the patience ends, going on from any state in `folder`.

    `model` is left with its last weights. Those of the best dev check, or with no `check` the
    last ones, are in `folder`.
    """
    if settings.patience and check is None:
        raise UigroundError("trainer.patience goes by dev checks, and there is too little dev data")
    with explaining_memory(_MEMORY_ADVICE), Updater(model, settings, seed) as updater:
        loop = _Loop(model, updater, examples, settings, folder, seed, check, logger or Logger())
        return loop.run()


class _Loop:
    def __init__(
        self,
        model: Trainable,
        updater: Updater,
        examples: Sequence[Any],
        settings: TrainerSettings,
        folder: Path,
        seed: int,
        check: DevCheck | None,
        logger: Logger,
    ) -> None:
        self.model, self.settings, self.folder = model, settings, folder
        self.check, self.logger = check, logger
        self.processes = processes()
        self.updater = updater
        self.parts = model, self.updater.optimiser, self.updater.accelerator.scaler
        self.progress = Progress()
        if on_main((folder / STATE).exists):
            self.progress = load_state(folder / STATE, *self.parts)
            log.info("resuming at step %d", self.progress.step)
        # After the weights are restored, since a model may use them to prepare its data.
        self.batches = Batches(model, examples, settings, seed)
        self.total = settings.total_steps(self.batches.per_epoch)
        self.losses: list[float] = []
        self.started = time.monotonic() - self.progress.seconds

    @property
    def share_done(self) -> float:
        return self.settings.share_done(self.progress.step, self.total, self.progress.seconds)

    @property
    def out_of_patience(self) -> bool:
        return self.progress.checks_since_best >= (self.settings.patience or math.inf)

    def run(self) -> Progress:
        bar = tqdm(
            desc="training",
            total=self.total,
            initial=self.progress.step,
            unit=" steps",
            mininterval=1,
            disable=not self.processes.is_main_process,
        )
        try:
            with bar, closing(self.batches.shares(self.progress.step, self.processes)) as shares:
                while True:
                    # The state is saved before a check, so a signal during one need not wait.
                    with deferred_stop() as stop:
                        self._advance(shares, stop, bar)
                        on_main(lambda: save_state(self.folder / STATE, *self.parts, self.progress))
                        if stop.number and self.processes.is_main_process:
                            log.info("saved at step %d in %s", self.progress.step, self.folder)
                    if self._check_is_due():
                        self._keep_if_best()
                    if self.share_done == 1:
                        return self.progress
                    if self.out_of_patience:
                        log.info(
                            "stopping early at step %d: no new best on dev within patience=%d",
                            self.progress.step,
                            self.settings.patience,
                        )
                        return self.progress
        finally:
            self.model.eval()

    def _advance(self, shares: Iterator[Share], stop: StopRequest, bar: tqdm) -> None:
        """Take steps until it is time to save."""
        progress = self.progress
        next_save = progress.seconds + 60 * self.settings.save_minutes
        steps_per_point = min(max(self.total // _CURVE_POINTS, 1), _MAX_STEPS_PER_POINT)
        self.model.train()
        while self.share_done < 1 and not (self._check_is_due() or self.out_of_patience):
            rate = self.settings.rate_factor(progress.step, self.total, progress.seconds)
            loss = self.updater.backward(next(shares), progress.step)
            loss, seconds, number = self._agree(loss, time.monotonic() - self.started, stop.number)
            if not (math.isfinite(loss) and self.updater.apply(rate)):
                raise UigroundError(self._diverged())
            progress.step += 1
            progress.seconds = seconds
            stop.number = number or stop.number
            self.losses.append(loss)
            bar.total = round(progress.step / self.share_done)
            if progress.step % steps_per_point == 0 or self.share_done == 1:
                self._log_point(rate, bar)
            bar.update()
            if number or seconds >= next_save:
                return

    def _agree(self, loss: float, seconds: float, signal: int) -> tuple[float, float, int]:
        """The whole batch's loss, and one clock and one stop signal for all processes."""
        if self.processes.num_processes == 1:
            return loss, seconds, signal
        mine = torch.tensor([[loss, seconds, signal]], device=self.processes.device)
        losses, clocks, signals = self.updater.accelerator.gather(mine).T.tolist()
        return sum(losses), clocks[0], int(max(signals))

    def _log_point(self, rate: float, bar: tqdm) -> None:
        loss = fmean(self.losses)
        self.losses.clear()
        point = {"train/loss": loss, "train/learning_rate": rate * self.settings.learning_rate}
        self.logger.curves(point, self.progress.step)
        bar.set_postfix(loss=f"{loss:.3f}", refresh=False)

    def _check_is_due(self) -> bool:
        progress, checks = self.progress, self.settings.dev_checks
        if self.share_done == 1:
            return progress.checked_step != progress.step
        return (
            self.check is not None
            and int(self.share_done * checks) > int(progress.checked_share * checks)
            and progress.step - (progress.checked_step or 0) >= _MIN_STEPS_BETWEEN_CHECKS
        )

    def _keep_if_best(self) -> None:
        step, path = self.progress.step, self.folder / WEIGHTS
        self.model.eval()
        figures = self.check() if self.check else {}
        accuracy = figures.get("accuracy", 0.0)

        def keep() -> float:
            if figures:
                self.logger.curves({f"dev/{name}": x for name, x in figures.items()}, step)
                log.info("step %d: dev accuracy %.1f%%", step, 100 * accuracy)
            # The score to beat is in the weights' own file, so no crash can part the two.
            if not path.exists() or accuracy >= read_notes(path).get("accuracy", 0.0):
                write_tensors(path, self.model.weights(), {"step": step, "accuracy": accuracy})
            return accuracy

        # Processes may round differently, and must stop together, so the first one's figure counts.
        progress, agreed = self.progress, on_main(keep)
        progress.checked_step, progress.checked_share = step, self.share_done
        if progress.best_accuracy is None or agreed > progress.best_accuracy:
            progress.best_accuracy, progress.checks_since_best = agreed, 0
        else:
            progress.checks_since_best += 1

    def _diverged(self) -> str:
        kept = (self.folder / STATE).exists()
        return (
            f"the loss or its gradient is not finite at step {self.progress.step + 1}; lower"
            " trainer.learning_rate, or set trainer.precision=fp32"
            + (f". The last good checkpoint is in {self.folder}" if kept else "")
        )
