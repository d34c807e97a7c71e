"""Documents to follow, with the commands that carry them out."""

from dataclasses import dataclass
from hashlib import sha256

from grounding.mapper.envs.contract import KeyedCommand

KINDS = ("low_level", "named", "described")


@dataclass(frozen=True, slots=True)
class Document:
    """All that a learner may see."""

    id: str
    app: str
    """Which environment it is followed in."""
    text: str
    """Plain text: a line for each step or paragraph."""
    start: str | None = None
    """The starting state, where the application has several."""


@dataclass(frozen=True, slots=True)
class Annotated:
    """A document with its answer, for scoring and for the annotation reward alone."""

    document: Document
    kind: str
    """One of `KINDS`."""
    split: str
    steps: tuple[KeyedCommand, ...]
    high_level: int = 0
    """How many of the first `steps` carry out a high-level instruction in the first line."""


def fingerprint(content: object) -> str:
    """Of documents and commands. Stored runs hashed a `KeyedCommand` under its earlier name."""
    text = ascii(content).replace("KeyedCommand(verb=", "Step(verb=")
    return sha256(text.encode()).hexdigest()[:16]
