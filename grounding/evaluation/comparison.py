"""Two stored evaluations of the same commands, side by side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from data_prep import UigroundError
from grounding.evaluation.paired import Gain, paired_differences
from grounding.runs.folder import read_rows

PREDICTIONS = "predictions.jsonl"


class Question(NamedTuple):
    """A command, as far as a run's files tell it from others."""

    screen: str
    command: str
    targets: tuple[int, ...]
    reasoning: str | None
    repeat: int = 0
    """How often the same has come before."""


class Answer(NamedTuple):
    predicted: int | None
    text: str | None
    """The chosen element's, which older runs did not keep."""
    correct: bool


Answers = Mapping[Question, Answer]


class Disagreement(NamedTuple):
    """A command that exactly one of two evaluations has right."""

    question: Question
    a: Answer
    b: Answer


def read_answers(folder: Path) -> Answers:
    """Empty for a run that scored no commands on screens, such as a step extractor's."""
    answers = {}
    seen: Counter[Question] = Counter()
    for question, answer in filter(None, read_rows(folder / PREDICTIONS, _read_line)):
        answers[question._replace(repeat=seen[question])] = answer
        seen[question] += 1
    return answers


def require_same(names: Sequence[object], a: Answers, b: Answers) -> None:
    if a.keys() == b.keys():
        return
    shared = len(a.keys() & b.keys())
    name, own, other = (names[0], a, b) if shared < len(a) else (names[1], b, a)
    lone = next(question for question in own if question not in other)
    if any(question[:2] == lone[:2] and question.repeat == lone.repeat for question in other):
        example = f"they give {lone.command!r} on screen {lone.screen} another target or type"
    else:
        example = f"only {name} has {lone.command!r} on screen {lone.screen}"
    raise UigroundError(
        f"{names[0]} and {names[1]} did not score the same commands: they have {len(a):,} and"
        f" {len(b):,}, and share {shared:,}; {example}. Evaluate both with the same dataset=,"
        " split= and limit=, and with a limit, the same seed="
    )


def differences(a: Answers, b: Answers) -> dict[str, dict[str, Any]]:
    """`paired_differences` of A minus B, with `accuracy_a` and `accuracy_b`."""
    found = paired_differences(
        [Gain(q.screen, q.reasoning, a[q].correct - b[q].correct) for q in a]
    )
    for name, figures in found.items():
        for key, answers in (("accuracy_a", a), ("accuracy_b", b)):
            right = sum(x.correct for q, x in answers.items() if name in ("all", q.reasoning))
            figures[key] = right / figures["count"]
    return found


def disagreements(a: Answers, b: Answers) -> list[Disagreement]:
    return [Disagreement(q, a[q], b[q]) for q in a if a[q].correct != b[q].correct]


def _read_line(row: Mapping[str, Any]) -> tuple[Question, Answer] | None:
    if "instruction" in row:
        return None
    question = Question(row["screen"], row["command"], tuple(row["targets"]), row["reasoning"])
    if type(row["correct"]) is not bool:
        raise TypeError("correct")
    hash(question)
    return question, Answer(row["predicted"], row.get("predicted_text"), row["correct"])
