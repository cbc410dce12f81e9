"""Pairs of words that rhyme with one: poet and know it, corazón and por favor, borda and hor da."""

from collections.abc import Callable
from functools import cache

from studio.prosody.dictionary import commonness, last_word
from studio.prosody.languages import basque, english
from studio.prosody.rhyme_kind import RhymeKind, rhyme_kind
from studio.prosody.scan import count_words
from studio.prosody.word_tools.rhymes import Rhyme, syllable_count
from studio.prosody.word_tools.richness import Sounds, is_vowel, shared_end, sounds_of, vowels_among
from studio.prosody.word_tools.tables import read_table

# All are in units of a pair's own score, which runs from 0 to 1.
SPANNING_BONUS = 1.0  # For a rhyme that takes both words, which is what a list of single words cannot give.
VOWEL_BONUS = 0.4  # For each of the last vowels that agree.
PERFECT_BONUS = 0.5
LENGTH_COST = 0.3  # For each syllable more than the word has.
MOST_ON_ONE_WORD = 2  # Pairs that share the word that carries the rhyme.

# How the small words that lean on a stress are sung: know it, made me, asked her.
_ENGLISH_WEAK_FORMS = {
    "it": "AH T", "me": "M IY", "you": "Y UW", "her": "ER", "him": "AH M", "them": "AH M", "us": "AH S",
    "in": "AH N", "on": "AH N", "is": "AH Z", "up": "AH P", "to": "T UW", "one": "W AH N",
}  # fmt: skip


def find_two_word_rhymes(text: str, language: str) -> list[Rhyme]:
    """For the last word of `text`, best first."""
    word = last_word(text, language)
    vowels = vowels_among(sounds_of(word, language))
    scored = []
    for first, last, score in _line_endings(language):
        if word in (first, last):
            continue
        if kind := _SPANNING_RHYMES[language](word, first, last):
            carrier, bonus = first, SPANNING_BONUS
        else:
            carrier, bonus = last, 0.0
            kind = rhyme_kind(word, last, language) if _shares_vowel(word, last, language) else None
        if kind is None:
            continue
        last_vowels = vowels_among(sounds_of(last, language))
        agreeing = shared_end(vowels, vowels_among(sounds_of(first, language)) + last_vowels)
        if kind is RhymeKind.PERFECT:
            bonus += PERFECT_BONUS
        elif carrier == last and agreeing <= len(last_vowels):
            continue  # A slant rhyme on the last word, to which the first adds nothing.
        rhyme = Rhyme(f"{first} {last}", _syllables(first, last, language), kind)
        surplus = max(0, rhyme.syllables - syllable_count(word, language))
        scored.append((score + bonus + VOWEL_BONUS * agreeing - LENGTH_COST * surplus, carrier, rhyme))
    scored.sort(key=lambda entry: -entry[0])
    by_carrier: dict[str, list[Rhyme]] = {}
    for _, carrier, rhyme in scored:
        by_carrier.setdefault(carrier, []).append(rhyme)
    return [rhyme for _, carrier, rhyme in scored if rhyme in by_carrier[carrier][:MOST_ON_ONE_WORD]]


def _shares_vowel(word: str, other: str, language: str) -> bool:
    """A quick test that spares most words the slow one."""
    return vowels_among(sounds_of(word, language))[-1:] == vowels_among(sounds_of(other, language))[-1:]


def _syllables(first: str, last: str, language: str) -> int:
    """As the grid counts single words, but with any vowels that merge between the two."""
    merged = count_words((first, last), language).usual - count_words((last,), language).usual
    return merged + syllable_count(last, language)


@cache
def _line_endings(language: str) -> list[tuple[str, str, float]]:
    known = commonness(language)
    endings = []
    for pair, score in read_table(language, "endings"):
        first, last = pair.split()
        if first in known and last in known:
            endings.append((first, last, float(score)))
    return endings


def _english_spanning(word: str, first: str, last: str) -> RhymeKind | None:
    """A stressed word and a weak one, against a word with a syllable after its stress."""
    if last not in _ENGLISH_WEAK_FORMS or first in english.CANNOT_END | english.UNSTRESSED:
        return None
    ending = _stressed_end(word)
    spanning = (*_stressed_end(first), *_ENGLISH_WEAK_FORMS[last].split())
    if spanning == ending:
        return RhymeKind.PERFECT
    if vowels_among(spanning) != vowels_among(ending):
        return None
    consonants = [[sound for sound in sounds if not is_vowel(sound)] for sounds in (spanning, ending)]
    are_alike = len(set(consonants[0]) ^ set(consonants[1])) <= 2 and abs(len(spanning) - len(ending)) <= 1
    ends_alike = is_vowel(spanning[-1]) == is_vowel(ending[-1])
    return RhymeKind.NEAR if are_alike and ends_alike else None


def _stressed_end(word: str) -> Sounds:
    return sounds_of(word, "en")[-len(english.rhyme_key(word).split()) :]


def _basque_spanning(word: str, first: str, last: str) -> RhymeKind | None:
    """The rhyme starts at the last vowel but one, so it spans two words where the second has only one."""
    spans = syllable_count(last, "eu") == 1 and basque.rhyme_key(first + last) == basque.rhyme_key(word)
    return RhymeKind.PERFECT if spans else None


def _spanish_spanning(word: str, first: str, last: str) -> None:
    """Spanish stresses a line's last word, and joins weak pronouns to their verb."""


_SPANNING_RHYMES: dict[str, Callable[[str, str, str], RhymeKind | None]] = {
    "en": _english_spanning,
    "es": _spanish_spanning,
    "eu": _basque_spanning,
}
