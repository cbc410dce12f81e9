"""The transformer's opinion of a song by itself."""

from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from studio.audio.loudness import k_weights
from studio.audio.sound import Samples, excerpt
from studio.mashup.analysis.levels import Levels
from studio.mashup.separation.features import FRAME, HOP, band_hertz, band_product, features, to_spectrum
from studio.mashup.separation.transformer import GROUPS, SLICE_POOL, WINDOW_SLICES, MashupTransformer
from studio.runtime.device import fast_precision, finite
from studio.runtime.i18n import tr
from studio.runtime.job import Job

PAIR = 2 * WINDOW_SLICES * HOP  # Frames that one call hears, as its two songs.


@torch.inference_mode()
def parted_power(network: MashupTransformer, samples: Samples, level: float, job: Job) -> Iterator[Tensor]:
    """Blocks of (voice/backing, slices, bands), for the song scaled to an RMS of 1."""
    for start in range(0, len(samples), PAIR):
        job.report(start / len(samples), tr("Finding the voice"))
        stereo = torch.from_numpy(excerpt(samples, start, start + PAIR - 1) / level).to(network.device)
        spectra = to_spectrum(stereo).unflatten(1, (2, -1)).transpose(0, 1)
        with fast_precision(network.device):
            first, second = finite(network.listen(features(spectra)[None])[0][0])
        voice = torch.stack([first, 1 - second])
        parted = (torch.stack([voice, 1 - voice]) ** 2 * band_product(spectra, spectra)).sum(2).flatten(1, 2)
        yield parted[:, : -(-(len(samples) - start) // (SLICE_POOL * HOP)) * SLICE_POOL].cpu()


def find_levels(network: MashupTransformer, samples: Samples, level: float, job: Job) -> Levels:
    weights = (k_weights(band_hertz()) * 8 / 3 / FRAME**2).astype(np.float32)  # To a mean square, by Parseval.
    blocks = (block.numpy() * weights for block in parted_power(network, samples, level, job))
    steps = [block.reshape(2, -1, SLICE_POOL, GROUPS, len(weights) // GROUPS).sum(4).mean(2) for block in blocks]
    return Levels(*np.concatenate(steps, 1))
