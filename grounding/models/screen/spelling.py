"""How alike two words are spelt. Written in NumPy, since models may need nothing but torch."""

from collections.abc import Sequence

import numpy as np

_MAX_LETTERS = 64


class Spellings:
    """Words of at most 64 letters, ready to be compared with others."""

    def __init__(self, words: Sequence[str]) -> None:
        self.lengths = np.array([len(word) for word in words], np.float32)
        # Longest first, so that each letter's step leaves out the words that have ended.
        order = np.argsort(-self.lengths, kind="stable")
        self._places = np.argsort(order)
        codes = _codes([words[index] for index in order])
        self._alphabet = np.union1d(codes, [0])
        self._columns = [np.searchsorted(self._alphabet, c[c > 0]) for c in codes.T]

    def likeness(self, words: Sequence[str]) -> np.ndarray:
        """(words, own words), from 0 to 1: typos, plurals and abbreviations."""
        lengths = np.array([len(word) for word in words], np.float32)[:, None]
        shared, starts = self._compare(_codes(words))
        shorter = np.minimum(lengths, self.lengths)
        close = 2 * shared / np.maximum(lengths + self.lengths, 1)
        return np.maximum((close - 0.6) / 0.4, np.float32(0.5) * starts) * (shorter > 2)

    def _compare(self, codes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The longest common subsequence, by Hyyrö's bit vectors; whether one starts the other."""
        bits = np.uint64(1) << np.arange(codes.shape[1], dtype=np.uint64)
        # (alphabet, words): where in each word the letter stands.
        found = ((codes == self._alphabet[:, None, None]) * bits).sum(2, dtype=np.uint64)
        state = np.full((len(self.lengths), len(codes)), ~np.uint64(0))
        shared, starts = np.zeros(state.shape, np.uint8), np.ones(state.shape, bool)
        for at, letters in enumerate(self._columns):
            alive, matches = state[: len(letters)], found[letters]
            if at < codes.shape[1]:
                starts[: len(letters)] &= (matches & bits[at] > 0) | (codes[:, at] == 0)
            matches &= alive
            total = alive + matches
            shared[: len(letters)] += total < alive
            alive[:] = total | (alive - matches)
        return shared[self._places].T.astype(np.float32), starts[self._places].T


def _codes(words: Sequence[str]) -> np.ndarray:
    """(words, letters): code points, with 0 after each word's end."""
    return np.array(words, str)[:, None].view(np.uint32)[:, :_MAX_LETTERS]
