"""The baseline that sees an element's text alone, with no model behind it."""

from collections.abc import Sequence
from hashlib import shake_128

import numpy as np

from data_prep.io.words import split_words

_SIZE = 256
_MAX_WORDS = 32


def word_vectors(texts: Sequence[str]) -> np.ndarray:
    """(texts, 256), int8: each text's sum of fixed random word vectors, the same for any model."""
    known = {text: _vector(text) for text in set(texts)}
    return np.stack([known[text] for text in texts])


def _vector(text: str) -> np.ndarray:
    words = split_words(text, _MAX_WORDS) or [""]
    digests = b"".join(shake_128(w.encode(errors="replace")).digest(_SIZE // 8) for w in words)
    signs = 2.0 * np.unpackbits(np.frombuffer(digests, np.uint8)).reshape(-1, _SIZE) - 1
    return (16 * signs.sum(0) / len(words) ** 0.5).round().astype(np.int8)
