"""How likely each triad is under each half bar of a melody. Training and harmonising share the inputs.

Two networks vote. One sees the melody by its degrees in the key; the other sees it from each root in turn, so what it
learns of one chord serves them all.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np
from safetensors.numpy import load_file

from studio.audio.keys import Key
from studio.doinu.tune import Note
from studio.song.composition.chords import Chord, note_name
from studio.song.composition.melody.features import STEP, major_tonic
from studio.song.composition.network import SONG_MODELS, Floats, log_softmax, run_network

TRIADS = ("", "m", "dim")
CHORD_CLASSES = 12 * len(TRIADS)  # Each triad on each degree of the relative major.
NEIGHBOURS = 2  # The slots on each side that the networks see.
PROFILES = 2 * NEIGHBOURS + 11  # The sets of twelve degrees that the inputs open with.
COUNTS_FILE = SONG_MODELS / "chord-counts.safetensors"  # How many slots each class has in the training songs.


@dataclass(frozen=True)
class Melody:
    notes: Sequence[Note]  # In quarter notes from a bar line.
    key: Key
    bar_length: float

    @property
    def slots_per_bar(self) -> int:
        """A slot is the shortest time that a chord lasts."""
        return 2 if self.bar_length == 4 else 1

    @property
    def slot_length(self) -> float:
        return self.bar_length / self.slots_per_bar

    @cached_property
    def slots(self) -> int:
        return self.slots_per_bar * max(1, math.ceil(self.notes[-1].end / self.bar_length - 1e-6))


def chord_class(chord: Chord, key: Key) -> int:
    return len(TRIADS) * ((chord.root - major_tonic(key)) % 12) + TRIADS.index(chord.triad)


def chord_of_class(index: int, key: Key) -> Chord:
    degree, triad = divmod(index, len(TRIADS))
    return Chord(note_name(major_tonic(key) + degree, key), TRIADS[triad])


def chord_inputs(melody: Melody, *, is_dance: bool = False) -> Floats:
    """(slots, inputs): the degrees that sound in and around each slot, and where it stands.

    `is_dance` lets the networks learn from dance tunes, and yet keep their plainer chords apart from those of songs.
    """
    count, length = melody.slots, melody.slot_length
    sounding, opening, closing, leaping = np.zeros((4, count + 2 * NEIGHBOURS, 12), np.float32)
    attacks = np.zeros(count + 2 * NEIGHBOURS, np.float32)
    for note, following in zip(melody.notes, [*melody.notes[1:], melody.notes[-1]], strict=True):
        degree = (note.pitch - major_tonic(melody.key)) % 12
        for slot in range(max(0, math.floor(note.start / length)), min(count, math.ceil(note.end / length))):
            start = slot * length
            sounding[NEIGHBOURS + slot, degree] += (min(note.end, start + length) - max(note.start, start)) / length
            if note.start <= start:
                opening[NEIGHBOURS + slot, degree] = 1
            if note.start >= start:
                attacks[NEIGHBOURS + slot] += 1
            if abs(following.pitch - note.pitch) > STEP:  # A note that is left by a leap is seldom a passing one.
                leaping[NEIGHBOURS + slot, degree] = 1
            closing[NEIGHBOURS + slot] = np.arange(12) == degree
    slots = np.arange(count)
    bars = slots // melody.slots_per_bar
    first_bar = max(0, round(melody.notes[0].start / melody.bar_length))

    def around(values: Floats, shifts: range) -> list[Floats]:
        return [values[NEIGHBOURS + shift :][:count] for shift in shifts]

    profiles = [
        *around(sounding, range(-NEIGHBOURS, NEIGHBOURS + 1)),
        *around(opening, range(-1, 3)),
        *around(closing, range(-1, 1)),
        *around(leaping, range(-1, 2)),
    ]
    overall = np.tile(3 * sounding.mean(0), (count, 1))  # Scaled to be about as large as the other inputs.
    places = [
        slots % melody.slots_per_bar,
        bars <= first_bar,
        bars == bars[-1],
        bars == bars[-1] - 1,
        np.full(count, melody.key.minor),
        np.full(count, melody.slots_per_bar == 1),
        np.full(count, is_dance),
        *around(np.log1p(attacks), range(-NEIGHBOURS, NEIGHBOURS + 1)),
    ]
    in_period = np.eye(8)[(bars - first_bar) % 8]
    return np.column_stack([*profiles, overall, in_period, *places]).astype(np.float32)


def from_each_root(inputs: Floats) -> Floats:
    """(slots, inputs) to (slots, roots, inputs + 12): degrees are counted from the root, which is also named."""
    slots = len(inputs)
    profiles, places = np.split(inputs, [12 * PROFILES], axis=1)
    above_root = np.add.outer(np.arange(12), np.arange(12)) % 12
    turned = profiles.reshape(slots, PROFILES, 12)[:, :, above_root].swapaxes(1, 2).reshape(slots, 12, -1)
    roots = np.tile(np.eye(12, dtype=np.float32), (slots, 1, 1))
    return np.concatenate([turned, roots, np.repeat(places[:, None], 12, axis=1)], axis=-1)


def chord_chances(melody: Melody, favoured: Sequence[Chord] = ()) -> Floats:
    """(slots, classes) of log-probabilities, up to a constant for each slot.

    `favoured` are a style's chords, each as often as it uses them.
    """
    inputs = chord_inputs(melody)
    by_degree = log_softmax(run_network("chords", inputs))
    by_root = log_softmax(run_network("roots", from_each_root(inputs)).reshape(len(inputs), -1))
    scores = (by_degree + by_root) / 2
    if favoured:  # By Bayes' rule, as if half of the training sheets had been in that style.
        classes = [chord_class(chord, melody.key) for chord in favoured]
        scores += np.log1p(np.bincount(classes, minlength=CHORD_CLASSES) / len(classes) / _usual_shares())
    return scores


@cache
def _usual_shares() -> Floats:
    counts = load_file(COUNTS_FILE)["counts"].astype(np.float32) + 1  # No chord is impossible.
    return counts / counts.sum()
