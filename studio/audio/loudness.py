"""Levels, and the one limiter that both playback and export hear."""

import numpy as np
import soxr
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples, excerpt

CEILING = 10 ** (-1.5 / 20)  # Leaves an mp3 room to overshoot.
_BLOCK, _REACH = 64, 12  # The gain starts to fall some 35 ms before a peak.


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.einsum("ij,ij->", samples, samples, dtype=np.float64) / samples.size))


def peak(samples: Samples) -> float:
    return float(max(samples.max(initial=0), -samples.min(initial=0)))


def peak_normalised(samples: Samples) -> Samples:
    return samples * np.float32(CEILING / max(peak(samples), 1e-3))


def k_weights(hertz: NDArray[np.floating]) -> NDArray[np.float64]:
    """The power response of ITU-R BS.1770's two filters, which it defines at 48 kHz."""
    z = np.exp(2j * np.pi * hertz / 48_000)
    shelf = np.polyval([1.53512486, -2.69169619, 1.19839281], z) / np.polyval([1, -1.69065929, 0.73248077], z)
    return np.abs(shelf * np.polyval([1, -2, 1], z) / np.polyval([1, -1.99004745, 0.99007225], z)) ** 2


def gated_lufs(power: NDArray[np.floating], steps_per_block: int) -> float:
    """Integrated loudness, from the K-weighted mean square of both channels in each step. A block is 0.4 s."""
    blocks = np.convolve(power, np.ones(steps_per_block) / steps_per_block, "valid")
    audible = blocks[blocks > 1.17e-7]
    return -0.691 + 10 * float(np.log10(audible[audible > audible.mean() / 10].mean())) if len(audible) else -70.0


def lufs(samples: Samples) -> float:
    step, frame = RATE // 10, RATE // 5
    window = np.sin(np.pi * np.arange(frame, dtype=np.float32) / frame)  # Its squares overlap to a constant.
    weights = (k_weights(np.fft.rfftfreq(frame, 1 / RATE)) * 4 / frame**2).astype(np.float32)
    pieces = (excerpt(samples, start, start + 100 * step + step) for start in range(0, len(samples), 100 * step))
    spectra = (np.fft.rfft(np.lib.stride_tricks.sliding_window_view(p, frame, 0)[::step] * window) for p in pieces)
    return gated_lufs(np.concatenate([(np.abs(spectrum) ** 2).sum(1) @ weights for spectrum in spectra]), 3)


def limited(samples: Samples) -> Samples:
    """Turned down smoothly around each peak that would pass the ceiling, between samples too."""
    if peak(samples) < CEILING / 1.6:
        return samples
    blocks = -(-len(samples) // _BLOCK)
    padded = excerpt(samples, 0, blocks * _BLOCK)
    peaks = np.maximum(*(np.abs(each).reshape(blocks, -1).max(1) for each in (padded, soxr.resample(padded, 1, 4))))
    allowed = np.pad(CEILING / np.maximum(peaks, CEILING), 2 * _REACH + 1, mode="edge")
    held = np.lib.stride_tricks.sliding_window_view(allowed, 2 * _REACH + 3).min(1)
    bell = np.hanning(2 * _REACH + 1)
    gain = np.interp(np.arange(len(samples)), (np.arange(blocks) + 0.5) * _BLOCK, np.convolve(held, bell, "valid"))
    return samples * (gain / bell.sum()).astype(np.float32)[:, None]
