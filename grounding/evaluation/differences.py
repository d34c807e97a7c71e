"""Paired differences between runs that scored the same commands."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from grounding.evaluation.comparison import (
    Answer,
    Answers,
    Disagreement,
    differences,
    disagreements,
    read_answers,
)
from grounding.evaluation.paired import cells
from grounding.runs.report.groups import COLUMNS, Run, accuracy_groups, aligned

LISTED = 20
NOTE = (
    "An interval is a 95% paired interval from resampling screens. It does not cover training"
    " again with another seed."
)


class Comparison(NamedTuple):
    """Run `a` minus run `b`."""

    a: Run
    b: Run
    figures: list[tuple[str, str]]
    """For each of `COLUMNS`, the difference and its interval."""
    disagreements: list[Disagreement]

    @property
    def tally(self) -> str:
        only_a = sum(row.a.correct for row in self.disagreements)
        return f"Only A is right on {only_a:,}, and only B on {len(self.disagreements) - only_a:,}."

    def rows(self, limit: int = LISTED) -> list[list[str]]:
        """A heading and a seeded sample, since the first disagreements share a few screens."""
        count = len(self.disagreements)
        chosen = sorted(Random(0).sample(range(count), min(limit, count)))
        rows = [["right", "type", "screen", "A chose", "B chose", "command"]]
        for question, a, b in (self.disagreements[index] for index in chosen):
            about = ["A" if a.correct else "B", question.reasoning or "untyped", question.screen]
            rows.append([*map(str, about), _choice(a), _choice(b), str(question.command)])
        return rows


def comparisons(runs: Sequence[Run]) -> list[Comparison]:
    """The first run of each row of results, minus the first row's that has the same commands."""
    groups = accuracy_groups(runs)
    baselines: list[tuple[Run, Answers]] = []
    found = []
    for run in (group.runs[0] for group in groups if len(groups) > 1):
        if not (a := read_answers(run.folder)):
            continue
        for baseline, b in baselines:
            if a.keys() == b.keys():
                figures = differences(a, b)
                columns = [cells(figures, name) for name in COLUMNS]
                found.append(Comparison(run, baseline, columns, disagreements(a, b)))
                break
        else:
            baselines.append((run, a))
    return found


def differences_table(runs: Sequence[Run]) -> str:
    """For the terminal; empty when no two rows of results are of the same commands."""
    rows = [["A minus B, in points", *COLUMNS]]
    for a, b, figures, _ in comparisons(runs):
        points, intervals = zip(*figures, strict=True)
        rows += [[f"{a.name} minus {b.name}", *points], ["  95% interval", *intervals]]
    return f"\n{aligned(rows, 1)}\n{NOTE}" if len(rows) > 1 else ""


def _choice(answer: Answer) -> str:
    if answer.predicted is None:
        return "nothing"
    return f"{answer.predicted}: {answer.text!s:.30}" if answer.text else str(answer.predicted)
