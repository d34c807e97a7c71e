"""`make study`, from raw screens to its tables, on a few screens and a tiny encoder."""

import json
import shutil

import pytest
import study
import yaml

from data_prep.dataset import PreparedDataset
from grounding.cli.hydra.launch import launch
from tests.data_prep.sources.test_records import refexp, write_tfrecord


def test_it_makes_its_tables_and_goes_on_after_a_stop(tiny_encoder, tmp_path, capsys):
    labels = ["save", "open", "close", "share", "help", "mail"]
    screen = ", ".join(
        f"BUTTON {label} {50 + 500 * (i % 2)} {400 + 500 * (i % 2)} {20 + 330 * (i // 2)} "
        f"{120 + 330 * (i // 2)}"
        for i, label in enumerate(labels)
    )
    ids = range(0, 2000, 50)
    lines = "".join(f'{number},"{screen}"\n' for number in ids)
    (tmp_path / "valid.csv").write_text(f"screen_id,screen_annotation\n{lines}")
    people = write_tfrecord(tmp_path / "dev.tfrecord", *(refexp(n, "go back", 1) for n in ids))
    out = tmp_path / "study"
    arguments = [str(tmp_path / "valid.csv"), str(people), f"--out={out}", "--logger=none"]
    arguments += [f"--encoder={tiny_encoder}", "--dev=21", "--test=30", "--probes=2", "--seeds=1"]
    arguments += ["--models", "minilm", "seq2act"]
    study.main([*arguments, "--train=60"])

    results = json.loads((out / "study.json").read_text())
    assert results["data"]["fit"]["commands"]["train"] == dict.fromkeys(
        ("extractive", "absolute", "relative"), 20
    )
    sealed = set(PreparedDataset(out / "data/refexp").examples("test").screen_ids)
    assert sealed & set(PreparedDataset(out / "data/ricosca").examples("train").screen_ids)
    assert not sealed & set(PreparedDataset(out / "data/fit").examples("all").screen_ids)
    for model, run in results["models"].items():
        right, count = run["test"]["all"]
        metrics = json.loads((out / "test" / model / "metrics.json").read_text())
        assert (right / count, count) == (metrics["accuracy"]["all"], 30)
        assert 0 < run["audited"]["all"][1] <= 30
    assert set(results["probes"]) == {"minilm", "minilm-untuned", "seq2act"}
    assert (out / "complexity.png").stat().st_size > 0
    assert "| `seq2act` |" in capsys.readouterr().out

    weights = (out / "train/minilm/model.safetensors").stat().st_mtime_ns
    (out / "test/seq2act/metrics.json").unlink()
    shutil.rmtree(out / "audit/dataset")
    study.main([*arguments, "--train=60"])
    assert json.loads((out / "study.json").read_text()) == results
    assert (out / "train/minilm/model.safetensors").stat().st_mtime_ns == weights
    with pytest.raises(SystemExit, match="was begun with"):
        study.main([*arguments, "--train=90"])


@pytest.mark.parametrize("published", [False, True])
def test_the_published_settings_reach_the_jobs(published, tmp_path, monkeypatch, capsys):
    def show_config(verb, job, overrides):
        launch(verb, job, [*overrides, "--cfg"])
        configs[verb] = yaml.safe_load(capsys.readouterr().out)

    configs = {}
    monkeypatch.setattr(study, "launch", show_config)
    monkeypatch.setattr(study.Study, "prepare", lambda self: None)
    arguments = ["screens", "refexp", f"--out={tmp_path}", "--models=screen", "--runs-only"]
    study.main(arguments + ["--published"] * published)
    assert configs["train"]["model"]["version"] == (1 if published else 2)
    assert configs["probe"]["probe"]["standardise"] is not published
    assert not published or configs["train"]["model"]["name"].endswith("all-MiniLM-L6-v2")
