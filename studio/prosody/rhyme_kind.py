"""How closely two words rhyme, from a perfect rhyme down to the assonance that songs accept."""

from enum import Enum
from functools import lru_cache

from studio.prosody.language import RULES
from studio.runtime.i18n import translatable


class RhymeKind(Enum):
    """Closest first."""

    PERFECT = translatable("perfect rhyme")
    NEAR = translatable("near rhyme")
    ASSONANCE = translatable("assonance")


@lru_cache(maxsize=200_000)
def rhyme_kind(first: str, second: str, language: str) -> RhymeKind | None:
    """None for words that do not rhyme, and for a word with itself."""
    rules = RULES[language]
    if first == second:
        return None
    if rules.rhyme_key(first) == rules.rhyme_key(second):
        return RhymeKind.PERFECT
    if rules.rhymes_nearly(first, second) or rules.rhymes_loosely(first, second):
        return RhymeKind.ASSONANCE if rules.CONVENTIONS.near_rhyme_is_assonance else RhymeKind.NEAR
    return RhymeKind.ASSONANCE if rules.assonance_key(first) == rules.assonance_key(second) else None
