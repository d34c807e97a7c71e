"""What the dashboards were given, read back from their files."""

import json
import os
import socket
import struct
from pathlib import Path

import pytest
from PIL import Image

from data_prep import UigroundError
from grounding.cli.hydra.launch import launch
from grounding.runs.folder import new_folder, read_record
from grounding.runs.run import recorded_run

HOSTILE = "<img src=x> **bold** | =1+1"


def wandb_records(path):
    """A .wandb file is a LevelDB log: 32 KiB blocks of pieces, each with a 7-byte header."""
    from wandb.proto.wandb_internal_pb2 import Record

    data, at, pending = path.read_bytes(), 7, b""
    while at < len(data):
        if (left := -at % 32768) in range(1, 7):
            at += left
        _, size, piece = struct.unpack_from("<IHB", data, at)
        pending += data[at + 7 : at + 7 + size]
        at += 7 + size
        if piece in (1, 4):  # a whole record, or its last piece
            yield Record.FromString(pending)
            pending = b""


def wandb_run(folder):
    def values(items):
        return {i.key or ".".join(i.nested_key): json.loads(i.value_json) for i in items}

    (path,) = folder.glob("wandb/offline-run-*/*.wandb")
    records = list(wandb_records(path))
    run = next(r.run for r in records if r.HasField("run"))
    return {
        "id": run.run_id,
        "group": run.run_group,
        "config": values(run.config.update),
        "history": [values(r.history.item) for r in records if r.HasField("history")],
        "summary": values(i for r in records for i in r.summary.update),
        "exit": [r.exit.exit_code for r in records if r.HasField("exit")],
        "files": path.parent / "files",
        "uploads": [Path(e.local_path) for r in records for e in r.artifact.manifest.contents],
    }


def job(config):
    folder = new_folder(config["out"], "train")
    with recorded_run(folder, "train", config, "abc") as logger:
        logger.curves({"train/loss": config["seed"] + 0.5}, 10)
        if config["seed"] == 1:
            raise UigroundError("the loss is not finite")
        Image.new("RGB", (8, 6), "red").save(folder / "plot.png")
        logger.summary({"accuracy/relative": 0.25})
        logger.table("mistakes", [{"command": HOSTILE, "targets": [1, 2], "probability": 0.5}])
        logger.image("plot", folder / "plot.png")


@pytest.fixture
def server(monkeypatch):
    """A socket on loopback, which wandb takes for its server."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        monkeypatch.setenv("WANDB_BASE_URL", f"http://127.0.0.1:{listener.getsockname()[1]}")
        yield listener


def test_wandb_gets_one_offline_run_per_job_of_a_sweep(tmp_path, monkeypatch, capfd, server):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("WANDB_MODE")
    monkeypatch.setenv("WANDB_DATA_DIR", str(tmp_path / "staging"))
    with pytest.raises(SystemExit, match="1 of 3 jobs failed"):
        launch("train", job, ["--multirun", "seed=0,1,2", "out=my sweep"])

    runs = [wandb_run(Path("my sweep", str(number))) for number in range(3)]
    assert len({run["id"] for run in runs}) == 3
    assert [run["group"] for run in runs] == ["my sweep"] * 3
    assert [run["exit"] for run in runs] == [[0], [1], [0]]
    for seed, run in enumerate(runs):
        assert run["config"]["seed"] == seed
        assert run["config"]["model"]["kind"] == "pairwise"
        assert (run["history"][0]["step"], run["history"][0]["train/loss"]) == (10, seed + 0.5)
    assert runs[2]["summary"]["accuracy/relative"] == 0.25
    (table,) = runs[2]["files"].rglob("mistakes*.table.json")
    assert json.loads(table.read_text())["data"] == [[HOSTILE, "[1, 2]", 0.5]]
    (plot,) = runs[2]["files"].rglob("plot*.png")
    assert Image.open(plot).size == (8, 6)
    (upload,) = runs[2]["uploads"]
    assert upload.is_file() and upload.is_relative_to(tmp_path / "my sweep/2/wandb")
    assert os.listdir() == ["my sweep"]
    assert "wandb" not in "".join(capfd.readouterr())
    with pytest.raises(BlockingIOError):
        server.accept()


def test_a_resumed_offline_run_is_one_folder_with_the_whole_curve(tmp_path, server):
    starts = [{1: 0.9, 2: 0.8, 3: 0.7, 4: 0.6}, {3: 0.5}, {}]
    for number, points in enumerate(starts):
        config = {"logger": {"name": "wandb"}, "resume": number > 0}
        with recorded_run(tmp_path, "train", config, "abc") as logger:
            for step, loss in points.items():
                logger.curves({"train/loss": loss}, step)
        run = wandb_run(tmp_path)
        assert run["id"] == read_record(tmp_path)["id"]
        curve = {point["step"]: point["train/loss"] for point in run["history"]}
        assert curve == ({1: 0.9, 2: 0.8, 3: 0.5} if number else points)
        # A later start lies in a folder of another name, unless it falls in the same second.
        run["files"].parent.rename(tmp_path / "wandb" / f"offline-run-{number}-{run['id']}")


def test_tensorboard(tmp_path):
    from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
    from tensorboard.plugin_util import markdown_to_safe_html

    launch("train", job, ["logger=tensorboard", f"out={tmp_path}"])
    events = EventAccumulator(str(tmp_path / "tensorboard")).Reload()
    assert [(e.step, e.value) for e in events.Scalars("train/loss")] == [(10, 0.5)]
    assert events.Scalars("final/accuracy/relative")[0].value == 0.25
    assert events.Images("plot")[0].width == 8
    table = events.Tensors("mistakes/text_summary")[0].tensor_proto.string_val[0]
    assert "<td>&lt;img src=x&gt; **bold** | =1+1</td>" in markdown_to_safe_html(table)
    assert not (tmp_path / "wandb").exists()
