"""The one form in which sound travels: float32, (frames, 2), at 44.1 kHz."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
Samples = NDArray[np.float32]
AUDIO_ENDINGS = {".mp3", ".wav", ".flac", ".ogg", ".opus", ".m4a", ".aac", ".aif", ".aiff", ".webm"}
QUIETEST_SOUND = 0.003  # Of the peak: 50 dB down.
SILENCE_PEAK = 1e-4


def silence(frames: int) -> Samples:
    return np.zeros((frames, 2), np.float32)


def excerpt(samples: Samples, start: int, end: int) -> Samples:
    """`samples[start:end]`, with silence wherever that reaches outside."""
    result = np.zeros((end - start, *samples.shape[1:]), np.float32)
    first, last = max(start, 0), min(end, len(samples))
    if first < last:
        result[first - start : last - start] = samples[first:last]
    return result


def mono(samples: Samples) -> Samples:
    return (samples[:, 0] + samples[:, 1]) * np.float32(0.5)


def sounding_frames(signal: Samples) -> slice:
    """A mono signal without the silence at its two ends."""
    magnitude = np.abs(signal)
    is_sound = magnitude >= QUIETEST_SOUND * magnitude.max()
    return slice(int(is_sound.argmax()), len(signal) - int(is_sound[::-1].argmax()))


def clock(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"
