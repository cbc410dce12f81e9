"""Song pairs made on the fly from voices and instrumentals, whose true stems are the label."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor

from studio.mashup.separation.features import HOP, band_product, features
from studio.mashup.separation.transformer import WINDOW_SLICES, MashupTransformer
from studio.mashup.training.augment import made_up_song
from studio.mashup.training.fader_targets import grouped, ideal_faders
from studio.mashup.training.recordings import Shelf

PAIRS = 3
FADER_WEIGHT = 0.03


@dataclass(frozen=True)
class StemPairs:
    """Features, and the band sums from which any mask's error follows without touching a spectrum."""

    features: Tensor
    song_power: Tensor
    overlap: Tensor
    wanted_power: Tensor

    def decibels(self, network: MashupTransformer) -> Tensor:
        """Each pair's SDR with no blend."""
        error = self._error(network.listen(self.features)[0])
        return 10 * torch.log10(self.wanted_power.flatten(1).sum(1) / error.flatten(1).sum(1))

    def loss(self, network: MashupTransformer) -> Tensor:
        masks, faders = network.listen(self.features)
        error = self._error(masks)
        overall = error.flatten(2).sum(2) / self.song_power.flatten(2).sum(2)
        # Energy alone would ignore the quiet upper bands, where consonants and cymbals are heard.
        floor = 1e-3 * self.song_power.mean((2, 3, 4), keepdim=True)
        audible = (error + floor).sqrt().flatten(2).sum(2) / (self.song_power + floor).sqrt().flatten(2).sum(2)
        return (torch.log(overall + 0.02) + 2 * audible).mean() + FADER_WEIGHT * self._fader_error(faders)

    def _error(self, masks: Tensor) -> Tensor:
        return (masks * (masks * self.song_power - 2 * self.overlap) + self.wanted_power).clamp(min=0)

    def _fader_error(self, faders: Tensor) -> Tensor:
        """In dB squared, counted where there is something to hear."""
        with torch.autocast(faders.device.type, enabled=False):
            wanted, unwanted = self.wanted_power, (self.song_power - 2 * self.overlap + self.wanted_power).clamp(min=0)
            ideal = ideal_faders(
                torch.stack([wanted[:, 0], unwanted[:, 1]], 1), torch.stack([unwanted[:, 0], wanted[:, 1]], 1)
            )
            weights = grouped(wanted).sqrt() + 1
            return ((faders - ideal).square() * weights).sum() / weights.sum()


def stem_pairs(voices: Shelf, bands: Shelf, rng: random.Random, device: torch.device) -> Iterator[StemPairs]:
    while True:
        songs = []
        with torch.autocast("cpu", enabled=False):
            for number in range(2 * PAIRS):
                voice, backing = made_up_song(voices, bands, (WINDOW_SLICES - 1) * HOP, rng)
                song, wanted = voice + backing, backing if number % 2 else voice
                sums = band_product(song, song), band_product(song, wanted), band_product(wanted, wanted)
                songs.append((features(song), *sums))
        yield StemPairs(*(torch.stack(part).unflatten(0, (PAIRS, 2)).to(device) for part in zip(*songs, strict=True)))
