"""A line's text, cut into exactly as many parts as it has notes.

A line can be sung on more notes or fewer, so its syllables are not fixed. This goes in three steps:

1. `syllable_breaks` lists each place where the line could break, with how firmly it wants to.
2. The firmest breaks are kept, one fewer than the syllables to be sung. What lies between two kept breaks shares a
   note: `la‿a-mi-ga` on three notes, and `la a-mi-ga` on four.
3. Notes that are still spare hold a stressed syllable.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from studio.prosody.language import RULES
from studio.prosody.reader import LineKind, LineReading, read_line
from studio.prosody.scan import count_words
from studio.prosody.spoken import spoken_tokens
from studio.prosody.syllable_breaks import Break, syllable_breaks
from studio.prosody.syllable_spelling import Firmness
from studio.prosody.text import plain

_OPENING_MARKS = "¿¡(«"
_CLOSING_MARKS = re.compile("[,.;:!?…)»]*")
_MOST_OPENING_MARKS = 4
_FORCED = 4.0  # At this cost, as in `qui-e-ro`, a singer holds a syllable sooner than add one.


@dataclass(frozen=True)
class Piece:
    """A word's own syllable."""

    text: str
    word: str  # As it is spoken.
    place: int  # Among that word's pieces.
    of: int
    span: tuple[int, int]  # In the line.
    stressed: bool


@dataclass(frozen=True)
class Syllable:
    """What one note carries. With no pieces, the syllable before is held."""

    pieces: tuple[Piece, ...] = ()

    @property
    def text(self) -> str:
        """With a tie where two words share the note."""
        tied = (f"‿{piece.text}" if piece.place == 0 else piece.text for piece in self.pieces)
        return "".join(tied).removeprefix("‿")

    @property
    def starts_word(self) -> bool:
        return bool(self.pieces) and self.pieces[0].place == 0

    @property
    def ends_word(self) -> bool:
        return bool(self.pieces) and self.pieces[-1].place == self.pieces[-1].of - 1

    @property
    def stressed(self) -> bool:
        return any(piece.stressed for piece in self.pieces)


@dataclass(frozen=True)
class _Word:
    spoken: str
    shown: str  # As typed, if that has as many letters; `21` and `goooo` are shown as they are spoken.
    span: tuple[int, int]  # In the line.
    opening: str  # Punctuation before it,
    closing: str  # and after.


@lru_cache(maxsize=4000)
def sung_syllables(line: str | LineReading, language: str, notes: int) -> tuple[Syllable, ...]:
    """One for each note. Give a scanned line's `reading` where there is one, since it knows the lines around."""
    words = _words(read_line(line) if isinstance(line, str) else line, language)
    if not words:
        return (Syllable(),) * notes
    spoken = tuple(word.spoken for word in words)
    breaks = syllable_breaks(spoken, language)
    usable = [each for each in breaks[1:] if each.firmness > Firmness.NEVER]
    usable.sort(key=lambda each: -each.firmness)
    kept = set(usable[: max(0, _syllables_to_sing(spoken, language, notes) - 1)])
    # A natural break that is not kept still parts two pieces, which then share a note.
    edges = (each for each in breaks if each.is_natural or each in kept)
    on_each_note: list[list[Piece]] = [[]]
    for number, group in groupby(edges, lambda each: each.word):
        starts = list(group)
        for start, piece in zip(starts, _pieces(words[number], starts, language), strict=True):
            if start in kept:
                on_each_note.append([])
            on_each_note[-1].append(piece)
    return _with_holds([Syllable(tuple(pieces)) for pieces in on_each_note], notes)


def _syllables_to_sing(words: tuple[str, ...], language: str, notes: int) -> int:
    """As many as the notes, if the line can be sung so; or else no more than it usually has."""
    count, uncounted = count_words(words, language), RULES[language].uncounted_syllables(words[-1])
    natural = [syllables for syllables, cost in count.costs.items() if syllables <= count.usual or cost < _FORCED]
    if uncounted < 0 and notes in natural:
        return notes + uncounted  # The last syllable counts for two, and is held.
    if notes - uncounted in natural:
        return notes
    return min(notes, count.usual + uncounted)


def _words(reading: LineReading, language: str) -> list[_Word]:
    if reading.kind is not LineKind.SUNG:
        return []
    text, words = reading.masked, []
    for token in spoken_tokens(text, RULES[language]):
        start, end = token.span
        typed = plain(text[start:end])
        before = text[max(0, start - _MOST_OPENING_MARKS) : start]
        opening = before.removeprefix(before.rstrip(_OPENING_MARKS))
        closing = _CLOSING_MARKS.match(text, end)
        for place, spoken in enumerate(token.words):
            as_typed = [each for each in (typed, typed.strip("'")) if len(each) == len(spoken)]
            shown = as_typed[0] if as_typed and len(token.words) == 1 else spoken
            is_last = place == len(token.words) - 1
            words.append(
                _Word(
                    spoken, shown, token.span, opening if place == 0 else "", closing[0] if closing and is_last else ""
                )
            )
    return words


def _pieces(word: _Word, starts: list[Break], language: str) -> list[Piece]:
    stresses = RULES[language].stresses(word.spoken)
    ends = [*(start.at for start in starts[1:]), len(word.spoken)]
    offset, word_end = word.span
    letters_line_up = word_end - offset == len(word.spoken)
    pieces: list[Piece] = []
    syllable = -1  # Both halves of a parted diphthong belong to one syllable of speech.
    for place, (start, end) in enumerate(zip(starts, ends, strict=True)):
        if start.is_natural:
            syllable += 1
        text = word.shown[start.at : end]
        if place == 0:
            text = word.opening + text
        if place == len(starts) - 1:
            text += word.closing
        span = (offset + start.at, offset + end) if letters_line_up else word.span
        stressed = syllable < len(stresses) and stresses[syllable]
        pieces.append(Piece(text, word.spoken, place, len(starts), span, stressed))
    return pieces


def _with_holds(syllables: list[Syllable], notes: int) -> tuple[Syllable, ...]:
    """Spare notes go to the stressed syllables, from the end of the line back."""
    order = sorted(range(len(syllables)), key=lambda place: (not syllables[place].stressed, -place))
    holds = Counter(order[spare % len(order)] for spare in range(notes - len(syllables)))
    sung: list[Syllable] = []
    for place, syllable in enumerate(syllables):
        sung += [syllable] + [Syllable()] * holds[place]
    return tuple(sung)
