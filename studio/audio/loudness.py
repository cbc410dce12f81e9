"""Levels, and the one limiter that both playback and export hear."""

import numpy as np

from studio.audio.sound import Samples, excerpt

CEILING = 10 ** (-1.2 / 20)
_BLOCK, _REACH = 64, 12  # The gain starts to fall some 35 ms before a peak.


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.einsum("ij,ij->", samples, samples, dtype=np.float64) / samples.size))


def peak(samples: Samples) -> float:
    return float(max(samples.max(initial=0), -samples.min(initial=0)))


def peak_normalised(samples: Samples) -> Samples:
    return samples * np.float32(CEILING / max(peak(samples), 1e-3))


def limited(samples: Samples) -> Samples:
    """Turned down smoothly around each peak that would pass the ceiling."""
    blocks = -(-len(samples) // _BLOCK)
    peaks = np.abs(excerpt(samples, 0, blocks * _BLOCK)).reshape(blocks, -1).max(1)
    allowed = np.pad(CEILING / np.maximum(peaks, CEILING), 2 * _REACH + 1, mode="edge")
    held = np.lib.stride_tricks.sliding_window_view(allowed, 2 * _REACH + 3).min(1)
    bell = np.hanning(2 * _REACH + 1)
    gain = np.interp(np.arange(len(samples)), (np.arange(blocks) + 0.5) * _BLOCK, np.convolve(held, bell, "valid"))
    return samples * (gain / bell.sum()).astype(np.float32)[:, None]
