"""Music made for the tests, and a way to hear its pitch."""

import mido
import numpy as np

from studio.audio.loudness import peak_normalised, rms
from studio.audio.sound import RATE
from studio.audio.synth import Synth
from studio.runtime.job import Job

SCALE = [60, 62, 64, 65, 67, 69, 71]
CHORDS = [(60, 64, 67), (60, 65, 69), (59, 62, 67), (60, 64, 67)]


def song(bpm, transposition=0, bars=12, seed=None):
    """Drums, bass and piano in 4/4 and C major, with the first beat at time zero. A seed makes each bar differ."""
    notes, rng = [], np.random.default_rng(seed)  # Channel, pitch, start and length in quavers.
    for bar in range(bars):
        chord, start = CHORDS[bar % 4], 8 * bar
        notes += [(0, int(rng.choice(SCALE)) + 12 + transposition, start + n, 1) for n in range(8) if seed]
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


def sung_song(bpm, transposition, seed, bars=20):
    """A made-up singer and a band, apart. The singer comes in at the third bar, and breathes every second one."""
    band = song(bpm, transposition, bars, seed)
    seconds = np.arange(len(band)) / RATE
    beats = seconds * bpm / 60
    notes = np.random.default_rng(seed + 99).choice(SCALE[:5], 4 * bars + 9) - 12 + transposition
    edges = (np.arange(len(notes))[:, None] + [0.08, 0.92]).ravel()
    hertz = 440 * 2 ** ((np.interp(beats, edges, notes.repeat(2)) + 0.4 * np.sin(35 * seconds) - 69) / 12)
    phase, formant = 2 * np.pi * np.cumsum(hertz) / RATE, 600 + 200 * np.sin(2.3 * beats)
    vowel = sum(np.sin(n * phase) / (1 + ((n * hertz - formant) / 400) ** 2) for n in range(1, 16))
    vowel *= np.interp(beats % 8, [0, 0.1, 6.8, 7], [0, 1, 1, 0]) * (beats >= 8) * (beats < 4 * bars - 8)
    voice = np.stack([vowel, vowel], 1).astype(np.float32)
    return voice * np.float32(0.5 * rms(band) / rms(voice)), band / 2


def tone(hertz, seconds, level=0.5):
    wave = level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)
    return np.stack([wave, wave], 1).astype(np.float32)


def pitch_of(samples):
    """The MIDI pitch whose first harmonics are strongest."""
    spectrum = np.abs(np.fft.rfft(samples[:, 0] * np.hanning(len(samples)), RATE * 4))
    pitches = np.arange(48, 90, 0.05)
    bins = np.round(4 * 440 * 2 ** ((pitches - 69) / 12)).astype(int)
    return pitches[np.argmax(np.sqrt(spectrum[[bins, 2 * bins, 3 * bins]].T) @ [1, 0.8, 0.6])]
