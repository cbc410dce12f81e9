"""A voice and a band that the app makes on the spot, for someone who has no songs at hand."""

from pathlib import Path

import numpy as np

from studio.audio.keys import parse_key
from studio.audio.loudness import peak_normalised
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import RecordingKind
from studio.mashup.pairing import Source
from studio.runtime.job import Job
from studio.song.composition.composer import SongRequest, compose
from studio.song.composition.composition import PARTS
from studio.song.composition.rendering import SongRenderer, frames_in
from studio.song.made_audio import made_source

WORDS = """\
[Verse]
The last bus left an hour ago
I walk the long way home
The shops are dark, the rain is slow
I hum it on my own

[Chorus]
Leave the light on, leave it on
I will be there soon
Leave the light on, leave it on
And keep me in your tune

[Chorus]
"""
BAND_PARTS = [part for part in PARTS if part not in ("voice", "melody")]


def example_voice(job: Job) -> Source:
    request = SongRequest(text=WORDS, language="en", style="ballad", seed=1, key=parse_key("G major"), tempo=96)
    return _recorded(request, ["voice"], RecordingKind.A_CAPPELLA, Path("Leave the Light On.flac"), job)


def example_band(job: Job) -> Source:
    """In another style, key and tempo, with other chords."""
    request = SongRequest(text=WORDS, language="en", style="pop", seed=2, key=parse_key("A major"), tempo=106)
    return _recorded(request, BAND_PARTS, RecordingKind.INSTRUMENTAL, Path("Pop band.flac"), job)


def _recorded(request: SongRequest, parts: list[str], holds: RecordingKind, name: Path, job: Job) -> Source:
    song = compose(request, job.part(0, 0.1))
    samples = SongRenderer().mix(song, range(frames_in(song)), parts, job.part(0.1, 0.9))
    beats, beats_per_bar = np.arange(int(song.length) + 1), int(song.bar_length)
    grid = Grid(np.multiply(beats, song.seconds(1), dtype=float), beats % beats_per_bar, beats_per_bar)
    return made_source(peak_normalised(samples), name, holds, grid, song.key, job.part(0.9, 1))
