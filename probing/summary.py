"""A study's results over seeds, as `metrics.json` and as a table for the terminal."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from itertools import accumulate
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from data_prep import Example
from data_prep.io.files import write_json
from data_prep.io.tables import write_csv
from grounding.runs.folder import METRICS
from grounding.runs.report.groups import aligned
from probing.material import Material
from probing.plots import plot_runs
from probing.probes.trained import save_probes
from probing.rows import Row, best_on_dev, dev_score, filled, group, score_name
from probing.study import Results, Study

_SETTINGS = ("task", "layer", "probe", "parameters", "width", "penalty", "dropout")


def summarise(material: Material, study: Study, results: Results) -> dict[str, Any]:
    """`probes` has every probe; `best` has, per task and layer, the one that is best on dev."""
    probes = [
        _over_seeds(rows) for rows in group(results.probes, "task", "layer", "probe").values()
    ]
    areas = [
        {"task": task, "layer": layer, "seed": seed, "frontier_area": frontier_area(rows)}
        for (task, layer, seed), rows in group(results.probes, "task", "layer", "seed").items()
    ]
    best = {key: dict(best_on_dev(rows)) for key, rows in group(probes, "task", "layer").items()}
    for measured in (areas, results.codes, results.gains):
        for key, rows in group(measured, "task", "layer").items():
            best[key] |= _over_seeds(rows)
    # Accuracy and R² are on different scales, so one figure never mixes them.
    alike = [row for row in best.values() if "accuracy" in row] or best.values()
    peaks = [best_on_dev(layers) for layers in group(alike, "task").values()]
    return {
        "model": material.label,
        "vectors": material.fingerprint,
        "recipe": asdict(study.recipe),
        "seeds": study.seeds,
        "screens": int(material.screens.max()) + 1,
        "tasks": {
            task: {"rows": int(labels.kept.sum()), "balance": labels.balance}
            for task, labels in material.tasks.items()
        },
        "dev_score": fmean(map(dev_score, peaks)),
        "frontier_area": fmean(row["frontier_area"] for row in peaks),
        "best": list(best.values()),
        "probes": probes,
    }


def frontier_area(rows: Sequence[Row]) -> float:
    """The area under the accuracy-complexity frontier (after Pimentel et al., 2020).

    At each grade of complexity, the frontier is the test score of the best on dev among the
    probes that are no more complex, and at least that of a constant guess. The recipe's grades
    share an axis from 0 to 1 equally.
    """
    grades: dict[float, list[Row]] = {}
    for row in rows:
        grades.setdefault(row["width"] if "width" in row else -row["penalty"], []).append(row)
    leaders = (best_on_dev(grades[grade]) for grade in sorted(grades))
    frontier = accumulate(leaders, lambda simpler, row: best_on_dev([simpler, row]))
    return fmean(max(row[score_name(row)], row.get("majority", 0)) for row in frontier)


def save(metrics: Mapping[str, Any], results: Results, folder: Path) -> list[Path]:
    """Write a study's files, and return those that are plots."""
    rows = [{"model": metrics["model"]} | row for row in results.probes]
    write_csv(folder / "probes.csv", filled(rows))
    save_probes(results.chosen, folder)
    write_json(folder / METRICS, metrics)
    return plot_runs({folder.name: metrics}, folder)


def write_rows(path: Path, examples: Sequence[Example], material: Material) -> None:
    """What each row of vectors stands for, with its labels, by the numbers that predictions use."""
    rows: list[Row] = [
        {"screen": screen.id, "command": command.text, "element": index, "text": element.text}
        for screen, command in examples
        for index, element in enumerate(screen.elements)
    ]
    for task, labels in material.tasks.items():
        for row, value, kept in zip(rows, labels.values.tolist(), labels.kept, strict=True):
            row[task] = None if not kept else labels.classes[value] if labels.classes else value
    write_csv(path, [{"row": number} | row for number, row in enumerate(rows)])


def table(metrics: Mapping[str, Any]) -> str:
    recipe = metrics["recipe"]
    lines = [
        f"{metrics['model']}: test scores of the best on dev of {recipe['count']} "
        f"{recipe['family']} probes, over {metrics['seeds']} seed(s)"
    ]
    for name in ("accuracy", "r2"):
        own = [_cells(b, metrics["tasks"][b["task"]]) for b in metrics["best"] if name in b]
        if own:
            rows = [list(own[0]), *(list(cells.values()) for cells in own)]
            lines += map(str.rstrip, aligned(rows, names=len(rows[0])).splitlines())
    lines.append(f"area under the frontier: {100 * metrics['frontier_area']:.1f}%")
    return "\n".join(lines)


def _cells(best: Row, task: Mapping[str, Any]) -> dict[str, str]:
    """By column title. A measure that was not taken has no column."""

    def shown(key: str, form: str, factor: int = 1) -> str:
        return "" if best.get(key) is None else format(factor * best[key], form)

    name = score_name(best)
    shares = sorted(task["balance"].items(), key=lambda item: -item[1])
    balance = [f"{label} {100 * share:.0f}" for label, share in shares[:4]]
    scores = (shown(name, ".1f", 100), shown(f"{name}_std", ".1f", 100))
    cells = {
        "task": best["task"],
        "layer": str(best["layer"]),
        "rows": str(task["rows"]),
        "parameters": str(best["parameters"]),
        f"{name} %": " +/- ".join(filter(None, scores)),
        "majority %": shown("majority", ".1f", 100),
        "over text": shown("text_gain", "+.1f", 100),
        "area %": shown("frontier_area", ".1f", 100),
        "selectivity": shown("selectivity", ".3f"),
        "permuted": shown("permuted_selectivity", ".3f"),
        "compression": shown("compression", ".2f"),
        "balance %": ", ".join(balance + ["..."] * (len(shares) > 4)),
    }
    return {title: cell for title, cell in cells.items() if cell or title == "task"}


def _over_seeds(rows: Sequence[Row]) -> Row:
    """Each measure's mean, and its standard deviation as `<measure>_std`: null for one seed."""
    merged = {key: value for key, value in rows[0].items() if key in _SETTINGS}
    for key in rows[0]:
        if key not in (*_SETTINGS, "seed"):
            values = [row[key] for row in rows]
            merged[key] = fmean(values)
            merged[f"{key}_std"] = stdev(values) if len(values) > 1 else None
    return merged
