"""The shipped model on the pages of the collection of inputs that once failed."""

import json

import pytest

from data_prep import read_screen
from grounding import Grounder, NoMatchError

# These are up to the model, and not to the reader.
MODEL_KINDS = ("table-cell", "absent-element")


def test_every_page_case(tab, real_data):
    folder = real_data.parent / "cases" / "screens"
    if not folder.is_dir():
        pytest.skip(f"{folder} is missing")
    cases = map(json.loads, (folder / "cases.jsonl").read_text().splitlines())
    cases = [c for c in cases if c["file"].endswith(".html") and c["kind"] not in MODEL_KINDS]
    grounder = Grounder.load()

    def passes(case):
        tab.goto((folder / case["file"]).as_uri())
        try:
            found = grounder.locate(tab, case["command"], timeout=1)
        except NoMatchError:
            return case["expect"] is None
        if box := case.get("box"):
            x, y = grounder.rank(case["command"], read_screen(tab), top=1)[0].point
            if not (box[0] < x < box[2] and box[1] < y < box[3]):
                return False
        return case["expect"] and found.evaluate("(e, css) => e.matches(css)", case["expect"])

    assert len(cases) > 15
    assert [case["command"] for case in cases if not passes(case)] == []
