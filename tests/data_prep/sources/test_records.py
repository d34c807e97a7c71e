"""Ready-made RicoSCA, PixelHelp and RefExp. The `tfrecord` package writes the files."""

import json
from collections import Counter
from itertools import count, islice

import pytest
from tfrecord.writer import TFRecordWriter

from data_prep import Box, UigroundError
from data_prep.dataset import PreparedDataset
from data_prep.io import large_json
from data_prep.io.tfrecords import parse_record, read_records
from data_prep.prepare import prepare
from data_prep.readers.subtokens import VOCABULARY_FILE, Vocabulary, read_vocabulary
from data_prep.sources.refexp import is_sealed
from data_prep.sources.source import Settings

SUBTOKENS = ["<pad>_", "<EOS>_", "tap_", "blue", "tooth_", "then_", "save_", "go_", "back_"]
RICOSCA = {
    "instruction_str": ["tap save", "tap bluetooth"],
    "instruction_word_id_seq": [2, 6, 0, 0, 2, 3, 4, 0],
    "instruction_rule_id": [3, 2],
    "obj_desc_position_seq": [1, 2, 1, 3],
    "verb_id_seq": [4, 2],
    "ui_target_id_seq": [2, 1],
    "ui_obj_str_seq": ["no area", "bluetooth", "save"],
    "ui_obj_type_id_seq": [0, 10, 1],
    "ui_obj_cord_x_seq": [0.5, 0.5, 0.0, 0.25, 0.5, 1.0],
    "ui_obj_cord_y_seq": [0.0, 0.5, 0.0, 0.5, 0.5, 0.75],
}
TASK = {
    "task_id": ["t"],
    "instruction_str": ["tap bluetooth then go back then save"],
    "instruction_word_id_seq": [2, 3, 4, 5, 7, 8, 5, 6, 0, 0],
    "instruction_rule_id": [5],
    "obj_desc_position_seq": [1, 3, 0, 0, 7, 8],
    "verb_id_seq": [2, 10, 2],
    "ui_target_id_seq": [1, 0, 0],
    "ui_obj_str_seq": ["", "bluetooth", "other", "", "save", ""],
    "ui_obj_type_id_seq": [6, 12, 12, -1, 1, -1],
    "ui_obj_cord_x_seq": [0.0, 0.5, 0.5, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0],
    "ui_obj_cord_y_seq": [0.0, 0.5] * 6,
}


def write_tfrecord(path, *records):
    writer = TFRecordWriter(str(path))
    kinds = {str: "byte", int: "int", float: "float"}
    for record in records:
        writer.write(
            {
                key: ([v.encode() if isinstance(v, str) else v for v in vs], kinds[type(vs[0])])
                for key, vs in record.items()
            }
        )
    writer.close()
    return path


def write_json(path, *records, encoding="utf-8"):
    path.write_text(json.dumps(dict(enumerate(records)), indent=1), encoding=encoding)
    return path


@pytest.fixture
def vocab(tmp_path):
    path = tmp_path / VOCABULARY_FILE
    path.write_text("".join(f"'{subtoken}'\n" for subtoken in SUBTOKENS))
    return path


@pytest.fixture
def prepared(tmp_path):
    folders = (tmp_path / f".out{n}" for n in count())

    def run(name, source, **options):
        manifest = prepare(Settings(name, (source,), **options), folder := next(folders))
        return list(PreparedDataset(folder).examples("all")), manifest

    return run


def test_ricosca_reads_the_same_from_tfrecords_and_json(tmp_path, prepared, vocab):
    examples, _ = prepared("ricosca", write_tfrecord(tmp_path / "shard", RICOSCA), vocab=vocab)
    as_json = write_json(tmp_path / "a.json", RICOSCA, encoding="utf-16")
    assert examples == prepared("ricosca", as_json, vocab=vocab)[0]
    assert [(c.targets, c.reasoning, c.action, c.phrase) for _, c in examples] == [
        ((1,), "extractive", "swipe", "save"),
        ((0,), "relative", "click", "bluetooth"),
    ]
    save = examples[0].screen.elements[1]
    assert (save.role, save.box) == ("button", Box(720, 1280, 1440, 1920))
    assert [c.phrase for _, c in prepared("ricosca", as_json)[0]] == ["save", None]


@pytest.mark.parametrize("split", ["train", "dev", "test"])
def test_the_papers_files_keep_their_split(tmp_path, prepared, split):
    _, manifest = prepared("ricosca", write_json(tmp_path / f"rico_sca_{split}.json", RICOSCA))
    assert manifest["screens"] == {split: 1}


def test_a_command_whose_target_is_lost_stays_and_is_counted(tmp_path, prepared):
    source = write_json(tmp_path / "a.json", RICOSCA | {"ui_target_id_seq": [0, -1]})
    examples, manifest = prepared("ricosca", source)
    assert [command.targets for _, command in examples] == [(), ()]
    assert manifest["dropped"]["commands kept without a target (always wrong)"] == 2


def test_damaged_records_are_named_and_the_others_read(tmp_path, prepared):
    short = RICOSCA | {"ui_obj_cord_x_seq": [0.5]}
    path = write_tfrecord(tmp_path / "a.tfrecord", RICOSCA, short, RICOSCA, TASK, RICOSCA)
    data = bytearray(path.read_bytes()[:-9])
    data[40] ^= 1
    path.write_bytes(data)
    examples, manifest = prepared("ricosca", path)
    assert len(examples) == 2
    causes = ["record 1: damaged", 'record 2: "ui_obj_cord_x', "use data=pixelhelp", "cut off"]
    for problem, cause in zip(manifest["problems"], causes, strict=True):
        assert problem.startswith(str(path)) and cause in problem


def test_the_members_before_a_cut_are_read(tmp_path):
    path = write_json(tmp_path / "a.json", RICOSCA, TASK, encoding="utf-8-sig")
    assert list(large_json.read_members(path)) == [("0", RICOSCA), ("1", TASK)]
    path.write_text(path.read_text()[:-30])
    members = large_json.read_members(path)
    assert next(members) == ("0", RICOSCA)
    with pytest.raises(UigroundError, match=r"a\.json: not valid JSON"):
        next(members)


@pytest.mark.parametrize(
    ("value", "cause"),
    [("[" * 100_000 + "]" * 100_000, "nested deeper"), (f'"{"a" * 300_000}"', "over the limit")],
    ids=["deep", "long"],
)
def test_a_member_has_limits_and_the_whole_has_none(tmp_path, monkeypatch, value, cause):
    monkeypatch.setattr(large_json, "MAX_BYTES", 200_000)
    path = tmp_path / "a.json"
    path.write_text(json.dumps({n: [["a" * 1000]] for n in range(1000)}), encoding="utf-16")
    assert len(dict(large_json.read_members(path))) == 1000
    path.write_text(f'{{"0": {value}}}')
    with pytest.raises(UigroundError, match=rf"a\.json: .*{cause}"):
        list(large_json.read_members(path))


def test_subtokens_are_joined_and_unescaped():
    vocabulary = Vocabulary([*SUBTOKENS, "-_", "caf\\233;_", "a\\ub_"])
    assert vocabulary.decode([2, 3, 4, 9, 10, 11, 1, 0]) == "tap bluetooth-café a_b"


def test_pixelhelp_tasks_are_cut_at_subtoken_spans(tmp_path, prepared, vocab):
    write_tfrecord(tmp_path / "pixel_help_0.tfrecord", TASK, TASK)
    examples, manifest = prepared("pixelhelp", tmp_path)
    steps = [(c.text, [e.text for e in s.elements], c.targets) for s, c in examples]
    assert steps == 2 * [
        ("click bluetooth", ["", "bluetooth"], (1,)),
        ("click save", ["save"], (0,)),
    ]
    assert manifest["screens"] == {"test": 4}
    assert manifest["dropped"]["steps that name no element dropped"] == 2
    vocab.unlink()
    with pytest.raises(UigroundError, match=r"needs data\.vocab="):
        prepared("pixelhelp", tmp_path)


@pytest.mark.parametrize("scale", [1, 1000])
def test_pixelhelp_in_the_papers_json(tmp_path, prepared, scale):
    box = {"x0": 0, "x1": scale / 2, "y0": scale / 4, "y1": scale}
    padding = {"text": "", "x0": 0, "x1": 0, "y0": 0, "y1": 0}
    listed = {"1": box | {"text": "wi-fi"}, "0": padding}
    step = {"instruction": "tap wi-fi", "labels": 1, "ui_elements": listed}
    [(screen, command)], _ = prepared("pixelhelp", write_json(tmp_path / "a.json", step))
    assert (command.text, command.targets) == ("tap wi-fi", (0,))
    assert screen.elements[0].box == Box(0, 640, 720, 2560)


def refexp(rico_id, text, label):
    def boxes(prefix, *tops):
        sides = {"xmin": [0.0] * len(tops), "xmax": [1.0] * len(tops), "ymin": list(tops)}
        sides["ymax"] = [top + 0.1 for top in tops]
        return {f"image/{prefix}/bbox/{side}": values for side, values in sides.items()}

    return {
        "image/id": [str(rico_id)],
        "image/ref_exp/text": [text],
        "image/ref_exp/label": [label],
        "image/view_hierarchy/text": ["Send", "", ""],
        "image/view_hierarchy/description": ["", "Back", ""],
        "image/view_hierarchy/id/name": ["btnSend", "", "user_name"],
        "image/view_hierarchy/class/name": ["TEXT_BUTTON", "IMAGE_BUTTON", "TEXT_INPUT"],
        **boxes("view_hierarchy", 0.0, 0.5, 0.52),
        **boxes("object", 0.8, 0.51),
    }


def test_refexp_candidates_are_the_leaves(tmp_path, prepared):
    records = refexp(1, "go back", 1), refexp(2, "other", 1), refexp(1, "no leaf", 0)
    examples, manifest = prepared("refexp", write_tfrecord(tmp_path / "a.tfrecord", *records))
    assert {c.text: c.targets for _, c in examples} == {
        "go back": (1, 2),
        "other": (1, 2),
        "no leaf": (),
    }
    assert sum(manifest["screens"].values()) == 2
    assert [(e.text, e.role, e.described, e.hint) for e in examples[0].screen.elements] == [
        ("Send", "button", False, "btn send"),
        ("Back", "icon", True, ""),
        ("user name", "input", True, ""),
    ]


def test_real_refexp_seals_150_commands(real_data, tmp_path):
    prepare(Settings("refexp", (real_data / "refexp",)), tmp_path / "out")
    data = PreparedDataset(tmp_path / "out")
    assert (len(data.examples("test")), len(data.examples("all"))) == (150, 509)
    assert [*filter(is_sealed, data.examples("all").screen_ids)] == data.examples("test").screen_ids
    assert sum(not command.targets for _, command in data.examples("all")) == 24


def test_all_89_real_ricosca_commands_load(real_data, prepared):
    path = real_data / "seq2act" / "rico_sca_5_examples.json"
    examples, _ = prepared("ricosca", path, vocab=path.with_name(VOCABULARY_FILE))
    kinds = {0: "extractive", 1: "absolute", 2: "relative", 3: "extractive"}
    expected = Counter(
        (text, kinds[rule], (target,), record["ui_obj_str_seq"][target])
        for record in json.loads(path.read_text()).values()
        for text, rule, target in zip(
            record["instruction_str"],
            record["instruction_rule_id"],
            record["ui_target_id_seq"],
            strict=True,
        )
    )
    found = ((c.text, c.reasoning, c.targets, s.elements[c.targets[0]].text) for s, c in examples)
    assert Counter(found) == expected and len(examples) == 89
    assert all(command.phrase in command.text for _, command in examples)


def test_the_real_pixelhelp_task_has_the_layout_that_we_read(real_data, prepared):
    examples, _ = prepared("pixelhelp", real_data / "seq2act" / "pixelhelp_one_task.json")
    names = [screen.elements[command.targets[0]].text for screen, command in examples]
    assert len(names) == 4 and names[:2] == ["settings", "network internet"]
    assert len(examples[0].screen.elements) == 27


def test_real_tfrecords_decode_to_their_own_text(real_data):
    vocabulary = read_vocabulary(real_data / "seq2act" / VOCABULARY_FILE)
    records = read_records(real_data / "androidhowto" / "commoncrawl_1.tfrecord")
    features = [parse_record(record) for record in islice(records, 300)]
    decoded = [vocabulary.decode(record["instruction_word_id_seq"]) for record in features]
    assert decoded == [record["instruction_str"][0] for record in features]
