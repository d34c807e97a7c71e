import json
import subprocess
import sys

import pytest
from PIL import Image

from data_prep import read_screen
from grounding.cli import predict, show
from tests.screen_files import hierarchy, node, uiautomator
from tests.word_overlap import WordOverlap


@pytest.fixture
def dump(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dump.xml").write_text(uiautomator(), encoding="utf-8")
    return "dump.xml"


@pytest.fixture
def word_overlap(monkeypatch):
    monkeypatch.setattr("grounding.grounder.load_model", lambda checkpoint: WordOverlap())


def test_show_reads_a_pipe_without_importing_torch():
    program = (
        "import sys; from grounding.cli.main import main; main(); assert 'torch' not in sys.modules"
    )
    piped = f"{uiautomator()}UI hierchary dumped to: /dev/tty\n".encode()
    command = [sys.executable, "-c", program, "show", "-", "--json"]
    done = subprocess.run(command, input=piped, capture_output=True, check=True)
    assert read_screen(done.stdout) == read_screen(piped)


def test_show_prints_a_table(dump, capsys):
    show.main([dump])
    title, *_, last = capsys.readouterr().out.splitlines()
    assert title == "dump: 1440 x 2560, 3 elements"
    assert last.split() == ["2", "button", "48,600,648,720", "Arrêter"]


def test_show_gives_state_place_and_label(tmp_path, capsys):
    label = node("TextView", (40, 330, 600, 390), text="City")
    field = node("EditText", (40, 400, 900, 500), text="Oslo", hint="Where?", enabled="false")
    secret = node("EditText", (40, 700, 900, 800), text="hunter2", password="true")
    path = tmp_path / "form.xml"
    path.write_text(hierarchy(node("CardView", (0, 300, 999, 600), label, field), secret))
    show.main([str(path)])
    _, header, _, filled, password = capsys.readouterr().out.splitlines()
    assert header.split() == ["index", "role", "box", "state", "in", "text"]
    assert filled.endswith("disabled, value='Oslo'  card City  Where?  [label: City]")
    assert password.split() == ["2", "input", "40,700,900,800", "password"]
    show.main([str(path), "--json"])
    written = json.loads(capsys.readouterr().out)
    assert written["containers"] == [{"role": "card", "name": "City"}]
    assert written["elements"][1]["state"] == {"enabled": False, "value": "Oslo"}


def test_predict_json(dump, word_overlap, capsys):
    predict.main([dump, "tap Arrêter", "--json", "--top", "2"])
    best, second = json.loads(capsys.readouterr().out)
    assert best.pop("probability") > 0.9 > second["probability"]
    assert best == {
        "index": 2,
        "text": "Arrêter",
        "role": "button",
        "box": [48, 600, 648, 720],
        "point": [348, 660],
    }


def test_predict_says_when_nothing_matches(dump, word_overlap, capsys):
    predict.main([dump, "order a pizza"])
    assert capsys.readouterr().out.startswith("Most likely nothing on this screen matches")
    predict.main([dump, "tap Arrêter"])
    assert capsys.readouterr().out.startswith("probability")


def test_predict_with_a_trained_checkpoint(dump, tiny_run, capsys):
    predict.main([dump, "tap save", "--checkpoint", str(tiny_run), "--json"])
    probabilities = [match["probability"] for match in json.loads(capsys.readouterr().out)]
    assert len(probabilities) == 3
    assert probabilities == sorted(probabilities, reverse=True)
    assert 0 < sum(probabilities) <= 1.0001


def test_predict_draws_over_the_screenshot(dump, word_overlap, tmp_path):
    Image.new("RGB", (720, 1280), (0, 200, 0)).save("dump.png")
    predict.main([dump, "tap Arrêter", "--draw", "out/match.png"])
    with Image.open("out/match.png") as picture:
        assert picture.getpixel((1000, 2000)) == (0, 200, 0)
        assert picture.getpixel((300, 719)) == (0xCF, 0x22, 0x2E)
    predict.main([dump, "tap Arrêter", "--draw", "match.SVG"])
    assert "data:image/jpeg" in (tmp_path / "match.SVG").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["~none.xml", "tap"], "~none.xml: no such file"),
        (["dump.xml", " "], "the command is empty"),
        (["dump.xml", "tap", "--top", "0"], "--top 0"),
        (["dump.xml", "tap", "--draw", "a.gif"], ".png or .svg"),
        (["dump.xml", "tap", "--draw", "dump.png"], "would replace the screenshot"),
        (["dump.xml", "tap", "--checkpoint", "none"], "checkpoint none does not exist"),
    ],
)
def test_mistakes_end_in_one_message(dump, arguments, cause):
    Image.new("RGB", (9, 16)).save("dump.png")
    with pytest.raises(SystemExit) as stopped:
        predict.main(arguments)
    assert cause in stopped.value.code
