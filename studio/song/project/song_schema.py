"""The song in a project file. Times are twelfths of a quarter note, from each phrase's first bar line."""

from typing import Annotated

from msgspec import Meta, Struct, field

from studio.audio.keys import parse_key
from studio.doinu.performance import TEMPOS
from studio.doinu.tune import TICKS_PER_QUARTER, Note, ticks
from studio.prosody.reader import Role
from studio.song.composition.chords import Chord, parse_chord
from studio.song.composition.composition import (
    HIGHEST_CAPO,
    HIGHEST_LEVEL,
    NO_TUNE,
    PARTS,
    ChordChange,
    Composition,
    Phrase,
    SongSection,
)
from studio.song.composition.form import MOST_LETTERS, MOST_LINES
from studio.song.composition.style import STYLES
from studio.song.project.bounds import Count, KeyName, require

Ticks = Annotated[int, Meta(ge=-(10**6), le=10**6)]
Pitch = Annotated[int, Meta(ge=0, le=127)]
Name = Annotated[str, Meta(max_length=1000)]
StyleName = Annotated[str, Meta(pattern=rf"^({'|'.join(STYLES)})\Z")]
PartName = Annotated[str, Meta(pattern=rf"^({'|'.join(PARTS)})\Z")]


class Line(Struct, kw_only=True, omit_defaults=True):
    text: Annotated[str, Meta(max_length=MOST_LETTERS)] = ""
    bars: Annotated[int, Meta(ge=0, le=10_000)]
    notes: list[tuple[Pitch, Ticks, Ticks]] = field(default_factory=list)  # Pitch, start and end.
    holds: list[Count] = field(default_factory=list)
    chords: list[tuple[Ticks, str]] = field(default_factory=list)
    typed: list[tuple[Count, str]] = field(default_factory=list)

    def __post_init__(self) -> None:
        starts = [start for start, _ in self.chords]
        require(all(start < end for _, start, end in self.notes), "a note has no length")
        require(self.notes or not self.text, "words have no notes")
        require(all(parse_chord(name) for _, name in self.chords + self.typed), "a chord has no such name")
        require(starts == sorted(set(starts)), "chords are out of order")


class Section(Struct, kw_only=True):
    name: Name = ""
    label: Name = ""
    role: Role = Role.VERSE
    tune: Annotated[int, Meta(ge=NO_TUNE)] = 0
    locked: bool = False
    lines: Annotated[list[Line], Meta(min_length=1)]


class Song(Struct, kw_only=True):
    key: KeyName = "C major"
    time_signature: tuple[Annotated[int, Meta(ge=1, le=255)], Annotated[int, Meta(ge=1, le=16)]] = (4, 4)
    tempo: Annotated[int, Meta(ge=TEMPOS[0], le=TEMPOS[-1])] = 100
    style: StyleName = "pop"
    language: Annotated[str, Meta(pattern=r"^(en|es|eu)\Z")] = "en"
    transposition: Annotated[int, Meta(ge=-127, le=127)] = 0
    capo: Annotated[int, Meta(ge=0, le=HIGHEST_CAPO)] = 0
    voice: Name = ""
    levels: dict[PartName, Annotated[int, Meta(ge=0, le=HIGHEST_LEVEL)]] = field(default_factory=dict)
    sections: Annotated[list[Section], Meta(min_length=1, max_length=MOST_LINES + 2)]

    def __post_init__(self) -> None:
        require(self.time_signature[1].bit_count() == 1, "the time signature counts no note value")
        require(any(line.notes for section in self.sections for line in section.lines), "the song has no tune")


def stored(song: Composition) -> Song:
    sections = [
        Section(
            name=section.name,
            label=section.label,
            role=section.role,
            tune=section.tune,
            locked=section.locked,
            lines=[_stored_line(phrase) for phrase in section.phrases],
        )
        for section in song.sections
    ]
    return Song(
        key=str(song.key),
        time_signature=song.time_signature,
        tempo=song.quarters_per_minute,
        style=song.style,
        language=song.language,
        transposition=song.transposition,
        capo=song.capo,
        voice=song.voice,
        levels=song.levels,
        sections=sections,
    )


def loaded(file: Song) -> Composition:
    sections = tuple(
        SongSection(each.name, each.role, each.tune, tuple(map(_loaded_line, each.lines)), each.label, each.locked)
        for each in file.sections
    )
    return Composition(
        key=parse_key(file.key),
        time_signature=file.time_signature,
        quarters_per_minute=file.tempo,
        style=file.style,
        language=file.language,
        sections=sections,
        transposition=file.transposition,
        capo=file.capo,
        voice=file.voice,
        levels=file.levels,
    )


def _stored_line(phrase: Phrase) -> Line:
    return Line(
        text=phrase.text,
        bars=phrase.bars,
        notes=[(note.pitch, ticks(note.start), ticks(note.end)) for note in phrase.notes],
        holds=sorted(phrase.holds),
        chords=[(ticks(change.start), str(change.chord)) for change in phrase.chords],
        typed=[(syllable, str(chord)) for syllable, chord in phrase.typed],
    )


def _loaded_line(line: Line) -> Phrase:
    return Phrase(
        text=line.text,
        bars=line.bars,
        notes=tuple(Note.between(*note) for note in line.notes),
        holds=frozenset(line.holds),
        chords=tuple(ChordChange(start / TICKS_PER_QUARTER, _chord(name)) for start, name in line.chords),
        typed=tuple((syllable, _chord(name)) for syllable, name in line.typed),
    )


def _chord(name: str) -> Chord:
    chord = parse_chord(name)
    assert chord  # The line has checked it.
    return chord
