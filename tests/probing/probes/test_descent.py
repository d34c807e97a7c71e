from math import log

import numpy as np
import pytest
import torch
from sklearn.metrics import r2_score
from torch import nn

from probing.probes import descent as fitting
from probing.probes.batches import batches
from probing.probes.descent import fit, score
from probing.probes.inputs import Rows
from probing.probes.stacks import STACKS
from probing.recipe import Recipe

CPU = torch.device("cpu")
SEED = 3


def make_rows(count=75, size=12, classes=3, labellings=2):
    rng = np.random.default_rng(0)
    vectors = rng.normal(size=(2 * count, size)).astype(np.float32)
    indices = rng.permutation(2 * count)[:count]
    labels = rng.integers(classes, size=(labellings, count))
    labels[0] = vectors[indices, :classes].argmax(1)
    if classes == 1:
        labels = vectors[indices, :labellings].T ** 2
    return Rows(vectors, indices, labels, classes)


class PlainProbe(nn.Module):
    """Probe-Ably's networks, in ordinary layers. Only the source of randomness is ours."""

    def __init__(self, probe, size, classes):
        super().__init__()
        self.probe = probe
        sizes = [size, probe.width, classes] if probe.width else [size, classes]
        self.layers = nn.ModuleList(map(nn.Linear, sizes, sizes[1:]))

    def dropout(self, values, noise):
        rate = self.probe.dropout
        return values * (noise >= rate) / (1 - rate) if self.training else values

    def forward(self, vectors, input_noise=None, hidden_noise=None):
        if not self.probe.width:
            unit = vectors / (vectors.norm(dim=1, keepdim=True) + 1e-5)
            inputs = unit if self.layers[0].out_features > 1 else vectors
            return self.layers[0](self.dropout(inputs, input_noise))
        hidden = self.layers[0](self.dropout(vectors, input_noise)).relu()
        return self.layers[1](self.dropout(hidden, hidden_noise))

    def norm(self):
        layer = self.layers[0]
        return torch.linalg.matrix_norm(torch.cat([layer.weight, layer.bias[:, None]], 1), "nuc")


def train_alone(probe, rows, labelling, recipe):
    network = PlainProbe(probe, rows.vectors.shape[1], rows.classes)
    start = STACKS[recipe.family]([probe], rows, SEED, CPU).weights
    for parameter, value in zip(network.parameters(), start, strict=True):
        parameter.data.copy_(value[0, 0].view_as(parameter))
    optimiser = torch.optim.Adam(network.parameters(), lr=recipe.learning_rate)
    steps = list(batches(rows, recipe, SEED, CPU))
    cooling = round(recipe.cooldown * len(steps))
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, cooling) if cooling else None
    for step, batch in enumerate(steps):
        logits = network(batch.vectors, batch.input_noise, batch.hidden_noise[: probe.width].T)
        if rows.classes == 1:
            loss = nn.functional.mse_loss(logits[:, 0], batch.labels[labelling]) / 2
        else:
            loss = nn.functional.cross_entropy(logits, batch.labels[labelling])
        if recipe.family == "linear":
            loss = loss / log(2) + probe.penalty * network.norm()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        if schedule and step >= len(steps) - cooling:
            schedule.step()
    return network.eval()


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=pytest.mark.cuda)])
@pytest.mark.parametrize(
    "recipe",
    [
        Recipe("mlp", count=4, epochs=40),
        Recipe("mlp", count=2, epochs=5, max_dropout=0, learning_rate=0.01),
        Recipe("mlp", count=2, epochs=10, learning_rate=0.01, cooldown=0.3),
        Recipe("linear", count=4, epochs=20),
    ],
    ids=["mlp", "no-dropout", "cooldown", "linear"],
)
def test_a_batched_probe_equals_the_same_probe_trained_alone(recipe, device):
    rows, probes = make_rows(), recipe.probes(0)
    (stack,) = fit(probes, rows, recipe, SEED, torch.device(device))
    vectors, labels = rows.load(CPU)
    logits = stack.logits(vectors.to(device), twins=2).cpu()
    scores, complexity = score(stack, rows), stack.complexity()
    for position, probe in enumerate(probes):
        for twin in range(2):
            network = train_alone(probe, rows, twin, recipe)
            expected = network(vectors).detach()
            torch.testing.assert_close(logits[position, twin].T, expected, atol=1e-5, rtol=1e-4)
            loss = nn.functional.cross_entropy(expected, labels[twin]).item()
            assert scores.loss[position, twin] == pytest.approx(loss, abs=1e-5)
            accuracy = (expected.argmax(1) == labels[twin]).double().mean().item()
            assert scores.accuracy[position, twin] == pytest.approx(accuracy)
            count = sum(parameter.numel() for parameter in network.parameters())
            assert complexity["parameters"][position, twin] == count
            if recipe.family == "linear":
                norm = network.norm().item()
                assert complexity["norm"][position, twin] == pytest.approx(norm, rel=1e-3)


@pytest.mark.parametrize("family", ["mlp", "linear"])
def test_so_does_one_that_regresses(family):
    rows, recipe = make_rows(classes=1), Recipe(family, count=3, epochs=10)
    (stack,) = fit(recipe.probes(0), rows, recipe, SEED, CPU)
    vectors, labels = rows.load(CPU)
    scores = score(stack, rows)
    for position, probe in enumerate(recipe.probes(0)):
        expected = train_alone(probe, rows, 1, recipe)(vectors).detach()[:, 0]
        found = stack.logits(vectors, twins=2)[position, 1, 0]
        torch.testing.assert_close(found, expected, atol=1e-5, rtol=1e-4)
        assert scores.accuracy[position, 1] == pytest.approx(
            r2_score(labels[1], expected), abs=1e-4
        )


def test_results_do_not_depend_on_how_probes_are_chunked(monkeypatch):
    rows, recipe = make_rows(), Recipe(count=6, epochs=4)
    (whole,) = fit(recipe.probes(0), rows, recipe, SEED, CPU)
    monkeypatch.setattr(fitting, "_CPU_BUDGET", 2000)
    stacks = list(fit(recipe.probes(0), rows, recipe, SEED, CPU))
    assert 1 < len(stacks) < 6
    losses = torch.cat([score(stack, rows).loss for stack in stacks])
    torch.testing.assert_close(losses, score(whole, rows).loss, atol=1e-5, rtol=0)


def test_each_epoch_shuffles_all_rows_and_each_step_has_fresh_uniform_noise():
    rows = make_rows(size=200)
    steps = list(batches(rows, Recipe(epochs=2), SEED, CPU))
    assert [len(step.vectors) for step in steps] == [32, 32, 11] * 2
    first, second = (torch.cat([s.vectors[:, 0] for s in part]) for part in (steps[:3], steps[3:]))
    assert (
        sorted(first.tolist()) == sorted(second.tolist()) == sorted(rows.vectors[rows.indices, 0])
    )
    assert not torch.equal(first, second)
    for name in ("input_noise", "hidden_noise"):
        noise = torch.stack([getattr(steps[i], name).flatten() for i in (0, 1, 3, 4)])
        for rate in (0.1, 0.45):
            assert (noise < rate).float().mean() == pytest.approx(rate, abs=0.02)
        assert (noise.corrcoef() - torch.eye(4)).abs().max() < 0.1


def test_probes_start_as_linear_layers_do():
    recipe = Recipe(count=2, min_width=31)
    stack = STACKS["mlp"](recipe.probes(0), make_rows(size=100), SEED, CPU)
    for weights, inputs in zip(stack.weights, (100, 100, 31, 31), strict=True):
        assert 0.5 < weights.abs().max() * inputs**0.5 <= 1
        assert torch.equal(weights[0, 0], weights[0, 1])
        assert not torch.equal(weights[0, 0], weights[1, 0])


def test_default_probes_span_probe_ablys_range():
    probes = Recipe().probes(0)
    stack = STACKS["mlp"](probes, make_rows(size=768, classes=2, labellings=1), 0, CPU)
    counts = stack.complexity()["parameters"][:, 0].tolist()
    assert (len(counts), counts[0], counts[-1]) == (50, 3086, 23903)
    assert counts == sorted(counts)
    assert 0 <= min(p.dropout for p in probes) < 0.1 < 0.4 < max(p.dropout for p in probes) < 0.5


def test_vectors_are_read_a_batch_at_a_time_however_many_there_are():
    class Watched:
        def __init__(self, array):
            self.array, self.shape, self.most = array, array.shape, 0

        def __getitem__(self, indices):
            self.most = max(self.most, len(indices))
            return self.array[indices]

    most, recipe = [], Recipe(count=2, epochs=1)
    for count in (600, 6000):
        rows = make_rows(count)
        rows = rows._replace(vectors=Watched(rows.vectors))
        (stack,) = fit(recipe.probes(0), rows, recipe, SEED, CPU)
        score(stack, rows)
        most.append(rows.vectors.most)
    assert most[0] == most[1] < 600
