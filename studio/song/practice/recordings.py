"""The singer's own voice, kept in the project."""

import io
from dataclasses import dataclass, field

import numpy as np
import soundfile

from studio.audio.loudness import peak_normalised
from studio.audio.recorder import LONGEST_MINUTES
from studio.audio.sound import RATE, SILENCE_PEAK, Samples, excerpt
from studio.doinu.performance import Performance
from studio.doinu.playback import TuneSynth
from studio.doinu.tune import Doinu
from studio.runtime.errors import Refusal
from studio.runtime.i18n import tr
from studio.runtime.job import Job
from studio.song.practice.rounds import to_sing_on
from studio.song.singing.accompaniment import accompanied

COMPRESSION = 0.5  # Vorbis at about 0.7 MB a minute.
EARLY_ENTRY = 0.1  # Seconds by which a singer may come in before the first note.


@dataclass(frozen=True)
class Recording:
    name: str
    audio: bytes = field(repr=False)  # Mono Ogg Vorbis at `RATE`. Over a tune, it starts with the count-in.
    tune: Doinu | None = None
    performance: Performance = field(default_factory=Performance)


def check_heard(voice: Samples) -> None:
    """A system that denies the microphone to an app gives it silence, and no error."""
    if np.abs(voice).max(initial=0) < SILENCE_PEAK:
        raise Refusal(tr("The microphone heard nothing. Check that it is not muted, and that the app may use it."))


def encoded(voice: Samples, early_seconds: float) -> bytes:
    """`voice` is mono, and began that long before the count-in."""
    first = round(early_seconds * RATE)
    check_heard(voice[max(0, first) :])
    voice, data = excerpt(voice, first, len(voice)), io.BytesIO()
    with soundfile.SoundFile(data, "w", RATE, 1, format="OGG", compression_level=COMPRESSION) as file:
        for start in range(0, len(voice), RATE):  # Minutes of Ogg in one call crash libsndfile.
            file.write(voice[start : start + RATE])
    return data.getvalue()


def decoded(recording: Recording) -> Samples:
    """Mono, (frames,)."""
    try:
        frames = 60 * (LONGEST_MINUTES + 1) * RATE
        voice, _ = soundfile.read(io.BytesIO(recording.audio), frames, dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise Refusal(tr("The recording “{0}” is damaged.", recording.name)) from error
    return np.asarray(voice[:, 0])


def after_count_in(recording: Recording) -> Samples:
    """Mono. A microphone near a loudspeaker hears the clicks, and they would be taken for notes."""
    if not recording.tune:
        return decoded(recording)
    seconds = to_sing_on(recording.performance).time_of(recording.tune, 0) - EARLY_ENTRY
    return decoded(recording)[round(seconds * RATE) :]


def heard(recording: Recording, synth: TuneSynth | None, job: Job) -> Samples:
    """With a synthesiser, its tune plays softly beneath it."""
    voice = np.repeat(decoded(recording)[:, None], 2, axis=1)
    if synth and recording.tune:
        return accompanied(voice, synth.play(recording.tune, to_sing_on(recording.performance), job))
    return peak_normalised(voice)
