"""Histories that match the annotation: the only ones that the annotation reward pays for."""

from grounding.mapper.documents import Annotated
from grounding.mapper.envs.contract import KeyedCommand, State
from grounding.mapper.rules.actions import Row
from grounding.mapper.rules.features import Choices, Position
from grounding.mapper.rules.mentions import mentions
from grounding.mapper.rules.text import read_sentences


class Teacher:
    """Leaves the policy only the actions that give the next annotated command.

    A history drawn freely would hardly ever match, and one that does not has no gradient.
    Commands are annotated without their words, so a command waits for the first sentence that
    has its label, and takes words where it can.
    """

    def __init__(self, answer: Annotated) -> None:
        self._answer, self._sentences = answer, read_sentences(answer.document.text)
        self._given = 0

    @property
    def finished(self) -> bool:
        return self._given == len(self._answer.steps)

    def allowed(self, choices: Choices, state: State, at: Position) -> list[int]:
        null = [len(choices.rows)]
        if self.finished:
            return null
        step = self._answer.steps[self._given]
        index = state.find(step.key)
        fitting = [
            i
            for i, row in enumerate(choices.rows)
            if row.widget == index
            and KeyedCommand(row.verb, step.key, row.value.text if row.value else "") == step
        ]
        if index is None or not fitting:
            return null
        rows = choices.rows
        worded = [i for i in fitting if (m := rows[i].mention) and (m.whole or not m.spelling)]
        label, high_level = state.elements[index].text, self._given < self._answer.high_level
        if high_level and self._given + 1 < self._answer.high_level:
            worded = [i for i in worded if rows[i].gain > 0 and rows[i].words.bit_count() < 5]
        named_here = any(self._named(rows[i], at) for i in worded)
        if not (high_level or named_here) and self._named_later(label, at.sentence):
            return null
        return worded or [i for i in fitting if not rows[i].mention] or fitting

    def took(self, choices: Choices, choice: int) -> None:
        self._given += choice < len(choices.rows)

    def _named(self, row: Row, at: Position) -> bool:
        assert row.mention
        first = self._sentences[at.sentence].words[row.mention.start]
        return first.capital or first.quoted

    def _named_later(self, label: str, sentence: int) -> bool:
        return any(
            mention.whole and mention.coverage >= 0.5
            for later in self._sentences[sentence + 1 :]
            for mention in mentions(later, label)
        )
