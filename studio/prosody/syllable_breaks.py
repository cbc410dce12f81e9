"""Every place where a line could break between two notes."""

from dataclasses import dataclass

from studio.prosody.language import RULES
from studio.prosody.scan import count_words
from studio.prosody.syllable_spelling import Firmness

# A vowel resists merging into a stressed one, and above all into the line's last stress.
_STRESS_RESISTANCE = 1.0
_LAST_STRESS_RESISTANCE = 2.5
_USUAL_LAST_SYLLABLE = 3  # Letters.
_STRESSED_WORD = "day"  # Stands in for whatever follows a word.


@dataclass(frozen=True)
class Break:
    word: int  # Its index in the line.
    at: int  # In the word's letters; 0 parts it from the word before.
    firmness: float

    @property
    def is_natural(self) -> bool:
        """Whether careful speech has it."""
        return self.firmness > Firmness.DIPHTHONG


def syllable_breaks(words: tuple[str, ...], language: str) -> list[Break]:
    """In order, beginning with the start of the line."""
    breaks = []
    for number, word in enumerate(words):
        breaks.append(Break(number, 0, _firmness_before(words, number, language)))
        breaks += [Break(number, at, firmness) for at, firmness in sorted(_breaks_in(word, language).items())]
    return breaks


def _firmness_before(words: tuple[str, ...], number: int, language: str) -> float:
    rules = RULES[language]
    if number == 0 or not rules.SYLLABLE_SPELLING.vowels_meet(words[number - 1], words[number]):
        return Firmness.BETWEEN_WORDS
    opens_on_stress = any(rules.stresses(words[number])[:1])
    if not opens_on_stress:
        return Firmness.VOWELS_MEET
    return Firmness.VOWELS_MEET + (_LAST_STRESS_RESISTANCE if number == len(words) - 1 else _STRESS_RESISTANCE)


def _breaks_in(word: str, language: str) -> dict[int, float]:
    """The word's pronunciation says how many natural breaks it has, and its spelling only where."""
    rules = RULES[language]
    syllables = max(1, len(rules.stresses(word)))
    spelt = rules.SYLLABLE_SPELLING.breaks(word)
    firmest_first = sorted(spelt, key=lambda at: -spelt[at])
    natural, spare = firmest_first[: syllables - 1], firmest_first[syllables - 1 :]
    breaks = {at: max(spelt[at], Firmness.HIATUS) for at in natural}
    for at in spare:  # Vowels can still be drawn apart, but a consonant before a silent letter cannot.
        breaks[at] = min(spelt[at], Firmness.DIPHTHONG) if spelt[at] <= Firmness.HIATUS else Firmness.NEVER
    # The spelling of `rhythm` and `didn't` hides a syllable, which is mostly the last.
    unspelt = sorted(set(range(1, len(word))) - set(spelt), key=lambda at: abs(len(word) - _USUAL_LAST_SYLLABLE - at))
    for at in unspelt[: syllables - 1 - len(natural)]:
        natural.append(at)
        breaks[at] = Firmness.CONSONANT
    if natural and rules.SYLLABLE_SPELLING.drops_weak_vowels:
        count = count_words((word, _STRESSED_WORD), language)
        if count.usual - 1 < syllables:
            breaks[natural[-1]] = Firmness.VOWELS_MEET
        elif count.low - 1 < syllables:
            breaks[natural[-1]] = Firmness.WEAK_VOWEL
    return breaks
