"""Where a line's syllables fall. Every placing is weighed at once, by dynamic programming over the sixteenths.

The rhythm network scores each gap between syllables. A phrase rhythm, the tune's motif, word stress and typed
chords add to that.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from studio.prosody.syllables import Syllable
from studio.song.composition.melody.features import GAPS, NO_GAP, RHYTHM, rhythm_inputs
from studio.song.composition.melody.figure import LAST_ROOM, UPBEAT, Figure, Motif
from studio.song.composition.melody.metre import STEPS_PER_QUARTER, Strength, steps, strength
from studio.song.composition.network import draw, log_softmax, run_network

type Scores = NDArray[np.float64]

SLOWEST_PACE = 8  # Steps to a syllable.
EIGHTH, DOTTED_EIGHTH = 2, 3  # Steps.
# In nats.
MISPLACED_STRESS = 6.0  # A stressed syllable that is no stronger than another of its word.
WEAK_ON_BAR_LINE = 6.0
WEAK_ON_HALF_BAR = 1.5
PROMOTED_ON_BAR_LINE = 2.0
OFF_FIGURE_SIXTEENTH = 1.0  # A stressed syllable between the eighths, where the phrase rhythm has no note.
AWKWARD_ENTRY = 6.0  # A first syllable between the eighths, unless it is the phrase rhythm's upbeat.
OFF_ENTRY = 0.25  # For each step between the first syllable and the phrase rhythm's.
OFF_LANDING = 0.4  # Likewise for the last stress.
LATE_ENTRY = 0.6  # For each step that the first syllable waits past the middle of its first bar.
CRAMPED_ENDING = 0.8  # For each step that a section's last note takes from its last beat of room.
WEAK_LANDING = 1.0  # A last stress that neither falls on a strong beat nor anticipates one.
CHORD_ON_STRONG_BEAT = 1.5
UNEVEN_CHORDS = 0.35  # For each step between a typed chord and its even share of the phrase.
SYNCOPATION = 1.5  # Times the figure's weight, for a note of it that anticipates a beat.
IN_MOTIF = 2.0  # For a note that the tune already has, at that place in the bar and of that length.
HURRIED_STRESS = 1.5  # A stressed syllable that lasts a sixteenth of an upbeat.
HELD_WEAK = 1.0  # For each step that a weak syllable lasts beyond its line's pace.
_IMPOSSIBLE = -1e6


@dataclass(frozen=True, kw_only=True)
class RhythmRequest:
    syllables: Sequence[Syllable]
    figure: Figure
    motif: Motif
    length: int  # Of the phrase, in steps.
    beats_per_bar: int
    figure_weight: float
    haste: float
    syncopation: float
    follows_stress: bool
    under_chords: frozenset[int] = frozenset()  # Syllables that have a typed chord.
    ends_section: bool = False


def last_stress(syllables: Sequence[Syllable]) -> int:
    """Among the last three syllables; or else the last. A small word after a weak one gains it, as in `back to you`."""
    last = len(syllables) - 1
    if last > 0 and syllables[last].starts_word and not syllables[last - 1].stressed:
        return last
    return next((index for index in range(last, max(last - 3, -1), -1) if syllables[index].stressed), last)


def place_syllables(request: RhythmRequest, rng: np.random.Generator, temperature: float) -> list[int]:
    """The step of each. Near zero, `temperature` gives the best placing."""
    latest = request.length - LAST_ROOM
    grid = np.arange(-UPBEAT, latest + 1)
    own = _place_scores(request, grid) / temperature
    moves = [each / temperature for each in _gap_scores(request, grid)]
    reached = np.arange(len(grid))[:, None] + GAPS
    # What the rest of the line can score, by a syllable's step and the gap before it.
    ahead = np.zeros((len(grid), NO_GAP + 1))
    options: list[Scores] = []
    for index in reversed(range(len(moves))):
        arriving = (own[index + 1][:, None] + ahead)[np.minimum(reached, len(grid) - 1), np.arange(NO_GAP)]
        arriving[reached >= len(grid)] = _IMPOSSIBLE
        options.insert(0, moves[index] + arriving[:, None, :])
        best = options[0].max(-1)
        ahead = best + np.log(np.exp(options[0] - best[..., None]).sum(-1))
    places, gap = [int(draw(own[0] + ahead[:, NO_GAP], rng))], NO_GAP
    for scores in options:
        gap = int(draw(scores[places[-1], gap], rng))
        places.append(places[-1] + int(GAPS[gap]))
    return grid[places].tolist()


def _place_scores(request: RhythmRequest, grid: NDArray[np.int64]) -> Scores:
    """(syllables, steps)."""
    figure, strengths = request.figure, strength(grid, request.beats_per_bar)
    in_figure = np.isin(grid, figure.onsets)
    next_beat = grid - grid % STEPS_PER_QUARTER + STEPS_PER_QUARTER
    anticipates = (strengths < Strength.BEAT) & ~np.isin(next_beat, figure.onsets)
    pull = request.figure_weight * in_figure * np.where(anticipates, SYNCOPATION, 1)
    scores = np.tile(pull, (len(request.syllables), 1))
    landing = last_stress(request.syllables)
    changes, promoted = sorted(request.under_chords | {0}), _promoted(request.syllables)
    for index, syllable in enumerate(request.syllables):
        if request.follows_stress and (syllable.stressed or index == landing):
            scores[index, (strengths == Strength.SIXTEENTH) & ~in_figure] -= OFF_FIGURE_SIXTEENTH
        elif index in promoted and request.follows_stress:
            scores[index, strengths == Strength.BAR] -= PROMOTED_ON_BAR_LINE
        elif request.follows_stress:
            scores[index, strengths == Strength.BAR] -= WEAK_ON_BAR_LINE
            scores[index, strengths == Strength.HALF_BAR] -= WEAK_ON_HALF_BAR
        if index in request.under_chords:
            scores[index, grid < 0] = _IMPOSSIBLE
            if index > 0:
                scores[index, strengths >= Strength.HALF_BAR] += CHORD_ON_STRONG_BEAT
                scores[index] -= UNEVEN_CHORDS * abs(grid - request.length * changes.index(index) / len(changes))
    scores[0] -= OFF_ENTRY * abs(grid - figure.onsets[0])
    scores[0] -= LATE_ENTRY * np.maximum(0, grid - steps(request.beats_per_bar / 2))
    scores[0, (strengths == Strength.SIXTEENTH) & ~(in_figure & (grid < 0))] -= AWKWARD_ENTRY
    scores[landing, (strengths < Strength.HALF_BAR) & ~anticipates] -= WEAK_LANDING
    if landing == len(scores) - 1:  # A line's last note may push the strong beat by an eighth.
        scores[landing, strength(grid + EIGHTH, request.beats_per_bar) >= Strength.HALF_BAR] += request.syncopation
    scores[landing] -= OFF_LANDING * abs(grid - figure.landing)
    scores[-1, (strengths == Strength.SIXTEENTH) & ~in_figure] -= OFF_FIGURE_SIXTEENTH
    if request.ends_section:  # Its last note needs room to be held.
        scores[-1] -= CRAMPED_ENDING * np.maximum(0, grid - grid[-1] + STEPS_PER_QUARTER)
    return scores


def _gap_scores(request: RhythmRequest, grid: NDArray[np.int64]) -> list[Scores]:
    """For each syllable but the last: (its step, the gap before it, the gap after it)."""
    syllables, figure, bar = request.syllables, request.figure, steps(request.beats_per_bar)
    stressed, ends_word = [each.stressed for each in syllables], [each.ends_word for each in syllables]
    pace = min((figure.landing - figure.onsets[0]) / max(last_stress(syllables), 1), SLOWEST_PACE)
    step = grid[:, None, None]
    strengths = {  # Of a syllable's neighbours, by their distance from it.
        -1: strength(step - np.append(GAPS, 0)[:, None], request.beats_per_bar),
        0: strength(step, request.beats_per_bar),
        1: strength(step + GAPS, request.beats_per_bar),
    }
    rivals = _rivals(syllables) if request.follows_stress else []
    in_bar, gaps_before = np.arange(bar)[:, None], np.arange(NO_GAP + 1)
    in_motif = np.array([[(place, gap) in request.motif for gap in GAPS.tolist()] for place in range(bar)])
    hurried = np.append(GAPS, 0) != DOTTED_EIGHTH  # By the gap before. A sixteenth that completes a beat is no haste.
    in_beat = step % STEPS_PER_QUARTER
    ties_over_beat = (in_beat > 0) & (in_beat + GAPS > STEPS_PER_QUARTER)
    every = []
    for index in range(len(syllables) - 1):
        inputs = rhythm_inputs(stressed, ends_word, index, request.beats_per_bar, pace, in_bar, gaps_before)
        scores = log_softmax(run_network("rhythm", RHYTHM.one_hot(inputs)))[grid % bar].astype(float)
        scores[:, hurried, 0] -= request.haste
        scores += IN_MOTIF * in_motif[grid % bar, None]
        if stressed[index]:
            scores += request.syncopation * ties_over_beat
            scores[grid < 0, :, 0] -= HURRIED_STRESS
        elif request.follows_stress:
            scores -= HELD_WEAK * np.maximum(0, GAPS - math.ceil(pace))
        for strong, weak in rivals:
            if max(strong, weak) == index + 1 and abs(strong - weak) <= 2:
                scores -= MISPLACED_STRESS * (strengths[strong - index] <= strengths[weak - index])
        every.append(scores)
    return every


def _promoted(syllables: Sequence[Syllable]) -> set[int]:
    """A weak syllable between two others can take a beat, as `from` does in `a doctor from the town`."""
    promoted: set[int] = set()
    for index in reversed(range(1, len(syllables) - 1)):
        if not any(each.stressed for each in syllables[index - 1 : index + 2]) and index + 1 not in promoted:
            promoted.add(index)
    return promoted


def _rivals(syllables: Sequence[Syllable]) -> list[tuple[int, int]]:
    """The index of each stressed syllable, with that of each unstressed one in its word."""
    words: list[list[tuple[int, bool]]] = []
    for index, syllable in enumerate(syllables):
        for piece in syllable.pieces:
            if piece.place == 0 or not words:
                words.append([])
            words[-1].append((index, piece.stressed))
    return [
        (strong, weak)
        for word in words
        for strong, is_stressed in word
        for weak, is_also_stressed in word
        if is_stressed and not is_also_stressed and strong != weak
    ]
