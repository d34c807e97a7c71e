"""The paper's Figure 4 and the layer-by-layer plot, for one run or many."""

import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean
from textwrap import fill
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from data_prep.io.files import atomic
from probing.rows import Row, best_on_dev, group, score_name
from probing.tasks import TASKS

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 9,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.grid": True,
    "grid.alpha": 0.25,
}
_MEASURES = {
    "accuracy": "test accuracy",
    "selectivity": "selectivity (nats)",
    "permuted_selectivity": "against permuted labels (nats)",
}
_COMPLEXITY = {"mlp": ("parameters", "parameters"), "linear": ("norm", "nuclear norm")}
_RANGE = ("count", "min_width", "max_width")
_MARKERS = "os^Dv<>PX*"


@dataclass
class _Line:
    """One model under one recipe. Runs that differ only in layers or complexity range join up."""

    name: str
    run: str
    family: str
    probes: list[Row] = field(default_factory=list)
    colour: str = ""
    marker: str = ""


def plot_runs(runs: Mapping[str, Mapping[str, Any]], folder: Path) -> list[Path]:
    """Draw probing runs, given as {name: metrics}, with a line per model; return the PNG files.

    `complexity.png` is Figure 4, at each model's deepest probed layer (`complexity-linear.png`
    for linear probes). `layers.png` is drawn when some model was probed at several layers.
    """
    lines = _lines(runs)
    figures = {}
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        for family, name in (("mlp", "complexity.png"), ("linear", "complexity-linear.png")):
            if own := [line for line in lines if line.family == family]:
                figures[folder / name] = _complexity_figure(own, *_COMPLEXITY[family])
        if any(len({row["layer"] for row in line.probes}) > 1 for line in lines):
            figures[folder / "layers.png"] = _layer_figure(lines)
        for path, figure in figures.items():
            with atomic(path) as partial:
                figure.savefig(partial, format="png", dpi=110)
    return list(figures)


def _lines(runs: Mapping[str, Mapping[str, Any]]) -> list[_Line]:
    lines: dict[tuple[Any, ...], _Line] = {}
    for run, metrics in runs.items():
        recipe = metrics["recipe"]
        key = (metrics["vectors"], *(value for name, value in recipe.items() if name not in _RANGE))
        line = lines.setdefault(key, _Line(metrics["model"], run, recipe["family"]))
        line.probes += metrics["probes"]
    names = Counter(line.name for line in lines.values())
    for number, line in enumerate(lines.values()):
        line.name += f" ({line.run})" if names[line.name] > 1 else ""
        line.colour = f"C{number % 10}"
        line.marker = _MARKERS[(number + number // 10) % len(_MARKERS)]
    return list(lines.values())


def _complexity_figure(lines: Sequence[_Line], axis: str, axis_name: str) -> Figure:
    deepest = [max(row["layer"] for row in line.probes) for line in lines]
    names = [
        f"{line.name}, layer {layer}" if layer else line.name
        for line, layer in zip(lines, deepest, strict=True)
    ]
    figure, panels = _grid(lines, names, axis_name)
    for (task, measure), panel in panels.items():
        for line, layer in zip(lines, deepest, strict=True):
            rows = [row for row in line.probes if (row["task"], row["layer"]) == (task, layer)]
            _draw(panel, line, rows, axis, measure)
        panel.locator_params(axis="x", nbins=5)
    return figure


def _layer_figure(lines: Sequence[_Line]) -> Figure:
    figure, panels = _grid(lines, [line.name for line in lines], "layer (best probe on dev)")
    for (task, measure), panel in panels.items():
        for line in lines:
            layers = group((row for row in line.probes if row["task"] == task), "layer")
            _draw(panel, line, list(map(best_on_dev, layers.values())), "layer", measure)
        panel.locator_params(axis="x", integer=True)
    return figure


def _grid(
    lines: Sequence[_Line], names: Sequence[str], axis_name: str
) -> tuple[Figure, dict[tuple[str, str], Axes]]:
    """A column per task, a row per measure, and the legend."""
    tasks = sorted({row["task"] for line in lines for row in line.probes})
    figure = Figure((max(6, 3.1 * len(tasks)), 7 + 0.15 * len(lines)), layout="constrained")
    axes = figure.subplots(len(_MEASURES), len(tasks), sharex="col", sharey="row", squeeze=False)
    panels = {}
    regressed = {row["task"] for line in lines for row in line.probes if "r2" in row}
    for column, task in enumerate(tasks):
        question = f": {TASKS[task].__name__.replace('_', ' ')}" if task in TASKS else ""
        question += " (R²)" * (task in regressed)
        axes[0, column].set_title(fill(task + question, 30, max_lines=2))
        axes[-1, column].set_xlabel(axis_name)
        for row, (measure, title) in enumerate(_MEASURES.items()):
            axes[row, 0].set_ylabel(title + " or R²" * (row == 0 and bool(regressed)))
            panels[task, measure] = axes[row, column]
    handles = [Line2D([], [], color=line.colour, marker=line.marker, ms=4) for line in lines]
    handles.append(Line2D([], [], color="grey", linestyle="--", linewidth=1))
    labels = [fill(name, 70, max_lines=2) for name in (*names, "majority class")]
    # About thirteen characters fit an inch, and a handle takes ten.
    columns = int(13 * figure.get_figwidth() / (min(70, max(map(len, labels))) + 10))
    figure.legend(handles, labels, loc="outside upper center", ncols=max(1, columns))
    return figure, panels


def _draw(panel: Axes, line: _Line, rows: Sequence[Row], axis: str, measure: str) -> None:
    """The mean of the probes at each position, in a band of one standard deviation over seeds."""
    if not rows:
        return
    measure = score_name(rows[0]) if measure == "accuracy" else measure
    groups = group(rows, axis).values()
    positions = [own[0][axis] for own in groups]
    means = np.array([fmean(row[measure] for row in own) for own in groups])
    spread = np.array([fmean(row[f"{measure}_std"] or 0 for row in own) for own in groups])
    panel.plot(positions, means, color=line.colour, marker=line.marker, ms=3, linewidth=1.3)
    panel.fill_between(
        positions, means - spread, means + spread, color=line.colour, alpha=0.15, lw=0
    )
    if measure == "accuracy":
        majority = fmean(row["majority"] for row in rows)
        panel.axhline(majority, color="grey", linestyle="--", linewidth=1)
    else:
        panel.axhline(0, color="grey", linewidth=0.6)
