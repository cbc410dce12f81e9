"""Running a network's large layers in 8-bit integers, which x86 processors multiply several times faster.

Plain dynamic quantisation ruins small language models, because a few huge activations set the scale for
all the rest. Here a Hadamard rotation spreads those over their neighbours, and each row has its own scale.
"""

import math
import warnings
from functools import cache

import torch
from torch import Tensor, nn

LARGEST_BLOCK = 64
SMALLEST_LAYER = 100_000  # Weights. Below this, the extra steps cost more than they save.


def has_fast_int8(device: torch.device) -> bool:
    return (
        device.type == "cpu"
        and torch.backends.quantized.engine == "x86"
        and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
    )


def quantise(network: nn.Module) -> None:
    """In place, and for inference only."""
    for name in [name for name, _ in network.named_children()]:  # By name, so that each old layer is freed at once.
        child = network.get_submodule(name)
        if type(child) is nn.Linear and child.weight.numel() >= SMALLEST_LAYER:
            setattr(network, name, _Linear(child.weight, child.bias))
        elif isinstance(child, nn.GRU) and child.num_layers == 1 and not child.bidirectional:
            setattr(network, name, _Gru(child))
        else:
            quantise(child)


@cache
def _hadamard(size: int) -> Tensor:
    if size == 1:
        return torch.ones(1, 1)
    return torch.kron(torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / math.sqrt(2), _hadamard(size // 2))


def _rotated(rows: Tensor) -> tuple[Tensor, Tensor]:
    """The rotated rows scaled to a peak of 1, and their peaks."""
    block = math.gcd(rows.shape[-1], LARGEST_BLOCK)
    turned = (rows.reshape(-1, block) @ _hadamard(block)).view(rows.shape)
    peaks = turned.abs().amax(-1, keepdim=True).clamp_(min=1e-12)
    return turned.div_(peaks), peaks


class _Linear(nn.Module):
    def __init__(self, weight: Tensor, bias: Tensor | None) -> None:
        super().__init__()
        scaled, peaks = _rotated(weight.detach().float())
        zeros = torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):  # Torch's successor to this call is slower on AVX2.
            integers = torch._make_per_channel_quantized_tensor(
                scaled.mul_(127).round_().to(torch.int8), peaks[:, 0].double() / 127, zeros, 0
            )
        self._packed = torch.ops.quantized.linear_prepack(integers, None)
        self._bias = None if bias is None else bias.detach().float()

    def forward(self, rows: Tensor) -> Tensor:
        scaled, peaks = _rotated(rows)
        product = torch.ops.quantized.linear_dynamic(scaled, self._packed, True).mul_(peaks)
        return product if self._bias is None else product.add_(self._bias)


class _Gru(nn.Module):
    def __init__(self, layer: nn.GRU) -> None:
        super().__init__()
        weights = layer.state_dict()
        self._width = layer.hidden_size
        self._from_input = _Linear(weights["weight_ih_l0"], weights["bias_ih_l0"])
        self._from_state = _Linear(weights["weight_hh_l0"], weights["bias_hh_l0"])

    def forward(self, inputs: Tensor, first: Tensor | None) -> tuple[Tensor, Tensor]:
        state = inputs.new_zeros(inputs.shape[1], self._width) if first is None else first[0]
        states, gates = [], 2 * self._width
        for heard in self._from_input(inputs):
            recalled = self._from_state(state)
            reset, keep = (heard[:, :gates] + recalled[:, :gates]).sigmoid_().chunk(2, 1)
            state = torch.addcmul(heard[:, gates:], reset, recalled[:, gates:]).tanh_().lerp_(state, keep)
            states.append(state)
        return torch.stack(states), state[None]
