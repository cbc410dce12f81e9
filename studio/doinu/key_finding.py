"""The key of a melody, from its notes."""

import numpy as np

from studio.audio.keys import Key
from studio.doinu.tune import Note

# How much each semitone above the tonic speaks for the key.
MAJOR_PROFILE = (2, 0, 1, 0, 1.3, 1, 0, 1.5, 0, 1, 0.1, 1)
MINOR_PROFILE = (2, 0, 1, 1.3, 0, 1, 0, 1.5, 0.9, 0.4, 0.8, 0.6)
ENDS_ON_TONIC = 0.25  # A bonus, on the scale of the profiles.
LONGEST_COUNTED = 2  # Quarter notes of any one note.


def find_key(notes: list[Note]) -> Key:
    lengths = [min(note.length, LONGEST_COUNTED) for note in notes]
    shares = np.bincount([note.pitch % 12 for note in notes], lengths, 12) / sum(lengths)

    def fit(key: Key) -> float:
        profile = np.roll(MINOR_PROFILE if key.minor else MAJOR_PROFILE, key.tonic)
        bonus = ENDS_ON_TONIC if notes[-1].pitch % 12 == key.tonic else 0
        return float(shares @ profile) + bonus

    return max((Key(tonic, minor) for minor in (False, True) for tonic in range(12)), key=fit)
