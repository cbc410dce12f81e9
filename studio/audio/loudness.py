"""Levels, and the one limiter that both playback and export hear."""

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples, excerpt

CEILING = 10 ** (-1.5 / 20)  # Leaves an mp3 room to overshoot.
LIMITER_STEP = 64  # Frames.
ATTACK_STEPS = 12  # The gain starts to fall twice this many, some 35 ms, before a peak.
LIMITER_REACH = 2048  # Frames either side that the gain depends on.
WORST_OVERSHOOT = 1.6  # Of a peak between samples, over the samples around it.
# From ITU-R BS.1770.
SHELF = (1.53512486, -2.69169619, 1.19839281), (1, -1.69065929, 0.73248077)  # Numerator and denominator at 48 kHz.
HIGH_PASS = (1, -2, 1), (1, -1.99004745, 0.99007225)
LUFS_OFFSET = -0.691
SILENT_LUFS = -70.0
RELATIVE_GATE = 0.1  # Of the mean power.
GATING_SECONDS = 0.4


def rms(samples: Samples) -> float:
    return float(np.sqrt(np.einsum("ij,ij->", samples, samples, dtype=np.float64) / samples.size))


def peak(samples: Samples) -> float:
    return float(max(samples.max(initial=0), -samples.min(initial=0)))


def peak_normalised(samples: Samples) -> Samples:
    return samples * np.float32(CEILING / max(peak(samples), 1e-3))


def k_weights(hertz: NDArray[np.floating]) -> NDArray[np.float64]:
    """The power response of the standard's two filters."""
    z = np.exp(2j * np.pi * hertz / 48_000)
    shelf, high_pass = (np.polyval(top, z) / np.polyval(bottom, z) for top, bottom in (SHELF, HIGH_PASS))
    return np.abs(shelf * high_pass) ** 2


def gated_lufs(power: NDArray[np.floating], steps_per_block: int) -> float:
    """Integrated loudness, from the K-weighted mean square of both channels in each step."""
    blocks = np.convolve(power, np.ones(steps_per_block) / steps_per_block, "valid")
    audible = blocks[blocks > 10 ** ((SILENT_LUFS - LUFS_OFFSET) / 10)]
    if len(audible) == 0:
        return SILENT_LUFS
    return LUFS_OFFSET + 10 * float(np.log10(audible[audible > RELATIVE_GATE * audible.mean()].mean()))


def lufs(samples: Samples) -> float:
    step = 4096
    frame, piece = 2 * step, 100 * step
    window = np.sin(np.pi * np.arange(frame, dtype=np.float32) / frame)  # Its squares overlap to a constant.
    weights = (k_weights(np.fft.rfftfreq(frame, 1 / RATE)) * 4).astype(np.float32)  # By Parseval.
    powers = []
    for start in range(0, len(samples), piece):
        channels = np.ascontiguousarray(excerpt(samples, start, start + piece + step).T)
        spectra = np.fft.rfft(sliding_window_view(channels, frame, 1)[:, ::step] * window, norm="forward")
        powers.append((spectra.real**2 + spectra.imag**2).sum(0) @ weights)
    steps_per_block = round(GATING_SECONDS * RATE / step) - 1  # A frame already spans two.
    return gated_lufs(np.concatenate(powers), steps_per_block)


def limiter_gain(samples: Samples) -> Samples:
    """(frames, 1): turns them down smoothly around each peak that would pass the ceiling, between samples too."""
    if peak(samples) < CEILING / WORST_OVERSHOOT:
        return np.ones((len(samples), 1), np.float32)
    steps = -(-len(samples) // LIMITER_STEP)
    padded = excerpt(samples, 0, steps * LIMITER_STEP)
    oversampled = soxr.resample(padded, 1, 4)
    peaks = np.maximum(*(_step_peaks(each, steps) for each in (padded, oversampled)))
    allowed = np.pad(CEILING / np.maximum(peaks, CEILING), 2 * ATTACK_STEPS + 1, mode="edge")
    held = sliding_window_view(allowed, 2 * ATTACK_STEPS + 3).min(1)
    bell = np.hanning(2 * ATTACK_STEPS + 1)
    smooth = np.convolve(held, bell / bell.sum(), "valid")
    gain = np.interp(np.arange(len(samples)), (np.arange(steps) + 0.5) * LIMITER_STEP, smooth)
    return gain.astype(np.float32)[:, None]


def _step_peaks(samples: Samples, steps: int) -> Samples:
    """It overwrites the samples."""
    magnitudes = np.abs(samples, out=samples).ravel()
    return np.maximum.reduceat(magnitudes, np.arange(0, len(magnitudes), len(magnitudes) // steps))


def limited(samples: Samples) -> Samples:
    return samples * limiter_gain(samples)
