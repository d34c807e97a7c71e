import pytest

from grounding.steps.extractor import StepExtractor


@pytest.mark.parametrize(
    ("instruction", "commands"),
    [
        ("log in, then open Users", ["log in", "open Users"]),
        ("open Users, then log in", ["open Users", "log in"]),
        ("Expand Tools and frobnicate the list.", ["Expand Tools", "frobnicate the list"]),
        ("1. Re-run the job\n2) Please dismiss it", ["Re-run the job", "dismiss it"]),
        ("Ouvrez Réglages; activez Wi-Fi", ["Ouvrez Réglages", "activez Wi-Fi"]),
        ("visit Home > settings, then About", ["visit Home", "visit settings", "visit About"]),
        ("If it is off, toggle Wi-Fi. The light comes on.", ["toggle Wi-Fi"]),
    ],
)
def test_no_step_is_dropped_for_its_verb(instruction, commands):
    steps = StepExtractor.by_punctuation().extract(instruction)
    assert [step.command for step in steps] == commands
