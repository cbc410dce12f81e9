"""Makes more singers out of the training voices: speech set to tunes, and singers with other throats and tuning.

.venv/bin/python training_data/resung_voices.py SPEECH_FOLDER SINGING_FOLDER... OUT_FOLDER
"""

import sys
from pathlib import Path

import numpy as np
import soxr
from parselmouth import PraatError, Sound
from parselmouth.praat import call

from studio.audio.decode import read_audio
from studio.audio.encode import write_audio
from studio.audio.sound import RATE, mono
from studio.mashup.training.recordings import AUDIO_ENDINGS
from studio.runtime.files import find_files
from studio.runtime.job import Job

PHRASE_SECONDS, STEP, WORKING_RATE = 6, 0.01, 32_000
SCALE = np.array([12 * octave + degree for octave in range(2, 8) for degree in (0, 2, 4, 5, 7, 9, 11)])
rng = np.random.default_rng(0)


def smoothed(values, steps):
    bell = np.hanning(2 * steps + 3)
    return np.convolve(np.pad(values, steps + 1, "edge"), bell / bell.sum(), "valid")


def invented_tune(loudness, usual, scale):
    """A note for each syllable, and how much longer each moment lasts."""
    dips = np.flatnonzero((loudness[1:-1] < loudness[:-2]) & (loudness[1:-1] <= loudness[2:]))
    syllable = np.searchsorted(dips, np.arange(len(loudness)))
    centre = np.searchsorted(scale, np.clip(usual + rng.uniform(1, 12), 48, 72))
    walk = np.cumsum(rng.choice([-2, -1, 0, 1, 2], len(dips) + 1, p=[0.1, 0.25, 0.3, 0.25, 0.1]))
    holds = rng.choice([1, 1.5, 2.5, 5], len(dips) + 1, p=[0.3, 0.35, 0.23, 0.12])
    return scale[centre + np.clip(walk - int(walk.mean()), -4, 4)][syllable].astype(float), holds[syllable]


def resung(phrase, spoken):
    throat = rng.uniform(0.88, 1.18)  # Playing it faster moves the formants; the pitch is set afterwards.
    sound = Sound(soxr.resample(phrase, RATE * throat, WORKING_RATE).astype(float), WORKING_RATE)
    track = sound.to_pitch(STEP, 70, 800)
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
    corrected = rng.random() < 0.25  # As by a pitch corrector at its fastest.
    manipulation = call([sound, track], "To Manipulation")
    pace = call("Create DurationTier", "pace", 0, sound.duration)
    for time, hold in zip(times[::2], holds[::2], strict=True):
        call(pace, "Add point", time, hold)
    call([manipulation, pace], "Replace duration tier")
    harmonies = rng.choice([-7, -5, -3, -2, 2, 4, 7], rng.choice(4, p=[0.6, 0.2, 0.12, 0.08]), replace=False)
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
            for index in rng.permutation(len(phrases))[:33]:
                try:
                    sung.append(resung(phrases[index], spoken))
                except PraatError, ValueError:  # Nothing in it is voiced.
                    continue
            whole = np.concatenate(sung)[:, None].repeat(2, 1)
            write_audio(whole / np.abs(whole).max(), out / f"{file.stem}.{take}.flac", Job())


if __name__ == "__main__":
    speech, *singing, out = map(Path, sys.argv[1:])
    main(speech, singing, out)
