"""How likely an unfinished line is to reach one of its rhymes naturally, in the syllables that it has left.

A model writes left to right, and without this it arrives at the last word with no rhyme that makes sense.
"""

import math
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np

from studio.lyrics.decoding.bigrams import Values, WordPairs

LEAST_CHANCE = 1e-7
UNLISTED_SHARE = 2e-4  # Of the words outside the list, how many uses each rhyme among them has.

Sums = Sequence[Any]  # A view of an array, which is far quicker to index one item at a time.


class RhymeLookahead:
    def __init__(self, pairs: WordPairs, endings: Iterable[str], syllables: range, word_goes_on: float) -> None:
        self._pairs, self._word_goes_on, self._slack = pairs, word_goes_on, len(syllables) - 1
        places = [pairs.places.get(word, 0) for word in endings]
        self._ends = np.zeros_like(pairs.line_end)
        self._ends[places] = pairs.line_end[places]
        self._ends[0] *= min(1.0, places.count(0) * UNLISTED_SHARE)
        # By the syllables left: the chance of success after each word.
        self._after = np.zeros((syllables.stop + 1, len(pairs.words)), np.float32)
        for left in range(1, syllables.stop):
            self._after[left] = pairs.expected(self._success(left))
            if pairs.merges_on.any():
                merged = pairs.expected(self._success(left, merging=True))
                self._after[left] = np.where(pairs.merges_on, merged, self._after[left])
        self._sums = cache(self._running_sums)
        self._alone = cache(self._running_sums_alone)

    def log_chance(self, previous: str, left: int, partial: str) -> float:
        """For a line with room for `left` syllables after the word `previous`, whose next word starts as `partial`."""
        pairs, left = self._pairs, min(max(left, 0), len(self._after) - 2)
        before = pairs.places.get(previous, 0)
        low, high = bisect_left(pairs.words, partial), bisect_left(pairs.words, partial + "\U0010ffff")
        if not partial:
            chance = float(self._after[left, before])
        elif low == high or (not self._word_goes_on and partial not in pairs.places):
            chance = float(self._after[max(0, left - 1 - len(partial) // 5), 0])
        else:
            good, total = self._mass(before, left, low, high)
            if self._word_goes_on < 1 and pairs.words[low] == partial:
                whole_good, whole = self._mass(before, left, low, low + 1)
                good, total = (w + self._word_goes_on * (x - w) for x, w in ((good, whole_good), (total, whole)))
            chance = float(good / total)
        return math.log(max(chance, 0.0) + LEAST_CHANCE)

    def _mass(self, before: int, left: int, low: int, high: int) -> tuple[float, float]:
        """The chance of the words from `low` to `high` coming next and succeeding, and of their coming at all."""
        followers, good, total, novelty, alone_good, alone = self._sums(before, left)
        first, last = bisect_left(followers, low), bisect_left(followers, high)
        return (
            good[last] - good[first] + novelty * (alone_good[high] - alone_good[low]),
            total[last] - total[first] + novelty * (alone[high] - alone[low]),
        )

    def _running_sums(self, before: int, left: int) -> tuple[Sums, Sums, Sums, float, Sums, Sums]:
        pairs, row = self._pairs, self._pairs.row(before)
        success, alone_good, alone = self._alone(left, bool(pairs.merges_on[before]))
        followers, chances = pairs.followers[row], pairs.chances[row]
        return (
            followers.data,
            _running(chances * success[followers]),
            _running(chances),
            float(pairs.novelty[before]),
            alone_good,
            alone,
        )

    def _running_sums_alone(self, left: int, merging: bool) -> tuple[Values, Sums, Sums]:
        success = self._success(left, merging)
        return success, _running(self._pairs.alone * success), _running(self._pairs.alone)

    def _success(self, left: int, merging: bool = False) -> Values:
        """The chance of success if each word is written next."""
        pairs = self._pairs
        room = left + pairs.merges_back * merging
        ends_here = (pairs.final <= room) & (pairs.final >= room - self._slack)
        onward = self._after[np.maximum(room - pairs.inner, 0), np.arange(len(room))]
        return self._ends * ends_here + (1 - pairs.line_end) * onward


def _running(values: Values) -> Sums:
    return np.concatenate([[0.0], np.cumsum(values, dtype=np.float64)]).data
