"""`uiground compare`: the difference between two evaluations of the same commands."""

import argparse
import json
import logging
from pathlib import Path
from typing import Any

from data_prep import UigroundError
from grounding.cli.console import console
from grounding.cli.hydra.options import parse_flags
from grounding.evaluation.comparison import (
    PREDICTIONS,
    Answers,
    Disagreement,
    differences,
    disagreements,
    read_answers,
    require_same,
)
from grounding.evaluation.differences import LISTED, NOTE, Comparison
from grounding.evaluation.paired import cells
from grounding.runs.folder import find_runs
from grounding.runs.report.groups import COLUMNS, Run, aligned, read_runs

log = logging.getLogger(__name__)

EXAMPLE = """\
Example:
  uiground compare outputs/layoutlm-test outputs/bert-test"""


def compare(first: str, second: str, as_json: bool, listed: int) -> None:
    runs = read_runs([_one_run(first), _one_run(second)])
    a, b = map(_answers, runs)
    require_same([run.folder for run in runs], a, b)
    if len({run.record.get("data_fingerprint") for run in runs}) > 1:
        log.warning("the commands are the same, but the data sets differ, so the screens may too")
    for run in runs:
        if overlap := run.metrics.get("overlap"):
            log.warning("%s scored %s commands on screens that it trained on", run.folder, overlap)
    figures, disputed = differences(a, b), disagreements(a, b)
    if as_json:
        figures["all"]["disagreements"] = list(map(_as_json, disputed))
        print(json.dumps(figures, indent=2))
        return
    comparison = Comparison(runs[0], runs[1], [cells(figures, c) for c in COLUMNS], disputed)
    for letter, run in zip("AB", runs, strict=True):
        print(f"{letter}: {run.model} ({run.folder})")
    print(f"\n{_table(figures, comparison)}\n{NOTE}\n\n{comparison.tally}")
    if listed and disputed:
        rows = [list(map(_one_line, row)) for row in comparison.rows(listed)]
        print(*map(str.rstrip, aligned(rows, len(rows[0])).split("\n")), sep="\n")
        if listed < len(disputed):
            print(f"These are {listed} of {len(disputed):,}; --list N or --json gives more.")


def _one_run(path: str) -> Path:
    first, *others = find_runs([path])
    if others:
        raise UigroundError(f"{path} holds {len(others) + 1} runs; name one, such as {first}")
    return first


def _answers(run: Run) -> Answers:
    if not (answers := read_answers(run.folder)):
        raise UigroundError(
            f"{run.folder} has no predictions for commands on screens; compare takes finished runs"
            " of evaluate or train, of a model that finds elements"
        )
    if (count := run.metrics.get("count", {}).get("all", len(answers))) != len(answers):
        raise UigroundError(
            f"{run.folder / PREDICTIONS} has {len(answers):,} of the run's {count:,} commands;"
            " evaluate again"
        )
    return answers


def _table(figures: dict[str, dict[str, Any]], comparison: Comparison) -> str:
    def row(title: str, key: str, form: str, factor: int = 1) -> list[str]:
        values = (format(factor * figures[c][key], form) if c in figures else "-" for c in COLUMNS)
        return [title, *values]

    points, intervals = zip(*comparison.figures, strict=True)
    rows = [
        ["", *COLUMNS],
        row("A, accuracy %", "accuracy_a", ".1f", 100),
        row("B, accuracy %", "accuracy_b", ".1f", 100),
        ["A minus B", *points],
        ["95% interval", *intervals],
        row("commands", "count", ","),
        row("screens", "screens", ","),
    ]
    return aligned(rows, 1)


def _one_line(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _as_json(row: Disagreement) -> dict[str, Any]:
    question = row.question._asdict()
    del question["repeat"]
    return question | {"a": row.a._asdict(), "b": row.b._asdict()}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="uiground compare",
        description="Give the difference between two evaluations, and list where they disagree.",
        epilog=EXAMPLE,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("a", metavar="RUN_A", help="a run of evaluate, or of train for dev")
    parser.add_argument("b", metavar="RUN_B", help="the run that is subtracted from it")
    parser.add_argument("--json", action="store_true", help="print JSON, with every disagreement")
    parser.add_argument(
        "--list", type=int, default=LISTED, metavar="N", help=f"disagreements to show ({LISTED})"
    )
    with console():
        arguments = parse_flags(parser)
        if arguments.list < 0:
            raise UigroundError(f"--list {arguments.list} must be 0 or more")
        compare(arguments.a, arguments.b, arguments.json, arguments.list)


if __name__ == "__main__":
    main()
