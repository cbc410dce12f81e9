"""One way into the three languages' rules."""

from functools import lru_cache

from studio.prosody.conventions import Conventions
from studio.prosody.language_rules import LanguageRules
from studio.prosody.languages import basque, english, spanish
from studio.prosody.reader import sung_text
from studio.prosody.spoken import spoken_tokens
from studio.prosody.text import LONGEST_LINE

RULES: dict[str, LanguageRules] = {"en": english, "es": spanish, "eu": basque}


def conventions(language: str) -> Conventions:
    return RULES[language].CONVENTIONS


def spoken_words(line: str, language: str) -> tuple[str, ...]:
    """The words of a typed line that are sung, in lower case and their usual spelling, with figures spelt out."""
    return said_aloud(sung_text(line), language)


def said_aloud(text: str, language: str) -> tuple[str, ...]:
    """The same for a text that is all words, even if one is `Chorus` or `Am`."""
    return _said_short(text, language) if len(text) <= LONGEST_LINE else _said(text, language)


def _said(text: str, language: str) -> tuple[str, ...]:
    return tuple(word for token in spoken_tokens(text, RULES[language]) for word in token.words)


_said_short = lru_cache(maxsize=20_000)(_said)
