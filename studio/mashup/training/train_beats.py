"""Training the beat network on recordings that have a `.beats` file beside them."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from studio.audio.decode import read_audio
from studio.audio.sound import Samples, mono
from studio.mashup.analysis.beat_network import BeatNetwork, beat_spectrogram, chord_changes
from studio.mashup.analysis.harmony import find_harmony
from studio.mashup.training.beat_examples import Piece, beat_example
from studio.mashup.training.recordings import hold_out, split_voices
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.loop import Schedule, train

BATCH_EXCERPTS = 8
VALIDATION_BATCHES = 12
LENGTH_WEIGHT = 0.75  # The power of its length by which a piece is drawn.
RATE = 3e-3
WEIGHT_DECAY = 0.1


def train_beats(
    paths: list[Path], start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Returns the cross-entropy on held-out pieces."""
    voice_files, files = split_voices(paths)
    annotated = [file for file in files if file.with_suffix(".beats").exists()]
    training_files, held_out_files = hold_out(annotated, "songs with .beats files")
    loading = job.part(0, 0)
    voices = [_spectrogram(file, loading) for file in voice_files]
    training = _batches([_piece(file, loading) for file in training_files], voices, random.getrandbits(32), device)
    held_out = _batches([_piece(file, loading) for file in held_out_files], voices, seed=0, device=device)
    validation = [next(held_out) for _ in range(VALIDATION_BATCHES)]
    network = load_network(BeatNetwork, start, device) if start else BeatNetwork().to(device)

    def loss(batch: list[Tensor]) -> Tensor:
        power, changes, target = batch
        return -(network(power, changes) * target).sum(-1).mean()

    def validate() -> float:
        return float(np.mean([loss(batch).item() for batch in validation]))

    return train(network, map(loss, training), validate, Schedule(minutes, RATE, WEIGHT_DECAY), folder, job)


def _spectrogram(file: Path, job: Job) -> Samples:
    return beat_spectrogram(mono(read_audio(file, job)), job)


def _piece(file: Path, job: Job) -> Piece:
    signal = mono(read_audio(file, job))
    power = beat_spectrogram(signal, job)
    return Piece(power, chord_changes(find_harmony(signal, job), len(power)), _read_beats(file))


def _read_beats(song: Path) -> NDArray[np.float64]:
    file = song.with_suffix(".beats")
    try:
        return np.loadtxt(file, usecols=(0, 1), ndmin=2)
    except ValueError as error:
        raise Refusal(f"Each line of {file.name} needs a time in seconds and the beat's place in its bar.") from error


def _batches(pieces: list[Piece], voices: list[Samples], seed: int, device: torch.device) -> Iterator[list[Tensor]]:
    rng = np.random.default_rng(seed)
    weights = np.array([len(piece.power) for piece in pieces]) ** LENGTH_WEIGHT
    while True:
        chosen = rng.choice(len(pieces), BATCH_EXCERPTS, p=weights / weights.sum())
        examples = [beat_example(pieces[index], voices, rng) for index in chosen]
        yield [torch.from_numpy(np.stack(column)).to(device) for column in zip(*examples, strict=True)]
