"""Chords for a melody, and the key of some chords."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from studio.audio.keys import Key
from studio.doinu.tune import Note
from studio.song.composition.chords import Chord, chord_on, note_name
from studio.song.composition.composition import ChordChange
from studio.song.composition.melody.features import major_tonic
from studio.song.composition.network import Floats, log_softmax, run_network

TRIADS = ("", "m", "dim")
CHORD_CLASSES = 12 * len(TRIADS)  # Each triad on each degree of the relative major.
NEIGHBOURS = 2  # The slots on each side that the network sees.
CHANGE_COST = 0.1  # In nats, at a bar line.
MID_BAR_CHANGE_COST = 0.5
ALTERNATIVES = 6
_OWN_CHORDS = {False: "I ii iii IV V vi", True: "i bIII iv v V bVI bVII"}  # By whether the key is minor.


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
    return 12 * TRIADS.index(chord.triad) + (chord.root - major_tonic(key)) % 12


def chord_of_class(index: int, key: Key) -> Chord:
    triad, degree = divmod(index, 12)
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


def harmonise(melody: Melody) -> tuple[ChordChange, ...]:
    """The likeliest chords, by Viterbi's search, with a cost for each change."""
    scores = log_softmax(run_network("chords", chord_inputs(melody)))
    changing = 1 - np.eye(CHORD_CLASSES)
    best, came_from = scores[0], []
    for slot in range(1, len(scores)):
        cost = MID_BAR_CHANGE_COST if slot % melody.slots_per_bar else CHANGE_COST
        paths = best[:, None] - cost * changing
        came_from.append(paths.argmax(0))
        best = paths.max(0) + scores[slot]
    path = [int(best.argmax())]
    for origins in reversed(came_from):
        path.append(int(origins[path[-1]]))
    path.reverse()
    return tuple(
        ChordChange(slot * melody.slot_length, chord_of_class(index, melody.key))
        for slot, index in enumerate(path)
        if slot == 0 or index != path[slot - 1]
    )


def alternatives(melody: Melody, start: float, end: float, current: Chord) -> list[Chord]:
    """Other chords for that stretch, best first, and then other colours of the one it has."""
    ranked = [chord_on(numeral, melody.key) for numeral in _OWN_CHORDS[melody.key.minor].split()]
    if melody.notes:
        scores = log_softmax(run_network("chords", chord_inputs(melody)))
        first = min(math.floor(start / melody.slot_length), len(scores) - 1)
        totals = scores[first : max(first + 1, math.ceil(end / melody.slot_length))].sum(0)
        ranked = [chord_of_class(int(index), melody.key) for index in np.argsort(-totals)]
    is_dominant = (current.root - major_tonic(melody.key)) % 12 not in (0, 5)
    colours = ["m7"] if current.minor else ["7" if is_dominant else "maj7", "sus4", "add9"]
    recoloured = [replace(current, suffix=suffix, bass_name="") for suffix in colours]
    return [chord for chord in [*ranked[:ALTERNATIVES], *recoloured] if chord != current]


def key_of_chords(sections: Sequence[Sequence[Chord]]) -> Key:
    """The key that owns most of them. Sections tend to open and close on its tonic."""

    def fit(key: Key) -> float:
        own = {chord_class(chord_on(numeral, key), key) for numeral in _OWN_CHORDS[key.minor].split()}
        tonic = chord_class(Chord(key.tonic_name, "m" if key.minor else ""), key)
        score = 0.0
        for chords in sections:
            classes = [chord_class(chord, key) for chord in chords]
            score += 2 * sum(each in own for each in classes)
            score += 0.25 * classes.count(tonic) + [classes[0], classes[-1]].count(tonic)
        return score

    return max((Key(tonic, minor) for minor in (False, True) for tonic in range(12)), key=fit)
