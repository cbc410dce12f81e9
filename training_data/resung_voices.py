"""Makes more singers out of the training voices: speech set to tunes, and singers with other throats and tuning.

python training_data/resung_voices.py SPEECH_FOLDER SINGING_FOLDER... OUT_FOLDER
"""

import sys
from pathlib import Path

import numpy as np
import soxr
from parselmouth import PraatError, Sound
from parselmouth.praat import call

from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.audio.sound import AUDIO_ENDINGS, RATE, mono
from studio.runtime.files import find_files
from studio.runtime.job import Job

PHRASE_SECONDS = 6
MOST_PHRASES = 33  # Of one recording.
STEP = 0.01  # Seconds.
WORKING_RATE = 32_000
LOWEST_HERTZ, HIGHEST_HERTZ = 70, 800
LOWEST_CENTRE, HIGHEST_CENTRE = 48, 72  # MIDI, of an invented tune.
TUNE_REACH = 4  # Scale degrees from its centre.
# Each choice with its chance.
MOVES = {-2: 0.1, -1: 0.25, 0: 0.3, 1: 0.25, 2: 0.1}  # Scale degrees, from one syllable to the next.
HOLDS = {1: 0.3, 1.5: 0.35, 2.5: 0.23, 5: 0.12}  # How many times as long a syllable is sung as spoken.
HARMONY_COUNTS = {0: 0.6, 1: 0.2, 2: 0.12, 3: 0.08}
HARMONY_DEGREES = (-7, -5, -3, -2, 2, 4, 7)
CORRECTED_SHARE = 0.25  # Of the phrases, tuned as by a pitch corrector at its fastest.
SCALE = np.array([12 * octave + degree for octave in range(2, 8) for degree in (0, 2, 4, 5, 7, 9, 11)])
rng = np.random.default_rng(0)


def smoothed(values, steps):
    bell = np.hanning(2 * steps + 3)
    return np.convolve(np.pad(values, steps + 1, "edge"), bell / bell.sum(), "valid")


def drawn(chances, count=None):
    return rng.choice(list(chances), count, p=list(chances.values()))


def invented_tune(loudness, usual, scale):
    """A note for each syllable, and how much longer each moment lasts."""
    dips = np.flatnonzero((loudness[1:-1] < loudness[:-2]) & (loudness[1:-1] <= loudness[2:]))
    syllable = np.searchsorted(dips, np.arange(len(loudness)))
    centre = np.searchsorted(scale, np.clip(usual + rng.uniform(1, 12), LOWEST_CENTRE, HIGHEST_CENTRE))
    walk = np.cumsum(drawn(MOVES, len(dips) + 1))
    holds = drawn(HOLDS, len(dips) + 1)
    notes = scale[centre + np.clip(walk - int(walk.mean()), -TUNE_REACH, TUNE_REACH)]
    return notes[syllable].astype(float), holds[syllable]


def resung(phrase, spoken):
    throat = rng.uniform(0.88, 1.18)  # Playing it faster moves the formants; the pitch is set afterwards.
    sound = Sound(soxr.resample(phrase, RATE * throat, WORKING_RATE).astype(float), WORKING_RATE)
    track = sound.to_pitch(STEP, LOWEST_HERTZ, HIGHEST_HERTZ)
    times, hertz = track.xs(), track.selected_array["frequency"]
    voiced = hertz > 0
    heard = np.interp(times, times[voiced], 69 + 12 * np.log2(hertz[voiced] / 440))
    scale = SCALE + rng.integers(12)
    if spoken:
        level = sound.to_intensity(100, STEP)
        loudness = smoothed(np.interp(times, level.xs(), level.values[0]), 3)
        notes, holds = invented_tune(loudness, np.median(heard), scale)
        holds = 1 + (holds - 1) * smoothed(voiced & (loudness > np.percentile(loudness, 45)), 1)
    else:
        moved = smoothed(heard, 9) + rng.uniform(-6, 4)
        notes, holds = scale[np.abs(moved[:, None] - scale).argmin(1)].astype(float), np.full(len(times), throat)
    clock = np.cumsum(holds) * STEP
    vibrato = max(0, rng.normal(0.1, 0.2)) * np.sin(2 * np.pi * rng.uniform(4.5, 6.5) * clock)
    wobble = rng.uniform(0.1, 0.6) * np.clip(heard - smoothed(heard, 12), -2, 2)
    wobble += smoothed(rng.normal(0, rng.uniform(0.1, 0.6), len(times)), 8) + vibrato
    corrected = rng.random() < CORRECTED_SHARE
    manipulation = call([sound, track], "To Manipulation")
    pace = call("Create DurationTier", "pace", 0, sound.duration)
    for time, hold in zip(times[::2], holds[::2], strict=True):
        call(pace, "Add point", time, hold)
    call([manipulation, pace], "Replace duration tier")
    harmonies = rng.choice(HARMONY_DEGREES, drawn(HARMONY_COUNTS), replace=False)
    takes = []
    for degrees in [0, *harmonies]:
        part = scale[np.clip(np.searchsorted(scale, notes) + degrees, 0, len(scale) - 1)]
        tune = call("Create PitchTier", "tune", 0, sound.duration)
        pitches = smoothed(part, 1) + 0.15 * wobble if corrected else smoothed(part, rng.integers(1, 6)) + wobble
        for time, pitch in zip(times[voiced][::2], pitches[voiced][::2], strict=True):
            call(tune, "Add point", time, 440 * 2 ** ((pitch - 69) / 12))
        call([manipulation, tune], "Replace pitch tier")
        takes.append(call(manipulation, "Get resynthesis (overlap-add)").values[0])
    length = min(map(len, takes))
    mix = takes[0][:length] + sum(take[:length] * rng.uniform(0.3, 0.9) for take in takes[1:])
    return soxr.resample(mix / (mix.std() + 1e-4), WORKING_RATE, RATE).astype(np.float32)


def main(speech, singing, out):
    out.mkdir(parents=True, exist_ok=True)
    for file in find_files([speech, *singing], AUDIO_ENDINGS):
        signal, spoken = mono(read_audio(file, Job())), file.is_relative_to(speech)
        phrases = np.array_split(signal, max(1, len(signal) // (PHRASE_SECONDS * RATE)))
        for take in range(2 if spoken else 1):
            sung = []
            for index in rng.permutation(len(phrases))[:MOST_PHRASES]:
                try:
                    sung.append(resung(phrases[index], spoken))
                except PraatError, ValueError:  # Nothing in it is voiced.
                    continue
            whole = np.concatenate(sung)[:, None].repeat(2, 1)
            write_audio(whole / np.abs(whole).max(), out / f"{file.stem}.{take}.flac", Job())


if __name__ == "__main__":
    speech, *singing, out = map(Path, sys.argv[1:])
    main(speech, singing, out)
