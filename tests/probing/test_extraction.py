from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch

from data_prep import UigroundError
from data_prep.dataset import PreparedDataset
from data_prep.screen import Container, ElementState
from grounding.models.contract import Query
from grounding.models.registry import create_model
from probing import extraction
from probing.extraction import balanced_sample, extract
from tests.architectures import make_architecture


def new_model(encoder, **settings):
    torch.manual_seed(0)
    return create_model("pairwise", name=encoder, **settings)


@pytest.fixture
def model(tiny_encoder, monkeypatch):
    """A model that notes the layers of each call, and gets several calls per extraction."""
    model = new_model(tiny_encoder)
    represent, model.calls = model.represent, []

    def noting(queries, layers):
        model.calls.append(layers)
        return represent(queries, layers)

    model.represent = noting
    monkeypatch.setattr(extraction, "_PAIRS_AT_ONCE", 60)
    return model


@pytest.fixture(scope="module")
def examples(small_dataset):
    return PreparedDataset(small_dataset).examples("test")[:30]


def test_rows_of_vectors_labels_and_screens_line_up(model, examples, tmp_path):
    material = extract(model, examples, "all", cache=tmp_path)
    assert model.calls == [[0, 1, 2]] * 3
    screen, command = examples[17]
    rows = slice(6 * 17, 6 * 18)
    (expected,) = model.represent([Query(command.text, screen)], [0, 1, 2])
    for layer, vectors in material.layers.items():
        assert isinstance(vectors.base, np.memmap)
        np.testing.assert_allclose(vectors[rows], expected[layer], atol=1e-5)
    assert material.tasks["AT2"].values[rows].tolist() == [0, 1] * 3
    assert np.flatnonzero(material.screens == material.screens[rows][0]).tolist() == [
        *range(90, 120)
    ]


def test_only_layers_that_the_cache_lacks_are_computed(model, examples, tmp_path):
    first = extract(model, examples, "last", cache=tmp_path)
    model.calls.clear()
    again = extract(model, examples, 2, tasks=["AT1"], point="corner", cache=tmp_path)
    assert not model.calls
    np.testing.assert_array_equal(again.layers[2], first.layers[2])
    extract(model, examples, [-1, 1], cache=tmp_path)
    assert model.calls == [[1]] * 3


def test_the_cache_is_keyed_by_weights_settings_and_data(tiny_encoder, examples, tmp_path):
    def key(model, chosen=examples):
        return extract(model, chosen, cache=tmp_path).fingerprint

    changed = new_model(tiny_encoder)
    next(changed.parameters()).data[7, 0] += 0.1
    reworded = examples[0]._replace(command=replace(examples[0].command, text="tap mail please"))
    original = key(new_model(tiny_encoder))
    others = {
        key(changed),
        key(new_model(tiny_encoder, max_length=8)),
        key(new_model(tiny_encoder), [reworded, *examples[1:]]),
    }
    assert key(new_model(tiny_encoder)) == original
    assert len(others - {original}) == 3


def test_the_cache_tells_screens_apart_by_their_structure(model, examples, tmp_path):
    screen = examples[0].screen
    first, *rest = screen.elements

    def key(container="form", **fields):
        elements = (replace(first, **fields), *rest)
        changed = replace(screen, elements=elements, containers=(Container(container),))
        return extract(model, [examples[0]._replace(screen=changed), *examples[5:]], cache=tmp_path)

    fields = {"label": "Name", "container": 0, "column": 1, "column_header": "Age"}
    fields["state"] = ElementState(checked=False)
    materials = [key(), key("dialog"), *(key(**{name: value}) for name, value in fields.items())]
    assert len({material.fingerprint for material in materials}) == 7


def test_the_cache_neither_answers_for_a_hooked_model_nor_learns_from_one(
    model, examples, tmp_path
):
    layer = model.classifier.base_model.embeddings
    with layer.register_forward_hook(lambda module, inputs, output: -output):
        first = extract(model, examples, 0, cache=tmp_path)
    assert not list(tmp_path.iterdir())
    plain = extract(model, examples, 0, cache=tmp_path)
    with layer.register_forward_hook(lambda module, inputs, output: 2 * output):
        second = extract(model, examples, 0, cache=tmp_path)
    np.testing.assert_allclose(first.layers[0], -plain.layers[0], atol=1e-5)
    np.testing.assert_allclose(second.layers[0], 2 * plain.layers[0], atol=1e-5)
    assert len({material.fingerprint for material in (first, plain, second)}) == 3


def test_a_users_class_is_probed_without_the_cache(tiny_encoder, examples, tmp_path):
    class Scaled(type(new_model(tiny_encoder))):
        factor = 2

        def represent(self, queries, layers):
            return [self.factor * vectors for vectors in super().represent(queries, layers)]

    torch.manual_seed(0)
    own = Scaled.create(name=tiny_encoder).eval()
    plain = extract(new_model(tiny_encoder), examples, cache=tmp_path).layers[2]
    files = sorted(tmp_path.rglob("*"))
    for Scaled.factor in (2, 3):
        vectors = extract(own, examples, cache=tmp_path).layers[2]
        np.testing.assert_allclose(vectors, own.factor * plain, atol=1e-5)
    assert sorted(tmp_path.rglob("*")) == files


def test_a_model_in_training_gives_vectors_without_dropout(make_encoder, examples):
    model = new_model(make_encoder(hidden_dropout_prob=0.5))
    expected = extract(model, examples, cache=False).layers[2]
    np.testing.assert_allclose(extract(model.train(), examples, cache=False).layers[2], expected)
    assert all(module.training for module in model.modules())


@pytest.mark.parametrize("model_type", ["bert", "roberta"])
def test_mean_pooling_is_over_the_elements_own_tokens(make_encoder, examples, tmp_path, model_type):
    model = new_model(make_architecture(make_encoder, model_type))
    screen, command = examples[0]
    texts = ["save mail zq", ""]
    renamed = [replace(e, text=text) for e, text in zip(screen.elements, texts, strict=False)]
    chosen = [
        examples[0]._replace(screen=replace(screen, elements=(*renamed, *screen.elements[2:])))
    ]
    first, mean = (
        extract(model, chosen + examples[1:], "all", cache=tmp_path, pooling=pooling)
        for pooling in ("first", "mean")
    )
    assert first.fingerprint != mean.fingerprint and first.label != mean.label
    for row, text in enumerate(texts):
        inputs = model.tokenizer([command.text], [text], return_tensors="pt")
        own = slice(-1 - len(model.tokenizer.tokenize(text)), -1) if text else slice(None)
        with torch.no_grad():
            states = model.classifier(**inputs, output_hidden_states=True).hidden_states
        for layer, state in enumerate(states):
            np.testing.assert_allclose(mean.layers[layer][row], state[0, own].mean(0), atol=1e-5)


def test_a_model_without_tokens_refuses_mean_pooling(examples, tmp_path):
    model = create_model("seq2act", layers=1, width=8, buckets=16)
    with pytest.raises(UigroundError, match="takes no pooling=mean"):
        extract(model, examples, cache=tmp_path, pooling="mean")
    assert not list(tmp_path.glob("*/*"))


def test_an_interrupted_extraction_leaves_nothing(model, examples, tmp_path):
    represent = model.represent

    def interrupted(queries, layers):
        if len(model.calls) == 2:
            assert not list(tmp_path.glob("*/layer-*")), "a kill here would leave a cache"
            raise KeyboardInterrupt
        return represent(queries, layers)

    model.represent = interrupted
    with pytest.raises(KeyboardInterrupt):
        extract(model, examples, "all", cache=tmp_path)
    assert not list(tmp_path.glob("*/*"))


def test_a_cut_cache_file_is_made_again(model, examples, tmp_path):
    expected = extract(model, examples, cache=tmp_path).layers[2].copy()
    (path,) = tmp_path.glob("*/layer-2.npy")
    path.write_bytes(path.read_bytes()[:-4])
    np.testing.assert_array_equal(extract(model, examples, cache=tmp_path).layers[2], expected)


@pytest.mark.parametrize("layers", [3, -4, "first", [], [1, 1.5], True])
def test_layers_that_the_model_lacks_are_refused(model, examples, tmp_path, layers):
    with pytest.raises(UigroundError, match="does not fit tiny-bert, which has layers 0 to 2"):
        extract(model, examples, layers, cache=tmp_path)


def test_too_little_data_is_refused_before_the_model_runs(model, examples, tmp_path):
    with pytest.raises(UigroundError, match="has 2 screen"):
        extract(model, examples[:10], cache=tmp_path)
    assert not model.calls


def test_a_model_that_gives_nan_is_refused(model, examples, tmp_path):
    next(model.parameters()).data.fill_(torch.nan)
    with pytest.raises(UigroundError, match="tiny-bert gives NaN"):
        extract(model, examples, cache=tmp_path)
    assert not list(tmp_path.glob("*/*"))


@pytest.mark.parametrize(
    ("limit", "expected"), [(30, [10, 10, 10]), (60, [30, 15, 15]), (None, [45, 15, 15])]
)
def test_the_sample_is_seeded_and_balanced_over_reasoning_types(small_dataset, limit, expected):
    examples = PreparedDataset(small_dataset).examples("test")
    chosen = balanced_sample(examples, limit, seed=1)
    counts = Counter(example.command.reasoning for example in chosen)
    assert [counts[kind] for kind in ("extractive", "absolute", "relative")] == expected
    assert chosen == balanced_sample(examples, limit, seed=1)
    assert (chosen == balanced_sample(examples, limit, seed=2)) == (limit is None)
