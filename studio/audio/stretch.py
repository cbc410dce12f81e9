"""Bending a recording's time and pitch as it streams, through Rubber Band."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from pylibrb import Option, RubberBandStretcher

from studio.audio.sound import RATE, Samples, excerpt, silence

BLOCK = 1024
_OPTIONS = (
    Option.PROCESS_REALTIME
    | Option.ENGINE_FINER
    | Option.WINDOW_SHORT
    | Option.FORMANT_PRESERVED
    | Option.CHANNELS_TOGETHER
)


def warped(
    samples: Samples, source: NDArray[np.float64], target: NDArray[np.float64], semitones: float
) -> Iterator[Samples]:
    """Endless blocks in which frame `source[n]` sounds at `target[n] - target[0]`."""
    position = round(source[0])
    ratios = np.diff(target) / np.diff(source)
    if semitones == 0 and np.ptp(target - source) < 1:
        while True:
            yield excerpt(samples, position, position + 16 * BLOCK)
            position += 16 * BLOCK

    # Past the last anchor the last tempo carries on.
    source, target = np.append(source, source[-1] + 60 * RATE), np.append(target, target[-1] + 60 * RATE * ratios[-1])
    stretcher = RubberBandStretcher(RATE, 2, _OPTIONS, ratios[0], 2 ** (semitones / 12))
    stretcher.set_max_process_size(BLOCK)
    lead, unwanted = stretcher.get_preferred_start_pad(), stretcher.get_start_delay()
    position -= lead
    while True:
        # The stretcher is working `lead` frames behind what it is fed.
        heard = max(position - lead, source[0])
        stretcher.time_ratio = float(np.ptp(np.interp([heard, heard + BLOCK], source, target))) / BLOCK
        stretcher.process(np.ascontiguousarray(excerpt(samples, position, position + BLOCK).T))
        position += BLOCK
        block = stretcher.retrieve_available().T
        yield block[unwanted:]
        unwanted = max(0, unwanted - len(block))


def stretched(samples: Samples, start: float, frames: int, pace: float, semitones: float) -> Samples:
    """That many frames from the frame `start` on, lasting `pace` times as long."""
    target, result, done = np.array([0.0, frames]), silence(frames), 0
    for block in warped(samples, start + target / pace, target, semitones):
        result[done : done + len(block)] = block[: frames - done]
        if (done := done + len(block)) >= frames:
            break
    return result
