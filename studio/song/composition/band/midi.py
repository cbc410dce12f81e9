"""A song as MIDI, with a track for each part."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import mido

from studio.doinu.midi.write import DRUMS, RESOLUTION
from studio.song.composition.band.players import NORMAL, PlayedNote, play_section
from studio.song.composition.composition import FULL_LEVEL, Composition, PlacedPhrase
from studio.song.composition.style import load_style

type Events = list[tuple[float, mido.Message | mido.MetaMessage]]  # In quarter notes.

CHANNELS = {"melody": 0, "chords": 1, "pad": 2, "bass": 3, "drums": DRUMS}
_PANS = {"melody": 64, "chords": 50, "pad": 82, "bass": 64, "drums": 64}
_VOLUME, _PAN = 7, 10  # Controllers.
_LOUDEST = 127


def melody_notes(phrases: Iterable[PlacedPhrase], origin: float = 0) -> tuple[PlayedNote, ...]:
    notes = (note for placed in phrases for note in placed.notes)
    return tuple(PlayedNote(note.pitch, note.start - origin, note.end - origin, NORMAL + 12) for note in notes)


def played_midi(song: Composition, parts: Mapping[str, Sequence[PlayedNote]]) -> mido.MidiFile:
    """Those notes alone, at the mixer's levels."""
    tracks = [_part_events(song, part, notes, song.level(part)) for part, notes in parts.items()]
    return _file([[(0.0, _tempo(song))], *tracks])


def song_midi(song: Composition, title: str) -> mido.MidiFile:
    """Every part at its usual level. The melody comes first and has the words."""
    beats, unit = song.time_signature
    conductor: Events = [
        (0.0, mido.MetaMessage("track_name", name=title)),
        (0.0, _tempo(song)),
        (0.0, mido.MetaMessage("time_signature", numerator=beats, denominator=unit)),
        (0.0, mido.MetaMessage("key_signature", key=song.key.tonic_name + ("m" if song.key.minor else ""))),
    ]
    parts: dict[str, list[PlayedNote]] = {"melody": list(melody_notes(song.phrases()))}
    for index, section in enumerate(song.sections):
        start = song.section_starts[index]
        conductor.append((start, mido.MetaMessage("marker", text=section.name)))
        for part, notes in play_section(song, index).items():
            parts.setdefault(part, []).extend(replace(n, start=start + n.start, end=start + n.end) for n in notes)
    tracks = {part: _part_events(song, part, notes, FULL_LEVEL) for part, notes in parts.items() if notes}
    if "melody" in tracks:
        tracks["melody"] += _lyrics(song)
    return _file([conductor, *tracks.values()])


def _tempo(song: Composition) -> mido.MetaMessage:
    return mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(song.quarters_per_minute))


def _lyrics(song: Composition) -> Events:
    """A space ends each word, and a carriage return each line."""
    events: Events = []
    for placed in song.phrases():
        pairs = zip(placed.notes, placed.phrase.syllables(song.language), strict=True)
        sung = [(note, syllable) for note, syllable in pairs if syllable.pieces]
        for number, (note, syllable) in enumerate(sung, start=1):
            gap = "\r" if number == len(sung) else " " if syllable.ends_word else ""
            events.append((note.start, mido.MetaMessage("lyrics", text=syllable.text.replace("‿", " ") + gap)))
    return events


def _part_events(song: Composition, part: str, notes: Sequence[PlayedNote], level: int) -> Events:
    channel, band = CHANNELS[part], load_style(song.style).band
    # A synthesiser's gain goes with the square of this controller.
    volume = min(_LOUDEST, round(band.volumes[part] * (level / FULL_LEVEL) ** 0.5))
    program = band.programs.get(part, 0)
    events: Events = [
        (0.0, mido.MetaMessage("track_name", name=part.capitalize())),
        (0.0, mido.Message("program_change", channel=channel, program=program)),
        (0.0, mido.Message("control_change", channel=channel, control=_VOLUME, value=volume)),
        (0.0, mido.Message("control_change", channel=channel, control=_PAN, value=_PANS[part])),
    ]
    # Ends come first, so that a note which is struck again is not silenced by its own last end.
    events += [(note.end, mido.Message("note_off", channel=channel, note=note.pitch)) for note in notes]
    events += [(n.start, mido.Message("note_on", channel=channel, note=n.pitch, velocity=n.velocity)) for n in notes]
    return events


def _file(tracks: list[Events]) -> mido.MidiFile:
    midi = mido.MidiFile(type=1, ticks_per_beat=RESOLUTION, charset="utf-8")
    for events in tracks:
        track, now = midi.add_track(), 0
        timed = [(max(0, round(quarters * RESOLUTION)), message) for quarters, message in events]
        for tick, message in sorted(timed, key=lambda event: event[0]):
            message.time, now = tick - now, tick
            track.append(message)
    return midi
