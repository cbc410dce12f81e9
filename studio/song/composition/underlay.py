"""A line's syllables as a singer parts them, and the notes that carry them."""

from functools import lru_cache

from studio.prosody.scan import scan
from studio.prosody.syllables import Syllable, sung_syllables


@lru_cache(maxsize=4000)
def natural_syllables(text: str, language: str) -> tuple[Syllable, ...]:
    """In the line's usual reading, in which Spanish vowels that meet share a note. None is a hold."""
    lines = scan([text], language)
    notes = lines[0].notes if lines else 0
    return tuple(syllable for syllable in sung_syllables(text, language, notes) if syllable.pieces)


def underlay(text: str, language: str, notes: int, holds: frozenset[int]) -> tuple[Syllable, ...]:
    """One for each note. If the notes were edited and no longer match, the line is parted afresh."""
    natural = natural_syllables(text, language)
    if sum(index not in holds for index in range(notes)) != len(natural):
        return sung_syllables(text, language, notes)
    left = iter(natural)
    return tuple(Syllable() if index in holds else next(left) for index in range(notes))
