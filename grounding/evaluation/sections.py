"""What a report shows of interventions, and of the differences between runs."""

from collections.abc import Sequence
from importlib.resources import files

from data_prep import UigroundError
from grounding.evaluation.differences import NOTE, comparisons
from grounding.evaluation.effects import Effect, effect_of
from grounding.runs.folder import METRICS
from grounding.runs.report.groups import COLUMNS, Run
from grounding.runs.report.html import Sections, render


def evaluation_sections(runs: Sequence[Run]) -> Sections:
    html = render(
        files("grounding.evaluation") / "sections.html",
        columns=COLUMNS,
        differences=comparisons(runs),
        interval_note=NOTE,
        effects=[(run, _effect(run)) for run in runs if "intervention" in run.metrics],
    )
    return Sections(html)


def _effect(run: Run) -> Effect:
    try:
        return effect_of(run.metrics)
    except (KeyError, TypeError, ValueError, AttributeError) as error:
        raise UigroundError(f"{run.folder / METRICS} is damaged") from error
