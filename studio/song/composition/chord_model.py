"""How likely each triad is under each half bar of a melody. Training and harmonising share the inputs.

Two networks vote. One sees the melody by its degrees in the key; the other sees it from each root in turn, so what it
learns of one chord serves them all. Counts of which chord follows which then tie the half bars together.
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
from studio.song.composition.melody.features import major_tonic
from studio.song.composition.network import SONG_MODELS, Floats, log_softmax, run_network

TRIADS = ("", "m", "dim")
CHORD_CLASSES = 12 * len(TRIADS)  # Each triad on each degree of the relative major.
NEIGHBOURS = 2  # The slots on each side that the networks see.
PROFILES = 2 * NEIGHBOURS + 5  # The sets of twelve degrees that the inputs open with.
CHANGES_FILE = SONG_MODELS / "chord-changes.safetensors"
UNSEEN_CHANGE = 0.3  # Added to each count.
CHANGES_WEIGHT = 0.6  # Under 1, since the networks see the neighbouring slots too.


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


def chord_inputs(melody: Melody) -> Floats:
    """(slots, inputs): the degrees that sound in and around each slot, and where it stands."""
    count, length = melody.slots, melody.slot_length
    sounding, opening = np.zeros((2, count + 2 * NEIGHBOURS, 12), np.float32)
    for note in melody.notes:
        degree = (note.pitch - major_tonic(melody.key)) % 12
        for slot in range(max(0, math.floor(note.start / length)), min(count, math.ceil(note.end / length))):
            start = slot * length
            sounding[NEIGHBOURS + slot, degree] += (min(note.end, start + length) - max(note.start, start)) / length
            if note.start <= start:
                opening[NEIGHBOURS + slot, degree] = 1
    slots = np.arange(count)
    bars = slots // melody.slots_per_bar
    first_bar = max(0, round(melody.notes[0].start / melody.bar_length))
    around = [sounding[shift : shift + count] for shift in range(2 * NEIGHBOURS + 1)]
    openings = [opening[shift : shift + count] for shift in range(NEIGHBOURS - 1, NEIGHBOURS + 2)]
    overall = np.tile(3 * sounding.mean(0), (count, 1))  # Scaled to be about as large as the other inputs.
    places = [
        slots % melody.slots_per_bar,
        bars <= first_bar,
        bars == bars[-1],
        bars == bars[-1] - 1,
        np.full(count, melody.key.minor),
        np.full(count, melody.slots_per_bar == 1),
    ]
    in_period = np.eye(8)[(bars - first_bar) % 8]
    return np.column_stack([*around, *openings, overall, in_period, *places]).astype(np.float32)


def from_each_root(inputs: Floats) -> Floats:
    """(slots, inputs) to (slots, roots, inputs + 12): degrees are counted from the root, which is also named."""
    slots = len(inputs)
    profiles, places = np.split(inputs, [12 * PROFILES], axis=1)
    above_root = np.add.outer(np.arange(12), np.arange(12)) % 12
    turned = profiles.reshape(slots, PROFILES, 12)[:, :, above_root].swapaxes(1, 2).reshape(slots, 12, -1)
    roots = np.tile(np.eye(12, dtype=np.float32), (slots, 1, 1))
    return np.concatenate([turned, roots, np.repeat(places[:, None], 12, axis=1)], axis=-1)


def chord_chances(melody: Melody, favoured: Sequence[Chord] = ()) -> Floats:
    """(slots, classes) of log-probabilities. `favoured` are a style's chords, each as often as it uses them."""
    inputs, counts = chord_inputs(melody), _change_counts()
    by_degree = log_softmax(run_network("chords", inputs))
    by_root = log_softmax(run_network("roots", from_each_root(inputs)).reshape(len(inputs), -1))
    chances = np.exp((by_degree + by_root) / 2)
    usual = counts.sum((0, 1)) / counts.sum()
    if favoured:  # By Bayes' rule, as if half of the training sheets had been in that style.
        classes = [chord_class(chord, melody.key) for chord in favoured]
        chances *= 1 + np.bincount(classes, minlength=CHORD_CLASSES) / len(classes) / usual
    changes = (counts / counts.sum(-1, keepdims=True) / usual) ** CHANGES_WEIGHT
    return np.log(_forward_backward(chances, changes[np.arange(len(inputs)) % melody.slots_per_bar]))


def _forward_backward(chances: Floats, changes: Floats) -> Floats:
    """Each slot's chances, given all the others. `changes[slot]` leads into that slot."""
    forward, backward = chances.copy(), np.ones_like(chances)
    for slot in range(1, len(chances)):
        forward[slot] *= forward[slot - 1] @ changes[slot]
        forward[slot] /= forward[slot].sum()
    for slot in reversed(range(1, len(chances))):
        backward[slot - 1] = changes[slot] @ (backward[slot] * chances[slot])
        backward[slot - 1] /= backward[slot - 1].sum()
    both = np.maximum(forward * backward, np.finfo(np.float32).tiny)
    return both / both.sum(1, keepdims=True)


@cache
def _change_counts() -> Floats:
    """(at a bar line or in mid-bar, from, to)."""
    return load_file(CHANGES_FILE)["counts"].astype(np.float32) + UNSEEN_CHANGE
