"""The guide to users' own screens, from a table of labels to a better model."""

from data_prep import read_screen
from grounding import Grounder
from grounding.cli import prepare, train
from grounding.cli.hydra.launch import launch
from tests.screen_files import uiautomator

# An app's own words, which no model could know beforehand.
JARGON = {"Heron": "invoices", "Quartz": "customers", "Maple": "reports", "Comet": "payments"}


def dump(turn):
    names = [*JARGON][turn % 4 :] + [*JARGON][: turn % 4]
    tops = [200 + 30 * turn + 400 * place for place in range(4)]
    return uiautomator(
        [(n, "button", (90, y, 1300, y + 160)) for n, y in zip(names, tops, strict=True)]
    )


def right_answers(grounder, screen):
    asked = {
        name: grounder.rank(f"open my {meaning}", screen)[0] for name, meaning in JARGON.items()
    }
    return sum(match.text == name for name, match in asked.items())


def test_a_few_dozen_rows_teach_the_shipped_model_an_apps_own_words(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = ["screen,command,target"]
    for turn in range(10):
        (tmp_path / f"{turn}.xml").write_text(dump(turn), encoding="utf-8")
        rows += [f"{turn}.xml,open my {meaning},{name}" for name, meaning in JARGON.items()]
    (tmp_path / "labels.csv").write_text("\n".join(rows), encoding="utf-8")

    launch("prepare", prepare.job, ["data=custom", "source=labels.csv", "out=mine", "workers=1"])
    options = ["model=screen", "init=pretrained", "dataset=mine", "out=run", "logger=none"]
    launch("train", train.job, options)

    unseen = read_screen(dump(11))
    assert right_answers(Grounder.load(), unseen) < right_answers(Grounder.load("run"), unseen) == 4
