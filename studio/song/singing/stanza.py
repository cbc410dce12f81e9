"""A stanza and a tune, fitted to each other."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from studio.doinu import editing
from studio.doinu.tune import Doinu, Note, ticks
from studio.prosody.language import conventions
from studio.prosody.neurri import MOST_LINES, MOST_SYLLABLES, NAMED_NEURRIS, Neurri, parse_neurri
from studio.prosody.reader import LineReading, ends_stanza, read_line
from studio.prosody.scan import Line, scan
from studio.prosody.syllables import Syllable, sung_syllables
from studio.prosody.text import LONGEST_LINE
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr, translatable

MOST_TEXT_LINES = 3 * MOST_LINES  # Of one stanza, with room for its chords and comments.
LEAP_COST = 0.1  # Quarter notes for each semitone, in choosing two notes to join.


@dataclass(frozen=True)
class Stanza:
    language: str
    texts: tuple[str, ...]
    first: int = 0  # The number of its first line in the whole text.

    @cached_property
    def lines(self) -> list[Line]:
        """Those that are sung."""
        return scan([text[:LONGEST_LINE] for text in self.texts], self.language)

    def neurri(self) -> Neurri:
        counts = [line.notes for line in self.lines]
        if not counts:
            raise Refusal(tr("Put the cursor in a stanza first."))
        if max(counts) > MOST_SYLLABLES:
            message = translatable("Line {0} of the stanza has more than {1} syllables. Break it in two.")
            raise Refusal(tr(message, counts.index(max(counts)) + 1, MOST_SYLLABLES))
        if len(counts) > MOST_LINES:
            raise Refusal(tr("A neurri has up to {0} lines of up to {1} syllables.", MOST_LINES, MOST_SYLLABLES))
        if conventions(self.language).uses_neurris:
            named = [each for each in map(parse_neurri, NAMED_NEURRIS) if len(each.lines) == len(counts)]
            best = min(named, key=self._strain, default=None)
            if best and self._strain(best) < math.inf:
                return best  # Vowels merge as the custom asks.
            on_last_rhyme = [bool(line.rhyme) and line.rhyme == self.lines[-1].rhyme for line in self.lines]
            if on_last_rhyme.count(True) >= len(counts) / 2:
                return Neurri.marked(counts, on_last_rhyme)
        return parse_neurri("/".join(map(str, counts)))

    def _strain(self, neurri: Neurri) -> float:
        return sum(line.note_costs.get(count, math.inf) for line, count in zip(self.lines, neurri.lines, strict=True))

    def accents(self) -> tuple[int, ...]:
        """1 for a syllable that wants a strong beat, -1 for one that shuns it, and 0 for a held note."""
        if not conventions(self.language).stress_matters:
            return ()
        accents = []
        for line in self.lines:
            for syllable in sung_syllables(line.reading, self.language, line.notes):
                if syllable.pieces:
                    accents.append(1 if syllable.stressed else -1)
                else:
                    accents.append(0)
        return tuple(accents)

    def on(self, tune: Doinu) -> tuple[Syllable, ...]:
        """One for each note."""
        syllables: list[Syllable] = []
        for line, notes in zip(self.lines, tune.lines, strict=False):
            syllables += on_notes(line.reading, line, notes, self.language)
        return (*syllables, *[Syllable()] * (len(tune.notes) - len(syllables)))

    def misfits(self, tune: Doinu) -> dict[int, int]:
        """The lines that cannot be sung on the tune's notes, with a number of notes that would do."""
        return {
            place: line.notes_near(len(notes))
            for place, (line, notes) in enumerate(zip(self.lines, tune.lines, strict=False))
            if notes_with_words(line, notes) not in line.note_costs
        }


def notes_with_words(line: Line, notes: tuple[Note, ...]) -> int:
    """All of them, unless the line fits with the tune's own held notes left as they are."""
    starting = len([note for note in notes if not note.held])
    return starting if starting in line.note_costs else len(notes)


def on_notes(text: str | LineReading, line: Line, notes: tuple[Note, ...], language: str) -> list[Syllable]:
    """One for each note. `text` is the line as it is to be shown."""
    count = notes_with_words(line, notes)
    sung = iter(sung_syllables(text, language, count))
    return [Syllable() if note.held and count < len(notes) else next(sung) for note in notes]


def stanza_at(lines: list[str], number: int, language: str) -> Stanza:
    """The stanza that holds that line, or else the one just above."""

    def is_joined_to_next(place: int) -> bool:
        return not ends_stanza(lines[place]) and not read_line(lines[place + 1]).parts_stanzas

    first = last = min(number, len(lines) - 1)
    if ends_stanza(lines[first]) and first > 0:
        first = last = first - 1
    while first > 0 and is_joined_to_next(first - 1) and last - first < MOST_TEXT_LINES:
        first -= 1
    while last + 1 < len(lines) and not read_line(lines[last + 1]).parts_stanzas and last - first < MOST_TEXT_LINES:
        last += 1
    return Stanza(language, tuple(lines[first : last + 1]), first)


def form_of(tune: Doinu) -> str:
    return tune.neurri.with_lines([len(line) for line in tune.lines]).name.replace("-", " ")


def mended(tune: Doinu, counts: dict[int, int]) -> Doinu:
    """Splits long notes or joins short ones until each of those lines has its count."""
    for line, count in counts.items():
        for _ in range(abs(min(count, MOST_SYLLABLES) - len(tune.lines[line]))):
            notes, first = tune.lines[line], editing.line_starts(tune)[line]
            if count > len(notes):
                tune = editing.split(tune, {first + _best_to_split(notes)}, editing.SEMIQUAVER)
            else:
                tune = editing.join(tune, {first + _best_to_join(notes)})
    lines = [len(tune.lines[place]) if place in counts else count for place, count in enumerate(tune.neurri.lines)]
    return replace(tune, neurri=tune.neurri.with_lines(lines))


def _best_to_split(notes: tuple[Note, ...]) -> int:
    """The longest. A line's last note is its cadence, so it counts as less than a quaver."""
    lengths = [ticks(note.length) for note in notes]
    lengths[-1] = min(lengths[-1], 2 * editing.SEMIQUAVER - 1)
    return lengths.index(max(lengths))


def _best_to_join(notes: tuple[Note, ...]) -> int:
    """The first of the two neighbours that are briefest, and nearest in pitch."""
    costs = [
        following.end - note.start + LEAP_COST * abs(following.pitch - note.pitch)
        for note, following in pairwise(notes)
    ]
    return costs.index(min(costs))
