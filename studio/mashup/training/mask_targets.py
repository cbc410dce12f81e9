"""How wrong a mask is, from band sums alone: no spectrum is touched while training."""

from dataclasses import dataclass

import torch
from torch import Tensor

from studio.mashup.separation.features import band_product

GOOD_ENOUGH = 0.02  # An error of this share of the mix's power; halving it again gains little.
QUIETEST_HEARD = 1e-3  # Of the mix's mean band power.
AUDIBLE_WEIGHT = 2


@dataclass(frozen=True)
class MaskTargets:
    """Each is (examples, stems, mid/side, slices, bands)."""

    mix_power: Tensor
    overlap: Tensor  # The inner product of the mix and the stem.
    stem_power: Tensor

    @staticmethod
    def of(mixes: Tensor, stems: Tensor, device: torch.device) -> MaskTargets:
        """From complex spectra. One mix may serve all of an example's stems."""
        sums = band_product(mixes, mixes), band_product(mixes, stems), band_product(stems, stems)
        return MaskTargets(*(each.to(device) for each in sums))

    @property
    def rest_power(self) -> Tensor:
        """Of the mix without the stem."""
        return self.error(1.0)

    def error(self, masks: Tensor | float) -> Tensor:
        """The power of the masked mix less the stem."""
        return (masks * (masks * self.mix_power - 2 * self.overlap) + self.stem_power).clamp(min=0)

    def loss(self, masks: Tensor) -> Tensor:
        error = self.error(masks)
        overall = _total(error) / _total(self.mix_power)
        # Energy alone would ignore the quiet upper bands, where consonants and cymbals are heard.
        floor = QUIETEST_HEARD * self.mix_power.mean((2, 3, 4), keepdim=True)
        audible = _total((error + floor).sqrt()) / _total((self.mix_power + floor).sqrt())
        return (torch.log(overall + GOOD_ENOUGH) + AUDIBLE_WEIGHT * audible).mean()

    def decibels(self, masks: Tensor) -> Tensor:
        """Each example's SDR, over all its stems."""
        return 10 * torch.log10(_total(self.stem_power).sum(1) / _total(self.error(masks)).sum(1))


def _total(power: Tensor) -> Tensor:
    return power.sum((2, 3, 4))
