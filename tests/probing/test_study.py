from math import log

import numpy as np
import pytest

from data_prep import UigroundError
from probing.material import Labels, Material, split_rows
from probing.probes.online_code import block_ends
from probing.recipe import Recipe
from probing.study import Study, run_study
from probing.summary import summarise

RECIPE = Recipe(count=3, epochs=8, learning_rate=0.01)


def planted(share, count=2000):
    """Layer 0 is noise; layer 1 is the same noise with the label added to one dimension."""
    rng = np.random.default_rng(0)
    labels = (rng.random(count) < share).astype(np.int64)
    noise = rng.normal(size=(count, 8)).astype(np.float32)
    signal = noise.copy()
    signal[:, 3] += 8 * labels - 4
    tasks = {"planted": Labels(("no", "yes"), labels)}
    return Material("toy", "toy", {0: noise, 1: signal}, tasks, np.arange(count) // 10)


def metrics_of(material, study):
    return summarise(material, study, run_study(material, study))


@pytest.mark.parametrize("family", ["mlp", "linear"])
@pytest.mark.parametrize("share", [0.5, 0.9], ids=["balanced", "skewed"])
def test_a_planted_signal_is_found_and_noise_is_not(share, family):
    recipe = Recipe(family, count=4, epochs=8, learning_rate=0.03)
    metrics = metrics_of(planted(share), Study(recipe))
    noise, signal = metrics["best"]
    assert metrics["tasks"]["planted"]["balance"]["yes"] == pytest.approx(share, abs=0.02)
    assert signal["majority"] == pytest.approx(share, abs=0.04)
    assert signal["accuracy"] > 0.98
    assert min(signal["selectivity"], signal["permuted_selectivity"]) > 0.2
    assert signal["permuted_accuracy_selectivity"] > 0.05
    assert signal["compression"] > 1.4 * signal["baseline_compression"]
    assert noise["compression"] < 1.05 * noise["baseline_compression"]
    for probe in (row for row in metrics["probes"] if row["layer"] == 0):
        assert probe["accuracy"] < probe["majority"] + 0.05
        assert probe["permuted_selectivity"] < 0.04
        # The heaviest penalty leaves no weights, so rounding decides which class that probe gives.
        assert probe["permuted_accuracy_selectivity"] < 0.03 or probe.get("penalty") == 8


def test_skew_alone_earns_selectivity_against_uniform_labels():
    noise, _ = metrics_of(planted(0.9), Study(RECIPE, online_code=False))["best"]
    entropy = -0.9 * log(0.9) - 0.1 * log(0.1)
    assert noise["selectivity"] == pytest.approx(log(2) - entropy, abs=0.06)
    assert noise["accuracy_selectivity"] > 0.3
    assert "compression" not in noise


def test_controls_are_scored_on_their_training_rows():
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(100, 200)).astype(np.float32)
    tasks = {"noise": Labels(("a", "b"), rng.integers(2, size=100))}
    material = Material("wide", "wide", {0: vectors}, tasks, np.arange(100))
    study = Study(Recipe(count=1, min_width=31, epochs=40, learning_rate=0.01), online_code=False)
    (probe,) = run_study(material, study).probes
    # Thirty rows in 200 dimensions are learnt by heart: control loss 0, control accuracy 1.
    assert probe["selectivity"] == pytest.approx(-probe["loss"], abs=0.02)
    assert probe["accuracy_selectivity"] == pytest.approx(probe["accuracy"] - 1)


def test_seeds_repeat_exactly_and_give_the_spread():
    material, study = planted(0.5, 400), Study(RECIPE, seed=5, seeds=3, online_code=False)
    results = run_study(material, study)
    assert results == run_study(material, study)
    own = [row for row in results.probes if (row["layer"], row["probe"]) == (0, 0)]
    assert [row["seed"] for row in own] == [5, 6, 7]
    merged = summarise(material, study, results)["probes"][0]
    accuracies = [row["accuracy"] for row in own]
    assert merged["accuracy"] == pytest.approx(np.mean(accuracies))
    assert 0 < merged["accuracy_std"] == pytest.approx(np.std(accuracies, ddof=1))


def test_a_task_scores_the_same_alone_as_beside_others():
    base = planted(0.5, 400)
    other = (base.layers[0][:, 0] > 0).astype(np.int64)
    tasks = {
        "twin": Labels(("a", "b"), other),
        "fewer rows": Labels(("a", "b"), np.where(np.arange(400) % 3, other, -1)),
        **base.tasks,
    }

    def losses(names):
        chosen = {name: tasks[name] for name in names}
        material = Material("toy", "toy", {0: base.layers[1]}, chosen, base.screens)
        rows = run_study(material, Study(RECIPE, online_code=False)).probes
        keys = ("loss", "selectivity", "permuted_selectivity")
        return {(row["task"], row["probe"], key): row[key] for row in rows for key in keys}

    alone = losses(["twin"]) | losses(["fewer rows"]) | losses(["planted"])
    assert losses(tasks) == pytest.approx(alone, abs=1e-4)


@pytest.mark.parametrize(("count", "expected"), [(100, [30, 20, 50]), (3, [1, 1, 1])])
def test_no_screen_lies_in_two_parts(count, expected):
    screens = np.random.default_rng(0).permutation(np.arange(count).repeat(7))
    parts = split_rows(screens, seed=1)
    assert sorted(np.concatenate(parts)) == list(range(7 * count))
    assert [len(set(screens[rows])) for rows in parts] == expected


def test_the_online_code_doubles_its_blocks_and_cuts_between_screens():
    assert block_ends(np.arange(2000)) == [2, 4, 8, 16, 32, 64, 125, 250, 500, 1000, 2000]
    assert block_ends(np.arange(10).repeat(10)) == [10, 20, 30, 50, 100]


def test_a_class_too_rare_to_train_on_is_refused():
    base = planted(0.5, 400)
    values = np.zeros(400, dtype=np.int64)
    values[split_rows(base.screens, 0)[2][0]] = 1
    material = Material(
        "toy", "toy", base.layers, {"rare": Labels(("a", "b"), values)}, base.screens
    )
    with pytest.raises(UigroundError, match="task rare has too few rows"):
        run_study(material, Study(RECIPE))


@pytest.mark.parametrize(
    "setting",
    [{"count": 0}, {"max_width": 3}, {"max_dropout": 1}, {"learning_rate": 0}, {"family": "tree"}],
)
def test_a_bad_recipe_names_its_option(setting):
    with pytest.raises(UigroundError, match=f"probe.{next(iter(setting))}="):
        Recipe(**setting)
