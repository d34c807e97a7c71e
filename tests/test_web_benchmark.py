"""Checks of the web benchmark. They compare counts, so that no failure shows a sealed command."""

from collections import Counter

import pytest

from benchmarks.web import files, score
from data_prep import Box, Element, Screen, UigroundError
from grounding.grounder import Match

BOX = Box(0, 0, 10, 10)
SCREEN = Screen("page", 10, 10, (Element("Save", BOX), Element("Cancel", BOX)))


class Stub:
    """Answers "1 0.4" with element 1 at probability 0.4."""

    def rank(self, command, screen, top=None):
        index, probability = command.split()
        return [Match(int(index), "", "button", BOX, (5, 5), float(probability))]


@pytest.fixture
def cases(monkeypatch):
    rows = [
        ("label", "0 0.9", (0,)),
        ("label", "1 0.5", (0, 1)),  # At the threshold, which `locate` accepts.
        ("label", "0 0.2", (0,)),
        ("label", "1 0.9", (0,)),
        ("icon", "0 0.1", ()),  # Lost by the reader: refusing it earns nothing.
        ("absent", "0 0.5", ()),
        ("absent", "0 0.4", ()),
        ("absent", "1 0.0", ()),
    ]
    cases = [score.Case("page", kind, text, SCREEN, targets) for kind, text, targets in rows]
    monkeypatch.setattr(score, "load_cases", lambda split: cases)


def test_the_arithmetic(cases):
    assert score.score(Stub(), min_probability=0.5) == {
        "label": {"right": (3, 4), "accepted": (2, 4)},
        "icon": {"right": (0, 1), "accepted": (0, 1)},
        "present": {"right": (3, 5), "accepted": (2, 5)},
        "absent": {"refused": (2, 3)},
    }


def test_the_command_prints_mistakes_and_intervals(cases, monkeypatch, capsys):
    monkeypatch.setattr(score.Grounder, "load", lambda checkpoint: Stub())
    score.main(["--min-probability", "0.5", "--mistakes"])
    lines = capsys.readouterr().out.splitlines()
    assert [line.split("; ")[1] for line in lines[:4]] == [
        "right but refused",
        "wanted 0 other 'Save'",
        "the reader lost the target",
        "not refused",
    ]
    assert " ".join(lines[-2].split()) == "present 3/5 60.0% (23.1-88.2) 2/5 40.0% (11.8-76.9)"


def test_mistakes_are_refused_for_the_test_split(capsys):
    with pytest.raises(SystemExit):
        score.main(["--split", "test", "--mistakes"])
    assert "sealed" in capsys.readouterr().err


@pytest.mark.parametrize("split", files.SPLITS)
def test_the_recording_fits_the_commands(split):
    rows, cases = files.read_commands(split), score.load_cases(split)
    kinds = Counter(case.kind for case in cases)
    faults = [
        line
        for line, (row, case) in enumerate(zip(rows, cases, strict=True), 1)
        if (case.kind == "absent") != (row["selector"] is None)
        or (case.kind == "absent" and case.targets)
        or not all(0 <= index < len(case.screen.elements) for index in case.targets)
    ]
    distinct = len({(case.page, case.command) for case in cases})
    assert faults == []
    assert set(kinds) == set(files.KINDS)
    assert distinct == kinds.total() >= 240
    assert 0.18 < kinds["absent"] / kinds.total() < 0.22


def test_the_halves_share_no_page_and_two_applications_are_in_test_alone():
    pytest.importorskip("playwright")
    from benchmarks.web.pages import PAGES

    dev, test = ({row["page"] for row in files.read_commands(split)} for split in files.SPLITS)
    assert not dev & test
    assert dev | test == {page for pages in PAGES.values() for page in pages}
    assert [app for app, pages in PAGES.items() if not dev & set(pages)] == ["fava", "notebook"]


def test_a_recording_of_other_commands_is_refused(monkeypatch):
    monkeypatch.setattr(files, "read_commands", lambda split: [])
    with pytest.raises(UigroundError, match="commands have changed"):
        files.read_recording()
