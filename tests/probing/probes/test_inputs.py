from collections import Counter

import numpy as np
import pytest
import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from probing.probes import batches, inputs
from probing.probes.descent import fit, score
from probing.probes.inputs import Rows, Scaling, SideBySide, place, standard_scaling
from probing.probes.stacks import inverse_root
from probing.recipe import Recipe

CPU, META = torch.device("cpu"), torch.device("meta")


class Traffic(TorchDispatchMode):
    """Counts what would make a GPU wait. The meta device itself refuses to be read back."""

    def __init__(self):
        super().__init__()
        self.calls, self.largest = Counter(), 0

    def __torch_dispatch__(self, function, types, args=(), kwargs=None):
        result = function(*args, **kwargs or {})
        tensors = [t for t in tree_leaves((args, result)) if isinstance(t, torch.Tensor)]
        name = function.__name__
        if len({t.device for t in tensors}) > 1:
            self.calls["copies"] += 1
            self.largest = max(self.largest, *(t.numel() for t in tensors if t.is_cpu))
        # A solver's status is read on the host.
        elif any(t.is_meta for t in tensors) and ("linalg_e" in name or "svd" in name):
            self.calls["solvers"] += 1
        self.calls["steps"] += name.startswith("_fused_adam")
        return result


def make_rows(count, classes=3):
    rng = np.random.default_rng(0)
    labels = rng.integers(classes, size=(2, count)) if classes > 1 else rng.normal(size=(2, count))
    labels = labels if classes > 1 else labels.astype(np.float32)
    return Rows(rng.normal(size=(count, 8)).astype(np.float32), np.arange(count), labels, classes)


def traffic(rows, recipe, monkeypatch):
    with Traffic() as seen, monkeypatch.context() as patch:
        # These copy from Python's own numbers, below the dispatcher.
        for owner, name in ((torch, "tensor"), (torch.Tensor, "new_tensor")):
            made = getattr(owner, name)
            patch.setattr(
                owner,
                name,
                lambda *a, made=made, **k: seen.calls.update(["copies"]) or made(*a, **k),
            )
        list(fit(recipe.probes(0), rows, recipe, 0, META))
    return seen


@pytest.mark.parametrize("fits", [True, False], ids=["on-device", "too-large"])
@pytest.mark.parametrize(("family", "classes"), [("mlp", 3), ("linear", 3), ("linear", 1)])
def test_a_step_neither_copies_to_the_device_nor_waits_for_it(monkeypatch, family, classes, fits):
    monkeypatch.setattr(inputs, "_room", lambda device: 2**20 * fits)
    rows = make_rows(40, classes)
    scaling = Scaling(*torch.ones(2, 8, device=META))
    rows = rows._replace(vectors=place(rows.vectors, META), scaling=scaling)
    assert isinstance(rows.vectors, torch.Tensor) == fits
    short, long = (
        traffic(rows, Recipe(family, count=2, epochs=epochs), monkeypatch).calls
        for epochs in (1, 3)
    )
    assert (short["steps"], long["steps"]) == (2, 6)
    assert 0 < short["copies"] == long["copies"]
    assert long["solvers"] == 0


def test_vectors_that_do_not_fit_go_over_in_blocks_of_bounded_size(monkeypatch):
    monkeypatch.setattr(batches, "_GPU_ROWS", 256)
    recipe = Recipe(count=1, epochs=1, batch_size=128)
    few, many = (traffic(make_rows(count), recipe, monkeypatch) for count in (256, 1024))
    assert few.largest == many.largest
    assert many.calls["copies"] - few.calls["copies"] == 3 * 4


def test_results_do_not_depend_on_where_vectors_lie_or_on_the_blocks(monkeypatch):
    def losses(rows):
        rows = rows._replace(scaling=standard_scaling(rows, CPU))
        (stack,) = fit(recipe.probes(0), rows, recipe, 0, CPU)
        return score(stack, rows).loss

    rows, recipe = make_rows(600), Recipe(count=2, epochs=2)
    expected, original = losses(rows), rows.vectors.copy()
    monkeypatch.setattr(inputs, "_room", lambda device: 2**20)
    monkeypatch.setattr(batches, "_CPU_ROWS", 2**14)
    placed = place(SideBySide(rows.vectors[:, :3], rows.vectors[:, 3:]), CPU)
    torch.testing.assert_close(losses(rows._replace(vectors=placed)), expected, atol=1e-5, rtol=0)
    assert (placed.numpy() == original).all() and (rows.vectors == original).all()


def test_scaling_comes_from_the_given_rows_alone_and_ignores_a_constant_dimension():
    rows = make_rows(1500)
    rows.vectors[:] = rows.vectors * [1e-12, 1, 1e12, 1, 0, 0, 1, 1] + [0, 1e5, 0, 0, 0.1, 0, 0, 0]
    rows.vectors[:600, 3] += 9
    rows.vectors[1200:] = 1e20
    train = rows.part(slice(1200))
    vectors, _ = train._replace(scaling=standard_scaling(train, CPU)).load(CPU)
    assert vectors.mean(0).tolist() == pytest.approx([0] * 8, abs=0.01)
    assert vectors.std(0).tolist() == pytest.approx([1, 1, 1, 1, 0, 0, 1, 1], abs=0.01)


@pytest.mark.parametrize(("classes", "rank"), [(1, 1), (2, 2), (2, 1), (30, 30), (30, 3), (2, 0)])
def test_the_nuclear_norms_gradient_is_that_of_an_svd_at_any_rank(classes, rank):
    torch.manual_seed(0)
    left, right = (torch.linalg.qr(torch.randn(50, n, rank)).Q for n in (classes, 768))
    weights = left * torch.logspace(2, 0.7, rank) @ right.mT
    gradient = inverse_root(weights @ weights.mT) @ weights
    torch.testing.assert_close(gradient, left @ right.mT, atol=1e-3, rtol=0)
