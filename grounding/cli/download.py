"""`uiground download`: fetch a public data set."""

import logging
import shlex

from data_prep import UigroundError
from data_prep.io.files import user_path
from grounding.cli.hydra.job import Config
from grounding.cli.hydra.launch import launch
from grounding.cli.hydra.options import convert
from grounding.runs.folder import new_folder

log = logging.getLogger(__name__)


def job(config: Config) -> None:
    from data_prep.download import ADDRESSES, download
    from data_prep.sources.source import PREPARED_AS

    if "data" not in config:
        raise UigroundError(f"data= is required: one of {', '.join(ADDRESSES)}")
    name, out = config["data"]["name"], config["out"]
    # A folder that exists is welcome: the download goes on in it, and replaces no file.
    resumed = out is not None and user_path(out).is_dir()
    folder = user_path(out) if resumed else new_folder(out, "download")
    for path in download(name, folder, convert("mirror", config["mirror"], str | None)):
        print(path)
    source = shlex.quote(f"source={folder}")
    log.info("next: uiground prepare data=%s %s", PREPARED_AS.get(name, name), source)


def main() -> None:
    launch("download", job)


if __name__ == "__main__":
    main()
