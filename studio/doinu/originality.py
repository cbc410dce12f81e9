"""Hashes of the training tunes' phrases, which keep new tunes from quoting them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.runtime.files import explained, written_whole

LONGEST_QUOTE = 16
FILE = "phrases.hashes"
_MULTIPLIERS = np.cumprod(np.full(LONGEST_QUOTE, 0x9E3779B97F4A7C15, np.uint64))


def phrase_hashes(phrases: NDArray[np.int64]) -> NDArray[np.uint32]:
    """One hash for each run of `LONGEST_QUOTE + 1` pitches on the last axis, the same in every key."""
    return (((np.diff(phrases) + 128).astype(np.uint64) @ _MULTIPLIERS) >> np.uint64(32)).astype(np.uint32)


def save_phrases(tunes: list[NDArray[np.int64]], folder: Path) -> None:
    runs = [np.lib.stride_tricks.sliding_window_view(t, LONGEST_QUOTE + 1) for t in tunes if len(t) > LONGEST_QUOTE]
    with written_whole(folder / FILE) as draft:
        draft.write_bytes(np.unique(np.concatenate([[0], *map(phrase_hashes, runs)])).astype("<u4").tobytes())


class KnownPhrases:
    def __init__(self, folder: Path) -> None:
        with explained("read", folder / FILE):
            self._hashes = np.fromfile(folder / FILE, "<u4")

    def quoted(self, phrases: NDArray[np.int64]) -> NDArray[np.bool_]:
        hashes = phrase_hashes(phrases)
        return np.equal(self._hashes.take(np.searchsorted(self._hashes, hashes), mode="clip"), hashes)
