"""Whether two processes sum the gradient that one computes, in a model's second run as well."""

import json
import os
import socket
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import torch

from gpu_check.checks import (
    BATCH_SIZE,
    SCREENS,
    TOLERANCES,
    Result,
    compare,
    gradient_of,
    loss_and_gradient,
)
from gpu_check.material import data_for
from grounding.checkpoint import load_trainable
from grounding.training.batches import Batches
from grounding.training.hardware import processes
from grounding.training.settings import TrainerSettings


def check(checkpoints: Sequence[Path], device: str, seconds: float) -> Result:
    if device == "cuda" and torch.cuda.device_count() < 2:
        return {"skipped": "there is one GPU"}
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    meeting = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(port)}
    meeting |= {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2"}
    meeting["GLOO_SOCKET_IFNAME"] = "lo0" if sys.platform == "darwin" else "lo"
    results = checkpoints[0].with_name("two-processes.json")
    command = [sys.executable, "-m", __name__, results, *checkpoints]
    pair = [
        subprocess.Popen(command, env=os.environ | meeting | {"RANK": rank, "LOCAL_RANK": rank})
        for rank in "01"
    ]
    try:
        pair[0].wait(seconds)
    finally:
        for process in pair:
            process.kill()
            process.wait()
    if not results.exists():
        raise RuntimeError(f"the first process ended with status {pair[0].returncode}")
    models = json.loads(results.read_text())
    return {"passed": all(result["passed"] for result in models.values()), "models": models}


def _check(checkpoint: Path) -> Result:
    state, model = processes(), load_trainable(checkpoint)
    settings = TrainerSettings(batch_size=BATCH_SIZE, precision="fp32")
    loss_and_gradient(model, settings)
    loss, gradient = loss_and_gradient(model, settings)
    total = torch.tensor(loss, device=state.device)
    torch.distributed.all_reduce(total)

    alone = SimpleNamespace(process_index=0, num_processes=1, device=state.device)
    with closing(Batches(model, data_for(model, SCREENS), settings, 0).shares(0, alone)) as shares:
        (batch,), weight = next(shares)
    whole = model(batch) * weight
    whole.backward()
    return compare((total.item(), gradient), (whole.item(), gradient_of(model)), TOLERANCES["fp32"])


if __name__ == "__main__":
    out, *folders = map(Path, sys.argv[1:])
    found = {folder.name: _check(folder) for folder in folders}
    if processes().is_main_process:
        out.write_text(json.dumps(found))
    processes().destroy_process_group()
