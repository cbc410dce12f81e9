"""Training the transformer on song pairs made on the fly from voices and instrumentals."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from studio.mashup.augment import made_up_song
from studio.mashup.bands import HOP, band_product, features
from studio.mashup.material import Shelf, hold_out, split_voices
from studio.mashup.transformer import WINDOW_SLICES, MashupTransformer
from studio.runtime.job import Job
from studio.runtime.store import load_network
from studio.runtime.training import Schedule, train

PAIRS = 3
VALIDATION_BATCHES = 8


@dataclass(frozen=True)
class Batch:
    """Features, and the band sums from which any mask's error follows without touching a spectrum."""

    features: Tensor
    song_power: Tensor
    overlap: Tensor
    wanted_power: Tensor


def train_transformer(
    paths: list[Path], start: Path | None, folder: Path, minutes: float, device: torch.device, job: Job
) -> float:
    """Returns the SDR in dB on pairs made from held-out recordings."""
    voice_files, band_files = split_voices(paths)
    voices = hold_out(voice_files, "recordings of voices alone, in a folder named `voices`")
    bands = hold_out(band_files, "instrumentals")
    loading = job.part(0, 0)
    training, held_out = (
        _batches(Shelf(voices[side], loading, as_mono=True), Shelf(bands[side], loading), dice, device)
        for side, dice in enumerate([random.Random(random.random()), random.Random(0)])
    )
    validation = [next(held_out) for _ in range(VALIDATION_BATCHES)]
    network = load_network(MashupTransformer, start, device) if start else MashupTransformer().to(device)

    def validate() -> float:
        return -torch.cat([_sdr(network, batch) for batch in validation]).mean().item()

    losses = (_loss(network, batch) for batch in training)
    return -train(network, losses, validate, Schedule(minutes, rate=3e-3), folder, job)


def _batches(voices: Shelf, bands: Shelf, dice: random.Random, device: torch.device) -> Iterator[Batch]:
    while True:
        songs = []
        for number in range(2 * PAIRS):
            voice, backing = made_up_song(voices, bands, (WINDOW_SLICES - 1) * HOP, dice)
            song, wanted = voice + backing, backing if number % 2 else voice
            sums = band_product(song, song), band_product(song, wanted), band_product(wanted, wanted)
            songs.append((features(song), *sums))
        yield Batch(*(torch.stack(part).unflatten(0, (PAIRS, 2)).to(device) for part in zip(*songs, strict=True)))


def _error(network: MashupTransformer, batch: Batch) -> Tensor:
    mask: Tensor = network(batch.features)
    return (mask * (mask * batch.song_power - 2 * batch.overlap) + batch.wanted_power).clamp(min=0)


def _sdr(network: MashupTransformer, batch: Batch) -> Tensor:
    return 10 * torch.log10(batch.wanted_power.flatten(1).sum(1) / _error(network, batch).flatten(1).sum(1))


def _loss(network: MashupTransformer, batch: Batch) -> Tensor:
    error = _error(network, batch)
    overall = error.flatten(2).sum(2) / batch.song_power.flatten(2).sum(2)
    # Energy alone would ignore the quiet upper bands, where consonants and cymbals are heard.
    floor = 1e-3 * batch.song_power.mean((2, 3, 4), keepdim=True)
    audible = (error + floor).sqrt().flatten(2).sum(2) / (batch.song_power + floor).sqrt().flatten(2).sum(2)
    return (torch.log(overall + 0.02) + 2 * audible).mean()
