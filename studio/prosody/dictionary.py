"""The real words of each language, commonest first, and the rhymes among them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from studio.prosody.language import RULES, said_aloud, spoken_words
from studio.prosody.languages.english_pronunciation import listed
from studio.prosody.slurs import is_slur
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable

_SHORT_WORDS = {
    "en": "a i o ah am an as at be by do go he hi if in is it ma me my no of oh on or ox pa so to up us we ya ye",
    "es": "a e o u y ah al ay da de di dé eh el en es fe ha he id ir la le lo me mi mí ni no oh os oí se si su sé "
    "sí te ti tu té tú un va ve vi ya yo él",
    "eu": "ai al ba bi da di du ea ez gu hi ia ni oi on su ta ur zu",
}
_SPANISH_SHAPE = re.compile(
    "(?!.*(?:[kw]|sh|th|ph|([^aeorlcn])\\1|y[^aeiouáéíóú]))(?:ch|ll|[bcdfgpt]r|[bcfgp]l|[b-zñ])?[aeiouáéíóúü]"
    "(?:[a-zñáéíóúü]*[aeiouáéíóú])?[dlnrszyj]?"
)
_OLD_SPANISH = frozenset("dió vió fué fuí pié piés".split())
_UNACCENTED = str.maketrans("áéíóú", "aeiou")


@dataclass(frozen=True)
class Rhyme:
    word: str
    syllables: int
    kind: str


KINDS = {
    "en": (translatable("perfect"), translatable("near")),
    "es": (translatable("consonant"), translatable("assonant")),
    "eu": (translatable("strict"), translatable("near")),
}


@cache
def real_words(language: str) -> dict[str, int]:
    """Each word's rank."""
    short = _SHORT_WORDS[language].split()
    found = {"en": _english, "es": _spanish, "eu": _basque}[language]()
    kept = (word for word in found if (len(word) > 2 or word in short) and not is_slur(word, language))
    return {word: rank for rank, word in enumerate(kept)}


def _english() -> list[str]:
    from spellchecker import SpellChecker
    from wordfreq import top_n_list

    spelt = SpellChecker(language="en")  # It lacks most names, but also contractions and slang.
    informal = re.compile(
        "(?:i|you|s?he|it|we|they|that|there|here|what|who|let)'[a-z]+|.*n't|g[oi][nmt]+[ae]|wanna|y'all"
    )
    return [
        word
        for word in top_n_list("en", 36_000)
        if ((word.isalpha() and word in spelt and re.search("[aeiouy]", word)) or informal.fullmatch(word))
        and word.isascii()
        and listed(word)
    ]


def _spanish() -> list[str]:
    """Web text, less what is really English, misspelt for lack of an accent, or not shaped like Spanish."""
    from wordfreq import get_frequency_dict

    spanish, english = get_frequency_dict("es", "small"), get_frequency_dict("en", "small")
    accented = {word.translate(_UNACCENTED): often for word, often in reversed(spanish.items())}
    return [
        word
        for word, often in spanish.items()
        if (_SPANISH_SHAPE.fullmatch(word) or word == "y")
        and word not in _OLD_SPANISH
        and often > min(english.get(word, 0) / 2, 1e-4)
        and (often > 5e-5 or often > accented.get(word, 0) / 4)
    ]


def _basque() -> list[str]:
    from spellchecker import SpellChecker

    counts = SpellChecker(language="eu").word_frequency.dictionary
    shape = re.compile("(?!.*([^r])\\1)[abd-pr-uxzñ]*[aeiou](?:[klnrstxz]|t[sxz]|rt?z|ntz|ltz|st|rk)?")
    return [
        word
        for word in sorted(counts, key=counts.__getitem__, reverse=True)
        if counts[word] > 2 and shape.fullmatch(word)
    ]


def last_word(text: str, language: str) -> str:
    words = spoken_words(text, language) or said_aloud(text, language)
    if not words:
        raise Refusal(tr("“{0}” has no word to rhyme with. Give a word.", text[:40]))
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
    candidates = [*(known if near else _by_rhyme(language).get(key, [])), *(w for w in others if w not in known)]
    return [
        w for w in candidates if w != word and (rules.rhyme_key(w) == key or (near and rules.rhymes_nearly(word, w)))
    ]


def find_rhymes(text: str, language: str, near: bool) -> list[Rhyme]:
    word, rules = last_word(text, language), RULES[language]
    return [
        Rhyme(other, len(rules.stresses(other)), KINDS[language][rules.rhyme_key(other) != rules.rhyme_key(word)])
        for other in rhyming_words(word, language, near)
    ]
