import json
import sys
from pathlib import Path

import pytest

from grounding.cli import main
from grounding.runs.folder import describe_run

STORED = Path(__file__).parents[2] / "stored" / "1"
HOSTILE = "<script>1</script>\n\x1b[2J点击"


@pytest.fixture
def uiground(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["uiground", *map(str, arguments)])
        main.main()
        return capsys.readouterr().out

    return run


def make_run(name, right, change=list, model=None, seed=0):
    """Twenty screens, each with an extractive command twice over and a relative one."""
    rows = [
        {
            "screen": f"s{screen}",
            "command": text,
            "reasoning": reasoning,
            "targets": [1],
            "predicted": int(right(screen, reasoning)),
            "predicted_text": "Save" if right(screen, reasoning) else "Open",
            "correct": right(screen, reasoning),
        }
        for screen in range(20)
        for text, reasoning in [("save", "extractive")] * 2 + [(HOSTILE, "relative")]
    ]
    rows, folder = change(rows), Path(name)
    folder.mkdir(parents=True)
    describe_run(folder, "evaluate", {"seed": seed}, "data")
    accuracy = sum(row["correct"] for row in rows) / len(rows)
    metrics = {"model": model or name, "accuracy": {"all": accuracy}, "count": {"all": len(rows)}}
    (folder / "metrics.json").write_text(json.dumps(metrics))
    (folder / "predictions.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))


@pytest.fixture
def _two_runs(uiground):
    make_run("good", lambda screen, _: screen > 0)
    make_run("poor", lambda screen, kind: kind == "extractive" or screen < 5, lambda r: r[::-1])


@pytest.mark.usefixtures("_two_runs")
def test_json_is_a_minus_b_by_type(uiground):
    found = json.loads(uiground("compare", "good", "poor", "--json"))
    assert {name: (x["difference"], x["count"]) for name, x in found.items()} == {
        "extractive": (-2 / 40, 40),
        "relative": (14 / 20, 20),
        "all": (12 / 60, 60),
    }
    assert found["relative"]["interval"][0] > 0 < found["extractive"]["interval"][1]
    assert (found["all"]["accuracy_a"], found["all"]["accuracy_b"]) == (57 / 60, 45 / 60)
    assert [row["a"]["correct"] for row in found["all"]["disagreements"]] == [0] * 3 + [1] * 15
    assert json.loads(uiground("compare", "good", "good", "--json"))["all"]["interval"] == [0, 0]


@pytest.mark.usefixtures("_two_runs")
def test_the_table_lists_disagreements_a_line_each(uiground):
    lines = [" ".join(line.split()) for line in uiground("compare", "good", "poor").splitlines()]
    assert "A minus B -5.0 - +70.0 +20.0" in lines
    assert lines[-20] == "Only A is right on 15, and only B on 3."
    assert lines[-1] == "A relative s19 1: Save 0: Open <script>1</script> [2J点击"
    assert "These are 2 of 18" in uiground("compare", "good", "poor", "--list", 2)


@pytest.mark.usefixtures("_two_runs")
def test_the_report_compares_runs_of_the_same_commands_and_names_each_spread(uiground):
    make_run("again", lambda screen, _: screen > 1, model="good", seed=1)
    make_run("short", lambda *_: True, lambda rows: rows[:9])
    printed = uiground("report", "poor", "good", "again", "short", "--out", "page.html")
    assert printed.count(" minus poor") == printed.count("good minus poor") == 1
    assert "± is the standard deviation over seeds" in printed and "resampling screens" in printed
    page = Path("page.html").read_text(encoding="utf-8")
    assert "<b>+70.0</b>" in page and "± over 2 seeds" in page
    assert "&lt;script&gt;1" in page and "<script>" not in page


def test_runs_of_format_1_compare(uiground):
    found = json.loads(uiground("compare", STORED / "pairwise", STORED / "screen", "--json"))
    assert (found["all"]["difference"], found["all"]["count"]) == (0.5, 8)
    assert "too few screens" in uiground("compare", STORED / "pairwise", STORED / "screen")


@pytest.mark.usefixtures("_two_runs")
def test_refusals(uiground):
    make_run("sweep/0", lambda *_: True, lambda rows: rows[1:])
    make_run("sweep/1", lambda *_: True, lambda rows: [r | {"targets": [0]} for r in rows])
    for name, keep in (("cut", lambda t: t[:-9]), ("short", lambda t: t.partition("\n")[2])):
        make_run(name, lambda *_: True)
        path = Path(name, "predictions.jsonl")
        path.write_text(keep(path.read_text()))
    for other, message in {
        "sweep/0": "they have 60 and 59, and share 59; only good has 'save' on screen s0",
        "sweep/1": "another target or type",
        "sweep": "holds 2 runs",
        "absent": "does not exist",
        "cut": "line 60, is damaged",
        "short": "has 59 of the run's 60 commands",
        STORED / "steps": "no predictions for commands on screens",
        STORED / "mapper": "no predictions for commands on screens",
    }.items():
        with pytest.raises(SystemExit, match=message):
            uiground("compare", "good", other)
