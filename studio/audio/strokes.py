"""Where a recording has sudden attacks: drums, plucks and hard consonants."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.audio.sound import Samples, mono

FRAME, HOP = 256, 128
QUIET = 0.3  # Of the mean magnitude. Rises in anything fainter hardly count.
MEMORY = 4  # Slices. A rise is over the loudest of these, so that the pulses of a low note are not strokes.
LEAST_RISE = 0.12  # The mean over the bins of the rise in natural log magnitude.


def find_strokes(sound: Samples, spacing: int) -> NDArray[np.int64]:
    """Their frames, in order. Of two that are nearer than `spacing`, the stronger is kept."""
    window = np.hanning(FRAME).astype(np.float32)
    slices = sliding_window_view(np.pad(mono(sound), FRAME), FRAME)[::HOP]
    magnitude = np.abs(np.fft.rfft(slices * window, norm="ortho"))
    level = np.log(magnitude + QUIET * magnitude.mean() + 1e-9)
    before = np.maximum.reduce([np.roll(level, shift, 0) for shift in range(2, 2 + MEMORY)])
    rise = np.maximum(level - before, 0).mean(1)
    strokes, reach = [], -(-spacing // HOP)
    while rise[strongest := int(rise.argmax())] > LEAST_RISE:
        strokes.append(strongest * HOP - FRAME // 2)
        rise[max(0, strongest - reach) : strongest + reach + 1] = 0
    return np.sort(np.array(strokes, np.int64))
