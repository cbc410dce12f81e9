"""Where a language's spelling lets a word break into syllables, and how firmly."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

VOWELS = "aeiouáéíóúàèìòùâêîôûäëïöü"


class Firmness:
    """How much the two sides of a break want separate notes. Only their order matters.

    Breaks above `DIPHTHONG` part the syllables of careful speech. The rest are used only when notes are to spare.
    """

    BETWEEN_WORDS = 11.0
    CONSONANT = 10.0  # ca-sa
    DOUBTFUL_E = 8.0  # An English e that may be silent: lone-some
    WEAK_VOWEL = 5.0  # hea-ven, which verse may sing as one
    HIATUS = 4.0  # po-e-ta
    VOWELS_MEET = 2.0  # la‿amiga; also a vowel that is usually dropped, as in ev(e)ry
    DIPHTHONG = 1.0  # su-a-ve
    SILENT_ED = 0.5  # bless-ed
    NEVER = -1.0


@dataclass(frozen=True)
class SyllableSpelling:
    nucleus: re.Pattern[str]  # A run of vowel letters.
    # The place and firmness of the break between two nuclei of a word.
    break_between: Callable[[str, re.Match[str], re.Match[str]], tuple[int, float]]
    break_within: Callable[[str, int], float]  # The firmness of one inside a nucleus.
    vowels_meet: Callable[[str, str], bool]  # Whether two words may share a note.
    drops_weak_vowels: bool = False

    def breaks(self, word: str) -> dict[int, float]:
        """The firmness of each place where the letters allow a break."""
        nuclei = list(self.nucleus.finditer(word))
        found = dict(self.break_between(word, first, second) for first, second in pairwise(nuclei))
        for nucleus in nuclei:
            found |= {at: self.break_within(word, at) for at in range(nucleus.start() + 1, nucleus.end())}
        return found


def phonetic_spelling(*, nucleus: str, onset: str, diphthong: str) -> SyllableSpelling:
    """For a language that is written as it sounds. `onset` matches the consonants that can open a syllable."""
    nuclei, last_onset, diphthongs = re.compile(nucleus), re.compile(f"(?:{onset})$"), re.compile(diphthong)

    def break_between(word: str, first: re.Match[str], second: re.Match[str]) -> tuple[int, float]:
        consonants = word[first.end() : second.start()]
        opening = last_onset.search(consonants)
        at = first.end() + (opening.start() if opening else 0)
        return at, Firmness.HIATUS if consonants == "h" else Firmness.CONSONANT

    def break_within(word: str, at: int) -> float:
        if word[at] == "y":  # No one sings the y of `hoy` on a note of its own.
            return Firmness.NEVER
        return Firmness.DIPHTHONG if diphthongs.match(word, at - 1) else Firmness.HIATUS

    def vowels_meet(before: str, word: str) -> bool:
        ends_on_vowel = before[-1] in VOWELS or before == "y" or re.search(f"[^{VOWELS}]y$", before) is not None
        return ends_on_vowel and nuclei.match(word.removeprefix("h")) is not None

    return SyllableSpelling(nuclei, break_between, break_within, vowels_meet)
