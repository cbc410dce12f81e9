"""Training the transformer."""

import random
from pathlib import Path

import torch

from studio.mashup.material import Shelf, hold_out, split_voices
from studio.mashup.stem_pairs import stem_pairs
from studio.mashup.transformer import MashupTransformer
from studio.runtime.job import Job
from studio.runtime.store import load_network
from studio.runtime.training import Schedule, train

VALIDATION_BATCHES = 16


def train_transformer(
    paths: list[Path], start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Returns the SDR in dB on pairs made from held-out recordings."""
    voice_files, band_files = split_voices(paths)
    voices = hold_out(voice_files, "recordings of voices alone, in a folder named `voices`")
    bands = hold_out(band_files, "instrumentals")
    loading = job.part(0, 0)
    training, held_out = (
        stem_pairs(Shelf(voices[side], loading, as_mono=True), Shelf(bands[side], loading), dice, device)
        for side, dice in enumerate([random.Random(random.random()), random.Random(0)])
    )
    validation = [next(held_out) for _ in range(VALIDATION_BATCHES)]
    network = load_network(MashupTransformer, start, device) if start else MashupTransformer().to(device)

    def validate() -> float:
        return -torch.cat([batch.decibels(network) for batch in validation]).mean().item()

    losses = (batch.loss(network) for batch in training)
    return -train(network, losses, validate, Schedule(minutes, rate=2e-3), folder, job)
