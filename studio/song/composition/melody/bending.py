"""A tune's pitches on another rhythm, as when a second verse has more or fewer syllables than the first."""

from collections.abc import Sequence

import numpy as np

from studio.audio.keys import Key
from studio.doinu.tune import Note
from studio.song.composition.composition import ChordChange
from studio.song.composition.melody.pitches import LONG_NOTE, chord_under, scale_over

# Costs, in quarter notes that a pitch might be moved instead.
UNPAIRED = 1.5  # A pitch that is left out, or a note that is added.
CLASH = 2.0  # A pitch that is moved out of its chord.


def bent_pitches(old: Sequence[Note], new: Sequence[Note], chords: Sequence[ChordChange], key: Key) -> list[int]:
    """One for each new note. The old ones keep their order and the last stays last. Added notes pass or repeat."""
    paired = paired_pitches(old[:-1], new[:-1], chords) | {len(new) - 1: old[-1].pitch}
    pitches: list[int] = []
    for index, note in enumerate(new):
        coming = paired[min(later for later in paired if later >= index)]
        if index in paired or not pitches:
            pitches.append(coming)
        elif chords and note.length < LONG_NOTE:
            pitches.append(_passing(pitches[-1], coming, scale_over(chord_under(note, chords), key)))
        else:
            pitches.append(pitches[-1])
    if not chords or len(old) == len(new) == len(paired):
        return pitches
    for index in reversed(range(len(new) - 1)):  # A chromatic note may have lost the one that resolved it.
        is_in_scale = pitches[index] % 12 in scale_over(chord_under(new[index], chords), key)
        if not is_in_scale and abs(pitches[index + 1] - pitches[index]) != 1:
            pitches[index] = pitches[index + 1]
    return pitches


def _passing(before: int, after: int, scale: set[int]) -> int:
    """A note of the scale between the two, or the neighbour below a repeated one. Within a step there is none."""
    if before == after:
        return next((pitch for pitch in (before - 1, before - 2) if pitch % 12 in scale), before)
    direction = 1 if after > before else -1
    between = [pitch for pitch in range(before + direction, after, direction) if pitch % 12 in scale]
    return between[(len(between) - 1) // 2] if between else before


def paired_pitches(old: Sequence[Note], new: Sequence[Note], chords: Sequence[ChordChange]) -> dict[int, int]:
    """By a new note's index, the pitch that it takes. This is the cheapest alignment, as in edit distance."""

    def pairing(was: Note, now: Note) -> float:
        clashes = chords and chord_under(was, chords).holds(was.pitch) and not chord_under(now, chords).holds(was.pitch)
        return abs(was.start - now.start) + (CLASH if clashes else 0)

    costs = UNPAIRED * np.add.outer(np.arange(len(old) + 1), np.arange(len(new) + 1))
    for row, was in enumerate(old):
        for column, now in enumerate(new):
            skipping = min(costs[row, column + 1], costs[row + 1, column]) + UNPAIRED
            costs[row + 1, column + 1] = min(skipping, costs[row, column] + pairing(was, now))
    paired, row, column = {}, len(old), len(new)
    while row and column:
        if costs[row, column] == costs[row - 1, column - 1] + pairing(old[row - 1], new[column - 1]):
            row, column = row - 1, column - 1
            paired[column] = old[row].pitch
        elif costs[row - 1, column] < costs[row, column - 1]:
            row -= 1
        else:
            column -= 1
    return paired
