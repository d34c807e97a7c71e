import io
import json
import subprocess
import sys

import pytest
from PIL import Image

from grounding.cli import predict
from tests.screen_files import uiautomator
from tests.word_overlap import WordOverlap


@pytest.fixture
def dump(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dump.xml").write_text(uiautomator(), encoding="utf-8")
    return "dump.xml"


@pytest.fixture
def word_overlap(monkeypatch):
    monkeypatch.setattr("grounding.grounder.load_model", lambda *a, **k: WordOverlap())


def test_predict_json(dump, word_overlap, capsys):
    predict.main([dump, "tap Arrêter", "--json", "--top", "2"])
    best, second = json.loads(capsys.readouterr().out)
    assert best.pop("probability") > 0.9 > second["probability"]
    assert {key: best[key] for key in ("index", "text", "role", "box", "point")} == {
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
        (["dump.xml", "tap", "--min-probability", "nan"], "--min-probability nan"),
        (["dump.xml", "tap", "--device", "tpu"], "--device=tpu is not on this machine"),
        (["dump.xml", "tap", "--jsonl"], "takes no COMMAND"),
        (["-", "--jsonl"], "no - for SCREEN"),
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


HOURS = {
    "width": 100,
    "height": 100,
    "containers": [{"role": "table", "name": "Week"}, {"role": "row", "parent": 0}],
    "elements": [
        {"text": "Hours", "role": "input", "box": [0, 0, 50, 20], "label": "Hours worked"}
        | {"container": 1, "column": 2, "column_header": "Friday", "state": {"value": "7"}}
    ],
}


def test_matches_carry_state_and_place(word_overlap, tmp_path, capsys):
    (screen := tmp_path / "hours.json").write_text(json.dumps(HOURS))
    predict.main([str(screen), "hours", "--json"])
    (match,) = json.loads(capsys.readouterr().out)
    assert (match["label"], match["state"]) == ("Hours worked", {"value": "7"})
    assert (match["column"], match["column_header"]) == (2, "Friday")
    assert match["path"] == [{"role": "table", "name": "Week"}, {"role": "row", "name": ""}]
    predict.main([str(screen), "hours"])
    assert "value='7'  table Week > row > column Friday  Hours worked" in capsys.readouterr().out


@pytest.mark.parametrize(("flags", "printed"), [(["--json"], "[]\n"), ([], "")])
def test_no_match_is_an_empty_list_and_a_status(dump, word_overlap, capsys, flags, printed):
    with pytest.raises(SystemExit) as stopped:
        predict.main([dump, "book a flight", "--min-probability", "0.2", *flags])
    out, err = capsys.readouterr()
    assert (stopped.value.code, out) == (3, printed)
    assert "no match: the nearest is" in err
    predict.main([dump, "tap Arrêter", "--min-probability", "0.2", "--json"])
    assert [match["index"] for match in json.loads(capsys.readouterr().out)] == [2]


def test_the_permission_to_import_is_passed_on(dump, monkeypatch):
    given = []

    def load(checkpoint, allow_import):
        given.append(allow_import)
        return WordOverlap()

    monkeypatch.setattr("grounding.grounder.load_model", load)
    predict.main([dump, "tap"])
    predict.main([dump, "tap", "--allow-import"])
    assert given == [False, True]


def replies(monkeypatch, capsys, lines, *arguments):
    data = b"\r\n".join(x if isinstance(x, bytes) else json.dumps(x).encode() for x in lines)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    predict.main(["--jsonl", *arguments])
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


def test_lines_name_their_screen_or_use_the_default(dump, word_overlap, monkeypatch, capsys):
    lines = [
        b'\xef\xbb\xbf{"command": "tap Arr\xc3\xaater", "id": "a"}',
        {"command": "hours", "screen": HOURS},
        {"command": "Arrêter", "screen": uiautomator()},
        {"command": "Arrêter", "screen": dump, "top": 2},
        {"command": "book a flight", "min_probability": 0.5},
    ]
    got = replies(monkeypatch, capsys, lines, dump, "--top", "1")
    assert [len(reply["matches"]) for reply in got] == [1, 1, 1, 2, 0]
    assert [r["matches"][0]["text"] for r in got[:4]] == ["Arrêter", "Hours", "Arrêter", "Arrêter"]
    assert (got[0]["id"], got[4]["line"]) == ("a", 5)


def test_a_bad_line_gets_an_error_and_the_stream_goes_on(dump, word_overlap, monkeypatch, capsys):
    monkeypatch.setattr("grounding.cli.predict_lines.MAX_BYTES", 500)
    bad = [
        (b"tap save", "not valid JSON"),
        (b"", "expected an object"),
        (b"\xff", "not UTF-8"),
        (b"x" * 2000, "longer than the limit"),
        (b'{"id": NaN}', '"id" is neither'),
        ({"command": "a"}, 'no "screen"'),
        ({"command": 7, "screen": dump}, 'no "command"'),
        ({"command": " ", "screen": dump}, "is empty"),
        ({"command": "a", "screen": "none.xml"}, "no such file"),
        ({"command": "a", "screen": "-"}, "not a path"),
        ({"command": "a", "screen": "\ud800"}, "not a path"),
        ({"command": "a", "screen": {"elements": []}}, 'no "width"'),
        ({"command": "a", "screen": dump, "top": "2"}, '"top"'),
        ({"command": "a", "scren": dump}, "'scren' is not one of"),
    ]
    lines = [*(line for line, _ in bad), {"command": "a", "screen": dump}]
    *errors, last = replies(monkeypatch, capsys, lines)
    for reply, (_, cause) in zip(errors, bad, strict=True):
        assert cause in reply["error"]
    assert len(last["matches"]) == 3


def test_each_reply_comes_before_the_next_line_and_nothing_needless_is_imported(dump):
    needless = "hydra omegaconf wandb accelerate playwright pyarrow sklearn matplotlib gymnasium"
    program = (
        "import sys, grounding.grounder; from grounding.cli.main import main;"
        "from tests.word_overlap import WordOverlap;"
        "grounding.grounder.load_model = lambda *a, **k: WordOverlap();"
        f"main(); print(sorted(set(sys.modules) & set({needless.split()})))"
    )
    command = [sys.executable, "-c", f"import sys; sys.path[:0] = {sys.path}; {program}"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, "predict", dump, "--jsonl"], **pipes) as process:
        for number in (1, 2):
            process.stdin.write(b'{"command": "tap"}\n')
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["line"] == number
        assert process.communicate()[0].strip() == b"[]"
