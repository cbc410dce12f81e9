"""Training the transformer."""

import random
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import torch

from studio.mashup.separation.transformer import MashupTransformer
from studio.mashup.training.recordings import Recordings, hold_out, split_voices
from studio.mashup.training.stem_pairs import PAIRS, StemPairs, stem_pairs
from studio.mashup.training.triplets import Examples, Triplet, find_triplets, read_triplets
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.loop import Schedule, train

VALIDATION_BATCHES = 16
HELD_OUT_ONE_IN = 8  # Of the windows of triplets.
FROM_SCRATCH_RATE = 2e-3
STEMS_RATE = 1.3e-3
TRIPLETS_RATE = 2e-4  # A few mashups must not undo what a model knows.

Batch = StemPairs | Examples
Material = tuple[Iterator[Batch], Sequence[Batch]]  # For training and for validation.


def train_transformer(
    paths: list[Path], start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """On triplets if the paths hold any, and otherwise on voices and instrumentals. Returns the held-out SDR in dB."""
    triplets, loading = find_triplets(paths), job.part(0, 0)
    training, validation = _of_triplets(triplets, device, loading) if triplets else _of_stems(paths, device, loading)
    network = load_network(MashupTransformer, start, device) if start else MashupTransformer().to(device)

    def validate() -> float:
        return -torch.cat([batch.decibels(network) for batch in validation]).mean().item()

    fine_tuning_rate = TRIPLETS_RATE if triplets else STEMS_RATE
    schedule = Schedule(minutes, fine_tuning_rate if start else FROM_SCRATCH_RATE)
    return -train(network, (batch.loss(network) for batch in training), validate, schedule, folder, job)


def _of_stems(paths: list[Path], device: torch.device, job: Job) -> Material:
    voice_files, band_files = split_voices(paths)
    wanted_voices = "recordings of voices alone, in a folder named `voices`, or else a triplet"
    training_voices, held_out_voices = hold_out(voice_files, wanted_voices)
    training_bands, held_out_bands = hold_out(band_files, "instrumentals")

    def pairs(voices: list[Path], bands: list[Path], seed: int) -> Iterator[StemPairs]:
        return stem_pairs(Recordings(voices, job, as_mono=True), Recordings(bands, job), random.Random(seed), device)

    training = pairs(training_voices, training_bands, seed=random.getrandbits(32))
    held_out = pairs(held_out_voices, held_out_bands, seed=0)
    return training, [next(held_out) for _ in range(VALIDATION_BATCHES)]


def _of_triplets(triplets: list[Triplet], device: torch.device, job: Job) -> Material:
    examples = read_triplets(triplets, device, job)
    held = min(VALIDATION_BATCHES * PAIRS, max(1, len(examples) // HELD_OUT_ONE_IN))
    training = (Examples.joined(random.choices(examples[:-held], k=PAIRS), device) for _ in count())
    return training, [Examples.joined([each], device) for each in examples[-held:]]
