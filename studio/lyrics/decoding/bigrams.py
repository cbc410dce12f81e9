"""A small model of which word follows which, quick enough to look ahead to a line's end."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from studio.prosody.dictionary import real_words
from studio.prosody.language import spoken_words
from studio.prosody.scan import count_words, room_taken
from studio.runtime.folders import MODELS

FOLDER = MODELS / "word-pairs"
MOST_WORDS = 30_000
DISCOUNT = 0.8
UNKNOWN = ""  # Stands for every other word, and for the start of a line.
UNKNOWN_PLACE = 0

Values = NDArray[np.float32]


class WordPairs:
    """Interpolated Kneser-Ney bigrams over an alphabetical list, so that words with one prefix are neighbours."""

    def __init__(self, file: Path) -> None:
        with np.load(file) as stored:
            self.words: list[str] = stored["words"].tobytes().decode().split("\n")
            self.followers = stored["followers"].astype(np.intp)
            self.starts = np.cumsum([0, *stored["row_sizes"]])
            counts, line_ends = stored["counts"].astype(np.float32), stored["line_ends"]
            self.inner, self.final, self.merges_back, self.merges_on = stored["syllables"].astype(np.intp)
        self.places = {word: place for place, word in enumerate(self.words)}
        sizes = np.diff(self.starts)
        totals = self._row_sums(counts)
        self.chances: Values = (counts - DISCOUNT) / np.repeat(totals, sizes)
        self.novelty: Values = (DISCOUNT * sizes / totals).astype(np.float32)  # The share left for unseen followers.
        spread = np.bincount(self.followers, minlength=len(sizes)) + 0.5
        self.alone: Values = (spread / spread.sum()).astype(np.float32)
        self.shares: Values = (line_ends + totals) / (line_ends + totals)[1:].sum()
        self.line_end: Values = ((line_ends + 0.15) / (line_ends + totals + 1)).astype(np.float32)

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
    pairs = Counter((place, 0) for place in places.values())  # No row may be empty.
    line_ends = np.zeros(len(words), np.int32)
    for line in lines:
        numbers = [0, *(places.get(word, 0) for word in line)]
        pairs.update(pairwise(numbers))
        line_ends[numbers[-1]] += bool(line)
    firsts, followers, counts = np.array([(*pair, count) for pair, count in sorted(pairs.items())]).T
    np.savez_compressed(
        file,
        words=np.frombuffer("\n".join(words).encode(), np.uint8),
        row_sizes=np.bincount(firsts).astype(np.int32),
        followers=followers.astype(np.uint16),
        counts=counts.astype(np.int32),
        line_ends=line_ends,
        syllables=np.array([_syllables(word or "mama", language) for word in words], np.int8).T,
    )


def _syllables(word: str, language: str) -> tuple[int, int, bool, bool]:
    """Inside a line, at its end, and whether it shares one with a vowel before it, and after it."""
    inner, before_vowel = room_taken((word,), language)
    merges_back = room_taken(("la", word), language)[0] == inner
    return inner, count_words((word,), language).usual, merges_back, before_vowel < inner
