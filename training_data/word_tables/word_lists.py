"""Each language's real words, with how often they are used in general text, commonest first."""

import re

from spellchecker import SpellChecker
from wordfreq import get_frequency_dict, top_n_list

from studio.prosody.languages.english_pronunciation import listed

ENGLISH_WORDS_READ = 36_000
FEWEST_BASQUE_USES = 3
# Spanish words above these shares of all text are real, even if English has them or they also exist with an accent.
SURELY_NOT_ENGLISH = 1e-4
SURELY_NOT_MISSPELT = 5e-5

# Most other entries of one or two letters are initials.
_SHORT_WORDS = {
    "en": "a i o ah am an as at be by do go he hi if in is it ma me my no of oh on or ox pa so to up us we ya ye",
    "es": "a e o u y ah al ay da de di dé eh el en es fe ha he id ir la le lo me mi mí ni no oh os oí se si su sé "
    "sí te ti tu té tú un va ve vi ya yo él",
    "eu": "ai al ba bi da di du ea ez gu hi ia ni oi on su ta ur zu",
}
_INFORMAL_ENGLISH = re.compile(
    "(?:i|you|s?he|it|we|they|that|there|here|what|who|let)'[a-z]+|.*n't|g[oi][nmt]+[ae]|wanna|y'all"
)
_SPANISH_SHAPE = re.compile(
    "(?!.*(?:[kw]|sh|th|ph|([^aeorlcn])\\1|y[^aeiouáéíóú]))"  # No foreign spelling.
    "(?:ch|ll|[bcdfgpt]r|[bcfgp]l|[b-zñ])?[aeiouáéíóúü]"  # A possible first syllable.
    "(?:[a-zñáéíóúü]*[aeiouáéíóú])?[dlnrszyj]?"  # A possible ending.
    "|y"
)
_BASQUE_SHAPE = re.compile("(?!.*([^r])\\1)[abd-pr-uxzñ]*[aeiou](?:[klnrstxz]|t[sxz]|rt?z|ntz|ltz|st|rk)?")
_OLD_SPANISH = frozenset("dió vió fué fuí pié piés".split())
_UNACCENTED = str.maketrans("áéíóú", "aeiou")


def word_frequencies(language: str) -> dict[str, float]:
    """Each word's share of all the words of general text."""
    short_words = _SHORT_WORDS[language].split()
    found = {"en": _english, "es": _spanish, "eu": _basque}[language]()
    return {word: share for word, share in found.items() if len(word) > 2 or word in short_words}


def _english() -> dict[str, float]:
    speller = SpellChecker(language="en")  # It lacks most names, but also contractions and slang.
    frequencies = get_frequency_dict("en")

    def is_real(word: str) -> bool:
        is_standard = word.isalpha() and word in speller and re.search("[aeiouy]", word)
        return bool((is_standard or _INFORMAL_ENGLISH.fullmatch(word)) and word.isascii() and listed(word))

    return {word: frequencies[word] for word in top_n_list("en", ENGLISH_WORDS_READ) if is_real(word)}


def _spanish() -> dict[str, float]:
    """Web text, less what is really English, misspelt for lack of an accent, or not shaped like Spanish."""
    spanish, english = get_frequency_dict("es", "small"), get_frequency_dict("en", "small")
    commonest_spelling = {word.translate(_UNACCENTED): share for word, share in reversed(spanish.items())}

    def is_real(word: str, share: float) -> bool:
        is_english = share <= min(english.get(word, 0) / 2, SURELY_NOT_ENGLISH)
        lacks_accent = share <= min(commonest_spelling.get(word, 0) / 4, SURELY_NOT_MISSPELT)
        return bool(_SPANISH_SHAPE.fullmatch(word)) and not (is_english or lacks_accent or word in _OLD_SPANISH)

    return {word: share for word, share in spanish.items() if is_real(word, share)}


def _basque() -> dict[str, float]:
    counts = SpellChecker(language="eu").word_frequency.dictionary
    total = sum(counts.values())
    return {
        word: counts[word] / total
        for word in sorted(counts, key=counts.__getitem__, reverse=True)
        if counts[word] >= FEWEST_BASQUE_USES and _BASQUE_SHAPE.fullmatch(word)
    }
