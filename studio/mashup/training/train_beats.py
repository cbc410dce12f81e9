"""Training the beat network on recordings that have a `.beats` file beside them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from studio.audio.decode import read_audio
from studio.audio.sound import Samples, excerpt, mono
from studio.mashup.analysis.beat_network import (
    DOWNBEAT,
    MEL_BANDS,
    NO_BEAT,
    OTHER_BEAT,
    SLICES_PER_SECOND,
    BeatNetwork,
    beat_spectrogram,
    chord_changes,
)
from studio.mashup.analysis.harmony import find_harmony
from studio.mashup.training.recordings import hold_out, split_voices
from studio.runtime.errors import Refusal
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.loop import Schedule, train

EXCERPTS, SLICES = 8, 600


@dataclass(frozen=True)
class Piece:
    power: Samples
    changes: Samples
    beats: NDArray[np.float64]  # Rows of (seconds, place in the bar from 1).


def train_beats(
    paths: list[Path], start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Returns the cross-entropy on held-out pieces."""
    voice_files, files = split_voices(paths)
    annotated = [file for file in files if file.with_suffix(".beats").exists()]
    loading = job.part(0, 0)
    voices = [_spectrogram(file, loading) for file in voice_files]
    training, held_out = (
        _batches([_piece(file, loading) for file in part], voices, seed, device)
        for part, seed in zip(hold_out(annotated, "songs with .beats files"), [random.getrandbits(32), 0], strict=True)
    )
    validation = [next(held_out) for _ in range(12)]
    network = load_network(BeatNetwork, start, device) if start else BeatNetwork().to(device)

    def loss(batch: list[Tensor]) -> Tensor:
        power, changes, target = batch
        log_chances: Tensor = network(power, changes)
        return -(log_chances * target).sum(-1).mean()

    def validate() -> float:
        return float(np.mean([loss(batch).item() for batch in validation]))

    return train(network, map(loss, training), validate, Schedule(minutes, 3e-3, weight_decay=0.1), folder, job)


def _spectrogram(file: Path, job: Job) -> Samples:
    return beat_spectrogram(mono(read_audio(file, job)), job)


def _piece(file: Path, job: Job) -> Piece:
    power = beat_spectrogram(signal := mono(read_audio(file, job)), job)
    return Piece(power, chord_changes(find_harmony(signal, job), len(power)), _read_beats(file))


def _read_beats(song: Path) -> NDArray[np.float64]:
    file = song.with_suffix(".beats")
    try:
        return np.loadtxt(file, usecols=(0, 1), ndmin=2)
    except ValueError as error:
        raise Refusal(f"Each line of {file.name} needs a time in seconds and the beat's place in its bar.") from error


def _batches(pieces: list[Piece], voices: list[Samples], seed: int, device: torch.device) -> Iterator[list[Tensor]]:
    rng = np.random.default_rng(seed)
    weights = np.array([len(piece.power) for piece in pieces]) ** 0.75
    while True:
        chosen = rng.choice(len(pieces), EXCERPTS, p=weights / weights.sum())
        parts = zip(*(_example(pieces[index], voices, rng) for index in chosen), strict=True)
        yield [torch.from_numpy(np.stack(part)).to(device) for part in parts]


def _example(piece: Piece, voices: list[Samples], rng: np.random.Generator) -> tuple[Samples, Samples, Samples]:
    """An excerpt at another, drifting tempo, roughened so that a rendering resembles a record."""
    drift = np.interp(np.arange(SLICES), np.linspace(0, SLICES, 9), rng.normal(0, rng.uniform(0, 0.03), 9))
    clock = np.cumsum(np.exp(rng.uniform(-0.25, 0.2) + drift))
    clock += rng.uniform(0, max(0, len(piece.power) - clock[-1]))
    first = int(clock[0])
    heard, changes = (excerpt(part, first, int(clock[-1]) + 2) for part in (piece.power, piece.changes))
    before, share = clock.astype(int) - first, (clock % 1)[:, None].astype(np.float32)
    power = heard[before] * (1 - share) + heard[before + 1] * share
    # A singer's notes, and chords that are pushed or held, blur the changes of a real song.
    blur = [np.interp(np.arange(SLICES), np.linspace(0, SLICES, 50), rng.normal(0, 1, 50)) for _ in range(2)]
    changes = changes[before] * rng.uniform(0.3, 1.1) + np.repeat(blur, 3, 0).T * rng.uniform(0, 0.5)
    bands = np.arange(MEL_BANDS)
    power = power[:, np.clip(np.round(bands * rng.uniform(0.9, 1.1)).astype(int), 0, MEL_BANDS - 1)]
    if voices and rng.random() < 0.6:
        voice = voices[rng.integers(len(voices))]
        first = int(rng.integers(max(1, len(voice) - SLICES)))
        power += excerpt(voice, first, first + SLICES) * 10 ** rng.uniform(-0.9, 0.2)
    lag = np.arange(SLICES)[:, None] - np.arange(1, 25)
    tail = np.exp(-np.arange(24) / rng.uniform(2, 12)) * rng.uniform(0, 0.12)
    power += tail @ power[np.maximum(lag, 0)] + power.mean(0) * rng.uniform(0, 0.3) ** 2
    power *= np.exp(rng.normal(0, rng.uniform(0, 0.5), power.shape))
    power *= 10 ** np.interp(bands, np.linspace(0, MEL_BANDS, 7), rng.normal(0, 0.5, 7))
    power /= (power.mean(1, keepdims=True) + 0.3) ** rng.uniform(0, 0.5)
    power *= 10 ** rng.uniform(-0.4, 0.3) / (power.mean() + 1e-9)

    places = np.interp(piece.beats[:, 0] * SLICES_PER_SECOND, clock, np.arange(SLICES), left=-99, right=-99)
    nearness = np.exp(-0.5 * (np.arange(SLICES)[:, None] - places) ** 2 / 1.3)
    downbeat = piece.beats[:, 1] == 1
    target = np.zeros((SLICES, 3), np.float32)
    target[:, OTHER_BEAT] = nearness[:, ~downbeat].max(1, initial=0)
    target[:, DOWNBEAT] = nearness[:, downbeat].max(1, initial=0)
    target[:, NO_BEAT] = np.maximum(0, 1 - target.sum(1))
    return power.astype(np.float32), changes.astype(np.float32), target
