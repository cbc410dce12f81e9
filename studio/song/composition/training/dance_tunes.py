"""The Nottingham Music Database's dance tunes as lead sheets. Each MIDI file has a melody track and a chord track."""

from collections import defaultdict
from pathlib import Path

import mido

from studio.audio.keys import Key, parse_tonic
from studio.doinu.midi.parts import find_parts
from studio.doinu.tune import TICKS_PER_QUARTER, Note
from studio.song.composition.chord_model import TRIADS
from studio.song.composition.chords import Chord, note_name
from studio.song.composition.composition import ChordChange
from studio.song.composition.training.lead_sheets import LeadSheet, SheetNote

BAR_LENGTHS = {(2, 4): 2, (3, 4): 3, (6, 8): 3, (4, 4): 4, (2, 2): 4}  # Quarter notes.


def read_dance_tune(path: Path) -> LeadSheet | None:
    """None unless it has chords, and keeps to one key and one common metre."""
    midi = mido.MidiFile(path)
    melody, *accompaniment = midi.tracks
    keys = {message.key for message in melody if message.type == "key_signature"}
    metres = {(message.numerator, message.denominator) for message in melody if message.type == "time_signature"}
    if not accompaniment or len(keys) != 1 or len(metres) != 1 or not metres <= BAR_LENGTHS.keys():
        return None
    name = keys.pop()
    key = Key(parse_tonic(name.removesuffix("m")), name.endswith("m"))
    struck: dict[int, list[int]] = defaultdict(list)
    now = 0
    for message in accompaniment[0]:
        now += message.time
        if message.type == "note_on":
            struck[now].append(message.note)
    triads = {round(time / midi.ticks_per_beat, 2): _triad(pitches, key) for time, pitches in struck.items()}
    chords = tuple(ChordChange(start, chord) for start, chord in triads.items() if chord)
    notes = [
        SheetNote(Note(note.pitch, note.start / TICKS_PER_QUARTER, (note.end - note.start) / TICKS_PER_QUARTER))
        for note in find_parts(midi)[0].notes
    ]
    return LeadSheet(key, BAR_LENGTHS[metres.pop()], [notes], chords, is_dance=True) if chords else None


def _triad(pitches: list[int], key: Key) -> Chord | None:
    """The one on the lowest root that they hold."""
    classes = {pitch % 12 for pitch in pitches}
    chords = (Chord(note_name(root, key), triad) for root in sorted(pitches) for triad in TRIADS)
    return next((chord for chord in chords if classes.issuperset(chord.pitch_classes)), None)
