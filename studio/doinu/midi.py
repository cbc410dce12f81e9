"""A doinu as MIDI, and that same MIDI as sound."""

import io
from pathlib import Path

import mido

from studio.audio.loudness import peak_normalised
from studio.audio.sound import Samples
from studio.audio.synth import Synth
from studio.doinu.melody import INSTRUMENTS, Doinu, Performance
from studio.runtime.files import written_whole
from studio.runtime.job import Job

TICKS_PER_QUARTER = 480


def to_midi(doinu: Doinu, performance: Performance) -> mido.MidiFile:
    """The melody alone, once through. An upbeat is a short first bar, so the first note is at time zero."""
    beats, unit = doinu.time_signature
    upbeat = -doinu.lead_in % doinu.bar_length
    events = [
        (0.0, mido.MetaMessage("track_name", name=doinu.file_stem)),
        (0.0, mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(performance.quarters_per_minute))),
        (0.0, mido.MetaMessage("key_signature", key=doinu.key.tonic_name + "m" * doinu.key.minor)),
        (0.0, mido.Message("program_change", program=INSTRUMENTS[performance.instrument])),
        (upbeat, mido.MetaMessage("time_signature", numerator=beats, denominator=unit)),
    ]
    if upbeat:
        semiquavers = round(4 * upbeat)
        count, value = (semiquavers, 16) if semiquavers % 2 else (semiquavers // 2, 8)
        events.append((0.0, mido.MetaMessage("time_signature", numerator=count, denominator=value)))
    for number, line in enumerate(doinu.lines, start=1):
        events.append((line[0].start, mido.MetaMessage("marker", text=f"Line {number}")))
    for note in doinu.notes:
        on_bar_line = (note.start + doinu.lead_in) % doinu.bar_length == 0
        events.append((note.start, mido.Message("note_on", note=note.pitch, velocity=100 if on_bar_line else 88)))
        events.append((note.end, mido.Message("note_off", note=note.pitch)))
    timed = [(round(quarters * TICKS_PER_QUARTER), message) for quarters, message in events]
    track, now = mido.MidiTrack(), 0
    for tick, message in sorted(timed, key=lambda event: event[0]):
        track.append(message.copy(time=tick - now))
        now = tick
    return mido.MidiFile(type=0, ticks_per_beat=TICKS_PER_QUARTER, tracks=[track])


def write_midi(doinu: Doinu, performance: Performance, path: Path) -> None:
    data = io.BytesIO()
    to_midi(doinu, performance).save(file=data)
    with written_whole(path) as draft:
        draft.write_bytes(data.getvalue())


def perform(doinu: Doinu, performance: Performance, job: Job) -> Samples:
    with Synth() as synth:
        return peak_normalised(synth.render(to_midi(doinu, performance), job))
