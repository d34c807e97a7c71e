import logging
import os
import string
from pathlib import Path
from random import Random

import pytest

from data_prep import Box, Command, Element, Screen

os.environ["WANDB_MODE"] = "offline"
os.environ["WANDB_ERROR_REPORTING"] = "false"

LABELS = "save open close share search settings help back next home mail photos".split()  # noqa: SIM905
OTHER_WORDS = "tap the item at top bottom left right above below".split()  # noqa: SIM905


def pytest_runtest_setup(item):
    if item.get_closest_marker("cuda"):
        import torch

        if not torch.cuda.is_available():
            pytest.skip("needs a CUDA device")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """xdist cannot send a log that names a file whose name is not UTF-8."""
    report = yield
    report.sections = [(k, text.encode(errors="replace").decode()) for k, text in report.sections]
    return report


@pytest.fixture(autouse=True)
def _root_logger():
    """Hydra's `--info` leaves a handler on a test's captured output, which is then closed."""
    handlers, level = list(logging.root.handlers), logging.root.level
    yield
    logging.root.handlers[:] = [handler for handler in logging.root.handlers if handler in handlers]
    logging.root.setLevel(level)


@pytest.fixture(scope="session")
def real_data():
    """The folder of other people's data that some tests read; they skip without it."""
    default = Path(__file__).resolve().parents[2] / "shared" / "data"
    folder = Path(os.environ.get("UIGROUND_TEST_DATA", default))
    if not folder.is_dir():
        pytest.skip("set UIGROUND_TEST_DATA to run the tests on real data")
    return folder


@pytest.fixture(scope="session")
def make_encoder(tmp_path_factory):
    """Makes the folder of a tiny random encoder of any type, without dropout unless asked."""

    def make(model_type="bert", **settings):
        import torch
        from transformers import AutoConfig, AutoModel, BertTokenizer

        folder = tmp_path_factory.mktemp("encoder") / f"tiny-{model_type}"
        letters = string.ascii_lowercase + string.digits
        words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *LABELS, *OTHER_WORDS, *letters]
        words += [f"##{letter}" for letter in letters]
        tokenizer = BertTokenizer(vocab={word: index for index, word in enumerate(words)})
        if model_type not in ("bert", "layoutlm"):
            tokenizer.init_kwargs["model_input_names"] = ["input_ids", "attention_mask"]
        tokenizer.save_pretrained(folder)
        shape = {
            "vocab_size": len(words),
            "pad_token_id": 0,
            "hidden_size": 32,
            "num_hidden_layers": 2,
            "num_attention_heads": 2,
            "intermediate_size": 64,
            "initializer_range": 0.1,
            "hidden_dropout_prob": 0.0,
            "attention_probs_dropout_prob": 0.0,
        }
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(0)
            model = AutoModel.from_config(AutoConfig.for_model(model_type, **shape | settings))
        model.save_pretrained(folder)
        return folder

    return make


@pytest.fixture(scope="session")
def tiny_encoder(make_encoder):
    """The folder of a random two-layer BERT, for `model.name=`."""
    return make_encoder()


@pytest.fixture(scope="session")
def make_dataset(tmp_path_factory):
    """Makes a data set from a list of splits, one per screen. Screen `n` has the id `s<n>`."""

    def make(splits, seed=0):
        from data_prep.dataset import Record, write_dataset

        rng = Random(seed)
        folder = tmp_path_factory.mktemp("data") / "dataset"
        records = [Record(split, *_grid(f"s{n}", rng)) for n, split in enumerate(splits)]
        write_dataset(records, folder, {})
        return folder

    return make


@pytest.fixture(scope="session")
def small_dataset(make_dataset):
    """A data set's folder: 40, 10 and 15 screens, each with 6 elements and 5 commands."""
    return make_dataset(["train"] * 40 + ["dev"] * 10 + ["test"] * 15)


@pytest.fixture(scope="session")
def tiny_run(tiny_encoder, small_dataset, tmp_path_factory):
    """The folder of a short `uiground train` of `tiny_encoder` on `small_dataset`."""
    from grounding.cli.hydra.launch import launch
    from grounding.cli.train import job

    folder = tmp_path_factory.mktemp("run") / "tiny"
    paths = [f"model.name={tiny_encoder}", f"dataset={small_dataset}", f"out={folder}"]
    launch(
        "train", job, [*paths, "trainer.max_steps=20", "trainer.learning_rate=3e-3", "logger=none"]
    )
    return folder


def _grid(screen_id, rng):
    """Three rows of two buttons, with three extractive commands, an absolute and a relative."""
    labels = rng.sample(LABELS, 6)
    corners = [(60 + 540 * (i % 2), 100 + 640 * (i // 2) + rng.randrange(200)) for i in range(6)]
    elements = tuple(
        Element(label, Box(x, y, x + 400, y + 120), "button")
        for label, (x, y) in zip(labels, corners, strict=True)
    )
    commands = [Command(f"tap {labels[i]}", (i,), "extractive") for i in rng.sample(range(6), 3)]
    place, corner = rng.choice([("top left", 0), ("top right", 1), ("bottom left", 4)])
    commands.append(Command(f"tap the item at the {place}", (corner,), "absolute"))
    anchor = rng.randrange(4)
    text = f"tap the item below {labels[anchor]}"
    commands.append(Command(text, (anchor + 2,), "relative", anchor=anchor))
    return Screen(screen_id, 1080, 1920, elements), commands
