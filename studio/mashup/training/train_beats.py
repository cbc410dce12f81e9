"""Training the beat network on recordings that have a `.beats` file beside them."""

import os
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from studio.audio.decode import read_audio
from studio.audio.sound import Samples, mono
from studio.mashup.analysis.beat_network import BeatNetwork, beat_spectrogram, chord_changes
from studio.mashup.analysis.harmony import find_harmony
from studio.mashup.training.beat_examples import Batch, BeatExamples, Piece
from studio.mashup.training.recordings import hold_out, split_voices
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.loop import Schedule, train

WIDTH = 64
DILATIONS = 1, 2, 4, 8, 16, 32, 64, 1, 3, 9, 27
FRONT_LAYERS = 2
EXCERPTS = 8  # In a batch.
VALIDATION_BATCHES = 12
TEMPO_LOSS_WEIGHT = 0.03
RATE = 2e-3
WEIGHT_DECAY = 0.1


def train_beats(
    paths: list[Path], start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Returns the cross-entropy of the beats on held-out pieces."""
    voice_files, files = split_voices(paths)
    annotated = [file for file in files if file.with_suffix(".beats").exists()]
    training_files, held_out_files = hold_out(annotated, "songs with .beats files")
    loading = job.part(0, 0)
    voices = [_spectrogram(file, loading) for file in voice_files]
    training = BeatExamples(_pieces(training_files, loading), voices, random.getrandbits(32), device)
    held_out = BeatExamples(_pieces(held_out_files, loading), voices, seed=0, device=device)
    validation = [held_out.batch(EXCERPTS) for _ in range(VALIDATION_BATCHES)]
    if start:
        network = load_network(BeatNetwork, start, device)
    else:
        network = BeatNetwork(WIDTH, DILATIONS, FRONT_LAYERS).to(device)

    def errors(batch: Batch) -> tuple[Tensor, Tensor]:
        beats, tempos = network(batch.power, batch.changes)
        return -(beats * batch.beats).sum(-1).mean(), -(tempos * batch.tempos).sum(-1).mean()

    def losses() -> Iterator[Tensor]:
        while True:
            of_beats, of_tempos = errors(training.batch(EXCERPTS))
            yield of_beats + TEMPO_LOSS_WEIGHT * of_tempos

    def validate() -> float:
        return float(np.mean([errors(batch)[0].item() for batch in validation]))

    return train(network, losses(), validate, Schedule(minutes, RATE, WEIGHT_DECAY), folder, job)


def _pieces(files: list[Path], job: Job) -> list[Piece]:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(partial(_piece, job=job), files))


def _spectrogram(file: Path, job: Job) -> Samples:
    return beat_spectrogram(mono(read_audio(file, job)), job)


def _piece(file: Path, job: Job) -> Piece:
    signal = mono(read_audio(file, job))
    power = beat_spectrogram(signal, job)
    return Piece(power, chord_changes(find_harmony(signal, job), len(power)), _read_beats(file), file.parent)


def _read_beats(song: Path) -> NDArray[np.float64]:
    file = song.with_suffix(".beats")
    try:
        beats = np.loadtxt(file, usecols=(0, 1), ndmin=2)
    except ValueError as error:
        raise Refusal(f"Each line of {file.name} needs a time in seconds and the beat's place in its bar.") from error
    if len(beats) < 2 or not np.isfinite(beats).all() or (np.diff(beats[:, 0]) <= 0).any():
        raise Refusal(f"{file.name} needs at least two beats, each later than the one before.")
    return beats
