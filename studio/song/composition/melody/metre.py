"""The grid that melodies are written on, and how strong each of its steps is."""

import math
from enum import IntEnum

import numpy as np
from numpy.typing import ArrayLike

from studio.song.composition.network import Indices

STEPS_PER_QUARTER = 4
LONGEST_UPBEAT = 0.45  # Of a bar. A line that starts later than this before a bar line belongs to the next bar.


class Strength(IntEnum):
    SIXTEENTH = 0
    EIGHTH = 1
    BEAT = 2
    HALF_BAR = 3
    BAR = 4


def steps(quarters: float) -> int:
    return round(quarters * STEPS_PER_QUARTER)


def strength(step: ArrayLike, beats_per_bar: int) -> Indices:
    """Of steps counted from a bar line."""
    in_bar = np.asarray(step) % (beats_per_bar * STEPS_PER_QUARTER)
    on_half_bar = (in_bar == 2 * STEPS_PER_QUARTER) & (beats_per_bar == 4)
    conditions = [in_bar == 0, on_half_bar, in_bar % STEPS_PER_QUARTER == 0, in_bar % 2 == 0]
    return np.select(conditions, [Strength.BAR, Strength.HALF_BAR, Strength.BEAT, Strength.EIGHTH], Strength.SIXTEENTH)


def first_bar(start: float, bar_length: float) -> int:
    """The bar that a line belongs to, from its first note's time in quarter notes."""
    return math.floor(start / bar_length + LONGEST_UPBEAT)
