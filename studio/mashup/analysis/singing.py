"""What a song's separated voice sings, and which notes its band plays, from moment to moment."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from studio.audio.sound import RATE, Samples
from studio.audio.spectrum import magnitudes, mel
from studio.runtime.job import Job

DECIMATION = 4
SIGNAL_RATE = RATE // DECIMATION
HIGHEST = 3675  # Hz. Melody, chords and vowels all lie under it.
HOP = 225
STEP = HOP / SIGNAL_RATE  # About 20 ms.
VOICE_FRAME = 768  # 70 ms: short enough for a quick syllable, long enough to part a low voice's harmonics.
BAND_FRAME = 3072  # 280 ms, to part semitones in the bass.
BAND_STEPS = 4  # The band's notes are read at every fourth step.
SUNG_PITCHES = np.arange(40, 84, 0.25)  # MIDI: from a bass's low E to a soprano's high C.
PLAYED_PITCHES = np.arange(33, 91)
PITCH_STEPS = 4096  # At a time, which spares a long song hundreds of megabytes.
HARMONICS = 8
HARMONIC_DECAY = 0.85
VOWEL_BANDS, VOWEL_TERMS = 24, 10
TINY = 1e-12


@dataclass(frozen=True, eq=False)
class Singing:
    power: Samples  # (steps,), of the voice.
    pitch: Samples  # (steps,), MIDI with fractions, at A = 440 Hz.
    clarity: Samples  # (steps,), from 0 for noise to about 1 for one clear note.
    vowels: Samples  # (steps, VOWEL_TERMS), cepstral coefficients: alike where the words are alike.
    band_chroma: Samples  # (steps / BAND_STEPS, pitch classes from C), in the song's own tuning.

    @staticmethod
    def unheard() -> Singing:
        """For a song in which nobody looked for a voice."""
        return find_singing(np.zeros(HOP, np.float32), np.zeros(HOP, np.float32), 0, Job())


def find_singing(voice: Samples, backing: Samples, tuning: float, job: Job) -> Singing:
    """From two mono signals at SIGNAL_RATE. `tuning` is in semitones above A = 440 Hz."""
    spectrum = _spectrum(voice, VOICE_FRAME, HOP, job)
    blocks = (spectrum[start : start + PITCH_STEPS] for start in range(0, len(spectrum), PITCH_STEPS))
    pitch, clarity = np.concatenate([_pitch(block) for block in blocks], 1)
    return Singing(
        power=_power(voice),
        pitch=pitch,
        clarity=clarity,
        vowels=_vowels(spectrum),
        band_chroma=_chroma(backing, tuning, job),
    )


def _bin_hertz(frame: int) -> NDArray[np.float64]:
    return np.arange(0, HIGHEST, SIGNAL_RATE / frame)


def _spectrum(signal: Samples, frame: int, hop: int, job: Job) -> Samples:
    """Magnitudes, (slices, bins up to HIGHEST)."""
    bins = len(_bin_hertz(frame))
    return np.concatenate([block[:, :bins].copy() for block in magnitudes(signal, frame, hop, job)])


def _power(signal: Samples) -> Samples:
    """The mean square over the two steps that meet at each step's time."""
    steps = -(-len(signal) // HOP)
    squares = np.pad(np.square(signal), (HOP, steps * HOP - len(signal)))
    means = squares.reshape(-1, HOP).mean(1)
    return (means[:-1] + means[1:]) / 2


def _hertz(pitches: NDArray[np.number]) -> NDArray[np.float64]:
    return 440 * 2 ** ((pitches - 69) / 12)


def _pitch(spectrum: Samples) -> tuple[Samples, Samples]:
    """By a comb for each pitch, with teeth on its harmonics and troughs between them (as in SWIPE)."""
    harmonic = _bin_hertz(VOICE_FRAME)[:, None] / _hertz(SUNG_PITCHES)
    in_reach = (harmonic > 0.25) & (harmonic < HARMONICS + 0.25)
    combs = np.cos(2 * np.pi * harmonic) * HARMONIC_DECAY**harmonic * in_reach
    combs /= np.linalg.norm(combs, axis=0)
    root = np.sqrt(spectrum)
    salience = root @ combs.astype(np.float32) / (np.linalg.norm(root, axis=1, keepdims=True) + TINY)
    return SUNG_PITCHES[salience.argmax(1)].astype(np.float32), salience.max(1).clip(0)


def _vowels(spectrum: Samples) -> Samples:
    place = mel(_bin_hertz(VOICE_FRAME)) / mel(HIGHEST) * (VOWEL_BANDS + 1)
    triangles = np.maximum(0, 1 - np.abs(place[:, None] - np.arange(1, VOWEL_BANDS + 1)))
    bands = np.square(spectrum) @ triangles.astype(np.float32)
    cosines = np.cos(np.pi * np.outer(np.arange(VOWEL_BANDS) + 0.5, np.arange(1, VOWEL_TERMS + 1)) / VOWEL_BANDS)
    floor = 0.003 * bands.mean() + TINY  # What the band leaves behind should not shape them.
    return np.log(bands + floor) @ cosines.astype(np.float32)


def _chroma(backing: Samples, tuning: float, job: Job) -> Samples:
    spectrum = _spectrum(backing, BAND_FRAME, BAND_STEPS * HOP, job)
    # Only what stands clear of its surroundings is a note; the rest is drums and noise.
    surroundings = sliding_window_view(np.pad(spectrum, ((0, 0), (8, 8)), "edge"), 17, axis=1).mean(-1)
    notes = np.maximum(spectrum - surroundings, 0)
    hertz = _bin_hertz(BAND_FRAME).clip(1)
    distance = np.abs(12 * np.log2(hertz[:, None] / _hertz(PLAYED_PITCHES + tuning)))
    to_classes = np.maximum(0, 1 - distance / 0.7) @ np.eye(12)[PLAYED_PITCHES % 12]
    return notes @ to_classes.astype(np.float32)
