"""Deals each batch out over processes and accumulation steps, from any step of a run."""

import signal
import sys
from collections.abc import Callable, Generator, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple

import torch
from accelerate import PartialState
from torch.utils.data import DataLoader, Dataset

from data_prep import UigroundError
from grounding.models.contract import Trainable
from grounding.training.parcels import unwrap, wrap
from grounding.training.settings import TrainerSettings

_WORKER_GRACE_SECONDS = 60


class Share(NamedTuple):
    """One process's work for one step."""

    parts: list[dict[str, Any]]
    weight: float
    """What to multiply each part's summed loss by, for all to add up to the batch's mean."""


class Batches:
    """A run's batches. They follow from the seed alone, so a step number is a place in the data."""

    def __init__(
        self, model: Trainable, examples: Sequence[Any], settings: TrainerSettings, seed: int
    ) -> None:
        self._model, self._examples, self._settings, self._seed = model, examples, settings, seed
        self._first = self._plan(0)
        self.per_epoch = len(self._first)

    def shares(self, step: int, state: PartialState) -> Generator[Share, None, None]:
        """This process's share of every batch from `step` on, without end, on its device."""
        travels = bool(self._settings.workers) or state.device.type != "cpu"
        for epoch in count():
            plan = self._plan(epoch) if epoch else self._first
            if step < len(plan):
                for item in self._loader(plan[step:], state, travels):
                    yield unwrap(item, state.device) if travels else item
            step = max(step - len(plan), 0)

    def _plan(self, epoch: int) -> Sequence[Sequence[Any]]:
        rng = Random(f"{self._seed}/{epoch}")
        plan = self._model.batches(self._examples, self._settings.batch_size, rng)
        if not plan:
            raise UigroundError("there is nothing to train on: no command has a target")
        return plan

    def _loader(
        self, plan: Sequence[Sequence[Any]], state: PartialState, travels: bool
    ) -> DataLoader:
        # Any other way of starting a worker would copy the model's weights to it.
        fork = self._settings.workers and sys.platform == "linux"
        return DataLoader(
            _Shares(
                self._model.collate,
                self._examples,
                plan,
                state.process_index,
                state.num_processes,
                self._settings.accumulation,
            ),
            batch_size=None,
            collate_fn=wrap if travels else _unchanged,
            num_workers=self._settings.workers,
            multiprocessing_context="fork" if fork else None,
            worker_init_fn=_outlast_the_save,
            pin_memory=state.device.type == "cuda",
            generator=torch.Generator(),
        )


class _Shares(Dataset[Share]):
    def __init__(
        self,
        collate: Callable[[Sequence[Any], Sequence[Any]], dict[str, Any]],
        examples: Sequence[Any],
        plan: Sequence[Sequence[Any]],
        rank: int,
        processes: int,
        accumulation: int,
    ) -> None:
        self._collate, self._examples, self._plan = collate, examples, plan
        self._rank, self._processes, self._accumulation = rank, processes, accumulation

    def __len__(self) -> int:
        return len(self._plan)

    def __getitem__(self, index: int) -> Share:
        units = self._plan[index]
        mine = units[self._rank :: self._processes]
        if not len(mine):
            # The others wait for this process's gradient, so it computes one that is all zeros.
            return Share([self._collate(self._examples, units[:1])], 0.0)
        parts = [mine[i :: self._accumulation] for i in range(min(self._accumulation, len(mine)))]
        return Share([self._collate(self._examples, part) for part in parts], 1 / len(units))


def _unchanged(share: Any) -> Any:
    return share


def _outlast_the_save(worker: int) -> None:
    """Terminals and schedulers signal workers too, whose death would break the last save."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(signal, "alarm"):
        signal.signal(signal.SIGTERM, lambda *_: signal.alarm(_WORKER_GRACE_SECONDS))
