"""A study's results over seeds, as `metrics.json` and as a table for the terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from statistics import fmean, stdev
from typing import Any

from grounding.runs.report.groups import aligned
from probing.material import Material
from probing.rows import Row, best_on_dev, group
from probing.study import Results, Study

_SETTINGS = ("task", "layer", "probe", "parameters", "width", "penalty", "dropout")


def summarise(material: Material, study: Study, results: Results) -> dict[str, Any]:
    """`probes` has every probe; `best` has, per task and layer, the one that is best on dev."""
    probes = [
        _over_seeds(rows) for rows in group(results.probes, "task", "layer", "probe").values()
    ]
    codes = {key: _over_seeds(rows) for key, rows in group(results.codes, "task", "layer").items()}
    best = [
        best_on_dev(rows) | codes.get(key, {})
        for key, rows in group(probes, "task", "layer").items()
    ]
    return {
        "model": material.label,
        "vectors": material.fingerprint,
        "recipe": asdict(study.recipe),
        "seeds": study.seeds,
        "screens": int(material.screens.max()) + 1,
        "tasks": {
            task: {"rows": int((labels.values >= 0).sum()), "balance": labels.balance}
            for task, labels in material.tasks.items()
        },
        "best": best,
        "probes": probes,
    }


def table(metrics: Mapping[str, Any]) -> str:
    rows = [["task", "layer", "rows", "parameters", "accuracy %", "majority %", "selectivity"]]
    rows[0] += ["permuted", "compression", "balance %"]
    for best in metrics["best"]:
        task = metrics["tasks"][best["task"]]
        spread = "" if best["accuracy_std"] is None else f" +/- {100 * best['accuracy_std']:.1f}"
        shares = sorted(task["balance"].items(), key=lambda item: -item[1])
        balance = [f"{name} {100 * share:.0f}" for name, share in shares[:4]]
        rows.append(
            [
                *map(str, (best["task"], best["layer"], task["rows"], best["parameters"])),
                f"{100 * best['accuracy']:.1f}{spread}",
                f"{100 * best['majority']:.1f}",
                f"{best['selectivity']:.3f}",
                f"{best['permuted_selectivity']:.3f}",
                f"{best['compression']:.2f}" if "compression" in best else "-",
                ", ".join(balance + ["..."] * (len(shares) > 4)),
            ]
        )
    lines = map(str.rstrip, aligned(rows, names=len(rows[0])).splitlines())
    recipe = metrics["recipe"]
    title = (
        f"{metrics['model']}: test scores of the best on dev of {recipe['count']} "
        f"{recipe['family']} probes, over {metrics['seeds']} seed(s)"
    )
    return "\n".join([title, *lines])


def _over_seeds(rows: Sequence[Row]) -> Row:
    """Each measure's mean, and its standard deviation as `<measure>_std`: null for one seed."""
    merged = {key: value for key, value in rows[0].items() if key in _SETTINGS}
    for key in rows[0]:
        if key not in (*_SETTINGS, "seed"):
            values = [row[key] for row in rows]
            merged[key] = fmean(values)
            merged[f"{key}_std"] = stdev(values) if len(values) > 1 else None
    return merged
