"""Music made for the tests, and a way to hear its pitch."""

import mido
import numpy as np

from studio.audio.loudness import peak_normalised
from studio.audio.sound import RATE
from studio.audio.synth import Synth
from studio.runtime.job import Job

CHORDS = [(60, 64, 67), (60, 65, 69), (59, 62, 67), (60, 64, 67)]


def song(bpm, transposition=0, bars=12):
    """Drums, bass and piano in 4/4 and C major, with the first beat at time zero."""
    notes = []  # Channel, pitch, start and length in quavers.
    for bar in range(bars):
        chord, start = CHORDS[bar % 4], 8 * bar
        notes += [(9, 42, start + n, 1) for n in range(8)]
        notes += [(9, drum, start + 2 * beat, 1) for beat, drum in enumerate((36, 38, 36, 38))]
        notes += [(0, pitch + transposition, start, 8) for pitch in chord]
        notes += [(1, (36, 41, 43, 36)[bar % 4] + transposition, start + n, 4) for n in (0, 4)]
    events = sorted(
        (start + length * (not on), on, channel, pitch) for channel, pitch, start, length in notes for on in (0, 1)
    )
    track, now = (
        [
            mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(bpm)),
            mido.Message("program_change", channel=1, program=33),
        ],
        0,
    )
    for time, on, channel, pitch in events:
        track.append(mido.Message("note_on", channel=channel, note=pitch, velocity=100 * on, time=time - now))
        now = time
    return peak_normalised(Synth().render(mido.MidiFile(ticks_per_beat=2, tracks=[mido.MidiTrack(track)]), Job()))


def tone(hertz, seconds, level=0.5):
    wave = level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)
    return np.stack([wave, wave], 1).astype(np.float32)


def pitch_of(samples):
    """The MIDI pitch whose first harmonics are strongest."""
    spectrum = np.abs(np.fft.rfft(samples[:, 0] * np.hanning(len(samples)), RATE * 4))
    pitches = np.arange(48, 90, 0.05)
    bins = np.round(4 * 440 * 2 ** ((pitches - 69) / 12)).astype(int)
    return pitches[np.argmax(np.sqrt(spectrum[[bins, 2 * bins, 3 * bins]].T) @ [1, 0.8, 0.6])]
