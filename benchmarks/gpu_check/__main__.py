"""Checks every model on a GPU against the CPU, times training and probes, and writes one JSON file.

    make gpu-check
    make gpu-check GPU_CHECK="--device cpu --small"
    make gpu-check GPU_CHECK="--only bert/ timing/screen"

It downloads nothing, and needs only torch, transformers and accelerate.
"""

import argparse
import gc
import json
import os
import platform
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

STARTED = time.monotonic()


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "gpu-check", description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--device", choices=("cuda", "cpu"), default="cuda")
    parser.add_argument("--small", action="store_true", help="tiny models, to try the script")
    parser.add_argument("--only", nargs="+", default=[""], help="parts whose names start so")
    parser.add_argument("--minutes", type=float, default=7, help="no part starts after this")
    parser.add_argument("--out", type=Path, default=Path("outputs/gpu-check.json"))
    return parser.parse_args()


def parts(options: argparse.Namespace, folder: Path) -> Iterator[tuple[str, Callable[[], Any]]]:
    from gpu_check import two_processes
    from gpu_check.checks import TOLERANCES, ModelChecks
    from gpu_check.material import Workshop, model_choices
    from gpu_check.timings import Timings

    workshop, device, trained = Workshop(folder, options.small), options.device, folder / "trained"
    for choice in model_choices():
        if any(f"{choice}/".startswith(start) for start in options.only):
            checks = ModelChecks(workshop, choice, device, trained / choice)
            yield f"{choice}/resume", checks.resume
            yield f"{choice}/scores", checks.scores
            for precision in TOLERANCES:
                yield f"{choice}/{precision}", partial(checks.backward, precision=precision)
            lean = {"workers": 1, "accumulation": 2, "gradient_checkpointing": True}
            yield f"{choice}/options", partial(checks.backward, **lean)
    if checkpoints := sorted(trained.glob("*")):
        seconds = seconds_left(options) / 2
        yield "two processes", partial(two_processes.check, checkpoints, device, seconds)
    for name in ("training", "screen", "probes"):
        if any(f"timing/{name}".startswith(start) for start in options.only):
            yield f"timing/{name}", lambda name=name: getattr(Timings(workshop, device), name)()


def seconds_left(options: argparse.Namespace) -> float:
    return 60 * options.minutes - (time.monotonic() - STARTED)


def attempt(part: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """One part's failure must not hide the results of the others."""
    start = time.monotonic()
    try:
        result = part()
    except Exception:
        result = {"passed": False, "failure": traceback.format_exc()}
    return result | {"seconds": round(time.monotonic() - start, 1)}


def describe(name: str, result: dict[str, Any]) -> str:
    if "skipped" in result:
        return f"{name:<28}skipped: {result['skipped']}"
    notes = [f"{key} off by {value:.1e}" for key, value in result.get("errors", {}).items()]
    notes += result.get("failure", "").strip().splitlines()[-1:]
    lines = [f"{name:<28}{'passed' if result['passed'] else 'FAILED'}  {', '.join(notes)}"]
    for key, timing in result.items():
        if isinstance(timing, dict) and "aim" in timing:
            share = f", input_share {timing['input_share']:.2f}" if "input_share" in timing else ""
            met = {True: "met", False: "MISSED", None: "not judged"}[timing["met"]]
            lines.append(f"  {key:<26}{timing['ratio']:.1f}x{share}; aim {timing['aim']}: {met}")
    return "\n".join(lines)


def main() -> None:
    options = arguments()
    os.environ |= {"HF_HUB_OFFLINE": "1", "TRANSFORMERS_VERBOSITY": "error", "TQDM_DISABLE": "1"}
    os.environ["NVIDIA_TF32_OVERRIDE"] = "0"  # else cuDNN's fp32 has the precision of fp16
    os.environ["ACCELERATE_USE_CPU"] = str(options.device == "cpu")

    import psutil  # accelerate needs it
    import torch

    if options.device == "cuda" and not torch.cuda.is_available():
        sys.exit(
            f"gpu-check: torch {torch.__version__} finds no CUDA device. To try the script on the"
            ' CPU: make gpu-check GPU_CHECK="--device cpu --small"'
        )
    options.out.parent.mkdir(parents=True, exist_ok=True)
    results: dict[str, Any] = {}
    report = {
        "device": options.device,
        "gpus": [torch.cuda.get_device_name(n) for n in range(torch.cuda.device_count())],
        "cpus": os.cpu_count(),
        "small": options.small,
        "versions": {name: version(name) for name in ("torch", "transformers", "accelerate")}
        | {"python": platform.python_version(), "cuda": torch.version.cuda},
        "results": results,
    }
    with TemporaryDirectory() as folder:
        for name, part in parts(options, Path(folder)):
            late = {"passed": False, "failure": "there was no time left; raise --minutes"}
            results[name] = attempt(part) if seconds_left(options) > 0 else late
            results[name]["host_mib"] = psutil.Process().memory_info().rss >> 20
            print(describe(name, results[name]), flush=True)
            if not options.small:
                gc.collect()
    if not results:
        sys.exit(f"gpu-check: no part's name starts with {' or '.join(options.only)}")
    failed = [name for name, result in results.items() if result.get("passed") is False]
    report |= {"failed": failed, "seconds": round(time.monotonic() - STARTED)}

    from data_prep.io.files import write_text

    write_text(options.out, json.dumps(report, indent=2) + "\n")
    print(f"{len(failed)} of {len(results)} parts failed; the figures are in {options.out}")
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()
