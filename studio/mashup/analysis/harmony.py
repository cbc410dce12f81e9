"""Which notes sound when, how the recording is tuned, and its key."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.audio.keys import Key
from studio.audio.sound import RATE, Samples
from studio.audio.spectrum import magnitudes
from studio.runtime.job import Job

FRAME, HOP = 16_384, 4096
LOWEST_BIN, HIGHEST_BIN = 20, 780  # 54 Hz to 2.1 kHz.
HIGHEST_BASS = 52
CHANGE_SPANS = 3, 6, 12  # Slices.
# Krumhansl and Kessler's ratings of how well each degree fits a key.
MAJOR = (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88)
MINOR = (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17)
MAJOR_SCALE = (1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1)


@dataclass(frozen=True, eq=False)
class Harmony:
    chroma: NDArray[np.float64]  # (slices, pitch classes from C)
    bass: NDArray[np.float64]  # The same, of the lowest notes alone.
    tuning: float  # Semitones above A = 440 Hz.

    @property
    def key(self) -> Key:
        """The best fit to a scale and a profile together."""
        overall = unit(self.chroma.sum(0))

        def fit(key: Key) -> float:
            scale = np.roll(MAJOR_SCALE, key.tonic + 3 * key.minor)
            return float(overall @ (unit(np.roll(MINOR if key.minor else MAJOR, key.tonic)) + unit(scale)))

        return max((Key(tonic, minor) for tonic in range(12) for minor in (False, True)), key=fit)

    def changes(self, times: NDArray[np.float64]) -> Samples:
        """How far the chord, and the bass note, differ on the two sides of each time, over several spans."""
        edges, columns = np.arange(len(self.chroma) + 1), []
        for totals in (np.pad(notes.cumsum(0), ((1, 0), (0, 0))) for notes in (self.chroma, self.bass)):
            for span in CHANGE_SPANS:
                before, after = (
                    totals - totals[(edges - span).clip(0)],
                    totals[(edges + span).clip(0, edges[-1])] - totals,
                )
                change = 1 - (unit(before) * unit(after)).sum(1)
                columns.append(np.interp(times * RATE / HOP + 0.5, edges, change / (change.mean() + 0.1) - 1))
        return np.stack(columns, 1).astype(np.float32)

    def between(self, times: NDArray[np.float64]) -> NDArray[np.float64]:
        """The chroma from each time to the next, as unit vectors."""
        edges = np.clip(np.round(times * RATE / HOP).astype(int), 0, len(self.chroma) - 1)
        return unit(np.add.reduceat(self.chroma, edges))


def unit(chroma: NDArray[np.float64]) -> NDArray[np.float64]:
    """Centred and scaled, so that dot products are correlations."""
    centred = chroma - chroma.mean(-1, keepdims=True)
    scaled: NDArray[np.float64] = centred / (np.linalg.norm(centred, axis=-1, keepdims=True) + 1e-9)
    return scaled


def find_harmony(signal: Samples, job: Job) -> Harmony:
    spectrum = np.concatenate([block[:, :HIGHEST_BIN].copy() for block in magnitudes(signal, FRAME, HOP, job)])
    root = np.sqrt(spectrum)
    nearby = np.lib.stride_tricks.sliding_window_view(np.pad(root, ((0, 0), (10, 10)), "edge"), 21, axis=1).mean(-1)
    # Only peaks that stand clear of their surroundings are notes; the rest is drums and noise.
    standing = root - 1.3 * nearby
    is_peak = (root > np.roll(root, 1, 1)) & (root >= np.roll(root, -1, 1)) & (standing > 0)
    is_peak[:, :LOWEST_BIN] = is_peak[:, -1] = False
    slices, bins = np.nonzero(is_peak)
    below, centre, above = (np.log(spectrum[slices, bins + step] + 1e-12) for step in (-1, 0, 1))
    exact_bins = bins + 0.5 * (below - above) / np.minimum(below - 2 * centre + above, -1e-6)
    pitches, weights = 69 + 12 * np.log2(exact_bins * RATE / FRAME / 440), standing[slices, bins]
    tuning = float(np.angle(np.sum(weights * np.exp(2j * np.pi * pitches))) / (2 * np.pi))
    chroma, bass = np.zeros((2, len(spectrum), 12))
    in_tune = np.cos(np.pi * (pitches - tuning)) ** 2
    cells = slices, np.round(pitches - tuning).astype(int) % 12
    np.add.at(chroma, cells, weights * in_tune)
    np.add.at(bass, cells, weights * in_tune * (pitches < HIGHEST_BASS))
    return Harmony(chroma, bass, tuning)
