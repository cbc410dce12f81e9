"""Where a song's beats and bars fall."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

USUAL_GAP = 0.5  # Seconds between the beats that stand in where there are none.
IN_TEMPO = 0.08  # How far a gap between beats may be from the median, and still count towards the tempo.
EARLIEST_BEAT = -0.03  # Seconds. A song that starts on the beat may seem to start just after it.
SLOPE_POINTS = 4


@dataclass(frozen=True, eq=False)
class Grid:
    """Empty for sound with no steady beat."""

    times: NDArray[np.float64]  # Seconds.
    places: NDArray[np.int64]  # In the bar; 0 is the downbeat.
    beats_per_bar: int

    @staticmethod
    def empty() -> Grid:
        return Grid(np.zeros(0), np.zeros(0, np.int64), beats_per_bar=4)

    @property
    def bpm(self) -> float | None:
        return 60 / usual_gap(self.times) if len(self.times) > 1 else None

    @property
    def downbeats(self) -> NDArray[np.float64]:
        return self.times[self.places == 0]

    def at(self, beats: NDArray[np.floating] | NDArray[np.integer]) -> NDArray[np.float64]:
        """The times of beats by number: fractions too, and beyond either end."""
        return extended(beats, np.arange(len(self.times)), self.times)

    def covering(self, seconds: float, gap: float = USUAL_GAP) -> Grid:
        """Carried on to both ends of the song, and at least a bar long."""
        known = self if self.bpm else Grid(np.array([0, gap]), np.arange(2), self.beats_per_bar)
        earliest, latest = extended([EARLIEST_BEAT, seconds], known.times, np.arange(len(known.times)))
        first = int(np.ceil(earliest))
        last = max(int(latest), first + self.beats_per_bar)
        beats = np.arange(first, last + 1)
        nearest_known = beats.clip(0, len(known.times) - 1)
        places = (known.places[nearest_known] + beats - nearest_known) % self.beats_per_bar
        return Grid(known.at(beats), places, self.beats_per_bar)

    def scaled(self, factor: float) -> Grid:
        """Counted `factor` times as fast, from the first downbeat."""
        first = int(np.argmax(self.places == 0))
        if factor == 0.5 and self.beats_per_bar % 2 == 0:  # Keeps to the strong beats where bars slip.
            beats = np.flatnonzero(self.places % 2 == 0).astype(float)
            counted = np.arange(len(beats)) - np.searchsorted(beats, first)
        else:
            counted = np.arange(-int(first * factor), int((len(self.times) - 1 - first) * factor) + 1)
            beats = first + counted / factor
        if factor == 2:  # Every old bar line stays one.
            counted = 2 * self.places[beats.astype(int)] + counted % 2
        return Grid(self.at(beats), counted % self.beats_per_bar, self.beats_per_bar)

    def nudged(self, beats: float) -> Grid:
        return replace(self, times=self.at(np.arange(len(self.times)) + beats))

    def delayed(self, seconds: float) -> Grid:
        return replace(self, times=self.times + seconds)


def usual_gap(beats: NDArray[np.floating] | NDArray[np.integer]) -> float:
    """The mean of the gaps between beats that are near the median."""
    gaps = np.diff(beats)
    median = np.sort(gaps)[len(gaps) // 2]
    return float(gaps[np.abs(gaps / median - 1) < IN_TEMPO].mean())


def extended(x: ArrayLike, known_x: ArrayLike, known_y: ArrayLike) -> NDArray[np.float64]:
    """`np.interp` that carries the slopes at its ends on."""
    x, xs, ys = np.asarray(x), np.asarray(known_x), np.asarray(known_y)
    reach = min(SLOPE_POINTS, len(xs) - 1)
    first_slope = (ys[reach] - ys[0]) / (xs[reach] - xs[0])
    last_slope = (ys[-1] - ys[-1 - reach]) / (xs[-1] - xs[-1 - reach])
    return np.interp(x, xs, ys) + first_slope * np.minimum(x - xs[0], 0) + last_slope * np.maximum(x - xs[-1], 0)
