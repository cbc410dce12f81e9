"""Recognising a song by its sound, whatever its file's name or tags."""

from dataclasses import dataclass

import numpy as np

from studio.audio.sound import RATE, Samples, excerpt, mono

FRAMES = 48  # Spread evenly over the song.
FRAME = 16_384  # Samples.
BAND_EDGES = np.geomspace(60, 10_000, 13)  # Hz. Low bitrates drop what lies above.
QUIETEST = -20.0  # dB; the level stored as 0. A full-scale sine is at 72.
STEPS_PER_DB = 2
SAME_SECONDS = 0.05  # A larger difference would put a saved plan out of time.
SAME_DB = 1.0  # A mix with or without its voice differs by far more.
SAME_SHARE = 0.9  # Of the levels.


@dataclass(frozen=True)
class Fingerprint:
    seconds: float
    levels: bytes  # (FRAMES, bands), a byte each.

    def matches(self, other: Fingerprint) -> bool:
        if abs(self.seconds - other.seconds) > SAME_SECONDS or len(self.levels) != len(other.levels):
            return False
        steps = np.frombuffer(self.levels, np.uint8).astype(int) - np.frombuffer(other.levels, np.uint8)
        return bool(np.mean(np.abs(steps) <= SAME_DB * STEPS_PER_DB) >= SAME_SHARE)


def fingerprint_of(samples: Samples) -> Fingerprint:
    starts = np.linspace(0, len(samples), FRAMES, endpoint=False).astype(int)
    frames = np.stack([mono(excerpt(samples, start, start + FRAME)) for start in starts])
    power = np.abs(np.fft.rfft(frames * np.hanning(FRAME))) ** 2
    edges = np.round(BAND_EDGES * FRAME / RATE).astype(int)
    bands = np.add.reduceat(power[:, : edges[-1]], edges[:-1], axis=1)
    above_quietest = 10 * np.log10(1 + bands / 10 ** (QUIETEST / 10))
    levels = np.minimum(np.round(STEPS_PER_DB * above_quietest), 255).astype(np.uint8)
    return Fingerprint(len(samples) / RATE, levels.tobytes())
