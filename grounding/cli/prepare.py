"""`uiground prepare`: raw screens in, a data set out."""

import logging
from dataclasses import replace
from pathlib import Path
from typing import Any

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.job import Config, as_list
from grounding.cli.hydra.launch import launch
from grounding.cli.hydra.options import convert, typed
from grounding.runs.folder import new_folder

log = logging.getLogger(__name__)


def job(config: Config) -> None:
    from data_prep.prepare import prepare, summary
    from data_prep.prepare_pool import available_cores
    from data_prep.sources.own import calls_of
    from data_prep.sources.source import Settings
    from data_prep.splits import Splits

    data, calls = dict(config["data"]), tuple[Any, ...]()
    sources = [user_path(path) for path in as_list(config["source"] or [])]
    if "_target_" in data:
        # The keys that every source may have are ours, and the rest are the function's.
        options = data
        target = convert("data._target_", options.pop("_target_"), str)
        ours = [key for key in ("name", "splits", "commands_per_screen") if key in options]
        data = {"name": target} | {key: options.pop(key) for key in ours}
        calls = calls_of(target, options, sources)
    elif "name" not in data:
        raise UigroundError("the config file of your own source needs _target_: my_module.function")
    data = data | {"seed": config["seed"], "sources": sources}
    for key in ("screen_list", "apps", "vocab"):
        if data.get(key) is not None:
            data[key] = user_path(convert(f"data.{key}", data[key], Path))
    extractor = convert("data.extractor", data.pop("extractor", None), str | None)
    splits = typed(Splits, {"data.splits": data.pop("splits", {})}, "data.splits")
    settings = replace(typed(Settings, {"data": data}, "data"), splits=splits, calls=calls)
    workers = convert("workers", config["workers"], int | None)
    if workers is not None and workers < 1:
        raise UigroundError("workers must be at least 1")
    if extractor is not None:
        from grounding.steps.extractor import StepExtractor

        loaded = StepExtractor.load(extractor, allow_import=config["allow_import"])
        settings = replace(settings, extractor=loaded.extract)

    folder = new_folder(config["out"], "prepare")
    print(summary(prepare(settings, folder, workers or available_cores())))
    log.info("wrote %s", folder)


def main() -> None:
    launch("prepare", job)


if __name__ == "__main__":
    main()
