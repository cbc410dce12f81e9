"""Words searchable by their first letters and their length in syllables."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator


class Lexicon:
    def __init__(self, words: Iterable[str], syllables: Callable[[str], int]) -> None:
        self._members = set(words)
        self.words = sorted(self._members)
        self._syllables = syllables
        self._fits: dict[tuple[str, range], bool] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._members

    def matching(self, prefix: str, syllables: range) -> Iterator[str]:
        places = range(bisect_left(self.words, prefix), bisect_left(self.words, prefix + "\U0010ffff"))
        return (word for place in places if self._syllables(word := self.words[place]) in syllables)

    def fits(self, prefix: str, syllables: range) -> bool:
        if (prefix, syllables) not in self._fits:
            self._fits[prefix, syllables] = bool(syllables) and any(self.matching(prefix, syllables))
        return self._fits[prefix, syllables]
