"""How loud a song's voice and its backing are, from moment to moment."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples

STEP = 2048 / RATE  # Seconds.
GROUPS = 10  # Of frequency bands.
PHRASE_STEPS = 21  # About a second.
SUNG_SHARE = 0.1  # Of the power.
CLEAR_SHARE = 0.3  # Of the power: more than an instrument that is taken for a voice reaches.
FAINTEST_VOICE = 0.1  # Of its usual power.
SUNG_ENOUGH = 0.1  # Of the time.
FAINTEST_BAND = 0.1  # Of the voice's power.
SHORTEST_SUNG = 0.5  # Seconds.
LOUDEST_PERCENTILE = 99
SILENCE = 1e-4  # Of the song's mean power.
SHORTEST_SILENCE = 2.5  # Seconds. A shorter one is a rest in the music.
# Where a voice may be cut for a bar line, in beats from it, and what each beat away from the best place costs.
EARLIEST_CUT, BEST_CUT, LATEST_CUT = -3.5, -0.15, 2.0
EARLY_COST, LATE_COST = 0.05, 0.12


@dataclass(frozen=True, eq=False)
class Levels:
    """K-weighted power, (steps, GROUPS), of the song scaled to an RMS of 1."""

    voice: Samples
    backing: Samples

    @staticmethod
    def unheard() -> Levels:
        """For a song in which nobody looked for a voice."""
        nothing = np.zeros((1, GROUPS), np.float32)
        return Levels(nothing, nothing)

    @cached_property
    def voice_power(self) -> Samples:
        return self.voice.sum(1)

    @cached_property
    def backing_power(self) -> Samples:
        return self.backing.sum(1)

    @cached_property
    def voice_outline(self) -> NDArray[np.floating]:
        return _outline(self.voice_power)

    @cached_property
    def backing_outline(self) -> NDArray[np.floating]:
        return _outline(self.backing_power)

    @cached_property
    def usual_voice(self) -> float:
        return float(np.percentile(smoothed(self.voice_power, PHRASE_STEPS), 75)) + 1e-6

    @cached_property
    def sung(self) -> NDArray[np.bool_]:
        is_audible = smoothed(self.voice_power, PHRASE_STEPS) > FAINTEST_VOICE * self.usual_voice
        return is_audible & (self._voice_share > SUNG_SHARE)

    @cached_property
    def has_singer(self) -> bool:
        return bool(np.mean(self.sung & (self._voice_share > CLEAR_SHARE)) > SUNG_ENOUGH)

    @property
    def has_band(self) -> bool:
        return bool(self.backing_power.sum() > FAINTEST_BAND * self.voice_power.sum())

    def sung_spans(self) -> NDArray[np.floating]:
        """Rows of start and end, in seconds."""
        return _spans(self.sung & self.has_singer, SHORTEST_SUNG)

    def sounding_spans(self, seconds: float) -> list[tuple[float, float]]:
        """The start and end of all that is not silence, in a song that long."""
        power = self.voice_power + self.backing_power
        silences = _spans(power < SILENCE * power.mean(), SHORTEST_SILENCE)
        edges = np.minimum([0, *silences.ravel(), seconds], seconds).reshape(-1, 2)
        return [(start, end) for start, end in edges.tolist() if end > start]

    def gap_near(self, time: float, beat: float) -> tuple[float, float]:
        """Where the voice can best be cut for a bar line, so that a pickup stays with its phrase; and at what cost."""
        offsets = np.arange(EARLIEST_CUT * beat, LATEST_CUT * beat, STEP / 2)
        loudness = np.interp((time + offsets) / STEP, np.arange(len(self._loudness)), self._loudness, left=0, right=0)
        costs = loudness + np.where(offsets < 0, EARLY_COST, LATE_COST) * np.abs(offsets / beat - BEST_CUT)
        return time + float(offsets[costs.argmin()]), float(costs.min())

    @cached_property
    def _voice_share(self) -> NDArray[np.floating]:
        voice, backing = (smoothed(power, PHRASE_STEPS) for power in (self.voice_power, self.backing_power))
        return voice / (voice + backing + 1e-12)

    @cached_property
    def _loudness(self) -> NDArray[np.floating]:
        """Wide enough to tell a breath from a consonant."""
        power = (smoothed(self.voice_power, steps=3) + smoothed(self.voice_power, steps=7)) / 2
        return np.sqrt(power / self.usual_voice)


def _outline(power: Samples) -> NDArray[np.floating]:
    """A waveform's height at each step, which is about 1 at its loudest."""
    return np.sqrt(power / (np.percentile(power, LOUDEST_PERCENTILE) + 1e-9))


def _spans(is_on: NDArray[np.bool_], shortest: float) -> NDArray[np.floating]:
    """Rows of start and end, in seconds, of the runs of steps that last longer than that."""
    spans = np.flatnonzero(np.diff(is_on, prepend=False, append=False)).reshape(-1, 2) * STEP
    return spans[spans[:, 1] - spans[:, 0] > shortest]


def smoothed(values: NDArray[np.floating], steps: int) -> NDArray[np.floating]:
    return np.convolve(np.pad(values, steps // 2, "edge"), np.ones(steps) / steps, "valid")


def means_between(values: NDArray[np.floating] | NDArray[np.bool_], times: NDArray[np.float64]) -> NDArray[np.float64]:
    """Of the steps from each time to the next."""
    edges = np.round(times / STEP).astype(int).clip(0, len(values) - 1)
    sums = np.add.reduceat(values, edges, dtype=float)[:-1]
    return (sums.T / np.maximum(np.diff(edges), 1)).T
