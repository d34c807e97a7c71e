"""The spans of a sentence that could name a label."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from grounding.mapper.rules.text import FILLERS, HOLDERS, Sentence, bits, forms


class Mention(NamedTuple):
    """A longest run of words that a sentence shares with a label."""

    start: int
    stop: int
    words: int
    """What taking it uses up: its words, and the steps that must come before it."""
    matched: int = 0
    """How many of its words the label has."""
    coverage: float = 0.0
    """Their share of the label's words."""
    spelling: float = 0.0
    """One less the normalised edit distance."""
    leading: bool = False
    """Whether the label begins with them."""
    whole: bool = False
    """Whether the span is all of a name, unlike "Page" in "Page Style"."""
    in_path: bool = False


def mentions(sentence: Sentence, label: str) -> tuple[Mention, ...]:
    if label not in sentence.memo:
        sentence.memo[label] = tuple(_find(sentence, label))
    return sentence.memo[label]


def whole_sentence(sentence: Sentence, label: str) -> Mention:
    """The sentence as a description of what `label` does."""
    count, own = len(sentence.words), set(forms(label)) - FILLERS
    matched = len(own.intersection(word.form for word in sentence.words))
    return Mention(0, count, bits(0, count), matched, matched / max(len(own), 1))


def _find(sentence: Sentence, label: str) -> list[Mention]:
    own, words = forms(label), sentence.words
    # "Analysis of Variance (ANOVA)" is named in full without its brackets.
    length = len(forms(label.partition("(")[0])) or len(own)
    found: dict[tuple[int, int], Mention] = {}
    for start, offset, count in _runs(sentence, own):
        stop = start + count
        in_path = words[start].stepped or (stop < len(words) and words[stop].stepped)
        # Help goes out of date by a word: "More Options" is now "Other options".
        if count == len(own) - 1 and not in_path and words[stop - 1].form not in HOLDERS:
            if offset and start and words[start - 1].capital and not words[start].parted:
                start -= 1
            elif not offset and count > 1 and _continues(sentence, stop):
                stop += 1
        found.setdefault(
            (start, stop),
            Mention(
                start,
                stop,
                bits(start, stop) | _earlier_steps(sentence, start),
                count,
                min(count / length, 1.0),
                Levenshtein.normalized_similarity(
                    sentence.quote(start, stop), label.rstrip(".:… ")
                ),
                offset == 0,
                not (_continues(sentence, start) or _continues(sentence, stop)),
                in_path,
            ),
        )
    return list(found.values())


def _runs(sentence: Sentence, label: tuple[str, ...]) -> Iterator[tuple[int, int, int]]:
    """Where each shared run starts in the sentence and in the label, and its length."""
    words = sentence.words
    for start, word in enumerate(words):
        if word.form not in label:
            continue
        for offset in (i for i, form in enumerate(label) if form == word.form):
            if start and offset and words[start - 1].form == label[offset - 1] and not word.stepped:
                continue
            count = 1
            for later, form in zip(words[start + 1 :], label[offset + 1 :], strict=False):
                if later.form != form or later.stepped:
                    break
                count += 1
            if count == len(label) or not FILLERS.issuperset(label[offset : offset + count]):
                yield start, offset, count


def _continues(sentence: Sentence, index: int) -> bool:
    """Whether the word at `index` and the one before it belong to one name."""
    if not 0 < index < len(sentence.words) or sentence.words[index].parted:
        return False
    before, word = sentence.words[index - 1 : index + 1]
    joined = sentence.text[before.stop : word.start] in ("-", "/")
    joined = joined or "&" in (sentence.text[before.start], sentence.text[word.start])
    return (
        joined
        or _within_a_step(sentence, index)
        or (before.quoted and word.quoted)
        or (before.capital and word.capital)
    )


def _within_a_step(sentence: Sentence, index: int) -> bool:
    """Whether a word lies between two signs of a menu path, with no other punctuation."""
    earlier = [word for word in sentence.words[:index] if word.parted or word.is_verb][-1:]
    later = [word for word in sentence.words[index:] if word.parted or word.is_verb][:1]
    return sum(word.stepped for word in earlier + later) == 2


def _earlier_steps(sentence: Sentence, start: int) -> int:
    """The words of earlier imperatives, and of the steps of a menu path before `start`."""
    words = sentence.words
    verbs = [i for i in range(start) if words[i].is_verb and not (i and words[i - 1].is_verb)]
    earlier = bits(0, verbs[-1]) if len(verbs) > 1 else 0
    for sign in (i for i in range(start + 1) if words[i].stepped):
        first = sign - 1
        while first and not words[first].parted and not words[first - 1].is_verb:
            first -= 1
        earlier |= bits(first, min(sign + 1, start))
    return earlier
