"""The sung doinu as a song for the mashup, whose beats and key need no finding."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from studio.audio.sound import RATE, excerpt
from studio.doinu.performance import Performance
from studio.doinu.tune import Doinu
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.pairing import Source
from studio.runtime.job import Job
from studio.song.made_audio import made_source
from studio.song.singing.accompaniment import sung_notes
from studio.song.singing.stanza import Stanza
from studio.song.singing.text_underlay import sung_alone


def guide_track(tune: Doinu, performance: Performance, stanza: Stanza, job: Job) -> Source:
    performance = replace(performance, count_in=1, metronome=True)  # So it starts on a bar line.
    voice = sung_alone(sung_notes(tune, performance, stanza), stanza.language, performance.octave, job)
    frames = round(performance.seconds(performance.length(tune)) * RATE)
    samples = excerpt(voice, 0, max(frames, len(voice)))
    name = Path(f"{tune.file_stem}.flac")
    return made_source(samples, name, RecordingKind.A_CAPPELLA, _beat_grid(tune, performance), tune.key, job)


def _beat_grid(tune: Doinu, performance: Performance) -> Grid:
    times, strong = map(np.array, zip(*performance.clicks(tune), strict=True))
    per_bar = round(len(times) / strong.sum())
    beats = np.arange(len(times) + 1, dtype=np.int64)
    counted = 4 if per_bar in (1, 2) else per_bar  # Two short bars sit on one of a band's.
    beat_seconds = performance.seconds(tune.bar_length / per_bar)
    return Grid(np.multiply(beats, beat_seconds, dtype=float), (beats - per_bar) % counted, counted)
