"""The parts of a MIDI file: each one's top line of notes, and the events that go with it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import mido
import numpy as np

from studio.doinu.tune import PITCH_RANGE, TICKS_PER_QUARTER

DRUMS = 9  # The channel.
_SEMIQUAVER, _TRIPLET = 3, 2  # In our ticks. The second is a triplet semiquaver.
_TRIPLET_TOLERANCE = 0.25  # Of a tick.
_FINE_RESOLUTION = 480  # A file with this many ticks to a beat does not land on ours by chance.
_SHORTEST_HELD_NOTE = 4  # Ticks.
_SEQUENCES = 2  # The type of file whose tracks are separate pieces, each with its own tempo.
_VOICE_CENTRE, _VOICE_RANGE = 68, 24  # MIDI pitch, and semitones.
_LARGEST_STEP = 4  # Semitones.
_FEW_NOTES = 8  # So short a part proves little by moving in steps.


@dataclass(frozen=True)
class PlayedNote:
    pitch: int
    start: int  # On our grid, in our ticks.
    end: int
    struck: int  # As played, in the file's ticks.
    released: int


@dataclass(frozen=True)
class Part:
    track: int
    channel: int
    notes: list[PlayedNote]  # No two sound together.
    all_notes: int  # How many there were, with those under the top line.

    @property
    def tunefulness(self) -> float:
        """High for a part of single notes that move by step, in a singer's range."""
        pitches = np.array([note.pitch for note in self.notes])
        leaps = np.abs(np.diff(pitches))
        single = len(self.notes) / self.all_notes
        stepwise = np.count_nonzero((leaps > 0) & (leaps <= _LARGEST_STEP)) / (len(self.notes) + _FEW_NOTES)
        return float(single + stepwise - abs(pitches.mean() - _VOICE_CENTRE) / _VOICE_RANGE)


def find_parts(midi: mido.MidiFile) -> list[Part]:
    """One for each channel of each track, but for drums."""
    return [
        Part(number, channel, _top_line(notes), len(notes))
        for number, track in enumerate(midi.tracks)
        for channel, notes in _notes_by_channel(track, midi).items()
    ]


def on_grid(time: int, midi: mido.MidiFile) -> int:
    """The nearest semiquaver or, where the time is all but exactly on one, triplet. Exact ticks stay."""
    exact = time * TICKS_PER_QUARTER / midi.ticks_per_beat
    is_exact = exact.is_integer() and midi.ticks_per_beat >= _FINE_RESOLUTION
    is_triplet = abs(exact - _TRIPLET * round(exact / _TRIPLET)) < _TRIPLET_TOLERANCE
    return round(exact) if is_exact or is_triplet else _SEMIQUAVER * round(exact / _SEMIQUAVER)


def meta_events(midi: mido.MidiFile, part: Part, kind: str) -> list[tuple[int, mido.MetaMessage]]:
    """Those that govern the part, in order, each with its time in the file's ticks."""
    tracks = [midi.tracks[part.track]] if midi.type == _SEQUENCES else midi.tracks
    events = ((time, message) for track in tracks for time, message in _timed(track) if message.type == kind)
    return sorted(events, key=lambda event: event[0])


def in_seconds(midi: mido.MidiFile, part: Part) -> tuple[tuple[float, float], ...]:
    """When each note starts and ends as it was played."""
    times = np.array([(note.struck, note.released) for note in part.notes])  # (notes, 2), in the file's ticks.
    times[:-1, 1] = np.minimum(times[:-1, 1], times[1:, 0])
    tempos = {0: mido.bpm2tempo(120)}  # Microseconds to a beat, from each time on.
    tempos |= {time: event.tempo for time, event in meta_events(midi, part, "set_tempo") if event.tempo}
    edges = sorted({*tempos, max(*tempos, int(times.max())) + 1})
    stretches = [mido.tick2second(end - start, midi.ticks_per_beat, tempos[start]) for start, end in pairwise(edges)]
    return tuple((start, end) for start, end in np.interp(times, edges, np.cumsum([0, *stretches])).tolist())


def _timed(track: mido.MidiTrack) -> Iterator[tuple[int, mido.Message]]:
    return zip(accumulate(message.time for message in track), track, strict=True)


def _notes_by_channel(track: mido.MidiTrack, midi: mido.MidiFile) -> dict[int, list[PlayedNote]]:
    def played(pitch: int, struck: int, released: int) -> PlayedNote:
        return PlayedNote(pitch, on_grid(struck, midi), on_grid(released, midi), struck, released)

    channels: dict[int, list[PlayedNote]] = defaultdict(list)
    sounding: dict[tuple[int, int], int] = {}  # When each channel's pitch was struck.
    for now, message in _timed(track):
        if message.type not in ("note_on", "note_off") or message.channel == DRUMS or message.note not in PITCH_RANGE:
            continue
        key = message.channel, message.note
        strikes = message.type == "note_on" and message.velocity > 0
        if key in sounding:
            note, earlier = played(message.note, sounding[key], now), channels[message.channel]
            # Some programs release a repeated note just after striking it again.
            just_struck_again = earlier and (earlier[-1].pitch, earlier[-1].end) == (note.pitch, note.start)
            if not strikes and just_struck_again and note.start == note.end:
                continue
            earlier.append(note)
            del sounding[key]
        if strikes:
            sounding[key] = now
    for (channel, pitch), struck in sounding.items():
        channels[channel].append(played(pitch, struck, struck + midi.ticks_per_beat))
    return channels


def _top_line(notes: list[PlayedNote]) -> list[PlayedNote]:
    """The highest note of each chord, without what an accompaniment plays under a held note."""
    top: list[PlayedNote] = []
    for note in sorted(notes, key=lambda note: (note.start, -note.pitch)):
        if top:
            is_in_chord = note.start == top[-1].start
            is_under = note.pitch < top[-1].pitch and top[-1].end >= max(note.end, note.start + _SHORTEST_HELD_NOTE)
            if is_in_chord or is_under:
                continue
        top.append(replace(note, end=max(note.end, note.start + _TRIPLET)))
    return [replace(note, end=min(note.end, following.start)) for note, following in pairwise(top)] + top[-1:]
