"""Score a model on the recorded pages of real web applications. No browser is needed.

python -m benchmarks.web.score [--checkpoint C] [--split dev|test] [--mistakes]
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchmarks.web.files import KINDS, SPLITS, read_commands, read_recording
from data_prep import Screen, UigroundError
from data_prep.readers.screen_json import from_json
from grounding.evaluation.scoring import wilson
from grounding.grounder import MIN_PROBABILITY, Grounder, Match


@dataclass(frozen=True)
class Case:
    page: str
    kind: str
    command: str
    screen: Screen
    targets: tuple[int, ...]
    """Empty when the command is absent, and when the reader lost its target."""


@dataclass(frozen=True)
class Answer:
    case: Case
    best: Match

    @property
    def right(self) -> bool:
        return self.best.index in self.case.targets

    def accepted(self, min_probability: float) -> bool:
        return self.best.probability >= min_probability


Counts = dict[str, dict[str, tuple[int, int]]]


def load_cases(split: str) -> list[Case]:
    recording = read_recording()
    screens = {page: from_json(screen) for page, screen in recording["screens"].items()}
    return [
        Case(row["page"], row["kind"], row["command"], screens[row["page"]], tuple(targets))
        for row, targets in zip(read_commands(split), recording["targets"][split], strict=True)
    ]


def answer(grounder: Grounder, cases: Sequence[Case]) -> list[Answer]:
    return [Answer(case, grounder.rank(case.command, case.screen, top=1)[0]) for case in cases]


def tally(answers: Sequence[Answer], min_probability: float = MIN_PROBABILITY) -> Counts:
    """(successes, commands) by kind and by measure. `present` is every kind but `absent`."""
    counts: Counts = {}
    present = KINDS[:-1]
    for name, kinds in [*((kind, [kind]) for kind in present), ("present", present)]:
        if group := [a for a in answers if a.case.kind in kinds]:
            right = [a for a in group if a.right]
            accepted = sum(a.accepted(min_probability) for a in right)
            counts[name] = {"right": (len(right), len(group)), "accepted": (accepted, len(group))}
    if absent := [a for a in answers if a.case.kind == "absent"]:
        refused = sum(not a.accepted(min_probability) for a in absent)
        counts["absent"] = {"refused": (refused, len(absent))}
    return counts


def score(
    grounder: Grounder, split: str = "dev", min_probability: float = MIN_PROBABILITY
) -> Counts:
    return tally(answer(grounder, load_cases(split)), min_probability)


def table(counts: Counts) -> str:
    headings = {"right": "right", "accepted": "right and accepted", "refused": "refused"}
    rows = [["", *headings.values()]]
    for kind, measures in counts.items():
        rows.append([kind, *(_share(*measures[m]) if m in measures else "" for m in headings)])
    return "\n".join(
        (f"{kind:<11}" + "".join(f"{cell:<30}" for cell in cells)).rstrip() for kind, *cells in rows
    )


def _share(successes: int, count: int) -> str:
    low, high = wilson(successes, count)
    return f"{successes}/{count} {successes / count:.1%} ({100 * low:.1f}-{100 * high:.1f})"


def mistakes(answers: Sequence[Answer], min_probability: float) -> Iterator[str]:
    for a in answers:
        case, best, accepted = a.case, a.best, a.accepted(min_probability)
        if case.kind == "absent":
            fault = "not refused" if accepted else ""
        elif a.right:
            fault = "" if accepted else "right but refused"
        elif case.targets:
            wanted = case.screen.elements[case.targets[0]]
            fault = f"wanted {case.targets[0]} {wanted.role} {wanted.text[:50]!r}"
        else:
            fault = "the reader lost the target"
        if fault:
            got = f"{best.index} {best.role} {best.text[:50]!r} at {best.probability:.2f}"
            yield f"{case.page} {case.kind} {case.command!r}: got {got}; {fault}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--checkpoint", default="pretrained")
    parser.add_argument("--split", choices=SPLITS, default="dev")
    parser.add_argument("--min-probability", type=float, default=MIN_PROBABILITY)
    parser.add_argument("--mistakes", action="store_true", help="list them (dev only)")
    args = parser.parse_args(arguments)
    if args.mistakes and args.split == "test":
        parser.error("the test split is sealed: --mistakes is for dev")
    if not 0 <= args.min_probability <= 1:
        parser.error("--min-probability must lie between 0 and 1")
    answers = answer(Grounder.load(args.checkpoint), load_cases(args.split))
    if args.mistakes:
        print(*mistakes(answers, args.min_probability), "", sep="\n")
    print(f"{args.checkpoint} on {args.split}, min_probability={args.min_probability}")
    print(table(tally(answers, args.min_probability)))


if __name__ == "__main__":
    try:
        main()
    except UigroundError as error:
        sys.exit(f"error: {error}")
