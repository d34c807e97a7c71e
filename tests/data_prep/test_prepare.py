import csv
import json
import tarfile
from collections import Counter
from itertools import count
from pathlib import Path

import pytest

from data_prep import UigroundError
from data_prep.commands.sample import sample_screen
from data_prep.dataset import PreparedDataset
from data_prep.prepare import prepare
from data_prep.prepare_pool import ordered_map
from data_prep.readers.screen_json import to_json
from data_prep.screen import SPLITS
from data_prep.sources.source import Settings
from data_prep.splits import Splits, block_starts
from grounding.cli.hydra.launch import launch
from grounding.cli.prepare import job
from tests.screen_files import uiautomator

ANNOTATION = 'TEXT Café; "menu", 2 10 400 100 150, BUTTON Order 600 900 100 150'


def write_rico(path, app, text="Save"):
    views = [
        {"class": "android.widget.Button", "text": t, "bounds": [0, y, 400, y + 90]}
        | {"clickable": True}
        for t, y in ((text, 100), ("Cancel", 1200))
    ]
    root = {"bounds": [0, 0, 1440, 2560], "children": views}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"activity_name": f"{app}/.Main", "activity": {"root": root}}))


def write_table(path, ids, header=(("screen_id", "screen_annotation"),), encoding="utf-8", **style):
    with path.open("w", newline="", encoding=encoding) as stream:
        csv.writer(stream, **style).writerows([*header, *((n, ANNOTATION) for n in ids)])
    return path


@pytest.fixture
def rico(tmp_path):
    for number in range(40):
        write_rico(tmp_path / "rico" / "combined" / f"{number}.json", f"com.app{number // 2}")
    return tmp_path / "rico"


@pytest.fixture
def prepared(tmp_path):
    folders = (tmp_path / f"out{n}" for n in count())

    def run(*sources, name="ricosca", workers=1, **options):
        prepare(Settings(name, sources, **options), folder := next(folders), workers)
        return PreparedDataset(folder)

    return run


def splits_of(data):
    return {screen: split for split in SPLITS for screen in data.examples(split).screen_ids}


def pack(folder, path):
    with tarfile.open(path, "w:gz" if path.suffix == ".gz" else "w") as archive:
        archive.add(folder, ".")
    return path


def test_an_archive_gives_what_its_folder_gives(rico, tmp_path, prepared):
    trace = rico / "filtered_traces" / "com.app3" / "trace_0"
    write_rico(trace / "view_hierarchies" / "6.json", "com.app3", "Send")
    (trace / "gestures.json").write_text("{}")
    (rico / "combined" / "._1.json").write_bytes(b"\0\5")
    data = prepared(rico)
    assert data.fingerprint == prepared(pack(rico, tmp_path / "rico.tar.gz")).fingerprint
    assert splits_of(data)["com.app3/trace_0/6"] == splits_of(data)["6"]
    assert data.manifests[0]["dropped"] == {"files of other kinds ignored": 2}


def test_a_screens_split_follows_its_app_and_nothing_else(rico, tmp_path, prepared):
    splits = splits_of(prepared(rico))
    assert set(splits.values()) == set(SPLITS)
    assert all(splits[str(n)] == splits[str(n + 1)] for n in range(0, 40, 2))
    (tmp_path / "list.txt").write_text("3.json\r\n\r\n8\r\n21.json\r\n")
    other = prepared(rico, name="natural", seed=5, screen_list=tmp_path / "list.txt")
    assert splits_of(other) == {key: splits[key] for key in ("3", "8", "21")}


def test_listed_screens_that_the_source_lacks_are_named(rico, tmp_path, prepared, caplog):
    (tmp_path / "list.txt").write_text("".join(f"{n}.json\n" for n in (3, *range(100, 130))))
    table = write_table(tmp_path / "a.csv", [101])
    [manifest] = prepared(rico, table, screen_list=tmp_path / "list.txt").manifests
    assert manifest["lacking"] == [100, *range(102, 130)]
    assert manifest["dropped"]["screens on data.screen_list that the source lacks"] == 29
    assert "data.screen_list: 100, 102, " in caplog.text and "and 9 more" in caplog.text


def test_invisible_views_are_counted(rico, prepared):
    path = rico / "combined" / "1.json"
    path.write_text(path.read_text().replace('"Cancel"', '"Cancel", "visible-to-user": false'))
    [(reason, count)] = prepared(rico).manifests[0]["dropped"].items()
    assert "invisible" in reason and count == 1


def test_a_huge_cell_or_an_open_quote_costs_one_screen(tmp_path, prepared):
    rows = [f"1,{'TEXT a 1 9 1 9, ' * 9000}", '2,"TEXT Open 10 400 100 150']
    table = write_table(tmp_path / "a.csv", [3, 4])
    header, *sound = table.read_text(encoding="utf-8").splitlines()
    lines = [header, rows[0].replace(",", ',"', 1) + '"', rows[1], *sound]
    table.write_text("\n".join(lines), encoding="utf-8")
    data = prepared(table)
    assert sorted(splits_of(data)) == ["3", "4"]
    huge, unclosed = data.manifests[0]["problems"]
    assert "line 2: a cell has 144,000" in huge and "line 3: a quote is not closed" in unclosed


def test_blocks_stay_together_across_files_and_filters(tmp_path, prepared):
    assert block_starts([51, 10, 30, 30]) == {10: 10, 30: 10, 51: 51}
    tables = (
        write_table(tmp_path / "a.csv", [990, 1030]),
        write_table(tmp_path / "b.csv", [1010, 1051]),
    )
    assert splits_of(prepared(*tables)) == dict.fromkeys(["990", "1010", "1030"], "train") | {
        "1051": "dev"
    }
    (tmp_path / "list.txt").write_text("1030.json\n")
    assert splits_of(prepared(*tables, screen_list=tmp_path / "list.txt")) == {"1030": "train"}


def test_a_table_of_apps_makes_both_formats_agree(rico, tmp_path, prepared):
    rows = "".join(f"{n},com.app{n // 2},0\n" for n in range(40))
    (tmp_path / "apps.csv").write_text(f"UI Number,App Package Name,Trace\n{rows}")
    table = write_table(tmp_path / "a.csv", range(40))
    assert splits_of(prepared(table, apps=tmp_path / "apps.csv")) == splits_of(prepared(rico))


@pytest.mark.parametrize(
    "style",
    [
        {"encoding": "utf-8-sig", "delimiter": ";"},
        {"encoding": "utf-16", "delimiter": "\t"},
        {"header": [["Exported"], [], [" Screen ID", "Screen Annotation "]]},
        {"header": [], "quoting": csv.QUOTE_ALL},
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, prepared, style):
    clean = prepared(write_table(tmp_path / "a.csv", [1, 1500]))
    saved = prepared(write_table(tmp_path / "b.csv", [1, 1500], **style))
    assert saved.fingerprint == clean.fingerprint


def test_broken_input_is_named_and_the_rest_goes_on(rico, tmp_path, prepared):
    (rico / "combined" / "5.json").write_text('{"activity": {"ro')
    (rico / "combined" / "6.json").write_text("")
    table = write_table(tmp_path / "a.csv", [100, "x"])
    data = prepared(rico, tmp_path / "gone.json", table, table)
    assert len(splits_of(data)) == 39
    problems = "\n".join(data.manifests[0]["problems"])
    for name in ("5.json: not valid JSON", "6.json: is empty", "gone.json: no such", "csv, line 3"):
        assert name in problems
    assert data.manifests[0]["dropped"]["repeated screens dropped"] == 1


@pytest.mark.parametrize("name", ["rico.tar.gz", "rico.tar"])
def test_a_cut_off_archive_is_named_and_its_start_is_used(rico, tmp_path, prepared, name):
    path = pack(rico, tmp_path / name)
    path.write_bytes(path.read_bytes()[: -4 if name.endswith("gz") else 512 * 41])
    data = prepared(path)
    assert splits_of(data)
    assert data.manifests[0]["problems"] == [f"{path}: is cut off, damaged or not a tar archive"]


def test_archive_members_are_read_and_never_written(rico, tmp_path, prepared):
    with tarfile.open(tmp_path / "odd.tar", "w") as archive:
        archive.add(rico / "combined" / "1.json", "../77.json")
        link = tarfile.TarInfo("78.json")
        link.type, link.linkname = tarfile.SYMTYPE, str(rico / "combined" / "2.json")
        archive.addfile(link)
    assert list(splits_of(prepared(tmp_path / "odd.tar"))) == ["77"]
    assert not list(tmp_path.rglob("77.json")) and not (tmp_path.parent / "77.json").exists()


def test_nothing_usable_is_an_error_that_leaves_nothing(tmp_path, prepared):
    (tmp_path / "a.csv").write_text("name,age\n")
    with pytest.raises(UigroundError, match=r"nothing usable.*a\.csv: has no header"):
        prepared(tmp_path / "a.csv")
    assert [path.name for path in tmp_path.iterdir()] == ["a.csv"]


@pytest.mark.parametrize(("dumps", "train", "dev", "test"), [(3, 1, 1, 1), (8, 4, 2, 2)])
def test_a_few_dumps_of_one_app_fill_every_split(tmp_path, prepared, dumps, train, dev, test):
    for number in range(dumps):
        screen = to_json(sample_screen(number)) | {"app": "com.mine", "id": ""}
        (tmp_path / "dumps" / str(number)).mkdir(parents=True)
        (tmp_path / "dumps" / str(number) / "dump.json").write_text(json.dumps(screen))
    data = prepared(tmp_path / "dumps", name="natural", commands_per_screen=3)
    assert Counter(splits_of(data).values()) == {"train": train, "dev": dev, "test": test}
    assert dumps <= len(data.examples("all")) <= 3 * dumps


def test_the_seed_changes_commands_and_the_workers_change_nothing(prepared):
    one = prepared(name="sample", screens=120)
    assert one.fingerprint == prepared(name="sample", screens=120, workers=2).fingerprint
    other = prepared(name="sample", screens=120, seed=1)
    assert other.fingerprint != one.fingerprint and splits_of(other) == splits_of(one)


def test_the_pool_keeps_order_and_reads_little_ahead():
    taken = count()
    results = ordered_map(abs, taken, workers=2)
    assert [next(results) for _ in range(500)] == list(range(500))
    results.close()
    assert next(taken) < 700


def test_out_may_be_a_link_to_an_empty_folder(tmp_path):
    (tmp_path / "disk").mkdir()
    (tmp_path / "link").symlink_to("disk")
    prepare(Settings("sample", screens=2), tmp_path / "link")
    assert len(splits_of(PreparedDataset(tmp_path / "disk"))) == 2


def test_the_working_folder_is_refused_as_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UigroundError, match="name a folder in it"):
        prepare(Settings("sample", screens=2), Path())


def test_shares_may_be_in_any_unit():
    positions = [n / 100 + 0.005 for n in range(100)]
    assert Counter(map(Splits().at, positions)) == {"train": 50, "dev": 20, "test": 30}
    assert Counter(map(Splits(0.9, 0, 0.1).at, positions)) == {"train": 90, "test": 10}


def test_the_command_prints_its_counts(rico, tmp_path, capsys):
    options = ["data.splits.dev=0", "data.splits.test=0", "data.commands_per_screen=1"]
    launch(
        "prepare", job, ["data=ricosca", f"source={rico}", f"out={tmp_path / 'é (1)'}", *options]
    )
    rows = [line.split()[:3] for line in capsys.readouterr().out.splitlines()]
    assert rows[1:3] == [["train", "40", "40"], ["dev", "0", "0"]]
    assert len(PreparedDataset(tmp_path / "é (1)").examples("train")) == 40


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["data=ricosca"], "needs source="),
        (["data=rico", "source=x"], "prepare it with data=ricosca"),
        (["source=x"], "takes no source="),
        (["data=ricosca", "source=gone"], "gone: no such file"),
        (["data=ricosca", "source=.", "data.screen_list=gone"], "gone: no such file"),
        (["data.splits.train=-1"], "data.splits"),
        (["data.screens=many"], "data.screens=many"),
        (["workers=0"], "workers"),
    ],
)
def test_mistakes_are_named_and_leave_no_folder(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit, match=message):
        launch("prepare", job, [*arguments, "out=out"])
    assert not list(tmp_path.iterdir())


def test_real_screen_annotation_converts_near_the_asked_shares(real_data, prepared):
    data = prepared(real_data / "screen-annotation", commands_per_screen=1)
    screens = data.manifests[0]["screens"]
    assert sum(screens.values()) == 2008
    assert [screens[split] / 2008 for split in SPLITS] == pytest.approx([0.5, 0.2, 0.3], abs=0.03)


def test_a_dump_in_an_archive_is_refused_by_name(rico, tmp_path):
    (rico / "window_dump.xml").write_text(uiautomator(), encoding="utf-8")
    with tarfile.open(tmp_path / "mixed.tar.gz", "w:gz") as archive:
        archive.add(rico, "rico")
    manifest = prepare(Settings("ricosca", (tmp_path / "mixed.tar.gz",)), tmp_path / "out")
    assert sum(manifest["screens"].values()) == 40
    assert "window_dump.xml: only Rico is read from an archive" in manifest["problems"][0]
