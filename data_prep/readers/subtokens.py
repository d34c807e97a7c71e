"""The subtoken vocabulary that seq2act's spans count in."""

import re
import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from data_prep.errors import UigroundError
from data_prep.io.text import read_text

VOCABULARY_FILE = "commoncrawl_rico_vocab_subtoken_44462"

_RESERVED = ["<pad>_", "<EOS>_"]
_ESCAPE = re.compile(r"\\u|\\\\|\\(\d{1,7});")


class Vocabulary:
    def __init__(self, subtokens: Sequence[str]) -> None:
        self._subtokens = subtokens

    def decode(self, ids: Sequence[int]) -> str:
        if not all(0 <= i < len(self._subtokens) for i in ids):
            raise UigroundError("has a subtoken that is not in data.vocab")
        joined = "".join(self._subtokens[i] for i in ids if i >= len(_RESERVED))
        tokens = [_ESCAPE.sub(_unescape, token) for token in joined.split("_") if token]
        return "".join(
            f" {token}" if before[:1].isalnum() and token[0].isalnum() else token
            for before, token in zip(["", *tokens], tokens, strict=False)
        )


@cache
def read_vocabulary(path: Path) -> Vocabulary:
    lines = (line.strip() for line in read_text(path).strip().split("\n"))
    subtokens = [line[1:-1] if re.fullmatch(r"""(['"]).*\1""", line) else line for line in lines]
    if subtokens[:2] != _RESERVED:
        raise UigroundError(f"{path}: not a subtoken vocabulary, which starts with '<pad>_'")
    return Vocabulary(subtokens)


def _unescape(match: re.Match[str]) -> str:
    if match[1]:
        return chr(int(match[1])) if int(match[1]) <= sys.maxunicode else "\ufffd"
    return "_" if match[0] == r"\u" else "\\"
