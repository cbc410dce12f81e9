"""Parting a whole song's voice from its backing, once, for all that the analysis wants of them."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from studio.audio.loudness import k_weights
from studio.audio.sound import Samples
from studio.audio.stft import HANN_POWER
from studio.mashup.analysis.cores import executor_for
from studio.mashup.analysis.levels import GROUPS, Levels
from studio.mashup.analysis.singing import DECIMATION
from studio.mashup.separation.features import BANDS, FRAME, HOP, band_hertz, band_product, spread
from studio.mashup.separation.masking import BLOCK_SLICES, Block, StoredMask, block_count, restored, voice_mask
from studio.mashup.separation.transformer import SLICE_POOL, MashupTransformer
from studio.runtime.i18n import tr
from studio.runtime.job import Job


@dataclass(frozen=True)
class PartedSong:
    """Of the song scaled to an RMS of 1."""

    mask: StoredMask  # The voice's, in whole blocks.
    power: Samples  # (voice/backing, slices, bands)
    voice: Samples  # Mono, at RATE / DECIMATION.
    backing: Samples

    @property
    def levels(self) -> Levels:
        weights = k_weights(band_hertz()) / (HANN_POWER * FRAME**2)  # To a mean square, by Parseval.
        grouping = np.eye(GROUPS).repeat(len(weights) // GROUPS, 0) * weights[:, None]
        grouped = self.power @ grouping.astype(np.float32)
        return Levels(*grouped.reshape(2, -1, SLICE_POOL, GROUPS).mean(2))


def part_song(network: MashupTransformer, samples: Samples, level: float, job: Job) -> PartedSong:
    count, block_frames = block_count(samples), BLOCK_SLICES * HOP // DECIMATION

    def part(number: int) -> tuple[StoredMask, Samples, Samples]:
        job.report(number / count, tr("Finding the voice"))
        return _part_block(network, Block.of(samples, level, number, network.device))

    signals = np.zeros((2, count * block_frames + FRAME // DECIMATION), np.float32)
    masks = np.empty((2, count * BLOCK_SLICES, BANDS), np.uint8)
    powers = np.empty((2, count * BLOCK_SLICES, BANDS), np.float32)
    for number, (mask, power, sound) in enumerate(executor_for(network.device).map(part, range(count))):
        own = slice(number * BLOCK_SLICES, (number + 1) * BLOCK_SLICES)
        masks[:, own], powers[:, own] = mask, power
        signals[:, number * block_frames :][:, : sound.shape[1]] += sound
    slices = -(-len(samples) // (SLICE_POOL * HOP)) * SLICE_POOL
    voice, backing = signals[:, FRAME // 2 // DECIMATION :][:, : -(-len(samples) // DECIMATION)]
    return PartedSong(masks, powers[:, :slices], voice, backing)


@torch.inference_mode()
def _part_block(network: MashupTransformer, block: Block) -> tuple[StoredMask, Samples, Samples]:
    """The voice's mask; and of the voice and the backing, the power and the decimated sound."""
    mask = voice_mask(network, block)
    voice = restored(mask, network.device)
    both = torch.stack([voice, 1 - voice])
    power = (both.square() * band_product(block.spectrum, block.spectrum)).sum(1)
    return mask, power.cpu().numpy(), _decimated(block.spectrum[0], both[:, 0]).cpu().numpy()


def _decimated(mid: Tensor, masks: Tensor) -> Tensor:
    """The low bins of (slices, bins) under each mask, as sound that starts half a frame before the first slice."""
    frame, hop = FRAME // DECIMATION, HOP // DECIMATION
    low = slice(frame // 2 + 1)
    overlap = FRAME // HOP
    gain = 1 / (2 * DECIMATION * overlap * HANN_POWER)  # The mid channel is twice the mono signal.
    window = gain * torch.hann_window(frame, device=mid.device)
    frames = torch.fft.irfft(mid[:, low] * spread(masks)[..., low]) * window
    sound = frames.new_zeros(len(masks), len(mid) + overlap - 1, hop)
    for shift, third in enumerate(frames.split(hop, -1)):
        sound[:, shift : shift + len(mid)] += third
    return sound.flatten(1)
