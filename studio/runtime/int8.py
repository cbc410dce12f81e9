"""Running a network's large layers in 8-bit integers: a quarter of the memory, and often several times the speed.

Plain dynamic quantisation ruins small language models, because a few huge activations set the scale for
all the rest. Here a Hadamard rotation spreads those over their neighbours, and each row has its own scale.
"""

import math
from functools import cache

import torch
from torch import Tensor, nn

from studio.runtime.device import has_fast_bf16
from studio.runtime.int8_kernels import Kernel, best_kernel

LARGEST_BLOCK = 64
LARGEST_WEIGHT = 127
SMALLEST_LAYER = 100_000  # Weights. Below this, the extra steps cost more than they save.
ROWS_AT_A_TIME = 256  # So that no float copy of a whole large matrix is made.


def has_fast_int8(device: torch.device) -> bool:
    return device.type == "cpu" and best_kernel() is not Kernel


def quantise(network: nn.Module) -> None:
    """In place, and for inference only."""
    for name in [name for name, _ in network.named_children()]:  # By name, so that each old layer is freed at once.
        child = network.get_submodule(name)
        if type(child) is nn.Linear and child.weight.numel() >= SMALLEST_LAYER:
            setattr(network, name, _int8_linear(child.weight, child.bias))
        elif isinstance(child, nn.GRU) and child.num_layers == 1 and not child.bidirectional:
            setattr(network, name, _Int8Gru(child))
        else:
            quantise(child)


def quantised(weight: Tensor) -> tuple[Tensor, Tensor]:
    """An (outputs, inputs) matrix as rotated int8 rows, and the (outputs,) scale of each."""
    integers, scales = torch.empty(weight.shape, dtype=torch.int8), torch.empty(len(weight))
    for start in range(0, len(weight), ROWS_AT_A_TIME):
        part = slice(start, start + ROWS_AT_A_TIME)
        rows, scales[part, None] = _scaled(weight[part].detach().float(), LARGEST_WEIGHT)
        integers[part] = rows.round_()
    return integers, scales


def restored(integers: Tensor, scales: Tensor) -> Tensor:
    """The float rows that `quantised` stored. The rotation is its own inverse."""
    return _rotated(integers * scales[:, None])


@cache
def _hadamard(size: int, dtype: torch.dtype = torch.float32) -> Tensor:
    if size == 1:
        return torch.ones(1, 1, dtype=dtype)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / math.sqrt(2), _hadamard(size // 2)).to(dtype)


def _rotated(rows: Tensor) -> Tensor:
    block = math.gcd(rows.shape[1], LARGEST_BLOCK)
    return (rows.reshape(-1, block) @ _hadamard(block, rows.dtype)).view(rows.shape)


def _scaled(rows: Tensor, largest: int) -> tuple[Tensor, Tensor]:
    """The rotated rows scaled to a peak of `largest`, and the (rows, 1) scale of each."""
    rotated = _rotated(rows).float()
    peaks = torch.maximum(rotated.amax(1, keepdim=True), -rotated.amin(1, keepdim=True))  # Without a copy.
    scales = peaks.clamp_(min=1e-12).div_(largest)
    return rotated.div_(scales), scales


class Int8Linear(nn.Module):
    def __init__(self, kernel: Kernel, scales: Tensor, bias: Tensor | None = None) -> None:
        super().__init__()
        self._kernel = kernel
        self._scales = scales
        self._bias = None if bias is None else bias.detach().float()
        # The rotation is three times as fast in bf16, which is finer than the integers that it ends in.
        self._precision = torch.bfloat16 if has_fast_bf16(scales.device) else torch.float32

    def forward(self, inputs: Tensor) -> Tensor:
        rows, row_scales = _scaled(inputs.flatten(0, -2).to(self._precision), self._kernel.largest_input)
        product = self._kernel(rows, self._scales).mul_(row_scales)
        if self._bias is not None:
            product += self._bias
        return product.unflatten(0, inputs.shape[:-1])


def _int8_linear(weight: Tensor, bias: Tensor | None) -> Int8Linear:
    integers, scales = quantised(weight)
    return Int8Linear(best_kernel().from_integers(integers), scales, bias)


class _Int8Gru(nn.Module):
    def __init__(self, layer: nn.GRU) -> None:
        super().__init__()
        weights = layer.state_dict()
        self._width = layer.hidden_size
        self._from_input = _int8_linear(weights["weight_ih_l0"], weights["bias_ih_l0"])
        self._from_state = _int8_linear(weights["weight_hh_l0"], weights["bias_hh_l0"])

    def forward(self, inputs: Tensor, first: Tensor | None) -> tuple[Tensor, Tensor]:
        """As `nn.GRU`: (time, batch, inputs) to (time, batch, width) states and the last as (1, batch, width)."""
        state = inputs.new_zeros(inputs.shape[1], self._width) if first is None else first[0]
        states, gates = [], 2 * self._width
        for from_input in self._from_input(inputs):
            from_state = self._from_state(state)
            reset, update = (from_input[:, :gates] + from_state[:, :gates]).sigmoid_().chunk(2, 1)
            candidate = torch.addcmul(from_input[:, gates:], reset, from_state[:, gates:]).tanh_()
            state = candidate.lerp_(state, update)
            states.append(state)
        return torch.stack(states), state[None]
