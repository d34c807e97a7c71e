import json
import os
from contextlib import suppress
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from data_prep import UigroundError, read_screen
from data_prep.dataset import PreparedDataset
from data_prep.prepare import prepare
from data_prep.readers.labels.table import read_labels
from data_prep.readers.labels.targets import find_targets
from data_prep.sources.source import Settings
from tests.screen_files import ROWS, droidbot, hierarchy, node, ours, rico, uiautomator

KEYPAD = (*ROWS, ("1", "button", (0, 900, 400, 990)), ("1999", "text", (500, 900, 900, 990)))
TABLE = [
    ["screen", "command", "target"],
    ["dumps/a.xml", "arrête, s’il te plaît", "Arrêter"],
    ["dumps/a.xml", "the title", "0"],
    ["dumps/a.xml", "the network", "48, 300, 600, 400"],
]
LABELS = [("arrête, s’il te plaît", (2,)), ("the title", (0,)), ("the network", (1,))]


@pytest.fixture
def prepared(tmp_path):
    """Prepares a file with the given content; returns the manifest and every example."""
    (tmp_path / "dumps").mkdir()
    (tmp_path / "dumps/a.xml").write_text(uiautomator(KEYPAD), encoding="utf-8")
    numbers = count()

    def run(content, encoding="utf-8"):
        source, out = tmp_path / "labels.txt", tmp_path / f"out{next(numbers)}"
        source.write_bytes(content.encode(encoding))
        manifest = prepare(Settings("custom", (source,)), out)
        return manifest, list(PreparedDataset(out).examples("all"))

    return run


def labels(result):
    return [(command.text, command.targets) for _, command in result[1]]


def saved(rows, separator=",", end="\n"):
    quoted = ([f'"{cell}"' if separator in cell else cell for cell in row] for row in rows)
    return "".join(separator.join(row) + end for row in quoted)


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (saved(TABLE), "utf-8"),
        (saved(TABLE, end="\r\n"), "utf-8-sig"),
        (saved(TABLE, ";", "\r\n"), "cp1252"),
        (saved(TABLE, "\t", "\r\n"), "utf-16"),
        (saved(TABLE, end="\r"), "utf-8"),
        ("sep=;\n" + saved(TABLE, ";"), "utf-8"),
        ("Our labels, first go\n,,\n" + saved(TABLE, end="\n,,\n\n"), "utf-8"),
        (saved([[" Screen File", "COMMAND ", "Target (index, text or box)"], *TABLE[1:]]), "utf-8"),
        (saved([["", *reversed(row), "note", ""] for row in TABLE]), "utf-8"),
        (saved(TABLE[1:]), "utf-8"),
        (saved([*TABLE[:2], *TABLE]), "utf-8"),
        (saved(TABLE).replace("dumps/", "dumps\\").replace(",0", ",0.0"), "utf-8"),
        (saved(TABLE).replace('"48, 300, 600, 400"', "48,300,600,400"), "utf-8"),
    ],
)
def test_tables_as_people_save_them(prepared, content, encoding):
    result = prepared(content, encoding)
    assert labels(result) == LABELS
    assert result[0]["problems"] == []


@pytest.mark.parametrize(
    ("cells", "targets"),
    [
        ({"target": "arrêter"}, [2]),
        ({"target": "“Arrêter”"}, [2]),
        ({"target": "[48,300][600,400]"}, [1]),
        ({"target": "50 305 590 398"}, [1]),
        ({"target": "0,280,1440,420"}, [1]),
        ({"target": "100,640,120,660"}, [2]),
        ({"target": "1999"}, [4]),
        ({"target": "index:1"}, [1]),
        ({"target": "#1"}, [1]),
        ({"target": "text: 1"}, [3]),
        ({"index": "1"}, [1]),
        ({"text": "1"}, [3]),
        ({"index": "2", "text": "Arrêter"}, [2]),
        ({"target": "2", "text": "words to type"}, [2]),
        ({"left": "48", "top": "600,5", "right": "648", "bottom": "720"}, [2]),
    ],
)
def test_targets(cells, targets):
    assert find_targets(cells, read_screen(uiautomator(KEYPAD))) == targets


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("dumps/a.xml,tap one,1", "both an index and the text of element 3"),
        ("dumps/a.xml,tap it,5", "not an index from 0 to 4"),
        ("dumps/a.xml,tap it,-1", "no element has the text '-1'"),
        ("dumps/a.xml,tap it,Marche/Arrêter", "no element has the text"),
        ("dumps/a.xml,stop,Arreter", "did you mean 'Arrêter'"),
        ("dumps/a.xml,tap it,0 2000 90 2100", "no element fits"),
        ("dumps/a.xml,tap it,48 600 600 120", "not in the order"),
        ("dumps/a.xml,tap it,", "target is empty"),
        ("dumps/a.xml,,0", "command is empty"),
        ("dumps/a.xml,tap it, please,0", "more cells than the header"),
        ('dumps/a.xml,"tap it,0', "quote is not closed"),
        ("dumps/a.xml,\u200b,0", "command is empty"),
        ("dumps/a.xml,\u200d \u3164\ufe0f,0", "command is empty"),
        pytest.param(f"dumps/a.xml,{'a' * 200_000},0", "over the limit of 100,000", id="huge"),
        pytest.param('dumps/a.xml,"' + "a\n" * 99_000 + '",0', "over the limit", id="many lines"),
        ("dumps/b.xml,tap it,0", "b.xml: no such file"),
    ],
)
def test_a_bad_row_is_named_and_the_rest_goes_on(prepared, row, cause):
    result = prepared(f"{saved(TABLE[:2])}{row}\n{saved(TABLE[2:])}")
    (problem,) = result[0]["problems"]
    assert "labels.txt, line 3: " in problem
    assert cause in problem
    assert labels(result) == LABELS


@pytest.mark.parametrize("target", ["com.example:id/btn_send", "btnSend", "btn send"])
def test_a_resource_id_names_its_element(target):
    button = node("Button", (0, 0, 400, 90), text="Go", id="com.example:id/btn_send")
    assert find_targets({"target": target}, read_screen(hierarchy(button))) == [0]


def test_a_box_chooses_among_elements_with_one_text():
    screen = read_screen(uiautomator([("Delete", "button", (0, y, 400, y + 90)) for y in (0, 200)]))
    assert find_targets({"target": "Delete"}, screen) == [0, 1]
    assert find_targets({"target": "Delete", "box": "0,200,400,290"}, screen) == [1]


def test_row_numbers_are_not_taken_for_targets(prepared):
    with pytest.raises(UigroundError, match="index means element 1 but the text means element 2"):
        prepared("Index,screen,command,text\n1,dumps/a.xml,stop,Arrêter\n")


@pytest.mark.parametrize(
    ("header", "rows", "message"),
    [
        ("Index,Screen,Command,Wanted", ["1,{},Arrêter", "2,{},Wi-Fi"], "'Index' may.*'Wanted'"),
        ("index,screen,command,gold", ["4,{},Arrêter"], "'index' may hold row.*'gold'"),
        ("screen,command,gold,index", ["{},Arrêter,0", "{},Wi-Fi,1"], "'index' may.*'gold'"),
        ("index,screen,command", ["0,{}", "1,{}"], "'index' may hold row numbers"),
        ("screen,command,gold", ["{},Arrêter"], "no target.*'screen', 'command', 'gold'"),
        ("screen,command,Element,answer", ["{},1,2"], "'Element', 'answer' each mean the target"),
        ("view,says,target,note", ["{},1,2"], "found 'view', 'says', 'target', 'note'"),
    ],
)
def test_unclear_columns_are_named(prepared, header, rows, message):
    with pytest.raises(UigroundError, match=message):
        prepared("\n".join([header, *(row.format("dumps/a.xml,stop") for row in rows)]))


@pytest.mark.parametrize(
    "content",
    [
        "screen,command,index,note\ndumps/a.xml,stop,2,x\ndumps/a.xml,title,0,y",
        "target index,screen,command,note\n2,dumps/a.xml,stop,x\n0,dumps/a.xml,title,y",
    ],
)
def test_a_column_of_indices_that_is_clear_is_used(prepared, content):
    assert labels(prepared(content)) == [("stop", (2,)), ("title", (0,))]


def test_a_workbook_in_a_folder_gives_what_its_csv_does(prepared, tmp_path):
    book = Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Labels")
    for row in (["Our labels"], [], *TABLE[:2], ["dumps/a.xml", "the title", 0], *TABLE[3:]):
        sheet.append(row)
    sheet.append(["dumps/a.xml", "zoom", 1])
    sheet["C7"].number_format = "0%"
    book.save(tmp_path / "labels.xlsx")
    (tmp_path / "~$labels.xlsx").write_bytes(b"Excel's lock")
    manifest = prepare(Settings("custom", (tmp_path,)), tmp_path / "out")
    assert labels((manifest, PreparedDataset(tmp_path / "out").examples("all"))) == LABELS
    [problem] = manifest["problems"]
    assert "labels.xlsx, line 7: no element has the text '100%'" in problem


def test_rows_that_repeat_a_command_add_right_answers(prepared):
    rows = "screen,command,target,reasoning,split\ndumps/a,tap,0,Rel,TEST\ndumps/a.xml,tap,2\n"
    manifest, [(_, command)] = prepared(rows)
    assert (command.targets, command.reasoning) == ((0, 2), "relative")
    assert manifest["screens"] == {"test": 1}


def test_a_dump_is_the_same_screen_with_labels_and_without(prepared, tmp_path):
    prepare(Settings("natural", (tmp_path / "dumps",)), tmp_path / "natural")
    unlabelled = PreparedDataset(tmp_path / "natural").examples("all")[0].screen
    assert prepared(saved(TABLE))[1][0].screen == unlabelled


@pytest.mark.parametrize(("write", "start"), [(droidbot, "dump-"), (rico, "7")])
def test_a_numbered_file_has_a_rico_id_only_if_it_is_ricos(prepared, tmp_path, write, start):
    (tmp_path / "7.json").write_text(write(), encoding="utf-8")
    _, [(screen, _)] = prepared("7.json,stop,2")
    assert screen.id.startswith(start)


def test_a_table_without_the_columns_is_refused(prepared):
    with pytest.raises(UigroundError, match=r"labels\.txt: .*screen, command, target"):
        prepared("name,age\nAnn,3\n")


def line(number=0, app="", rows=ROWS, commands=({"text": "stop", "targets": [2]},)):
    screen = json.loads(ours(rows)) | {"id": f"s{number}", "app": app, "commands": commands}
    return json.dumps(screen, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_json_lines(prepared, encoding):
    result = prepared(f"\r\n{line(0)}\r\n\r\n{{broken\r\n{line(1)}", encoding)
    assert labels(result) == [("stop", (2,))] * 2
    assert result[1][0].screen.elements[2].text == "Arrêter"
    assert ["line 4: not valid JSON" in problem for problem in result[0]["problems"]] == [True]


def test_json_lines_that_are_not_unicode_are_read_as_the_one_note_says(prepared, caplog):
    _, [(screen, _)] = prepared(line(), "cp1252")
    [guess] = [record.args[1] for record in caplog.records if "was read as" in record.msg]
    assert screen.elements[2].text == "Arrêter".encode("cp1252").decode(guess)


def test_a_command_that_nobody_can_see_is_dropped_and_counted(prepared):
    commands = [{"text": text, "targets": [2]} for text in ("\u2060", "stop", " ")]
    result = prepared(line(commands=commands))
    assert labels(result) == [("stop", (2,))]
    assert result[0]["dropped"] == {"empty commands dropped": 2}


def test_a_huge_line_costs_only_itself(prepared, monkeypatch):
    monkeypatch.setattr("data_prep.io.text.MAX_BYTES", 2000)
    result = prepared("\n".join([line(0), line(1, "a" * 9000), line(2)]))
    assert len(labels(result)) == 2
    [problem] = result[0]["problems"]
    assert "line 2: longer than the limit" in problem


def test_a_line_with_no_element_on_its_screen_is_refused(prepared):
    with pytest.raises(UigroundError, match="line 1: no element lies on the screen"):
        prepared(json.dumps(json.loads(line()) | {"width": 1, "height": 1}))


def test_different_screens_with_one_id_are_pointed_out(prepared, caplog, monkeypatch):
    monkeypatch.setattr("logging.Logger.callHandlers", lambda _, r: caplog.handler.handle(r))
    prepared(f"{line()}\n{line()}")
    assert "share the id" not in caplog.text
    prepared(f"{line()}\n{line(rows=KEYPAD)}")
    assert "2 screens share the id 's0'" in caplog.text


def test_file_names_that_are_not_utf8(tmp_path):
    good, missing = (tmp_path / os.fsdecode(name) for name in (b"caf\xe9.jsonl", b"\xe9.csv"))
    try:
        good.write_text(json.dumps(json.loads(line()) | {"id": None}))
    except OSError:
        pytest.skip("this file system has no such names")
    prepare(Settings("custom", (good, missing)), tmp_path / "out")
    data = PreparedDataset(tmp_path / "out")
    assert data.examples("all").screen_ids == ["dump-de1691fb6e44"]
    assert data.manifests[0]["problems"] == [f"{missing}: no such file or directory"]


def test_a_json_list_is_read_like_lines(prepared):
    screens = [json.loads(line(number)) for number in range(2)]
    assert labels(prepared(json.dumps(screens, indent=2))) == [("stop", (2,))] * 2


def test_targets_follow_their_elements_when_one_is_dropped(prepared):
    commands = [{"text": "stop", "targets": ["3"]}, {"text": "the flat one", "targets": [0]}]
    result = prepared(line(rows=[("flat", "text", (5, 5, 5, 5)), *ROWS], commands=commands))
    assert labels(result) == [("stop", (2,)), ("the flat one", ())]
    assert result[0]["dropped"]["empty boxes dropped"] == 1


@pytest.mark.parametrize("target", [3, -1, 0.5, "first", True])
def test_a_target_that_is_no_index_is_refused(prepared, target):
    with pytest.raises(UigroundError, match=r"line 1: .*target.* of command 0"):
        prepared(line(commands=[{"text": "stop", "targets": [target]}]))


@pytest.mark.parametrize(
    ("screens", "expected"),
    [
        (2, {"train": 2}),
        (3, {"train": 1, "dev": 1, "test": 1}),
        (10, {"train": 5, "dev": 2, "test": 3}),
    ],
)
def test_a_few_screens_of_one_app_still_fill_the_splits(prepared, screens, expected):
    manifest, _ = prepared("\n".join(line(number, "com.example") for number in range(screens)))
    assert manifest["screens"] == expected


@pytest.mark.parametrize("apps", [4, 40])
def test_no_app_of_several_lies_in_two_splits(prepared, tmp_path, apps):
    prepared("\n".join(line(number, f"app{number % apps}") for number in range(80)))
    dataset = PreparedDataset(tmp_path / "out0")
    found = [{e.screen.app for e in dataset.examples(s)} for s in ("train", "dev", "test")]
    assert all(found)
    assert sum(map(len, found)) == apps


@settings(derandomize=True, database=None, deadline=None)
@given(st.text('0123456789,;\t"\n\r\0 .#:[]-aindexbot²', max_size=40))
def test_any_row_gives_targets_on_the_screen_or_our_error(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("labels") / "a.csv"
    path.write_text(f"screen,command,target\na,b,{text}", encoding="utf-8")
    screen = read_screen(uiautomator(KEYPAD))
    with suppress(UigroundError):
        for row in read_labels(path):
            targets = find_targets(row.cells, screen)
            assert targets
            assert set(targets) <= set(range(len(KEYPAD)))


def test_a_text_that_looks_like_an_index_is_not_taken_for_one():
    texts = ("#2", "#1042", "Pay", "2.00")
    rows = [(text, "text", (0, 100 * i, 400, 100 * i + 90)) for i, text in enumerate(texts)]
    screen = read_screen(uiautomator(rows))
    assert find_targets({"target": "#1042"}, screen) == [1]
    for target in ("#2", "2.00"):
        with pytest.raises(UigroundError, match=f"write index:2 or text:{target}$"):
            find_targets({"target": target}, screen)


def test_a_split_that_one_table_states_holds_for_the_others(tmp_path):
    (tmp_path / "a.xml").write_text(uiautomator(), encoding="utf-8")
    (tmp_path / "a.csv").write_text("screen,command,target,split\na.xml,the title,0,test")
    (tmp_path / "b.csv").write_text("screen,command,target\na.xml,the network,1")
    manifest = prepare(Settings("custom", (tmp_path / "a.csv", tmp_path / "b.csv")), tmp_path / "o")
    assert manifest["commands"] == {"test": {"untyped": 2}}


def test_lines_without_ids_are_told_apart_across_files_of_one_name(tmp_path):
    for folder, rows in (("a", ROWS), ("b", KEYPAD)):
        line = json.loads(ours(rows)) | {"commands": [{"text": "the title", "targets": [0]}]}
        (tmp_path / "in" / folder).mkdir(parents=True)
        (tmp_path / "in" / folder / "labels.jsonl").write_text(json.dumps(line))
    prepare(Settings("custom", (tmp_path / "in",)), tmp_path / "out")
    assert len(set(PreparedDataset(tmp_path / "out").examples("all").screen_ids)) == 2
