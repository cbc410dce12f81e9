"""Chords for a melody, and the key of some chords."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from studio.audio.keys import Key
from studio.song.composition.chord_model import CHORD_CLASSES, Melody, chord_chances, chord_class, chord_of_class
from studio.song.composition.chords import Chord, chord_on
from studio.song.composition.composition import ChordChange
from studio.song.composition.melody.features import major_tonic
from studio.song.composition.progressions import parse_progression
from studio.song.composition.style import load_style

CHANGE_COST = 0.1  # In nats, at a bar line.
MID_BAR_CHANGE_COST = 0.5
ALTERNATIVES = 6
_OWN_CHORDS = {False: "I ii iii IV V vi", True: "i bIII iv v V bVI bVII"}  # By whether the key is minor.


def harmonise(melody: Melody, style: str | None = None) -> tuple[ChordChange, ...]:
    """The likeliest chords, by Viterbi's search, with a cost for each change. They lean towards a style's own."""
    scores = chord_chances(melody, _chords_of_style(style, melody.key) if style else ())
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


def _chords_of_style(name: str, key: Key) -> list[Chord]:
    style = load_style(name)
    own = style.minor if key.minor else style.major
    progressions = (*own.verse, *own.pre_chorus, *own.chorus, *own.bridge, own.cadence)
    return [chord for each in progressions for bar in parse_progression(each, key) for chord in bar]


def alternatives(melody: Melody, start: float, end: float, current: Chord) -> list[Chord]:
    """Other chords for that stretch, best first, and then other colours of the one it has."""
    ranked = [chord_on(numeral, melody.key) for numeral in _OWN_CHORDS[melody.key.minor].split()]
    if melody.notes:
        scores = chord_chances(melody)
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
