"""A song from a tune that already exists: a doinu, a hummed melody or an import. It gains chords and a band."""

from collections.abc import Sequence
from itertools import pairwise

from studio.doinu.tune import Doinu
from studio.prosody.language import conventions
from studio.prosody.reader import Role
from studio.song.composition.chord_model import Melody
from studio.song.composition.chords import Chord
from studio.song.composition.composition import (
    NO_TUNE,
    ChordChange,
    Composition,
    Phrase,
    SongSection,
    chords_between,
    moved_chords,
    moved_notes,
)
from studio.song.composition.editing import with_chords
from studio.song.composition.harmony import harmonise
from studio.song.composition.melody.metre import first_bar

COUNT_IN_BARS = 2


def song_from_tune(tune: Doinu, lines: Sequence[str], language: str, quarters_per_minute: int) -> Composition:
    """One verse, whose notes are the tune's. `lines` are its words, as many as there are."""
    bar = tune.bar_length
    lead_in = tune.lead_in % bar
    origin = lead_in - bar * first_bar(lead_in, bar)  # Of the first note, from the verse's first bar line.
    notes = moved_notes(tune.notes, origin)
    style = "waltz" if tune.time_signature == (3, 4) else "folk"
    changes = harmonise(Melody(notes, tune.key, bar), style)
    last_bar = round(tune.in_whole_bars(notes[-1].end) / bar)
    edges = [*(min(first_bar(origin + line[0].start, bar), last_bar) for line in tune.lines), last_bar]
    texts = [*lines, *[""] * len(tune.lines)]
    phrases = []
    for text, line, (start, end) in zip(texts, tune.lines, pairwise(edges), strict=False):
        holds = frozenset(index for index, note in enumerate(line) if note.held)
        chords = chords_between(changes, start * bar, end * bar)
        phrases.append(Phrase(text, end - start, moved_notes(line, origin - start * bar), holds, chords))
    names = conventions(language).section_names
    tonic = (ChordChange(0.0, Chord(tune.key.tonic_name, "m" if tune.key.minor else "")),)
    sections = (
        SongSection(names[Role.INTRO], Role.INTRO, NO_TUNE, (Phrase("", COUNT_IN_BARS, chords=tonic),)),
        SongSection(names[Role.VERSE], Role.VERSE, 0, tuple(phrases)),
        SongSection(names[Role.OUTRO], Role.OUTRO, NO_TUNE, (Phrase("", 1, chords=tonic),)),
    )
    return Composition(tune.key, tune.time_signature, quarters_per_minute, style, language, sections)


def section_melody(song: Composition, index: int) -> Melody:
    start = song.section_starts[index]
    notes = [note for placed in song.phrases(index) for note in moved_notes(placed.notes, -start)]
    return Melody(notes, song.key, song.bar_length)


def reharmonised(song: Composition, index: int) -> Composition:
    """New chords for a section's tune as it now stands."""
    start = song.section_starts[index]
    return with_chords(song, index, moved_chords(harmonise(section_melody(song, index), song.style), start))
