"""Where a song's beats and bars fall."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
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
