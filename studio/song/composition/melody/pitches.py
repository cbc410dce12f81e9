"""A line's pitches: drafts are drawn from the pitch network, and the most singable is kept."""

import numpy as np
from numpy.typing import NDArray

from studio.audio.keys import Key
from studio.song.composition.chords import Chord
from studio.song.composition.composition import chord_at
from studio.song.composition.melody.features import PITCH, LinePlan, Stress, major_tonic, pitch_inputs
from studio.song.composition.network import Indices, draw, run_network

DRAFTS = 8
TEMPERATURE = 0.9
SPREAD = 8  # Semitones either side of a section's centre.
LONG_NOTE = 1.5  # Quarter notes. One this long is in its chord.
LARGEST_LEAP = 9
MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)


def draw_pitches(
    plan: LinePlan, before: list[int], compass: range, repetition: float, rng: np.random.Generator
) -> list[int]:
    """`before` has the section's pitches so far."""
    drafts = np.tile([0, 0, 0, *before][-3:], (DRAFTS, 1))
    candidates = plan.candidates
    in_reach = (abs(candidates - plan.centre) <= SPREAD) & np.isin(candidates, compass)
    for index, note in enumerate(plan.notes):
        inputs = PITCH.one_hot(pitch_inputs(plan, index, drafts[:, -3:]))
        scores = run_network("pitch", inputs)[..., 0] / TEMPERATURE
        if plan.echo:
            scores[:, candidates == plan.echo.notes[plan.echo.nearest(note.start)].pitch] += repetition
        last = drafts[:, -1:]
        faults = (last > 0) & (abs(candidates - last) > LARGEST_LEAP)
        if plan.stresses[index] is Stress.HELD:
            faults |= candidates == last
        scores[faults] -= 10
        scores[:, ~np.isin(candidates % 12, _allowed(plan, index))] -= 20
        scores[:, ~in_reach] = -np.inf
        drafts = np.column_stack([drafts, candidates[draw(scores, rng)]])
    return drafts[np.argmin(_faults(drafts[:, 3:], plan)), 3:].tolist()


def scale_over(chord: Chord, key: Key) -> set[int]:
    """The key's pitch classes, bent to the chord: over E major in A minor, G sharp takes G's place."""
    scale = {(major_tonic(key) + degree) % 12 for degree in MAJOR_SCALE}
    for interval in chord.intervals[:3]:
        if (tone := (chord.root + interval) % 12) not in scale:
            is_raised = interval == 4 or interval == 8 or (interval == 7 and chord.root in scale)
            scale.discard((tone - 1 if is_raised else tone + 1) % 12)
    return scale | set(chord.pitch_classes)


def _allowed(plan: LinePlan, index: int) -> list[int]:
    note, is_last = plan.notes[index], index == len(plan.notes) - 1
    # A note that comes in just before a change of chord belongs to the new one.
    chord = chord_at(plan.chords, note.start + min(note.length / 2, 0.5))
    if is_last and plan.closes and plan.chords[-1].chord.root == plan.key.tonic:
        return [plan.key.tonic]
    if is_last or note.length >= LONG_NOTE:
        return list(chord.pitch_classes)
    return list(scale_over(chord, plan.key))


def _faults(drafts: Indices, plan: LinePlan) -> NDArray[np.float64]:
    """For each draft: how far it strays from its register, drones, leaps or seesaws. Small faults count as none."""
    intervals = abs(np.diff(drafts))
    strays = np.maximum(0, abs(drafts.mean(1) - plan.centre) - 3)
    drones = np.maximum(0, (intervals == 0).sum(1) - 0.55 * len(plan.notes))
    leaps = np.maximum(0, (intervals > 5).sum(1) - 1) + (intervals == 6).sum(1)
    seesaws = (drafts[:, 2:] == drafts[:, :-2]) & (intervals[:, 1:] > 2)
    skips = np.maximum(0, (intervals > 2).sum(1) - 0.4 * len(plan.notes))
    return strays + drones + leaps + skips + np.maximum(0, seesaws.sum(1) - 1)
