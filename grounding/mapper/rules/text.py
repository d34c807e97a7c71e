"""A document's sentences and words, with the little grammar that instructions need."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


FILLERS = _set("a an and any are as at be by for from in is it of on or that the this to with you")
TYPING = _set("type enter")
CLEARING = _set("clear uncheck unmark untick deselect disable remove")
TRAVELLING = _set("open go bring switch navigate show display call")
VERBS = (
    TYPING
    | CLEARING
    | TRAVELLING
    | _set("choose click select check mark tick enable activate press tap pick set change")
    | _set("right double confirm exit close expand turn")
)
_BEFORE_A_VERB = _set("and then now first next finally just simply please")
_BEFORE_AN_ASIDE = _set("to if when that which where or because so until unless while")
_TAKE_TO = _set("go switch navigate set change")
_PLACING = _set("in on under from")
HOLDERS = _set("box field list area section tab dialog page menu")
_WORD = re.compile(r"\d+(?:[.,]\d+)*(?!\w)|[^\W_]+|&")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)(?<!\.\.\.)\s+")
_QUOTED_END = re.compile(r'(?<=[.!?]["”])\s+(?=[A-Z])')
_TURNS_OFF = re.compile(r"(?:turn|switch)(?: off\b|[^,.;]* off[.,]?$)", re.I)
_QUOTED = re.compile(r'(?<!\d)["“„]([^"“”]+)["”“]|(?<!\w)[\'‘]([^\'’]+)[\'’](?!\w)')
_PATH_SIGN = re.compile(r"\s[-–—]\s|[>→▸]")
_EXAMPLE = re.compile(r"(?:for example|e\.g\.|such as),? (.+?)(?=, |\.?$| (?:and|in|into) )")
_TYPED = re.compile(
    r"\b(?:[Tt]ype|[Ee]nter):? (?!(?:an?|the|your|in|into|one|box|list|tab|field)\b)"
    r"(.+?)(?=, |\.?$| (?:and|in|into|as|to|for|then) )"
)
_TYPED_TOO = re.compile(
    r"(?:box|field),? and (?!(?:an?|the|type|enter|then)\b)(\S+) in(?:to)? the "
)
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?:[.,]\d+)*(?:\s?(?:%|cm|mm|pt)|\")?(?!\w)")
_AFTER_A_COLON = re.compile(r'\b(?:[Tt]ype|[Ee]nter)\b[^:"“]*: (?!["“])(.+)')
_ANNOUNCES = re.compile(r"\b(?:[Tt]ype|[Ee]nter)\b")
_DICTATES = re.compile(
    r"\b(?:type|enter)(?: the (?:following )?(?:text|word|formula|value|code|following))?:? "
    r"[\"“„'‘]?$",
    re.I,
)
_MAX_VALUES = 4


class Word(NamedTuple):
    form: str
    """Without case or plural."""
    start: int
    stop: int
    capital: bool
    """Whether it has a capital that the start of the sentence does not explain."""
    quoted: bool
    parted: bool
    """Whether punctuation lies before it."""
    stepped: bool
    """Whether the sign of a menu path lies before it."""
    verb: str
    """The last imperative so far, which may be this word; empty before the first."""
    is_verb: bool
    aside: bool
    """Whether it lies in a purpose, a condition or an alternative."""


class Value(NamedTuple):
    """Text that could be typed."""

    text: str
    words: int
    """A bit for each of the sentence's words that it covers."""
    asked: bool
    """Whether the wording asks for it to be typed or set."""
    dictated: bool = False


@dataclass(frozen=True, eq=False)
class Sentence:
    text: str
    words: tuple[Word, ...]
    values: tuple[Value, ...]
    instructs: bool
    """Whether it has an imperative."""
    memo: dict = field(default_factory=dict, repr=False)
    """For `mentions`."""

    @property
    def dictated(self) -> list[Value]:
        """The values that "type" or "enter" asks for outright, and not as an example."""
        typing = any(w.is_verb and w.verb in TYPING for w in self.words)
        return [value for value in self.values if typing and value.dictated]

    def quote(self, start: int, stop: int) -> str:
        return self.text[self.words[start].start : self.words[stop - 1].stop]


def bits(start: int, stop: int) -> int:
    """A set of words, as an integer."""
    return (1 << stop) - (1 << start)


@lru_cache(maxsize=100_000)
def forms(text: str) -> tuple[str, ...]:
    return tuple(map(_form, _WORD.findall(unicodedata.normalize("NFC", text))))


@lru_cache(maxsize=50_000)
def stems(text: str) -> tuple[str, ...]:
    """Five letters make "hyphenate" one with "hyphenation"."""
    return tuple(form[:5] for form in forms(text) if form not in FILLERS)


@lru_cache(maxsize=2048)
def read_sentences(text: str) -> tuple[Sentence, ...]:
    """A line that follows "enter the following:" is that sentence's value."""
    sentences: list[Sentence] = []
    for line in unicodedata.normalize("NFC", text).splitlines():
        line = " ".join(line.split())
        last = sentences[-1] if sentences else None
        announced = last and last.text.endswith(":") and _ANNOUNCES.search(last.text)
        if last and announced and line and not _sentence(line).instructs:
            value = Value(line, _typing_verbs(last.words), True, True)
            sentences[-1] = Sentence(f"{last.text} {line}", last.words, (value,), True)
            continue
        pieces = _split(re.sub(r"^(\d+[.)]|[-*•])\s+", "", line))
        sentences += [sentence for sentence in map(_sentence, pieces) if sentence.words]
    return tuple(sentences)


def _split(line: str) -> list[str]:
    quotes = [match.span() for match in _QUOTED.finditer(line)]
    ends = sorted(
        match.end()
        for match in (*_SENTENCE_END.finditer(line), *_QUOTED_END.finditer(line))
        if not any(start < match.start() < stop for start, stop in quotes)
    )
    return [line[a:b].strip() for a, b in zip([0, *ends], [*ends, len(line)], strict=True)]


def _form(word: str) -> str:
    word = "and" if word == "&" else word.casefold()
    plural = len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "this", "us"))
    return word[:-1] if plural else word


def _sentence(text: str) -> Sentence:
    quotes = [match.span() for match in _QUOTED.finditer(text)]
    words: list[Word] = []
    verb, aside = "", False
    for match in _WORD.finditer(text):
        raw, last = match[0], words[-1] if words else None
        gap = text[last.stop if last else 0 : match.start()]
        stepped = bool(last and verb not in TYPING and _PATH_SIGN.search(gap))
        parted = stepped or gap.strip() not in ("", "-", "/", "'", "’")
        quoted = any(start < match.start() < stop for start, stop in quotes)
        plain, capital = raw.casefold(), bool(last) and raw != raw.lower()
        free = not (quoted or capital or stepped)
        is_verb = free and plain in VERBS and (not last or parted or last.form in _BEFORE_A_VERB)
        if free and last and not verb and plain in VERBS and words[0].form in _PLACING:
            is_verb = is_verb or last.form in HOLDERS  # "In the Name box enter ..."
        if is_verb and plain in ("right", "double"):
            is_verb = text[match.end() + 1 :].startswith("click")
        if is_verb:
            verb, aside = "disable" if _TURNS_OFF.match(text, match.start()) else plain, False
        elif free and plain in _BEFORE_AN_ASIDE:
            aside = aside or not (plain == "to" and verb in _TAKE_TO)
        elif free and plain in _PLACING and parted:
            aside = False
        is_verb = is_verb or bool(last and last.is_verb and plain in ("click", "up"))
        words.append(
            Word(_form(raw), *match.span(), capital, quoted, parted, stepped, verb, is_verb, aside)
        )
    opens_with_path = any(word.stepped for word in words[1:3]) and not verb
    return Sentence(text, tuple(words), _values(text, words), bool(verb) or opens_with_path)


def _values(text: str, words: list[Word]) -> tuple[Value, ...]:
    verbs = {word.verb for word in words}
    typing = bool(verbs & TYPING)
    setting = typing or bool(verbs & {"set", "change"})
    found: dict[str, Value] = {}
    taken: list[tuple[int, int]] = []
    for pattern, asked in (
        (_AFTER_A_COLON, typing),
        (_QUOTED, setting),
        (_TYPED, typing),
        (_TYPED_TOO, typing),
        (_EXAMPLE, setting),
        (_NUMBER, setting),
    ):
        for match in pattern.finditer(text):
            start, stop = match.span(match.lastindex or 0)
            if not any(a < stop and start < b for a, b in taken):
                taken.append((start, stop))
                covered = sum(1 << i for i, w in enumerate(words) if start <= w.start < stop)
                # A value of signs alone takes the verb, so that it is typed only once.
                covered = covered or _typing_verbs(words)
                dictated = bool(_DICTATES.search(text, 0, start))
                found.setdefault(
                    text[start:stop], Value(text[start:stop], covered, asked, dictated)
                )
    return tuple(found.values())[:_MAX_VALUES]


def _typing_verbs(words: Sequence[Word]) -> int:
    return sum(1 << i for i, word in enumerate(words) if word.is_verb and word.verb in TYPING)
