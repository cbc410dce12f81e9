"""From a word as it is typed to its dictionary forms: tears to tear, lloraba to llorar, bihotzean to bihotz."""

from functools import cache

from studio.prosody.slurs import is_slur
from studio.prosody.text import bare_name
from studio.prosody.word_tools.tables import read_table

SHORTEST_STEM = 3


class Lemmas:
    def __init__(self, language: str) -> None:
        rows = read_table(language, "lemmas")
        self.words = [lemma for lemma, _ in rows]
        self.numbers = {lemma: number for number, lemma in enumerate(self.words)}
        self.commonness = [0.0 if is_slur(lemma, language) else float(score) for lemma, score in rows]
        self._of_form = {form: lemmas for form, *lemmas in read_table(language, "forms")}
        self._inflections = read_table(language, "inflections")

    def listed(self, word: str) -> list[str]:
        """The word itself comes first, if it is a lemma."""
        inflected = self._of_form.get(word, [])
        return [word, *inflected] if word in self.numbers else inflected

    def find(self, word: str) -> list[str]:
        """Also for a rare form, a dropped g and a missing accent."""
        for spelling in (word, word.removesuffix("'s"), word.rstrip("'") + "g"):
            if found := self.listed(spelling):
                return found
        return self._accented(word) or self._by_ending(word)

    def _accented(self, word: str) -> list[str]:
        accented = (other for other in (*self.words, *self._of_form) if len(other) == len(word) and not other.isascii())
        return next((self.listed(other) for other in accented if bare_name(other) == word), [])

    def _by_ending(self, word: str) -> list[str]:
        guesses = [
            word.removesuffix(ending) + replacement
            for ending, replacement in self._inflections
            if word.endswith(ending) and len(word) - len(ending) >= SHORTEST_STEM
        ]
        lemmas = [guess for guess in guesses if guess in self.numbers]
        return [max(lemmas, key=lambda lemma: self.commonness[self.numbers[lemma]])] if lemmas else []


@cache
def lemmas_of(language: str) -> Lemmas:
    return Lemmas(language)
