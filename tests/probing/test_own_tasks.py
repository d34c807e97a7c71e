import csv
import json
import sys
from itertools import count
from pathlib import Path

import pytest

from data_prep import UigroundError
from grounding.cli import probe
from grounding.cli.hydra.launch import launch
from probing import check_task, load_probes
from probing.tasks import REGRESSION_TASKS, TASKS, find_task

EXAMPLE = "my_task.in_targets_row"


@pytest.fixture(autouse=True)
def beside_the_example(monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(Path(__file__).parents[2] / "examples" / "extend")


@pytest.mark.parametrize("task", [*TASKS, *REGRESSION_TASKS, EXAMPLE])
def test_our_tasks_and_the_example_keep_the_contract(task):
    check_task(task)


@pytest.mark.parametrize(
    ("task", "message"),
    [
        (lambda e, i, _: i == e.command.targets[0], "failed on element 0 .* was lost.*IndexError"),
        (lambda e, i, _: e.screen.elements[i].box, r"has the label Box\("),
        (lambda e, i, _, calls=count(): next(calls) % 7, "different labels"),  # noqa: B008
        (lambda e, i, _: "first" if i == 0 else i / 2, "mixes floats with classes"),
        (lambda e, i, _: "same", "one class only.*pass examples"),
    ],
)
def test_the_check_names_a_broken_promise(task, message):
    with pytest.raises(AssertionError, match=message):
        check_task(task)


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("in_targets_row", "name your own as my_module.my_task"),
        ("my_tusk.row", "there is no module my_tusk"),
        ("my_task.row", "has no row"),
        ("my_task.__doc__", "is not a function"),
    ],
)
def test_a_task_that_is_not_there_is_named(name, message):
    with pytest.raises(UigroundError, match=message):
        find_task(name)


def test_the_example_is_probed_beside_ours_and_its_predictions_name_their_rows(
    tiny_run, small_dataset, tmp_path, monkeypatch
):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    run, returned = tmp_path / "run", []
    options = [f"checkpoint={tiny_run}", f"dataset={small_dataset}", f"out={run}", "cache=false"]
    options += [f"tasks=[AT1,{EXAMPLE}]", "logger=none", "probe.count=2", "probe.epochs=2"]
    launch("probe", lambda config: returned.append(probe.job(config)), [*options, "seeds=1"])
    ours, own = json.loads((run / "metrics.json").read_text())["best"]
    assert returned == [pytest.approx((ours["dev_accuracy"] + own["dev_accuracy"]) / 2)]
    with (run / "rows.csv").open() as stream:
        labels = [row[EXAMPLE] for row in csv.DictReader(stream)]
    chosen = load_probes(run)[EXAMPLE, 2, 0]
    pairs = zip(chosen.arrays["rows"], chosen.arrays["predicted"], strict=True)
    right = [labels[row] == chosen.classes[predicted] for row, predicted in pairs]
    assert sum(right) / len(right) == pytest.approx(own["accuracy"])
    assert not (tmp_path / "cache/uiground").exists() and not Path("false").exists()
