"""Bending a recording's time and pitch, through Rubber Band."""

import numpy as np
import pedalboard
import soxr
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples, excerpt

MARGIN = RATE // 10  # Frames either side, in which the stretcher finds its feet.
STRAIGHT = RATE // 500  # Frames by which a time map may bend and still be taken for one tempo.


def warped(
    samples: Samples,
    source: NDArray[np.float64],
    target: NDArray[np.float64],
    semitones: float,
    keep_formants: bool = True,
) -> Samples:
    """The frames from `target[0]` to `target[-1]`, in which the frame `source[n]` sounds at `target[n]`.

    It listens to MARGIN frames beyond each end. Formants keep a shifted voice its singer's own, and cost time.
    """
    first, last = round(source[0]) - MARGIN, round(source[-1]) + MARGIN
    sound = excerpt(samples, first, last)
    anchors = source - first
    if semitones and not keep_formants:  # Played faster, it is higher; the stretch then restores its length.
        speed_up = 2 ** (semitones / 12)
        sound, anchors, semitones = soxr.resample(sound, speed_up, 1), anchors / speed_up, 0
    speeds = np.diff(anchors) / np.diff(target)
    steady_speed = float(np.ptp(anchors) / np.ptp(target))
    if np.ptp(target - anchors / steady_speed) <= STRAIGHT:
        speed: float | NDArray[np.float64] = steady_speed
        lead = round(anchors[0] / steady_speed)
    else:
        speed = speeds[np.searchsorted(anchors[1:-1], np.arange(len(sound)))]
        lead = round(anchors[0] / speeds[0])
    # The short window keeps strokes sharp and in time.
    result = pedalboard.time_stretch(np.ascontiguousarray(sound.T), RATE, speed, semitones, use_long_fft_window=False)
    return excerpt(result.T, lead, lead + round(np.ptp(target)))


def stretched(samples: Samples, start: float, frames: int, pace: float, semitones: float) -> Samples:
    """That many frames from the frame `start` on, lasting `pace` times as long."""
    if pace == 1 and semitones == 0:
        return excerpt(samples, round(start), round(start) + frames)
    target = np.array([0.0, frames])
    return warped(samples, start + target / pace, target, semitones)
