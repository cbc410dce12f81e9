"""A tune as it is heard: the instrument, and the guide voice over it."""

import numpy as np

from studio.audio.loudness import peak_normalised, rms
from studio.audio.sound import Samples, excerpt
from studio.doinu.performance import Performance
from studio.doinu.playback import TuneSynth
from studio.doinu.tune import Doinu
from studio.runtime.job import Job
from studio.song.singing.singer import SungNote, sing
from studio.song.singing.stanza import Stanza

ACCOMPANIMENT = 0.3  # The instrument's level, against the voice's.


def perform(synth: TuneSynth, tune: Doinu, performance: Performance, stanza: Stanza | None, job: Job) -> Samples:
    played = synth.play(tune, performance, job)
    if not (performance.sung and stanza and stanza.lines):
        return played
    return accompanied(sing(sung_notes(tune, performance, stanza), stanza.language, performance.octave, job), played)


def accompanied(voice: Samples, played: Samples) -> Samples:
    frames = max(len(voice), len(played))
    gain = ACCOMPANIMENT * (rms(voice) or 1) / (rms(played) or 1)
    return peak_normalised(excerpt(voice, 0, frames) + np.float32(gain) * excerpt(played, 0, frames))


def sung_notes(tune: Doinu, performance: Performance, stanza: Stanza) -> list[SungNote]:
    performance.check_length(tune)
    return [
        SungNote(
            note.pitch, performance.seconds(each.place(note.start)), performance.seconds(each.place(note.end)), syllable
        )
        for each in performance.passes(tune)
        for note, syllable in zip(tune.notes, stanza.on(tune), strict=True)
        if each.holds(note)
    ]
