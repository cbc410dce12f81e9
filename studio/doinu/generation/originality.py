"""Hashes of the training tunes' phrases, which keep new tunes from quoting them."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.runtime.files import explained, written_whole

LONGEST_QUOTE = 16  # Notes.
FILE = "phrases.hashes"
_LOWEST_INTERVAL = -128
# Powers of an odd constant, for a polynomial hash of a phrase's intervals that wraps at 64 bits.
_MULTIPLIERS = np.cumprod(np.full(LONGEST_QUOTE, 0x9E3779B97F4A7C15, np.uint64))


def phrase_hashes(phrases: NDArray[np.int64]) -> NDArray[np.uint32]:
    """One hash for each run of `LONGEST_QUOTE + 1` pitches on the last axis, the same in every key."""
    return _hashes(phrases[..., :-1], phrases[..., -1])


def _hashes(openings: NDArray[np.int64], last: NDArray[np.int64]) -> NDArray[np.uint32]:
    opening = (np.diff(openings) - _LOWEST_INTERVAL).astype(np.uint64) @ _MULTIPLIERS[:-1]
    whole = opening + (last - openings[..., -1] - _LOWEST_INTERVAL).astype(np.uint64) * _MULTIPLIERS[-1]
    return (whole >> np.uint64(32)).astype(np.uint32)


def save_phrases(tunes: list[NDArray[np.int64]], folder: Path, inherited: Path | None = None) -> None:
    """A model that starts from another still remembers that one's tunes."""
    earlier = KnownPhrases(inherited).hashes if inherited else [0]
    runs = [np.lib.stride_tricks.sliding_window_view(t, LONGEST_QUOTE + 1) for t in tunes if len(t) > LONGEST_QUOTE]
    with written_whole(folder / FILE) as draft:
        draft.write_bytes(np.unique(np.concatenate([earlier, *map(phrase_hashes, runs)])).astype("<u4").tobytes())


class KnownPhrases:
    def __init__(self, folder: Path) -> None:
        with explained("read", folder / FILE):
            self.hashes = np.fromfile(folder / FILE, "<u4")

    def completed_by(self, openings: NDArray[np.int64], choices: NDArray[np.int64]) -> NDArray[np.bool_]:
        """For each row of `LONGEST_QUOTE` pitches, which choices of the next one would make it a known phrase."""
        hashes = _hashes(openings[:, None], choices)
        return np.equal(self.hashes.take(np.searchsorted(self.hashes, hashes), mode="clip"), hashes)
