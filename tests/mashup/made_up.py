"""Analysed songs that were never sound, so that a test can say exactly what is in them."""

from pathlib import Path

import numpy as np

from studio.audio.sound import RATE
from studio.mashup.analysis import harmony, levels, singing
from studio.mashup.analysis.beat_grid import Grid
from studio.mashup.analysis.song import AnalysedSong, RecordingKind
from studio.mashup.analysis.stanzas import Stanza

MAJOR, MINOR = np.array([0, 4, 7]), np.array([0, 3, 7])
C, F, G, AM = MAJOR, MAJOR + 5, MAJOR + 7, MINOR + 9
OUTSIDE = MAJOR + 1  # No chord of C major has any of its notes but F.


def made_up_song(chords, tune=(), stanzas=(), sizes=None, bpm=120, transposition=0):
    """A chord, a sung note or None, and a size in dB for each bar of four beats; stanzas as (first, last, is_hook)."""
    bar, count = 240 / bpm, len(chords)
    tune = [*tune, *[None] * (count - len(tune))]

    def by_step(values, step):
        return np.array(values)[(np.arange(0, count * bar, step) / bar).astype(int).clip(max=count - 1)]

    chroma = [np.eye(12)[(chord + transposition) % 12].sum(0) + 0.05 for chord in chords]
    sung = [0.0 if note is None else 1.0 for note in tune]
    band = 10 ** (np.array(sizes or [0] * count) / 10)
    voice_levels, band_levels = (by_step(each, levels.STEP)[:, None] * np.full(10, 0.1) for each in (sung, band))
    power = by_step(sung, singing.STEP)
    song = AnalysedSong(
        path=Path("song"),
        digest=str(bpm),
        samples=np.broadcast_to(np.float32(0), (round(count * bar * RATE), 2)),
        level=0.1,
        grid=Grid(np.arange(4 * count) * bar / 4, np.arange(4 * count) % 4, 4),
        harmony=harmony.Harmony(*[by_step(chroma, harmony.HOP / RATE)] * 2, 0),
        heard=levels.Levels(voice_levels.astype(np.float32), band_levels.astype(np.float32)),
        mark=RecordingKind.SONG,
        singing=singing.Singing(
            power=power,
            pitch=by_step([60 + transposition + (note or 0) for note in tune], singing.STEP),
            clarity=power / 2,
            vowels=np.zeros((len(power), singing.VOWEL_TERMS)),
            band_chroma=by_step(chroma, singing.STEP * singing.BAND_STEPS),
        ),
    )
    vars(song)["stanzas"] = [Stanza(first * bar, last * bar, is_hook) for first, last, is_hook in stanzas]
    return song


def pop_song(**how):
    """An intro, three verses that each lead to the hook, and an ending. Each stanza has a beat's pickup."""
    chords = [C] * 4 + ([C, AM, F, G] * 2 + [F, G, C, C] * 2) * 3 + [F, G, C, C]
    tune = [None] * 4 + ([4, 9, 5, 2] * 2 + [9, 11, 0, 7] * 2) * 3
    stanzas = [(3.75 + 8 * n, 11.5 + 8 * n, n % 2 == 1) for n in range(6)]
    return made_up_song(chords, tune, stanzas, [-5] * 4 + ([-2] * 8 + [2] * 8) * 3 + [0, 0, -4, -20], **how)
