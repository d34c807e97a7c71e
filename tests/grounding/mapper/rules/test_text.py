import pytest

from grounding.mapper.rules.mentions import mentions
from grounding.mapper.rules.text import read_sentences


def sentence(text):
    (only,) = read_sentences(text)
    return only


def test_lines_and_full_stops_end_sentences_but_not_within_quotes():
    text = '1. Choose Edit - Find... now. Type "a. B" here.\r\n\r\n- Click OK\n***'
    assert [s.text for s in read_sentences(text)] == [
        "Choose Edit - Find... now.",
        'Type "a. B" here.',
        "Click OK",
    ]


@pytest.mark.parametrize(
    ("text", "instructs"),
    [
        ("To hide the ruler, choose View - Rulers.", True),
        ("Format > Cells", True),
        ("right-click the sheet", True),
        ("The Select Source dialog appears.", False),
        ("You can choose any colour.", False),
    ],
)
def test_only_an_imperative_or_a_path_instructs(text, instructs):
    assert sentence(text).instructs == instructs


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ('In the Name box, type "Café, 2".', "Café, 2"),
        ("In the Find box, enter ^[0-9]", "^[0-9]"),
        ("Type 1.5 cm in the Width box.", "1.5 cm"),
        ("Set the width to 12.", "12"),
        ("Enter a name, for example, Totals.", "Totals"),
        ('In the Code box enter the following code:\n0.0,, "M"', '0.0,, "M"'),
    ],
)
def test_typed_text_comes_from_the_document(text, value):
    first = sentence(text).values[0]
    assert (first.text, first.asked) == (value, True)


def test_a_value_left_to_the_reader_is_none():
    assert not sentence("Enter a name for the range.").values


def test_part_of_a_longer_name_is_not_whole():
    text = sentence("Choose Insert - Table of Contents - Page Style and click Find & Replace.")
    found = {
        label: [(m.whole, m.coverage) for m in mentions(text, label)]
        for label in ("Insert", "Table", "Page", "Page Styles...", "Find and Replace all", "Other")
    }
    assert found == {
        "Insert": [(True, 1)],
        "Table": [(False, 1)],
        "Page": [(False, 1)],
        "Page Styles...": [(True, 1)],
        "Find and Replace all": [(True, 0.75)],
        "Other": [],
    }


def test_a_step_of_a_path_uses_up_the_steps_before_it():
    text = sentence("Choose Format - Cells - Font.")
    assert mentions(text, "Cells")[0].words == 0b0110


def test_inch_marks_are_not_quotes_and_a_sentence_may_end_in_a_quote():
    text = 'Type 1" in the Left box. Type 2" in the Right box. Type "Hello." Open Word Count.'
    values = [[value.text for value in s.values] for s in read_sentences(text)]
    assert values == [['1"'], ['2"'], ["Hello."], []]


@pytest.mark.parametrize(
    ("text", "dictated"),
    [
        ('Type the text "Hello".', ["Hello"]),
        ('Type "+".', ["+"]),
        ("Enter the following formula:\n=A1*2", ["=A1*2"]),
        ("Enter the following formula: =A1*2", ["=A1*2"]),
        ("Enter a name, for example, Totals.", []),
    ],
)
def test_text_that_must_be_typed(text, dictated):
    assert [value.text for value in sentence(text).dictated] == dictated
    assert all(value.words for value in sentence(text).dictated)


@pytest.mark.parametrize("text", ["Turn off Match case.", "Switch Match case off."])
def test_turning_off_is_clearing(text):
    assert sentence(text).words[-1].verb == "disable"
