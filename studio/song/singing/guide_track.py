"""The sung doinu as a song for the mashup, whose beats and key need no finding."""

import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np

from studio import audio
from studio.audio.sound import RATE, excerpt
from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.pairing import Source
from studio.runtime.files import digest_of
from studio.runtime.job import Job
from studio.song.singing.accompaniment import sung_notes
from studio.song.singing.stanza import Stanza
from studio.song.singing.text_underlay import sung_alone


def guide_track(tune: Doinu, performance: Performance, stanza: Stanza, job: Job) -> Source:
    """The source holds the sound itself, so that it travels with the project."""
    performance = replace(performance, count_in=1, metronome=True)  # So it starts on a bar line.
    voice = sung_alone(sung_notes(tune, performance, stanza), stanza.language, performance.octave, job)
    frames = round(performance.seconds(performance.length(tune)) * RATE)
    with tempfile.TemporaryDirectory(prefix="kantu-") as scratch:
        path = Path(scratch) / f"{tune.file_stem}.flac"
        audio.write_audio(excerpt(voice, 0, max(frames, len(voice))), path, job)
        digest, flac = digest_of(path), path.read_bytes()
    grid = _beat_grid(tune, performance)
    return Source(Path(path.name), digest, RecordingKind.A_CAPPELLA, grid, tune.key, audio=flac)


def _beat_grid(tune: Doinu, performance: Performance) -> Grid:
    times, strong = map(np.array, zip(*performance.clicks(tune), strict=True))
    per_bar = round(len(times) / strong.sum())
    beats = np.arange(len(times) + 1, dtype=np.int64)
    counted = 4 if per_bar in (1, 2) else per_bar  # Two short bars sit on one of a band's.
    beat_seconds = performance.seconds(tune.bar_length / per_bar)
    return Grid(np.multiply(beats, beat_seconds, dtype=float), (beats - per_bar) % counted, counted)
