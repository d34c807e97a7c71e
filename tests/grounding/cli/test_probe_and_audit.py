import csv
import json

import numpy as np
import pytest

from data_prep.dataset import PreparedDataset
from grounding.cli import audit, probe
from grounding.cli.hydra.launch import launch

SMALL = ["logger=none", "probe.count=2", "probe.epochs=2", "seeds=1"]


def read_metrics(folder):
    return json.loads((folder / "metrics.json").read_text())


def test_probing_a_checkpoint_writes_every_result(tiny_run, small_dataset, tmp_path, capsys):
    paths = [f"checkpoint={tiny_run}", f"dataset={small_dataset}", f"cache={tmp_path / 'cache'}"]
    launch("probe", probe.job, [*paths, f"out={tmp_path / 'run'}", "layers=all", *SMALL, "seeds=2"])
    metrics = read_metrics(tmp_path / "run")
    assert {(row["task"], row["layer"], row["parameters"]) for row in metrics["probes"]} == {
        (f"AT{task}", layer, 35 * width + 2)
        for task in (1, 2, 3, 4)
        for layer in range(3)
        for width in (4, 31)
    }
    assert all({"accuracy", "selectivity", "accuracy_std"} <= set(r) for r in metrics["probes"])
    assert metrics["tasks"]["AT2"] == {"rows": 450, "balance": {"left": 0.5, "right": 0.5}}
    with (tmp_path / "run" / "probes.csv").open() as stream:
        assert len(list(csv.DictReader(stream))) == 2 * len(metrics["probes"])
    for name in ("complexity.png", "layers.png", "report.html"):
        assert (tmp_path / "run" / name).is_file()
    assert capsys.readouterr().out.count("left 50, right 50") == 3


def test_only_a_model_that_sees_boxes_knows_left_from_right(
    make_encoder, small_dataset, tmp_path, capsys
):
    encoders = f"model.name={make_encoder('bert')},{make_encoder('layoutlm')}"
    options = [
        "model=minilm",
        encoders,
        "tasks=AT2",
        "split=train",
        "layers=0",
        "online_code=false",
    ]
    paths = [f"dataset={small_dataset}", f"cache={tmp_path / 'cache'}", f"out={tmp_path / 'sweep'}"]
    recipes = ["probe.learning_rate=0.01", "probe.epochs=8", "probe.min_width=4,8"]
    launch("probe", probe.job, ["--multirun", *SMALL, *options, *paths, *recipes])
    best = [read_metrics(tmp_path / "sweep" / str(job))["best"][0] for job in range(4)]
    assert [row["accuracy"] > 0.95 for row in best] == [False, False, True, True]
    assert max(row["accuracy"] for row in best[:2]) < 0.6
    assert capsys.readouterr().err.count("vectors reused") == 2
    assert (tmp_path / "sweep" / "report.html").read_text().count("data:image/png") == 1


@pytest.mark.parametrize("preset", ["fast", "linear"])
def test_a_file_of_vectors_is_probed_and_its_names_stay_text(tmp_path, preset):
    vectors = np.random.default_rng(0).normal(size=(400, 4))
    np.savez(tmp_path / "=1+1.npz", vectors=vectors, **{"@sign": vectors[:, 0] > 0})
    options = [f"probe={preset}", "probe.epochs=20", "probe.learning_rate=0.05"]
    paths = [f"vectors={tmp_path / '=1+1.npz'}", f"out={tmp_path / 'run'}"]
    launch("probe", probe.job, [*SMALL, *options, *paths])
    assert read_metrics(tmp_path / "run")["best"][0]["accuracy"] > 0.85
    first_row = (tmp_path / "run" / "probes.csv").read_text().splitlines()[1]
    assert first_row.startswith("'=1+1,'@sign,0,")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ([], "give one of checkpoint=RUN, model=NAME or vectors=FILE"),
        (["checkpoint=a", "vectors=b"], "not checkpoint= and vectors="),
        (["checkpoint=a"], "dataset= is required with checkpoint="),
        (["vectors=a", "dataset=b"], "takes no dataset="),
        (["vectors=a", "layers=3"], "takes no layers="),
        (["vectors=a", "pooling=mean"], "takes no pooling="),
        (["vectors=a", "seeds=0"], "seeds=0 must be"),
        (["vectors=a", "device=tpu"], "device=tpu is not on this machine"),
        (["vectors=a", "point=middle"], "point=middle"),
        (["vectors=missing.tsv"], "missing.tsv: no such file"),
    ],
)
def test_a_mistake_is_one_message_and_leaves_no_folder(tmp_path, options, message):
    with pytest.raises(SystemExit, match=message):
        launch("probe", probe.job, [*options, f"out={tmp_path / 'run'}"])
    assert not (tmp_path / "run").exists()


def test_an_audit_with_a_checkpoint_writes_a_harder_data_set(
    tiny_run, small_dataset, tmp_path, capsys
):
    paths = [f"checkpoint={tiny_run}", f"dataset={small_dataset}", f"out={tmp_path / 'run'}"]
    launch("audit", audit.job, [*paths, "confidence=0", "logger=none"])
    metrics = read_metrics(tmp_path / "run")
    assert metrics["guessers"]["word_overlap"]["accuracy"]["extractive"] == 1
    kept = len(PreparedDataset(tmp_path / "run" / "dataset").examples("all"))
    assert 0 < sum(metrics["filter"]["removed"].values()) == metrics["commands"] - kept
    assert f"keeps {kept} commands" in capsys.readouterr().out
