"""Words searchable by their first letters and their length in syllables."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence

LAST_CHARACTER = "\U0010ffff"


def starting_with(prefix: str, words: Sequence[str]) -> range:
    """Places in a sorted list."""
    return range(bisect_left(words, prefix), bisect_left(words, prefix + LAST_CHARACTER))


class Lexicon:
    def __init__(self, words: Iterable[str], syllables: Callable[[str], int]) -> None:
        self.words = sorted(words)
        self._members = set(self.words)
        self._syllables = syllables
        self._fits: dict[tuple[str, range], bool] = {}

    def __contains__(self, word: str) -> bool:
        return word in self._members

    def matching(self, prefix: str, syllables: range) -> Iterator[str]:
        words = (self.words[place] for place in starting_with(prefix, self.words))
        return (word for word in words if self._syllables(word) in syllables)

    def fits(self, prefix: str, syllables: range) -> bool:
        if (prefix, syllables) not in self._fits:
            possible = bool(syllables) and syllables.stop > 0
            self._fits[prefix, syllables] = possible and any(self.matching(prefix, syllables))
        return self._fits[prefix, syllables]
