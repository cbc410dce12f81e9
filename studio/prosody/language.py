"""One way into the three languages' rules."""

import re
from functools import lru_cache
from typing import Protocol

from studio.prosody.conventions import Conventions
from studio.prosody.count import Count
from studio.prosody.languages import basque, english, spanish
from studio.prosody.reader import sung_text
from studio.prosody.text import WORD, plain

LONGEST_NUMBER = 9


class LanguageRules(Protocol):
    """What each language's module provides. Words are lower-case, as `spoken_words` gives them."""

    @property
    def CONVENTIONS(self) -> Conventions: ...
    @property
    def CANNOT_END(self) -> frozenset[str]: ...
    @property
    def TELLTALES(self) -> frozenset[str]: ...
    def rhyme_key(self, word: str) -> str:
        """Equal for words that rhyme strictly."""

    def assonance_key(self, word: str) -> str:
        """Equal for words whose vowels agree enough for a song."""

    def count(self, words: tuple[str, ...]) -> Count: ...
    def fewest_syllables(self, word: str) -> int: ...
    def stresses(self, word: str) -> list[bool]: ...
    def rhymes_nearly(self, first: str, second: str) -> bool: ...
    def rhymes_loosely(self, first: str, second: str) -> bool: ...
    def say_number(self, number: int, suffix: str) -> str: ...


RULES: dict[str, LanguageRules] = {"en": english, "es": spanish, "eu": basque}


def conventions(language: str) -> Conventions:
    return RULES[language].CONVENTIONS


def spoken_words(line: str, language: str) -> tuple[str, ...]:
    """The words of a typed line that are sung, with numbers spelt out."""
    return said_aloud(sung_text(line), language)


@lru_cache(maxsize=20_000)
def said_aloud(text: str, language: str) -> tuple[str, ...]:
    """The same for a text that is all words, even if one is `Chorus` or `Am`."""
    spoken: list[str] = []
    for word in words(text.replace("&", f" {conventions(language).word_for_ampersand} ")):
        for letters, digits, suffix in re.findall(r"([^0-9]+)|([0-9][0-9.,]*)([^0-9]*)", word):
            figures = re.sub("[.,]", "", digits)
            numbers = list(figures) if len(figures) > LONGEST_NUMBER else [figures] if figures else []
            spoken += words(" ".join([letters, *(RULES[language].say_number(int(n), suffix) for n in numbers)]))
    return tuple(word if language == "en" else word.strip("'") for word in spoken)


def words(text: str) -> list[str]:
    return WORD.findall(plain(text).lower())


def is_foreign(text: str, language: str) -> bool:
    """Whether a song is plainly in some other language. Borrowed phrases do not make it so."""
    sample = text[:1500].lower().split()
    votes = {code: sum(map(rules.TELLTALES.__contains__, sample)) for code, rules in RULES.items()}
    return max(votes.values()) > 5 * votes[language] + 8


def guess_language(text: str) -> str | None:
    """None until the text clearly favours one."""
    sample = words(text[:4000].replace("\n", " "))
    votes = sorted((sum(word in rules.TELLTALES for word in sample), code) for code, rules in RULES.items())
    return votes[-1][1] if votes[-1][0] >= votes[-2][0] + 2 else None
