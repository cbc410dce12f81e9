"""How well an unfinished line is likely to end, in the syllables that it has left.

A model writes left to right, and without this it arrives at the last word with no rhyme that makes sense.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from studio.lyrics.decoding.bigrams import UNKNOWN_PLACE, Values, WordPairs
from studio.lyrics.decoding.lexicon import starting_with

LEAST_PROSPECT = 1e-7
LETTERS_PER_SYLLABLE = 5  # At most, in the rare words that the bigrams lack.

type Sums = Sequence[Any]  # A view of an array, which is far quicker to index one item at a time.


@dataclass(frozen=True)
class _RunningSums:
    """Over words in alphabetical order, so that the sum for any prefix is one subtraction."""

    chance: Sums
    prospect: Sums  # Each word's chance times its prospect.


class RhymeLookahead:
    """A prospect is the expected weight of the finished line: its last word's times its length's."""

    def __init__(self, pairs: WordPairs, endings: Values, lengths: Sequence[float], word_goes_on: float) -> None:
        """`endings` has a weight for each of `pairs.words`; `lengths` one for each count, up to the longest."""
        self._pairs, self._word_goes_on = pairs, word_goes_on
        self._endings = endings * pairs.line_end
        self._by_spare_syllables = np.array([*reversed(lengths), 0.0, 0.0], np.float32)
        # (syllables left, words): the prospect after each word.
        self._after = np.zeros((len(lengths) + 1, len(pairs.words)), np.float32)
        for left in range(1, len(lengths)):
            self._after[left] = pairs.expected(self._prospects(left, merging=False))
            if pairs.merges_on.any():
                merged = pairs.expected(self._prospects(left, merging=True))
                self._after[left] = np.where(pairs.merges_on, merged, self._after[left])
        self._follower_sums: dict[tuple[int, int], _RunningSums] = {}
        self._word_sums: dict[tuple[int, bool], tuple[Values, _RunningSums]] = {}

    def log_prospect(self, previous: str, left: int, partial: str) -> float:
        """For a line with room for `left` syllables after the word `previous`, whose next word starts as `partial`."""
        pairs = self._pairs
        left = min(max(left, 0), len(self._after) - 2)
        before = pairs.places.get(previous, UNKNOWN_PLACE)
        places = starting_with(partial, pairs.words)
        if not partial:
            prospect = float(self._after[left, before])
        elif not places or (not self._word_goes_on and partial not in pairs.places):
            syllables = 1 + len(partial) // LETTERS_PER_SYLLABLE
            prospect = float(self._after[max(0, left - syllables), UNKNOWN_PLACE])
        else:
            weighted, chance = self._mass(before, left, places)
            if self._word_goes_on < 1 and pairs.words[places.start] == partial:
                whole_weighted, whole_chance = self._mass(before, left, places[:1])
                weighted = whole_weighted + self._word_goes_on * (weighted - whole_weighted)
                chance = whole_chance + self._word_goes_on * (chance - whole_chance)
            prospect = weighted / chance
        return math.log(max(prospect, 0.0) + LEAST_PROSPECT)

    def _mass(self, before: int, left: int, places: range) -> tuple[float, float]:
        """The chance that one of these words comes next: weighted by their prospects, and plain."""
        pairs, row = self._pairs, self._pairs.row(before)
        followers = pairs.followers[row]
        prospects, anywhere = self._sums_anywhere(left, merging=bool(pairs.merges_on[before]))
        if (before, left) not in self._follower_sums:
            self._follower_sums[before, left] = _running_sums(pairs.chances[row], prospects[followers])
        seen = self._follower_sums[before, left]
        first, last = bisect_left(followers.data, places.start), bisect_left(followers.data, places.stop)
        novelty, start, stop = float(pairs.novelty[before]), places.start, places.stop
        return (
            seen.prospect[last] - seen.prospect[first] + novelty * (anywhere.prospect[stop] - anywhere.prospect[start]),
            seen.chance[last] - seen.chance[first] + novelty * (anywhere.chance[stop] - anywhere.chance[start]),
        )

    def _sums_anywhere(self, left: int, merging: bool) -> tuple[Values, _RunningSums]:
        if (left, merging) not in self._word_sums:
            prospects = self._prospects(left, merging)
            self._word_sums[left, merging] = prospects, _running_sums(self._pairs.alone, prospects)
        return self._word_sums[left, merging]

    def _prospects(self, left: int, merging: bool) -> Values:
        """If each word is written next. `merging` is after a vowel that a word's first may share a syllable with."""
        pairs = self._pairs
        room = left + pairs.merges_back if merging else np.full_like(pairs.final, left)
        spare = room - pairs.final
        length_weights = np.where(spare >= 0, self._by_spare_syllables.take(spare, mode="clip"), 0.0)
        onward = self._after[np.maximum(room - pairs.inner, 0), np.arange(len(room))]
        return self._endings * length_weights + (1 - pairs.line_end) * onward


def _running_sums(chances: Values, prospects: Values) -> _RunningSums:
    def running(values: Values) -> Sums:
        return np.concatenate([[0.0], np.cumsum(values, dtype=np.float64)]).data

    return _RunningSums(chance=running(chances), prospect=running(chances * prospects))
