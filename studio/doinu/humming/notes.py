"""The notes in a recording of one voice."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from parselmouth import Sound

from studio.audio.sound import RATE, Samples

type Floats = NDArray[np.float64]

ANALYSIS_RATE = 16_000
FRAME = 0.01  # Seconds.
LOWEST_HERTZ, HIGHEST_HERTZ = 65, 1100
SYLLABLE_DIP = 5.0  # Decibels. A consonant or a new breath of humming parts two notes by at least this.
DIP_REACH = 12  # Frames either side.
FAINTEST = 30  # Decibels under the singing's usual level. Below it lie breaths and the room.
SHORTEST_FRAMES = 6  # Of a note by itself.
SHORTEST_SLURRED_FRAMES = 11  # Of one in a slur. Anything shorter is a scoop or a turn.
LONGEST_CONSONANT_FRAMES = 16
CONSONANT_DROP = 3.0  # Decibels under the vowel that follows.
STEPS_PER_SEMITONE = 4
SMOOTHING_REACH = 5  # Frames either side.
FURTHEST_MISS = 2.0  # Semitones. A frame that strays further costs no more.
CHANGE_COST = 5.0  # In semitones times frames: more than following a vibrato would save.
SMALLEST_CHANGE = 0.7  # Semitones. Less is the same note drifting.
WIDEST_WOBBLE = 1.6  # Semitones. So is a change within this, if it lasts less than a cycle of vibrato.
WOBBLE_FRAMES = 18


class HeardNote(NamedTuple):
    pitch: float  # MIDI, with a fraction.
    start: float  # Seconds.
    end: float


def hear_notes(voice: Samples) -> list[HeardNote]:
    """`voice` is mono, (frames,), at `RATE`."""
    if len(voice) < RATE // 2:
        return []
    times, pitches, levels = _contours(voice)
    notes = []
    for syllable in _syllables(pitches, levels):
        for first, end in _steady_parts(pitches[syllable]):
            frames = slice(syllable.start + first, syllable.start + end)
            notes.append(HeardNote(_centre(pitches[frames]), times[frames][0], times[frames][-1] + FRAME))
    return notes


def _contours(voice: Samples) -> tuple[Floats, Floats, Floats]:
    """Each frame's time, MIDI pitch (NaN where there is none) and level in decibels."""
    sound = Sound(soxr.resample(voice, RATE, ANALYSIS_RATE).astype(float), ANALYSIS_RATE)
    track = sound.to_pitch_ac(FRAME, LOWEST_HERTZ, pitch_ceiling=HIGHEST_HERTZ)
    hertz, times = track.selected_array["frequency"], track.xs()
    pitches = 69 + 12 * np.log2(np.where(hertz > 0, hertz, np.nan) / 440)
    intensity = sound.to_intensity(minimum_pitch=100, time_step=FRAME)
    return times, pitches, np.interp(times, intensity.xs(), intensity.values[0])


def _syllables(pitches: Floats, levels: Floats) -> list[slice]:
    """Runs of pitched frames, cut where the voice dips."""
    voiced = ~np.isnan(pitches)
    if not voiced.any():
        return []
    voiced &= levels > np.median(levels[voiced]) - FAINTEST
    edges = sorted({0, *_dips(levels), *(np.flatnonzero(np.diff(voiced)) + 1), len(voiced)})
    runs = [slice(first, end) for first, end in pairwise(edges) if voiced[first] and end - first >= SHORTEST_FRAMES]

    def is_consonant(run: slice, following: slice) -> bool:
        """An l or an n has a pitch too."""
        leads_in = following.start - run.stop < SHORTEST_FRAMES and run.stop - run.start <= LONGEST_CONSONANT_FRAMES
        return leads_in and bool(levels[run].max() < levels[following].max() - CONSONANT_DROP)

    return [run for run, following in pairwise(runs) if not is_consonant(run, following)] + runs[-1:]


def _dips(levels: Floats) -> list[int]:
    """The frames that are the quietest around, with clearly louder ones on both sides."""
    around = sliding_window_view(np.pad(levels, DIP_REACH, mode="edge"), 2 * DIP_REACH + 1)
    lower_side = np.minimum(around[:, :DIP_REACH].max(1), around[:, DIP_REACH:].max(1))
    nearby = around[:, DIP_REACH - SHORTEST_FRAMES : DIP_REACH + SHORTEST_FRAMES + 1]
    dips: list[int] = np.flatnonzero((levels == nearby.min(1)) & (lower_side - levels >= SYLLABLE_DIP)).tolist()
    return dips


def _steady_parts(pitches: Floats) -> list[tuple[int, int]]:
    """The notes of one syllable, as ranges of its frames."""
    edges = [0, *_changes(pitches), len(pitches)]
    while len(edges) > 2:
        lengths = np.diff(edges)
        steps = np.abs(np.diff([_centre(pitches[first:end]) for first, end in pairwise(edges)]))
        if lengths.min() < SHORTEST_SLURRED_FRAMES:  # It leads into the next note, or ends the last.
            del edges[min(int(lengths.argmin()) + 1, len(edges) - 2)]
        elif steps.min() < SMALLEST_CHANGE:
            del edges[int(steps.argmin()) + 1]
        elif (wobbles := (steps < WIDEST_WOBBLE) & (np.minimum(lengths[:-1], lengths[1:]) < WOBBLE_FRAMES)).any():
            del edges[int(wobbles.argmax()) + 1]
        else:
            break
    return list(pairwise(edges))


def _changes(pitches: Floats) -> list[int]:
    """The frames where the best staircase through these pitches takes a step, by Viterbi."""
    # Averaging damps a vibrato, and leaves a step where it is.
    pitches = sliding_window_view(np.pad(pitches, SMOOTHING_REACH, mode="edge"), 2 * SMOOTHING_REACH + 1).mean(1)
    stairs = np.arange(pitches.min(), pitches.max() + 1, 1 / STEPS_PER_SEMITONE)
    misses = np.minimum(np.abs(pitches[:, None] - stairs), FURTHEST_MISS)
    costs = np.zeros(len(stairs))
    came_from = np.zeros(misses.shape, np.int64)
    for frame, miss in enumerate(misses):
        stepping = costs.min() + CHANGE_COST
        came_from[frame] = np.where(costs <= stepping, np.arange(len(stairs)), costs.argmin())
        costs = np.minimum(costs, stepping) + miss
    changes, stair = [], costs.argmin()
    for frame in range(len(pitches) - 1, 0, -1):
        if came_from[frame, stair] != stair:
            changes.append(frame)
        stair = came_from[frame, stair]
    return changes[::-1]


def _centre(pitches: Floats) -> float:
    """Without the first quarter, where the voice is still finding the note."""
    return float(np.median(pitches[len(pitches) // 4 :]))
