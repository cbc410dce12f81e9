"""How songs are usually written in a language. Code outside `prosody` asks these, and never which language it has."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from studio.prosody.reader import Role


@dataclass(frozen=True, kw_only=True)
class Conventions:
    # Writing
    section_names: Mapping[Role, str]
    opening_marks: Mapping[str, str] = field(default_factory=dict)  # Each with the mark that closes it.
    capitalised_words: frozenset[str] = frozenset()  # In lower case.

    # Metre
    usual_stanza: int  # Lines.
    usual_syllables: tuple[int, int]  # Of a stanza's first and second lines.
    stress_matters: bool = True  # Whether stressed syllables want strong beats.
    uses_neurris: bool = False  # Whether long and short lines alternate, with one rhyme and no poto.
    # By a line's length, the syllables on which a word should end.
    caesuras: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    chance_of_new_metre: float  # That a line takes a length which no line near it has.

    # Rhyme
    rhyme_names: tuple[str, str]  # Of a strict and of a near rhyme, to be translated.
    # Likeliest first. Each repeats with new rhymes, except that `x` carries on through the stanza.
    rhyme_schemes: tuple[str, ...]
    easy_rhymes: tuple[str, ...] = ()  # Suffixes that make a poor rhyme if they are all that a stanza has.
    near_rhyme_is_assonance: bool = False
    carries_loose_rhyme: bool = True  # Through every other line, as a romance or a bertso does.
