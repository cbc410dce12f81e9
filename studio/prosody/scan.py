"""Scanning a text: each line's syllables, stresses and rhyme letter."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from studio.prosody.language import RULES, conventions, said_aloud
from studio.prosody.reader import LineReading, Song, read_lines
from studio.prosody.rhyme_letters import rhyme_letters
from studio.prosody.syllable_count import Count

LARGEST_TEXT = 1_000_000
METRE_REACH = 12  # How many lines either way help to settle a count.
NOTE_CHANGE_COST = 0.5  # Of adding or dropping a note, on the scale of `Count.costs`.
# How much another line's count says about this one's.
_VOTE_OF_ALTERNATE_LINE = 1.0
_VOTE_OF_OTHER_STANZA = 0.3
_VOTE_OF_ADJACENT_LINE = 0.15
_MOST_WORDS_CACHED = 100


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
    # Syllables that are sung but not counted: one in a Spanish line that ends on a word like `báilame`.
    uncounted: int = 0

    @property
    def notes(self) -> int:
        """How many notes a tune should have for it."""
        return self.syllables + self.uncounted

    @property
    def note_costs(self) -> dict[int, float]:
        """As `count.costs`, for each number of notes that it can be sung on."""
        return {syllables + self.uncounted: cost for syllables, cost in self.count.costs.items()}

    def notes_near(self, notes: int) -> int:
        """The count that a tune with so many notes should change to: near that, but not by straining the words."""
        costs = self.note_costs
        return min(costs, key=lambda count: costs[count] + NOTE_CHANGE_COST * abs(count - notes))


@dataclass(frozen=True)
class _SungLine:
    number: int
    stanza: int
    words: tuple[str, ...]
    count: Count


def count_words(words: tuple[str, ...], language: str) -> Count:
    return _count_few(words, language) if len(words) <= _MOST_WORDS_CACHED else RULES[language].count(words)


@lru_cache(maxsize=20_000)
def _count_few(words: tuple[str, ...], language: str) -> Count:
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


def scan(lines: Sequence[str], language: str) -> list[Line]:
    """The sung lines. Blank lines and section labels end a stanza; chords and comments do not."""
    return scan_readings(read_lines(lines), language)


def scan_performed(song: Song, language: str) -> list[Line]:
    """The lines in the order in which they are sung, with each repeat written out, and a stanza for each section."""
    scanned = {line.number: line for line in scan_readings(song.lines, language)}
    return [
        replace(scanned[line.number], stanza=stanza)
        for stanza, section in enumerate(song.performed(), start=1)
        for line in section.lines
        if line.number in scanned
    ]


def scan_readings(readings: Sequence[LineReading], language: str) -> list[Line]:
    sung = _sung_lines(readings, language)
    settled = iter(_settled(sung, language))
    scanned = []
    for _, group in groupby(sung, lambda line: line.stanza):
        stanza = list(group)
        letters = rhyme_letters(tuple(line.words[-1] for line in stanza), language)
        used: set[str] = set()
        for line, letter in zip(stanza, letters, strict=True):
            scanned.append(
                Line(
                    number=line.number,
                    text=readings[line.number].text,
                    stanza=line.stanza,
                    words=line.words,
                    count=line.count,
                    syllables=next(settled),
                    rhyme=letter,
                    poto=conventions(language).uses_neurris and line.words[-1] in used,
                    reading=readings[line.number],
                    uncounted=max(0, RULES[language].uncounted_syllables(line.words[-1])),
                )
            )
            used.add(line.words[-1])
    return scanned


def _sung_lines(readings: Sequence[LineReading], language: str) -> list[_SungLine]:
    sung = []
    stanza = 0
    stanza_is_over = True
    for number, reading in enumerate(readings):
        stanza_is_over = stanza_is_over or reading.parts_stanzas
        if words := said_aloud(reading.sung, language):
            if stanza_is_over:
                stanza += 1
                stanza_is_over = False
            sung.append(_SungLine(number, stanza, words, count_words(words, language)))
    return sung


def _settled(lines: list[_SungLine], language: str) -> list[int]:
    """Each line's likeliest count, given that lines near it, and every other line above all, tend to agree."""
    custom = conventions(language)
    adjacent_vote = (
        0.0 if custom.uses_neurris else _VOTE_OF_ADJACENT_LINE
    )  # A neurri's lines are long and short by turns.
    settled = [line.count.usual for line in lines]
    for _ in range(2):  # The second pass sees its neighbours already corrected.
        for place, line in enumerate(lines):
            costs = line.count.costs
            if len(costs) == 1:
                continue
            votes = dict.fromkeys(costs, custom.chance_of_new_metre)
            for other in range(max(0, place - METRE_REACH), min(len(lines), place + METRE_REACH + 1)):
                if other == place or settled[other] not in votes:
                    continue
                if lines[other].stanza != line.stanza:
                    votes[settled[other]] += _VOTE_OF_OTHER_STANZA
                else:
                    votes[settled[other]] += adjacent_vote if (other - place) % 2 else _VOTE_OF_ALTERNATE_LINE
            settled[place] = max(votes, key=lambda syllables: math.log(votes[syllables]) - costs[syllables])
    return settled
