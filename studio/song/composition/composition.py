"""A song as music: one key, metre and tempo, and sections that each have a tune and chords.

Times are in quarter notes. A phrase counts them from its own first bar line, so an upbeat starts before zero.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, groupby, pairwise

from studio.audio.keys import Key
from studio.doinu.tune import Doinu, Note, ticks
from studio.prosody.neurri import Neurri
from studio.prosody.reader import Role
from studio.prosody.syllables import Syllable
from studio.song.composition.chords import Chord
from studio.song.composition.underlay import underlay

PARTS = ("voice", "melody", "chords", "pad", "bass", "drums")
FULL_LEVEL = 100  # Per cent.
HIGHEST_LEVEL = 150
HIGHEST_CAPO = 9
NO_TUNE = -1  # The tune number of a section that the band plays alone.


@dataclass(frozen=True)
class ChordChange:
    start: float
    chord: Chord


@dataclass(frozen=True)
class Phrase:
    """One line of words with its tune and chords, or some bars of the band alone."""

    text: str  # As sung.
    bars: int
    notes: tuple[Note, ...] = ()
    holds: frozenset[int] = frozenset()  # The notes that hold the syllable before.
    chords: tuple[ChordChange, ...] = ()
    typed: tuple[tuple[int, Chord], ...] = ()  # The chords typed for it, each with its syllable or else its bar.

    def syllables(self, language: str) -> tuple[Syllable, ...]:
        """One for each note."""
        return underlay(self.text, language, len(self.notes), self.holds)


@dataclass(frozen=True)
class SongSection:
    name: str
    role: Role
    tune: int  # Sections with the same number share a tune.
    phrases: tuple[Phrase, ...]
    label: str = ""  # What the words call it, which stays when it is renamed.
    locked: bool = False

    @property
    def bars(self) -> int:
        return sum(phrase.bars for phrase in self.phrases)

    @property
    def has_tune(self) -> bool:
        return any(phrase.notes for phrase in self.phrases)

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(phrase.text for phrase in self.phrases if phrase.text)


@dataclass(frozen=True)
class PlacedPhrase:
    """A phrase in its song. `notes` and `chords` count from the song's first bar line."""

    section: int
    start: float
    phrase: Phrase

    @property
    def notes(self) -> tuple[Note, ...]:
        return moved_notes(self.phrase.notes, self.start)

    @property
    def chords(self) -> tuple[ChordChange, ...]:
        return moved_chords(self.phrase.chords, self.start)


@dataclass(frozen=True)
class ChordSpan:
    chord: Chord
    start: float
    end: float


@dataclass(frozen=True)
class Composition:
    key: Key
    time_signature: tuple[int, int]
    quarters_per_minute: int
    style: str
    language: str
    sections: tuple[SongSection, ...]
    transposition: int = 0  # Semitones from the chords that were typed with the words.
    capo: int = 0  # Charts name the shapes that are played above it.
    voice: str = ""  # Its name. Empty for the best that is on this machine.
    levels: dict[str, int] = field(default_factory=dict)  # By part, where it is not the usual.

    @property
    def bar_length(self) -> float:
        beats, unit = self.time_signature
        return 4 * beats / unit

    @property
    def beats(self) -> list[float]:
        """Where each beat of a bar starts."""
        return Doinu(Neurri(()), (), self.key, self.time_signature, lead_in=0, number=None).beats

    @property
    def set_to_words(self) -> bool:
        """Whether it was composed for the project's words, and not made from a tune."""
        return any(section.label for section in self.sections)

    @property
    def notes_in_order(self) -> bool:
        """Whether each lies inside the song, and ends before the next."""
        spans = [(note.start, note.end) for placed in self.phrases() for note in placed.notes]
        spans = [(0, 0), *spans, (self.length, self.length)]
        return all(ticks(end) <= ticks(following) for (_, end), (following, _) in pairwise(spans))

    @cached_property
    def section_starts(self) -> list[float]:
        """With the song's end as the last."""
        return list(accumulate((section.bars * self.bar_length for section in self.sections), initial=0.0))

    @property
    def length(self) -> float:
        return self.section_starts[-1]

    def seconds(self, quarters: float) -> float:
        return quarters * 60 / self.quarters_per_minute

    def level(self, part: str) -> int:
        """The melody's instrument is silent until it is asked for, unless there are no words to sing."""
        doubles_voice = part == "melody" and any(section.words for section in self.sections)
        return self.levels.get(part, 0 if doubles_voice else FULL_LEVEL)

    def phrases(self, section: int | None = None) -> Iterator[PlacedPhrase]:
        """Of one section, or of all."""
        for index in range(len(self.sections)) if section is None else [section]:
            start = self.section_starts[index]
            for phrase in self.sections[index].phrases:
                yield PlacedPhrase(index, start, phrase)
                start += phrase.bars * self.bar_length

    def chord_spans(self, section: int) -> list[ChordSpan]:
        changes = [change for placed in self.phrases(section) for change in placed.chords]
        changes = [next(alike) for _, alike in groupby(changes, lambda change: change.chord)]
        ends = [*(change.start for change in changes[1:]), self.section_starts[section + 1]]
        return [ChordSpan(change.chord, change.start, end) for change, end in zip(changes, ends, strict=False)]

    def section_at(self, quarters: float) -> int:
        return min(max(bisect_right(self.section_starts, quarters) - 1, 0), len(self.sections) - 1)

    def with_section(self, index: int, section: SongSection) -> Composition:
        return replace(self, sections=(*self.sections[:index], section, *self.sections[index + 1 :]))


def moved_notes(notes: Sequence[Note], quarters: float) -> tuple[Note, ...]:
    return tuple(replace(note, start=note.start + quarters) for note in notes)


def moved_chords(changes: Sequence[ChordChange], quarters: float) -> tuple[ChordChange, ...]:
    return tuple(replace(change, start=change.start + quarters) for change in changes)


def chord_at(changes: Sequence[ChordChange], quarters: float) -> Chord:
    """The one that sounds then. Before the first change, the first."""
    return changes[max(0, bisect_right(changes, quarters, key=lambda change: change.start) - 1)].chord


def chords_between(changes: Sequence[ChordChange], start: float, end: float) -> tuple[ChordChange, ...]:
    """Counted from `start`, and opening with the chord that sounds then."""
    if not changes or end <= start:
        return ()
    inside = [change for change in changes if start < change.start < end]
    return ChordChange(0.0, chord_at(changes, start)), *moved_chords(inside, -start)
