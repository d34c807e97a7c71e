"""wandb and TensorBoard, each imported only when it is chosen."""

import html
import math
import os
import shutil
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unittest.mock import patch

import yaml

from data_prep import UigroundError
from grounding.runs.folder import CURVES
from grounding.runs.loggers import Logger, read_curves

Opener = Callable[[Path, Mapping[str, Any], Mapping[str, Any]], Logger]
"""Opens a dashboard, given the run's folder, config and record."""

_WANDB_MODES = ("offline", "online", "disabled")


def dashboard(settings: Mapping[str, Any]) -> Opener:
    """The dashboard that a `conf/logger` file describes."""
    name = settings.get("name", "none")
    if name == "none":
        return lambda folder, config, record: Logger()
    if name == "tensorboard":
        if find_spec("tensorboard") is None:
            raise UigroundError("logger=tensorboard needs a package: pip install tensorboard")
        return TensorBoard
    if name != "wandb":
        raise UigroundError(f"logger.name={name} is not one of wandb, tensorboard, none")
    mode = settings.get("mode") or os.environ.get("WANDB_MODE") or "offline"
    if mode not in _WANDB_MODES:
        raise UigroundError(f"logger.mode={mode} is not one of {', '.join(_WANDB_MODES)}")
    return partial(Wandb, mode=mode)


class Wandb(Logger):
    """One wandb run per job, whose files lie in the job's folder.

    wandb cannot resume offline: of two folders with one id, the later replaces the earlier on
    sync. So a resumed job removes the earlier folder, and logs its curves again.
    """

    def __init__(
        self, folder: Path, config: Mapping[str, Any], record: Mapping[str, Any], mode: Any
    ) -> None:
        os.environ.setdefault("WANDB_ERROR_REPORTING", "false")
        import wandb

        settings = config["logger"]
        group = settings.get("group")
        self._files = folder.resolve() / "wandb"
        stale = [] if mode == "disabled" else list(self._files.glob("offline-run-*"))
        self._earlier = read_curves(folder / CURVES) if stale or mode == "offline" else []
        for path in stale:
            shutil.rmtree(path)
        self._run = wandb.init(
            mode=mode,
            dir=folder,
            project=settings.get("project"),
            entity=settings.get("entity"),
            group=group,
            name=f"{group}/{folder.name}" if group else folder.resolve().name,
            job_type=record["verb"],
            id=record.get("id"),
            resume="allow" if mode == "online" else None,
            config={**config, "data_fingerprint": record["data_fingerprint"]},
            reinit="create_new",
            settings=wandb.Settings(
                console="off", silent=mode != "online", save_code=False, symlink=False
            ),
        )
        # wandb drops points whose own step goes back, as a resumed run's does.
        self._run.define_metric("*", step_metric="step")

    def curves(self, values: Mapping[str, float], step: int) -> None:
        self._catch_up(step)
        self._run.log({**values, "step": step})

    def summary(self, values: Mapping[str, float]) -> None:
        self._catch_up()  # first, since each point also sets the summary
        self._run.summary.update(dict(values))

    def table(self, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
        import wandb

        if rows:
            columns: list[Any] = list(rows[0])
            data = [[_cell(row.get(column)) for column in columns] for row in rows]
            # wandb keeps a table's upload under this variable, by default in the user's home.
            with patch.dict(os.environ, WANDB_DATA_DIR=str(self._files)):
                self._run.log({name: wandb.Table(columns, data, allow_mixed_types=True)})

    def image(self, name: str, path: Path) -> None:
        import wandb

        self._run.log({name: wandb.Image(str(path))})

    def close(self, failed: bool) -> None:
        self._catch_up()
        self._run.finish(exit_code=int(failed))

    def _catch_up(self, step: float = math.inf) -> None:
        """Log the points of earlier starts, less those after `step`, which are made again."""
        earlier, self._earlier = self._earlier, []
        for row in earlier:
            if row["step"] <= step:
                self._run.log(row)


class TensorBoard(Logger):
    """Event files in the `tensorboard` folder of the run."""

    def __init__(self, folder: Path, config: Mapping[str, Any], record: Mapping[str, Any]) -> None:
        from torch.utils.tensorboard import SummaryWriter

        self._writer = SummaryWriter(str(folder / "tensorboard"))
        self._step = 0
        text = yaml.safe_dump(dict(config), sort_keys=False, allow_unicode=True)
        self._writer.add_text("config", f"<pre>{html.escape(text)}</pre>")

    def curves(self, values: Mapping[str, float], step: int) -> None:
        self._step = step
        for name, value in values.items():
            self._writer.add_scalar(name, value, step)

    def summary(self, values: Mapping[str, float]) -> None:
        self.curves({f"final/{name}": value for name, value in values.items()}, self._step)

    def table(self, name: str, rows: Sequence[Mapping[str, Any]]) -> None:
        # TensorBoard reads text as Markdown, but leaves a block of HTML as it is.
        if rows:
            lines: list[list[Any]] = [list(rows[0])]
            lines += [[row.get(key) for key in rows[0]] for row in rows]
            cells = ("".join(f"<td>{html.escape(str(c))}</td>" for c in line) for line in lines)
            body = "".join(f"<tr>{line}</tr>" for line in cells)
            self._writer.add_text(name, f"<table>{body}</table>", self._step)

    def image(self, name: str, path: Path) -> None:
        from matplotlib.image import imread

        self._writer.add_image(name, imread(path), self._step, dataformats="HWC")

    def close(self, failed: bool) -> None:
        self._writer.close()


def _cell(value: Any) -> Any:
    return value if value is None or isinstance(value, int | float) else str(value)
