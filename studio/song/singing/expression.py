"""What makes tuned speech sound sung: glides, vibrato and dynamics."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.audio.sound import Samples, excerpt
from studio.audio.speech import SPEECH_RATE
from studio.prosody.syllables import Syllable

GLIDE = 0.04  # Seconds from one pitch to the next.
VIBRATO_HERTZ = 5.5
VIBRATO_DEPTH = 0.3  # Semitones either way.
VIBRATO_DELAY = 0.25  # Seconds into a note. It then grows for as long again.
VOWEL_LEVEL = 0.1  # RMS.
MOST_CORRECTION = 2.5  # Of a vowel's level, against the phrase's, either way.
LOUDEST = 0.17  # RMS, in any one window.
WINDOW = SPEECH_RATE // 50  # Frames.
# Decibels.
ACCENT = 1.5  # On a stressed syllable.
PER_SEMITONE = 0.2  # Higher notes are louder.
DYING_AWAY = -4.0  # By the end of a phrase's last note.
FADE = 0.02  # Seconds.


@dataclass(frozen=True)
class SungNote:
    pitch: int
    start: float  # Seconds.
    end: float
    syllable: Syllable


def pitch_contour(notes: Sequence[SungNote]) -> NDArray[np.float64]:
    """Rows of (seconds, MIDI pitch)."""
    rows: list[tuple[float, float]] = []
    for note, following in zip(notes, [*(note.start for note in notes[1:]), notes[-1].end], strict=True):
        end = max(following - GLIDE, (note.start + following) / 2)
        rows.append((note.start, note.pitch))
        for time in np.arange(VIBRATO_DELAY, end - note.start, 1 / (4 * VIBRATO_HERTZ)):
            since = time - VIBRATO_DELAY
            depth = VIBRATO_DEPTH * min(1, since / VIBRATO_DELAY)
            rows.append((note.start + time, note.pitch + depth * np.sin(2 * np.pi * VIBRATO_HERTZ * since)))
        rows.append((end, note.pitch))
    return np.array(rows)


def with_dynamics(samples: Samples, start: float, notes: Sequence[SungNote], middle: int) -> Samples:
    """Speech swallows its weak syllables, so each is first brought to one level. `start` is that of the samples."""
    levels = np.array([_level(samples, note.start - start, note.end - start) for note in notes])
    usual = max(float(np.median(levels)), 1e-3)
    gains = VOWEL_LEVEL / np.clip(levels, usual / MOST_CORRECTION, usual * MOST_CORRECTION)
    times: list[float] = []
    points: list[float] = []
    for note, gain in zip(notes, gains, strict=True):
        decibels = PER_SEMITONE * (note.pitch - middle) + (ACCENT if note.syllable.stressed else 0)
        times += [note.start, (note.start + note.end) / 2]
        points += [gain * 10 ** (decibels / 20)] * 2
    times += [notes[-1].end - FADE, notes[-1].end]
    points += [points[-1] * 10 ** (DYING_AWAY / 20), 0]
    envelope = np.interp(start + np.arange(len(samples)) / SPEECH_RATE, np.maximum.accumulate(times), points)
    return _compressed(samples * envelope.astype(np.float32))


def _compressed(samples: Samples) -> Samples:
    """A weak vowel's gain would otherwise make a burst of the loud sound beside it."""
    windows = excerpt(samples, 0, (len(samples) // WINDOW + 1) * WINDOW).reshape(-1, WINDOW)
    gains = np.pad(LOUDEST / np.maximum(np.sqrt((windows**2).mean(1)), LOUDEST), 1, constant_values=1)
    edges = np.minimum(gains[:-1], gains[1:])
    return samples * np.interp(np.arange(len(samples)) / WINDOW, np.arange(len(edges)), edges).astype(np.float32)


def _level(samples: Samples, start: float, end: float) -> float:
    """The RMS of a note's first half, where its vowel is."""
    first = round(start * SPEECH_RATE)
    vowel = excerpt(samples, first, first + 1 + round((end - start) / 2 * SPEECH_RATE))
    return float(np.sqrt(np.mean(vowel**2)))
