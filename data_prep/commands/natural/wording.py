"""Small choices of wording, and the slips that people make."""

from random import Random

_MAX_NAME_WORDS = 7


def join(*parts: str) -> str:
    return " ".join(filter(None, parts))


def maybe(rng: Random, chance: float, *choices: str) -> str:
    """One of the choices with the given chance, else nothing."""
    return rng.choice(choices) if rng.random() < chance else ""


def part_of(words: list[str], rng: Random) -> list[str]:
    """All of a short name, usually; else its start, or a run from within it."""
    if len(words) == 1 or (len(words) <= _MAX_NAME_WORDS and rng.random() < 0.7):
        return words
    length = rng.randint(1 + (len(words) > 3), min(len(words) - 1, _MAX_NAME_WORDS))
    start = 0 if rng.random() < 0.7 else rng.randint(0, len(words) - length)
    part = words[start : start + length]
    return part if max(map(len, part)) > 3 else words[:_MAX_NAME_WORDS]


def slip(words: list[str], rng: Random) -> list[str]:
    """The words with a typo, a changed plural or a lost space."""
    index = max(range(len(words)), key=lambda i: len(words[i]) + 3 * rng.random())
    word = words[index]
    if len(words) == 2 and rng.random() < 0.3:
        return ["".join(words)]
    if len(word) < 5 or not word.isalpha():
        return words
    at = rng.randrange(1, len(word) - 1)
    slips = (
        word[:at] + word[at + 1 :],
        word[:at] + word[at] + word[at:],
        word[:at] + word[at + 1] + word[at] + word[at + 2 :],
        word[:at] + rng.choice("aeiounrst") + word[at + 1 :],
        word.removesuffix("s") if word.endswith("s") else word + "s",
    )
    return [*words[:index], rng.choice(slips), *words[index + 1 :]]


def loosen(words: list[str], rng: Random) -> list[str]:
    """The words as someone might recall them: one added, one lost, or the order changed."""
    if len(words) < 2:
        return words
    at = rng.randrange(1, len(words))
    changes = [
        [*words[:at], rng.choice(("my", "the", "a", "your", "of", "this")), *words[at:]],
        [*words[at:], *words[:at]],
    ]
    if len(words) > 3:
        changes.append([*words[: at - 1], *words[at:]])
    return rng.choice(changes)
