"""Random numbers for a whole batch at once, on the device that trains."""

import torch
from torch import Tensor
from torch.nn.functional import interpolate


class Dice:
    def __init__(self, seed: int, device: torch.device) -> None:
        self._device = device
        self._generator = torch.Generator(device).manual_seed(seed)

    def uniform(self, low: float, high: float, *shape: int) -> Tensor:
        return low + (high - low) * torch.rand(shape, generator=self._generator, device=self._device)

    def normal(self, *shape: int) -> Tensor:
        return torch.randn(shape, generator=self._generator, device=self._device)

    def chance(self, chance: float, *shape: int) -> Tensor:
        return self.uniform(0, 1, *shape) < chance

    def sometimes(self, chance: float, low: float, high: float, *shape: int) -> Tensor:
        """Uniform by that chance, and otherwise 0."""
        return self.uniform(low, high, *shape).where(self.chance(chance, *shape), 0)

    def pick(self, weights: Tensor, count: int) -> Tensor:
        return torch.multinomial(weights, count, replacement=True, generator=self._generator)

    def curves(self, count: int, length: int, knots: int) -> Tensor:
        """(count, length): straight lines between standard normal values."""
        return interpolate(self.normal(count, 1, knots), length, mode="linear", align_corners=True)[:, 0]
