"""The compact form in which the networks read and write tunes: an outline, then a length and a pitch a syllable."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.prosody.neurri import Neurri

type Integers = NDArray[np.int64]

SEMIQUAVER, TRIPLET_QUAVER, QUAVER = 3, 4, 6  # In ticks.
LENGTHS = np.array([3, 4, 6, 8, 9, 12, 15, 18, 21, 24, 30, 36, 42, 48])  # Ticks from one note's start to the next.
PITCHES = 32  # Semitones, from an octave below the final tonic to a twelfth above.
TONIC = 12
ACCENTS = {  # On each quaver of the bar.
    (2, 4): (3, 0, 2, 0),
    (3, 4): (3, 0, 1.5, 0, 1.5, 0),
    (6, 8): (3, 0, 0.6, 2.4, 0, 0.6),
    (5, 8): (3, 2, 0, 1, 0),
}
TIME_SIGNATURES = list(ACCENTS)
SIGNATURES_BY_NAME = {f"{beats}/{unit}": (beats, unit) for beats, unit in TIME_SIGNATURES}
LONGEST_BAR = 36  # Ticks.
NEW, LOOSE, CLOSE, EXACT = CLOSENESSES = range(4)  # How closely a puntu follows an earlier one.
NO_ECHO = -1

type Echoes = tuple[tuple[int, int], ...]  # For each puntu: the earlier one that it echoes, and how closely.


@dataclass(frozen=True)
class Outline:
    """What is settled for the whole tune before its first note."""

    neurri: Neurri
    minor: bool
    scale: frozenset[int]  # The pitches that it sings, which fix its mode and its range.
    form: Echoes
    time_signature: tuple[int, int]
    entries: tuple[int, ...]  # For each puntu, the ticks from the bar line to its first note.
    note_values: frozenset[int]  # The members of `LENGTHS` that it uses, leaving aside each puntu's last note.
    rhythmic_form: Echoes
    doubtful: bool = False  # Its notes may be on the wrong syllables. Such a tune teaches, but is never imitated.

    @property
    def bar(self) -> int:
        return bar_ticks(self.time_signature)

    @property
    def lead_in(self) -> int:
        return self.entries[0]


@dataclass(frozen=True)
class TuneTokens:
    outline: Outline
    pitches: Integers  # (syllables,), below `PITCHES`.
    lengths: Integers  # (syllables,), indices into `LENGTHS`.


def bar_ticks(signature: tuple[int, int]) -> int:
    return QUAVER * len(ACCENTS[signature])


def beat_strengths(signature: tuple[int, int]) -> NDArray[np.float64]:
    """For each tick of the bar, in standard deviations of the quavers' accents."""
    accents = np.array(ACCENTS[signature])
    strengths = np.full(bar_ticks(signature), -1.0)
    strengths[::QUAVER] = (accents - accents.mean()) / accents.std()
    return strengths


def puntu_bounds(neurri: Neurri) -> Integers:
    """The index of each puntu's first syllable, then the number of syllables."""
    return np.cumsum([0, *map(sum, neurri.puntus)])


def echoed_syllables(neurri: Neurri, form: Echoes) -> Integers:
    """For each syllable, the earlier one that it may copy, or `NO_ECHO`. Puntus line up at their ends."""
    bounds = puntu_bounds(neurri)
    sizes, ends = np.diff(bounds), bounds[1:]
    echoed = np.full(bounds[-1], NO_ECHO)
    for puntu, (source, closeness) in enumerate(form):
        if closeness != NEW:
            shared = min(sizes[puntu], sizes[source])
            echoed[ends[puntu] - shared : ends[puntu]] = np.arange(ends[source] - shared, ends[source])
    return echoed
