"""Which notes sound when, how the recording is tuned, and its key."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.audio.keys import Key
from studio.audio.sound import RATE, Samples
from studio.audio.spectrum import magnitudes
from studio.runtime.job import Job

FRAME, HOP = 16_384, 4096  # At RATE.
DECIMATION = 8  # The notes lie so low that an eighth of the rate holds them.
LOWEST_BIN, HIGHEST_BIN = 20, 780  # 54 Hz to 2.1 kHz.
NEARBY_BINS = 10  # On either side.
PROMINENCE = 1.3  # How many times its surroundings a peak must be, in the square root of magnitude.
HIGHEST_BASS = 52  # MIDI.
CHANGE_SPANS = 3, 6, 12  # Slices.
LEAST_USUAL_CHANGE = 0.1  # Keeps a song on one chord from having its noise blown up.
# Krumhansl and Kessler's ratings of how well each degree fits a key.
MAJOR = (6.35, 2.23, 3.48, 2.33, 4.38, 4.09, 2.52, 5.19, 2.39, 3.66, 2.29, 2.88)
MINOR = (6.33, 2.68, 3.52, 5.38, 2.60, 3.53, 2.54, 4.75, 3.98, 2.69, 3.34, 3.17)
MAJOR_SCALE = (1, 0, 1, 0, 1, 1, 0, 1, 0, 1, 0, 1)
MINOR_SCALE = (1, 0, 1, 1, 0, 1, 0, 1, 1, 0, 1, 0)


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
            templates = (MINOR, MINOR_SCALE) if key.minor else (MAJOR, MAJOR_SCALE)
            return sum(float(overall @ unit(np.roll(template, key.tonic))) for template in templates)

        return max((Key(tonic, minor) for tonic in range(12) for minor in (False, True)), key=fit)

    def changes(self, times: NDArray[np.float64]) -> Samples:
        """(times, chord then bass at each span): how far the notes differ on the two sides, against the usual."""
        edges = np.arange(len(self.chroma) + 1)
        columns = []
        for notes in (self.chroma, self.bass):
            totals = np.pad(notes.cumsum(0), ((1, 0), (0, 0)))
            for span in CHANGE_SPANS:
                before = totals - totals.take(edges - span, 0, mode="clip")
                after = totals.take(edges + span, 0, mode="clip") - totals
                at_edges = 1 - (unit(before) * unit(after)).sum(1)
                change = np.interp(times * RATE / HOP + 0.5, edges, at_edges)
                columns.append(change / (change.mean() + LEAST_USUAL_CHANGE) - 1)
        return np.stack(columns, 1).astype(np.float32)

    def between(self, times: NDArray[np.float64]) -> NDArray[np.float64]:
        """The chroma from each time to the next, as unit vectors."""
        edges = np.clip(np.round(times * RATE / HOP).astype(int), 0, len(self.chroma) - 1)
        return unit(np.add.reduceat(self.chroma, edges))


def unit(chroma: NDArray[np.float64]) -> NDArray[np.float64]:
    """Centred and scaled, so that dot products are correlations."""
    centred = chroma - chroma.mean(-1, keepdims=True)
    return centred / (np.linalg.norm(centred, axis=-1, keepdims=True) + 1e-9)


def find_harmony(signal: Samples, job: Job) -> Harmony:
    """Of a mono signal."""
    decimated = soxr.resample(np.pad(signal, (0, DECIMATION)), DECIMATION, 1)  # Padded so that some is left.
    blocks = magnitudes(decimated, FRAME // DECIMATION, HOP // DECIMATION, job)
    spectrum = np.concatenate([block[:, :HIGHEST_BIN] for block in blocks])
    slices, pitches, weights = _notes(spectrum)
    tuning = float(np.angle(np.sum(weights * np.exp(2j * np.pi * pitches))) / (2 * np.pi))
    in_tune = weights * np.cos(np.pi * (pitches - tuning)) ** 2
    cells = slices, np.round(pitches - tuning).astype(int) % 12
    chroma, bass = np.zeros((2, len(spectrum), 12))
    np.add.at(chroma, cells, in_tune)
    np.add.at(bass, cells, np.where(pitches < HIGHEST_BASS, in_tune, 0))
    return Harmony(chroma, bass, tuning)


def _notes(spectrum: Samples) -> tuple[NDArray[np.int64], NDArray[np.float64], Samples]:
    """The slice, MIDI pitch and weight of each peak that stands clear. The rest is drums and noise."""
    root = np.sqrt(spectrum)
    padded = np.pad(root, ((0, 0), (NEARBY_BINS, NEARBY_BINS)), "edge")
    surroundings = np.einsum("sbn->sb", sliding_window_view(padded, 2 * NEARBY_BINS + 1, 1)) / (2 * NEARBY_BINS + 1)
    standing = root - PROMINENCE * surroundings
    is_peak = (root > np.roll(root, 1, 1)) & (root >= np.roll(root, -1, 1)) & (standing > 0)
    is_peak[:, :LOWEST_BIN] = is_peak[:, -1] = False
    slices, bins = np.nonzero(is_peak)
    # The top of the parabola through each peak and its neighbours.
    below, centre, above = (np.log(spectrum[slices, bins + step] + 1e-12) for step in (-1, 0, 1))
    exact_bins = bins + 0.5 * (below - above) / np.minimum(below - 2 * centre + above, -1e-6)
    pitches = 69 + 12 * np.log2(exact_bins * RATE / FRAME / 440)
    return slices, pitches, standing[slices, bins]
