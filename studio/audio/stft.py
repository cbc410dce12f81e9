"""Stereo sound to short-time spectra and back, through Hann windows."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.audio.sound import Samples, excerpt

HANN_POWER = 3 / 8  # The window's mean square.

Spectra = NDArray[np.complex64]  # (channels, slices, bins)


@cache
def hann(frame: int) -> Samples:
    return np.hanning(frame + 1)[:-1].astype(np.float32)


def spectra_at(sound: Samples, centres: NDArray[np.int64], frame: int) -> Spectra:
    """Centred on those frames, which may lie outside the sound."""
    padded = excerpt(sound, int(centres.min()) - frame // 2, int(centres.max()) + frame // 2)
    slices = sliding_window_view(np.ascontiguousarray(padded.T), frame, 1)[:, centres - centres.min()]
    slices *= hann(frame)
    return np.fft.rfft(slices, norm="ortho")  # With no norm, numpy works in doubles and takes three times as long.


def overlapped(spectra: Spectra, hop: int) -> Samples:
    """From half a frame before the first slice's centre. A frame must be three hops or more."""
    slices = np.fft.irfft(spectra, norm="ortho")
    channels, count, frame = slices.shape
    overlap = frame // hop
    slices *= hann(frame) / np.float32(overlap * HANN_POWER)
    sound = np.zeros((channels, count + overlap - 1, hop), np.float32)
    for shift, part in enumerate(np.split(slices, overlap, -1)):
        sound[:, shift : shift + count] += part
    return np.stack(list(sound.reshape(channels, -1)), 1)
