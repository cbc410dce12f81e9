"""A word's rhymes, richest and commonest first."""

from dataclasses import dataclass

from studio.prosody.dictionary import commonness, last_word, rhyming_words
from studio.prosody.language import RULES, conventions
from studio.prosody.rhyme_kind import RhymeKind, rhyme_kind
from studio.prosody.word_tools.richness import richness, sounds_of

# All are in units of commonness, which runs from 0 to 1.
RICHNESS_BONUS = 0.07  # For each sound that agrees.
SAME_WORD_COST = 0.35  # For rain/reign and light/sunlight, which repeat more than they rhyme.
WEAK_ENDING_COST = 0.5  # For a word such as "the", on which a line seldom ends.
RARE = 0.4
SHORTEST_PREFIX = 3


@dataclass(frozen=True)
class Rhyme:
    word: str  # Or two words.
    syllables: int
    kind: RhymeKind


def find_rhymes(text: str, language: str, near: bool) -> list[Rhyme]:
    """For the last word of `text`. The closer kinds come first."""
    word = last_word(text, language)
    others = sorted(rhyming_words(word, language, near), key=lambda other: -_score(word, other, language))
    rhymes = [
        Rhyme(other, syllable_count(other, language), kind)
        for other in others
        if (kind := rhyme_kind(word, other, language)) and not _is_far_fetched(word, other, language)
    ]
    return [rhyme for kind in RhymeKind for rhyme in rhymes if rhyme.kind is kind]


def find_assonances(text: str, language: str) -> list[Rhyme]:
    """Words that share only their vowels with the last word of `text`, and that `find_rhymes` therefore leaves out."""
    word, rules = last_word(text, language), RULES[language]
    key = rules.assonance_key(word)
    closer = {word, *rhyming_words(word, language, near=True)}
    others = [other for other in commonness(language) if rules.assonance_key(other) == key and other not in closer]
    others.sort(key=lambda other: -_score(word, other, language))
    return [Rhyme(other, syllable_count(other, language), RhymeKind.ASSONANCE) for other in others]


def kind_name(kind: RhymeKind, language: str) -> str:
    """What the language's own tradition calls a strict rhyme, or a looser one."""
    strict, loose = conventions(language).rhyme_names
    return strict if kind is RhymeKind.PERFECT else loose


def syllable_count(word: str, language: str) -> int:
    return len(RULES[language].stresses(word))


def _score(word: str, other: str, language: str) -> float:
    sounds, other_sounds = sounds_of(word, language), sounds_of(other, language)
    score = commonness(language)[other] + RICHNESS_BONUS * richness(sounds, other_sounds)
    if sounds == other_sounds or _is_compound(other, word):
        score -= SAME_WORD_COST
    if other in RULES[language].CANNOT_END:
        score -= WEAK_ENDING_COST
    return score


def _is_far_fetched(word: str, other: str, language: str) -> bool:
    """A short, rare word that rhymes only when said in another way, as `les` does with `grey`."""
    rules = RULES[language]
    if commonness(language)[other] >= RARE or syllable_count(other, language) > 1:
        return False
    return rules.assonance_key(other) != rules.assonance_key(word) and rules.rhyme_key(other) != rules.rhyme_key(word)


def _is_compound(whole: str, head: str) -> bool:
    return whole.endswith(head) and len(whole) - len(head) >= SHORTEST_PREFIX
