"""A small model of which word follows which, quick enough to look ahead to a line's end."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from studio.prosody.dictionary import real_words
from studio.prosody.language import spoken_words
from studio.prosody.scan import count_words, room_taken
from studio.runtime.folders import MODELS

FOLDER = MODELS / "word-pairs"
MOST_WORDS = 30_000
DISCOUNT = 0.8  # Taken from each pair's count, for the pairs that were never seen.
FOLLOWER_PRIOR = 0.5  # Added to each word's number of predecessors.
LINE_END_PRIOR = 0.15  # The chance that a line ends on a word that was never seen.
STAND_IN = "mama"  # Gives the unknown word a usual length.
UNKNOWN = ""  # Stands for every other word, and for the start of a line.
UNKNOWN_PLACE = 0

type Values = NDArray[np.float32]  # One for each word, unless it says otherwise.


class WordPairs:
    """Interpolated Kneser-Ney bigrams over an alphabetical list, so that words with one prefix are neighbours."""

    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            self.words: list[str] = stored["words"].tobytes().decode().split("\n")
            # (pairs,): the place of each pair's second word. The pairs of one first word make a row.
            self.followers = stored["followers"].astype(np.intp)
            counts = stored["counts"].astype(np.float32)
            sizes, line_ends = stored["row_sizes"], stored["line_ends"]
            # (words,) each: see `_Syllables`.
            self.inner, self.final, self.merges_back, self.merges_on = stored["syllables"].astype(np.intp)
        self.places = {word: place for place, word in enumerate(self.words)}
        self.starts = np.concatenate([[0], np.cumsum(sizes)])
        followed = self._row_sums(counts)
        uses = followed + line_ends
        predecessors = np.bincount(self.followers, minlength=len(sizes)) + FOLLOWER_PRIOR
        self.chances: Values = ((counts - DISCOUNT) / np.repeat(followed, sizes)).astype(np.float32)  # (pairs,)
        self.novelty: Values = (DISCOUNT * sizes / followed).astype(np.float32)  # The share left for unseen followers.
        self.alone: Values = (predecessors / predecessors.sum()).astype(np.float32)  # How that share is divided.
        self.shares: Values = uses / uses[UNKNOWN_PLACE + 1 :].sum()  # Of all the words in verse.
        self.line_end: Values = ((line_ends + LINE_END_PRIOR) / (uses + 1)).astype(np.float32)

    def expected(self, values: Values) -> Values:
        """For each word, the mean of `values` over the word that follows it."""
        return self._row_sums(self.chances * values[self.followers]) + self.novelty * (self.alone * values).sum()

    def affinity(self, previous: str, word: str) -> float:
        """The log of how much likelier `word` is after `previous` than anywhere; 0 where either is unknown."""
        first, second = self.places.get(previous), self.places.get(word)
        if not first or not second:
            return 0.0
        row = self.row(first)
        place = row.start + np.searchsorted(self.followers[row], second)
        seen = self.chances[place] if place < row.stop and self.followers[place] == second else 0.0
        return math.log(seen / self.alone[second] + self.novelty[first])

    def row(self, place: int) -> slice:
        return slice(self.starts[place], self.starts[place + 1])

    def _row_sums(self, values: Values) -> Values:
        return np.add.reduceat(values, self.starts[:-1])


@cache
def word_pairs(language: str) -> WordPairs:
    return WordPairs(FOLDER / f"{language}.npz")


def learn_pairs(text: Iterable[str], language: str, file: Path) -> None:
    lines = [spoken_words(line, language) for line in text]
    met = Counter(word for words in lines for word in words if word in real_words(language))
    words = [UNKNOWN, *sorted(word for word, count in met.most_common(MOST_WORDS) if count > 1)]
    places = {word: place for place, word in enumerate(words)}
    pairs = Counter((place, UNKNOWN_PLACE) for place in places.values())  # No row may be empty.
    line_ends = np.zeros(len(words), np.int32)
    for line in lines:
        numbers = [UNKNOWN_PLACE, *(places.get(word, UNKNOWN_PLACE) for word in line)]
        pairs.update(pairwise(numbers))
        if line:
            line_ends[numbers[-1]] += 1
    firsts, followers, counts = np.array([(*pair, count) for pair, count in sorted(pairs.items())]).T
    np.savez_compressed(
        file,
        words=np.frombuffer("\n".join(words).encode(), np.uint8),
        row_sizes=np.bincount(firsts).astype(np.int32),
        followers=followers.astype(np.uint16),
        counts=counts.astype(np.int32),
        line_ends=line_ends,
        syllables=np.array([_syllables(word or STAND_IN, language) for word in words], np.int8).T,
    )


class _Syllables(NamedTuple):
    inner: int  # Inside a line.
    final: int  # At its end.
    merges_back: bool  # Whether it shares one with a vowel before it,
    merges_on: bool  # and after it.


def _syllables(word: str, language: str) -> _Syllables:
    inner, before_vowel = room_taken((word,), language)
    after_one_syllable, _ = room_taken(("la", word), language)
    return _Syllables(
        inner=inner,
        final=count_words((word,), language).usual,
        merges_back=after_one_syllable == inner,
        merges_on=before_vowel < inner,
    )
