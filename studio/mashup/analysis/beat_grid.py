"""Where a song's beats and bars fall."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

USUAL_GAP = 0.5  # Seconds between the beats that stand in where there are none.


@dataclass(frozen=True, eq=False)
class Grid:
    """Empty for sound with no steady beat."""

    times: NDArray[np.float64]
    places: NDArray[np.int64]  # In the bar; 0 is the downbeat.
    beats_per_bar: int

    @property
    def bpm(self) -> float | None:
        if len(self.times) < 2:
            return None
        gaps = np.diff(self.times)
        usual = np.sort(gaps)[len(gaps) // 2]
        return 60 / float(gaps[np.abs(gaps / usual - 1) < 0.08].mean())

    @property
    def downbeats(self) -> NDArray[np.float64]:
        return self.times[self.places == 0]

    def at(self, beats: NDArray[np.floating] | NDArray[np.integer]) -> NDArray[np.float64]:
        """The times of beats by number: fractions too, and beyond either end."""
        return extended(beats, np.arange(len(self.times)), self.times)

    def covering(self, seconds: float, gap: float = USUAL_GAP) -> Grid:
        """Carried on to both ends of the song, and at least a bar long."""
        known = self if self.bpm else Grid(np.array([0, gap]), np.arange(2), self.beats_per_bar)
        first, last = extended(np.array([-0.03, seconds]), known.times, np.arange(len(known.times)))
        beats = np.arange(start := int(np.ceil(first)), max(int(last), start + self.beats_per_bar) + 1)
        inside = beats.clip(0, len(known.times) - 1)
        return Grid(known.at(beats), (known.places[inside] + beats - inside) % self.beats_per_bar, self.beats_per_bar)

    def scaled(self, factor: float) -> Grid:
        """Counted `factor` times as fast, from the first downbeat."""
        first = int(np.argmax(self.places == 0))
        if factor == 0.5 and self.beats_per_bar % 2 == 0:  # Keeps to the strong beats where bars slip.
            beats = np.flatnonzero(self.places % 2 == 0).astype(float)
            counted = np.arange(len(beats)) - np.searchsorted(beats, first)
        else:
            counted = np.arange(-int(first * factor), int((len(self.times) - 1 - first) * factor) + 1)
            beats = first + counted / factor
        if factor == 2:
            counted = 2 * self.places[beats.astype(int)] + counted % 2
        return Grid(self.at(beats), counted % self.beats_per_bar, self.beats_per_bar)

    def nudged(self, beats: float) -> Grid:
        return Grid(self.at(np.arange(len(self.times)) + beats), self.places, self.beats_per_bar)


def extended(x: ArrayLike, known_x: ArrayLike, known_y: ArrayLike) -> NDArray[np.float64]:
    """`np.interp` that carries the slopes at its ends on."""
    x, xs, ys = np.asarray(x), np.asarray(known_x), np.asarray(known_y)
    reach = min(4, len(xs) - 1)
    before, after = (ys[reach] - ys[0]) / (xs[reach] - xs[0]), (ys[-1] - ys[-1 - reach]) / (xs[-1] - xs[-1 - reach])
    return np.interp(x, xs, ys) + before * np.minimum(x - xs[0], 0) + after * np.maximum(x - xs[-1], 0)
