"""Speech stretched and tuned by Praat's pitch-synchronous overlap-add."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from parselmouth import Sound
from parselmouth.praat import call

from studio.audio.sound import Samples, excerpt
from studio.audio.speech import SPEECH_RATE, Spoken

PITCH_STEP = 0.005  # Seconds.
VOICING_THRESHOLD = 0.35  # Below Praat's own, since a vowel that it takes for noise is not tuned.
MOST_STRETCH = 3  # Praat makes a sound at most this many times as long, so silence lends it room.
LONGEST_PERIOD = 0.018  # Seconds. Praat takes a longer gap between pulses for an unvoiced sound.
FILLING_PERIOD = 0.009
_INSTANT = 1e-5  # Seconds.


def resynthesised(
    speech: Spoken, hertz: tuple[int, int], time_map: NDArray[np.float64], contour: NDArray[np.float64]
) -> Samples:
    """Mono, at `SPEECH_RATE`, from the time map's first row to its last.

    `hertz` bounds the speaker's pitch. The rows of `time_map` are (seconds in the speech, seconds in the song),
    and those of `contour` are (seconds in the song, MIDI pitch).
    """
    said, sung = time_map.T
    seconds = sung[-1] - sung[0]
    padded = excerpt(speech.samples, 0, len(speech.samples) + round((seconds / MOST_STRETCH + 0.1) * SPEECH_RATE))
    sound = Sound(padded.astype(float), SPEECH_RATE)
    pitch = sound.to_pitch_ac(PITCH_STEP, hertz[0], pitch_ceiling=hertz[1], voicing_threshold=VOICING_THRESHOLD)
    manipulation = call([sound, pitch], "To Manipulation")
    _voice_vowels(manipulation, speech)
    durations = call("Create DurationTier", "durations", 0, sound.duration)
    for first, last, factor in zip(said, said[1:], np.diff(sung) / np.diff(said), strict=False):
        for time in (first + _INSTANT, last - _INSTANT):
            call(durations, "Add point", time, max(factor, 0.01))
    call(durations, "Add point", said[-1] + _INSTANT, 0.1)  # The padding is passed over quickly.
    pitches = call("Create PitchTier", "pitches", 0, sound.duration)
    for time, note in contour:
        call(pitches, "Add point", float(np.interp(time, sung, said)), 440 * 2 ** ((note - 69) / 12))
    call([manipulation, durations], "Replace duration tier")
    call([manipulation, pitches], "Replace pitch tier")
    samples = call(manipulation, "Get resynthesis (overlap-add)").values[0]
    return samples[: round(seconds * SPEECH_RATE)].astype(np.float32)


def _voice_vowels(manipulation: Any, speech: Spoken) -> None:
    """A creaky vowel has gaps in its pulses, and would be left untuned there."""
    pulses = call(manipulation, "Extract pulses")
    times = np.array([call(pulses, "Get time from index", n + 1) for n in range(call(pulses, "Get number of points"))])
    for start, end in (np.divide(vowel, SPEECH_RATE) for word in speech.vowels for vowel in word):
        for first, last in pairwise([start, *times[(times > start) & (times < end)], end]):
            if last - first > LONGEST_PERIOD:
                for time in np.linspace(first, last, round((last - first) / FILLING_PERIOD) + 1)[1:-1]:
                    call(pulses, "Add point", time)
    call([manipulation, pulses], "Replace pulses")
