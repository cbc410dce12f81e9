"""Cutting a stem out of a song with a mask over its spectrum. Slice n is centred on frame n * HOP of the song."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from studio.audio.sound import Samples, excerpt
from studio.audio.stft import overlapped, spectra_at
from studio.mashup.separation.features import FRAME, HOP, band_of_bins, features, to_spectrum
from studio.mashup.separation.transformer import WINDOW_SLICES, MashupTransformer
from studio.runtime.device import fast_precision, finite

# A mask is poor at the ends of a window, and most at its start, so these slices are heard but not kept.
LEAD_IN_SLICES = 8
TAIL_SLICES = 2
KEPT_SLICES = WINDOW_SLICES - LEAD_IN_SLICES - TAIL_SLICES
BLOCK_SLICES = 2 * KEPT_SLICES  # The transformer hears two windows at once, as its two songs.
REACH_SLICES = -(-FRAME // (2 * HOP))  # How many slices on either side have a part in a frame.
FULL_MASK = 255

StoredMask = NDArray[np.uint8]  # (..., mid/side, slices, bands), from 0 to FULL_MASK.


@dataclass(frozen=True)
class Block:
    """Seven seconds of a song that is scaled to an RMS of 1."""

    heard: Tensor  # Complex (mid/side, lead-in + block + tail slices, bins).

    @staticmethod
    def of(samples: Samples, level: float, number: int, device: torch.device) -> Block:
        first = number * BLOCK_SLICES
        slices = range(first - LEAD_IN_SLICES, first + BLOCK_SLICES + TAIL_SLICES)
        return Block(spectrum_of(samples, slices, device, gain=1 / level))

    @property
    def spectrum(self) -> Tensor:
        return self.heard[:, LEAD_IN_SLICES:-TAIL_SLICES]


def block_count(samples: Samples) -> int:
    return -(-len(samples) // (BLOCK_SLICES * HOP))


def spectrum_of(samples: Samples, slices: range, device: torch.device, gain: float = 1.0) -> Tensor:
    """Complex (mid/side, slices, bins)."""
    sound = excerpt(samples, (slices[0] - REACH_SLICES) * HOP, (slices[-1] + REACH_SLICES) * HOP)
    return to_spectrum(torch.from_numpy(sound).to(device) * gain)[:, REACH_SLICES:-REACH_SLICES]


@torch.inference_mode()
def voice_mask(network: MashupTransformer, block: Block) -> StoredMask:
    heard = features(block.heard)
    windows = torch.stack([heard[:, :WINDOW_SLICES], heard[:, -WINDOW_SLICES:]])
    with fast_precision(network.device):
        masks, _ = network.listen(windows[None])
    voice_of_first, backing_of_second = finite(masks[0, :, :, LEAD_IN_SLICES:-TAIL_SLICES])
    return stored(torch.cat([voice_of_first, 1 - backing_of_second], 1))


def stored(mask: Tensor) -> StoredMask:
    return (mask * FULL_MASK).round().byte().cpu().numpy()


def restored(mask: StoredMask, device: torch.device) -> Tensor:
    return torch.from_numpy(mask).to(device) / FULL_MASK


def pieces(start: int, end: int) -> Iterator[tuple[range, range]]:
    """The frames a block's length at a time, so that memory stays small, each with the slices that make them."""
    for first in range(start, end, BLOCK_SLICES * HOP):
        frames = range(first, min(first + BLOCK_SLICES * HOP, end))
        yield frames, range(frames[0] // HOP - REACH_SLICES, frames[-1] // HOP + REACH_SLICES + 1)


def masked(samples: Samples, mask: Samples, frames: range, slices: range) -> Samples:
    """`mask` is (mid/side, slices, bands), from 0 to 1; or (slices, bands), for both.

    In numpy, since torch's threads would wait for the cores that the stretchers are using.
    """
    spectra, gains = spectra_at(samples, HOP * np.array(slices), FRAME), mask.take(band_of_bins(), -1)
    if gains.ndim == spectra.ndim:
        mid, side = (spectra[0] + spectra[1]) * (gains[0] / 2), (spectra[0] - spectra[1]) * (gains[1] / 2)
        spectra[0], spectra[1] = mid + side, mid - side
    else:
        spectra *= gains
    return overlapped(spectra, HOP)[frames.start - slices.start * HOP + FRAME // 2 :][: len(frames)]
