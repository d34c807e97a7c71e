"""One self-contained HTML page for one run or many."""

from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from data_prep import Screen
from data_prep.drawing import GREEN, RED, Mark, svg
from data_prep.io.files import write_text
from data_prep.readers.screen_json import from_json
from data_prep.screen import REASONING_TYPES
from grounding.runs.folder import MISTAKES, read_rows
from grounding.runs.report.curves import plot_curves
from grounding.runs.report.groups import COLUMNS, accuracy_groups, by_recipe, read_runs
from grounding.runs.report.html import MoreSections, no_sections, render

_KINDS = (*REASONING_TYPES, "untyped")


class _Mistake(NamedTuple):
    command: str
    reasoning: str
    chosen: str
    meant: str
    probability: float
    screen: Screen
    drawing: str


def write_report(
    folders: Sequence[Path],
    path: Path,
    comparisons: Mapping[str, bytes] | None = None,
    more: MoreSections = no_sections,
) -> None:
    """Write the page for the runs in `folders`.

    `comparisons` are named PNG plots over all the probing runs, shown in place of each one's own.
    """
    runs = read_runs(folders)
    groups = by_recipe(runs)
    legend, curves = plot_curves(groups)
    plots = dict(comparisons or {})
    for run in runs:
        if not (comparisons and "probes" in run.metrics):
            for png in sorted(run.folder.glob("*.png")):
                plots[png.stem if len(runs) == 1 else f"{run.name}: {png.stem}"] = png.read_bytes()
    # A page with the mistakes of every seed would grow without showing more.
    galleries = [(g, list(read_rows(g.runs[0].folder / MISTAKES, _mistake))) for g in groups]
    counts = Counter(mistake.reasoning for _, mistakes in galleries for mistake in mistakes)
    here = files("grounding.runs.report")
    page = render(
        here / "page.html",
        style=(here / "page.css").read_text(encoding="utf-8"),
        runs=runs,
        columns=COLUMNS,
        results=accuracy_groups(runs),
        sections=more(runs),
        probes=[(run, run.metrics["best"]) for run in runs if run.metrics.get("best")],
        findings=[run for run in runs if run.metrics.get("findings")],
        legend=legend,
        curves={name: _data_url("svg+xml", picture) for name, picture in curves.items()},
        plots={name: _data_url("png", picture) for name, picture in plots.items()},
        galleries=[(group, mistakes) for group, mistakes in galleries if mistakes],
        kinds={kind: counts[kind] for kind in _KINDS if counts[kind]},
        colours={"chosen": RED, "meant": GREEN},
    )
    write_text(path, page.encode("utf-8", "replace").decode("utf-8"))


def _data_url(kind: str, picture: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"


def _mistake(row: Mapping[str, Any]) -> _Mistake:
    screen = from_json(row["screen"])
    chosen = [] if row["predicted"] is None else [row["predicted"]]
    marks = [Mark(target, "true", GREEN) for target in row["targets"]]
    marks += [Mark(index, "predicted", RED) for index in chosen]

    def names(indices: Sequence[int]) -> str:
        elements = [screen.elements[index] for index in indices]
        return ", ".join(f"“{e.text}”" if e.text else f"({e.role})" for e in elements)

    return _Mistake(
        command=row["command"],
        reasoning=row["reasoning"] if row["reasoning"] in _KINDS else "untyped",
        chosen=names(chosen) or "nothing",
        meant=names(row["targets"]) or "not on the screen",
        probability=float(row["probability"]),
        screen=screen,
        drawing=svg(screen, marks),
    )
