"""The word splitter. Stored `screen` checkpoints depend on exactly what it gives."""

import re
import unicodedata

# Scripts without spaces are split a character at a time.
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]{{1,40}}|[^\s_]")
_ACCENT = re.compile("[\u0300-\u036f]")


def split_words(text: str, limit: int | None = None) -> list[str]:
    """The first `limit` words and signs, without case or Latin accents."""
    start = text if limit is None else text[: 50 * limit]
    plain = _ACCENT.sub("", unicodedata.normalize("NFKD", start))
    return _WORD.findall(unicodedata.normalize("NFC", plain).casefold())[:limit]


def words(text: str) -> list[str]:
    """The same without the signs."""
    return [word for word in split_words(text) if word.isalnum()]
