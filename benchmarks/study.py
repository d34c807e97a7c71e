"""Rozanova et al.'s study, at a size that a CPU can run: Table 2, Figure 4 and the audit's subset.

    python benchmarks/study.py SCREEN_ANNOTATION REFEXP --out outputs/study

Every step is a run folder under --out, and the same command goes on after a stop. It ends by
writing study.json and complexity.png there, and prints tables like those of docs/study.md, which
were made with --published.
"""

import argparse
import shutil
import time
from collections.abc import Iterator, Sequence
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import fmean

from study_results import collect, read_json, tables

from data_prep import Example, UigroundError
from data_prep.dataset import MANIFEST, PreparedDataset, Record, write_dataset
from data_prep.io.files import write_json
from data_prep.screen import REASONING_TYPES
from grounding.checkpoint import load_model
from grounding.cli.console import console
from grounding.cli.hydra.launch import launch
from grounding.models.contract import Query
from grounding.runs.folder import METRICS, RUN
from grounding.training.hardware import processes
from probing.plots import plot_runs

PAIRWISE = ("bert", "roberta", "layoutlm", "layoutlm_from_bert", "minilm")
EPOCHS = dict.fromkeys(PAIRWISE, 1) | {"seq2act": 8, "screen": 8}
FILTER = "minilm"
"""The text-only model whose easy commands the audit removes."""
TIMED_COMMANDS = 30
PUBLISHED_SCREEN = ("model.version=1", "model.name=sentence-transformers/all-MiniLM-L6-v2")


def balanced(examples: Sequence[Example], each: int, rng: Random, repeat: bool) -> list[Example]:
    """`each` commands of every reasoning type. With `repeat`, a scarce type is gone over again."""
    chosen = []
    for reasoning in REASONING_TYPES:
        own = [example for example in examples if example.command.reasoning == reasoning]
        rng.shuffle(own)
        chosen += islice(cycle(own) if repeat else own, each)
    return chosen


def records(split: str, examples: Sequence[Example]) -> Iterator[Record]:
    by_screen: dict[str, Record] = {}
    for screen, command in sorted(examples, key=lambda example: example.screen.id):
        by_screen.setdefault(screen.id, Record(split, screen, [])).commands.append(command)
    yield from by_screen.values()


class Study:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options, self.out = options, options.out
        self.data = self.out / "data"

    def prepare(self) -> None:
        options, data = self.options, self.data
        for name, source in (("ricosca", options.screens), ("refexp", options.refexp)):
            if not (data / name / MANIFEST).exists():
                self._verb("prepare", f"data={name}", f"source={source}", f"out={data / name}")
        sealed = set(PreparedDataset(data / "refexp").examples("test").screen_ids)
        whole, rng = PreparedDataset(data / "ricosca"), Random(0)
        sizes = {"train": options.train, "dev": options.dev, "test": options.test}
        parts = {}
        for split, size in sizes.items():
            usable = [e for e in whole.examples(split) if e.screen.id not in sealed]
            parts[split] = balanced(usable, size // 3, rng, repeat=split == "train")
        for name, splits in (("fit", ("train", "dev")), ("test", ("test",))):
            if not (data / name).exists():
                rows = (record for split in splits for record in records(split, parts[split]))
                write_dataset(rows, data / name, {"sizes": sizes})
            elif (made := PreparedDataset(data / name).manifests[0]["sizes"]) != sizes:
                raise UigroundError(f"{self.out} was begun with {made}; give those, or a new --out")

    def run(self, model: str) -> None:
        options, data, run = self.options, self.data, self.out / "train" / model
        named = [f"model={model}"]
        named += ["model.mixed_scoring=true"] if model in PAIRWISE else []
        named += PUBLISHED_SCREEN if options.published and model == "screen" else []
        named += [f"model.name={options.encoder}"] if options.encoder and model != "seq2act" else []
        if (run / RUN).exists():
            self._verb("train", f"resume={run}")
        else:
            shutil.rmtree(run, ignore_errors=True)
            budget = [f"trainer.epochs={EPOCHS[model]}", "trainer.dev_checks=4"]
            budget += [f"trainer.dev_limit={options.dev}"]
            self._verb("train", *named, *budget, f"dataset={data / 'fit'}", f"out={run}")
        for name in ("test", "refexp"):
            self._step("evaluate", f"{name}/{model}", f"checkpoint={run}", f"dataset={data / name}")
        probes = [f"dataset={data / 'test'}", f"limit={options.probe}", f"seeds={options.seeds}"]
        probes += [f"probe.count={options.probes}", f"cache={self.out / 'vectors'}"]
        probes += ["probe.standardise=false"] if options.published else []
        self._step("probe", f"probe/{model}", f"checkpoint={run}", *probes)
        if model in PAIRWISE:
            self._step("probe", f"probe/{model}-untuned", *named, *probes)
        if model == FILTER:
            audited = [f"checkpoint={run}", f"dataset={data / 'test'}"]
            self._step("audit", "audit", *audited, last="dataset")

    def time_commands(self, models: Sequence[str]) -> None:
        """One command a call, each on a screen that the model has not met, the models in turn."""
        if (path := self.out / "seconds.json").exists() and set(models) <= set(read_json(path)):
            return
        screens = list(PreparedDataset(self.data / "test").examples("test").screens())
        Random(0).shuffle(screens)
        queries = [Query(own[0].text, screen) for screen, own in screens[: TIMED_COMMANDS + 1]]
        loaded = {m: load_model(self.out / "train" / m).to(processes().device) for m in models}
        seconds: dict[str, list[float]] = {name: [] for name in models}
        for query in queries:
            for name, model in loaded.items():
                start = time.perf_counter()
                model.score([query])
                seconds[name].append(time.perf_counter() - start)
        write_json(path, {name: fmean(taken[1:]) for name, taken in seconds.items()})

    def _step(self, verb: str, name: str, *overrides: str, last: str = METRICS) -> None:
        """A folder without the `last` thing that it gets is what a stop left unfinished."""
        if not (self.out / name / last).exists():
            shutil.rmtree(self.out / name, ignore_errors=True)
            self._verb(verb, *overrides, f"out={self.out / name}")

    def _verb(self, verb: str, *overrides: str) -> None:
        logger = [] if verb == "prepare" else [f"logger={self.options.logger}"]
        launch(verb, import_module(f"grounding.cli.{verb}").job, [*overrides, *logger])


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("screens", help="Screen Annotation's CSV, or any source of data=ricosca")
    parser.add_argument("refexp", help="RefExp's dev file")
    parser.add_argument("--out", type=Path, default=Path("outputs/study"))
    models = [model for model in EPOCHS if model != "layoutlm_from_bert"]
    parser.add_argument("--models", nargs="+", choices=EPOCHS, default=models)
    parser.add_argument("--train", type=int, default=6000, help="commands, a third of each type")
    parser.add_argument("--dev", type=int, default=150, help="the same, per dev check")
    parser.add_argument("--test", type=int, default=450, help="the same, to score")
    parser.add_argument("--probe", type=int, default=210, help="how many of those to probe on")
    parser.add_argument("--probes", type=int, default=50, help="per task")
    parser.add_argument("--seeds", type=int, default=2, help="of the probes")
    parser.add_argument("--encoder", help="one encoder for all models, to try the chain out")
    parser.add_argument(
        "--published", action="store_true", help="raw probes and version 1 of screen, as in docs"
    )
    parser.add_argument("--logger", default="wandb")
    parser.add_argument("--runs-only", action="store_true", help="stop before timing and tables")
    options = parser.parse_args(arguments)
    with console():
        study = Study(options)
        study.prepare()
        for model in options.models:
            study.run(model)
        if options.runs_only:
            return
        study.time_commands(options.models)
        results = collect(options.out, options.models)
        write_json(options.out / "study.json", results)
        probed = {
            name: read_json(options.out / "probe" / name / METRICS) for name in options.models
        }
        plot_runs(probed, options.out)
        print("\n\n".join(tables(results).values()))


if __name__ == "__main__":
    main()
