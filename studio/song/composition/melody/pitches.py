"""A line's pitches: drafts are drawn from the pitch network, and the most singable is kept."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from studio.audio.keys import Key
from studio.doinu.tune import Note
from studio.song.composition.chords import Chord
from studio.song.composition.composition import ChordChange, chord_at
from studio.song.composition.melody.features import (
    MAJOR_SCALE,
    PITCH,
    STEP,
    LinePlan,
    Stress,
    major_tonic,
    pitch_inputs,
)
from studio.song.composition.melody.metre import Strength, steps, strength
from studio.song.composition.network import Indices, draw, run_network
from studio.song.composition.style import MelodyStyle

DRAFTS = 12
LONG_NOTE = 1.5  # Quarter notes. One this long does not rub against its chord.
ANTICIPATION = 0.5  # Quarter notes. A note that comes in this long before a change of chord belongs to the new one.
PENTATONIC = (0, 2, 4, 7, 9)
LOWEST_CLEAR_NOTE = 60  # C4.
# Semitones.
MINOR_THIRD = 3
FOURTH = 5
TRITONE = 6
LARGEST_LEAP = 9
STRAY = 2  # How far a line's mean pitch may be from its centre.
# In nats.
MUTTERING = 0.6  # For each semitone under `LOWEST_CLEAR_NOTE`.
DRIFTING = 0.15  # For each semitone that a line's notes lie off its centre in all, beyond one for each note.
HELD_DISSONANCE = 1.0
ACCENTED_DISSONANCE = 0.4
FALSE_ACCENT = 1.5  # A leap up to a weak syllable.
RESTATING = 3.0  # For the pitch that the line's model has there.
AWKWARD = 10
FORBIDDEN = 20
# Shares of a line's notes.
MOST_REPEATED = 0.5
MOST_SKIPS = 0.55
MOST_RETURNS = 0.35  # To the note before last.


def draw_pitches(
    plan: LinePlan,
    compass: range,
    style: MelodyStyle,
    rng: np.random.Generator,
    *,
    follows_stress: bool,
    restated: Mapping[int, int],
) -> list[int]:
    """`restated` has, by a note's index, the pitch that an earlier line gave it."""
    drafts = np.zeros((DRAFTS, 0), np.int64)
    last = np.full((DRAFTS, 1), plan.before[-1].pitch if plan.before else 0)
    candidates = plan.candidates
    unresolved = np.zeros((DRAFTS, 1), bool)  # Whether a draft's last note is outside the scale.
    clashes = np.zeros(DRAFTS)
    for index in range(len(plan.notes)):
        rises = np.where(last > 0, candidates - last, 0)
        distance = abs(rises)
        outside = ~np.isin(candidates % 12, _allowed(plan, index))
        scores = run_network("pitch", PITCH.one_hot(pitch_inputs(plan, index, drafts)))[..., 0]
        scores += _pitch_scores(plan, index, style) - _move_costs(rises, plan.stresses[index], style, follows_stress)
        if follows_stress and plan.stresses[index - 1 :] == (Stress.STRONG, Stress.WEAK):
            scores -= FALSE_ACCENT * (rises > 0)  # A weak ending is held, so even a step up would accent it.
        drift = (drafts - plan.centre).sum(1, keepdims=True) + candidates - plan.centre
        scores -= DRIFTING * np.maximum(0, abs(drift) - (index + STRAY))
        scores -= outside * np.where(_may_pass(plan, index) & (distance <= STEP), style.plainness, FORBIDDEN)
        scores[:, _rubs_on_strong_beat(plan, index)] -= ACCENTED_DISSONANCE
        scores[:, (candidates == restated.get(index)) & ~outside] += RESTATING
        scores[unresolved & (distance != 1)] -= AWKWARD
        scores[:, ~np.isin(candidates, compass)] = -np.inf
        chosen = draw(scores, rng)
        clashes += unresolved[:, 0] & (distance[np.arange(DRAFTS), chosen] != 1)
        unresolved = outside[chosen, None]
        last = candidates[chosen, None]
        drafts = np.column_stack([drafts, last])
    changed = (drafts[:, list(restated)] != list(restated.values())).sum(1)
    faults = _faults(drafts, plan, style.span) + AWKWARD * clashes + changed
    return drafts[np.argmin(faults)].tolist()


def _pitch_scores(plan: LinePlan, index: int, style: MelodyStyle) -> NDArray[np.float64]:
    """What the style and the voice make of each candidate, whatever came before it."""
    note, candidates = plan.notes[index], plan.candidates
    colours = _colour(candidates, chord_under(note, plan.chords), plan.key)
    scores = style.pentatonic * colours - MUTTERING * np.maximum(0, LOWEST_CLEAR_NOTE - candidates)
    if plan.echo:
        scores[candidates == plan.echo.notes[plan.echo.nearest(note.start)].pitch] += style.repetition
    if note.length >= LONG_NOTE:  # It may last into the next chord.
        for chord in {chord_under(note, plan.chords), chord_at(plan.chords, note.end - 1)}:
            scores[~np.isin(candidates % 12, chord.pitch_classes)] -= HELD_DISSONANCE
    return scores


def _rubs_on_strong_beat(plan: LinePlan, index: int) -> NDArray[np.bool_]:
    """For each candidate."""
    note = plan.notes[index]
    is_strong = strength(steps(note.start), plan.beats_per_bar) >= Strength.HALF_BAR
    return is_strong & ~np.isin(plan.candidates % 12, chord_at(plan.chords, note.start).pitch_classes)


def _move_costs(rises: Indices, stress: Stress, style: MelodyStyle, follows_stress: bool) -> NDArray[np.float64]:
    costs = style.smoothness * np.maximum(0, abs(rises) - MINOR_THIRD)
    costs[abs(rises) > LARGEST_LEAP] += AWKWARD
    if stress is Stress.HELD:
        costs[rises == 0] += AWKWARD
    elif stress is Stress.WEAK and follows_stress:
        costs[rises > MINOR_THIRD] += FALSE_ACCENT
    return costs


def chord_under(note: Note, chords: Sequence[ChordChange]) -> Chord:
    return chord_at(chords, note.start + min(note.length / 2, ANTICIPATION))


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
    chord = chord_under(note, plan.chords)
    if plan.closes and index >= _landing(plan) and plan.chords[-1].chord.root == plan.key.tonic:
        return [plan.key.tonic]
    if is_last:
        return list(chord.pitch_classes)
    scale = scale_over(chord, plan.key)
    if note.length >= LONG_NOTE:  # A sixth or a ninth may be held.
        return [tone for tone in scale if chord.holds(tone) or not (chord.holds(tone - 1) or chord.holds(tone + 1))]
    return list(scale)


def _landing(plan: LinePlan) -> int:
    """The note on which a closing line comes home: the last, or the stress before a weak ending."""
    last = len(plan.notes) - 1
    ends_weak = plan.stresses[-2:] == (Stress.STRONG, Stress.WEAK)
    return last - 1 if ends_weak and chord_under(plan.notes[-2], plan.chords).root == plan.key.tonic else last


def _colour(pitches: Indices, chord: Chord, key: Key) -> Indices:
    """0 for a chord's own notes, 1 for the other pentatonic ones, and -1 for the rest."""
    is_pentatonic = np.isin((pitches - major_tonic(key)) % 12, PENTATONIC)
    return np.select([np.isin(pitches % 12, chord.pitch_classes), is_pentatonic], [0, 1], -1)


def _may_pass(plan: LinePlan, index: int) -> bool:
    """Whether the note is slight enough to be chromatic, and the next is free to resolve it."""
    note = plan.notes[index]
    is_weak = strength(steps(note.start), plan.beats_per_bar) < Strength.BAR
    last_free = _landing(plan) - 1 if plan.closes else len(plan.notes) - 1
    return bool(is_weak and note.length <= 1 and index < last_free)


def _faults(drafts: Indices, plan: LinePlan, span: int) -> NDArray[np.float64]:
    """For each draft: how far it strays from its register, stays flat, drones, leaps or seesaws."""
    intervals = abs(np.diff(drafts))
    strays = np.maximum(0, abs(drafts.mean(1) - plan.centre) - STRAY)
    flatness = np.maximum(0, min(span, len(plan.notes)) - np.ptp(drafts, axis=1)) / 2
    if plan.closes and _landing(plan):  # Home is reached by a step or a small skip.
        strays += np.maximum(0, intervals[:, _landing(plan) - 1] - MINOR_THIRD)
    drones = np.maximum(0, (intervals == 0).sum(1) - MOST_REPEATED * len(plan.notes))
    is_held = np.array(plan.stresses[1:]) == Stress.HELD
    drones = drones + AWKWARD * (intervals[:, is_held] == 0).sum(1)  # A melisma on one pitch is none.
    leaps = np.maximum(0, (intervals > FOURTH).sum(1) - 2) + (intervals == TRITONE).sum(1)
    returns = (drafts[:, 2:] == drafts[:, :-2]) & (intervals[:, 1:] > 0)
    seesaws = np.maximum(0, (returns & (intervals[:, 1:] > STEP)).sum(1) - 1)
    trills = np.maximum(0, returns.sum(1) - MOST_RETURNS * len(plan.notes))
    skips = np.maximum(0, (intervals > STEP).sum(1) - MOST_SKIPS * len(plan.notes))
    return strays + flatness + drones + leaps + skips + seesaws + trills
