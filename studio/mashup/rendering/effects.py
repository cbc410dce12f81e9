"""Filters and reverb. None keeps any state, so any block of a mashup can be made by itself."""

from collections.abc import Callable

import numpy as np
import pedalboard
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples
from studio.mashup.arrangement.plan import Sweep
from studio.mashup.separation.features import HOP, band_hertz
from studio.mashup.separation.masking import REACH_SLICES, masked

REVERB_FRAMES = 3 * RATE  # By then it has died away.
ROOM_SIZE = 0.8
FULLEST_REVERB = 0.35
SWEEP_HERTZ: dict[Sweep, tuple[float, float]] = {  # The cutoff at a clip's start and at its end.
    "opening": (250, 20_000),
    "closing": (20_000, 250),
    "rising": (25, 2500),
}
FILTER_ORDER = 4

Reader = Callable[[int, int], Samples]  # Gives the mashup's frames from one to another.
Response = Callable[[NDArray[np.float64]], NDArray[np.floating]]  # From seconds to amplitudes, (times, bands).


def filtered(read: Reader, start: int, end: int, response: Response) -> Samples:
    """Through a filter that changes with time."""
    slices = range(start // HOP - REACH_SLICES, (end - 1) // HOP + REACH_SLICES + 1)
    first = slices.start - REACH_SLICES  # Sound is read, and so counted, from this slice.
    sound = read(first * HOP, (slices.stop + REACH_SLICES) * HOP)
    amplitudes = response(np.array(slices) * HOP / RATE).astype(np.float32)
    frames = range(start - first * HOP, end - first * HOP)
    return masked(sound, amplitudes, frames, range(slices.start - first, slices.stop - first))


def sweep_response(sweep: Sweep, start: float, end: float) -> Response:
    """A Butterworth filter whose cutoff glides evenly in pitch between those seconds."""

    def response(seconds: NDArray[np.float64]) -> NDArray[np.floating]:
        cutoff = np.exp(np.interp(seconds, (start, end), np.log(SWEEP_HERTZ[sweep])))[:, None]
        ratio = band_hertz().clip(1) / cutoff
        past_cutoff = 1 / ratio if sweep == "rising" else ratio
        return 1 / np.sqrt(1 + past_cutoff ** (2 * FILTER_ORDER))

    return response


def with_reverb(read: Reader, start: int, end: int, amount: float) -> Samples:
    sound = read(start - REVERB_FRAMES, end)
    room = pedalboard.Reverb(room_size=ROOM_SIZE, wet_level=FULLEST_REVERB * amount, dry_level=0)
    return (sound + room(np.ascontiguousarray(sound.T), RATE).T)[REVERB_FRAMES:]
