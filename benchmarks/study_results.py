"""The study's results as the tables of docs/study.md."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from markdown_tables import table
from study_collect import COLUMNS
from study_tasks import NINTH

from grounding.evaluation.paired import cells
from grounding.evaluation.scoring import wilson
from probing.tasks import TASKS

PAPER = {
    "bert": (99.54, 67.07, 55.69, 77.92),
    "roberta": (99.53, 68.03, 56.47, 77.98),
    "layoutlm": (98.40, 90.80, 60.53, 77.51),
    "seq2act": (96.75, 65.89, 31.75, 73.78),
}
"""Table 2 of Rozanova et al. 2021, on RicoSCA's test split."""
_TASK_TITLES = {NINTH: "Ninth"} | {task: task for task in TASKS}


def tables(results: Mapping[str, Any]) -> dict[str, str]:
    models, types = results["models"], ["Ext", "Abs", "Rel", "All"]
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
            ["Model", f"RefExp, sealed ({first['refexp']['all'][1]})"],
            ([f"`{name}`", _cell(*run["refexp"]["all"])] for name, run in models.items()),
        ),
        "curves": table(
            ["Model", "Steps", "Kept", "Loss by quarter", "Dev Abs", "Dev Rel", "Dev All"],
            ([f"`{name}`", *_curve_cells(run)] for name, run in models.items()),
        ),
        "probes": _probe_table(results["probes"]),
    }
    for name in ("shuffle_boxes", "blank_text"):
        rows = ([f"`{model}`", *_changes(run[name])] for model, run in models.items())
        made[name] = table([f"With `{name}`", *types], rows)
    if rivals := results["differences"]:
        rows = ([f"`{own['a']}` − `{own['b']}`", *_changes(own["types"])] for own in rivals)
        made["differences"] = table(["Difference", *types], rows)
    if results["layers"]:
        made |= {"layers": _layer_table(results["layers"]), "erasure": _erasure_table(models)}
    if rivals := results["probe_differences"]:
        made["probe_differences"] = table(
            ["Difference", *_TASK_TITLES.values()],
            (
                [" − ".join(sides), *_changes(own["tasks"], list(_TASK_TITLES))]
                for own in rivals
                for sides in [[f"{_label(name)}, {at}" for name, at in (own["a"], own["b"])]]
            ),
        )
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
    rows += [[_label(name), *(cell(own[task]) for task in TASKS)] for name, own in probes.items()]
    titles = ["AT1 top/bottom", "AT2 left/right", "AT3 above/below target", "AT4 left/right of it"]
    return table(["Accuracy ± spread over seeds / selectivity", *titles], rows)


def _layer_table(layers: Mapping[str, Any]) -> str:
    def cell(curves: Mapping[str, Sequence[float]]) -> str:
        dev, accuracy = curves["dev_accuracy"], curves["accuracy"]
        best = dev.index(max(dev))
        return f"{100 * accuracy[best]:.1f} at {best} / {100 * accuracy[-1]:.1f}"

    first = next(iter(layers.values()))
    rows = [["Majority class", *(f"{100 * first[t]['majority'][0]:.1f}" for t in _TASK_TITLES)]]
    rows += [[_label(name), *(cell(own[t]) for t in _TASK_TITLES)] for name, own in layers.items()]
    return table(["Best layer / last layer", *_TASK_TITLES.values()], rows)


def _erasure_table(models: Mapping[str, Any]) -> str:
    def rows() -> Iterator[list[str]]:
        for model, run in models.items():
            for name in ("absolute", "relative") * bool(run["erase"]):
                verdicts: dict[str, list[int]] = {}
                for own in run["erase"]:
                    verdicts.setdefault(own["verdict"][name], []).append(own["layer"])
                worst = min(run["erase"], key=lambda own: own["change"][name][0])
                falls = [
                    "{:+z.1f} ({:+z.1f} to {:+z.1f})".format(*(100 * x for x in worst[key][name]))
                    for key in ("change", "beyond_control")
                ]
                said = "; ".join(f"{word}: {_runs(own)}" for word, own in verdicts.items())
                yield [f"`{model}`", name, str(worst["layer"]), *falls, said]

    titles = ["Model", "Commands", "Worst layer", "Change there", "Against the control"]
    return table([*titles, "Verdicts, by layer"], rows())


def _runs(numbers: Sequence[int]) -> str:
    """Such as "0–3, 7"."""
    firsts = [n for n in numbers if n - 1 not in numbers]
    lasts = [n for n in numbers if n + 1 not in numbers]
    return ", ".join(f"{a}–{b}" if a < b else str(a) for a, b in zip(firsts, lasts, strict=True))


def _label(name: str) -> str:
    model, _, untuned = name.partition("-")
    return f"`{model}`" + " untuned" * bool(untuned)


def _changes(differences: Mapping[str, Any], names: Sequence[str] = COLUMNS) -> list[str]:
    return ["{} ({})".format(*cells(differences, name)) for name in names]


def _curve_cells(run: Mapping[str, Any]) -> list[str]:
    losses = " → ".join(f"{loss:.2f}" for loss in run["loss_by_quarter"])
    keys = [f"dev/{name}" for name in ("absolute", "relative", "accuracy")]
    dev = [", ".join(f"{100 * row[k]:.0f}" for row in run["dev"] if k in row) for k in keys]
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
