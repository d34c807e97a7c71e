"""Speed, each as a ratio to a baseline in the same run, with peak memory."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import Any

import numpy as np
import torch
from probes import NETWORKS_PER_PROBE, synthetic, train_alone

from gpu_check.checks import TOLERANCES, Result, verdict
from gpu_check.material import Workshop, examples
from grounding.models.contract import Trainable
from grounding.training.batches import Batches
from grounding.training.parcels import unwrap, wrap
from grounding.training.settings import TrainerSettings
from grounding.training.update import Updater
from probing.material import split_rows
from probing.recipe import Recipe
from probing.study import Study, run_study

TRAINING_AIM, PROBES_AIM = 10, 100
INPUT_SHARE_AIM = 0.1
_PAPER = {"negatives": None, "max_length": 256, "padded": True}
_PAPER_BATCH = 16
_ACCURACY_GAP = 0.05


class Timings:
    def __init__(self, workshop: Workshop, device: str) -> None:
        self._workshop, self._device, self._small = workshop, device, workshop.small
        self._warm_up, self._steps = (1, 2) if self._small else (10, 60)
        self._examples = examples(20 if self._small else 400)

    def training(self) -> Result:
        """BERT-base by our default recipe, and by the paper's: padded, in fp32, by stock AdamW."""
        ours, paper = self._workshop.model("bert"), self._workshop.model("bert", **_PAPER)
        plan = paper.batches(self._examples, _PAPER_BATCH, Random(0))
        with torch.no_grad():
            losses = [m(m.collate(self._examples, plan[0][:4])).item() for m in (ours, paper)]
        result = verdict(TOLERANCES["fp32"], loss=abs(losses[0] / losses[1] - 1))

        paper.to(self._device).train()
        optimiser, batches = torch.optim.AdamW(paper.parameters(), 1e-5), cycle(plan)

        def step() -> int:
            pairs = next(batches)
            batch = unwrap(wrap(paper.collate(self._examples, pairs)), paper.device)
            (paper(batch) / len(pairs)).backward()
            torch.nn.utils.clip_grad_norm_(paper.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            return len(pairs)

        result["paper"] = self._rate(step)
        optimiser.state.clear()
        paper.cpu()
        # The default batch suits a CPU, and leaves a large GPU waiting.
        for size in (TrainerSettings.batch_size, 256):
            timing = self._train(ours, TrainerSettings(batch_size=size))
            ratio = timing["units_per_second"] / result["paper"]["units_per_second"]
            result[f"batch_size={size}"] = timing | self._aim(ratio, TRAINING_AIM)
        return result

    def screen(self) -> Result:
        settings = TrainerSettings(**self._workshop.config("screen")["trainer"])
        workers = 1 if self._small else max(min((os.cpu_count() or 1) - 1, 8), 1)
        alone, helped = (
            self._train(self._workshop.model("screen"), replace(settings, workers=count))
            for count in (0, workers)
        )
        gap = abs(helped["last_loss"] / alone["last_loss"] - 1)
        helped["ratio"] = helped["units_per_second"] / alone["units_per_second"]
        helped["aim"] = f"input_share under {INPUT_SHARE_AIM}"
        helped["met"] = None if self._small else helped["input_share"] < INPUT_SHARE_AIM
        timings = {"workers=0": alone, f"workers={workers}": helped}
        return verdict(TOLERANCES["bf16"], last_loss=gap) | timings

    def probes(self) -> Result:
        """A sweep of MLP probes and their controls, and some of them trained as Probe-Ably does."""
        material = synthetic(*(1200, 16) if self._small else (6000, 768))
        recipe = Recipe(count=3, epochs=6, learning_rate=0.01) if self._small else Recipe()
        chosen = np.linspace(0, recipe.count - 1, 3).round().astype(int)
        (task,), (vectors,) = material.tasks.values(), material.layers.values()
        parts = [
            (torch.from_numpy(vectors[rows]), torch.from_numpy(task.values[rows]))
            for rows in split_rows(material.screens, 0)
        ]

        def alone(recipe: Recipe) -> list[float]:
            torch.manual_seed(0)
            probes, classes = [recipe.probes(0)[number] for number in chosen], len(task.classes)
            return [train_alone(p, parts, classes, recipe, self._device, False) for p in probes]

        def swept(recipe: Recipe) -> list[float]:
            study = Study(recipe, online_code=False, device=self._device)
            rows = run_study(material, study).probes
            return [row["accuracy"] for row in rows if row["probe"] in chosen]

        timings = {}
        for name, run in (("one_at_a_time", alone), ("sweep", swept)):
            run(replace(recipe, epochs=1))
            start = self._start()
            accuracy = float(np.mean(run(recipe)))
            timings[name] = {"seconds": self._now() - start, "accuracy": accuracy, **self._peak()}
        baseline, sweep = timings.values()
        baseline["seconds"] *= NETWORKS_PER_PROBE * recipe.count / len(chosen)
        baseline["scaled_up_from_networks"] = len(chosen)
        sweep |= self._aim(baseline["seconds"] / sweep["seconds"], PROBES_AIM)
        gap = abs(sweep["accuracy"] - baseline["accuracy"])
        return verdict(_ACCURACY_GAP, accuracy=gap) | timings

    def _train(self, model: Trainable, settings: TrainerSettings) -> dict[str, Any]:
        """`input_share` is of the main process's CPU time: that spent getting the next batch."""
        settings = replace(settings, device=self._device)
        input_seconds, step_seconds, losses = [], [], []
        with Updater(model, settings, 0) as updater:
            batches = Batches(model, self._examples, settings, 0)
            model.train()
            with closing(batches.shares(0, updater.accelerator.state)) as shares:

                def step() -> int:
                    start = time.process_time()
                    share = next(shares)
                    input_seconds.append(time.process_time() - start)
                    losses.append(updater.backward(share, len(losses)))
                    updater.apply(0.1)
                    step_seconds.append(time.process_time() - start)
                    return round(1 / share.weight)

                timing = self._rate(step)
            precision = updater.accelerator.mixed_precision.replace("no", "fp32")
        share = sum(input_seconds[self._warm_up :]) / sum(step_seconds[self._warm_up :])
        return timing | {"precision": precision, "input_share": share, "last_loss": losses[-1]}

    def _rate(self, step: Callable[[], int]) -> dict[str, Any]:
        """`step` makes an update, and returns its number of pairs or commands."""
        for _ in range(self._warm_up):
            step()
        start = self._start()
        units = sum(step() for _ in range(self._steps))
        return {"units_per_second": units / (self._now() - start), **self._peak()}

    def _aim(self, ratio: float, aim: int) -> dict[str, Any]:
        applies = self._device == "cuda" and not self._small
        return {"ratio": ratio, "aim": f"{aim}x on a GPU", "met": ratio >= aim if applies else None}

    def _start(self) -> float:
        if self._device == "cuda":
            torch.cuda.reset_peak_memory_stats()
        return self._now()

    def _now(self) -> float:
        if self._device == "cuda":
            torch.cuda.synchronize()
        return time.perf_counter()

    def _peak(self) -> dict[str, int | None]:
        on_gpu = self._device == "cuda"
        return {"peak_gpu_mib": torch.cuda.max_memory_allocated() >> 20 if on_gpu else None}
