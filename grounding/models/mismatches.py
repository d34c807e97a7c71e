"""Commands moved to screens that lack what they name, where "nothing" is the right answer."""

from collections.abc import Sequence
from random import Random

from data_prep import Example
from data_prep.io.words import words


def mismatches(examples: Sequence[Example], share: float, rng: Random) -> list[tuple[int, int]]:
    """Pairs of examples, of which the first's command names what the second's screen lacks."""
    wanted, pairs = round(share * len(examples)), []
    for _ in range(5 * wanted):
        first, second = rng.randrange(len(examples)), rng.randrange(len(examples))
        screen, command = examples[first]
        if not command.targets or command.reasoning == "absolute":
            continue
        named = screen.elements[command.targets[0] if command.anchor is None else command.anchor]
        stems = _stems(named.text) & _stems(command.text)
        elements = examples[second].screen.elements if stems else ()
        if elements and not stems & _stems(" ".join(f"{e.text} {e.hint}" for e in elements)):
            pairs.append((first, second))
            if len(pairs) == wanted:
                break
    return pairs


def _stems(text: str) -> set[str]:
    return {word[:5] for word in words(text) if len(word) > 2} - {"the", "and", "for"}
