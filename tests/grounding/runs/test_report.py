import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from PIL import Image

from data_prep import Box, Element, Screen
from data_prep.readers.screen_json import to_json
from grounding.cli import report
from grounding.mapper.scoring.report import mapper_sections
from grounding.runs.folder import new_folder
from grounding.runs.report.groups import accuracy_groups, read_runs
from grounding.runs.run import recorded_run

HOSTILE = '</svg></q><script>window.ran=1</script><img src="gone.png"> $x^$ {{7*7}} 点击'


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def make_run(name, share=0.5, model="bert", verb="train", data="abc", work=None, **config):
    folder = new_folder(name, verb)
    with recorded_run(folder, verb, {"seed": 0, "dataset": "rico"} | config, data) as logger:
        metrics = {
            "model": model,
            "split": "test",
            "accuracy": {"relative": share, "all": share},
            "count": {"relative": 1200, "all": 1200},
            "interval": {"all": [share - 0.03, share + 0.03]},
        }
        (folder / "metrics.json").write_text(json.dumps(metrics))
        if work:
            work(folder, logger)
    return folder


def uiground_report(monkeypatch, *arguments):
    monkeypatch.setattr(sys, "argv", ["uiground", *map(str, arguments)])
    try:
        report.main()
    except SystemExit as stopped:
        return stopped.code


def rows(*folders):
    return [(g.label, *g.figure("all")) for g in accuracy_groups(read_runs(folders))]


def test_only_runs_that_differ_by_seed_are_averaged():
    assert rows(
        *(make_run(f"a{s}", 0.4 + s / 10, seed=s, out=f"a{s}", rate=1) for s in range(3)),
        make_run("b", 0.9, rate=2),
        make_run("c", 0.2, "roberta", rate=1),
        make_run("d", 0.1, "roberta", data="xyz", rate=1),
    ) == [
        ("bert (rate=1)", "50.0 ± 10.0", "n = 1,200, ± over 3 seeds"),
        ("bert (rate=2)", "90.0", "n = 1,200, 95%: 87.0–93.0"),
        ("roberta (data=abc)", "20.0", "n = 1,200, 95%: 17.0–23.0"),
        ("roberta (data=xyz)", "10.0", "n = 1,200, 95%: 7.0–13.0"),
    ]


def test_evaluations_are_grouped_by_how_their_models_were_trained():
    evaluations = []
    for name, seed, rate, share in [("a", 1, 1, 0.2), ("b", 2, 1, 0.4), ("c", 1, 2, 0.9)]:
        make_run(name, seed=seed, rate=rate)
        evaluations.append(make_run(f"test-{name}", share, verb="evaluate", checkpoint=name))
        shutil.rmtree(name)
    assert [row[:2] for row in rows(*evaluations)] == [
        ("bert (trained with rate=1)", "30.0 ± 14.1"),
        ("bert (trained with rate=2)", "90.0"),
    ]
    assert [run.seed for run in read_runs(evaluations)] == [1, 2, 1]


def test_the_page_goes_to_a_fresh_folder_and_replaces_only_a_report(monkeypatch, capsys):
    run = make_run("run")
    assert uiground_report(monkeypatch, run) is None
    (page,) = Path("outputs").glob("*/report.html")
    assert capsys.readouterr().out.endswith(f"50.0  50.0\nreport: {page}\n")
    assert uiground_report(monkeypatch, run, "--out", page) is None
    Path("mine.html").write_text("<p>mine")
    assert "is not a report" in uiground_report(monkeypatch, run, "--out", "mine.html")
    assert "must end in .html" in uiground_report(monkeypatch, run, "--out", run / "run.json")
    assert Path("mine.html").read_text() == "<p>mine"


def test_what_is_not_a_run_is_named(monkeypatch):
    Path("empty").mkdir()
    assert uiground_report(monkeypatch, "gone") == "error: gone does not exist"
    assert "empty is not a run folder" in uiground_report(monkeypatch, "empty")
    assert os.listdir() == ["empty"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("run.json", "{", "run/run.json is missing or damaged"),
        ("run.json", '{"format_version": 99}', "newer uiground"),
        ("config.yaml", "[", "run/config.yaml is missing or damaged"),
        ("metrics.json", '{"accuracy": {"all": "high"}}', "run/metrics.json is damaged"),
        ("mistakes.jsonl", '\n{"command": "tap"}', "run/mistakes.jsonl, line 2, is damaged"),
    ],
)
def test_a_damaged_file_is_named(monkeypatch, name, text, message):
    (make_run("run") / name).write_text(text)
    assert message in uiground_report(monkeypatch, "run")
    assert os.listdir() == ["run"]


def fill(folder, logger):
    elements = (Element(HOSTILE, Box(0, 0, 90, 20)), Element("", Box(0, 50, 20, 70), "icon"))
    screen = to_json(Screen(HOSTILE, 100, 200, elements))
    mistake = {"screen": screen, "command": HOSTILE, "probability": 0.5, "correct": False}
    lines = [
        mistake | {"reasoning": "relative", "targets": [1], "predicted": 0},
        mistake | {"reasoning": "relative", "targets": [], "predicted": None},
        mistake | {"reasoning": "absolute", "targets": [0], "predicted": 1},
        mistake | {"reasoning": None, "targets": [0], "predicted": 1},
    ]
    (folder / "mistakes.jsonl").write_text("\n".join(map(json.dumps, lines)))
    Image.new("RGB", (8, 8)).save(folder / "plot.png")
    for step in range(3):
        logger.curves({HOSTILE: 1 / (step + 1)}, step)


def test_the_page_in_a_browser(monkeypatch):
    chromium = shutil.which("chromium") or pytest.skip("needs chromium on PATH")
    from playwright.sync_api import sync_playwright

    for seed in (1, 2):
        make_run(f"runs/{seed}", seed / 4, HOSTILE, work=fill, seed=seed, dataset=HOSTILE)
    assert uiground_report(monkeypatch, "runs", "--out", "page.html") is None
    shutil.rmtree("runs")

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": 390, "height": 800})
        requests, complaints = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(Path("page.html").resolve().as_uri())

        assert [url for url in requests if not url.startswith("data:")] == [page.url]
        assert complaints == []
        assert page.locator("script").count() == 0
        assert page.evaluate("[...document.images].map(i => i.naturalWidth > 0)") == [True] * 3
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert page.locator("#results td").first.inner_text().strip() == HOSTILE
        assert "37.5 ± 17.7" in page.inner_text("#results")
        assert page.inner_text("#curves figcaption") == HOSTILE

        shown = page.locator(".mistake:visible")
        assert shown.locator("q").all_inner_texts() == [HOSTILE] * 4
        drawing = shown.first.locator("svg").first.text_content()
        assert "predicted" in drawing
        assert "true" in drawing
        for kind, count in [("relative", 2), ("absolute", 1), ("untyped", 1), ("all", 4)]:
            page.get_by_label(f"{kind} ({count})").check()
            assert shown.count() == count

        page.set_viewport_size({"width": 1280, "height": 800})
        small = shown.first.bounding_box()["width"]
        shown.first.click()
        assert shown.first.bounding_box()["width"] > 3 * small
        browser.close()


def make_mapper_run(name, document, seed=0, rows=()):
    folder = new_folder(name, "learn")
    with recorded_run(folder, "learn", {"seed": seed, "source": name}, "abc", mapper_sections):
        named = {"action": 0.9, "document": document, "count": 30, "document_interval": [0.1, 0.8]}
        metrics = {"model": "paper", "env": "sample", "split": "test", "sets": {"named": named}}
        metrics["baselines"] = {"word overlap": {"named": named | {"document": 0.05}}}
        (folder / "metrics.json").write_text(json.dumps(metrics))
        (folder / "documents.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return folder


def test_mapper_runs_are_averaged_by_test_set_beside_their_baseline(monkeypatch, capsys):
    runs = [make_mapper_run("a", 0.4), make_mapper_run("b", 0.6, seed=1), make_run("c")]
    assert uiground_report(monkeypatch, *runs, "--out", "all.html") is None
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[1].startswith("bert rico (test)")
    assert lines[3:5] == [
        "paper sample (test) named 2 30 90.0 ± 0.0 - 50.0 ± 14.1",
        "word overlap sample (test) named - 30 90.0 - 5.0",
    ]
    assert "<b>50.0 ± 14.1</b>" in Path("all.html").read_text(encoding="utf-8")
    assert "<b>40.0</b><small>10.0–80.0" in Path("a/report.html").read_text(encoding="utf-8")


def test_missed_documents_are_shown_as_text(monkeypatch):
    commands = [{"command": HOSTILE, "words": HOSTILE}]
    wrong = dict.fromkeys(("id", "set", "text", "stuck"), HOSTILE)
    wrong |= {"correct": False, "commands": commands, "expected": [HOSTILE]}
    folder = make_mapper_run("a", 0.5, rows=[wrong, wrong | {"correct": True}])
    page = (folder / "report.html").read_text(encoding="utf-8")
    assert "<script>" not in page and page.count("&lt;script&gt;") == 7
    (folder / "documents.jsonl").write_text('{"correct": false}\n')
    assert "documents.jsonl, line 1, is damaged" in uiground_report(monkeypatch, folder)
    (folder / "metrics.json").write_text('{"sets": {"named": {"action": "high"}}}')
    assert "metrics.json is damaged" in uiground_report(monkeypatch, folder)
