"""`uiground prepare`: raw screens in, a data set out."""

import logging
from dataclasses import replace
from pathlib import Path

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.launch import Config, as_list, launch
from grounding.cli.hydra.options import convert, typed
from grounding.runs.folder import new_folder

log = logging.getLogger(__name__)


def job(config: Config) -> None:
    from data_prep.prepare import prepare, summary
    from data_prep.prepare_pool import available_cores
    from data_prep.sources.source import Settings
    from data_prep.splits import Splits

    data = config["data"] | {
        "seed": config["seed"],
        "sources": [user_path(path) for path in as_list(config["source"] or [])],
    }
    for key in ("screen_list", "apps", "vocab"):
        if data.get(key) is not None:
            data[key] = user_path(convert(f"data.{key}", data[key], Path))
    extractor = convert("data.extractor", data.pop("extractor", None), str | None)
    splits = typed(Splits, {"data.splits": data.pop("splits", {})}, "data.splits")
    settings = replace(typed(Settings, {"data": data}, "data"), splits=splits)
    workers = convert("workers", config["workers"], int | None)
    if workers is not None and workers < 1:
        raise UigroundError("workers must be at least 1")
    if extractor is not None:
        from grounding.steps.extractor import StepExtractor

        settings = replace(settings, extractor=StepExtractor.load(extractor).extract)

    folder = new_folder(config["out"], "prepare")
    print(summary(prepare(settings, folder, workers or available_cores())))
    log.info("wrote %s", folder)


def main() -> None:
    launch("prepare", job)


if __name__ == "__main__":
    main()
