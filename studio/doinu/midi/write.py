"""A doinu as MIDI."""

import io
from collections.abc import Sequence
from pathlib import Path

import mido

from studio.doinu.performance import INSTRUMENTS, Performance
from studio.doinu.tune import TICKS_PER_QUARTER, Doinu, ticks
from studio.runtime.files import written_whole

RESOLUTION = 480
DRUMS = 9  # The channel.
STRONG_CLICK, WEAK_CLICK = 76, 77  # General MIDI's wood blocks.

type Events = list[tuple[float, mido.Message | mido.MetaMessage]]


def as_score_file(tune: Doinu, performance: Performance, lyrics: Sequence[str] = ()) -> bytes:
    """The melody alone, once through. An upbeat is a short first bar, so the first note is at time zero.

    `lyrics` has a text for each note.
    """
    beats, unit = tune.time_signature
    upbeat = ticks(-tune.lead_in) % ticks(tune.bar_length) / TICKS_PER_QUARTER
    name = tune.name if tune.number is not None else f"“{tune.title}”"
    events: Events = [
        (0.0, mido.MetaMessage("track_name", name=tune.file_stem)),
        (0.0, mido.MetaMessage("text", text=f"Neurri {tune.neurri.pattern}, {tune.key}, {name}")),
        (
            0.0,
            mido.MetaMessage("key_signature", key=f"{tune.key.tonic_name}m" if tune.key.minor else tune.key.tonic_name),
        ),
        (upbeat, mido.MetaMessage("time_signature", numerator=beats, denominator=unit)),
    ]
    if upbeat:
        semiquavers = max(1, round(4 * upbeat))
        count, value = (semiquavers, 16) if semiquavers % 2 else (semiquavers // 2, 8)
        events.append((0.0, mido.MetaMessage("time_signature", numerator=min(count, 255), denominator=value)))
    for number, line in enumerate(tune.lines, start=1):
        events.append((line[0].start, mido.MetaMessage("marker", text=f"Line {number}")))
    events += [
        (note.start, mido.MetaMessage("lyrics", text=text))
        for note, text in zip(tune.notes, lyrics, strict=False)
        if text
    ]
    plain = Performance(performance.quarters_per_minute, performance.instrument)
    _file(events + _played(tune, plain)).save(file=(data := io.BytesIO()))
    return data.getvalue()


def as_played(tune: Doinu, performance: Performance) -> mido.MidiFile:
    return _file(_played(tune, performance))


def write_midi(tune: Doinu, performance: Performance, path: Path, lyrics: Sequence[str] = ()) -> None:
    with written_whole(path) as draft:
        draft.write_bytes(as_score_file(tune, performance, lyrics))


def _played(tune: Doinu, performance: Performance) -> Events:
    events: Events = [
        (0.0, mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(performance.quarters_per_minute))),
        (0.0, mido.Message("program_change", program=INSTRUMENTS[performance.instrument])),
    ]
    for each in performance.passes(tune):
        for note in filter(each.holds, tune.notes):
            on_bar_line = ticks(note.start + tune.lead_in) % ticks(tune.bar_length) == 0
            start = each.place(note.start)
            events.append((start, mido.Message("note_on", note=note.pitch, velocity=100 if on_bar_line else 88)))
            events.append((start + note.length, mido.Message("note_off", note=note.pitch)))
    for time, strong in performance.clicks(tune):
        drum = {"channel": DRUMS, "note": STRONG_CLICK if strong else WEAK_CLICK}
        events.append((time, mido.Message("note_on", velocity=110 if strong else 80, **drum)))
        events.append((time + 0.2, mido.Message("note_off", **drum)))
    return events


def _file(events: Events) -> mido.MidiFile:
    timed = [(round(quarters * RESOLUTION), message) for quarters, message in events]
    track, now = mido.MidiTrack(), 0
    for tick, message in sorted(timed, key=lambda event: event[0]):
        message.time, now = tick - now, tick
        track.append(message)
    return mido.MidiFile(type=0, ticks_per_beat=RESOLUTION, charset="utf-8", tracks=[track])
