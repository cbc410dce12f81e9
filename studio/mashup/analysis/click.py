"""Steadying tracked beats. Most songs are played to a click, and then it is the tracker that strays from it.

Time is in the beat network's slices.
"""

import numpy as np
from numpy.typing import NDArray

from studio.mashup.analysis.beat_grid import usual_gap

Floats = NDArray[np.float64]

CLICK_REACH = 0.015  # The click's tempo is looked for within this share of the usual gap's.
FINENESS = 16  # Tempos tried for each that would gain one beat over the song.
HARMONICS = (1, 2, 4)  # A passage on the off-beat cancels the first, and adds to the others.
PHASE_STEP = 0.25
ON_THE_CLICK = 1.5
IN_A_ROW = 5  # A stray passes the click now and then, so it takes this many beats to be on it.
STEADY_SHARE = 0.5  # Of the beats, by their chance, for the passages between them to be bridged.
WHOLLY_STEADY_SHARE = 0.8  # For the song's two ends to follow the click too, unless they are clearly heard.
CLEARLY_HEARD = 0.5  # A mean chance.
SMOOTHED_BEATS = 11
FURTHEST_SMOOTHING = 1.5


def held_to_click(beats: Floats, chances: Floats) -> Floats:
    """With the beats that stray put back on the click, if the song has one. `chances` is how sure each beat is."""
    period, first = _click(beats, chances)
    clicks = (beats - first) / period
    is_near = np.abs(clicks - clicks.round()) * period < ON_THE_CLICK
    runs = np.convolve(is_near, np.ones(IN_A_ROW), "same") == IN_A_ROW
    on_click = np.flatnonzero(np.convolve(runs, np.ones(IN_A_ROW), "same"))
    share = chances[on_click].sum() / chances.sum()
    if share < STEADY_SHARE:
        return beats

    numbers = clicks[on_click].round()
    middle = np.interp(np.arange(numbers[0], numbers[-1] + 1), numbers, beats[on_click])
    before, after = beats[: on_click[0]], beats[on_click[-1] + 1 :]
    if share > WHOLLY_STEADY_SHARE:
        if len(before) and chances[: len(before)].mean() < CLEARLY_HEARD:
            before = middle[0] - period * np.arange(int((middle[0] - before[0] + ON_THE_CLICK) / period), 0, -1)
        if len(after) and chances[-len(after) :].mean() < CLEARLY_HEARD:
            after = middle[-1] + period * (1 + np.arange(int((after[-1] - middle[-1] + ON_THE_CLICK) / period)))
    return np.concatenate([before, middle, after])


def _click(beats: Floats, chances: Floats) -> tuple[float, float]:
    """The period and one time of the even pulse that agrees best with the beats."""
    gap = usual_gap(beats)
    size = FINENESS << int(beats[-1]).bit_length()
    pulses = np.bincount(beats.round().astype(int), chances)
    bins = np.arange(int(size / gap * (1 - CLICK_REACH)), int(size / gap * (1 + CLICK_REACH)) + 2)
    spectrum = np.abs(np.fft.rfft(pulses, size))
    period = size / bins[spectrum[np.outer(HARMONICS, bins)].sum(0).argmax()]
    times = np.arange(0, period, PHASE_STEP)
    distances = np.abs((beats - times[:, None] + period / 2) % period - period / 2)
    agreement = np.exp(-np.square(distances / ON_THE_CLICK)) @ chances
    return float(period), float(times[agreement.argmax()])


def smoothed_beats(beats: Floats) -> Floats:
    """Without the jitter that warping would turn into warble. A real change of tempo is followed."""
    bell = np.hanning(SMOOTHED_BEATS)
    mirrored = np.pad(beats, SMOOTHED_BEATS // 2, "reflect", reflect_type="odd")
    smooth = np.convolve(mirrored, bell / bell.sum(), "valid")
    return np.clip(smooth, beats - FURTHEST_SMOOTHING, beats + FURTHEST_SMOOTHING)
