"""From a word as it is typed to its dictionary forms: tears to tear, lloraba to llorar, bihotzean to bihotz."""

from functools import cache, cached_property

from studio.prosody.slurs import is_slur
from studio.prosody.text import bare_name
from studio.prosody.word_tools.tables import read_table

SHORTEST_STEM = 3


class Lemmas:
    def __init__(self, language: str) -> None:
        self._language = language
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

    def inflected_like(self, lemma: str, model: str) -> str:
        """The form of `lemma` with the ending that `model` has, if there is one: stroll, like walked, is strolled."""
        found = self.find(model)
        if not found or model in self.numbers:
            return lemma
        ending = model[shared_start(model, found[0]) :]
        forms = self._forms.get(lemma, [])
        return next((form for form in forms if form[shared_start(form, lemma) :] == ending), lemma)

    @cached_property
    def _forms(self) -> dict[str, list[str]]:
        forms: dict[str, list[str]] = {}
        for form, lemmas in self._of_form.items():
            if not is_slur(form, self._language):
                forms.setdefault(lemmas[0], []).append(form)
        return forms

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


def shared_start(first: str, second: str) -> int:
    """How many letters they open with alike."""
    return max(length for length in range(len(second) + 1) if first.startswith(second[:length]))


@cache
def lemmas_of(language: str) -> Lemmas:
    return Lemmas(language)
