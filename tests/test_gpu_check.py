"""`make gpu-check`, small and on the CPU, in a Python that has only the libraries it promises."""

import json
import os
import subprocess
import sysconfig
import venv
from importlib.metadata import distribution
from pathlib import Path

import pytest
import torch
from gpu_check.checks import compare
from gpu_check.material import model_choices
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]


def with_dependencies(*names):
    found, waiting = {}, list(map(Requirement, names))
    while waiting:
        wanted = waiting.pop()
        library = distribution(wanted.name)
        for extra in ("", *wanted.extras):
            if (library.name, extra) not in found:
                found[library.name, extra] = library
                needs = map(Requirement, library.requires or ())
                waiting += [n for n in needs if not n.marker or n.marker.evaluate({"extra": extra})]
    return found.values()


@pytest.fixture
def bare_python(tmp_path):
    folder = tmp_path / "bare"
    venv.create(folder, symlinks=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    for library in with_dependencies("torch", "transformers", "accelerate"):
        for name in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
            # Only some versions of transformers bring pydantic, by way of their command line.
            if name != "pydantic" and not (site / name).exists():
                (site / name).symlink_to(library.locate_file(name))
    return folder / "bin" / "python"


def test_it_passes_with_torch_transformers_and_accelerate_alone(bare_python, tmp_path):
    env = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | {"HF_HOME": str(tmp_path)}
    for hidden in ("hydra", "pydantic", "rapidfuzz", "PIL", "data_prep"):
        command = [bare_python, "-c", f"import {hidden}"]
        assert subprocess.run(command, cwd=tmp_path, env=env, capture_output=True).returncode

    out = tmp_path / "check.json"
    command = ["make", "gpu-check", f"PYTHON={bare_python}"]
    command += [f"GPU_CHECK=--device cpu --small --out {out}"]
    done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr

    results = json.loads(out.read_text())["results"]
    for choice in model_choices():
        assert all(results[f"{choice}/{part}"]["passed"] for part in ("resume", "fp32", "bf16"))
    assert results["bert/bf16"]["errors"]["gradient"] > 0
    assert sorted(results["two processes"]["models"]) == model_choices()
    assert results["timing/training"]["batch_size=32"]["ratio"] > 0
    assert 0 < results["timing/screen"]["workers=1"]["input_share"] < 1
    assert results["timing/probes"]["sweep"]["met"] is None


@pytest.mark.parametrize(
    "found",
    [
        (2.2, {"a": torch.ones(3), "b": torch.ones(3)}),
        (2.0, {"a": torch.ones(3), "b": torch.ones(3) / 2}),
        (2.0, {"a": torch.ones(3), "b": torch.ones(3) * torch.nan}),
        (2.0, {"a": torch.ones(3)}),
    ],
)
def test_a_wrong_loss_or_gradient_fails(found):
    expected = 2.0, {"a": torch.ones(3), "b": torch.ones(3)}
    assert compare(expected, expected, 0)["passed"]
    assert not compare(found, expected, 0.03)["passed"]
