"""Training recordings, held in memory as 16-bit samples."""

import random
from pathlib import Path

import numpy as np
import soxr

from studio.audio.decode import read_audio
from studio.audio.sound import AUDIO_ENDINGS, RATE, Samples, excerpt, mono
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files
from studio.runtime.job import Job
from studio.runtime.training import held_out

FULL_SCALE = np.iinfo(np.int16).max
NOISE_FLOOR = 300  # An RMS 40 dB under full scale.
LONGEST_WEIGHED = 200 * RATE  # A longer recording is drawn no more often.
RESAMPLER_MARGIN = 8  # Frames.


def split_voices(paths: list[Path]) -> tuple[list[Path], list[Path]]:
    """The audio files under a folder named `voices`, and all the others."""
    voices: list[Path] = []
    others: list[Path] = []
    for path in paths:
        for file in find_files([path], AUDIO_ENDINGS):
            is_voice = "voices" in file.relative_to(path.parent).parts
            (voices if is_voice else others).append(file)
    return voices, others


def hold_out(files: list[Path], what: str) -> tuple[list[Path], list[Path]]:
    """Training and validation files, split the same way in every run."""
    if len(files) < 2:
        raise Refusal(f"Training needs at least two {what}.")
    families = {file: file.name.partition(".")[0] for file in files}  # `ana.1.flac` is a version of `ana.opus`.
    if len(set(families.values())) < 2:
        families = {file: str(file) for file in files}
    return held_out.hold_out(files, families.__getitem__)


class Recordings:
    """To draw random excerpts from, long ones more often."""

    def __init__(self, files: list[Path], job: Job, *, as_mono: bool = False) -> None:
        self._recordings = []
        for number, file in enumerate(files):
            samples = read_audio(file, job.part(number / len(files), (number + 1) / len(files)))
            samples = mono(samples) if as_mono else samples
            self._recordings.append((samples * (FULL_SCALE / np.abs(samples).max())).astype(np.int16))
        self._weights = [min(len(samples), LONGEST_WEIGHED) for samples in self._recordings]

    def draw(self, frames: int, speed: float, rng: random.Random) -> Samples:
        """An excerpt played at `speed`, which moves its pitch too, scaled to an RMS of 1."""
        (samples,) = rng.choices(self._recordings, self._weights)
        needed = int(frames * speed) + RESAMPLER_MARGIN
        start = rng.randrange(max(1, len(samples) - needed))
        piece = samples[start : start + needed].astype(np.float32)
        played = soxr.resample(piece, RATE * speed, RATE, quality="QQ")
        return levelled(excerpt(played, 0, frames), floor=NOISE_FLOOR)


def levelled(samples: Samples, floor: float = 1e-4) -> Samples:
    """Scaled to an RMS of 1, unless that would raise noise below `floor` to be heard."""
    flat = samples.ravel()
    return samples / np.float32(max(float(np.sqrt(flat @ flat / len(flat))), floor))
