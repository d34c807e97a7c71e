"""Splitting on punctuation: every clause that may be an order is a step."""

import re

from data_prep.steps import Mark, in_order, trimmed

# Both lists are model-written. The verbs only say which action a step is.
_VERBS = {
    "long click": "tap and hold|touch and hold|press and hold|long press|long-press|hold",
    "click": "tap|click|select|press|touch|choose|open|launch|hit|go to|navigate to",
    "input": "type|enter|input|write",
    "swipe": "swipe|scroll to|scroll|slide",
    "check": "check|enable|turn on|tick",
    "uncheck": "uncheck|disable|turn off|untick",
}
# No order opens with a pronoun, determiner, preposition, conjunction or auxiliary, of which English
# gains no new ones, nor with a word that ends as "settings" or "showing" does.
_NO_VERB = re.compile(
    r"(i|you|he|she|it|we|they|there|here|this|that|these|those|which|what|who|where|how"
    r"|an?|the|my|your|its|our|their|some|any|all|each|every|both|no|not|one"
    r"|about|above|after|as|at|before|below|by|for|from|in|inside|into|like|near|next to|of|on"
    r"|over|to|under|until|via|with|within|without"
    r"|although|because|but|if|once|or|since|so|such|though|unless|when|whether|while"
    r"|is|are|was|were|has|can|could|may|might|should|will|would"
    r"|\w+[^\Wsua]s|\w*[aeiouy]\w*ing)(?![\w-])",
    re.I,
)
_FILLERS = re.compile(
    r"(?:[\s(*•-]|(?:step\s+)?\d+\)?(?=\s|\Z)"
    r"|(?:please|first|next(?! to)|now|also|just|simply|finally|lastly|again)\b)*",
    re.I,
)
_OPENINGS = {action: re.compile(rf"({v})\b(?:\s+on\b)?", re.I) for action, v in _VERBS.items()}
_ANY_VERB = re.compile(r"([^\W\d_]+(?:[-'’]\w+)*(?: (?:in|out|on|off|up|down|back)(?![\w-]))?)")
_BREAK = re.compile(r"[.,;:!?](?!\w)|[>\n]|\b(?:and then|then|and(?! hold))\b|\Z", re.I)


def mark_by_punctuation(text: str) -> tuple[Mark, ...]:
    """A clause's first word is its verb, known or not, unless it is a name or can be no verb.

    A name takes the verb of the step before it, as in "tap A > B" and "tap A, then B".
    """
    marks: list[Mark] = []
    start, joint = 0, "."
    for cut in _BREAK.finditer(text):
        if trimmed(text, start, cut.start()):
            marks += _clause(text, start, cut.start(), joint, marks[-1] if marks else None)
            joint = cut[0].lower()
        elif joint == ",":
            joint = cut[0].lower()
        start = cut.end()
    return in_order(marks)


def _clause(text: str, start: int, end: int, joint: str, last: Mark | None) -> list[Mark]:
    """`joint` is the break before the clause, and `last` the step before it."""
    fillers = _FILLERS.match(text, start, end)
    first = fillers.end() if fillers else start
    for action, opening in _OPENINGS.items():
        if match := opening.match(text, first, end):
            return [Mark(action, match.span(1), trimmed(text, match.end(), end), None)]
    verb = None if _NO_VERB.match(text, first, end) else _ANY_VERB.match(text, first, end)
    rest = trimmed(text, verb.end(), end) if verb else None
    is_name = not verb or not (rest or " " in verb[1]) or not text[start:end].lstrip()[0].islower()
    if last and (joint == ">" or (joint.endswith("then") and is_name)):
        return [last._replace(phrase=trimmed(text, start, end))]
    return [Mark("other", verb.span(1), rest, None)] if verb else []
