"""Telling drums, bass and the rest apart, in a song whose voice is already out."""

import torch
from torch import Tensor
from torch.nn.functional import pad

from studio.mashup.separation.features import band_hertz, band_product

MEDIAN_SPAN = 13  # Slices, and bands.
HIGHEST_BASS_HERTZ = 200


def median_shares(backing: Tensor) -> Tensor:
    """Complex (mid/side, slices, bins) to (drums/bass/other, mid/side, slices, bands), which sum to 1.

    Drums are smooth along frequency and notes along time (Fitzgerald, 2010).
    """
    power = band_product(backing, backing)
    reach = MEDIAN_SPAN // 2
    held = pad(power, (0, 0, reach, reach)).unfold(1, MEDIAN_SPAN, 1).median(-1).values
    struck = pad(power, (reach, reach)).unfold(2, MEDIAN_SPAN, 1).median(-1).values
    drums = struck / (struck + held + 1e-9)
    hertz = torch.from_numpy(band_hertz()).to(power.device)
    bass = (1 - drums) / (1 + (hertz / HIGHEST_BASS_HERTZ) ** 4)
    return torch.stack([drums, bass, 1 - drums - bass])
