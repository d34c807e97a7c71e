"""The study's run folders as one JSON object, and that object as the tables of docs/study.md."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from markdown_tables import table

from data_prep.dataset import PreparedDataset
from data_prep.screen import REASONING_TYPES
from grounding.evaluation.result_files import PREDICTIONS
from grounding.evaluation.scoring import wilson
from grounding.runs.folder import CURVES, METRICS
from grounding.runs.loggers import read_curves

COLUMNS = (*REASONING_TYPES, "all")
TASKS = ("AT1", "AT2", "AT3", "AT4")
PAPER = {
    "bert": (99.54, 67.07, 55.69, 77.92),
    "roberta": (99.53, 68.03, 56.47, 77.98),
    "layoutlm": (98.40, 90.80, 60.53, 77.51),
    "seq2act": (96.75, 65.89, 31.75, 73.78),
}
"""Table 2 of Rozanova et al. 2021, on RicoSCA's test split."""
_PROBE_KEYS = ("accuracy", "accuracy_std", "majority", "selectivity", "permuted_selectivity")


def collect(out: Path, models: Sequence[str]) -> dict[str, Any]:
    """Scores are [right, count] by reasoning type."""
    left = None
    if (out / "audit" / "dataset").exists():
        examples = PreparedDataset(out / "audit" / "dataset").examples("test")
        left = {(screen.id, command.text) for screen, command in examples}
    seconds, results = read_json(out / "seconds.json"), {}
    for model in models:
        trained, rows = read_json(out / "train" / model / METRICS), _lines(out / "test" / model)
        curves = read_curves(out / "train" / model / CURVES)
        losses = [row["train/loss"] for row in curves if "train/loss" in row]
        quarters = [losses[i * len(losses) // 4 : (i + 1) * len(losses) // 4] for i in range(4)]
        results[model] = {
            **{key: trained[key] for key in ("model", "steps", "best_step", "train_seconds")},
            "dev": [row for row in curves if "dev/accuracy" in row],
            "loss_by_quarter": [fmean(quarter) for quarter in quarters if quarter],
            "test": _tally(rows),
            "audited": left and _tally(r for r in rows if (r["screen"], r["command"]) in left),
            "refexp": _tally(_lines(out / "refexp" / model)),
            "seconds_per_command": seconds[model],
        }
    names = [name for model in models for name in (model, f"{model}-untuned")]
    probed = {name: out / "probe" / name / METRICS for name in names}
    probes = {name: _best(read_json(path)) for name, path in probed.items() if path.exists()}
    data = {name: PreparedDataset(out / "data" / name).manifests[0] for name in ("fit", "test")}
    return {"format_version": 1, "data": data, "models": results, "probes": probes}


def tables(results: Mapping[str, Any]) -> dict[str, str]:
    models, types = results["models"], ["Ext", "Abs", "Rel", "All"]
    slowest = max(run["seconds_per_command"] for run in models.values())
    first = next(iter(models.values()))
    made = {
        "accuracy": table(
            ["Model", *_counted(types, first["test"]), "The paper: Ext / Abs / Rel / All"],
            (
                [f"`{name}`", *_cells(run["test"]), " / ".join(f"{x:.1f}" for x in paper)]
                for name, run in models.items()
                for paper in [PAPER.get(name, ())]
            ),
        ),
        "people": table(
            ["Model", f"RefExp, sealed ({first['refexp']['all'][1]})", "ms per command", "Speed"],
            (
                [
                    f"`{name}`",
                    _cell(*run["refexp"]["all"]),
                    f"{1000 * s:.1f}",
                    f"{slowest / s:.1f}×",
                ]
                for name, run in models.items()
                for s in [run["seconds_per_command"]]
            ),
        ),
        "curves": table(
            ["Model", "Steps", "Kept", "Loss by quarter", *(f"Dev {name}" for name in types)],
            ([f"`{name}`", *_curve_cells(run)] for name, run in models.items()),
        ),
        "probes": _probe_table(results["probes"]),
    }
    if first["audited"]:
        made["audited"] = table(
            ["Model", *_counted(types, first["audited"])],
            ([f"`{name}`", *_cells(run["audited"])] for name, run in models.items()),
        )
    return made


def _probe_table(probes: Mapping[str, Any]) -> str:
    def cell(best: Mapping[str, Any]) -> str:
        spread = "" if best["accuracy_std"] is None else f" ± {100 * best['accuracy_std']:.1f}"
        return f"{100 * best['accuracy']:.1f}{spread} / {best['permuted_selectivity']:.2f}"

    first = next(iter(probes.values()))
    rows = [["Majority class", *(f"{100 * first[task]['majority']:.1f}" for task in TASKS)]]
    for name, tasks in probes.items():
        model, _, untuned = name.partition("-")
        label = f"`{model}`" + ", untuned" * bool(untuned)
        rows.append([label, *(cell(tasks[task]) for task in TASKS)])
    titles = ["AT1 top/bottom", "AT2 left/right", "AT3 above/below target", "AT4 left/right of it"]
    return table(["Accuracy / selectivity against permuted labels", *titles], rows)


def _curve_cells(run: Mapping[str, Any]) -> list[str]:
    losses = " → ".join(f"{loss:.2f}" for loss in run["loss_by_quarter"])
    keys = [f"dev/{name}" for name in (*REASONING_TYPES, "accuracy")]
    dev = [" → ".join(f"{100 * row[k]:.0f}" for row in run["dev"] if k in row) for k in keys]
    return [str(run["steps"]), str(run["best_step"]), losses, *dev]


def _counted(titles: Sequence[str], tally: Mapping[str, Sequence[int]]) -> list[str]:
    return [f"{title} ({tally[name][1]})" for title, name in zip(titles, COLUMNS, strict=True)]


def _cells(tally: Mapping[str, Sequence[int]]) -> list[str]:
    return [_cell(*tally[name]) for name in COLUMNS]


def _cell(right: int, count: int) -> str:
    if not count:
        return ""
    low, high = wilson(right, count)
    return f"{100 * right / count:.1f} ({100 * low:.0f}–{100 * high:.0f})"


def _tally(predictions: Iterable[Mapping[str, Any]]) -> dict[str, list[int]]:
    rows = list(predictions)
    marks = {n: [row["correct"] for row in rows if n in (row["reasoning"], "all")] for n in COLUMNS}
    return {name: [sum(own), len(own)] for name, own in marks.items()}


def _best(metrics: Mapping[str, Any]) -> dict[str, Any]:
    return {
        best["task"]: {key: best[key] for key in (*_PROBE_KEYS, "compression")}
        | metrics["tasks"][best["task"]]
        for best in metrics["best"]
    }


def read_json(path: Path) -> dict[str, Any]:
    return json.loads(path.read_bytes())


def _lines(run: Path) -> list[dict[str, Any]]:
    return list(map(json.loads, (run / PREDICTIONS).read_bytes().splitlines()))
