"""High-level instructions, put as the low-level steps that the mapper took for them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from data_prep.io.files import write_text
from grounding.mapper.documents import Document
from grounding.mapper.envs.contract import KeyedCommand
from grounding.mapper.mapper import Action
from grounding.mapper.rules.text import read_sentences


class Paraphrase(NamedTuple):
    document: str
    """Its id."""
    instruction: str
    steps: tuple[str, ...]
    attested: bool = True
    """Whether other documents gave the words of every step, as the paper requires. If not, some
    are just the command and its label."""


def paraphrases(followed: Mapping[Document, Sequence[Action]]) -> list[Paraphrase]:
    """One for each sentence that took a command which it does not mention."""
    sentences = []
    wordings: dict[tuple[str, KeyedCommand], Counter[tuple[str, str]]] = defaultdict(Counter)
    for document, actions in followed.items():
        for _, group in groupby(actions, key=lambda action: action.sentence):
            steps = list(group)
            if not all(action.words for action in steps):
                if any(action.words for action in steps):
                    sentences.append((document, steps))
                continue
            for action in steps:
                wordings[document.app, action.step][document.id, _wording(action)] += 1

    found = []
    for document, steps in sentences:
        borrowed = []
        for action in steps:
            others = Counter(w for d, w in wordings[document.app, action.step] if d != document.id)
            borrowed.append(others.most_common(1)[0][0] if others else None)
        said = tuple(words or _plain(a) for words, a in zip(borrowed, steps, strict=True))
        found.append(Paraphrase(document.id, steps[0].sentence_text, said, all(borrowed)))
    return found


def write_paraphrases(path: Path, found: Sequence[Paraphrase]) -> None:
    blocks = [
        f"{p.instruction}  [{p.document}{'' if p.attested else '; partly from labels'}]\n"
        + "".join(f"  - {step}\n" for step in p.steps)
        for p in found
    ]
    write_text(path, "\n".join(blocks))


def _wording(action: Action) -> str:
    """The action's words after the imperative that governs them."""
    sentence = read_sentences(action.sentence_text)[0]
    start = sentence.text.find(action.words)
    verb = next((word.verb for word in sentence.words if word.start == start), "")
    if action.step.text or verb in ("", "right", "double", "go", "bring"):
        return _plain(action)
    return f"{verb} {action.words}"


def _plain(action: Action) -> str:
    typed = f' "{action.step.text}"' if action.step.text else ""
    return f"{action.step.verb} {action.label.rstrip('.…:')}{typed}"
