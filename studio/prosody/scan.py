"""Scanning a text: each line's syllables, stresses and rhyme letter."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from studio.prosody.count import Count
from studio.prosody.language import RULES, conventions, said_aloud
from studio.prosody.reader import LineReading, read_lines

LARGEST_TEXT = 1_000_000
METRE_REACH = 12  # How many lines either way help to settle a count.
RHYME_REACH = 4  # How far apart a loose rhyme is still heard.


@dataclass(frozen=True)
class Line:
    number: int  # In the text, from 0, counting blank lines and tags.
    text: str
    stanza: int
    words: tuple[str, ...]
    count: Count
    syllables: int  # The reading that suits the lines around it.
    rhyme: str | None
    poto: bool  # Its rhyme word was already used in this stanza.
    reading: LineReading  # What in it is sung.


@lru_cache(maxsize=20_000)
def count_words(words: tuple[str, ...], language: str) -> Count:
    return RULES[language].count(words)


def room_taken(words: tuple[str, ...], language: str) -> tuple[int, int]:
    """The syllables of a line's opening words, if a consonant comes next and if a vowel does."""
    consonant, vowel = (
        count_words((*words, stand_in), language).usual - count_words((stand_in,), language).usual
        for stand_in in ("la", "amor")
    )
    return consonant, vowel


def stress_marks(words: tuple[str, ...], language: str) -> str:
    """A + or - for each syllable as the words are said singly, with spaces between words."""
    return " ".join("".join("+" if stressed else "-" for stressed in RULES[language].stresses(word)) for word in words)


def scan(lines: list[str], language: str) -> list[Line]:
    """The verse lines. Blank lines and section tags end a stanza; lines of chords do not."""
    verses: list[tuple[int, int, tuple[str, ...]]] = []
    stanza, ended = 0, True
    readings = read_lines(lines)
    for number, reading in enumerate(readings):
        ended |= reading.parts_stanzas
        if words := said_aloud(reading.sung, language):
            stanza, ended = stanza + ended, False
            verses.append((number, stanza, words))
    counts = [count_words(words, language) for _, _, words in verses]
    settled = _settled(counts, [stanza for _, stanza, _ in verses], language)
    scanned: list[Line] = []
    for _, group in groupby(verses, lambda verse: verse[1]):
        members = list(group)
        endings = [words[-1] for _, _, words in members]
        used: set[str] = set()
        for (number, stanza, words), letter in zip(members, rhyme_letters(endings, language), strict=True):
            place, poto = len(scanned), language == "eu" and words[-1] in used
            scanned.append(
                Line(
                    number, lines[number], stanza, words, counts[place], settled[place], letter, poto, readings[number]
                )
            )
            used.add(words[-1])
    return scanned


def _settled(counts: list[Count], stanzas: list[int], language: str) -> list[int]:
    """Each line's likeliest count, given that lines near it, and every other line above all, tend to agree."""
    settled, unprompted = [count.usual for count in counts], conventions(language).chance_of_new_metre
    neighbourly = 0.0 if language == "eu" else 0.15  # In a bertso, long and short lines alternate.
    for _ in range(2):  # The second pass sees its neighbours already corrected.
        for place, count in enumerate(counts):
            if count.low == count.high:
                continue
            votes: dict[int, float] = dict.fromkeys(count.costs, unprompted)
            for other in range(max(0, place - METRE_REACH), min(len(counts), place + METRE_REACH + 1)):
                if other != place and settled[other] in votes:
                    weight = 0.3 if stanzas[other] != stanzas[place] else neighbourly if (other - place) % 2 else 1.0
                    votes[settled[other]] += weight
            settled[place] = max(votes, key=lambda syllables: math.log(votes[syllables]) - count.costs[syllables])
    return settled


def rhyme_letters(endings: list[str], language: str) -> list[str | None]:
    """Strict rhymes pair first; a line that is left alone then joins a loose rhyme nearby."""
    rules = RULES[language]
    groups = [rules.rhyme_key(word) for word in endings]
    parities: dict[str, set[int]] = {}
    for place, group in enumerate(groups):
        parities.setdefault(group, set()).add(place % 2)
    sizes = Counter(groups)
    joined: dict[str, str] = {}

    def root(group: str) -> str:
        while group in joined:
            group = joined[group]
        return group

    # Two lines that are both alone suit each other best, so they are tried first.
    for both_alone in (True, False):
        for gap in (2, 1, *range(3, RHYME_REACH + 1)):
            for first in range(len(endings) - gap):
                one, other = root(groups[first]), root(groups[first + gap])
                alone = (sizes[one] == 1) + (sizes[other] == 1)
                # A romance or a bertso carries one loose rhyme through every other line.
                carried = language != "en" and gap == 2 and len(parities[one] | parities[other]) == 1
                eligible = alone == 2 if both_alone else (alone == 1 and gap <= 2) or carried
                if one != other and eligible and rules.rhymes_loosely(endings[first], endings[first + gap]):
                    joined[other] = one
                    sizes[one] += sizes[other]
                    parities[one] |= parities[other]
    letters: dict[str, str] = {}
    return [letters.setdefault(g, _letter(len(letters))) if sizes[g] > 1 else None for g in map(root, groups)]


def _letter(number: int) -> str:
    lap, place = divmod(number, 26)
    return chr(ord("A") + place) + (str(lap + 1) if lap else "")
