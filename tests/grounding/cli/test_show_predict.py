import json
import subprocess
import sys

import pytest

from data_prep import read_screen
from grounding.cli import show
from tests.screen_files import hierarchy, node, uiautomator


@pytest.fixture
def dump(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dump.xml").write_text(uiautomator(), encoding="utf-8")
    return "dump.xml"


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
