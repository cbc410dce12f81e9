"""Training the band network on recordings of drums, bass and other instruments, mixed at random."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from studio.audio.sound import AUDIO_ENDINGS
from studio.mashup.separation.band_network import BandNetwork
from studio.mashup.separation.features import HOP, features
from studio.mashup.separation.stems import BAND_STEMS
from studio.mashup.training.augment import made_up_band
from studio.mashup.training.mask_targets import MaskTargets
from studio.mashup.training.recordings import Recordings, hold_out
from studio.runtime.files import find_files
from studio.runtime.job import Job
from studio.runtime.model_store import load_network
from studio.runtime.training.loop import Schedule, train

BATCH_EXCERPTS = 4
FRAMES = 63 * HOP  # A second and a half.
VALIDATION_BATCHES = 12
RATE = 4e-3


@dataclass(frozen=True)
class Batch:
    features: Tensor  # (excerpts, 3, slices, bands)
    targets: MaskTargets


def train_stems(
    paths: list[Path], start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """On the files in folders named `drums`, `bass` and `other`. Returns the held-out SDR in dB."""
    files, loading = find_files(paths, AUDIO_ENDINGS), job.part(0, 0)
    splits = [
        hold_out([file for file in files if file.parent.name == stem], f"recordings in a folder named `{stem}`")
        for stem in BAND_STEMS
    ]
    training = _batches([Recordings(files, loading) for files, _ in splits], random.getrandbits(32), device)
    held_out = _batches([Recordings(files, loading) for _, files in splits], seed=0, device=device)
    validation = [next(held_out) for _ in range(VALIDATION_BATCHES)]
    network = load_network(BandNetwork, start, device) if start else BandNetwork().to(device)

    def validate() -> float:
        return -torch.cat([batch.targets.decibels(network(batch.features)) for batch in validation]).mean().item()

    losses = (batch.targets.loss(network(batch.features)) for batch in training)
    return -train(network, losses, validate, Schedule(minutes, RATE), folder, job)


def _batches(instruments: list[Recordings], seed: int, device: torch.device) -> Iterator[Batch]:
    rng = random.Random(seed)
    while True:
        with torch.autocast("cpu", enabled=False):
            stems = torch.stack([made_up_band(instruments, FRAMES, rng) for _ in range(BATCH_EXCERPTS)])
            mixes = stems.sum(1, keepdim=True)
            batch = Batch(features(mixes[:, 0]).to(device), MaskTargets.of(mixes, stems, device))
        yield batch
