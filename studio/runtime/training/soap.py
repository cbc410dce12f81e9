"""SOAP (Vyas et al., 2024): Adam, run in the eigenbasis of each weight matrix's gradients.

Training here is short of processor time, not data. `torch.optim.Muon` serves the same end, but
works in bf16, which many CPUs only emulate.
"""

from collections.abc import Iterable

import torch
from torch import Tensor

from studio.runtime.device import fast_precision

LARGEST_ROTATED_SIDE = 640
STEPS_PER_BASIS = 20
FIRST_BASIS_STEP = 2
MOMENTUM_DECAY = 0.9
VARIANCE_DECAY = 0.98
EPSILON = 1e-10


class Soap:
    def __init__(self, parameters: Iterable[Tensor], weight_decay: float) -> None:
        self._weights = [_Weight(parameter) for parameter in parameters]
        self._weight_decay = weight_decay

    @torch.no_grad()
    def step(self, rate: float) -> None:
        """Applies and clears the gradients."""
        for weight in self._weights:
            parameter = weight.parameter
            if parameter.grad is not None:
                direction = weight.direction(parameter.grad.reshape(len(parameter), -1))
                if parameter.ndim > 1:
                    parameter.mul_(1 - rate * self._weight_decay)
                parameter.sub_(direction.reshape(parameter.shape), alpha=rate)
                parameter.grad = None


class _Weight:
    """A parameter as a matrix, whose side 0 is its rows and side 1 its columns. Moments are in the rotated basis."""

    def __init__(self, parameter: Tensor) -> None:
        self.parameter = parameter
        self.steps = 0
        self.momentum = parameter.new_zeros(len(parameter), parameter[0].numel())
        self.variance = torch.zeros_like(self.momentum)
        sides = {
            side: size
            for side, size in enumerate(self.momentum.shape)
            if parameter.ndim > 1 and size <= LARGEST_ROTATED_SIDE
        }
        self.covariance = {side: parameter.new_zeros(size, size) for side, size in sides.items()}
        self.basis = {side: torch.eye(size, device=parameter.device) for side, size in sides.items()}

    def direction(self, gradient: Tensor) -> Tensor:
        self.steps += 1
        rotated = self._rotate(gradient)
        self.momentum.lerp_(rotated, 1 - MOMENTUM_DECAY)
        self.variance.lerp_(rotated.square(), 1 - VARIANCE_DECAY)
        correction = (1 - VARIANCE_DECAY**self.steps) ** 0.5 / (1 - MOMENTUM_DECAY**self.steps)
        direction = self._rotate(self.momentum * correction / (self.variance.sqrt() + EPSILON), back=True)
        for side, covariance in self.covariance.items():
            rows = gradient.T if side == 1 else gradient
            with fast_precision(rows.device):
                covariance.mul_(VARIANCE_DECAY).add_(rows @ rows.T)
        if self.steps % STEPS_PER_BASIS == FIRST_BASIS_STEP:
            self._refresh_basis()
        return direction

    def _rotate(self, matrix: Tensor, back: bool = False) -> Tensor:
        with fast_precision(matrix.device):
            for side, basis in self.basis.items():
                turn = basis.T if back else basis
                matrix = matrix @ turn if side == 1 else turn.T @ matrix
        return matrix.float()

    def _refresh_basis(self) -> None:
        for side, covariance in self.covariance.items():
            scaled = covariance.cpu().double() / (covariance.trace().item() + 1e-30)
            basis = torch.linalg.eigh(scaled).eigenvectors.to(covariance)
            change = self.basis[side].T @ basis
            self.basis[side] = basis
            if side == 1:
                self.momentum, self.variance = self.momentum @ change, self.variance @ change.square()
            else:
                self.momentum, self.variance = change.T @ self.momentum, change.T.square() @ self.variance
