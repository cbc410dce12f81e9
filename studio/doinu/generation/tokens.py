"""The compact form in which the networks read and write tunes."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.prosody.neurri import Neurri

LENGTHS = np.array([3, 4, 6, 8, 9, 12, 15, 18, 21, 24, 30, 36, 42, 48])
PITCHES, TONIC = 32, 12  # From an octave below the final tonic to a twelfth above.
# The accent on each quaver of the bar.
ACCENTS = {
    (2, 4): (3, 0, 2, 0),
    (3, 4): (3, 0, 1.5, 0, 1.5, 0),
    (6, 8): (3, 0, 0.6, 2.4, 0, 0.6),
    (5, 8): (3, 2, 0, 1, 0),
}
TIME_SIGNATURES = list(ACCENTS)
LONGEST_BAR = 36
NEW, LOOSE, CLOSE, EXACT = range(4)
CUE_SIZES = (12, 12, 2, 4, 3, 2, len(TIME_SIGNATURES), 2, 4)

Echoes = tuple[tuple[int, int], ...]  # For each puntu: the earlier one that it echoes, and how closely.


@dataclass(frozen=True)
class Outline:
    """What is settled before the first note."""

    neurri: Neurri
    minor: bool
    time_signature: tuple[int, int]
    lead_in: int
    regular: bool  # Every puntu starts at the same place in the bar.
    form: Echoes
    doubtful: bool = False  # Its notes may be on the wrong syllables. Such a tune teaches, but is never imitated.

    @property
    def bar(self) -> int:
        return 6 * len(ACCENTS[self.time_signature])

    def cues(self) -> NDArray[np.int64]:
        """A row per syllable, with columns as large as `CUE_SIZES`."""
        whole = self.minor, TIME_SIGNATURES.index(self.time_signature), self.regular and not self.doubtful
        puntus = self.neurri.puntus
        return np.array([
            (min(place, 11), min(count - 1 - place, 11), line == len(puntu) - 1,
             min(len(puntus) - 1 - number, 3), min(number, 2), *whole, self.form[number][1])
            for number, puntu in enumerate(puntus)
            for line, count in enumerate(puntu)
            for place in range(count)
        ])  # fmt: skip

    def echoes(self) -> NDArray[np.int64]:
        """For each syllable, the earlier one that it may copy, or -1. Puntus line up at their ends."""
        bounds = puntu_bounds(self.neurri)
        echoes = np.full(bounds[-1], -1)
        for number, (source, closeness) in enumerate(self.form):
            if closeness != NEW:
                shared = min(np.diff(bounds)[[number, source]])
                echoes[bounds[number + 1] - shared : bounds[number + 1]] = bounds[source + 1] + np.arange(-shared, 0)
        return echoes


@dataclass(frozen=True)
class TuneTokens:
    outline: Outline
    pitches: NDArray[np.int64]  # Below `PITCHES`.
    lengths: NDArray[np.int64]  # Places in `LENGTHS`, from one note's start to the next.


def beat_strengths(signature: tuple[int, int]) -> NDArray[np.float64]:
    """For each tick of the bar, in standard deviations."""
    accents = np.array(ACCENTS[signature])
    strengths = np.full(6 * len(accents), -1.0)
    strengths[::6] = (accents - accents.mean()) / accents.std()
    return strengths


def puntu_bounds(neurri: Neurri) -> NDArray[np.int64]:
    return np.cumsum([0, *map(sum, neurri.puntus)])
