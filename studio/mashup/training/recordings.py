"""Training recordings, held in memory as 16-bit samples."""

import random
from pathlib import Path

import numpy as np
import soxr

from studio.audio.decode import read_audio
from studio.audio.sound import RATE, Samples, excerpt, mono
from studio.runtime.errors import Refusal
from studio.runtime.files import find_files
from studio.runtime.job import Job
from studio.runtime.training import held_out

AUDIO_ENDINGS = {".mp3", ".wav", ".flac", ".ogg", ".opus", ".m4a"}


def split_voices(paths: list[Path]) -> tuple[list[Path], list[Path]]:
    """The audio files under a folder named `voices`, and all the others."""
    voices: list[Path] = []
    others: list[Path] = []
    for path in paths:
        for file in find_files([path], AUDIO_ENDINGS):
            (voices if "voices" in file.relative_to(path.parent).parts else others).append(file)
    return voices, others


def hold_out(files: list[Path], what: str) -> tuple[list[Path], list[Path]]:
    """Training and validation files, split the same way in every run."""
    if len(files) < 2:
        raise Refusal(f"Training needs at least two {what}.")
    families = {file: file.name.partition(".")[0] for file in files}  # `ana.1.flac` is a version of `ana.opus`.
    if len(set(families.values())) < 2:
        families = {file: str(file) for file in files}
    return held_out.hold_out(files, families.__getitem__)


class Shelf:
    """Recordings to draw random excerpts from, long ones more often but not in proportion."""

    def __init__(self, files: list[Path], job: Job, *, as_mono: bool = False) -> None:
        self._recordings = []
        for number, file in enumerate(files):
            samples = read_audio(file, job.part(number / len(files), (number + 1) / len(files)))
            samples = mono(samples) if as_mono else samples
            self._recordings.append((samples * (32767 / np.abs(samples).max())).astype(np.int16))
        self._weights = [min(len(samples), 200 * RATE) for samples in self._recordings]

    def draw(self, frames: int, speed: float, rng: random.Random) -> Samples:
        """An excerpt played at `speed`, which moves its pitch too, scaled to an RMS of 1."""
        (samples,) = rng.choices(self._recordings, self._weights)
        needed = int(frames * speed) + 8
        start = rng.randrange(max(1, len(samples) - needed))
        piece = samples[start : start + needed].astype(np.float32)
        return levelled(excerpt(soxr.resample(piece, RATE * speed, RATE, "QQ"), 0, frames), floor=300)


def levelled(samples: Samples, floor: float = 1e-4) -> Samples:
    """Scaled to an RMS of 1, unless that would raise noise below `floor` to be heard."""
    flat = samples.ravel()
    return samples / np.float32(max(float(np.sqrt(flat @ flat / len(flat))), floor))
