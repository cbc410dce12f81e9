"""The real words of each language, commonest first, and which of them rhyme."""

from collections.abc import Iterable
from functools import cache

from studio.prosody.language import RULES, said_aloud, spoken_words
from studio.prosody.languages.english_pronunciation import with_its_g
from studio.prosody.slurs import is_slur
from studio.prosody.word_tools.tables import read_table
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr

LONGEST_QUOTE = 40  # Characters of the user's text that a refusal repeats.


@cache
def commonness(language: str) -> dict[str, float]:
    """How usual each word is in songs and speech, from 0 to 1. Names and jargon are low."""
    return {word: float(score) for word, score in read_table(language, "words") if not is_slur(word, language)}


@cache
def real_words(language: str) -> dict[str, int]:
    """Each word's rank in general text."""
    return {word: rank for rank, word in enumerate(commonness(language))}


def last_word(text: str, language: str) -> str:
    words = spoken_words(text, language) or said_aloud(text, language)
    if not words:
        raise Refusal(tr("“{0}” has no word to rhyme with. Give a word.", text[:LONGEST_QUOTE]))
    return words[-1]


@cache
def _by_rhyme(language: str) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for word in real_words(language):
        groups.setdefault(RULES[language].rhyme_key(word), []).append(word)
    return groups


def rhyming_words(word: str, language: str, near: bool, others: Iterable[str] = ()) -> list[str]:
    """From the dictionary, commonest first, and then from `others`. Never the word itself."""
    rules, known = RULES[language], real_words(language)
    key = rules.rhyme_key(word)

    def rhymes(other: str) -> bool:
        return rules.rhyme_key(other) == key or (near and rules.rhymes_nearly(word, other))

    listed = known if near else _by_rhyme(language).get(key, [])
    unlisted = (other for other in others if other not in known)
    spellings = {word, with_its_g(word)}
    return [other for other in (*listed, *unlisted) if other not in spellings and rhymes(other)]
