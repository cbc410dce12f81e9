"""Power spectra for analysis and display."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from studio.audio.sound import RATE, Samples, excerpt, mono
from studio.audio.stft import hann
from studio.runtime.job import Job

SLICES_PER_BLOCK = 512
PICTURE_HOP = 1024
PICTURE_BANDS = 192
PICTURE_HIGHEST = 16_000  # Hz.
PICTURE_TILT = 14  # dB added at the top, where music is faint.
DARKEST, BRIGHTEST = -48, 6  # dB against the sound's level.
Picture = NDArray[np.uint8]


def magnitudes(signal: Samples, frame: int, hop: int, job: Job) -> Iterator[Samples]:
    """Blocks of (slices, bins) for a mono signal. Slice n is centred on sample n * hop; a full-scale sine reads 1."""
    window = 4 * hann(frame)
    slices = -(-len(signal) // hop)
    for first in range(0, slices, SLICES_PER_BLOCK):
        job.check()
        last = min(first + SLICES_PER_BLOCK, slices) - 1
        piece = excerpt(signal, first * hop - frame // 2, last * hop + frame // 2)
        windowed = np.lib.stride_tricks.sliding_window_view(piece, frame)[::hop] * window
        yield np.abs(np.fft.rfft(windowed, norm="forward"))


def mel(hertz: ArrayLike) -> NDArray[np.float64]:
    return np.log1p(np.asarray(hertz) / 300)  # A lower knee than speech work uses, to give the bass some room.


@cache
def _mel_triangles(frame: int, bands: int, highest: float) -> Samples:
    """(bins, bands), without the bins that lie above every band."""
    place = mel(np.fft.rfftfreq(frame, 1 / RATE)) / mel(highest) * bands
    width = np.maximum(1, np.gradient(place))[:, None]  # No band may fall between two bins.
    triangles = np.maximum(0, 1 - np.abs(place[:, None] - np.arange(1, bands + 1)) / width).astype(np.float32)
    return triangles[: np.flatnonzero(triangles.any(1))[-1] + 1]


def mel_power(signal: Samples, frame: int, hop: int, bands: int, highest: float, job: Job) -> Samples:
    """(slices, bands) up to `highest` hertz."""
    triangles = _mel_triangles(frame, bands, highest)
    blocks = magnitudes(signal, frame, hop, job)
    return np.concatenate([np.square(block[:, : len(triangles)]) @ triangles for block in blocks])


def picture(samples: Samples, level: float, job: Job) -> Picture:
    """A spectrogram to look at, (bands, slices), of sound whose RMS is about `level`."""
    power = mel_power(mono(samples), 2 * PICTURE_HOP, PICTURE_HOP, PICTURE_BANDS, PICTURE_HIGHEST, job)
    decibels = 10 * np.log10(power / level**2 + 1e-9) + np.linspace(0, PICTURE_TILT, PICTURE_BANDS, dtype=np.float32)
    brightness = (decibels.T - DARKEST) / (BRIGHTEST - DARKEST)
    return np.ascontiguousarray(255 * brightness.clip(0, 1), np.uint8)
