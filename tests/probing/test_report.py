import json
import re

import numpy as np
import pytest
from matplotlib.axes import Axes

from grounding.cli import probe
from grounding.cli.hydra.launch import launch
from grounding.cli.report import report
from grounding.runs.report import curves


def probe_table(page):
    section = page.read_text().partition('<section id="probes">')[2].partition("</section>")[0]
    titles, *rows = (
        [re.sub("<.*?>", "", cell) for cell in re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row)]
        for row in section.split("<tr>")[1:]
    )
    return [dict(zip(reversed(titles), reversed(row), strict=False)) for row in rows]


def test_the_report_shows_each_measure_that_a_run_has(tiny_run, small_dataset, tmp_path):
    run = tmp_path / "run"
    options = [f"checkpoint={tiny_run}", f"dataset={small_dataset}", f"out={run}", "cache=false"]
    options += ["tasks=[AT1,distance]", "pooling=mean", "probe.count=2", "probe.epochs=1"]
    launch("probe", probe.job, [*options, "seeds=2", "logger=none"])
    metrics = json.loads((run / "metrics.json").read_text())
    (classes, numbers), (first, second) = metrics["best"], probe_table(run / "report.html")
    assert first["Permuted selectivity"] == f"{classes['permuted_selectivity']:.3f}"
    assert first["Compression"] == f"{classes['compression']:.2f}"
    assert first["Gain over text"] == f"{100 * classes['text_gain']:+.1f}"
    assert f"area {100 * metrics['frontier_area']:.1f}" in first["Model"]
    assert second["Accuracy"].startswith(f"R² {100 * numbers['r2']:.1f} ± ")
    assert second["Compression"] == second["Majority"] == ""

    # Runs of the first release have none of these keys.
    new = ("text_", "frontier_", "dev_score", "standardise", "pooling")
    old = json.loads(
        json.dumps(metrics),
        object_hook=lambda own: {k: v for k, v in own.items() if not k.startswith(new)},
    )
    for key in ("best", "probes"):
        old[key] = [row for row in old[key] if row["task"] == "AT1"]
    (run / "metrics.json").write_text(json.dumps(old))
    report([run], tmp_path / "old.html")
    (row,) = probe_table(tmp_path / "old.html")
    assert (row["Compression"], row["Area"]) == (first["Compression"], "")


def test_a_long_loss_curve_is_smoothed_over_its_raw_values(monkeypatch):
    drawn = []
    monkeypatch.setattr(Axes, "plot", lambda axes, steps, values, **style: drawn.append(values))
    trend = np.exp(-np.arange(400) / 80)
    noisy = (trend + 0.2 * (-1) ** np.arange(400)).tolist()
    line = curves.Line("run", "#000", "solid")
    curves._plot([(line, list(range(400)), noisy), (line, [1, 2, 3], [3, 1, 2])], noisy=True)
    raw, smooth, short = drawn
    assert (raw, short) == (noisy, [3, 1, 2])
    assert smooth[5:] == pytest.approx(trend[5:], abs=0.025)
