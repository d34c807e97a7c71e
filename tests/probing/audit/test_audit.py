from dataclasses import replace
from random import Random

import pytest
import torch

from data_prep import Box, Command, Element, Screen, UigroundError
from data_prep.dataset import PreparedDataset, Record, write_dataset
from grounding.models.registry import create_model
from probing.audit.checks import audit
from probing.audit.filtering import write_without_easy
from probing.audit.findings import findings, table

WORDS = [a + b for a in "bcdfghjk" for b in ("an", "el", "it", "or", "up")]


def fair_records(count=150):
    """Eight elements at random places; any may be the target of the one relative command."""
    rng = Random(0)
    records = []
    for number in range(count):
        corners = [(rng.randrange(90), rng.randrange(90)) for _ in range(8)]
        elements = tuple(
            Element(word, Box(x, y, x + 10, y + 10), "button")
            for word, (x, y) in zip(rng.sample(WORDS, 8), corners, strict=True)
        )
        target, anchor = rng.sample(range(8), 2)
        command = Command(f"tap the one near {elements[anchor].text}", (target,), "relative")
        split = ("train", "dev", "test")[number % 3]
        records.append(Record(split, Screen(f"s{number}", 100, 100, elements), [command]))
    return records


def stored(records, tmp_path):
    write_dataset(records, tmp_path / "data", {})
    return PreparedDataset(tmp_path / "data")


def audited(records, tmp_path, **settings):
    metrics = audit(stored(records, tmp_path), **settings)
    return metrics | {"findings": findings(metrics)}


def with_target(record, change):
    elements = list(record.screen.elements)
    (target,) = record.commands[0].targets
    elements[target] = change(elements[target])
    return record._replace(screen=replace(record.screen, elements=tuple(elements)))


def test_a_fair_data_set_has_no_findings(tmp_path):
    metrics = audited(fair_records(), tmp_path)
    assert metrics["findings"] == []
    assert metrics["guessers"]["chance"]["accuracy"]["all"] == 1 / 8
    assert metrics["guessers"]["blind"]["accuracy"]["all"] < 0.22
    assert metrics["guessers"]["word_overlap"]["accuracy"]["relative"] == 0
    assert table(metrics).endswith("no findings")


LEAKS = {
    "size": lambda e: replace(e, box=e.box._replace(right=e.box.right + 1)),
    "role": lambda e: replace(e, role="icon"),
    "word": lambda e: replace(e, text="zed"),
    "place": lambda e: replace(e, box=Box(90, 90, 100, 100)),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_planted_leak_is_caught(tmp_path, leak):
    metrics = audited([with_target(record, LEAKS[leak]) for record in fair_records()], tmp_path)
    assert metrics["guessers"]["blind"]["accuracy"]["all"] > 0.9
    assert "of all commands are answered without being read" in metrics["findings"][0]
    skewed = any("the bottom right holds 100% of targets" in text for text in metrics["findings"])
    assert skewed == (leak == "place")
    assert ("label skew: 100% of AT3 is above" in metrics["findings"]) == (leak == "place")


def test_a_target_that_always_comes_first_is_caught(tmp_path):
    records = [
        r._replace(commands=[replace(r.commands[0], text="tap it", targets=(0,))])
        for r in fair_records()
    ]
    metrics = audited(records, tmp_path)
    assert metrics["skew"]["first_element"] == metrics["guessers"]["blind"]["accuracy"]["all"] == 1
    # Word overlap ties on every element, and gains nothing from their order.
    assert metrics["guessers"]["word_overlap"]["accuracy"]["all"] < 0.22


@pytest.mark.parametrize(("reasoning", "found"), [("relative", 1), ("extractive", 0)])
def test_only_a_spatial_command_may_not_name_its_target(tmp_path, reasoning, found):
    records = []
    for record in fair_records(60):
        targets = record.commands[0].targets
        text = f"Tap {record.screen.elements[targets[0]].text.upper()}."
        records.append(record._replace(commands=[Command(text, targets, reasoning)]))
    metrics = audited(records, tmp_path)
    assert metrics["guessers"]["word_overlap"]["accuracy"][reasoning] == 1
    assert sum("word overlap alone" in text for text in metrics["findings"]) == found


def test_repeats_across_splits_are_found_beyond_the_sample(tmp_path):
    records = fair_records(30)
    first, second, third, fourth = (record.screen for record in records[0:12:3])
    shuffled = replace(first, id="copy", elements=first.elements[::-1])
    extra = {
        "test": [shuffled, replace(second, elements=second.elements[1:])],
        "dev": [replace(third, id="d", app="mail", elements=third.elements[1:])],
        "train": [replace(fourth, id="same split", app="mail")],
    }
    commands = [Command("tap it", (0,))]
    records += [Record(split, s, commands) for split, screens in extra.items() for s in screens]
    metrics = audited(records, tmp_path, limit=5)
    assert metrics["screens"] == 5
    assert {kind: found["examples"] for kind, found in metrics["repeats"].items()} == {
        "same_id": [{"train": "s3", "test": "s3"}],
        "same_content": [{"train": "s0", "test": "copy"}],
        "same_app": [{"train": "same split", "dev": "d"}],
    }
    assert sum(text.startswith("leak: 2 screens") for text in metrics["findings"]) == 3


def test_each_kind_of_ambiguity_is_counted_even_on_one_screen(tmp_path):
    elements = tuple(Element(text, Box(0, i, 9, i + 1)) for i, text in enumerate("abcc"))
    commands = [
        Command("tap a", (0,), "extractive"),
        Command("tap a or b", (0, 1)),
        Command("tap the top", (0,)),
        Command("Tap  the top", (1,)),
        Command("tap c", (2,), "extractive"),
        Command("tap the last c", (3,), "absolute"),
        Command("tap z", ()),
        Command("tap a", (0,), "extractive"),
    ]
    empty = Record("test", Screen("empty", 9, 9, ()), [Command("tap y", ()), Command("tap x", ())])
    metrics = audited([Record("test", Screen("s", 9, 9, elements), commands), empty], tmp_path)
    assert metrics["ambiguity"] == {
        "several_targets": 0.1,
        "conflicting": 0.2,
        "look_alike": 0.1,
        "ambiguous": 0.4,
        "no_target": 0.3,
    }
    assert "blind" not in metrics["guessers"]
    assert "40% of commands are ambiguous" in table(metrics)


def test_the_filter_drops_only_what_is_both_right_and_confident(tiny_encoder, tmp_path):
    model = create_model("pairwise", name=tiny_encoder)
    scores = {"sure": [9.0, 0], "unsure": [1.0, 0], "wrong": [0, 9.0]}
    model.score = lambda queries: [torch.tensor(scores[query.text]) for query in queries]
    elements = (Element("a", Box(0, 0, 1, 1)), Element("b", Box(1, 1, 2, 2)))
    records = [
        Record(split, Screen(split, 2, 2, elements), [Command(text, (0,)) for text in texts])
        for split, texts in {"train": scores, "dev": ["sure"], "test": ["wrong", "sure"]}.items()
    ]
    dataset = stored(records, tmp_path)
    counts = write_without_easy(dataset, model, 0.9, tmp_path / "hard", seed=0)
    hard = PreparedDataset(tmp_path / "hard")
    assert [(screen.id, command.text) for screen, command in hard.examples("all")] == [
        ("train", "unsure"),
        ("train", "wrong"),
        ("test", "wrong"),
    ]
    assert hard.manifests[0]["screens"] == {"train": 1, "test": 1}
    assert counts["removed"] == hard.manifests[0]["filter"]["removed"] == {"untyped": 3}

    scores["wrong"] = scores["sure"]
    with pytest.raises(UigroundError, match="answers every command"):
        write_without_easy(dataset, model, 0.1, tmp_path / "none", seed=0)
    assert not (tmp_path / "none").exists()


def test_the_filter_refuses_a_model_that_sees_boxes(tiny_encoder, small_dataset, tmp_path):
    model = create_model("pairwise", name=tiny_encoder, add_layout=True)
    with pytest.raises(UigroundError, match="must be a text-only model"):
        write_without_easy(PreparedDataset(small_dataset), model, 0.9, tmp_path / "hard", seed=0)
