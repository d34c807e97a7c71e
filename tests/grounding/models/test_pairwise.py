from collections import Counter
from random import Random

import pytest
import torch
from torch.testing import assert_close

from data_prep import Box, Command, Element, Example, Screen, UigroundError
from grounding.models import packed
from grounding.models.contract import Query
from grounding.models.pairwise.batches import all_pairs, sampled_pairs
from grounding.models.pairwise.layout import grid_box
from grounding.models.registry import create_model


def column(*texts):
    rows = (Element(text, Box(0, 10 * i, 50, 10 * i + 8)) for i, text in enumerate(texts))
    return Screen("column", 100, 100, tuple(rows))


SCREEN = column("save", "", "open the mail below", "Save", "help")
EXAMPLES = [Example(SCREEN, Command("tap save", (0,))), Example(SCREEN, Command("help", (4,)))]
UNITS = [(example, element) for example in range(2) for element in range(5)]


def loss_and_gradients(model):
    torch.manual_seed(0)
    loss = model(model.collate(EXAMPLES, UNITS))
    return loss, torch.autograd.grad(loss, list(model.parameters()))


@pytest.mark.parametrize("model_type", ["bert", "roberta", "xlm-roberta", "layoutlm"])
def test_the_packed_pass_equals_the_stock_pass(make_encoder, model_type):
    model = create_model("pairwise", name=make_encoder(model_type))
    assert packed.can_pack(model.classifier)
    for units in (UNITS, [(0, 0), (0, 4)]):  # with padding, and without
        inputs = model.collate(EXAMPLES, units)["inputs"]
        stock = model.classifier(**inputs, output_hidden_states=True)
        logits = model._logits(inputs)
        assert_close(logits, stock.logits[:, 0])
        _, *states = packed.summaries(model.classifier.base_model, inputs)
        assert_close(states, [state[:, 0] for state in stock.hidden_states[1:]])
        weights = list(model.parameters())
        assert_close(
            torch.autograd.grad(logits.square().sum(), weights),
            torch.autograd.grad(stock.logits.square().sum(), weights),
            rtol=1e-4,
            atol=1e-4,
        )


def test_the_papers_padding_changes_no_gradient(tiny_encoder):
    fast = create_model("pairwise", name=tiny_encoder)
    padded = create_model("pairwise", name=tiny_encoder, padded=True, max_length=256)
    padded.load_state_dict(fast.state_dict())
    assert padded.collate(EXAMPLES, UNITS)["inputs"]["input_ids"].shape == (10, 256)
    assert_close(loss_and_gradients(fast), loss_and_gradients(padded), rtol=1e-4, atol=1e-4)


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("model_type", ["bert", "electra"])
def test_gradient_checkpointing_recomputes_and_changes_no_gradient(make_encoder, model_type):
    model = create_model("pairwise", name=make_encoder(model_type, hidden_dropout_prob=0.2)).train()
    calls = []
    inner = model.classifier.base_model.encoder.layer[0].intermediate
    inner.register_forward_hook(lambda *_: calls.append(1))
    plain = loss_and_gradients(model)
    model.enable_gradient_checkpointing()
    assert_close(loss_and_gradients(model), plain)
    assert len(calls) == 1 + 2


def test_scores_are_those_of_the_encoders_own_tokenizer_and_pass(tiny_encoder):
    model = create_model("pairwise", name=tiny_encoder)
    texts = [element.text for element in SCREEN.elements]
    inputs = model.tokenizer(["tap save"] * 5, texts, padding=True, return_tensors="pt")
    many = [Query(f"tap {number}", SCREEN) for number in range(60)]  # several batches
    scores = model.score([*many, Query("tap save", SCREEN)])[-1]
    assert_close(scores, model.classifier(**inputs).logits[:, 0])


def test_identical_pairs_are_computed_once(tiny_encoder):
    model = create_model("pairwise", name=tiny_encoder)
    rows = []
    model.classifier.classifier.register_forward_hook(lambda _, __, out: rows.append(len(out)))
    first, second = model.score([Query("tap save", SCREEN)] * 2)
    assert rows == [4]
    assert first[0] == first[3] == second[0]


def test_layoutlm_gets_the_box_on_every_word(make_encoder):
    model = create_model("pairwise", name=make_encoder("layoutlm"))
    box, far = [0, 400, 500, 480], [1000] * 4
    boxes = model.collate(EXAMPLES, [(1, 4), (0, 4)])["inputs"]["bbox"]
    assert boxes[0].tolist() == [[0] * 4, box, far, box, far, [0] * 4]


def test_boxes_outside_the_screen_or_inverted_fit_the_grid():
    assert grid_box(Box(150, 20, -5, 10), SCREEN) == (0, 100, 1000, 200)


def test_layoutlm_from_bert_is_bert_with_smooth_tables(tiny_encoder):
    torch.manual_seed(0)
    bert = create_model("pairwise", name=tiny_encoder)
    torch.manual_seed(0)
    model = create_model("pairwise", name=tiny_encoder, add_layout=True)
    assert model.label == "layoutlm_from_bert (tiny-bert)"
    for axis in "xyhw":
        table = getattr(model.classifier.layoutlm.embeddings, f"{axis}_position_embeddings").weight
        assert (table[500] - table[505]).norm() < 0.1 * (table[500] - table[900]).norm()
        table.data.zero_()
    queries = [Query("tap save", SCREEN)]
    assert_close(model.score(queries), bert.score(queries))


def test_layoutlm_from_another_architecture_is_refused(make_encoder):
    with pytest.raises(UigroundError, match="needs a BERT"):
        create_model("pairwise", name=make_encoder("roberta"), add_layout=True)


@pytest.mark.parametrize(
    ("setting", "message"),
    [({"vocab_size": 20}, "more tokens than its model"), ({"type_vocab_size": 1}, "cannot score")],
)
def test_an_encoder_that_does_not_fit_its_tokenizer_is_refused(make_encoder, setting, message):
    with pytest.raises(UigroundError, match=message):
        create_model("pairwise", name=make_encoder(**setting))


@pytest.mark.parametrize("setting", [{"negatives": 0}, {"negatives": "all"}, {"max_length": 2}])
def test_a_bad_setting_is_named(tiny_encoder, setting):
    with pytest.raises(UigroundError, match=f"model.{next(iter(setting))}="):
        create_model("pairwise", name=tiny_encoder, **setting)


def test_the_papers_epoch_holds_every_pair_once():
    lost = Example(SCREEN, Command("gone", ()))
    assert sorted(p for batch in all_pairs([*EXAMPLES, lost], 3, Random(0)) for p in batch) == UNITS


def test_an_epoch_opens_with_extractive_commands_and_holds_each_command_once():
    examples = [Example(SCREEN, Command("tap", (0,), r)) for r in ["extractive", "relative"] * 20]
    order = [batch[0][0] for batch in sampled_pairs(examples, 4, Random(0), 3, False, 8)]
    assert sorted(order) == list(range(40))
    assert {index % 2 for index in order[:8]} == {0}
    assert {index % 2 for index in order[8:16]} == {0, 1}


def chosen(example, sees_boxes, epochs=50):
    plans = [sampled_pairs([example], 8, Random(seed), 3, sees_boxes) for seed in range(epochs)]
    return Counter(element for (batch,) in plans for _, element in batch)


def test_negatives_are_the_anchor_a_look_alike_and_any_other():
    screen = column("on", "Wi-Fi", "Wi-Fi calling", "a", "b", "c", "ON")
    counts = chosen(Example(screen, Command("the switch by Wi-Fi", (0,), anchor=1)), False)
    assert [counts[element] for element in (0, 1, 2)] == [50, 50, 50]
    assert counts[3] + counts[4] + counts[5] == 50 and min(counts[3], counts[4], counts[5]) > 0


def test_a_common_text_is_a_negative_as_often_as_it_occurs_but_once_per_command():
    screen = column("on", *"abcdefghijkl", *[""] * 12)
    counts = chosen(Example(screen, Command("tap on", (0,))), False)
    assert 40 < sum(counts[element] for element in range(13, 25)) <= 50  # not 3 in 13


def test_a_twin_of_the_target_is_a_negative_only_where_boxes_tell_them_apart():
    example = Example(column("on", "on"), Command("the item below on", (1,), anchor=0))
    assert set(chosen(example, False)) == {1}
    assert set(chosen(example, True)) == {0, 1}


@pytest.mark.parametrize("fast", [True, False])
def test_mixed_scoring_rounds_only_where_bf16_is_fast(tiny_encoder, monkeypatch, fast):
    monkeypatch.setattr("grounding.models.pairwise.model.has_fast_bf16", lambda device: fast)
    scores = []
    for mixed in (False, True):
        torch.manual_seed(0)
        model = create_model("pairwise", name=tiny_encoder, mixed_scoring=mixed)
        scores += model.score([Query("tap save", SCREEN)])
    assert_close(*scores, atol=0.02, rtol=0.02)
    assert torch.equal(*scores) != fast
