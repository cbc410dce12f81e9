"""Song pairs made on the fly from voices and instrumentals, whose true stems are the label."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import torch
from torch import Tensor

from studio.mashup.separation.features import HOP, features
from studio.mashup.separation.transformer import WINDOW_SLICES, MashupTransformer
from studio.mashup.training.augment import made_up_song
from studio.mashup.training.fader_targets import grouped, ideal_faders
from studio.mashup.training.mask_targets import MaskTargets
from studio.mashup.training.recordings import Recordings

PAIRS = 3
FRAMES = (WINDOW_SLICES - 1) * HOP
FADER_WEIGHT = 0.03


@dataclass(frozen=True)
class StemPairs:
    features: Tensor  # (pairs, A/B, 3, slices, bands)
    targets: MaskTargets  # A's voice and B's backing.

    def decibels(self, network: MashupTransformer) -> Tensor:
        """Each pair's SDR with no blend."""
        masks, _ = network.listen(self.features)
        return self.targets.decibels(masks)

    def loss(self, network: MashupTransformer) -> Tensor:
        masks, faders = network.listen(self.features)
        return self.targets.loss(masks) + FADER_WEIGHT * self._fader_error(faders)

    def _fader_error(self, faders: Tensor) -> Tensor:
        """In dB squared, counted where there is something to hear."""
        with torch.autocast(faders.device.type, enabled=False):
            voice_of_a, backing_of_b = self.targets.stem_power.unbind(1)
            backing_of_a, voice_of_b = self.targets.rest_power.unbind(1)
            ideal = ideal_faders(torch.stack([voice_of_a, voice_of_b], 1), torch.stack([backing_of_a, backing_of_b], 1))
            weights = grouped(self.targets.stem_power).sqrt() + 1
            return ((faders - ideal).square() * weights).sum() / weights.sum()


def stem_pairs(voices: Recordings, bands: Recordings, rng: random.Random, device: torch.device) -> Iterator[StemPairs]:
    while True:
        with torch.autocast("cpu", enabled=False):
            songs, wanted = [], []
            for _ in range(PAIRS):
                voice_of_a, backing_of_a = made_up_song(voices, bands, FRAMES, rng)
                voice_of_b, backing_of_b = made_up_song(voices, bands, FRAMES, rng)
                songs.append(torch.stack([voice_of_a + backing_of_a, voice_of_b + backing_of_b]))
                wanted.append(torch.stack([voice_of_a, backing_of_b]))
            mixes = torch.stack(songs)
            batch = StemPairs(features(mixes).to(device), MaskTargets.of(mixes, torch.stack(wanted), device))
        yield batch
