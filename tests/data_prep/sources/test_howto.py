"""AndroidHowTo, the majority of its annotators, and PixelHelp cut by an extractor."""

from collections import Counter
from itertools import permutations

import pytest

from data_prep import UigroundError
from data_prep.dataset import PreparedDataset
from data_prep.instruction_dataset import InstructionDataset
from data_prep.io.tfrecords import parse_record, read_records
from data_prep.prepare import prepare, summary
from data_prep.readers.subtokens import VOCABULARY_FILE
from data_prep.sources.source import Settings
from data_prep.splits import Splits
from data_prep.steps import Mark, Step, majority, trimmed
from tests.data_prep.sources.test_records import TASK, write_tfrecord
from tests.howto_files import CLICK, INPUT, made_up, record, write_howto, write_vocabulary

TEXT = "tap bluetooth. search mail at the top item."
STEPS = (CLICK, (0, 1), (1, 4)), (INPUT, (4, 5), (7, 10), (5, 6))


def read(source, out, **options):
    manifest = prepare(Settings("howto", (source,), **options), out, workers=2)
    return InstructionDataset(out).examples("all"), manifest


def click(start, end, action="click"):
    return Mark(action, (0, 3), (start, end), None)


def test_subtoken_spans_become_words_and_annotators_one_answer(tmp_path):
    write_vocabulary(tmp_path)
    (tmp_path / "raw").mkdir()
    write_tfrecord(tmp_path / "raw" / "a.tfrecord", record(TEXT, *STEPS), record(TEXT, STEPS[0]))
    write_tfrecord(tmp_path / "raw" / "b.tfrecord", record(TEXT, *STEPS))
    [instruction], manifest = read(tmp_path / "raw", tmp_path / "out")
    assert [mark.step(TEXT) for mark in instruction.answer] == [
        Step("click", "tap", "bluetooth", ""),
        Step("input", "search", "the top item", "mail"),
    ]
    assert (len(instruction.annotations), instruction.votes) == (3, 2)
    assert summary(manifest).splitlines()[-1].split() == ["all", "1", "2"]


def test_the_majority_is_taken_step_by_step_in_any_order():
    annotations = [
        [click(4, 8), click(20, 25, "check"), click(40, 45)],
        [click(4, 12), click(20, 25), click(50, 55)],
        [click(4, 16), click(18, 27, "check")],
    ]
    for order in permutations(annotations):
        assert majority(order) == (click(4, 12), click(20, 25, "check"))
    assert majority([[click(4, 8)], []]) == ()


def test_two_who_agree_outvote_a_third_who_splits_a_step():
    whole = [click(4, 20)]
    assert majority([[click(4, 8), click(12, 20)], whole, whole]) == tuple(whole)


@pytest.mark.parametrize(
    ("text", "kept"),
    [(' "Wi-Fi", ', "Wi-Fi"), ("sync (beta). ", "sync (beta)"), ("+ .", "+"), ('"a" b', '"a" b')],
)
def test_spans_lose_their_edges_but_keep_pairs_whole(text, kept):
    assert text[slice(*trimmed(text, 0, len(text)))] == kept
    assert trimmed(" . ", 0, 3) is None


def test_copies_of_an_instruction_share_a_split(tmp_path):
    records = made_up(40)
    copies = [record(r["instruction_str"][0].replace(". ", ", ")) for r in records]
    read(write_howto(tmp_path, records + copies), tmp_path / "out", splits=Splits(1, 1, 1))
    data = InstructionDataset(tmp_path / "out")
    ids = [{each.id for each in data.examples(split)} for split in ("train", "dev", "test")]
    assert all(ids) and 2 * sum(map(len, ids)) == len(data.examples("all"))


def test_bad_records_and_files_are_named(tmp_path):
    good = record(TEXT, *STEPS)
    bad = [good | {"instruction_str": ["other"]}, record(TEXT, (CLICK, (0, 99))), TASK]
    source = write_howto(tmp_path, [*bad, good])
    instructions, manifest = read(source, tmp_path / "out")
    assert len(instructions) == 1
    for problem, cause in zip(manifest["problems"], ["spell", "outside", "screen"], strict=True):
        assert problem.startswith(str(source)) and cause in problem
    next((tmp_path / "out").glob("*.jsonl")).write_text("")
    with pytest.raises(UigroundError, match="jsonl is missing or damaged"):
        InstructionDataset(tmp_path / "out").examples("all")
    alone = tmp_path / "deep" / "er" / "howto.json"
    alone.parent.mkdir(parents=True)
    with pytest.raises(UigroundError, match=r"needs data\.vocab="):
        read(source.rename(alone), tmp_path / "again")


@pytest.mark.parametrize("found", [3, 1])
def test_an_extractor_takes_the_place_of_pixelhelps_spans(tmp_path, found):
    steps = [("click", "open", "BT", ""), ("other", "go back", "", ""), ("input", "put", "x", "y")]

    def extractor(text):
        assert text == TASK["instruction_str"][0]
        return [Step(*step) for step in steps[:found]]

    source = write_tfrecord(tmp_path / "a.tfrecord", TASK)
    manifest = prepare(Settings("pixelhelp", (source,), extractor=extractor), tmp_path / "out", 2)
    commands = [(c.text, c.targets) for _, c in PreparedDataset(tmp_path / "out").examples("all")]
    last = "type in x" if found == 3 else TASK["instruction_str"][0]
    assert commands == [("open BT", (1,)), (last, (0,))]
    assert ("more or fewer steps" in summary(manifest)) == (found != 3)


def test_real_records_keep_the_majority_that_they_state(real_data, tmp_path):
    source = real_data / "androidhowto" / "commoncrawl_1.tfrecord"
    stated = Counter()
    for features in map(parse_record, read_records(source)):
        [text], [agreement] = features["instruction_str"], features["agreement_count"]
        stated[text] = max(stated[text], agreement)
    vocab = real_data / "seq2act" / VOCABULARY_FILE
    instructions, manifest = read(source, tmp_path / "out", vocab=vocab)
    assert not manifest["problems"] and len(instructions) == len(stated)
    agreed = [each for each in instructions if 2 * stated[each.text] > len(each.annotations)]
    assert len(agreed) > 200 and all(each.votes >= stated[each.text] for each in agreed)
