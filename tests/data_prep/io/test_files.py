import errno
import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from data_prep import UigroundError
from data_prep.dataset import PreparedDataset
from data_prep.io import files, work_folders
from data_prep.io.files import atomic, require_unused, write_text
from data_prep.prepare import prepare
from data_prep.sources.source import Settings

WRITER = """
import sys
from pathlib import Path
from data_prep.io.files import atomic
with atomic(Path(sys.argv[1])) as partial:
    partial.write_text("theirs")
    print(flush=True)
    input()
"""


def names(folder):
    return sorted(path.name for path in folder.iterdir())


@contextmanager
def writing(path):
    """Another process, in the middle of writing `path`."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WRITER, path], **pipes) as process:
        process.stdout.readline()
        yield process
        process.kill()


def age(folder, hours):
    for path in folder.rglob("*"):
        os.utime(path, (time.time() - 3600 * hours,) * 2)


def test_a_killed_writers_leftovers_go_with_the_next_write_or_use(tmp_path):
    with writing(tmp_path / "a" / "x"), writing(tmp_path / "b" / "x"):
        pass
    assert len(list(tmp_path.glob("*/.partial-*"))) == 2
    write_text(tmp_path / "a" / "y", "ours")
    require_unused(tmp_path / "b")
    assert (names(tmp_path / "a"), names(tmp_path / "b")) == (["y"], [])


def test_a_live_writer_keeps_its_work_however_old(tmp_path):
    with writing(tmp_path / "x") as process:
        age(tmp_path, 100)
        with pytest.raises(UigroundError, match="may still be running"):
            require_unused(tmp_path)
        write_text(tmp_path / "x", "ours")
        process.communicate(b"\n")
    assert (names(tmp_path), (tmp_path / "x").read_text()) == (["x"], "theirs")


def test_another_machines_leftovers_go_only_after_a_day(tmp_path, monkeypatch):
    with writing(tmp_path / "x"):
        pass
    (tmp_path / ".partial-123-old.json").write_text("{")
    monkeypatch.setattr(work_folders, "_machine", lambda: b"another")
    age(tmp_path, 23)
    write_text(tmp_path / "y", "")
    assert len(names(tmp_path)) == 3
    age(tmp_path, 25)
    write_text(tmp_path / "y", "")
    assert names(tmp_path) == ["y"]


def test_without_locks_writing_works_and_nothing_is_removed(tmp_path, monkeypatch):
    def refuse(folder):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(work_folders, "_locked", refuse)
    (tmp_path / ".partial-theirs").mkdir()
    age(tmp_path, 100)
    write_text(tmp_path / "x", "ours")
    assert names(tmp_path) == [".partial-theirs", "x"]


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    write_text(tmp_path / "x", "old")
    with suppress(KeyboardInterrupt), atomic(tmp_path / "x") as partial:
        partial.write_text("new")
        raise KeyboardInterrupt
    assert (names(tmp_path), (tmp_path / "x").read_text()) == (["x"], "old")


@pytest.fixture
def windows(monkeypatch):
    """Windows' rules: nothing is renamed onto a folder, and nothing that is open is renamed."""
    if not Path("/proc/self/fd").is_dir():
        pytest.skip("needs /proc to see open files")

    def is_open(path):
        return any(fd.resolve().is_relative_to(path) for fd in Path("/proc/self/fd").iterdir())

    def replace(source, target, real=os.replace):
        if Path(target).is_dir() or is_open(source) or is_open(target):
            raise PermissionError(errno.EACCES, "Access is denied")
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    monkeypatch.setattr(os, "rename", replace)
    monkeypatch.setattr(files, "_PAUSES_SECONDS", (0, 0))


def test_prepare_fills_an_empty_folder_under_windows_rules(tmp_path, windows):
    (tmp_path / "out").mkdir()
    prepare(Settings("sample", screens=3), tmp_path / "out")
    assert len(PreparedDataset(tmp_path / "out").examples("all").screen_ids) == 3
    assert names(tmp_path) == ["out"]


def test_a_file_waits_for_its_reader_under_windows_rules(tmp_path, windows, monkeypatch):
    write_text(tmp_path / "x", "old")
    with (tmp_path / "x").open() as reader:
        with pytest.raises(UigroundError, match="x: Access is denied"):
            write_text(tmp_path / "x", "new")
        monkeypatch.setattr(files.time, "sleep", lambda seconds: reader.close())
        write_text(tmp_path / "x", "new")
    assert (names(tmp_path), (tmp_path / "x").read_text()) == (["x"], "new")


def test_a_finished_folder_is_kept_when_its_place_was_taken(tmp_path):
    with pytest.raises(UigroundError, match="the result is in") as caught:  # noqa: SIM117
        with atomic(tmp_path / "out") as partial:
            write_text(partial / "ours", "hours of work")
            write_text(tmp_path / "out" / "theirs", "")
    kept = Path(str(caught.value).partition("the result is in ")[2])
    assert (kept / "ours").read_text() == "hours of work"
    assert names(tmp_path / "out") == ["theirs"]
