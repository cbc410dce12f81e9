"""Changes to a song that need no network: its key, its chords and the notes of a section."""

from collections.abc import Sequence
from dataclasses import replace

from studio.doinu.performance import LONGEST_MINUTES
from studio.doinu.tune import Doinu, Note, ticks
from studio.prosody.neurri import Neurri
from studio.prosody.syllables import Syllable
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.song.composition.band.voicing import barre_chords
from studio.song.composition.chords import Chord
from studio.song.composition.composition import (
    HIGHEST_CAPO,
    ChordChange,
    Composition,
    Phrase,
    PlacedPhrase,
    SongSection,
    chords_between,
    moved_notes,
)
from studio.song.composition.style import load_style

SINGABLE = range(36, 97)  # C2 to C7.
FRET_COST = 0.03  # The share of barre chords that each fret of a capo has to spare.


def transposed(song: Composition, semitones: int) -> Composition:
    """Tunes and chords together. The capo comes off, since it no longer gives the same shapes."""
    pitches = [note.pitch for placed in song.phrases() for note in placed.notes]
    if pitches and (max if semitones > 0 else min)(pitches) + semitones not in SINGABLE:
        raise Refusal(tr("That would take the tune past what a voice can sing."))
    return _moved(song, semitones)


def _moved(song: Composition, semitones: int) -> Composition:
    key = replace(song.key, tonic=(song.key.tonic + semitones) % 12)

    def moved(phrase: Phrase) -> Phrase:
        notes = tuple(replace(note, pitch=note.pitch + semitones) for note in phrase.notes)
        chords = tuple(replace(change, chord=change.chord.transposed(semitones, key)) for change in phrase.chords)
        return replace(phrase, notes=notes, chords=chords)

    sections = tuple(replace(section, phrases=tuple(map(moved, section.phrases))) for section in song.sections)
    return replace(song, key=key, capo=0, sections=sections, transposition=song.transposition + semitones)


def within_limit(song: Composition) -> Composition:
    """Sound is rendered whole, so a song's length is bounded."""
    if song.seconds(song.length) > 60 * LONGEST_MINUTES:
        raise Refusal(tr("This song would last over {0} minutes. Shorten it or raise the tempo.", LONGEST_MINUTES))
    return song


def with_tempo(song: Composition, quarters_per_minute: int) -> Composition:
    return within_limit(replace(song, quarters_per_minute=quarters_per_minute))


def with_style(song: Composition, style: str) -> Composition:
    """Another band for the same tunes and chords. A composed song also moves to the nearest of its tempos."""
    slowest, fastest = load_style(style).tempo
    tempo = min(max(song.quarters_per_minute, slowest), fastest) if song.set_to_words else song.quarters_per_minute
    return with_tempo(replace(song, style=style), tempo)


def as_fingered(song: Composition) -> Composition:
    """In the key of the shapes that a guitarist plays above the capo."""
    return replace(_moved(song, -song.capo), capo=song.capo) if song.capo else song


def easiest_capo(song: Composition) -> int:
    """The fret that leaves the fewest barre chords; of equals, the lowest."""
    chords = [change.chord for placed in song.phrases() for change in placed.chords]

    def effort(capo: int) -> float:
        barres = barre_chords([chord.transposed(-capo, song.key) for chord in chords])
        return barres + FRET_COST * len(chords) * capo

    return min(range(HIGHEST_CAPO + 1), key=effort)


def with_chords(song: Composition, index: int, changes: Sequence[ChordChange]) -> Composition:
    """`changes` count from the song's first bar line."""
    phrases = [
        replace(
            placed.phrase,
            chords=chords_between(changes, placed.start, placed.start + placed.phrase.bars * song.bar_length),
        )
        for placed in song.phrases(index)
    ]
    return _shared(song, index, phrases)


def with_chord(song: Composition, index: int, start: float, chord: Chord) -> Composition:
    """From `start` to the next change."""
    changes = {span.start: span.chord for span in song.chord_spans(index)} | {start: chord}
    return with_chords(song, index, [ChordChange(at, changes[at]) for at in sorted(changes)])


def as_doinu(song: Composition, index: int | None = None) -> Doinu:
    """A section's tune or the whole song's, as the piano roll and the engraver take it."""
    sung = sung_phrases(song, index)
    origin = sung[0].notes[0].start
    lines = tuple(moved_notes(placed.notes, -origin) for placed in sung)
    neurri = Neurri(tuple((len(line),) for line in lines))
    return Doinu(neurri, lines, song.key, song.time_signature, origin % song.bar_length, number=None)


def sung_phrases(song: Composition, index: int | None = None) -> list[PlacedPhrase]:
    return [placed for placed in song.phrases(index) if placed.phrase.notes]


def syllables_of(song: Composition, index: int | None = None) -> tuple[Syllable, ...]:
    return tuple(syllable for placed in song.phrases(index) for syllable in placed.phrase.syllables(song.language))


def with_doinu(song: Composition, index: int, tune: Doinu) -> Composition:
    """The section's tune as it was edited on the roll."""
    old = sung_phrases(song, index)
    if len(tune.lines) != len(old):
        raise Refusal(tr("A song's lines follow its words. Add or join lines in the Lyrics panel."))
    lines = iter(_placed_lines(tune, old, song.bar_length))
    phrases = []
    for placed in song.phrases(index):
        notes = moved_notes(next(lines), -placed.start) if placed.phrase.notes else ()
        phrases.append(replace(placed.phrase, notes=notes, holds=_holds(placed.phrase, notes)))
    edited = _shared(song, index, phrases)
    if not edited.notes_in_order:
        raise Refusal(tr("That would run into the next section or the one before."))
    return edited


def _placed_lines(tune: Doinu, old: list[PlacedPhrase], bar_length: float) -> list[tuple[Note, ...]]:
    """A doinu counts from its first note, which may have moved. Its other notes say by how much."""
    old_starts = {ticks(note.start) for placed in old for note in placed.notes}
    origin = old[0].notes[0].start
    bar_line = origin - origin % bar_length
    origins = [bar_line + bars * bar_length + tune.lead_in % bar_length for bars in range(-4, 5)]
    origins.sort(key=lambda each: abs(each - origin))
    best = max(origins, key=lambda each: sum(ticks(each + note.start) in old_starts for note in tune.notes))
    return [moved_notes(line, best) for line in tune.lines]


def _holds(old: Phrase, notes: tuple[Note, ...]) -> frozenset[int]:
    """A note that was split off holds its syllable."""
    if len(notes) == len(old.notes):
        return old.holds
    sung = {ticks(note.start) for index, note in enumerate(old.notes) if index not in old.holds}
    return frozenset(index for index, note in enumerate(notes) if index and ticks(note.start) not in sung)


def _shared(song: Composition, index: int, phrases: Sequence[Phrase]) -> Composition:
    """An edit reaches the unlocked sections of the same tune, wherever they were alike."""
    edited = song.sections[index]
    if edited.locked:
        raise Refusal(tr("{0} is locked. Unlock it to change it.", edited.name))

    def followed(section: SongSection) -> SongSection:
        if section.locked or section.tune != edited.tune or not section.has_tune:
            return section
        own = list(section.phrases)
        for line, (theirs, old, new) in enumerate(zip(section.phrases, edited.phrases, phrases, strict=False)):
            if theirs.chords == old.chords and theirs.bars == old.bars:
                own[line] = replace(own[line], chords=new.chords)
            if theirs.notes == old.notes and theirs.holds == old.holds:
                own[line] = replace(own[line], notes=new.notes, holds=new.holds)
        return replace(section, phrases=tuple(own))

    song = replace(song, sections=tuple(map(followed, song.sections)))
    return song.with_section(index, replace(edited, phrases=tuple(phrases)))
