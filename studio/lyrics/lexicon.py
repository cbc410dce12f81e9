"""The words that a suggestion may use, searchable by their first letters."""

from bisect import bisect_left
from collections.abc import Iterable

from studio.prosody.language import RULES


class Lexicon:
    def __init__(self, words: Iterable[str], language: str) -> None:
        self.words = sorted(words)
        self._members = set(self.words)
        self._fewest_syllables = RULES[language].fewest_syllables
        self._fits: dict[tuple[str, int], bool] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._members

    def starting(self, prefix: str) -> range:
        """Places in `words`."""
        return range(bisect_left(self.words, prefix), bisect_left(self.words, prefix + "\U0010ffff"))

    def fits(self, prefix: str, syllables: int) -> bool:
        """Whether a word that starts so could take no more than this many syllables."""
        if (prefix, syllables) not in self._fits:
            places = self.starting(prefix)
            self._fits[prefix, syllables] = any(self._fewest_syllables(self.words[p]) <= syllables for p in places)
        return self._fits[prefix, syllables]
