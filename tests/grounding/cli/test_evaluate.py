import json

import pytest

from data_prep.readers.screen_json import from_json
from grounding.cli.evaluate import job
from grounding.cli.hydra.launch import launch


@pytest.fixture
def evaluate(small_dataset, tmp_path):
    def run(*arguments, out="run"):
        usual = [f"dataset={small_dataset}", f"out={tmp_path / out}", "logger=none"]
        launch("evaluate", job, [*usual, *arguments])
        return json.loads((tmp_path / out / "metrics.json").read_text())

    return run


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def test_the_table_and_the_files_agree(evaluate, tiny_run, tmp_path, capsys):
    metrics = evaluate(f"checkpoint={tiny_run}")
    printed = capsys.readouterr()
    assert metrics["count"] == {"extractive": 45, "absolute": 15, "relative": 15, "all": 75}
    assert printed.out.splitlines()[-1].split() == ["commands", "45", "15", "15", "75"]
    assert "overlap" not in printed.err
    predictions = lines(tmp_path / "run/predictions.jsonl")
    assert all(p["correct"] == (p["predicted"] in p["targets"]) for p in predictions)
    assert sum(p["correct"] for p in predictions) / 75 == metrics["accuracy"]["all"]
    mistakes = lines(tmp_path / "run/mistakes.jsonl")
    assert mistakes and not any(mistake["correct"] for mistake in mistakes)
    assert len(from_json(mistakes[0]["screen"]).elements) == 6


def test_training_reports_the_dev_figures_of_its_checkpoint(evaluate, tiny_run, tmp_path):
    evaluate(f"checkpoint={tiny_run}", "split=dev")
    assert lines(tmp_path / "run/predictions.jsonl") == lines(tiny_run / "predictions.jsonl")


def test_trained_on_screens_are_warned_of(evaluate, tiny_run, tmp_path, capsys):
    assert evaluate(f"checkpoint={tiny_run}", "split=all")["overlap"] == 200
    assert "200 of the 325 commands are on screens" in capsys.readouterr().err
    types = [mistake["reasoning"] for mistake in lines(tmp_path / "run/mistakes.jsonl")]
    assert types.count("extractive") == 30


def test_an_untrained_model_is_scored_on_a_fixed_sample(evaluate, tiny_encoder, tmp_path):
    options = ["model=bert", f"model.name={tiny_encoder}", "limit=10"]
    metrics = evaluate(*options, out="a")
    assert (metrics["model"], metrics["count"]["all"]) == ("tiny-bert, untrained", 10)
    evaluate(*options, out="b")
    assert lines(tmp_path / "a/predictions.jsonl") == lines(tmp_path / "b/predictions.jsonl")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("checkpoint=null", "give one of checkpoint="),
        ("model=bert", "give one of checkpoint="),
        ("checkpoint=absent", "absent does not exist"),
        ("split=valid", "split=valid is not one of"),
        ("dataset=null", "dataset= is required"),
        ("limit=-1", "limit=-1"),
        ("limit=some", "limit=some"),
        ("dataset={train_only}", "no command in split=test"),
    ],
)
def test_a_mistake_is_named(evaluate, tiny_run, make_dataset, tmp_path, change, message):
    with pytest.raises(SystemExit, match=message):
        evaluate(f"checkpoint={tiny_run}", change.format(train_only=make_dataset(["train"])))
    assert not (tmp_path / "run").exists()


def test_an_intervention_is_set_beside_the_plain_accuracy(evaluate, tiny_run, tmp_path, capsys):
    plain = evaluate(f"checkpoint={tiny_run}", out="plain")
    for name in ("shuffle_boxes", "blank_text", "erase"):
        small = ["erase.limit=20", "erase.controls=1"] * (name == "erase")
        metrics = evaluate(f"checkpoint={tiny_run}", f"intervention={name}", *small, out=name)
        assert metrics["accuracy_before"] == plain["accuracy"]
        for kind, change in metrics["change"].items():
            expected = metrics["accuracy"][kind] - plain["accuracy"][kind]
            assert change["difference"] == pytest.approx(expected)
        assert "after minus before" in capsys.readouterr().out
        assert "after minus before" in (tmp_path / name / "report.html").read_text("utf-8")
    # BERT sees no boxes.
    assert lines(tmp_path / "shuffle_boxes/predictions.jsonl") == lines(
        tmp_path / "plain/predictions.jsonl"
    )
    assert (metrics["erasure"]["layer"], metrics["erasure"]["verdict"]["all"]) == (1, "not held")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("intervention=shuffle", "expected shuffle_boxes, blank_text or erase"),
        ("erase.layer=1", "only with intervention=erase"),
        ("intervention=erase erase.controls=0", "erase.controls=0"),
        ("intervention=erase erase.task=AT9", "erase.task: AT9 is not one of"),
        ("intervention=erase split=all", "screens that are not scored"),
    ],
)
def test_a_wrong_intervention_is_refused(evaluate, tiny_run, options, message):
    with pytest.raises(SystemExit, match=message):
        evaluate(f"checkpoint={tiny_run}", *options.split())
