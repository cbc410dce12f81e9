"""The transformer's view of sound: mid and side spectra, pooled into bands."""

from functools import cache

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from studio.audio.sound import RATE

FRAME, HOP = 3072, 1024
BANDS = 320
SINGLE_BINS = 224  # Up to 3.2 kHz every bin is its own band, so that a voice's harmonics stay apart.
QUIET_POWER = 4  # Under this, levels count in proportion and not by their logarithm.


def to_spectrum(stereo: Tensor) -> Tensor:
    """(..., samples, left/right) to complex (..., mid/side, slices, bins)."""
    left, right = stereo.unbind(-1)
    channels = torch.stack([left + right, left - right], -2)
    spectrum = torch.stft(channels.flatten(0, -2), FRAME, HOP, window=_window(stereo.device), return_complex=True)
    return spectrum.transpose(1, 2).unflatten(0, channels.shape[:-1])


def to_stereo(spectrum: Tensor, length: int) -> Tensor:
    """The inverse of `to_spectrum`."""
    flat = spectrum.flatten(0, -3).transpose(1, 2)
    channels = torch.istft(flat, FRAME, HOP, window=_window(spectrum.device), length=length)
    mid, side = channels.unflatten(0, spectrum.shape[:-2]).unbind(-2)
    return torch.stack([mid + side, mid - side], -1) / 2


def band_product(first: Tensor, second: Tensor) -> Tensor:
    """The inner product of two spectra within each band; of one with itself, its power."""
    product = torch.addcmul(first.real * second.real, first.imag, second.imag)
    return torch.cat([product[..., :SINGLE_BINS], product[..., SINGLE_BINS:] @ _pooling(first.device)], -1)


def spread(mask: Tensor) -> Tensor:
    """One value per band to one per bin."""
    return torch.cat([mask[..., :SINGLE_BINS], mask[..., SINGLE_BINS:] @ _pooling(mask.device).T], -1)


def features(spectrum: Tensor) -> Tensor:
    """(..., 3, slices, bands): mid level, side level and balance, of sound at an RMS of about 1."""
    power = band_product(spectrum, spectrum)
    balance = band_product(spectrum[..., :1, :, :], spectrum[..., 1:, :, :]) / (power.sum(-3, keepdim=True) + 1)
    level = torch.log1p(power / QUIET_POWER)
    return torch.cat([level / 3 - 1.5, 3 * balance], -3)  # Each is brought to a mean near 0 and a spread near 1.


@cache
def band_of_bins() -> NDArray[np.int64]:
    return spread(torch.arange(BANDS).float()).long().numpy()


def band_hertz() -> NDArray[np.float32]:
    """The middle of each band."""
    hertz, pooling = torch.arange(FRAME // 2 + 1) * (RATE / FRAME), _pooling(torch.device("cpu"))
    return torch.cat([hertz[:SINGLE_BINS], hertz[SINGLE_BINS:] @ pooling / pooling.sum(0)]).numpy()


@cache
def _window(device: torch.device) -> Tensor:
    return torch.hann_window(FRAME, device=device)


@cache
def _pooling(device: torch.device) -> Tensor:
    bins, pooled = np.arange(SINGLE_BINS, FRAME // 2 + 1), BANDS - SINGLE_BINS
    edges = np.geomspace(SINGLE_BINS, FRAME // 2 + 1, pooled + 1)[1:-1]
    return torch.eye(pooled)[np.searchsorted(edges, bins, side="right").tolist()].to(device)
