"""How loud a song's voice and its backing are, from moment to moment."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples

STEP = 2048 / RATE  # Seconds.
PHRASE_STEPS = 21
SUNG_SHARE, CLEAR_SHARE = 0.1, 0.3  # Of the power.
SUNG_ENOUGH = 0.1  # Of the time.


@dataclass(frozen=True, eq=False)
class Levels:
    """K-weighted power, (steps, band groups), of the song scaled to an RMS of 1."""

    voice: Samples
    backing: Samples

    @cached_property
    def voice_power(self) -> Samples:
        return self.voice.sum(1)

    @cached_property
    def backing_power(self) -> Samples:
        return self.backing.sum(1)

    @cached_property
    def usual_voice(self) -> float:
        return float(np.percentile(smoothed(self.voice_power, PHRASE_STEPS), 75)) + 1e-6

    @cached_property
    def sung(self) -> NDArray[np.bool_]:
        voice, backing = (smoothed(power, PHRASE_STEPS) for power in (self.voice_power, self.backing_power))
        return (voice > SUNG_SHARE * (voice + backing)) & (voice > self.usual_voice / 10)

    @cached_property
    def has_singer(self) -> bool:
        voice, backing = (smoothed(power, PHRASE_STEPS) for power in (self.voice_power, self.backing_power))
        return bool(np.mean(self.sung & (voice > CLEAR_SHARE * (voice + backing))) > SUNG_ENOUGH)

    @property
    def has_band(self) -> bool:
        return bool(self.backing_power.sum() > 0.1 * self.voice_power.sum())

    def sung_spans(self) -> NDArray[np.floating]:
        """Rows of start and end, in seconds."""
        edges = np.flatnonzero(np.diff(self.sung & self.has_singer, prepend=False, append=False))
        spans = edges.reshape(-1, 2) * STEP
        return spans[spans[:, 1] - spans[:, 0] > 0.5]

    def gap_near(self, time: float, beat: float) -> tuple[float, float]:
        """Where the voice can best be cut for a bar line, so that a pickup stays with its phrase; and at what cost."""
        offsets = np.arange(-3.5 * beat, 2 * beat, STEP / 2)
        loudness = np.interp((time + offsets) / STEP, np.arange(len(self._loudness)), self._loudness, 0, 0)
        costs = loudness + np.where(offsets < 0, 0.05, 0.12) * np.abs(offsets / beat + 0.15)
        return time + float(offsets[costs.argmin()]), float(costs.min())

    @cached_property
    def _loudness(self) -> NDArray[np.floating]:
        """Wide enough to tell a breath from a consonant."""
        return np.sqrt((smoothed(self.voice_power, 3) + smoothed(self.voice_power, 7)) / (2 * self.usual_voice))


def smoothed(values: NDArray[np.floating], steps: int) -> NDArray[np.floating]:
    return np.convolve(np.pad(values, steps // 2, "edge"), np.ones(steps) / steps, "valid")


def means_between(values: NDArray[np.floating] | NDArray[np.bool_], times: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of the steps from each time to the next."""
    edges = np.round(times / STEP).astype(int).clip(0, len(values) - 1)
    sums = np.add.reduceat(values, edges, dtype=float)[:-1]
    return (sums.T / np.maximum(np.diff(edges), 1)).T
